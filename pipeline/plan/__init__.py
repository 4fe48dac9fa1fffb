"""Run specs in, groups of points that share work out."""
