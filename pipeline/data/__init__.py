"""Read data sets from files, DataFrames, packages and downloads into numeric rows."""
