"""The gap-weighted subsequence kernel of Lodhi et al. (2002), against a fixed set of strings."""

from dataclasses import dataclass

import numpy as np

from smolab.solver.compiled import compiled
from smolab.solver.threads import check_stopped, spans

LANES = 64
"""This many strings of similar length go through the recursion together, in vector registers."""
LONGEST = 5000
"""A pair of strings costs the product of their lengths, so longer ones are refused."""


@dataclass(frozen=True)
class EmbeddedStrings:
    """Strings as code points, with the factors that normalise their feature vectors."""

    codes: list[np.ndarray]
    scales: np.ndarray


class StringBasis:
    """The strings X, laid out for products with others, always in float64."""

    def __init__(self, X: np.ndarray, length: int, decay: float) -> None:
        self._length, self._decay = length, float(decay)
        self.rows = self.embed(X)
        sizes = np.array([len(codes) for codes in self.rows.codes])
        order = np.argsort(sizes, kind="stable")
        lanes = LANES if sizes.max() < 2000 else LANES // 4  # Ctrl-C waits for a whole block
        self._blocks = [(order[span], self._block(order[span])) for span in spans(len(X), lanes)]
        self.cost = length * sizes.mean() ** 2 / 4
        self.tile_height = 1

    def embed(self, X: np.ndarray) -> EmbeddedStrings:
        check_lengths(X)
        codes = [np.fromiter(map(ord, text), np.int64, len(text)) for text in X]
        own = np.array([self._count(text, text.reshape(-1, 1))[0] for text in codes])
        # A string with fewer letters than a subsequence is the zero vector.
        scales = np.divide(1, np.sqrt(own), out=np.zeros(len(X)), where=own > 0)
        return EmbeddedStrings(codes, scales)

    def pairwise(self, queries: EmbeddedStrings, indices: np.ndarray) -> np.ndarray:
        """Return the normalised kernel of `queries[indices]` with each string of the basis."""
        dots = np.empty((len(indices), len(self.rows.codes)))
        for row, index in zip(dots, indices, strict=True):
            for members, block in self._blocks:
                row[members] = self._count(queries.codes[index], block)
        return dots * queries.scales[indices, None] * self.rows.scales

    def _count(self, text: np.ndarray, block: np.ndarray) -> np.ndarray:
        check_stopped()
        return _shared_subsequences(text, block, self._length, self._decay)

    def _block(self, members: np.ndarray) -> np.ndarray:
        """Return the strings as columns, padded with a code that matches no letter."""
        texts = [self.rows.codes[member] for member in members]
        block = np.full((max(map(len, texts)), len(texts)), -1, np.int64)
        for lane, text in enumerate(texts):
            block[: len(text), lane] = text
        return block


def check_lengths(X: np.ndarray, rows: str = "row") -> None:
    """Raise ValueError, naming the row, if a string is too long for the kernel."""
    for row, text in enumerate(X, 1):
        if len(text) > LONGEST:
            raise ValueError(
                f"The string kernel takes up to {LONGEST} characters, and {rows} {row} has "
                f"{len(text)}. Shorten the texts, or use another kernel."
            )


@compiled(fastmath={"contract"})
def _shared_subsequences(
    text: np.ndarray, block: np.ndarray, length: int, decay: float
) -> np.ndarray:
    """Return the kernel of `text` with each column of `block`, up to a constant factor.

    `prefix[k, b]` is the paper's K'_k of the letters of `text` read so far and the first b letters
    of the other string; `run` is its K''_k.
    """
    width, lanes = block.shape
    total = np.zeros(lanes)
    if length > min(width, len(text)):
        return total
    prefix = np.zeros((length, width + 1, lanes))
    prefix[0] = 1.0
    run = np.empty(lanes)
    for letter in text:
        for b in range(width):
            for lane in range(lanes):
                weight = prefix[length - 1, b, lane]
                total[lane] += weight if block[b, lane] == letter else 0.0
        for k in range(length - 1, 0, -1):
            shorter, current = prefix[k - 1], prefix[k, 1:]
            run[:] = 0.0
            for b in range(width):
                for lane in range(lanes):
                    weight = shorter[b, lane]
                    run[lane] = decay * run[lane] + (weight if block[b, lane] == letter else 0.0)
                    current[b, lane] = decay * current[b, lane] + run[lane]
    return total
