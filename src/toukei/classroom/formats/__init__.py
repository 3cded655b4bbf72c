"""One module for each format. Each has ``files(problem_set)``."""
