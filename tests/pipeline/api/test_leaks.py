"""Leaks from end to end: the risk is named, and with its key the score falls to chance."""

import warnings

import numpy as np
import pytest
from scipy import sparse

from smolab.pipeline import sweep
from smolab.pipeline.study.risks import find
from support import leaky

KEYS = {"npRatio": "balanced", "grid": {"seed": [0, 1, 2]}, "metric": "roc_auc", "workers": 1}


@pytest.mark.parametrize(
    ("make", "code", "key"),
    [
        (leaky.copied, "repeated_rows", {"duplicates": "together"}),
        (leaky.visits, "likely_group", {"groups": "who"}),
        (leaky.fading, "likely_time", {"time": "when"}),
    ],
)
def test_a_leak_is_named_and_its_key_brings_the_score_to_chance(make, code, key):
    table = make(np.random.default_rng(0))
    with pytest.warns(UserWarning, match=code) as caught:
        leaking = sweep(table, "label", **KEYS)
    assert caught[0].filename == __file__
    assert [risk.code for risk in leaking.risks] == [code]
    assert code in repr(leaking)
    assert code in leaking._repr_html_()
    assert leaking.summary["low"].item() > 0.6
    with warnings.catch_warnings(action="error"):
        mended = sweep(table, "label", **KEYS, **key)
    assert mended.risks == mended.finding.risks == []
    assert mended.summary["low"].item() < 0.5 < mended.summary["high"].item()


@pytest.mark.parametrize("argument", ["groups", "time"])
def test_arrays_split_as_named_columns_do(argument):
    table = leaky.visits(np.random.default_rng(0), name=int)
    X, keys = table.drop(columns=["who", "label"]), {"scale": "none", "workers": 1}
    named = sweep(table, "label", **{argument: "who"}, **keys).runs["test/roc_auc"].item()
    for rows in (X, X.to_numpy(), sparse.csr_array(X.to_numpy())):
        study = sweep(rows, table.label, **{argument: table.who.to_numpy()}, **keys)
        assert study.runs["test/roc_auc"].item() == pytest.approx(named, abs=1e-3)


def test_seeds_that_share_the_latest_third_add_no_certainty():
    table, points = leaky.fading(np.random.default_rng(0)), [{}, {"npRatio": "balanced"}]
    one, three = (
        sweep(table, "label", time="when", points=points, grid={"seed": seeds}, workers=1)
        for seeds in ([0], [0, 1, 2])
    )
    columns = ["value", "low", "high", "p"]
    np.testing.assert_allclose(three.summary[columns], one.summary[columns])
    assert "Few seeds" not in [each.title for each in one.finding.warnings]


def test_a_resumed_sweep_takes_its_risks_from_the_store(tmp_path, monkeypatch):
    table, store = leaky.copied(np.random.default_rng(0)), f"sqlite:///{tmp_path / 'mlflow.db'}"
    with pytest.warns(UserWarning, match="repeated_rows"):
        first = sweep(table, "label", store=store, workers=1)
    monkeypatch.delattr(find, "find_risks")
    with pytest.warns(UserWarning, match="repeated_rows"):
        again = sweep(table, "label", store=store, workers=1)
    assert again.risks == first.risks
    assert "Risk repeated_rows in data" in again.report(tmp_path / "out").read_text()


def test_balanced_costs_after_smote_are_smote(tmp_path):
    table = leaky.honest(np.random.default_rng(0), 300)
    grid = {"npRatio": [1, "balanced"], "imbalance": ["none", "smote"]}
    both = sweep(table, "label", grid=grid, workers=1)
    assert list(both.summary["method"]) == list(both.runs["method"]) == ["plain", "cost", "smote"]
    alone = sweep(table, "label", imbalance="smote", npRatio="balanced", workers=1)
    assert alone.runs["method"].item() == "smote+cost"
    assert alone.runs["test/mse"].item() == pytest.approx(both.runs["test/mse"][2], abs=1e-3)
