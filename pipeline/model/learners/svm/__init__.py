"""The SVM learners, and the methods that work inside their fits."""
