"""Categories and classes: which spellings are one, and the code of each cell."""

import re
from collections.abc import Iterable, Iterator, Sequence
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
    listing,
    quoted,
    unpunctuated,
)
from smolab.pipeline.data.table import Column, first, remembered

MAX_CLASSES = 200

_TRUTHS = (("true", "false"), ("yes", "no"), ("1", "0"), ("wahr", "falsch"), ("vrai", "faux"))


def _category_key(cell: str) -> str:
    """Return what all spellings of a category share. Case tells only short codes apart: Aa, AA."""
    key = class_key(normalize("NFKC", cell))
    if is_number(key) or key in MISSING:
        return key
    return key.removesuffix(".") if len(key) > 2 or key == "no" else cell


@remembered
def category_keys(column: Column) -> list[str]:
    return [_category_key(cell) for cell in column.distinct.to_pylist()]


def find_categories(column: Column) -> tuple[tuple[str, ...], ColumnFormat]:
    """Describe a training column. pandas reads `None` and `NA` as gaps, so a gap may mean those."""
    literal = column.name in column.table.literal
    written = column.distinct.to_pylist() if literal else category_keys(column)
    categories = set(written) - ({""} if literal else MISSING)
    gaps = (name for name in written if name.lower() in MISSING | {"none"})
    gap = next(gaps, None) if categories == set(written) else None
    return tuple(sorted(categories)), ColumnFormat(literal=literal, gap=gap)


def to_codes(column: Column, categories: tuple[str, ...], known: ColumnFormat) -> np.ndarray:
    """Return indices into `categories`: NaN for a gap, and one past the last for a new value."""
    exact: dict[str, float] = {category: code for code, category in enumerate(categories)}
    codes = {_category_key(name): code for name, code in exact.items()} if known.literal else exact
    for pair in (pair for pair in _TRUTHS if codes.keys() <= set(pair)):
        sides = [(side, codes[word]) for side, word in enumerate(pair) if word in codes]
        codes = {other[side]: code for side, code in sides for other in _TRUTHS}
    codes = dict.fromkeys(MISSING, exact[known.gap] if known.gap else np.nan) | codes
    keys = column.distinct.to_pylist() if known.literal else category_keys(column)
    found = [codes.get(key, len(categories)) for key in category_keys(column)]
    return np.array(list(map(exact.get, keys, found)), dtype=float)[column.places]


def training_classes(column: Column, literal: bool) -> tuple[str, ...]:
    """Return the classes: with `literal` each spelling, and otherwise the commonest of each."""
    table, name, rows = column.table, column.name, len(column.places)
    counts = dict(zip(column.distinct.to_pylist(), column.counts.tolist(), strict=True))
    missing = np.array([not label for label in counts]) if literal else column.missing
    if missing.all():
        raise table.error(0, name, "no row has a label here. Name another with dataset.label.")
    _refuse_missing(column, missing)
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
            problem += f" The spellings {listing(list(counts))} count as one: {keeping(name)}."
        raise table.error(0, name, problem + " If this is not the label, set dataset.label.")
    words = [each for each in classes if not is_number(each)]
    if words and len(classes) - len(words) >= 2 and not literal:
        strays = np.isin(list(counts), words)
        if column.counts[strays].sum() == len(words) or any("," in word for word in words):
            row = first(np.equal(list(counts), words[0])[column.places])
            problem = f"the label {quoted(words[0])} is not a number like the others."
            raise table.error(row, name, problem + " Mend or delete the row.")
    return classes


def keeping(column: str) -> str:
    return f"dataset.types.{column}=category keeps them apart"


def _merged(counts: dict[str, int]) -> tuple[str, ...]:
    """Return the classes, with `yes.` left out beside `yes`."""
    classes = find_classes(counts)
    keys = set(map(class_key, classes))
    bare = {name: unpunctuated(name) for name in classes}
    return tuple(n for n in classes if bare[n] == n or class_key(bare[n]) not in keys)


def encode_labels(column: Column, classes: tuple[str, ...]) -> np.ndarray:
    indices = class_indices(column.distinct.to_pylist(), classes)
    _refuse_missing(column, column.missing & (indices < 0))
    if (indices < 0).any():
        problem = (
            f"is no label of the training rows, which have {listing(classes)}. Spell it as they "
            "do, or delete the row."
        )
        raise column.error((indices < 0)[column.places], problem)
    return indices[column.places]


def _refuse_missing(column: Column, missing: np.ndarray) -> None:
    if missing.any():
        row = first(missing[column.places])
        problem = "the label is missing. Fill it in, or delete the row."
        if cell := column.cell(row):
            problem += f" If {quoted(cell)} is a class, set dataset.types.{column.name}=category."
        raise column.table.error(row, column.name, problem)


LONGEST_WORD = 4

# Chinese and Japanese put no space between words, so there each character counts as one.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{UNSPACED}]|[^\W{UNSPACED}]+")


def usable_dictionary(lines: Iterable[str]) -> str:
    """Return the lines of a dictionary file that segmentation can match."""
    words = {line.strip() for line in lines}
    return "\n".join(sorted(w for w in words if 0 < len(w) <= LONGEST_WORD and w == w.lower()))


def segment(texts: Iterable[str], dictionary: str | None) -> Iterator[list[str]]:
    """Return each text's lower-case words: by the dictionary, or as runs of letters and digits."""
    if dictionary is None:
        return (_WORD.findall(text.lower()) for text in texts)
    known = frozenset(dictionary.split("\n"))
    return (list(_longest_matches(text.lower(), known)) for text in texts)


def _longest_matches(text: str, known: frozenset[str]) -> Iterator[str]:
    start = 0
    while start < len(text):
        for length in range(LONGEST_WORD, 0, -1):
            if (word := text[start : start + length]) in known:
                yield word
                break
        start += len(word)


def count_words(
    texts: Sequence[str] | pa.Array, dictionary: str | None, words: Sequence[str] | None = None
) -> tuple[sparse.csr_array, tuple[str, ...]]:
    """Return (texts, words) counts, and the words: those given, or else all that occur, sorted.

    Arrow cuts the texts at white space, so that only the distinct pieces are segmented.
    """
    pieces = pa.array(texts, pa.large_string())
    starts = np.arange(len(pieces) + 1)
    if dictionary is None:
        lists = pc.ascii_split_whitespace(pieces)
        pieces, starts = lists.flatten(), np.asarray(lists.offsets)
    coded = pieces.dictionary_encode()
    found = list(segment(coded.dictionary.to_pylist(), dictionary))
    if words is None:
        words = sorted({word for each in found for word in each})
    place = {word: column for column, word in enumerate(words)}
    known = [[place[word] for word in each if word in place] for each in found]
    columns = [column for each in known for column in each]
    piece_words = _ones(columns, np.cumsum([0, *map(len, known)]), len(words))
    X = _ones(np.asarray(coded.indices), starts, len(found)) @ piece_words
    X.sort_indices()
    return X, tuple(words)


def _ones(columns: ArrayLike, starts: np.ndarray, width: int) -> sparse.csr_array:
    arrays = np.ones(starts[-1]), np.asarray(columns, np.int32), starts.astype(np.int32)
    return sparse.csr_array(arrays, shape=(len(starts) - 1, width))
