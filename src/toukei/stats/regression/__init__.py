"""Linear regression by exact least squares."""
