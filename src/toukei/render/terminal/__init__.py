"""Blocks, formulas and charts as lines of terminal cells."""
