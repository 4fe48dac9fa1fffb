"""Samplers and classifiers as users write them, which owe nothing to scikit-learn."""

import numpy as np


class Spy:
    """Changes nothing, and notes what it is given. Copies of it share its notes."""

    def __init__(self):
        self.calls_ = []

    @property
    def calls(self):
        return self.calls_

    def __deepcopy__(self, memo):
        return self

    def fit_resample(self, X, y):
        self.calls.append((X, y))
        return X, y


class NearestMean:
    """Knows only `fit`, without weights, and `decision_function`."""

    def __init__(self, shift=0.0):
        self.shift = shift

    def fit(self, X, y):
        self.means_ = np.array([X[y == label].mean(axis=0) for label in (0, 1)])
        return self

    def decision_function(self, X):
        to_negatives, to_positives = (np.linalg.norm(X - mean, axis=1) for mean in self.means_)
        return to_negatives - to_positives + self.shift


class SpyClassifier(Spy, NearestMean):
    shift = 0.0

    def fit(self, X, y):
        return super().fit(*self.fit_resample(X, y))


class Jitter:
    """Adds a noisy copy of each positive row."""

    def __init__(self, noise=0.1, random_state=None):
        self.noise, self.random_state = noise, random_state

    def fit_resample(self, X, y):
        copies = np.random.default_rng(self.random_state).normal(X[y == 1], self.noise)
        return np.vstack([X, copies]), np.append(y, y[y == 1])
