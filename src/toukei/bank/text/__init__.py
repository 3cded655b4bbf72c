"""Texts with placeholders: compiled once, written out for each draw."""
