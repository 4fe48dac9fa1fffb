import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn import svm

from smolab.solver import SVC
from smolab.solver.kernels import Subsequence
from smolab.solver.kernels.matrices import kernel_matrix
from support.svm import subsequence_kernel


def string_gram(texts, others, length=3, decay=0.5):
    kernel = Subsequence(string_length=length, string_decay=decay)
    return kernel_matrix(kernel, np.array(texts, object), np.array(others, object))


@pytest.mark.parametrize(("length", "expected"), [(2, 0.580), (3, 0.478), (4, 0.439), (5, 0.406)])
def test_the_string_kernel_gives_the_papers_values(length, expected):
    value = string_gram(["science is organized knowledge"], ["wisdom is organized life"], length)
    assert value.item() == pytest.approx(expected, abs=5e-4)


@given(
    texts=st.lists(st.text("ab团\0", max_size=8), min_size=1, max_size=5),
    length=st.integers(1, 4),
    decay=st.sampled_from([0.1, 0.5, 1.0]),
)
def test_the_string_kernel_counts_every_subsequence(texts, length, decay):
    expected = [[subsequence_kernel(s, t, length, decay) for t in texts] for s in texts]
    np.testing.assert_allclose(string_gram(texts, texts, length, decay), expected, atol=1e-12)


def test_an_svm_on_strings_is_libsvms_on_their_gram_matrix():
    generator = np.random.default_rng(0)
    texts = ["".join(generator.choice(list("acgt"), generator.integers(2, 9))) for _ in range(90)]
    y = np.array(["ac" in text for text in texts])
    K = np.array([[subsequence_kernel(s, t, 2, 0.7) for t in texts[:70]] for s in texts])
    ours = SVC(kernel="string", string_length=2, string_decay=0.7, C=5, tol=1e-8)
    theirs = svm.SVC(kernel="precomputed", C=5, tol=1e-8).fit(K[:70], y[:70])
    scores = ours.fit(texts[:70], y[:70]).decision_function(texts)
    np.testing.assert_allclose(scores, theirs.decision_function(K), atol=1e-4)


def test_an_overlong_string_is_refused():
    with pytest.raises(ValueError, match="up to 5000 characters, and row 1 has 5001"):
        SVC(kernel="string").fit(["a" * 5001, "b"], [0, 1])
