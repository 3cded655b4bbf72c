"""Blocks, formulas and charts as the parts of a Word file (ECMA-376)."""
