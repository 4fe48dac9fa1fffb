"""`under_bagging` with learners other than the SVM."""

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from smolab.pipeline.core.dataset import RandomStream
from smolab.pipeline.model.decisions import Costs
from smolab.pipeline.model.learners.gam import Gam
from smolab.pipeline.model.samplers import Bag
from support.training import dataset_of, logged_model, run, train

GENERATOR = np.random.default_rng(0)
Y = np.arange(300) % 6 == 0
X = GENERATOR.normal(Y[:, None], size=(300, 3))
DATA = dataset_of(X[:200], Y[:200], X[200:], Y[200:])
KEYS = {"imbalance": "under_bagging", "imbalance_args": {"bags": 3}, "scale": "none"}


def test_a_saved_model_is_the_mean_of_fits_on_undersamples():
    generator, y = RandomStream.RESAMPLE.generator(0, 1), Y[:200]
    draws = [generator.choice(np.flatnonzero(~y), y.sum(), replace=False) for _ in range(3)]
    bags = (np.append(np.flatnonzero(y), draw) for draw in draws)
    fits = [LogisticRegression().fit(X[rows], y[rows]) for rows in bags]
    model = logged_model(run(DATA, learner="logistic", save_model=True, **KEYS)).model
    scores, probabilities = model.scores_and_probabilities(X[200:])
    assert scores == pytest.approx(np.mean([f.decision_function(X[200:]) for f in fits], axis=0))
    expected = np.mean([f.predict_proba(X[200:])[:, 1] for f in fits], axis=0)
    assert probabilities == pytest.approx(expected)


def test_a_learner_that_tunes_itself_has_the_mean_of_its_bags_out_of_fold_scores():
    result = train(DATA, learner="gam", **KEYS)
    data = result.fit.data
    fits = [Gam().fit(data, data.split.train, Bag(bags=3, number=n), Costs(1)) for n in range(3)]
    scores = [np.concatenate([fold.scores for fold in each.folds]) for each in fits]
    assert result.out_of_fold.scores == pytest.approx(np.mean(scores, axis=0))
