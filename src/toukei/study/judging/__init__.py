"""Whether an answer is right, and which mistake explains it if not."""
