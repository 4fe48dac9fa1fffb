"""A run as it is read from the store."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class StoredRun:
    run_id: str
    name: str
    status: str
    """FINISHED, FAILED, KILLED or RUNNING."""
    start_time: int
    """Milliseconds since 1970."""
    params: dict[str, str]
    metrics: dict[str, float]
    tags: dict[str, str]


def newest_finished(runs: Iterable[StoredRun]) -> dict[str, StoredRun]:
    """The newest FINISHED run of each point, by identity. Runs that are not ours are left out."""
    return {
        run.tags["identity"]: run
        for run in sorted(runs, key=lambda run: (run.start_time, run.run_id))
        if run.status == "FINISHED" and "identity" in run.tags
    }
