"""Stratified splits. All of them follow from the seed."""

from dataclasses import dataclass

import numpy as np
from sklearn.model_selection import StratifiedKFold

from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.core.split import Split, Stream


@dataclass(frozen=True)
class StratifiedSplitter:
    dataset: Dataset
    seed: int
    skew: float | None = None
    """Thin the positives of both sides to one for so many negatives."""

    def split(self) -> Split:
        """Return the data set's own split, or else a third to test on.

        Seeds 0, 1 and 2 then test every row once, as do 3, 4 and 5.
        """
        dataset, rows = self.dataset, np.arange(len(self.dataset.train.y))
        if dataset.test is None:
            self._require(rows, 3, "to hold out a third for testing")
            split = self._folds(rows, 3, self.seed // 3)[self.seed % 3]
        else:
            split = Split(rows, len(rows) + np.arange(len(dataset.test.y)))
        if self.skew is not None:
            if dataset.positive is None:
                raise NotApplicable("skew needs one positive class: set dataset.positive.")
            train = self._thinned(split.train, self.skew, Stream.SKEW_TRAIN)
            split = Split(train, self._thinned(split.test, self.skew, Stream.SKEW_TEST))
        self._require(split.train, 1, "to train")
        return split

    def folds(self, rows: np.ndarray, count: int) -> list[Split]:
        self._require(rows, count, f"for {count} folds (see cv)")
        return self._folds(rows, count, self.seed)

    def hold_out(self, rows: np.ndarray, positives: int, negatives: int) -> Split:
        generator = Stream.HOLD_OUT.generator(self.seed)
        positive = self.dataset.labels(rows) == self.dataset.positive
        held = np.union1d(
            generator.choice(rows[positive], positives, replace=False),
            generator.choice(rows[~positive], negatives, replace=False),
        )
        return Split(np.setdiff1d(rows, held), held)

    def _folds(self, rows: np.ndarray, count: int, seed: int) -> list[Split]:
        splitter = StratifiedKFold(count, shuffle=True, random_state=seed % 2**32)
        places = splitter.split(rows, self.dataset.labels(rows))
        return [Split(rows[train], rows[test]) for train, test in places]

    def _thinned(self, rows: np.ndarray, skew: float, stream: Stream) -> np.ndarray:
        positive = self.dataset.labels(rows) == self.dataset.positive
        count = min(positive.sum(), max(1, int((~positive).sum() / skew)))
        kept = stream.generator(self.seed).choice(rows[positive], count, replace=False)
        return np.union1d(rows[~positive], kept)

    def _require(self, rows: np.ndarray, needed: int, purpose: str) -> None:
        classes = self.dataset.classes
        counts = np.bincount(self.dataset.labels(rows), minlength=len(classes))
        if counts.min() < needed:
            raise NotApplicable(
                f"Class {classes[counts.argmin()]!r} has {counts.min()} training rows, and needs "
                f"at least {needed} {purpose}."
            )
