"""BLEU (Papineni et al. 2002) on tokens, with no smoothing."""

import math
from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Literal, TypeAlias

import numpy as np

Tokens: TypeAlias = Sequence[Hashable]
Weights: TypeAlias = Literal["uniform", "halving"]


def bleu(
    candidate: Tokens,
    references: Sequence[Tokens],
    max_order: int = 4,
    weights: Weights = "uniform",
) -> float:
    """Return the BLEU, from 0 to 1, of a list of tokens against one or more reference lists.

    The n-gram precision has the weight 1 / max_order (`uniform`) or 1 / 2^n (`halving`).

    Examples
    --------
    >>> from smolab.metrics import bleu
    >>> round(bleu("the cat sat down".split(), ["the cat sat up".split()], max_order=2), 3)
    0.707
    """
    return bleu_from_counts(ngram_counts(candidate, references, max_order), weights)


def corpus_bleu(
    candidates: Sequence[Tokens],
    references: Sequence[Sequence[Tokens]],
    max_order: int = 4,
    weights: Weights = "uniform",
) -> float:
    """Return the BLEU of a corpus, from the n-gram counts of all candidates together.

    `references[i]` holds the references of `candidates[i]`.

    Examples
    --------
    >>> from smolab.metrics import corpus_bleu
    >>> candidates = [["a", "b"], ["c", "d"]]
    >>> references = [[["a", "b"]], [["c", "e"], ["e", "c"]]]
    >>> corpus_bleu(candidates, references, max_order=1)
    0.75
    """
    _reject_string(candidates, "candidates must be a list of token lists")
    _reject_string(references, "references must hold a list of token lists for each candidate")
    if len(candidates) != len(references):
        raise ValueError(
            f"the lengths differ: candidates has {len(candidates)} "
            f"and references has {len(references)}"
        )
    if not len(candidates):
        raise ValueError("candidates is empty")
    rows = [ngram_counts(*row, max_order) for row in zip(candidates, references, strict=True)]
    return bleu_from_counts(np.sum(rows, axis=0), weights)


def ngram_counts(candidate: Tokens, references: Sequence[Tokens], max_order: int) -> np.ndarray:
    """Return counts of shape (1 + max_order, 2), which add up over a corpus.

    Row 0 has the lengths of the closest reference (the shorter of two) and of the candidate.
    Row n has the candidate's clipped matches of order n, and its number of n-grams.
    """
    _reject_string(candidate, "a candidate must be a list of tokens")
    _reject_string(references, "references must be a list of token lists")
    for reference in references:
        _reject_string(reference, "each of the references must be a list of tokens")
    if not len(references):
        raise ValueError("references is empty: a candidate needs at least one")
    if max_order < 1:
        raise ValueError(f"max_order must be at least 1, not {max_order}")
    closest = min(map(len, references), key=lambda size: (abs(size - len(candidate)), size))
    rows = [(closest, len(candidate))]
    for order in range(1, max_order + 1):
        found, allowed = _ngrams(candidate, order), _ngrams(references[0], order)
        for reference in references[1:]:
            allowed |= _ngrams(reference, order)
        rows.append(((found & allowed).total(), found.total()))
    return np.array(rows)


def bleu_from_counts(counts: np.ndarray, weights: Weights) -> float:
    """Return the BLEU for a result of `ngram_counts`, or for a sum of such results."""
    if weights not in ("uniform", "halving"):
        raise ValueError(f"weights must be 'uniform' or 'halving', not {weights!r}")
    (reference_length, length), *orders = counts.tolist()
    if not all(matches for matches, _ in orders):
        return 0.0
    log_precision = sum(
        math.log(matches / total) / (len(orders) if weights == "uniform" else 2**order)
        for order, (matches, total) in enumerate(orders, start=1)
    )
    return math.exp(min(0, 1 - reference_length / length) + log_precision)


def _ngrams(tokens: Tokens, order: int) -> Counter[tuple[Hashable, ...]]:
    return Counter(zip(*(tokens[start:] for start in range(order)), strict=False))


def _reject_string(value: object, expected: str) -> None:
    # A string is a sequence too, and would be scored letter by letter.
    if isinstance(value, str | bytes):
        raise ValueError(f"{expected}, not a string; split texts into tokens first")
