"""The distance kernels as the pipeline's `kernel=`, and a kernel that is added by one line."""

import subprocess
import sys

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn import svm

from smolab.solver.interface import Examples, KernelGram, Threads, make_kernel, nearest_neighbours
from support.svm import blobs
from support.training import dataset_of, logged_model, logged_scores, run, train_all

X, Y = blobs(700, 10)
DATA = dataset_of(X[:500], Y[:500], X[500:], Y[500:])
METRICS = {"laplacian": "cityblock", "exponential": "euclidean"}


@pytest.mark.parametrize("kernel", METRICS)
def test_a_run_takes_the_kernels_own_width_and_saves_a_model_that_scores_alike(kernel):
    result = run(DATA, kernel=kernel, gamma="2x", C=3, scale="none")
    distances, gamma = cdist(X, X[:500], METRICS[kernel]), result.metrics["param/gamma"]
    assert gamma == pytest.approx(2 / distances[:500].mean(), rel=0.02)
    K = np.exp(-gamma * distances)
    expected = svm.SVC(kernel="precomputed", C=3).fit(K[:500], Y[:500]).decision_function(K[500:])
    np.testing.assert_allclose(logged_scores(result)["score"], expected, atol=0.01)
    np.testing.assert_allclose(logged_model(result).predict(X[500:])["score"], expected, atol=0.01)


@pytest.mark.parametrize(
    "keys",
    [{}, {"imbalance": "kernel_smote"}, {"imbalance": "conformal"}, {"solver": {"rank": 50}}],
)
def test_kernels_on_different_bases_share_a_sweep(keys):
    points = [{"kernel": name, "gamma": g} for name in ("rbf", *METRICS) for g in ("0.5x", "1x")]
    together = train_all(DATA, points, **keys)
    for point, shared in list(zip(points, together, strict=True))[1::2]:
        (alone,) = train_all(DATA, [point], **keys)
        np.testing.assert_allclose(shared.test.scores, alone.test.scores, atol=0.03)


@pytest.mark.parametrize("name", METRICS)
def test_neighbours_follow_the_kernels_distance_even_where_its_values_vanish(name):
    kernel, examples = make_kernel(name, gamma=100), Examples(X, Y)
    gram = KernelGram(examples, kernel, 1e6, Threads())
    found = nearest_neighbours(gram, examples.index, kernel.neighbour_kernel(), 3)
    np.testing.assert_array_equal(found, np.sort(cdist(X, X, METRICS[name]).argsort()[:, 1:4]))


NEW_KERNEL = """
from dataclasses import dataclass
from scipy.spatial.distance import cdist
from smolab.solver.kernels import KERNELS, Kernel

@dataclass(frozen=True)
class Cauchy(Kernel):
    name = "cauchy"
    gamma: float = 1.0

    def evaluate(self, X, Z):
        return 1 / (1 + self.gamma * cdist(X, Z, "sqeuclidean"))

KERNELS["cauchy"] = Cauchy

from support.svm import blobs
from support.training import dataset_of, logged_model, run

X, y = blobs(200)
result = run(dataset_of(X, y, X, y), kernel="cauchy", C=100)
print(result.metrics["param/gamma"], (logged_model(result).predict(X)["score"] > 0)[y == 1].mean())
"""


def test_a_new_kernel_is_one_class_and_one_line():
    code = f"import sys; sys.path[:] = {sys.path!r}\n{NEW_KERNEL}"
    gamma, recall = map(float, subprocess.check_output([sys.executable, "-c", code]).split())
    assert gamma == pytest.approx(1 / 8)  # eight standardised columns
    assert recall > 0.95
