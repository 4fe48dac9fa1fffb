"""Splits by group, by time and by equal rows, alone and together."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse, stats
from sklearn.model_selection import StratifiedGroupKFold

from smolab.metrics.thresholds import best_threshold
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.model.decisions import NeymanRank
from smolab.pipeline.study.splits import StratifiedSplitter, equal_rows, make_splitter
from support.plugins import Spy
from support.training import dataset_of, logged_scores, run, train

RANDOM = np.random.default_rng(0)
N = 900
Y = (RANDOM.random(N) < 0.25).astype(int)
GROUPS = RANDOM.integers(300, size=N)
TIMES = RANDOM.integers(60, size=N).astype(float)
BRIEF = (TIMES + RANDOM.integers(3, size=N)).astype(int) * 5 + GROUPS % 5
"""Groups that last three days each, where GROUPS last throughout."""
SOURCE = np.where(RANDOM.random(N) < 0.1, RANDOM.integers(N, size=N), np.arange(N))
X = RANDOM.normal(size=(N, 2))[SOURCE]

WAYS = {
    "group": (GROUPS, None, "keep"),
    "time": (None, TIMES, "keep"),
    "equal rows": (None, None, "together"),
    "group, equal rows": (GROUPS, None, "together"),
    "time, equal rows": (None, TIMES, "together"),
    "time, brief groups": (BRIEF, TIMES, "keep"),
    "time, lasting groups": (GROUPS, TIMES, "keep"),
    "all three": (BRIEF, TIMES, "together"),
}


def data(groups=None, times=None, X=X, y=Y, tested=None):
    """Return a data set; with `tested`, its last so many rows are a test file."""
    dataset = dataset_of(X, y)
    whole = replace(dataset.train, groups=groups, times=times)
    if tested is None:
        return replace(dataset, train=whole)
    rows = np.arange(len(y))
    return replace(dataset, train=whole.take(rows[:-tested]), test=whole.take(rows[-tested:]))


def splitter(dataset, seed=0, skew=None, duplicates="keep"):
    return make_splitter(dataset, seed, skew, duplicates)


@pytest.mark.parametrize("skew", [None, 5])
@pytest.mark.parametrize("tested", [None, 150], ids=["one file", "two"])
@pytest.mark.parametrize("way", WAYS)
def test_no_split_fold_or_hold_out_leaks(way, tested, skew):
    groups, times, duplicates = WAYS[way]
    if tested and times is not None:  # The files overlap by five days.
        times = times + 55 * (np.arange(N) >= N - tested)
    made = splitter(data(groups, times, tested=tested), 1, skew, duplicates)
    outer = made.split()
    folds = made.folds(outer.train, 3)
    inner = [(outer, each) for each in folds]
    for around in (outer, folds[-1]):
        inner += [(around, made.hold_out(around.train, *sizes)) for sizes in ((0, 25), (4, 20))]
    for around, split in inner:
        assert {*split.train, *split.test} <= set(around.train)
    for split in [outer, *(split for _, split in inner)]:
        assert len(split.train) > 20
        assert len(split.test) > 10
        assert not set(split.train) & set(split.test)
        assert groups is None or not set(groups[split.train]) & set(groups[split.test])
        assert times is None or times[split.train].max() < times[split.test].min()
        assert duplicates == "keep" or not set(SOURCE[split.train]) & set(SOURCE[split.test])
    if tested and not skew:
        assert list(outer.test) == list(range(N - tested, N))


@pytest.mark.parametrize("way", ["group", "equal rows", "group, equal rows"])
def test_three_seeds_test_every_row_once_and_the_next_three_differ(way):
    groups, _, duplicates = WAYS[way]
    tests = [splitter(data(groups), seed, None, duplicates).split().test for seed in range(6)]
    for three in (tests[:3], tests[3:]):
        assert sorted(np.concatenate(three)) == list(range(N))
    assert all(abs(Y[rows].sum() - Y.sum() / 3) <= 2 for rows in tests)
    assert not any(set(tests[3]) == set(rows) for rows in tests[:3])


def test_classes_are_as_balanced_as_scikit_learn_gets_them():
    ours, theirs = [], []
    for seed in range(20):
        random = np.random.default_rng(seed)
        groups = np.repeat(np.arange(40), random.geometric(0.1, 40))
        y = (random.random(len(groups)) < random.beta(0.5, 2, 40)[groups]).astype(int)
        rows = np.arange(len(y))
        folds = splitter(data(groups, X=rows[:, None], y=y)).folds(rows, 5)
        others = [test for _, test in StratifiedGroupKFold(5).split(rows, y, groups)]
        for found, tests in ((ours, [fold.test for fold in folds]), (theirs, others)):
            found.append(np.std([np.bincount(y[each]) / np.bincount(y) for each in tests]))
    assert np.mean(ours) <= np.mean(theirs)


def test_rows_that_all_groups_share_do_not_chain_them_into_one():
    shared = np.where(np.arange(N)[:, None] % 2, X, 0)
    split = splitter(data(GROUPS, X=shared), duplicates="together").split()
    assert abs(len(split.test) - N / 3) < 5
    assert len(split.train) > N / 4
    assert shared[split.train].all()


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
def test_rows_are_equal_by_their_values(form):
    rows = [
        [1, 2],
        [2, 1],
        [0.0, 0],
        [1, 2],
        [-0.0, 0],
        [np.nan, 1],
        [-np.nan, 1],
        [-1, -2],
        [0, 1],
    ]
    codes = equal_rows(dataset_of(form(rows), np.arange(9) % 2))
    assert list(codes) == [0, 1, 2, 0, 2, 3, 3, 4, 5]


def test_together_changes_nothing_where_no_rows_are_equal():
    dataset = data(X=np.arange(N)[:, None])
    ours, plain = splitter(dataset, 4, None, "together"), StratifiedSplitter(dataset, 4)
    np.testing.assert_array_equal(ours.split().test, plain.split().test)


def test_every_seed_tests_the_latest_third_and_the_folds_grow():
    splits = [splitter(data(times=TIMES), seed).split() for seed in range(3)]
    nearest = min(range(60), key=lambda day: abs((day <= TIMES).sum() - N / 3))
    for split in splits:
        assert list(split.test) == list(np.flatnonzero(nearest <= TIMES))
        assert list(split.train) == list(np.flatnonzero(nearest > TIMES))
    folds = splitter(data(times=TIMES)).folds(split.train, 5)
    for fold, following in zip(folds, [*folds[1:], split], strict=True):
        assert sorted([*fold.train, *fold.test]) == list(following.train)
        assert abs(len(fold.test) - len(split.train) / 6) < 20


def test_brief_groups_leave_the_latest_third_whole():
    alone, both = (splitter(data(groups, TIMES)).split() for groups in (None, BRIEF))
    assert list(both.test) == list(alone.test)
    assert list(both.train) == [row for row in alone.train if BRIEF[row] not in BRIEF[alone.test]]


def test_folds_in_time_follow_the_positives_where_those_start_late():
    y = Y * (TIMES >= 25)
    folds = splitter(data(times=TIMES, y=y)).folds(np.arange(N), 5)
    assert all(y[fold.train].any() and y[fold.test].any() for fold in folds)


@pytest.mark.parametrize(
    ("dataset", "keys", "cause"),
    [
        (data(GROUPS % 2), {}, "has 2 training groups.* at least 3"),
        (data(np.where(Y, GROUPS % 6, GROUPS + 6)), {"cv": 5}, "'b' has 4 training groups.* cv"),
        (data(X=np.sign(X[:, :1])), {"duplicates": "together"}, "2 training distinct rows"),
        (data(times=TIMES * 0), {}, "dataset.time has 1 distinct value"),
        (data(times=TIMES // 20), {"cv": 3}, "2 distinct values.* at least 4"),
        (data(times=TIMES, y=Y * (TIMES < 30)), {}, "'b' has no row to test on"),
        (data(times=TIMES, y=Y * (TIMES > 45)), {}, "'b' has no row to train on"),
        (data(times=-np.arange(N), tested=99), {}, "test period.* dataset.test=null"),
        (dataset_of(X, Y, X, Y), {"duplicates": "together"}, "equal a test row.* dataset.test"),
        (data(GROUPS % 60), {"decision": "neyman_rank"}, "59 groups with negatives.* have 40"),
    ],
)
def test_too_little_to_split_is_refused_with_the_cause(dataset, keys, cause):
    with pytest.raises(NotApplicable, match=cause):
        train(dataset, **keys)


@pytest.mark.parametrize("learner", ["svm", "logistic"])
@pytest.mark.parametrize("decision", ["best_aucb", "neyman_rank", "neyman_lagrange"])
def test_every_fit_sees_whole_groups_or_a_whole_past(learner, decision):
    numbered, keys = np.c_[np.arange(N), X], {"learner": learner, "decision": decision}
    for groups, times in ((GROUPS, None), (None, TIMES)):
        spy = Spy()
        train(data(groups, times, numbered), imbalance=spy, cv=2, scale="none", max_fpr=0.2, **keys)
        seen = {tuple(given[:, 0].astype(int)) for given, _ in spy.calls}
        assert len(seen) == 3
        for rows in map(list, seen):
            whole = np.isin(GROUPS, GROUPS[rows]) if times is None else times <= times[rows].max()
            assert rows == list(np.flatnonzero(whole))


def test_a_folds_threshold_comes_from_the_past_alone():
    dataset = data(times=TIMES, X=X + Y[:, None])
    folds = train(dataset, decision="best_aucb", cv=4).folds
    for place, fold in list(enumerate(folds))[1:]:
        y, scores = (np.concatenate([vars(f)[k] for f in folds[:place]]) for k in ("y", "scores"))
        assert fold.threshold == best_threshold(y, scores, "aucb")
    later = data(times=TIMES, X=X + Y[:, None], y=np.where(TIMES < 20, Y, 1 - Y))
    first = train(later, decision="best_aucb", cv=4).folds[0]
    assert first.threshold == pytest.approx(folds[0].threshold) != 0


class FirstColumn:
    """Training in which a row's score is its first column, whatever was fitted."""

    def __init__(self, dataset, seed):
        self.part, self.splitter = dataset.train, splitter(dataset, seed)

    def positive(self, rows):
        return self.part.y[rows] == 1

    def fit(self, rows, costs):
        return self

    def scores(self, rows):
        return self.part.X[rows, 0]

    def rounding_error(self, fit, rows):
        return 0


def test_neyman_rank_keeps_its_guarantee_where_a_groups_rows_are_alike():
    groups, decision = np.repeat(np.arange(150), 8), NeymanRank(max_fpr=0.1, delta=0.1)
    y, broken = (np.arange(1200) % 11 == 0).astype(int), {"groups": [], "rows": []}
    for seed in range(200):
        random = np.random.default_rng(seed)
        scores = 0.96 * random.normal(size=150)[groups] + 0.28 * random.normal(size=1200)
        for unit, own in (("groups", groups), ("rows", None)):
            training = FirstColumn(data(own, X=scores[:, None], y=y), seed)
            _, threshold = decision.decide(training, np.arange(1200))
            broken[unit].append(stats.norm.sf(threshold) > 0.1)
    assert np.mean(broken["groups"]) <= 0.1 < 0.2 < np.mean(broken["rows"])


def test_a_run_logs_its_test_rows_groups_and_counts_the_rows_left_out():
    result = run(data(GROUPS, tested=50))
    logged = logged_scores(result)["group"]
    assert len({*zip(logged, GROUPS[-50:], strict=True)}) == len({*logged}) == len({*GROUPS[-50:]})
    left_out = np.isin(GROUPS[:-50], GROUPS[-50:]).sum()
    assert any(f"left out: {left_out} of 900" in warning for warning in result.warnings)
