"""Presents a `Finding`. The sentences are in templates/, and are the same for every output."""
