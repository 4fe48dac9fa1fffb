"""Each method's look, which is the same in every figure and table."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import count

from matplotlib.markers import MarkerStyle

BLACK, GREY, SILVER, FAINT = "#1a1a1a", "#5f6368", "#b0b4b9", "#e8eaed"
DASHES = (0, (3.5, 2))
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
COLOURS = [colour for colour, _ in _USUAL.values()]


@dataclass(frozen=True)
class Style:
    colour: str
    marker: str
    dashed: bool = False

    def line(self, width: float) -> dict:
        """Return matplotlib's arguments for a line."""
        return {"color": self.colour, "lw": width, "ls": DASHES if self.dashed else "solid"}

    def points(self, size: float = 6) -> dict:
        """Return matplotlib's arguments for markers that no line joins."""
        size *= self._enlargement
        return {"color": self.colour, "marker": self.marker, "ms": size, "lw": 0, "zorder": 3}

    @property
    def outline(self) -> str:
        """The marker as the points of an SVG polygon about 0, 10 across."""
        marker = MarkerStyle(self.marker)
        corners = marker.get_transform().transform(marker.get_path().vertices)[:-1]
        return " ".join(f"{x:.1f},{-y:.1f}" for x, y in 10 * self._enlargement * corners)

    @property
    def _enlargement(self) -> float:
        """What makes all markers look equally large."""
        return {"o": 1, "s": 0.9, "D": 0.85}.get(self.marker, 1.2)


Styles = dict[str, Style]


def line_widths(methods: Collection[str]) -> dict[str, float]:
    """Return ever thinner widths. Methods may share a curve, and so all stay in sight."""
    return {m: 1.8 - n / max(len(methods) - 1, 1) for n, m in enumerate(methods)}


def styles_of(methods: Sequence[str]) -> Styles:
    """Return a look for each method. The usual methods look the same in every report.

    Others get the colours that are left, and then a colour again, with dashes and another marker.
    """
    colours, markers = zip(*list(_USUAL.values())[1:], strict=True)
    size = len(colours)
    taken = {Style(*_USUAL[method]) for method in methods if method in _USUAL}
    every = (Style(colours[n % size], markers[(n + n // size) % size], n >= size) for n in count())
    spare = (style for style in every if style not in taken)
    return {m: Style(*_USUAL[m]) if m in _USUAL else next(spare) for m in methods}
