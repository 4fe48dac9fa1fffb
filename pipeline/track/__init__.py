"""The MLflow store. The only package that imports MLflow."""
