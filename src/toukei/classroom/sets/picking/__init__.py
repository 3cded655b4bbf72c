"""Choosing a set's templates, and drawing their questions for each version."""
