"""A template compiled from its file, and the questions drawn from it."""
