"""The SVM learner, which alone knows the solver."""
