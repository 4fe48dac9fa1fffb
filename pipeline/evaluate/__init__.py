"""Scores in, the metrics and artifacts of a run out."""
