"""The record of one run, and the names of its special tags."""

from collections.abc import Iterable
from dataclasses import dataclass

UNCONVERGED = "did not converge"
"""The start of the warning that excludes a run from model selection."""
FINAL_OF = "final_of"
"""The tag of a refit on all rows. It holds the id of the run whose settings were used."""
MODEL_LEFT_OUT = "model_left_out"
"""The tag of a run whose model was too large to save."""
OWN_CODE = "own_code"
"""The tag of a run whose learner or sampler uses code from outside any released package."""
SOURCE = "dataset.source"
"""The tag that names the original data from which a run's data set was derived."""


@dataclass(frozen=True, eq=False)
class Run:
    """A run's params, metrics and tags, as read from a store or kept in memory."""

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
    """Return the newest FINISHED run for each identity. Runs not logged by smolab are ignored."""
    return {
        run.tags["identity"]: run
        for run in sorted(runs, key=lambda run: (run.start_time, run.run_id))
        if run.status == "FINISHED" and "identity" in run.tags
    }
