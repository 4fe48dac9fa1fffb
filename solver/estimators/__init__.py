"""The scikit-learn estimators, with their input checks and fitted attributes."""
