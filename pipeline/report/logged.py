"""What an experiment has in the store, in an order that does not depend on when it was logged."""

import io
import re
from dataclasses import dataclass
from zipfile import BadZipFile

import numpy as np

from smolab.metrics.bootstrap import Scored
from smolab.pipeline.choices import IMBALANCE_KEYS
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.runs import Run as StoredRun
from smolab.pipeline.core.runs import newest_finished
from smolab.pipeline.report.choice import Case, Run
from smolab.pipeline.track.store import MissingArtifact, Store

_IMBALANCE = list(IMBALANCE_KEYS)


@dataclass(frozen=True)
class Logged:
    name: str
    finished: list[Run]
    """The newest finished run of each point."""
    unfinished: list[Run]
    """The last attempt at each point that never finished."""


def read_experiment(store: Store, name: str) -> Logged:
    stored = store.runs(name)
    finished = newest_finished(stored)
    attempts = {run.tags["identity"]: run for run in stored if "identity" in run.tags}
    if not attempts:
        latest = store.latest_experiment()
        advice = f"The latest experiment is {latest!r}." if latest else "Run a sweep first."
        raise UserError(f"The experiment {name!r} has no runs in {store.uri}.\n{advice}")
    unfinished = [run for identity, run in attempts.items() if identity not in finished]
    # A run that was cut short on its way to a server may have a name and no params.
    unfinished.sort(key=lambda run: (naturally(run.name), run.tags["identity"]))
    return Logged(
        name,
        [_run(run) for run in sorted(finished.values(), key=_order)],
        [_run(run) for run in unfinished],
    )


def read_scores(store: Store, case: Case) -> dict[Run, Scored]:
    """Of the chosen runs, apart from those whose file is lost or damaged."""
    scores = {}
    for run in case.chosen:
        stored = StoredRun(run.run_id, run.name, run.status, run.start_time, {}, {}, {})
        try:
            with np.load(io.BytesIO(store.read(stored, "scores.npz"))) as file:
                y_true = file["y_true"]
                rows = file["row"] if "row" in file else np.arange(len(y_true))
                scores[run] = Scored(rows, y_true, file["score"], file["y_pred"])
        except (MissingArtifact, BadZipFile, EOFError, KeyError, ValueError):
            continue
    return scores


def naturally(text: str) -> list[str | float]:
    """A key that puts `skew=5` before `skew=10`."""
    parts = re.split(r"([0-9]+(?:\.[0-9]+)?(?:e[-+][0-9]+)?)", text)
    return [float(part) if index % 2 else part.casefold() for index, part in enumerate(parts)]


def method_order(params: dict[str, str]) -> tuple:
    """plain, then costs, the rows, the kernel, and last the operating point."""
    imbalance, decision = params["imbalance"], params["decision"]
    place = _IMBALANCE.index(imbalance) if imbalance in _IMBALANCE else len(_IMBALANCE)
    details = (float(params.get(key, 0)) for key in ("sampling_ratio", "delta"))
    return decision != "sign", decision, place, "cost" in params["method"], *details


def _order(run: StoredRun) -> tuple:
    params = run.params
    return params["dataset"], method_order(params), naturally(run.name), run.tags["identity"]


def _run(run: StoredRun) -> Run:
    warnings = tuple(run.tags.get("warnings", "").splitlines())
    return Run(
        run.run_id,
        run.name,
        run.params,
        run.metrics,
        warnings,
        run.tags,
        run.start_time,
        run.status,
    )
