"""Checks for leakage and other risks in a data set. They look at values, never at column names."""
