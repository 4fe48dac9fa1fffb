"""Texts into words, and words into counts."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from scipy import sparse

LONGEST_WORD = 4

# Chinese and Japanese put no space between words, so there each character counts as one.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W{_UNSPACED}]+")


def usable_dictionary(lines: Iterable[str]) -> str:
    """The lines of a dictionary file that segmentation can match."""
    words = {line.strip() for line in lines}
    return "\n".join(sorted(w for w in words if 0 < len(w) <= LONGEST_WORD and w == w.lower()))


def segment(texts: Iterable[str], dictionary: str | None) -> Iterator[list[str]]:
    """The lower-case words of each text: by the dictionary, or else runs of letters and digits."""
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
    texts: Sequence[str], dictionary: str | None, words: Sequence[str] | None = None
) -> tuple[sparse.csr_array, tuple[str, ...]]:
    """(texts, words) counts, and the words: those given, or else all that occur, sorted."""
    seen = {word: column for column, word in enumerate(words or ())}
    indices: list[int] = []
    counts: list[int] = []
    starts = [0]
    for found in segment(texts, dictionary):
        for word, count in Counter(found).items():
            if words is None or word in seen:
                indices.append(seen.setdefault(word, len(seen)))
                counts.append(count)
        starts.append(len(indices))
    columns = np.array(indices, dtype=np.int32)
    if words is None:
        words = sorted(seen)
        columns = np.argsort([seen[word] for word in words]).astype(np.int32)[columns]
    arrays = np.array(counts, dtype=float), columns, np.array(starts, dtype=np.int32)
    X = sparse.csr_array(arrays, shape=(len(texts), len(words)))
    X.sort_indices()
    return X, tuple(words)
