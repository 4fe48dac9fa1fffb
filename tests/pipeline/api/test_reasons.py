"""Reasons are Shapley values that add up to the score, for every learner and kind of data."""

import itertools
import math
import re
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from smolab.pipeline.api.classifier import Classifier
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.model import shapley
from smolab.pipeline.model.saved import model_files, read_model

WORDS = [f"word{letter}" for letter in "abcdefghijklmnopqrst"]


def loans(seed=0, rows=300):
    """The risk rises with the debt, and on the phone. `note` says "late" for most positives."""
    random = np.random.default_rng(seed)
    debt, channel = random.integers(100, 9000, rows), random.choice(["Web", "Shop", "Phone"], rows)
    y = debt / 1500 + 2 * (channel == "Phone") + random.normal(0, 0.4, rows) > 5.5
    notes = [
        " ".join(random.choice(WORDS, 6)) + " late" * bool(hit and random.random() < 0.9)
        for hit in y
    ]
    frame = {
        "id": [f"loan-{n}" for n in range(rows)],
        "debt": [f"${amount:,}.00" for amount in debt],
        "channel": channel,
        "age": np.where(random.random(rows) < 0.2, np.nan, random.integers(20, 70, rows)),
        "opened": pd.Timestamp("2020-01-01") + pd.to_timedelta(random.integers(0, 900, rows), "D"),
        "note": notes,
    }
    return pd.DataFrame(frame, index=np.arange(rows) + 1000), y


NOTED, Y = loans()
TABLE = NOTED.drop(columns="note")
GRADES = np.where(Y, "c", np.where(TABLE["channel"] == "Web", "b", "a"))
SPARSE = sparse.hstack([Y[:, None] * 2.0, sparse.random(300, 20_000, 0.001, rng=0)], "csr")
WIDE = np.random.default_rng(0).normal(size=(40, 1001))
TEXTS = NOTED["note"].tolist()
IS_TEXT = {"dataset.types": {"note": "text"}}
BLEND = {"learner": "blend", "learner_args.trees": 5, "learner_args.folds": 2}


@pytest.fixture(scope="module")
def logistic():
    return Classifier(learner="logistic").fit(TABLE, Y)


def enumerated(model, row, background):
    """Shapley's formula, over all subsets of the columns."""
    width = len(row)
    subsets = list(itertools.product([False, True], repeat=width))
    mixed = np.where(np.array(subsets)[:, None], row, background).reshape(-1, width)
    worth = dict(
        zip(subsets, model.decision_function(mixed).reshape(2**width, -1).mean(axis=1), strict=True)
    )
    values = np.zeros(width)
    for subset, column in itertools.product(subsets, range(width)):
        if not subset[column]:
            larger = (*subset[:column], True, *subset[column + 1 :])
            values[column] += (worth[larger] - worth[subset]) / math.comb(width - 1, sum(subset))
    return values / width


@pytest.mark.parametrize("keys", [{"C": 10}, {"learner": "boosting", "learner_args.max_iter": 20}])
def test_they_match_full_enumeration_on_six_columns(keys):
    X = np.random.default_rng(0).normal(size=(400, 6))
    model = Classifier(**keys).fit(X, X[:, 0] * X[:, 1] + X[:, 2] + np.abs(X[:, 3]) > 1.5)
    rows = X[np.argsort(-model.decision_function(X))[:40:10]]
    for given, background, error in ((X[:10], X[:10], 0.03), (None, X, 0.1)):
        exact = np.array([enumerated(model, row, background) for row in rows])
        found = model.explain(rows, background=given).to_numpy()
        assert np.linalg.norm(found - exact) < error * np.linalg.norm(exact)


@pytest.mark.parametrize(
    ("keys", "X", "y"),
    [
        ({}, TABLE, Y),
        ({}, TABLE, np.where(Y, "bad", "good")),
        ({"learner": "lssvm", "kernel": "laplacian", "column_weights": "learned"}, TABLE, Y),
        (BLEND | IS_TEXT, NOTED, Y),
        (BLEND, TABLE, GRADES),
        ({"solver.multiclass": "ovo"}, TABLE, GRADES),
        ({"kernel": "linear"}, SPARSE, Y),
        ({"learner": "logistic"}, WIDE, WIDE[:, 0] > 0.5),
        ({}, TEXTS, Y),
        ({"kernel": "string"}, TEXTS[:30], Y[:30]),
    ],
)
def test_a_row_adds_up_to_its_score_less_a_constant(keys, X, y):
    model, rows = Classifier(**keys).fit(X, y), X[:3]
    found, scores = model.explain(rows), model.decision_function(rows)
    base = found.attrs["base"]
    if scores.ndim == 2:
        base, scores = [base[label] for label in model.predict(rows)], scores.max(axis=1)
        other = model.explain(rows, target="b")
        expected = model.decision_function(rows)[:, 1] - other.attrs["base"]["b"]
        assert other.sum(axis=1).tolist() == pytest.approx(expected, abs=1e-5)
    assert found.sum(axis=1).tolist() == pytest.approx(scores - base, abs=1e-5)
    assert model.reasons(rows[:1], 1).iloc[0, 0].count(" the score") == 1


def test_the_frame_has_the_rows_and_columns_of_the_table(logistic):
    found = logistic.explain(TABLE[:5])
    assert (found.index.tolist(), found.columns.tolist()) == (TABLE.index[:5].tolist(), [*TABLE])
    assert not found["id"].any()


def test_a_row_has_the_same_reasons_alone_in_pieces_and_after_saving(logistic, monkeypatch):
    whole = logistic.explain(TABLE[:5])
    monkeypatch.setattr(shapley, "BATCH_CELLS", 300)
    loaded = Classifier.of(read_model(model_files(logistic.model_)))
    pd.testing.assert_frame_equal(loaded.explain(TABLE[3:4]), whole[3:4])


def test_reasons_give_the_cells_as_written_in_the_direction_of_the_score(logistic):
    rows = TABLE[:2].assign(debt=["$8,950.00", "$150.00"], channel=["Shop", "Web"], age=np.nan)
    with pytest.warns(UserWarning, match="Missing values"):
        (high, low), amounts = logistic.reasons(rows, 5).to_numpy(), logistic.explain(rows)
    assert high[0] == f"debt = $8,950.00 (high) raises the score by {amounts['debt'].iloc[0]:.2f}"
    assert low[0].startswith("debt = $150.00 (low) lowers the score by ")
    assert low[1].startswith("channel = Web lowers")
    assert {each.split(" ")[0] for each in high} == {"debt", "channel", "age", "opened", ""}
    assert re.findall("raises|lowers", " ".join(high)) == sorted(
        re.findall("raises|lowers", " ".join(high)), reverse=True
    )
    assert any(each.startswith("age (missing) ") for each in high)
    assert any(each.startswith(f"opened = {rows['opened'].iloc[0]:%Y-%m-%d} ") for each in high)


@pytest.mark.parametrize(
    ("keys", "X", "start", "column"),
    [
        (IS_TEXT, NOTED[["age", "note"]], "note with “late”", "note: late"),
        (IS_TEXT, NOTED[["note"]], "note with “late” raises", "note: late"),
        ({}, SPARSE, "column 1 = 2 raises", "1"),
    ],
)
def test_the_telling_word_or_feature_is_named(keys, X, start, column):
    model = Classifier(learner="logistic", C=100, **keys).fit(X, Y)
    row = X[(first := ["late" in text for text in TEXTS].index(True)) : first + 1]
    assert model.reasons(row).iloc[0, 0].startswith(start)
    by_word = model.explain(row, words=True)
    assert by_word.idxmax(axis=1).item() == column
    assert by_word.sum(axis=1).item() == pytest.approx(model.explain(row).sum(axis=1).item())


def test_a_model_without_a_summary_compares_with_the_given_rows(logistic):
    old = Classifier.of(replace(logistic.model_, summary=None))
    with pytest.warns(UserWarning, match="the other rows that you gave"):
        found = old.explain(TABLE[:40])
    assert found["debt"].corr(logistic.explain(TABLE[:40])["debt"]) == pytest.approx(1)
    with pytest.raises(UserError, match="Give 20 rows or more"):
        old.explain(TABLE[:3])


def test_wrong_arguments_are_named(logistic):
    with pytest.raises(UserError, match="two classes have one score"):
        logistic.explain(TABLE[:1], target=True)
    with pytest.raises(UserError, match="from 1 to 1,000, not 0"):
        logistic.reasons(TABLE[:1], 0)
