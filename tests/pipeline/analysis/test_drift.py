"""The tests for drift: against SciPy, on fresh rows, and on known changes."""

import numpy as np
import pytest
from scipy.stats import fisher_exact

from smolab.pipeline.analysis import drift
from smolab.pipeline.analysis.comparison import Estimate
from smolab.pipeline.core.dataset import Part, Schema
from smolab.pipeline.model.summary import ColumnSummary, Promise, TrainingSummary

SCHEMA = Schema(
    kind="table",
    columns=("number", "count", "shop", "day"),
    categories={2: tuple(map(str, range(500)))},
    types={"day": "date"},
)


def table(rng, n, groups=None):
    number = rng.normal(size=n) if groups is None else rng.normal(size=n)[groups]
    shop = np.minimum(rng.zipf(1.3, n), 499)
    return np.column_stack([number, rng.poisson(1, n), shop, rng.uniform(0, 30, n)])


def summary_of(X, groups=None):
    return TrainingSummary(ColumnSummary.of(Part(X, np.zeros(len(X)), groups), SCHEMA))


@pytest.mark.parametrize("counts", [(3, 10, 9, 12), (0, 2000, 5, 100), (500, 1000, 2, 30)])
def test_p_values_are_twice_fishers_smaller_tail(counts):
    a, n, b, m = counts
    tails = (fisher_exact([[a, n - a], [b, m - b]], side).pvalue for side in ("less", "greater"))
    assert drift.p_values(np.array(counts)) == pytest.approx(2 * min(tails))


@pytest.mark.parametrize(
    ("n", "m", "size"), [(60, 5, 1), (60, 3000, 1), (3000, 60, 1), (600, 600, 20)]
)
def test_fresh_rows_seldom_raise_an_alarm_also_in_groups(n, m, size):
    rng, alarms = np.random.default_rng(0), 0
    old, new = (np.arange(rows) // size for rows in (n, m))
    for _ in range(100):
        summary = summary_of(table(rng, n, old), old)
        alarms += bool(drift.drifted_columns(summary, SCHEMA, table(rng, m, new)))
    assert alarms <= 5


@pytest.mark.parametrize(
    ("place", "change", "event"),
    [
        (0, lambda x: x + 0.1, None),
        (0, lambda x: x + 0.4, "below"),
        (0, lambda x: x * 2, ("below", "above")),
        (0, lambda x: np.where(x > 1.5, np.nan, x), "missing"),
        (0, lambda x: x * np.nan, "missing"),
        (1, lambda x: x - 0.01, "below"),
        (2, lambda x: np.where(x == 1, 500, x), "unseen"),
        (3, lambda x: x + 30, None),
    ],
)
def test_a_change_that_matters_names_its_column_alone(place, change, event):
    rng = np.random.default_rng(1)
    summary, new = summary_of(table(rng, 20_000)), table(rng, 20_000)
    new[:, place] = change(new[:, place])
    found = drift.drifted_columns(summary, SCHEMA, new)
    assert [each.place for each in found] == [place] * bool(event)
    assert all(each.event in (*np.atleast_1d(event), "above") for each in found)


@pytest.mark.parametrize(
    ("flagged", "rows", "changed"),
    [(2, 2000, True), (400, 2000, True), (0, 10, False), (120_000, 10**6, False)],
)
def test_the_flag_rate_has_changed_if_that_is_both_sure_and_large(flagged, rows, changed):
    summary = TrainingSummary(ColumnSummary(), decisions=[9000, 1000])
    assert drift.changed_decisions(summary, [rows - flagged, flagged])[1] == changed


@pytest.mark.parametrize(
    ("name", "now", "promised_rows", "is_broken"),
    [
        ("roc_auc", (0.7, 0.68, 0.72), 1000, True),
        ("roc_auc", (0.7, 0.68, 0.72), 10, False),
        ("roc_auc", (0.79, 0.789, 0.791), 1000, False),
        ("roc_auc", (0.9, 0.88, 0.92), 1000, False),
        ("roc_auc", (np.nan,) * 3, 1000, False),
        ("expected_cost", (0.9, 0.88, 0.92), 1000, True),
        ("expected_cost", (0.7, 0.68, 0.72), 1000, False),
    ],
)
def test_a_promise_is_broken_beyond_the_chance_in_both(name, now, promised_rows, is_broken):
    promise = Promise({name: 0.8}, promised_rows)
    assert (
        drift.broken_promises({name: Estimate(*now)}, 1000, promise, [name]) == [name] * is_broken
    )
