"""Tools for people who write templates: starter files, the live preview and generated pages."""
