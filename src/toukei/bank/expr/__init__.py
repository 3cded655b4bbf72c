"""Safe, exact expressions: a whitelist over Python's syntax."""
