"""A group of points in, trained models and their scores out."""
