"""The training rows as the solver's examples: once for each preprocessor, kept within a budget."""

from weakref import WeakValueDictionary

import numpy as np
from scipy import sparse

from smolab.pipeline.learners.data import SplitData
from smolab.pipeline.methods.preprocessor import Preprocessor
from smolab.solver.interface import Examples, Kernel, Threads


class ExampleCache:
    def __init__(self, data: SplitData) -> None:
        self._data = data
        self._alive: WeakValueDictionary[Preprocessor, Examples] = WeakValueDictionary()
        self._kept: set[Examples] = set()
        self.final = self.examples(data.preprocessor)
        """Those of the final fit; and where nothing is fitted, of every fold too."""
        self.room = 0.0
        """The bytes that `keep` may still take."""

    def examples(self, preprocessor: Preprocessor) -> Examples:
        if (examples := self._alive.get(preprocessor)) is None:
            train = self._data.train
            examples = Examples(preprocessor.transform(train.X), train.y)
            self._alive[preprocessor] = examples
        return examples

    def keep(self, examples: Examples, kernel: Kernel, threads: Threads) -> None:
        """Keep examples and their dot products for the kernels to come, as far as there is room."""
        size = 0 if examples is self.final else examples.footprint
        if examples not in self._kept and size < self.room:
            self._kept.add(examples)
            self.room -= size + examples.keep_products(kernel, self.room - size, threads)


def unit_gamma(examples: Examples) -> float:
    """Return `gamma=1x`: one over the sum of the columns' variances."""
    X, rows = examples.X, len(examples.index)
    shares = examples.pool(np.ones(rows)) / rows
    mean = X.T @ shares
    if sparse.issparse(X):
        filled = np.repeat(shares, np.diff(X.indptr))
        empty = 1 - np.bincount(X.indices, filled, len(mean))
        total = filled @ (X.data - mean[X.indices]) ** 2 + empty.round(12) @ mean**2
    else:
        total = shares @ np.square(X - mean).sum(axis=1)
    # Constant columns leave a trace of rounding.
    return float(1 / total) if total > 1e-24 * (mean @ mean) else 1.0
