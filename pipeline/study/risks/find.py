"""Finds a data set's risks, each with its evidence."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import SAME_ROWS, Dataset, Evidence, Part, Rows
from smolab.pipeline.core.words import count, listing
from smolab.pipeline.study.risks.columns import (
    FEW_POSITIVES,
    MANY_VALUES,
    Column,
    Sample,
    change_over,
    gives_label,
    is_noisy_copy,
    likeness,
    marks_rare_class,
    may_be_time,
    numbers_by_label,
    sets_rows_apart,
    shortlist,
    telling_pairs,
)
from smolab.pipeline.study.splits import equal_rows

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
    sample = Sample(np.concatenate(drawn), labels, weights)
    if not sample.is_telling:
        return
    in_order, others = _sample(apart, len(columns)), []
    for whole in columns:
        column = whole.take(sample.rows)
        if how := _how_it_leaks(column, sample):
            yield Evidence("label_copy", (column.name,), f"Column {column.name!r} {how}")
        elif numbers_by_label(whole.take(in_order), y[in_order]):
            how = "runs through the rows in an order that gives the label"
            yield Evidence("label_copy", (column.name,), f"Column {column.name!r} {how}")
        else:
            others.append(column)
    paired: set[str] = set()
    for a, b in telling_pairs([each for each in others if each.kind != "text"], sample):
        if not paired & {a.name, b.name}:
            paired |= {a.name, b.name}
            evidence = f"Columns {a.name!r} and {b.name!r} together give the label"
            yield Evidence("label_copy", (a.name, b.name), evidence)
    yield from _telling_words(dataset, sample, {each.name for each in others} - paired)
    if dataset.schema.kind == "matrix" and not columns:
        rows = X[sample.rows]
        for column in _of_matrix(dataset, rows, shortlist(rows, sample)):
            if gives_label(column, sample) or is_noisy_copy(column, sample):
                yield Evidence(
                    "label_copy", (column.name,), f"Column {column.name!r} gives the label"
                )


def _how_it_leaks(column: Column, sample: Sample) -> str | None:
    if gives_label(column, sample):
        return "alone gives the label"
    if is_noisy_copy(column, sample):
        return "is a noisy copy of the label"
    if marks_rare_class(column, sample):
        return "has a value only in rows of one rare class"
    return None


def _telling_words(dataset: Dataset, sample: Sample, among: set[str]) -> Iterator[Evidence]:
    """Yield each of these columns in which a word gives the label; of a lone text, the words."""
    schema, start = dataset.schema, len(dataset.schema.columns)

    def telling(words: tuple[str, ...], start: int) -> list[str]:
        has_word = dataset.train.X[sample.rows][:, start : start + len(words)] > 0
        places = np.setdiff1d(shortlist(has_word, sample), dataset.ignored)
        found = zip(places, has_word[:, places].toarray().T.astype(float), strict=True)
        columns = (Column(words[place], "category", values) for place, values in found)
        return [each.name for each in columns if gives_label(each, sample)]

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


SURE = 4
"""The standard errors by which a count must exceed what chance gives."""
MANY, SOME = 0.25, 0.04
"""Shares of a class that are copies: enough to matter always, and if they also give labels away."""
GAIN = 0.03
"""The balanced accuracy that copies must add to a nearest-neighbour rule."""
OVERLAP = 0.02
"""The share of the test rows, beyond chance, that must be in the training rows."""
MOST_COLUMNS = 100
MOST_COMPARED = 5 * 10**7
"""The values that are compared with one class's repeated rows."""


def has_copies(train: Part, codes: np.ndarray) -> bool:
    """Tell whether enough rows are copies to flatter a result. `codes` marks the equal rows."""
    _, firsts, codes, sizes = np.unique(codes, True, True, True)
    by_class = {
        c: np.bincount(codes[train.y == c], minlength=len(sizes)) for c in np.unique(train.y)
    }
    shares = {label: 1 - np.count_nonzero(own) / own.sum() for label, own in by_class.items()}
    if max(shares.values()) < SOME:
        return False
    is_multiplied, rarest = _is_multiplied(sizes), min(by_class.values(), key=np.sum)
    # A copy keeps its label, while a row that is equal by chance is mostly of a commoner class.
    if not is_multiplied and rarest[rarest < sizes].sum() > rarest[sizes > 1].sum() / 2:
        return False
    X, labels, gain = _dense(train.X[firsts]), train.y[firsts], 0.0
    probes = int(np.clip(MOST_COMPARED / max(X.size, 1), 15, 150))
    for label, own in by_class.items():
        drawn = np.random.default_rng(0).permutation(np.flatnonzero(own > 1))[:probes]
        if shares[label] < SOME or len(drawn) < 5:
            continue
        is_alone, nearest = zip(*(_surroundings(X, row) for row in drawn), strict=True)
        if is_multiplied or np.mean(is_alone) >= 0.5:
            if shares[label] >= MANY:
                return True
            gain += own[own > 1].sum() / own.sum() * np.mean(labels[list(nearest)] != label)
    return gain / len(by_class) >= GAIN


def has_overlap(train: np.ndarray, test: np.ndarray) -> bool:
    """Tell whether test rows equal training rows more often than training rows equal each other."""
    sizes = np.bincount(train, minlength=test.max() + 1)
    found, expected = np.mean(sizes[test] > 0), np.mean(sizes[train] > 1)
    pooled = np.average([found, expected], weights=[len(test), len(train)])
    error = np.sqrt(pooled * (1 - pooled) * (1 / len(test) + 2 / len(train)))
    return bool(found - expected > max(OVERLAP, SURE * error))


def _is_multiplied(sizes: np.ndarray) -> bool:
    """Tell whether some number of repeats is commoner than independent rows could make it.

    Their counts are a mixture of Poisson counts, so that with f(k) rows that occur k times,
    k f(k)^2 <= (k + 1) f(k - 1) f(k + 1) by the Cauchy-Schwarz inequality.
    """
    roots = np.sqrt(np.append(np.bincount(sizes), [0, 0]))  # each has an error of about 1/2
    k = np.arange(2, len(roots) - 1)
    low, high = np.maximum(roots - 1.5, 0) ** 2, (roots + 1.5) ** 2
    return bool((k * low[k] ** 2 > (k + 1) * high[k - 1] * high[k + 1]).any())


def _surroundings(X: np.ndarray, row: int) -> tuple[bool, int]:
    """Return whether chance would hardly repeat this row, and the nearest other row.

    Where chance repeats a row, it also makes rows that differ from it in just a few columns. Of
    those, few would hit a value that hardly any row has.
    """
    gaps = np.abs(X - X[row])
    differing, distances = np.count_nonzero(gaps, axis=1), gaps.sum(axis=1)
    differing[row], distances[row] = X.shape[1], np.inf
    rarest = np.mean(gaps == 0, axis=0).min()
    has_rare_value = rarest < 0.01 and rarest * np.sum(differing <= 2) < 0.1
    return has_rare_value or differing.min() > max(X.shape[1] // 2, 1), int(distances.argmin())


def _dense(X: Rows) -> np.ndarray:
    """Return the columns that vary most often, each scaled. A text gives its first characters."""
    if X.dtype == object:
        X = np.array(X, f"U{MOST_COLUMNS}").view(np.uint32).reshape(len(X), -1)
    elif sparse.issparse(X):
        X = X[:, np.argsort(-np.bincount(X.indices))[:MOST_COLUMNS]].toarray()
    varying = np.argsort(-(X[1:1000] != X[: min(len(X), 1000) - 1]).sum(axis=0), kind="stable")
    X = X[:, varying[:MOST_COLUMNS]].astype(float)
    X = np.arcsinh(np.nan_to_num(X, copy=False), out=X)  # so that no square overflows
    spread = X.std(axis=0)
    if spread.any():
        X = (X - X.mean(axis=0))[:, spread > 0] / spread[spread > 0]
    return X.astype(np.float32)
