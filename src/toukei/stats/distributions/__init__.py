"""Probability distributions, and the exam's printed tables."""
