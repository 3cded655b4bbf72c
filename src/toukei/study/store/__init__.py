"""The record: one SQLite file. All SQL is in this package."""
