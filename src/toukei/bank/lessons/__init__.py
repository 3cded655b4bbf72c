"""Lessons, primers, formula sheets and the glossary, and the order in which topics are taught."""
