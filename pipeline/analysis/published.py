"""Compares our runs with the results in Leo Zhang's 2011 article on Platt's SMO."""

import csv
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files

from smolab.pipeline.core.params import canonical
from smolab.pipeline.core.runs import Run

PRINTED = ("recall", "precision", "accuracy", "aucb")
METRICS = (*PRINTED, "f1", "f2")
PRINTED_DIGITS = 12

_SETUP = {"kernel": "rbf", "scale": "none", "imbalance": "none", "decision": "sign"}
_NOT_THE_ARTICLES = ("skew", "dataset.chi2", "solver.max_iter", "solver.rank", "column_weights")


@dataclass(frozen=True)
class PublishedResult:
    """One result that the article prints."""

    label: str
    params: dict[str, str]
    """The params of a run that replicates this result."""
    metrics: dict[str, float]
    standing: str
    """The known cause of a difference: exact (none), inexact_solver, misprint, unknown_split or
    unchecked."""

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

    row: PublishedResult
    run: Run
    note: int | None
    """None if the results match. Otherwise a footnote's number, one for each `standing`."""


def find_repeats(runs: Sequence[Run]) -> list[Replication]:
    """Return the runs that replicate a row of the article, in the article's order."""
    replications = []
    notes: dict[str, int] = {}
    for row in published_rows():
        for run in runs:
            if row.is_repeated_by(run.params):
                is_met = row.is_met_by(run.metrics)
                note = None if is_met else notes.setdefault(row.standing, len(notes) + 1)
                replications.append(Replication(row, run, note))
    return replications


def missing_rows(replications: Sequence[Replication]) -> list[PublishedResult]:
    """Return the article's results that no run replicates."""
    replicated = [each.row for each in replications]
    return [row for row in published_rows() if row not in replicated]


def published_rows() -> list[PublishedResult]:
    text = files(__package__).joinpath("published.csv").read_text(encoding="utf-8")
    return [_row(cells) for cells in csv.DictReader(text.splitlines())]


def _row(cells: dict[str, str]) -> PublishedResult:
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
    return PublishedResult(label, params, metrics, cells["standing"])
