"""Presents a `Finding`: as a page with figures, as tables, or in a notebook."""
