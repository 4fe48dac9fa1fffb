"""The saved model: its files, and the loader that MLflow calls."""
