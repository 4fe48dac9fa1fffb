"""Fitted models as sums over support vectors, their scores, and one-vs-one voting.

Pairs of classes are in LIBSVM's order: (0, 1), (0, 2), ..., (1, 2), ... A pair's score is above 0
for its first class.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from smolab.solver.compiled import compiled
from smolab.solver.kernels import Basis, Kernel, Matrix, Tile
from smolab.solver.kernels.vectors import stack
from smolab.solver.threads import SERIAL, Threads, check_stopped, spans


@dataclass(frozen=True, eq=False)
class Expansion:
    """Model m scores z as sum_i coef[i, m] kernels[m](vectors[i], z) + bias[m]."""

    vectors: Matrix
    coef: np.ndarray
    bias: np.ndarray
    kernels: Sequence[Kernel]
    dtype: type

    @classmethod
    def joined(cls, parts: Sequence["Expansion"]) -> "Expansion":
        """Return one expansion with the models of all parts. Shared vectors are stored once."""
        starts = np.cumsum([0, *(len(part.bias) for part in parts)])
        blocks: dict[int, tuple[Matrix, np.ndarray]] = {}
        for part, start in zip(parts, starts, strict=False):
            if id(part.vectors) not in blocks:
                blocks[id(part.vectors)] = part.vectors, np.zeros((len(part.coef), starts[-1]))
            blocks[id(part.vectors)][1][:, start : start + len(part.bias)] = part.coef
        vectors, coef = zip(*(_nonzero_rows(*block) for block in blocks.values()), strict=True)
        return cls(
            stack(vectors),
            np.vstack(coef),
            np.concatenate([part.bias for part in parts]),
            [kernel for part in parts for kernel in part.kernels],
            finest(part.dtype for part in parts),
        )

    def scores(
        self, Z: Matrix, threads: Threads, progress: Callable[[float], None] = lambda share: None
    ) -> np.ndarray:
        """Return the scores, (len(Z), models). Models share their dot products or distances."""
        if not self.coef.any():
            sums = np.zeros((Z.shape[0], len(self.bias)))
        elif all(kernel.is_linear for kernel in self.kernels):
            sums = np.asarray(Z @ (self.vectors.T @ self.coef))
        else:
            sums = Expansion.joined([self])._sums(Z, threads, progress)
        if np.isfinite(sums).all():
            return sums + self.bias
        if self.dtype is np.float64:
            raise self.kernels[0].overflow_error()
        return replace(self, dtype=np.float64).scores(Z, threads, progress)

    def _sums(self, Z: Matrix, threads: Threads, progress: Callable[[float], None]) -> np.ndarray:
        bases: dict[Hashable, Basis] = {}
        parts: dict[Basis, list[tuple[Kernel, np.ndarray, np.ndarray]]] = defaultdict(list)
        for kernel in dict.fromkeys(self.kernels):
            if kernel.basis_key not in bases:
                bases[kernel.basis_key] = kernel.basis(self.vectors, self.dtype)
            models = np.flatnonzero([other == kernel for other in self.kernels])
            coef: np.ndarray = self.coef.T[models].astype(self.dtype, order="C")
            parts[bases[kernel.basis_key]].append((kernel, models, coef))
        offsets = [kernel.offset(bases[kernel.basis_key]) for kernel in self.kernels]
        sums = np.empty((Z.shape[0], len(self.bias)))

        def score(block: slice) -> None:
            for basis, users in parts.items():
                queries, rows = basis.embed(Z[block]), np.arange(block.stop - block.start)
                # One buffer serves all tiles: fresh memory can take longer than the kernel.
                # They are tall, since each call into compiled code may have to wait for the GIL.
                most = min(len(rows), 2 * basis.tile_height)
                values: np.ndarray = np.empty((most, len(self.coef)), self.dtype)
                for span in spans(len(rows), most):
                    check_stopped()
                    tile, height = Tile(basis, queries, rows[span]), span.stop - span.start
                    for kernel, models, coef in users:
                        kernel.write(tile, values, rows[:height])
                        _weighted_sums(values[:height], coef, models, sums[block][span])
            progress(block.stop / len(sums))

        cost = sum(len(users) + basis.cost for basis, users in parts.items())
        is_safe = all(kernel.thread_safe for kernel in self.kernels)
        threads = threads.for_work(len(sums) * len(self.coef) * cost) if is_safe else SERIAL
        threads.map(score, spans(len(sums), 32 * max(b.tile_height for b in parts), threads.size))
        return sums + offsets * self.coef.sum(axis=0)


def finest(dtypes: Iterable[type]) -> type:
    return np.float64 if np.float64 in dtypes else np.float32


def _nonzero_rows(vectors: Matrix, coef: np.ndarray) -> tuple[Matrix, np.ndarray]:
    used = np.flatnonzero(coef.any(axis=1))
    return (vectors, coef) if len(used) == len(coef) else (vectors[used], coef[used])


@compiled(fastmath={"reassoc", "contract"})
def _weighted_sums(
    values: np.ndarray, coef: np.ndarray, models: np.ndarray, sums: np.ndarray
) -> None:
    """Write `values @ coef.T` to `sums[:, models]`. BLAS is slow on such thin matrices."""
    last, zero = len(values) - 1, values.dtype.type(0)
    for i in range(0, len(values), 4):  # Four rows by two models, to reuse each load.
        j, k, n = min(i + 1, last), min(i + 2, last), min(i + 3, last)
        for m in range(0, len(models), 2):
            other = min(m + 1, len(models) - 1)
            a = b = c = d = e = f = g = h = zero
            for t in range(values.shape[1]):
                p, q = coef[m, t], coef[other, t]
                a, e = a + values[i, t] * p, e + values[i, t] * q
                b, f = b + values[j, t] * p, f + values[j, t] * q
                c, g = c + values[k, t] * p, g + values[k, t] * q
                d, h = d + values[n, t] * p, h + values[n, t] * q
            one, two = models[m], models[other]
            sums[i, one], sums[j, one], sums[k, one], sums[n, one] = a, b, c, d
            sums[i, two], sums[j, two], sums[k, two], sums[n, two] = e, f, g, h


def pairs_of(columns: int) -> tuple[np.ndarray, np.ndarray]:
    """Return the first and the second class of each of this many pairs."""
    first, second = np.triu_indices(math.isqrt(2 * columns) + 1, 1)
    return first, second


def votes(scores: np.ndarray) -> np.ndarray:
    """Return how many of its pairs each class wins: (rows, classes)."""
    return _by_class(scores > 0, scores <= 0)


def class_scores(scores: np.ndarray) -> np.ndarray:
    """Return the votes, plus a term within 1/3 of 0 that grows with the class's summed scores.

    That breaks ties and changes no other order. As in scikit-learn, a score of 0 here counts for
    the first class.
    """
    sums = _by_class(scores, -scores)
    return _by_class(scores >= 0, scores < 0) + sums / (3 * (np.abs(sums) + 1))


def sum_over_pairs(
    apply: Callable[[Expansion], np.ndarray], expansion: Expansion, labels: np.ndarray
) -> np.ndarray:
    """Apply a linear function to each pair's model, as the sum of its two classes' parts.

    The expansion is in LIBSVM's layout, which grows with the classes rather than the pairs: a
    vector has a coefficient against each other class, and each pair has a bias.
    """
    first, second = pairs_of(len(expansion.bias))
    for label in range(second[-1] + 1):
        own = np.flatnonzero(labels == label)
        pairs = np.flatnonzero((first == label) | (second == label))
        vectors, coef, bias = expansion.vectors[own], expansion.coef[own], expansion.bias[pairs]
        part = apply(replace(expansion, vectors=vectors, coef=coef, bias=bias / 2))
        if label == 0:
            sums = np.zeros((len(part), len(first)))
        sums[:, pairs] += part
    return sums


def _by_class(of_first: np.ndarray, of_second: np.ndarray) -> np.ndarray:
    first, second = pairs_of(of_first.shape[1])
    sums = np.zeros((second[-1] + 1, len(of_first)))
    for pair in range(len(first)):
        sums[first[pair]] += of_first[:, pair]
        sums[second[pair]] += of_second[:, pair]
    return sums.T
