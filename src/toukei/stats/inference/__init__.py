"""Confidence intervals, tests, power and sample size."""
