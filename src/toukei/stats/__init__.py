"""Exact statistics: rational arithmetic wherever the mathematics allows it."""
