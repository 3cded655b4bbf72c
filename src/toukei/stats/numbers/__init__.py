"""Exact numbers, and the arithmetic on them."""
