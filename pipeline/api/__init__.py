"""Joins the layers, for the commands and for Python alike."""
