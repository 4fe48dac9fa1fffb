"""Independent arithmetic to check a fitted SVM against."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from scipy import sparse
from scipy.spatial.distance import cdist
from sklearn.datasets import make_classification
from sklearn.metrics.pairwise import pairwise_kernels


def blobs(n=200, features=8, positives=0.3, seed=0):
    """Overlapping classes 0 and 1."""
    return make_classification(
        n, features, n_informative=4, weights=[1 - positives], flip_y=0.05, random_state=seed
    )


def dense(X):
    return X.toarray() if sparse.issparse(X) else X


def gram(X, Z, kernel="rbf", gamma=1.0, degree=3, coef0=0.0):
    if kernel == "rbf" and not sparse.issparse(X) and X.shape[1] < 20:
        return np.exp(-gamma * cdist(X, Z, "sqeuclidean"))  # exact for large features too
    if kernel == "exponential":
        return np.exp(-gamma * cdist(dense(X), dense(Z)))
    if kernel == "laplacian":  # scikit-learn takes no sparse rows with 64-bit indices here
        X, Z = dense(X), dense(Z)
    params = {"gamma": gamma, "degree": degree, "coef0": coef0}
    return pairwise_kernels(X, Z, kernel, filter_params=True, **params)


def outputs_of(models, X):
    """K @ beta in float64 for fits on one kernel and the rows X, from one pass over the kernel."""
    first, beta = models[0], np.zeros((len(models), X.shape[0]))
    for own, model in zip(beta, models, strict=True):
        own[model.support_] = model.dual_coef_[0]
    used = np.flatnonzero(beta.any(axis=0))
    params, support = (first.kernel, first.gamma, first.degree, first.coef0), X[used]
    blocks = (X[start : start + 1000] for start in range(0, X.shape[0], 1000))
    return np.vstack([gram(block, support, *params) @ beta[:, used].T for block in blocks]).T


def kkt_gap(model, X, y, bounds, outputs=None):
    """Recomputed in float64 from the support vectors, with the constraints checked on the way."""
    sign = np.where(y == model.classes_[1], 1.0, -1.0)
    beta = np.zeros(len(y))
    beta[model.support_] = model.dual_coef_[0]
    alpha = sign * beta
    assert abs(beta.sum()) < 1e-9 * alpha.sum()
    assert (alpha >= 0).all()
    assert (alpha <= bounds * (1 + 1e-12)).all()
    gradient = sign - (outputs_of([model], X)[0] if outputs is None else outputs)
    below, above = alpha < bounds * (1 - 1e-12), alpha > 0
    up, low = np.where(sign > 0, below, above), np.where(sign > 0, above, below)
    return gradient[up].max() - gradient[low].min()


def assert_agree(one, other, Z):
    """Two fits of one convex problem, at the default tolerance."""
    assert one.objective_ == pytest.approx(other.objective_, rel=1e-5)
    np.testing.assert_allclose(one.decision_function(Z), other.decision_function(Z), atol=0.03)


def subsequence_kernel(s, t, length, decay):
    """By listing every subsequence: for short strings only."""

    def features(text):
        weights = Counter()
        for places in combinations(range(len(text)), length):
            weights["".join(text[p] for p in places)] += decay ** (places[-1] - places[0] + 1)
        norm = sum(weight**2 for weight in weights.values()) ** 0.5
        return {word: weight / norm for word, weight in weights.items()}

    left, right = features(s), features(t)
    return sum(weight * right.get(word, 0) for word, weight in left.items())


def classes(n=240, seed=0):
    """Four overlapping classes of unlike sizes, named by letters."""
    X, y = make_classification(
        n, 6, n_informative=4, n_classes=4, weights=[0.2, 0.4, 0.15], random_state=seed
    )
    return X, np.array(list("abcd"))[y]
