import numpy as np
import pytest
from sklearn import metrics as oracle

from smolab import metrics


@pytest.fixture(params=[0, 1, 12], ids=["many ties", "some ties", "no ties"])
def sample(request):
    rng = np.random.default_rng(0)
    y = rng.random(150) < 0.2
    return y, (rng.normal(size=150) + y).round(request.param)


def test_roc_curve_agrees_with_sklearn(sample):
    fpr, tpr, _ = oracle.roc_curve(*sample, drop_intermediate=False)
    curve = metrics.roc_curve(*sample)
    np.testing.assert_allclose(curve.fpr, fpr)
    np.testing.assert_allclose(curve.tpr, tpr)


def test_pr_curve_agrees_with_sklearn(sample):
    precision, recall, _ = oracle.precision_recall_curve(*sample)
    curve = metrics.pr_curve(*sample)
    np.testing.assert_allclose(curve.precision, precision[-2::-1])
    np.testing.assert_allclose(curve.recall, recall[-2::-1])


def test_each_threshold_gives_its_point(sample):
    for fpr, tpr, threshold in zip(*metrics.roc_curve(*sample), strict=True):
        values = metrics.evaluate(*sample, threshold)
        assert (values["fpr"], values["recall"]) == (fpr, tpr)
    for recall, precision, threshold in zip(*metrics.pr_curve(*sample), strict=True):
        values = metrics.evaluate(*sample, threshold)
        assert (values["recall"], values["precision"]) == (recall, precision)


@pytest.mark.filterwarnings("error")
def test_the_rate_of_a_missing_class_is_undefined():
    curve = metrics.roc_curve([0, 0], [1, 2])
    assert curve.fpr.tolist() == [0, 0.5, 1]
    assert np.isnan(curve.tpr).all()
    assert np.isnan(metrics.pr_curve([0, 0], [1, 2]).recall).all()
