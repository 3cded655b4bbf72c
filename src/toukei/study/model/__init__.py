"""What the answers say about a candidate, and what to ask next. Nothing here reads a file."""
