"""Blocks and formulas as Typst markup."""
