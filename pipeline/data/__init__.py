"""Data sets from files, packages and downloads."""
