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
