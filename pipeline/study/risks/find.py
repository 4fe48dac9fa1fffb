"""Finds a data set's risks, each with its evidence."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import SAME_ROWS, Dataset, Evidence, Rows
from smolab.pipeline.core.words import count, listing
from smolab.pipeline.study.risks import copies
from smolab.pipeline.study.risks.columns import (
    FEW_POSITIVES,
    MANY_VALUES,
    Column,
    change_over,
    likeness,
    may_be_time,
    sets_rows_apart,
)
from smolab.pipeline.study.risks.rows import has_copies, has_overlap
from smolab.pipeline.study.units import equal_rows

WIDEST_MATRIX = 200
"""More columns without names are pixels, spectra or words, and are tested only as copies."""
FEW_GROUPS = 10
MOST_VALUES = 3_000_000
"""The cells that the tests of columns look at. A larger table is sampled."""


def find_risks(dataset: Dataset, duplicates: str = "keep") -> list[Evidence]:
    """Return what could make the results on this data wrong, in the order to mend it in."""
    dataset = dataset.against_rest()
    codes, columns = equal_rows(dataset), _columns(dataset)
    types = dataset.schema.types
    features = [each for each in columns if types.get(each.name) not in ("identifier", "dropped")]
    train, distinct = dataset.train, np.unique(codes[: len(dataset.train.y)], return_index=True)[1]
    units = codes[: len(train.y)] if train.groups is None else train.groups
    leaks = list(_label_copies(dataset, features, _one_of_each(units, distinct)))
    leaking = {name for each in leaks for name in each.columns}
    columns = [each for each in columns if each.name not in leaking]
    dependent = list(_dependence(dataset, columns, units, distinct))
    named = {name for each in dependent for name in each.columns}
    named |= {dataset.params.get(f"dataset.{role}", "") for role in ("group", "time")}
    identifiers = set(dataset.schema.names("identifier")) - named - dataset.schema.given.keys()
    return [
        *leaks,
        *dependent,
        *_repeats(dataset, codes, duplicates),
        *_few_positives(dataset),
        *(
            Evidence(
                "identifier", (name,), f"Column {name!r} names rows rather than describes them"
            )
            for name in types
            if name in identifiers
        ),
    ]


def _columns(dataset: Dataset) -> list[Column]:
    schema, X = dataset.schema, dataset.train.X
    if schema.kind == "matrix" and X.ndim == 2:
        is_small = X.shape[1] <= WIDEST_MATRIX and X.shape[0] * X.shape[1] <= 20 * MOST_VALUES
        return _of_matrix(dataset, X, np.arange(X.shape[1] if is_small else 0))
    return [
        Column(name, _kind(schema.types[name], values), values)
        for name, values in dataset.columns().items()
    ]


def _kind(kind: str, values: np.ndarray) -> str:
    """Return a column's type. To drop a group or a time only hides it, so those have one too."""
    if kind != "dropped":
        return kind.replace("duration", "number")
    return "category" if (values < 0).any() else "number"


def _of_matrix(dataset: Dataset, X: Rows, places: np.ndarray) -> list[Column]:
    places = np.setdiff1d(places, dataset.ignored)
    values = X[:, places].toarray() if sparse.issparse(X) else X[:, places]
    names = map(str, places + dataset.schema.base)
    return [Column(name, "number", each) for name, each in zip(names, values.T, strict=True)]


def _sample(rows: np.ndarray, columns: int) -> np.ndarray:
    size = min(max(MOST_VALUES // max(columns, 1), 500), 200_000)
    return np.sort(np.random.default_rng(0).permutation(rows)[:size])


def _one_of_each(units: np.ndarray, rows: np.ndarray) -> np.ndarray:
    return rows[np.unique(units[rows], return_index=True)[1]]


def _label_copies(dataset: Dataset, columns: list[Column], apart: np.ndarray) -> Iterator[Evidence]:
    X, y = dataset.train.X, dataset.train.y
    classes = [np.flatnonzero(y == label) for label in np.unique(y)]
    if len(classes) < 2 or X.ndim < 2:
        return
    width = 4 * max(len(columns), X.size // len(y)) * len(classes)
    drawn = [np.random.default_rng(0).permutation(_sample(rows, width)) for rows in classes]
    sizes = np.array([len(rows) for rows in drawn])
    labels = np.repeat(np.arange(len(classes)), sizes)
    weights = ([len(rows) for rows in classes] / sizes)[labels]
    sample = copies.Sample(np.concatenate(drawn), labels, weights)
    if not sample.is_telling:
        return
    in_order, others = _sample(apart, len(columns)), []
    for whole in columns:
        column = whole.take(sample.rows)
        if how := _how_it_leaks(column, sample):
            yield Evidence("label_copy", (column.name,), f"Column {column.name!r} {how}")
        elif copies.numbers_by_label(whole.take(in_order), y[in_order]):
            how = "runs through the rows in an order that gives the label"
            yield Evidence("label_copy", (column.name,), f"Column {column.name!r} {how}")
        else:
            others.append(column)
    paired: set[str] = set()
    for a, b in copies.telling_pairs([each for each in others if each.kind != "text"], sample):
        if not paired & {a.name, b.name}:
            paired |= {a.name, b.name}
            evidence = f"Columns {a.name!r} and {b.name!r} together give the label"
            yield Evidence("label_copy", (a.name, b.name), evidence)
    yield from _telling_words(dataset, sample, {each.name for each in others} - paired)
    if dataset.schema.kind == "matrix" and not columns:
        rows = X[sample.rows]
        for column in _of_matrix(dataset, rows, copies.shortlist(rows, sample)):
            if copies.gives_label(column, sample) or copies.is_noisy_copy(column, sample):
                yield Evidence(
                    "label_copy", (column.name,), f"Column {column.name!r} gives the label"
                )


def _how_it_leaks(column: Column, sample: copies.Sample) -> str | None:
    if copies.gives_label(column, sample):
        return "alone gives the label"
    if copies.is_noisy_copy(column, sample):
        return "is a noisy copy of the label"
    if copies.marks_rare_class(column, sample):
        return "has a value only in rows of one rare class"
    return None


def _telling_words(dataset: Dataset, sample: copies.Sample, among: set[str]) -> Iterator[Evidence]:
    """Yield each of these columns in which a word gives the label; of a lone text, the words."""
    schema, start = dataset.schema, len(dataset.schema.columns)

    def telling(words: tuple[str, ...], start: int) -> list[str]:
        has_word = dataset.train.X[sample.rows][:, start : start + len(words)] > 0
        places = np.setdiff1d(copies.shortlist(has_word, sample), dataset.ignored)
        found = zip(places, has_word[:, places].toarray().T.astype(float), strict=True)
        columns = (Column(words[place], "category", values) for place, values in found)
        return [each.name for each in columns if copies.gives_label(each, sample)]

    def evidence(words: list[str], column: str) -> str:
        noun = "word" if len(words) == 1 else "words"
        return f"Column {column!r} gives the label by the {noun} {listing(map(repr, words))}"

    if schema.kind == "text" and (words := telling(schema.words, 0)):
        yield Evidence(
            "label_copy", schema.columns, evidence(words, schema.columns[0]), tuple(words)
        )
    for place, vocabulary in schema.vocabularies.items():
        name = schema.columns[place]
        if name in among and (words := telling(vocabulary, start)):
            yield Evidence("label_copy", (name,), evidence(words, name))
        start += len(vocabulary)


def _dependence(
    dataset: Dataset, columns: list[Column], units: np.ndarray, distinct: np.ndarray
) -> Iterator[Evidence]:
    """Yield the likeliest group and time. Copies of a row count once, as no further evidence."""
    train, group = dataset.train, None
    # With one row of each unit only a coarser grouping can show, such as the patients' families.
    while found := _group(dataset, columns, _one_of_each(units, distinct)):
        column, evidence = found
        if group and len(np.unique(np.c_[units, column.codes], axis=0)) > units.max() + 1:
            break
        group, units = Evidence("likely_group", (column.name,), evidence), column.codes
    if group:
        yield group
    if train.times is not None:
        return
    rows = _sample(distinct, len(columns))
    sample = [each.take(rows) for each in columns]
    features = [each for each in sample if dataset.schema.types.get(each.name) != "dropped"]
    label = np.bincount(train.y).argmin() if dataset.positive is None else dataset.positive
    # Dates go first, and only a few columns are tried, since each is held against all the others.
    for time in sorted(filter(may_be_time, sample), key=lambda each: each.kind != "date")[:5]:
        if change := change_over(time, features, train.y[rows] == label, units[rows]):
            yield Evidence(
                "likely_time",
                (time.name,),
                f"What predicts the label changes with {time.name!r} ({change.column!r} has a ROC "
                f"AUC of {change.before:.2f} before the latest third, {change.after:.2f} in it)",
            )
            return


def _group(dataset: Dataset, columns: list[Column], apart: np.ndarray) -> tuple[Column, str] | None:
    """Return the column that is likeliest to mark groups among these rows, and the evidence."""
    rows = _sample(apart, len(columns))
    sample, y = [each.take(rows) for each in columns], dataset.train.y[rows]
    features = [each for each in sample if dataset.schema.types.get(each.name) != "dropped"]
    alike = {}
    for whole, column in zip(columns, sample, strict=True):
        if found := likeness(column, features, y, len(rows) / len(apart)):
            alike[whole] = found.label, found.features
        elif _names_few_subjects(column, features, y):
            alike[whole] = 1, 0.5
    if not alike:
        return None
    # What is fixed for each patient marks the same groups as their names do, which go first.
    best = max(alike, key=lambda each: sum(alike[each]) + 0.1 * (each.kind != "number"))
    signs = zip(("have the same label", "lie close"), alike[best], strict=True)
    shown = " and ".join(sign for sign, size in signs if size >= 0.4)
    return best, f"Rows that share a value of {best.name!r} mostly {shown}"


def _names_few_subjects(column: Column, features: list[Column], y: np.ndarray) -> bool:
    values, classes = column.codes.max() + 1, y.max() + 1
    if not 2 * classes < values < min(MANY_VALUES, len(y) / 10):
        return False
    fixes_label = len(np.unique(column.codes * classes + y)) == values
    return fixes_label and sets_rows_apart(column, features, y)


def _repeats(dataset: Dataset, codes: np.ndarray, duplicates: str) -> Iterator[Evidence]:
    train, test = np.split(codes, [len(dataset.train.y)])
    if duplicates == "together":
        return
    kept = np.arange(len(train))
    if (groups := dataset.train.groups) is not None:  # Repeats within a group stay together.
        kept = np.unique(train * (groups.max() + 1) + groups, return_index=True)[1]
    is_copied = has_copies(dataset.train.take(kept), train[kept])
    found = np.isin(test, train)
    if np.array_equal(np.sort(train), np.sort(test)):
        yield SAME_ROWS
    elif found.any() and (has_overlap(train, test) or (is_copied and found.mean() > 0.05)):
        evidence = f"{found.sum():,} of the {len(test):,} test rows are also training rows"
        yield Evidence("train_test_overlap", (), evidence)
    if is_copied:
        evidence = f"{len(train) - train.max() - 1:,} of {len(train):,} rows repeat an earlier row"
        yield Evidence("repeated_rows", (), evidence)


def _few_positives(dataset: Dataset) -> Iterator[Evidence]:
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
    if is_few:
        column = (dataset.schema.label,) if dataset.schema.label else ()
        yield Evidence("few_positives", column, f"Class {dataset.classes[label]!r} {found}")
