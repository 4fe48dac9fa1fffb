"""What `sweep` and `load_model` return, and the values of `learner`. Add names; remove none."""

import inspect

from smolab.pipeline import sweep
from smolab.pipeline.model.registry import LEARNERS
from support.svm import blobs
from support.training import dataset_of, logged_model, run

X, Y = blobs()


def test_a_study_keeps_its_names():
    study = sweep(X, Y)
    assert {"runs", "summary", "finding", "notes", "skipped", "risks", "report"} <= set(dir(study))
    assert list(inspect.signature(study.report).parameters)[:3] == ["out", "metric", "baseline"]
    assert study.finding.sentences


def test_a_model_keeps_its_names():
    model = logged_model(run(dataset_of(X, Y))).model
    assert {"predict", "decision_function", "classes_", "threshold"} <= set(dir(model))


def test_the_learners_keep_their_names():
    assert {"svm", "logistic", "boosting", "forest"} <= LEARNERS.keys()
