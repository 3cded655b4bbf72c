"""The candidate's pages. Each module has ``get(visit)``, ``post(visit)`` or both."""
