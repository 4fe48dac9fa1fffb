"""A trained SVM: its scores, and the arrays that it is saved as."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import Rows
from smolab.pipeline.core.params import Settings
from smolab.pipeline.core.progress import Progress, no_progress
from smolab.pipeline.model.model import Arrays, Scorer, export_parts, prefixed
from smolab.solver.interface import Expansion, class_scores, make_kernel, thread_pool


@dataclass(frozen=True)
class Conformal:
    """The factor D in the kernel D(x) D(z) K(x, z), from a first fit's score f.

    D is exp(-f^2 / (2 width)) / mean. It magnifies the space around the first boundary (Amari and
    Wu 1999), and falls more slowly on the minority's side, where the width is the imbalance ratio.
    """

    negative_width: float
    positive_width: float
    mean: float = 1.0

    @classmethod
    def fit(
        cls, scores: np.ndarray, weights: np.ndarray, negatives_per_positive: float
    ) -> "Conformal":
        unscaled = cls(max(1, 1 / negatives_per_positive), max(1, negatives_per_positive))
        return replace(unscaled, mean=float(np.average(unscaled.factor(scores), weights=weights)))

    def factor(self, scores: np.ndarray) -> np.ndarray:
        width = np.where(scores > 0, self.positive_width, self.negative_width)
        return np.exp(-np.square(scores) / (2 * width)) / self.mean


class _BatchScorer(Scorer):
    """A scorer whose `score_all` does the work."""

    def scores(
        self, Z: Rows, threads: int | None = None, progress: Progress = no_progress
    ) -> np.ndarray:
        return self.score_all([self], Z, threads, progress)[0]


@dataclass(frozen=True, eq=False)
class SvmScorer(_BatchScorer):
    """In `expansions`, each class has one model; with `conformal`, its first and its second."""

    expansions: tuple[Expansion, ...]
    conformal: tuple[Conformal, ...] = ()

    @classmethod
    def score_all(
        cls, scorers: Sequence["SvmScorer"], Z: Rows, threads: int | None, progress: Progress
    ) -> list[np.ndarray]:
        """Return each scorer's scores, from one pass over the kernel."""
        joined = Expansion.joined([part for each in scorers for part in each.expansions])
        with thread_pool(threads) as pool:
            sums = _padded(Z, joined).scores(Z, pool, progress)
        ends = np.cumsum([len(each._bias) for each in scorers])
        columns = np.split(sums, ends[:-1], axis=1)
        return [each._combined(own) for each, own in zip(scorers, columns, strict=True)]

    def export(self) -> tuple[dict[str, Any], Arrays]:
        joined = Expansion.joined(self.expansions)
        description = {
            "kernel": joined.kernels[0].description(),
            "precision": np.dtype(joined.dtype).name,
            "conformal": [asdict(conformal) for conformal in self.conformal],
        }
        return description, {"coef": joined.coef, "bias": joined.bias, **_packed(joined.vectors)}

    @classmethod
    def restore(cls, description: Mapping[str, Any], arrays: Arrays) -> "SvmScorer":
        vectors, coef, bias = _unpacked(arrays), arrays["coef"], arrays["bias"]
        if coef.shape != (vectors.shape[0], len(bias)):
            raise ValueError("the coefficients do not match the support vectors")
        kernels = [make_kernel(**description["kernel"])] * len(bias)
        expansion = Expansion(vectors, coef, bias, kernels, np.dtype(description["precision"]).type)
        return cls((expansion,), tuple(Conformal(**each) for each in description["conformal"]))

    def known_keys(self) -> Settings:
        kernel = self.expansions[0].kernels[0].description()
        keys = {name.replace("string_", "string."): value for name, value in kernel.items()}
        return {"kernel": keys.pop("name"), **keys} | (
            {"imbalance": "conformal"} if self.conformal else {}
        )

    @property
    def _bias(self) -> np.ndarray:
        return np.concatenate([expansion.bias for expansion in self.expansions])

    def _combined(self, scores: np.ndarray) -> np.ndarray:
        """Return the classes' scores, from those of the models."""
        if self.conformal:
            bias = self._bias[1::2]
            factors = [c.factor(f) for c, f in zip(self.conformal, scores.T[::2], strict=True)]
            scores = np.column_stack(factors) * (scores[:, 1::2] - bias) + bias
        return np.ascontiguousarray(scores[:, 0] if scores.shape[1] == 1 else scores)


@dataclass(frozen=True, eq=False)
class PairsScorer(_BatchScorer):
    """One-vs-one. `signs` turns each pair's score into one that speaks for its first class."""

    pairs: tuple[SvmScorer, ...]
    signs: tuple[int, ...]

    @classmethod
    def score_all(
        cls, scorers: Sequence["PairsScorer"], Z: Rows, threads: int | None, progress: Progress
    ) -> list[np.ndarray]:
        """Return the classes' votes, shifted so that one is above 0 if it wins all its pairs."""
        by_pair = []
        for same in zip(*(each.pairs for each in scorers), strict=True):
            by_pair.append(SvmScorer.score_all(same, Z, threads, no_progress))
            progress(len(by_pair) / len(scorers[0].pairs))
        by_scorer = zip(scorers, zip(*by_pair, strict=True), strict=True)
        votes = [class_scores(np.column_stack(own) * each.signs) for each, own in by_scorer]
        return [each - (each.shape[1] - 1.5) for each in votes]

    def export(self) -> tuple[dict[str, Any], Arrays]:
        description, arrays = export_parts([pair.export() for pair in self.pairs])
        return {"scorer": "pairs", "pairs": description["parts"], "signs": self.signs}, arrays

    @classmethod
    def restore(cls, description: Mapping[str, Any], arrays: Arrays) -> "PairsScorer":
        count = math.comb(len(description["classes"]), 2)
        if not count == len(description["pairs"]) == len(description["signs"]):
            raise ValueError("the pairs do not match the classes")
        pairs = enumerate(description["pairs"])
        scorers = tuple(SvmScorer.restore(pair, prefixed(arrays, f"{k}.")) for k, pair in pairs)
        return cls(scorers, tuple(description["signs"]))

    def known_keys(self) -> Settings:
        return self.pairs[0].known_keys() | {"solver.multiclass": "ovo"}


def _padded(Z: Rows, expansion: Expansion) -> Expansion:
    """Pad the vectors with zeros, for index:value rows with features that training never saw."""
    vectors = expansion.vectors
    if vectors.shape[1:] == Z.shape[1:]:
        return expansion
    if sparse.issparse(vectors):
        arrays = vectors.data, vectors.indices, vectors.indptr
        vectors = sparse.csr_array(arrays, shape=(vectors.shape[0], Z.shape[1]))
    else:
        vectors = np.pad(vectors, [(0, 0), (0, Z.shape[1] - vectors.shape[1])])
    return replace(expansion, vectors=vectors)


def _packed(vectors: Rows) -> Arrays:
    if vectors.ndim == 1:
        return {"strings": np.frombuffer(json.dumps(list(vectors)).encode(), np.uint8)}
    if not sparse.issparse(vectors):
        return {"vectors": _compact(vectors)}
    return {
        "data": _compact(vectors.data),
        "indices": vectors.indices.astype(np.int32),
        "indptr": vectors.indptr,
        "shape": np.array(vectors.shape),
    }


def _unpacked(arrays: Arrays) -> Rows:
    if "strings" in arrays:
        return np.array(json.loads(arrays["strings"].tobytes()), object)
    if "vectors" in arrays:
        return arrays["vectors"].astype(np.float64)
    parts = arrays["data"].astype(np.float64), arrays["indices"], arrays["indptr"]
    vectors = sparse.csr_array(parts, shape=tuple(arrays["shape"]))
    vectors.check_format(full_check=True)  # the compiled loops trust the indices
    return vectors


def _compact(values: np.ndarray) -> np.ndarray:
    """Return the values in float32, where that loses nothing."""
    with np.errstate(over="ignore"):
        narrow = values.astype(np.float32)
    return narrow if np.array_equal(narrow, values) else values
