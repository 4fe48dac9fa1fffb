"""Estimators that a release pickled, each with some rows and its scores of them."""

import pickle
from pathlib import Path

import numpy as np
import pytest
from sklearn.base import clone


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.InconsistentVersionWarning")
@pytest.mark.filterwarnings("ignore:np_ratio")
def test_pickled_models_still_score_and_refit():
    cases = pickle.loads(Path(__file__).with_name("svc-0.1.0.pickle").read_bytes())
    for model, X, scores in cases:
        np.testing.assert_allclose(model.decision_function(X), scores, atol=1e-12)
    for model, X, _ in cases[:-1]:  # The last is a grid.
        assert model.support_vectors_.shape[0] == len(model.support_)
        assert clone(model).multiclass == "ovr"
        labels = model.predict(X)
        assert model.fit(X, labels).score(X, labels) > 0.8


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.InconsistentVersionWarning")
def test_every_kind_of_estimator_from_0_2_0_scores_refits_and_pickles_again():
    cases = pickle.loads(Path(__file__).with_name("estimators-0.2.0.pickle").read_bytes())
    kinds = {type(model).__name__ for model, *_ in cases}
    assert kinds == {"SVC", "NuSVC", "SVR", "NuSVR", "OneClassSVM", "Grid"}
    for model, X, _, method, expected in cases:
        for each in model, pickle.loads(pickle.dumps(model)):
            np.testing.assert_allclose(getattr(each, method)(X), expected, atol=1e-12)
    for model, X, y, method, expected in cases[:-1]:  # The last is a grid.
        np.testing.assert_allclose(getattr(clone(model).fit(X, y), method)(X), expected, atol=0.01)
