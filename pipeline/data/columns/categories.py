"""Encode the columns that hold strings: categories, class labels and the words of a text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from unicodedata import normalize

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import ArrayLike
from scipy import sparse

from smolab.pipeline.core.dataset import ColumnFormat
from smolab.pipeline.data.labels import (
    MISSING,
    class_indices,
    class_key,
    class_order,
    find_classes,
    is_number,
    quoted,
    quoted_list,
    strip_punctuation,
)
from smolab.pipeline.data.table import Column, cached_on_column, first_true

MAX_CLASSES = 200

_BOOLEAN_PAIRS = (
    ("true", "false"),
    ("yes", "no"),
    ("1", "0"),
    ("wahr", "falsch"),
    ("vrai", "faux"),
)

LONGEST_WORD = 4

# Chinese and Japanese have no spaces between words, so each character counts as a word.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{UNSPACED}]|[^\W{UNSPACED}]+")


def _category_key(cell: str) -> str:
    """Return a category's normalised form. Case matters only in short codes, such as Aa and AA."""
    key = class_key(normalize("NFKC", cell))
    if is_number(key) or key in MISSING:
        return key
    return key.removesuffix(".") if len(key) > 2 or key == "no" else cell


@cached_on_column
def category_keys(column: Column) -> list[str]:
    return [_category_key(cell) for cell in column.distinct.to_pylist()]


def find_categories(column: Column, ordered: bool) -> tuple[tuple[str, ...], ColumnFormat]:
    """Return a training column's categories and format.

    pandas reads `None` and `NA` as missing, so a missing value in new rows may stand for such a
    category.
    """
    literal = column.name in column.table.literal
    written = column.distinct.to_pylist() if literal else category_keys(column)
    categories = set(written) - ({""} if literal else MISSING)
    gaps = (name for name in written if name.lower() in MISSING | {"none"})
    gap = next(gaps, None) if categories == set(written) else None
    listed = _levels(column) if ordered else sorted(categories)
    return tuple(listed), ColumnFormat(ordered=ordered, literal=literal, gap=gap)


def _levels(column: Column) -> list[str]:
    """Return an ordered column's categories in their order, with those that no row has."""
    cells = column.cells
    levels = cells.dictionary if pa.types.is_dictionary(cells.type) else cells.unique().sort()
    keys = category_keys(Column(replace(column.table, columns={column.name: levels}), column.name))
    return [key for key in dict.fromkeys(keys) if key not in MISSING]


def to_codes(column: Column, categories: tuple[str, ...], fmt: ColumnFormat) -> np.ndarray:
    """Return each row's index into `categories`: NaN if missing, and their number if unseen."""
    exact: dict[str, float] = {category: code for code, category in enumerate(categories)}
    codes = {_category_key(name): code for name, code in exact.items()} if fmt.literal else exact
    for pair in (pair for pair in _BOOLEAN_PAIRS if codes.keys() <= set(pair)):
        sides = [(side, codes[word]) for side, word in enumerate(pair) if word in codes]
        codes = {other[side]: code for side, code in sides for other in _BOOLEAN_PAIRS}
    codes = dict.fromkeys(MISSING, exact[fmt.gap] if fmt.gap else np.nan) | codes
    keys = column.distinct.to_pylist() if fmt.literal else category_keys(column)
    found = [codes.get(key, len(categories)) for key in category_keys(column)]
    return np.array(list(map(exact.get, keys, found)), dtype=float)[column.inverse]


def training_classes(column: Column, literal: bool) -> tuple[str, ...]:
    """Return the classes: every spelling if `literal`, or else the most common of each class."""
    table, name, rows = column.table, column.name, len(column.inverse)
    counts = dict(zip(column.distinct.to_pylist(), column.counts.tolist(), strict=True))
    missing = np.array([not label for label in counts]) if literal else column.missing
    if missing.all():
        raise table.error(0, name, "no row has a label here. Name another with dataset.label.")
    _require_labels(column, missing)
    classes = tuple(counts)
    if len(classes) <= 10 * MAX_CLASSES:
        classes = tuple(sorted(classes, key=class_order)) if literal else _merged(counts)
    if len(classes) > MAX_CLASSES or len(classes) > max(10, rows / 2):
        problem = (
            f"{len(classes):,} different labels in {rows:,} rows are too many for classes (at most "
            f"{MAX_CLASSES}, and half the rows). Name the label column with dataset.label."
        )
        raise table.error(0, name, problem)
    if len(classes) == 1:
        problem = f"every label is {quoted(classes[0])}, and two classes are needed."
        if len(counts) > 1:
            spellings = quoted_list(list(counts))
            problem += f" The spellings {spellings} count as one: {keep_apart_advice(name)}."
        raise table.error(0, name, problem + " If this is not the label, set dataset.label.")
    words = [each for each in classes if not is_number(each)]
    if words and len(classes) - len(words) >= 2 and not literal:
        is_word = np.isin(list(counts), words)
        if column.counts[is_word].sum() == len(words) or any("," in word for word in words):
            row = first_true(np.equal(list(counts), words[0])[column.inverse])
            problem = f"the label {quoted(words[0])} is not a number like the others."
            raise table.error(row, name, problem + " Fix or delete the row.")
    return classes


def keep_apart_advice(column: str) -> str:
    """Return the advice on how to stop spellings from being merged."""
    return f"dataset.types.{column}=category keeps them apart"


def _merged(counts: dict[str, int]) -> tuple[str, ...]:
    """Return the classes, with `yes.` merged into `yes` if both occur."""
    classes = find_classes(counts)
    keys = set(map(class_key, classes))
    bare = {name: strip_punctuation(name) for name in classes}
    return tuple(n for n in classes if bare[n] == n or class_key(bare[n]) not in keys)


def encode_labels(column: Column, classes: tuple[str, ...]) -> np.ndarray:
    """Return each row's class index. A missing or unknown label is an error."""
    indices = class_indices(column.distinct.to_pylist(), classes)
    _require_labels(column, column.missing & (indices < 0))
    if (indices < 0).any():
        problem = (
            f"is not a label of the training rows, which have {quoted_list(classes)}. "
            "Spell it as they do, or delete the row."
        )
        raise column.error((indices < 0)[column.inverse], problem)
    return indices[column.inverse]


def _require_labels(column: Column, missing: np.ndarray) -> None:
    if missing.any():
        row = first_true(missing[column.inverse])
        problem = "the label is missing. Fill it in, or delete the row."
        if cell := column.cell(row):
            problem += f" If {quoted(cell)} is a class, set dataset.types.{column.name}=category."
        raise column.table.error(row, column.name, problem)


def usable_dictionary(lines: Iterable[str]) -> str:
    """Return the lines of a dictionary file that segmentation can match."""
    words = {line.strip() for line in lines}
    return "\n".join(sorted(w for w in words if 0 < len(w) <= LONGEST_WORD and w == w.lower()))


def segment(texts: Iterable[str], dictionary: str | None) -> Iterator[list[str]]:
    """Yield each text's lower-case words: from the dictionary, or runs of letters and digits."""
    if dictionary is None:
        return (_WORD.findall(text.lower()) for text in texts)
    vocabulary = frozenset(dictionary.split("\n"))
    return (list(_longest_matches(text.lower(), vocabulary)) for text in texts)


def _longest_matches(text: str, vocabulary: frozenset[str]) -> Iterator[str]:
    start = 0
    while start < len(text):
        for length in range(LONGEST_WORD, 0, -1):
            if (word := text[start : start + length]) in vocabulary:
                yield word
                break
        start += len(word)


def count_words(
    texts: Sequence[str] | pa.Array, dictionary: str | None, words: Sequence[str] | None = None
) -> tuple[sparse.csr_array, tuple[str, ...]]:
    """Return the counts in shape (texts, words), and the words: as given, or all found, sorted.

    Arrow first splits the texts at white space, so that only the distinct tokens are segmented.
    """
    tokens = pa.array(texts, pa.large_string())
    starts = np.arange(len(tokens) + 1)
    if dictionary is None:
        lists = pc.ascii_split_whitespace(tokens)
        tokens, starts = lists.flatten(), np.asarray(lists.offsets)
    coded = tokens.dictionary_encode()
    found = list(segment(coded.dictionary.to_pylist(), dictionary))
    if words is None:
        words = sorted({word for each in found for word in each})
    index_of = {word: column for column, word in enumerate(words)}
    indices = [[index_of[word] for word in each if word in index_of] for each in found]
    columns = [column for each in indices for column in each]
    token_words = _indicator_matrix(columns, np.cumsum([0, *map(len, indices)]), len(words))
    X = _indicator_matrix(np.asarray(coded.indices), starts, len(found)) @ token_words
    X.sort_indices()
    return X, tuple(words)


def _indicator_matrix(columns: ArrayLike, starts: np.ndarray, width: int) -> sparse.csr_array:
    arrays = np.ones(starts[-1]), np.asarray(columns, np.int32), starts.astype(np.int32)
    return sparse.csr_array(arrays, shape=(len(starts) - 1, width))
