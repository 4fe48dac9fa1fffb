"""A file's rows, some at a time. `predict` takes them as they come, and training joins them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Generic, Protocol, TypeVar

import numpy as np
import pyarrow as pa
from scipy import sparse

from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.schema.table import Matrix, Table


class _Piece(Protocol):
    @property
    def height(self) -> int: ...


T_co = TypeVar("T_co", bound=_Piece, covariant=True)


@dataclass(frozen=True)
class Pieces(Generic[T_co]):
    """Each loop over them reads the file anew. The last piece has the notes on all of it."""

    read: Callable[[], Iterable[T_co]]
    height: int
    """How many rows there are, or a few more."""

    @staticmethod
    def held(pieces: list[T_co]) -> "Pieces[T_co]":
        return Pieces(lambda: pieces, sum(piece.height for piece in pieces))

    def __iter__(self) -> Iterator[T_co]:
        return iter(self.read())

    def watched(self, label: str) -> Iterator[T_co]:
        """Yield the pieces, and show how far they have come."""
        with progress_bar(label) as show:
            done = 0
            for piece in self:
                yield piece
                show((done := done + piece.height) / self.height)


def joined_tables(tables: list[Table]) -> Table:
    """Return the pieces as one table. They are emptied meanwhile, so that no row is held twice."""
    if len(tables) == 1:
        return tables[0]
    columns = {
        name: pa.concat_arrays([table.columns.pop(name) for table in tables])
        for name in list(tables[0].columns)
    }
    weights = None
    if any(table.weights is not None for table in tables):
        each = [np.ones(t.height) if t.weights is None else t.weights for t in tables]
        weights = np.concatenate(each)
    lines = np.concatenate([table.lines for table in tables])
    return replace(tables[-1], columns=columns, lines=lines, weights=weights)


def joined_matrices(matrices: list[Matrix]) -> Matrix:
    """Return the pieces of a file of index:value as one matrix."""
    if len(matrices) == 1:
        return matrices[0]
    labels = [matrix.labels for matrix in matrices if matrix.labels]
    return replace(
        matrices[0],
        X=sparse.vstack([matrix.X for matrix in matrices], format="csr"),
        labels=joined_tables(labels) if labels else None,
        lines=np.concatenate([matrix.lines for matrix in matrices if matrix.lines is not None]),
    )
