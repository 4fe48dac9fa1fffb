"""Columns as real tables have them, with the default features and the default SVM."""

from functools import cache

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from smolab.pipeline.data.frames import rows_from
from smolab.pipeline.data.load import from_memory, load
from smolab.pipeline.data.old_readings import old_readings
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.model.preprocessor import fit_preprocessor
from smolab.pipeline.study.plan import encoded_as, results_version
from support.training import logged_model, run, train

TRAIN, ROWS = 900, 2900
"""A run holds out a third of the training rows, and so fits on 600."""
GRADES = [f"{letter}{digit}" for letter in "CGAFBED" for digit in range(1, 6)]


@cache
def tables(seed):
    """Tables by name. In `clean`, two of four columns are informative."""
    random = np.random.default_rng(seed)

    def labels(logit):
        return (random.random(ROWS) < expit(logit)).astype(int)

    clean = pd.DataFrame(random.normal(size=(ROWS, 4)).round(3), columns=list("abcd"))
    clean["label"] = labels(2 * clean.a + 0.7 * clean.b - 2.6)
    ticked, merchant = random.random(ROWS) < 0.2, random.integers(100, size=ROWS)
    by_tick, by_merchant = labels(4 * ticked - 3.5), labels(6 * (merchant < 15) - 4)
    merchants, codes = [f"M{k:03d}" for k in merchant], pd.qcut(clean.a, 35, labels=False)
    return {
        "clean": clean,
        "sentinels": clean.assign(a=clean.a.mask(random.random(ROWS) < 0.05, -999)),
        "wild cells": clean.assign(a=(50 + 10 * clean.a).mask(clean.index % 300 == 7, 999_999)),
        "long tail": clean.assign(a=np.exp(4 + 2.5 * clean.a).round(2)),
        "filled later": clean.assign(c=(500 + 100 * clean.c).mask(clean.index < TRAIN)),
        "meaningless merchants": clean.assign(merchant=merchants),
        "ticks": clean.assign(a=np.where(ticked, 1, np.nan), label=by_tick),
        "telling gaps": clean.assign(a=clean.a.mask(ticked), label=by_tick),
        "merchants": pd.DataFrame({"merchant": merchants, "a": clean.a, "label": by_merchant}),
        "codes": clean.assign(a=codes),
        "grades": clean.assign(a=pd.Categorical.from_codes(codes, GRADES, ordered=True)),
    }


def dataset(frame, **keys):
    return from_memory(frame, "label", DatasetSpec(**keys))


def scores(frame, later, **keys):
    """Return what the saved model of a run on `frame` says of the later rows."""
    model = logged_model(run(dataset(frame), npRatio="balanced", save_plots=False, **keys))
    return model.predict(rows_from(later, model.model.preprocessor.schema))


@cache
def auc(name, seed):
    frame, later = tables(seed)[name][:TRAIN], tables(seed)[name][TRAIN:]
    return roc_auc_score(later["label"], scores(frame, later)["score"])


def features(data, later, scale="none"):
    preprocessor = fit_preprocessor(data, data.train, scale)
    return preprocessor.transform(rows_from(later, preprocessor.schema))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("name", "like", "loss"),
    [
        ("sentinels", "clean", 0.04),
        ("wild cells", "clean", 0.04),
        ("long tail", "clean", 0.04),
        ("filled later", "clean", 0.04),
        ("meaningless merchants", "clean", 0.02),
        ("grades", "codes", 1e-9),
    ],
)
def test_a_messy_column_does_about_as_well_as_a_plain_one(name, like, loss, seed):
    assert auc(like, seed) > 0.82
    assert auc(name, seed) > auc(like, seed) - loss


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    ("name", "least"), [("ticks", 0.82), ("telling gaps", 0.82), ("merchants", 0.88)]
)
def test_gaps_and_small_categories_carry_their_information(name, least, seed):
    assert auc(name, seed) > least


def test_a_row_far_out_is_as_risky_as_one_at_the_edge():
    frame = tables(0)["clean"][:TRAIN].assign(a=lambda rows: rows.a.clip(upper=2.5))
    later = pd.DataFrame({"a": [0, 2.5, 8], "b": 0, "c": 0, "d": 0})
    middle, edge, far = scores(frame, later, calibration="sigmoid")["probability"]
    assert middle < 0.2 < 0.6 < edge == pytest.approx(far)


@pytest.mark.parametrize("scale", ["auto", "standard", "none"])
@pytest.mark.parametrize(
    ("trained", "later"),
    [(np.nan, 500), (3, 500), (3, np.nan), ("Oslo", "Rome"), ("2020-01-31", "2024-07-04")],
)
def test_a_column_that_is_empty_or_constant_in_training_has_no_effect(trained, later, scale):
    frame = tables(0)["clean"][:30].assign(c=trained)
    data = dataset(frame)
    assert np.array_equal(
        features(data, frame.assign(c=later), scale), features(data, frame, scale)
    )


@pytest.mark.parametrize("levels", [["low", "mid", "high", "top"], [5, 10, 20, 100]])
@pytest.mark.parametrize("in_parquet", [False, True])
def test_ordered_categories_become_their_codes(levels, in_parquet, tmp_path):
    column = pd.Categorical.from_codes([2, 0, 1, 3, -1, 1], levels, ordered=True)
    frame = pd.DataFrame({"size": column, "label": [0, 1] * 3})
    frame.to_parquet(tmp_path / "a.parquet")
    spec = DatasetSpec(train=str(tmp_path / "a.parquet"))
    data = load(spec) if in_parquet else dataset(frame)
    later = pd.DataFrame({"size": [*map(str, levels), "unseen", None]})
    assert features(data, later).tolist() == [[0, 0], [1, 0], [2, 0], [3, 0], [1, 1], [1, 1]]
    assert "Read as ordered categories: 'size'." in data.notes
    assert not any("One-hot" in note or "own category" in note for note in data.notes)
    unordered = dataset(frame.assign(size=column.as_unordered()))
    assert next(old_readings(spec, False, False)).digest == unordered.digest


def test_a_level_without_rows_keeps_its_place_and_a_stated_type_removes_the_order():
    column = pd.Categorical(["low", "high"] * 2, ["low", "mid", "high"], ordered=True)
    frame, later = pd.DataFrame({"size": column, "label": [0, 1] * 2}), {"size": ["mid", "high"]}
    assert features(dataset(frame), later).tolist() == [[1], [2]]
    stated = dataset(frame, types={"size": "category"})
    assert features(stated, later).tolist() == [[0, 0], [1, 0]]


class Recorder(LogisticRegression):
    def fit(self, X, y, sample_weight=None):
        Recorder.rows = X
        return super().fit(X, y)


def test_smote_nc_makes_whole_indicators_of_gaps_and_of_categories():
    merchants = tables(0)["merchants"]["merchant"].str[:3]
    frame = tables(0)["grades"].assign(merchant=merchants, c=tables(0)["telling gaps"]["a"])
    train(dataset(frame[:300]), learner=Recorder(), imbalance="smote_nc")
    numbers, one_hot, gaps = np.hsplit(Recorder.rows, [4, 14])
    assert len(numbers) > 300
    assert (np.sort(one_hot) == [0] * 9 + [1]).all()
    assert gaps.shape[1] == 1
    assert set(gaps.ravel()) == set(gaps[200:].ravel()) == {0, 1}


@pytest.mark.parametrize(("version", "width"), [(4, 3), (3, 4), (1, 4)])
def test_a_stored_run_keeps_the_features_of_its_release(version, width):
    """Today's are two numbers and an indicator of gaps; earlier ones, a number and three sizes."""
    sizes = pd.Categorical(["a"] * 50 + ["b"] * 49 + ["c"], ordered=True)
    frame = pd.DataFrame({"x": [np.nan, 1, 2, 9] * 25, "size": sizes, "label": [0, 1] * 50})
    data = encoded_as(version, dataset(frame))
    found = features(data, frame, "auto")
    assert (found.shape[1], results_version(data)) == (width, version)
    assert np.allclose(found.std(axis=0), 1) == (version == 1)


@pytest.mark.parametrize("in_csv", [False, True])
@pytest.mark.parametrize(
    ("kind", "written"), [("date", "%Y%m%d%H%M%S"), ("date", "%Y%m%d"), ("%Y%m%d%H%M",) * 2]
)
def test_dates_of_digits_are_the_same_dates_as_floats(kind, written, in_csv, tmp_path):
    times = pd.Series(pd.date_range("2021-02-01 12:00", periods=30, freq="37h")).mask(
        np.eye(30)[3] > 0
    )
    texts = times.dt.strftime(written)
    frame = pd.DataFrame({"when": texts.astype(float), "label": np.arange(30) % 2})
    if in_csv:
        frame.to_csv(tmp_path / "rows.csv", index=False)
        found = load(DatasetSpec(train=str(tmp_path / "rows.csv"), types={"when": kind}))
    else:
        found = dataset(frame, types={"when": kind})
    days = (pd.to_datetime(texts, format=written) - pd.Timestamp(0)) / pd.Timedelta(days=1)
    np.testing.assert_allclose(found.columns()["when"], days, rtol=0, atol=1e-8)
