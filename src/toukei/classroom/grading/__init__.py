"""Marking a class, and the reports on its results."""
