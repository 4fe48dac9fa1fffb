"""Train a stored run again from its logged config, and measure how far the results differ."""

import io
from dataclasses import dataclass

import numpy as np
import yaml

from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.runs import Run
from smolab.pipeline.data.load import load
from smolab.pipeline.evaluate.group import run_group
from smolab.pipeline.plan.points import plan_points
from smolab.pipeline.spec import RunSpec
from smolab.pipeline.track.address import store_exists
from smolab.pipeline.track.store import Store, open_store
from smolab.pipeline.work import Group, RunResult
from smolab.solver.threads import thread_count

# Two fits of one problem agree within these, at the default tolerance of the solver.
OBJECTIVE_TOLERANCE = 1e-5
SCORE_TOLERANCE = 0.03


@dataclass(frozen=True)
class Repeat:
    result: RunResult
    objective_change: float
    """Relative."""
    score_change: float
    """The largest over the test rows; infinite if those are not the same in number."""

    @property
    def agrees(self) -> bool:
        return self.objective_change <= OBJECTIVE_TOLERANCE and self.score_change <= SCORE_TOLERANCE


def finished_run(run_id: str) -> tuple[Store, Run]:
    if not store_exists():
        raise UserError(
            "There is no store here. Go to the folder of the sweep, or set MLFLOW_TRACKING_URI."
        )
    store = open_store()
    run = store.run(run_id)
    if "identity" not in run.tags:
        raise UserError(f"Run {run_id} was not logged by smolab.")
    if run.status != "FINISHED":
        raise UserError(f"Run {run_id} is {run.status}. Its sweep's command tries it again.")
    return store, run


def logged_setup(store: Store, run: Run) -> tuple[RunSpec, Dataset]:
    """The run's spec, and its data set as that is today."""
    spec = RunSpec.model_validate(yaml.safe_load(store.read(run, "config.yaml")))
    try:
        return spec, load(spec.dataset, as_text=spec.kernel == "string")
    except UserError as error:
        raise UserError(f"Run {run.run_id} needs its training data. {error}") from error


def repeat(store: Store, run: Run, spec: RunSpec, dataset: Dataset) -> Repeat:
    (planned,) = plan_points([(spec, dataset)])
    (outcome,) = run_group(Group(dataset, (planned.point,)), thread_count(None))
    if not isinstance(outcome, RunResult):
        raise UserError(f"Run {run.run_id} cannot be trained again: {outcome.reason}")
    before, after = (
        np.load(io.BytesIO(file))["score"]
        for file in (store.read(run, "scores.npz"), outcome.artifacts["scores.npz"])
    )
    was, now = run.metrics["solver/objective"], outcome.metrics["solver/objective"]
    return Repeat(
        outcome,
        abs(now - was) / abs(was) if was else abs(now),
        np.abs(after - before).max() if after.shape == before.shape else np.inf,
    )
