"""Labels and scores in, numbers out."""
