"""Blocks and formulas as HTML."""
