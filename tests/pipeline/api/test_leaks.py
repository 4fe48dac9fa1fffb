"""Leaks from end to end: by default the score is that of chance, and a sentence says why."""

import html
import json
import warnings

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from smolab.pipeline import compare, load_model, sweep
from support import leaky
from support.commands import call

KEYS = {"npRatio": "balanced", "grid": {"seed": [0, 1, 2]}, "metric": "roc_auc", "workers": 1}


@pytest.mark.parametrize(
    ("make", "code", "named", "overruled"),
    [
        (leaky.copied, "repeated_rows", {"duplicates": "together"}, {"duplicates": "keep"}),
        (leaky.visits, "likely_group", {"groups": "who"}, {"groups": "none"}),
        (leaky.fading, "likely_time", {"time": "when"}, {"time": "none"}),
        (
            leaky.sorted_ids,
            "label_copy",
            {"dataset": {"drop": ["customer"]}},
            {"dataset": {"types": {"customer": "number"}}},
        ),
    ],
)
def test_a_leak_is_closed_unless_that_is_overruled(make, code, named, overruled):
    table = make(np.random.default_rng(0))
    with pytest.warns(UserWarning, match=code) as caught:
        closed = sweep(table, "label", **KEYS)
    assert caught[0].filename == __file__
    (risk,) = closed.risks
    assert risk.message in repr(closed)
    assert code in closed._repr_html_()
    assert {run.params["safeguards"] for run in closed.finding.runs} == {risk.message}
    with warnings.catch_warnings(action="error"):
        by_hand = sweep(table, "label", **KEYS, **named)
    assert by_hand.risks == by_hand.finding.risks == []
    for study in (closed, by_hand):
        assert study.summary["low"].item() < 0.5 < study.summary["high"].item()
    with pytest.warns(UserWarning, match="too optimistic"):
        assert sweep(table, "label", **KEYS, **overruled).summary["low"].item() > 0.6


@pytest.mark.filterwarnings("ignore:Risk")
def test_the_figure_to_expect_names_the_rows_that_it_holds_on():
    table = leaky.visits(np.random.default_rng(0), 150, 4)
    table["f0"] += 3 * table.label
    study = compare(table, "label", methods=["cost"], C=1, gamma="1x", workers=1)
    assert "On new values of 'who', expect" in study.recommendation.text
    assert study.model.predict(table.assign(who="new")).mean() == pytest.approx(0.2, abs=0.1)


@pytest.mark.filterwarnings("ignore:Risk")
@pytest.mark.parametrize("kind", ["text", "sparse"])
def test_a_saved_model_ignores_the_word_or_the_column_that_was_left_out(kind, tmp_path):
    random, store = np.random.default_rng(0), f"sqlite:///{tmp_path / 'mlflow.db'}"
    y = (random.random(300) < 0.3).astype(int)
    if kind == "text":
        X = leaky.with_word(random, y)
        cleaned = [text.removesuffix(" chargeback") for text in X]
    else:
        values = random.normal(size=(300, 4))
        X, cleaned = (sparse.csr_array(np.c_[values, last]) for last in (y, 0 * y))
    study = sweep(X, y, store=store, **KEYS)
    assert study.summary["low"].item() < 0.5
    model = load_model(study.finding.runs[0].run_id, store=store)
    np.testing.assert_array_equal(model.decision_function(X), model.decision_function(cleaned))


def test_what_was_picked_is_in_the_report_and_is_repeated_from_the_store(tmp_path):
    table = leaky.visits(np.random.default_rng(0)).assign(outcome=lambda rows: rows.label)
    table.to_csv(tmp_path / "own.csv", index=False)
    words = ["own.csv", "--methods", "plain,cost", "C=1", "gamma=1x", "workers=1", "--out", "out"]
    printed = call(tmp_path, "compare", *words).stdout
    (finding,) = json.loads((tmp_path / "out/finding.json").read_text())["datasets"]
    page = html.unescape((tmp_path / "out/index.html").read_text())
    assert finding["recommended"] is None
    assert [risk["column"] for risk in finding["risks"]] == ["outcome", "who"]
    for risk in finding["risks"]:
        assert risk["message"] in " ".join(printed.split())
        assert risk["message"] in page
    run_id = pd.read_csv(tmp_path / "out/runs.csv")["run_id"][0]
    assert "The results agree" in call(tmp_path, "rerun", run_id).stdout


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


def test_a_resumed_sweep_has_its_risks_too(tmp_path):
    table, store = leaky.copied(np.random.default_rng(0)), f"sqlite:///{tmp_path / 'mlflow.db'}"
    with pytest.warns(UserWarning, match="repeated_rows"):
        first, again = (sweep(table, "label", store=store, workers=1) for _ in range(2))
    assert again.risks == first.risks
    assert again.runs["run_id"].item() == first.runs["run_id"].item()
    assert "Risk repeated_rows in data" in again.report(tmp_path / "out").read_text()


def test_balanced_costs_after_smote_are_smote(tmp_path):
    table = leaky.honest(np.random.default_rng(0), 300)
    grid = {"npRatio": [1, "balanced"], "imbalance": ["none", "smote"]}
    both = sweep(table, "label", grid=grid, workers=1)
    assert list(both.summary["method"]) == list(both.runs["method"]) == ["plain", "cost", "smote"]
    alone = sweep(table, "label", imbalance="smote", npRatio="balanced", workers=1)
    assert alone.runs["method"].item() == "smote+cost"
    assert alone.runs["test/mse"].item() == pytest.approx(both.runs["test/mse"][2], abs=1e-3)
