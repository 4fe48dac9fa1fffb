"""The learners: our SVM, and any classifier in the manner of scikit-learn."""
