"""Intervals and tests where rows come in groups, and the risks beside a finding."""

import io

import numpy as np
import pytest
from scipy import stats

from smolab import metrics
from smolab.metrics.bootstrap import ModelOutput, resample
from smolab.metrics.evaluation import MetricOptions
from smolab.pipeline.core.dataset import Risk, to_tag
from support.reporting import Y, analysed, made, scores, warned


def grouped(pair, groups):
    file = io.BytesIO()
    np.savez(file, **np.load(io.BytesIO(pair[1])), group=groups)
    return pair[0], file.getvalue()


def test_intervals_cover_the_truth_only_with_the_group_as_the_unit():
    groups = np.repeat(np.arange(60), 5)
    y, covered = (groups % 4 == 0).astype(int), {"rows": [], "groups": []}
    for seed in range(100):
        random = np.random.default_rng(seed)
        errors = 0.96 * random.normal(size=(2, 60))[:, groups] + 0.28 * random.normal(size=(2, 300))
        pairs = [made(y - 0.5 + errors[k], y=y, npRatio=1 + k) for k in range(2)]
        for unit, own in (("rows", pairs), ("groups", [grouped(each, groups) for each in pairs])):
            (found,) = analysed(own).comparisons
            level, gain = found.estimates["plain"], found.differences["cost"]
            covered[unit].append(
                [level.low < stats.norm.cdf(0.5) < level.high, gain.low < 0 < gain.high]
            )
    assert np.mean(covered["groups"], axis=0).min() >= 0.93
    assert np.mean(covered["rows"], axis=0).max() < 0.9


@pytest.mark.parametrize("metric", ["balanced_accuracy", "f1", "roc_auc"])
def test_resampling_groups_agrees_with_a_plain_loop(metric):
    random, score = np.random.default_rng(0), scores(1)
    groups = np.argsort(np.argsort(score + random.normal(size=300) / 3)) // 4
    members = [np.flatnonzero(groups == group) for group in range(75)]
    has_positive = np.array([Y[rows].any() for rows in members])
    expected = []
    for _ in range(400):
        kinds = (np.flatnonzero(has_positive), np.flatnonzero(~has_positive))
        rows = np.concatenate(
            [members[g] for kind in kinds for g in random.choice(kind, len(kind))]
        )
        expected.append(metrics.evaluate(Y[rows], score[rows])[metric])
    (drawn,) = resample(
        metric, [ModelOutput(np.arange(300), Y, score, (score > 0) * 1, groups)], MetricOptions()
    )
    assert drawn.mean() == pytest.approx(np.mean(expected), abs=0.006)
    assert drawn.std() == pytest.approx(np.std(expected), rel=0.1)


def test_many_rows_in_few_groups_count_as_few():
    groups, setting = np.arange(300) % 12, {"dataset.group": "who"}
    pairs = [made(scores(0), **setting), made(Y - 0.5, npRatio=3, **setting)]
    finding = analysed([grouped(pair, groups) for pair in pairs])
    assert warned(finding)["Few test rows"] == ["a: 4 groups"]
    perfect = finding.comparisons[0].estimates["cost"]
    # A model that misses half of the positive groups finds all four one time in sixteen.
    assert perfect.low < 0.75
    assert perfect.high == 1


def test_runs_before_and_after_a_group_is_set_go_by_that_key():
    finding = analysed([made(digest="1"), made(digest="2", **{"dataset.group": "who"})])
    assert [each.scenario.label for each in finding.comparisons] == ["a", "a group=who"]


def test_a_risk_stands_beside_the_data_that_has_it():
    risk, pairs = Risk("label_copy", "x", "Drop it."), [made(dataset=name) for name in "abc"]
    for run, _ in pairs[1:]:
        run.tags["risks"] = to_tag([risk])
    finding = analysed(pairs)
    assert finding.risks == [("b", risk), ("c", risk)]
    assert finding.risk_lines == ["Risk label_copy in b and c: Drop it."]


@pytest.mark.parametrize(
    ("keys", "methods"),
    [
        ({"learner": "svm"}, ["smote"]),
        ({"learner": "svm", "sampling_ratio": 0.5}, ["smote", "smote+cost"]),
        ({}, ["smote", "smote+cost"]),
    ],
    ids=["the same fit", "costs that matter", "smolab 0.1"],
)
def test_smote_with_idle_costs_is_not_compared_twice(keys, methods):
    pairs = [made(imbalance="smote", **keys) for _ in range(2)]
    pairs[1][0].params.update(npRatio="balanced", method="smote+cost")
    pairs[1][0].tags["identity"] = "other"
    assert analysed(pairs).methods == methods


def test_a_row_with_very_many_copies_is_named_as_the_cause_of_wide_intervals():
    def text(copies, **keys):
        groups = np.arange(len(Y))
        groups[np.flatnonzero(Y == 0)[:copies]] = 1
        pairs = [grouped(made(scores(3, k), npRatio=1 + k, **keys), groups) for k in range(2)]
        return analysed(pairs).recommendations[0].text

    assert "one row are 30% of their class" in text(60)
    assert "duplicates=keep" not in text(5) + text(60, **{"dataset.group": "patient"})
