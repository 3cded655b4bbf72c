"""Several marked sets together: the gradebook, and remedial sets."""
