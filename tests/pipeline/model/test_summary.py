"""A model's training summary, and the values that it shows to be far."""

import numpy as np
import pytest

from smolab.pipeline.core.dataset import Part, Schema
from smolab.pipeline.model.far_rows import FarRows
from smolab.pipeline.model.summary import (
    ColumnSummary,
    Distribution,
    Promise,
    TrainingSummary,
)

SCHEMA = Schema(
    kind="table",
    columns=("income", "amount", "flag", "kind", "day", "constant", "empty"),
    categories={3: ("a", "b", "c")},
    types={"day": "date"},
)


def rows(seed, n):
    rng = np.random.default_rng(seed)
    income = np.where(rng.random(n) < 0.2, np.nan, rng.normal(50_000, 8000, n).round())
    columns = income, rng.exponential(30, n), rng.random(n) < 0.1, rng.choice(3, n)
    return np.column_stack([*columns, rng.uniform(19_000, 19_030, n), np.ones(n), [np.nan] * n])


X = rows(0, 2000)
COLUMNS = ColumnSummary.of(Part(X, np.zeros(len(X))), SCHEMA)


def test_the_saved_counts_are_exact_and_take_the_same_room_for_any_number_of_rows():
    saved = TrainingSummary(COLUMNS, promise=Promise({"f1": 0.5}, 7)).export()
    restored = TrainingSummary.restore(saved)
    assert restored.promise == Promise({"f1": 0.5}, 7)
    for place, column in restored.columns.items():
        cells = X[:, [place]]
        assert column.below.tolist() == (cells < column.values).sum(axis=0).tolist()
        assert column.equal.tolist() == (cells == column.values).sum(axis=0).tolist()
        assert column.missing == np.isnan(cells).sum()
    many = ColumnSummary.of(Part(rows(0, 50_000), np.zeros(50_000)), SCHEMA)
    assert max(many.packed.nbytes, COLUMNS.packed.nbytes) < 1000


@pytest.mark.parametrize("place", range(7))
def test_cells_that_are_drawn_from_it_are_like_the_columns(place):
    drawn, cells = COLUMNS[place].at((np.arange(1000) + 0.5) / 1000), X[:, place]
    assert np.isnan(drawn).mean() == pytest.approx(np.isnan(cells).mean(), abs=0.002)
    assert np.isin(drawn[~np.isnan(drawn)], cells).all()
    for value in cells[:50]:
        assert (drawn <= value).mean() == pytest.approx((cells <= value).mean(), abs=0.03)


def test_a_value_that_a_group_shares_counts_once():
    rng, groups = np.random.default_rng(0), np.arange(3000) // 10
    shared, own = rng.normal(size=300)[groups], rng.normal(size=3000)
    assert Distribution.of(shared, groups=groups).design_effect == pytest.approx(10)
    assert Distribution.of(own, groups=groups).design_effect < 1.2


@pytest.mark.parametrize(
    ("place", "value", "is_far"),
    [
        (0, 50, True),
        (0, 5e7, True),
        (0, -1e6, True),
        (0, 100_000, False),
        (0, np.nan, False),
        (1, 1e-6, False),
        (2, 2, False),
        (3, 3, False),
        (4, 19_200, False),
        (4, 0, True),
        (5, 9, False),
    ],
)
def test_a_single_row_is_far_only_well_beyond_the_training_range(place, value, is_far):
    row = rows(1, 1)
    row[0, place] = value
    (said,) = FarRows(COLUMNS, SCHEMA).by_row(row)
    assert said == f"Far outside the training values: {SCHEMA.columns[place]!r}." * is_far


def test_a_change_of_unit_within_the_range_shows_over_batches_and_fresh_rows_do_not():
    fresh, far = rows(2, 3000), FarRows(COLUMNS, SCHEMA)
    assert not far.add(fresh).any()
    fresh[:, 1] /= 1000
    fresh[4, 0] = 1e9
    far.add(fresh)
    far.add(fresh)
    income, amount = far.notes().values()
    assert "'income' is far outside the training values in 2 of 9,000 rows" in income
    assert "1000000000 in row 3,005" in income
    assert "'amount' is below 99% of the training values in 6,0" in amount
