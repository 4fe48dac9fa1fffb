"""Every method and metric can be told in words."""

import pytest

from smolab.pipeline.analysis.glossary import describe, explain
from smolab.pipeline.analysis.metrics import METRICS
from smolab.pipeline.choices import TABLES


def test_steps_are_told_in_the_order_in_which_they_happen():
    text = describe("logistic+under+cost+best_f1")
    places = [text.index(word) for word in ("drop", "logistic regression", "cost", "threshold")]
    assert places == sorted(places)
    assert "SVM" not in text


@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_each_name_has_words_of_its_own(table):
    texts = {describe(name) for name in table}
    assert len(texts) == len(table)
    assert not any(text.endswith(".") or "20" in text or "\n" in text for text in texts)


@pytest.mark.parametrize(
    ("method", "words"),
    [
        ("plain", ["SVM", "nothing done"]),
        ("smote sampling_ratio=0.5", ["add rows", "SVM", "sampling_ratio=0.5"]),
        ("ADASYN+cost", ["ADASYN", "cost"]),
        ("forest+ADASYN", ["resample with the class ADASYN", "random forest"]),
        ("GaussianNB+ADASYN", ["resample with the class ADASYN", "train the class GaussianNB"]),
        ("GaussianNB+over", ["repeat", "GaussianNB"]),
    ],
)
def test_settings_and_foreign_classes_are_named(method, words):
    assert all(word in describe(method) for word in words)


def test_each_metric_is_explained():
    assert len({explain(metric) for metric in METRICS}) == len(METRICS)
