"""Summaries of data: one variable, two variables, frequency tables and time series."""
