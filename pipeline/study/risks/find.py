"""Finds a data set's risks, and says for each what was found and which key mends it."""

import shlex
from collections.abc import Iterator

import numpy as np

from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.risk import Risk
from smolab.pipeline.core.words import count
from smolab.pipeline.study.risks.columns import (
    FEW_POSITIVES,
    MANY_VALUES,
    Column,
    change_over,
    gives_label,
    likeness,
    may_be_time,
)
from smolab.pipeline.study.risks.rows import has_copies, has_overlap
from smolab.pipeline.study.units import equal_rows

WIDEST_MATRIX = 200
"""More columns without names are pixels, spectra or the like, and are not tested one by one."""
FEW_GROUPS = 10
MOST_VALUES = 3_000_000
"""The cells that the tests of columns look at. A larger table is sampled."""


def find_risks(dataset: Dataset, duplicates: str = "keep") -> list[Risk]:
    """Return what could make the results on this data wrong, the gravest first."""
    dataset = dataset.against_rest()
    codes = equal_rows(dataset)
    columns = _columns(dataset)
    copies = list(_label_copies(dataset, columns))
    columns = [each for each in columns if each.name not in {risk.column for risk in copies}]
    dependent = list(_dependence(dataset, columns, codes[: len(dataset.train.y)]))
    named = {risk.column for risk in dependent}
    return [
        *copies,
        *_repeats(dataset, codes, duplicates),
        *dependent,
        *_few_positives(dataset),
        *(risk for risk in _identifiers(dataset) if risk.column not in named),
    ]


def _columns(dataset: Dataset) -> list[Column]:
    X, types = dataset.train.X, dataset.schema.types
    is_dense = isinstance(X, np.ndarray) and X.ndim == 2
    if dataset.schema.kind == "matrix" and is_dense and X.shape[1] <= WIDEST_MATRIX:
        return [Column(str(place), "number", each) for place, each in enumerate(X.T, start=1)]
    return [
        Column(name, types[name], values)
        for name, values in dataset.columns().items()
        if types[name] != "dropped"
    ]


def _sample(rows: np.ndarray, columns: int) -> np.ndarray:
    size = min(max(MOST_VALUES // max(columns, 1), 500), 200_000)
    return np.sort(np.random.default_rng(0).permutation(rows)[:size])


def _repeats(dataset: Dataset, codes: np.ndarray, duplicates: str) -> Iterator[Risk]:
    train, test = np.split(codes, [len(dataset.train.y)])
    if len(test) and np.array_equal(np.sort(train), np.sort(test)):
        yield Risk(
            "train_test_overlap",
            None,
            "The test rows are the training rows, so the results show only what a model "
            "remembers. Set dataset.test=null to hold out a third, or give another file.",
        )
        test = test[:0]
    if duplicates == "together":
        return
    kept = np.arange(len(train))
    if (groups := dataset.train.groups) is not None:  # Repeats within a group stay together.
        kept = np.unique(train * (groups.max() + 1) + groups, return_index=True)[1]
    is_copied = has_copies(dataset.train.take(kept), train[kept])
    found = np.isin(test, train)
    if found.any() and (has_overlap(train, test) or (is_copied and found.mean() > 0.05)):
        yield Risk(
            "train_test_overlap",
            None,
            f"{found.sum():,} of the {len(test):,} test rows are also training rows, and a model "
            "gets credit for remembering them. Set duplicates=together to train without them.",
        )
    if is_copied:
        yield Risk(
            "repeated_rows",
            None,
            f"{len(train) - train.max() - 1:,} of {len(train):,} rows repeat an earlier row, so a "
            "model is tested on rows that it has seen. Set duplicates=together.",
        )


def _label_copies(dataset: Dataset, columns: list[Column]) -> Iterator[Risk]:
    y = dataset.train.y
    classes = [np.flatnonzero(y == label) for label in np.unique(y)]
    if len(classes) < 2:
        return
    # Each class is sampled apart, so that a rare one keeps its rows.
    samples = [_sample(rows, 4 * len(columns) * len(classes)) for rows in classes]
    sizes = np.array([len(rows) for rows in samples])
    labels = np.repeat(np.arange(len(classes)), sizes)
    weights, rows = ([len(each) for each in classes] / sizes)[labels], np.concatenate(samples)
    for column in columns:
        if column.kind != "identifier" and gives_label(column.take(rows), labels, weights):
            dropping = _dropping(dataset, column.name)
            advice = f"If it is filled in only once the label is known, {dropping}."
            if column.is_whole and 2 * len(classes) < column.codes.max() + 1 < MANY_VALUES:
                # To drop a few subjects' names would only hide that their rows are alike.
                advice += f" If it names groups, {_setting(dataset, 'group', column.name)}."
            yield Risk(
                "label_copy", column.name, f"Column {column.name!r} alone gives the label. {advice}"
            )


def _dependence(dataset: Dataset, columns: list[Column], codes: np.ndarray) -> Iterator[Risk]:
    """Yield the likeliest group and time. Copies of a row count once, as no further evidence."""
    train, distinct = dataset.train, np.unique(codes, return_index=True)[1]
    units = codes if train.groups is None else train.groups
    # With one row of each group that is set, only a coarser grouping can show.
    apart = distinct[np.unique(units[distinct], return_index=True)[1]]
    rows = _sample(apart, len(columns))
    sample, share = [each.take(rows) for each in columns], len(rows) / len(apart)
    alike = {
        whole: found
        for whole, each in zip(columns, sample, strict=True)
        if (found := likeness(each, sample, train.y[rows], share))
    }
    if alike:
        group = max(alike, key=lambda each: alike[each].label + alike[each].features)
        signs = {"have the same label": alike[group].label, "lie close": alike[group].features}
        yield Risk(
            "likely_group",
            group.name,
            f"Rows that share a value of {group.name!r} mostly "
            f"{' and '.join(sign for sign, size in signs.items() if size >= 0.4)}, so a model "
            "can score by recognising the group. If it will meet new groups, "
            f"{_setting(dataset, 'group', group.name)}.",
        )
        units = group.codes
    if train.times is not None:
        return
    if len(apart) < len(distinct):
        rows = _sample(distinct, len(columns))
        sample = [each.take(rows) for each in columns]
    label = np.bincount(train.y).argmin() if dataset.positive is None else dataset.positive
    # Dates go first, and only a few columns are tried, since each is held against all the others.
    for time in sorted(filter(may_be_time, sample), key=lambda each: each.kind != "date")[:5]:
        if change := change_over(time, sample, train.y[rows] == label, units[rows]):
            yield Risk(
                "likely_time",
                time.name,
                f"What predicts the label changes with {time.name!r}: {change.column!r} has a ROC "
                f"AUC of {change.before:.2f} before the latest third, and {change.after:.2f} in "
                "it. A random split hides that. If the model will meet later rows, "
                f"{_setting(dataset, 'time', time.name)}.",
            )
            return


def _few_positives(dataset: Dataset) -> Iterator[Risk]:
    y = np.concatenate([part.y for part in dataset.parts])
    sizes = np.bincount(y, minlength=len(dataset.classes))
    label = int(sizes.argmin())
    found = f"has only {count(sizes[label], 'row')}"
    is_few = sizes[label] < FEW_POSITIVES
    if dataset.test and (tested := np.sum(dataset.test.y == label)) < FEW_POSITIVES / 3:
        is_few, found = True, f"has only {count(tested, 'test row')}"
    elif not is_few and (groups := dataset.train.groups) is not None and not dataset.test:
        among = len(np.unique(groups[y == label]))
        is_few, found = among <= FEW_GROUPS, f"lies in only {count(among, 'group')}"
    if not is_few:
        return
    advice = "seed=0,1,2 tests on every one"
    if dataset.test:
        advice = "one file of all rows, with dataset.test=null and seed=0,1,2, tests on every one"
    elif dataset.train.times is not None:
        advice = "dataset.time tests on the latest alone"
    if dataset.positive is None:
        advice += ", and dataset.positive sets one class against the rest"
    yield Risk(
        "few_positives",
        dataset.schema.label,
        f"Class {dataset.classes[label]!r} {found}, so every result is rough. Only more "
        f"data mends that; {advice}.",
    )


def _identifiers(dataset: Dataset) -> Iterator[Risk]:
    for name, kind in dataset.schema.types.items():
        if kind == "identifier" and name not in dataset.schema.given:
            yield Risk(
                "identifier",
                name,
                f"Column {name!r} names rows rather than describes them, and is left out. To keep "
                f"it, give its type under dataset.types; or else {_dropping(dataset, name)}.",
            )


def _dropping(dataset: Dataset, name: str) -> str:
    """Return the advice to drop a column, beside those that are dropped already."""
    if dataset.schema.kind == "matrix":
        return "remove it from the data, or give a table and set dataset.drop"
    names = [each for each, kind in dataset.schema.types.items() if kind == "dropped"] + [name]
    listed = ",".join(f'"{each}"' if "," in each else each for each in names)
    advice = f"set {shlex.quote(f'dataset.drop={listed}')}"
    return advice if dataset.config else f"{advice} (in Python, dataset={{'drop': {names}}})"


def _setting(dataset: Dataset, key: str, name: str) -> str:
    """Return the advice to name a column as the group or the time."""
    argument = "groups" if key == "group" else key
    if dataset.schema.kind == "matrix":
        return f"give a table and set dataset.{key}, or in Python move the column to {argument}="
    advice = f"set {shlex.quote(f'dataset.{key}={name}')}"
    return advice if dataset.config else f"{advice} (in Python, {argument}={name!r})"
