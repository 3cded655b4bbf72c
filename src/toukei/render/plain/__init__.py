"""Blocks and formulas as plain text."""
