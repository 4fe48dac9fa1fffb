"""A data set in memory, as read: nothing in it has been fitted."""

from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

Rows: TypeAlias = Any
"""Raw rows: a 2-D float array, a CSR array, or a 1-D object array of texts."""


@dataclass(frozen=True)
class Part:
    """Rows with their classes, as indices into `Dataset.classes`."""

    X: Rows
    y: np.ndarray

    def take(self, indices: np.ndarray) -> "Part":
        return Part(self.X[indices], self.y[indices])


@dataclass(frozen=True, eq=False)
class Dataset:
    name: str
    digest: str
    """32 hex digits of the content."""
    source: str
    classes: tuple[str, ...]
    """The labels, as the user spells them."""
    positive: int | None
    """An index into `classes`; None for one-vs-rest over more than two classes."""
    train: Part
    test: Part | None
    """None where the seed holds out a third of `train`."""
    notes: tuple[str, ...] = ()
    """What the reader understood or assumed, for the user to check."""
