"""Our runs beside the figures of Leo Zhang's 2011 article on improvements to Platt's SMO."""

import csv
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files

from smolab.pipeline.core.params import canonical
from smolab.pipeline.core.runs import Run

PRINTED = ("recall", "precision", "accuracy", "aucb")
METRICS = (*PRINTED, "f1", "f2")
PRINTED_DIGITS = 12

F_SCORES = (
    "The article's F1 and F2 come from wrong formulas. Those shown for it are the standard ones, "
    "worked out from its recall and precision."
)
KNOWN = {
    "exact": "An exact solver gives the article's figures here, so this is a fault of ours.",
    "inexact_solver": (
        "The article's program does not reach the optimum: its bias is a mean over all support "
        "vectors, and its clipping is wrong for unequal costs. Which flaw moves which row is not "
        "established."
    ),
    "misprint": "The article prints class 0's figures again for this class.",
    "unknown_split": "The article does not say which rows it tested on, so ours are other rows.",
    "unchecked": "This row has not been compared with an exact solver's answer before.",
}
"""What is known of a difference, by the row's standing."""

_SETUP = {"kernel": "rbf", "scale": "none", "imbalance": "none", "decision": "sign"}
_NOT_THE_ARTICLES = ("skew", "dataset.chi2", "solver.max_iter")


@dataclass(frozen=True)
class Row:
    """One result that the article prints."""

    label: str
    params: dict[str, str]
    """Those of a run that repeats this row."""
    metrics: dict[str, float]
    standing: str
    """A key of KNOWN."""

    def is_repeated_by(self, params: Mapping[str, str]) -> bool:
        ours = {key: value.removeprefix("+") for key, value in params.items()}  # the label +1
        return self.params.items() <= ours.items() and not ours.keys() & _NOT_THE_ARTICLES

    def is_met_by(self, metrics: Mapping[str, float]) -> bool:
        """Tell whether a run's logged metrics round to the article's in all its digits."""
        ours = {name: float(f"{metrics[f'test/{name}']:.{PRINTED_DIGITS}g}") for name in PRINTED}
        return ours.items() <= self.metrics.items()


@dataclass(frozen=True)
class Replication:
    """A run with the settings of one of the article's rows."""

    row: Row
    run: Run
    note: int | None
    """The number of the note on why they differ; None if they do not."""

    @property
    def verdict(self) -> str:
        return f"differs ({self.note})" if self.note else "the same"


def find_repeats(runs: Sequence[Run]) -> list[Replication]:
    """Return the runs that repeat a row of the article, in the article's order."""
    repeats = []
    notes: dict[str, int] = {}
    for row in published_rows():
        for run in runs:
            if row.is_repeated_by(run.params):
                is_met = row.is_met_by(run.metrics)
                note = None if is_met else notes.setdefault(row.standing, len(notes) + 1)
                repeats.append(Replication(row, run, note))
    return repeats


def numbered_notes(repeats: Sequence[Replication]) -> list[str]:
    """Return the notes that the repeats' verdicts point to."""
    notes = {each.note: KNOWN[each.row.standing] for each in repeats if each.note}
    return [f"({number}) {text}" for number, text in notes.items()]


def published_rows() -> list[Row]:
    text = files(__package__).joinpath("published.csv").read_text(encoding="utf-8")
    return [_row(cells) for cells in csv.DictReader(text.splitlines())]


def _row(cells: dict[str, str]) -> Row:
    params = _SETUP | {"dataset": cells["dataset"], "dataset.positive": cells["positive"]}
    params |= {key: canonical(float(cells[key])) for key in ("gamma", "C", "npRatio")}
    params["solver.tol"] = cells["tol"]
    metrics = {name: float(cells[name]) for name in PRINTED}
    precision, recall = metrics["precision"], metrics["recall"]
    for beta in (1, 2):
        metrics[f"f{beta}"] = (1 + beta**2) * precision * recall / (beta**2 * precision + recall)
    label = cells["dataset"]
    if label == "pymining":
        label += f" class {cells['positive']}"
    if params["npRatio"] != "1":
        label += f" npRatio={params['npRatio']}"
    return Row(label, params, metrics, cells["standing"])
