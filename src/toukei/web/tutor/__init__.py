"""The tutor's pages, which only ``toukei web`` has. They are written like those of ``pages``."""
