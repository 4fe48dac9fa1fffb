"""A fitted model, its files, and the loader that MLflow calls."""
