"""The colour and the marker of each method."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

# Black, and Paul Tol's muted scheme, which is safe for colour blindness. Markers back it up.
_USUAL = {
    "plain": ("#000000", "o"),
    "cost": ("#cc6677", "s"),
    "over": ("#332288", "^"),
    "under": ("#44aa99", "v"),
    "smote": ("#117733", "D"),
    "smote+cost": ("#999933", "P"),
    "kernel_smote": ("#882255", "X"),
    "conformal": ("#aa4499", "p"),
    "best_aucb": ("#88ccee", "<"),
    "best_f1": ("#ddcc77", ">"),
}


@dataclass(frozen=True)
class Ink:
    colour: str
    marker: str
    dashed: bool = False


def inks_of(methods: Sequence[str]) -> dict[str, Ink]:
    """The usual methods look the same in every report. Others get the colours that are left, and
    after those a colour again, with dashes and another marker."""
    colours, markers = zip(*list(_USUAL.values())[1:], strict=True)
    size = len(colours)
    taken = {Ink(*_USUAL[method]) for method in methods if method in _USUAL}
    every = (Ink(colours[n % size], markers[(n + n // size) % size], n >= size) for n in count())
    spare = (ink for ink in every if ink not in taken)
    return {m: Ink(*_USUAL[m]) if m in _USUAL else next(spare) for m in methods}
