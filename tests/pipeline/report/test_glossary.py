"""Every method and metric can be told in words."""

import pytest

from smolab.pipeline.analysis.metrics import METRICS
from smolab.pipeline.model.registry import TABLES
from smolab.pipeline.report.glossary import describe, explain
from support.reporting import params_of


def test_steps_are_told_in_the_order_in_which_they_happen():
    keys = {"learner": "logistic", "imbalance": "under", "decision": "best_f1"}
    text = describe(params_of(**keys, npRatio=2, calibration="sigmoid"))
    words = ("drop", "logistic regression", "class weights", "threshold", "probabilities")
    assert sorted(words, key=text.index) == list(words)
    assert "SVM" not in text


@pytest.mark.parametrize("key", TABLES)
def test_each_name_has_words_of_its_own(key):
    texts = {describe({key: name}) for name in TABLES[key]}
    assert len(texts) == len(TABLES[key])
    assert not any(text.endswith(".") or "20" in text or "\n" in text for text in texts)


def test_a_foreign_class_is_named_with_its_job():
    text = describe(params_of(learner="a.GaussianNB", imbalance="b.ADASYN"))
    assert text == "resample with the class ADASYN, then train the class GaussianNB"


def test_a_method_is_told_by_what_it_does_whatever_it_is_called():
    assert "nothing done" in describe(params_of() | {"method": "smote"})
    assert "nothing done" not in describe(params_of(learner="balanced_forest"))


def test_each_metric_is_explained():
    assert len({explain(metric) for metric in METRICS}) == len(METRICS)
