"""The final model decides as the tested one did."""

import json
import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression

from smolab.metrics.thresholds import matching_threshold
from smolab.pipeline import compare, load_model
from smolab.pipeline.cli.main import main
from smolab.pipeline.model.registry import DECISIONS
from smolab.pipeline.model.spec import RunSpec
from smolab.pipeline.model.splitdata import Resources
from smolab.pipeline.study.final import final_point, fit_final
from support.training import dataset_of, run_all

SEEDS = range(10)
NEEDS = {"cost": {"fn": 7, "fp": 1}, "budget": 0.1, "min_recall": 0.8, "max_fpr": 0.1}
LOGISTIC = {"learner": "logistic"}
CASES = [
    *((decision, LOGISTIC) for decision in DECISIONS if decision != "sign"),
    ("sign", LOGISTIC | {"npRatio": "balanced"}),
    ("min_cost", {"npRatio": "balanced", "gamma": "0.25x"}),
    ("best_f1", {"learner": "boosting", "learner_args": {"max_depth": 2, "max_iter": 10}}),
]


def rows(seed, count=1000, signal=0.5):
    """Return rows of which 8.3% are positive."""
    y = (np.arange(count) < 0.083 * count).astype(int)
    X = np.random.default_rng(seed).normal(size=(count, 4))
    X[:, 0] += signal * y
    return X, y


def test_a_final_blend_reports_the_share_that_its_own_threshold_flags():
    X, y = rows(0, count=400, signal=2)
    keys = {"learner_args": {"folds": 2, "trees": 10}, "decision": "neyman_rank", "max_fpr": 0.3}
    point = final_point(RunSpec(learner="blend", **keys), dataset_of(X, y), {})
    result, model = fit_final(point, dataset_of(X, y), [], Resources())
    scores = model.out_of_fold_scores[~np.isnan(model.out_of_fold_scores)]
    assert result.metrics["cv/flag_rate"] == (scores > model.threshold).mean() > 0.15


def table(seed, **keys):
    X, y = rows(seed, **keys)
    return pd.DataFrame(X, columns=list("abcd")).assign(y=y).sample(frac=1, random_state=0)


@pytest.fixture(scope="module")
def tested_runs():
    """For each seed, its data set and the run of each case. The cases share their fits."""
    points = [keys | {"decision": decision} for decision, keys in CASES]
    datasets = {seed: dataset_of(*rows(seed)) for seed in SEEDS}
    return [
        (dataset, run_all(dataset, points, seed=seed, save_model=False, **NEEDS))
        for seed, dataset in datasets.items()
    ]


@pytest.mark.parametrize(("decision", "keys"), CASES, ids=str)
def test_with_few_positives_it_flags_as_many_new_rows_as_the_tested_run(
    decision, keys, tested_runs
):
    X, y = rows(99, 4000)
    gaps, errors, rates = [], [], []
    for dataset, runs in tested_runs:
        tested = runs[CASES.index((decision, keys))]
        point, logged = final_point(tested.point.spec, dataset, {}), tested.metrics
        result, model = fit_final(point, dataset, [logged], Resources())
        flagged = model.decide(model.scores(X), X) == 1
        counts = [logged[f"test/{name}"] for name in ("tp", "fp", "fn", "tn")]
        gaps.append(abs(flagged.mean() - sum(counts[:2]) / sum(counts)))
        errors.append(abs(flagged.mean() - result.metrics["cv/flag_rate"]))
        rates.append([flagged.mean(), flagged[y == 1].mean(), flagged[y == 0].mean()])
    # The share among 333 test rows has a standard error of up to 0.027. That of a threshold at a
    # given recall follows from 55 positives.
    assert np.mean(gaps) < (0.1 if decision == "min_recall" else 0.05)
    assert np.mean(errors) < 0.05
    flag_rate, recall, fpr = np.mean(rates, axis=0)
    assert decision != "top_share" or flag_rate == pytest.approx(0.1, abs=0.02)
    assert decision != "min_recall" or recall == pytest.approx(0.8, abs=0.06)
    assert not decision.startswith("neyman") or fpr < 0.12


@pytest.mark.parametrize(
    ("recall", "fpr", "flagged"), [(0, 0, 0), (0.5, 0, 1), (0.5, 0.5, 3), (0.9, 0.2, 3), (1, 1, 6)]
)
def test_a_matching_threshold_flags_the_nearest_count(recall, fpr, flagged):
    y, scores = [0, 0, 1, 0, 0, 1], np.arange(6.0)
    assert np.count_nonzero(scores > matching_threshold(y, scores, recall, fpr)) == flagged


def test_a_decision_that_the_study_lacks_is_tested_before_the_model_gets_it():
    keys = {"C": 1, "cv": 3, "workers": 1}
    blind = compare(table(0, signal=1), "y", methods=["logistic"], metric="roc_auc", **keys)
    tuned = compare(table(0, signal=1), "y", methods=["logistic+best_aucb"], **keys)
    tp, fp = tuned.runs[["test/tp", "test/fp"]].sum()
    tested = (tp + fp) / tuned.runs[["test/tp", "test/fp", "test/fn", "test/tn"]].sum().sum()
    assert blind.finding.finals[0].tested_flag_rate == pytest.approx(tested)
    assert blind.model.threshold == tuned.model.threshold
    assert blind.model.predict(table(1, count=4000, signal=1)).mean() == pytest.approx(
        tested, abs=0.03
    )


@pytest.fixture
def smolab(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    table(0, signal=1.5).to_csv("d.csv", index=False)

    def call(command, status=0):
        assert main([*command.split(), "workers=1"]) == status
        printed = capsys.readouterr()
        return " ".join((printed.err if status else printed.out).split())

    return call


def test_the_flag_rate_is_stated_everywhere_and_finalize_keeps_it(smolab):
    printed = smolab("compare d.csv --cost 7:1 --methods logistic+min_cost C=1 seed=0 --out out")
    (found,) = json.loads(Path("out/finding.json").read_text())["datasets"]
    sentence = re.search(r"It flags about ([\d.]+)% of rows like these", printed)
    assert float(sentence[1]) == pytest.approx(100 * found["flag_rate"], abs=0.051)
    assert found["flag_rate"] == pytest.approx(found["tested_flag_rate"], abs=0.005)
    assert sentence[0] in Path("out/index.html").read_text()
    for run_id in (*found["run_ids"], found["model_run_id"]):
        again = smolab(f"finalize {run_id}")
        assert sentence[0] in again
        assert again.endswith(found["model_run_id"])


def test_finalize_takes_changed_rows_only_by_name(smolab):
    table(1).to_csv("test.csv", index=False)
    printed = smolab("run dataset.train=d.csv dataset.test=test.csv learner=logistic scale=none")
    run_id, newer = printed.split("Run id: ")[1][:32], table(2, signal=3)
    for changed in (table(0, signal=1.5).rename(columns={"a": "b", "b": "a"}), newer):
        changed.to_csv("d.csv", index=False)
        assert "dataset.train=FILE" in smolab(f"finalize {run_id}", status=2)
    assert "keeps the run's settings" in smolab(f"finalize {run_id} C=5", status=2)
    printed = smolab(f"finalize {run_id} dataset.train=d.csv")
    assert "all 1,000 rows" in printed
    X = newer.drop(columns="y")
    expected = LogisticRegression().fit(X, newer["y"]).decision_function(X)
    np.testing.assert_allclose(load_model(printed[-32:]).decision_function(X), expected, atol=1e-6)


def test_finalize_closes_the_leaks_of_other_rows(smolab):
    table(0).eval("closed = y").to_csv("d.csv", index=False)
    printed = smolab("run dataset.train=d.csv dataset.label=y learner=logistic")
    run_id, newer = printed.split("Run id: ")[1][:32], table(2, signal=1.5)
    newer.eval("refund = 5 * y").to_csv("newer.csv", index=False)
    printed = smolab(f"finalize {run_id} dataset.train=newer.csv dataset.drop=null")
    assert "'refund' alone gives the label, so it is left out" in printed
    assert load_model(printed[-32:]).model_.preprocessor.schema.columns == tuple(
        newer.drop(columns="y")
    )
