"""Texts into words, and words into counts."""

import re
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import ArrayLike
from scipy import sparse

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
