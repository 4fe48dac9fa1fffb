"""A run as a store lists it, or as a study without a store keeps it."""

from collections.abc import Iterable
from dataclasses import dataclass

UNCONVERGED = "did not converge"
"""The start of the warning that keeps a run from being chosen."""
FINAL_OF = "final_of"
"""The tag of a run on all rows, which holds the id of the run whose settings it has."""
MODEL_LEFT_OUT = "model_left_out"
"""The tag of a run whose model was too large to save."""
OWN_CODE = "own_code"
"""The tag of a run whose learner or sampler holds code that is no released package's."""
SOURCE = "dataset.source"
"""The tag that names the data from which a run's data set was cut."""


@dataclass(frozen=True, eq=False)
class Run:
    run_id: str
    name: str
    status: str
    """FINISHED, FAILED, KILLED or RUNNING."""
    start_time: int
    """Milliseconds since 1970."""
    params: dict[str, str]
    metrics: dict[str, float]
    tags: dict[str, str]

    @property
    def warnings(self) -> list[str]:
        return self.tags.get("warnings", "").splitlines()

    @property
    def converged(self) -> bool:
        return not any(warning.startswith(UNCONVERGED) for warning in self.warnings)


def newest_finished(runs: Iterable[Run]) -> dict[str, Run]:
    """Return the newest FINISHED run of each point, by identity. Others' runs are left out."""
    return {
        run.tags["identity"]: run
        for run in sorted(runs, key=lambda run: (run.start_time, run.run_id))
        if run.status == "FINISHED" and "identity" in run.tags
    }
