"""Trains the trials of an adaptive search as ordinary runs, and tells it their folds' metric."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from smolab.pipeline.analysis.metrics import IDEALS, NEEDS, merit, with_balanced_accuracy
from smolab.pipeline.api.risks import settled
from smolab.pipeline.api.runner import Sweep
from smolab.pipeline.config.search import Search, TooManyFailures, Trial
from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.runs import Run
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.model.spec import RunSpec
from smolab.pipeline.study.plan import plan_points
from smolab.pipeline.study.work import Point

Corner = tuple[DatasetSpec, RunSpec, Dataset]
"""A run at the ends of the searched ranges, with its data. It is checked, but not trained."""


class _FailedFast(Exception):
    pass


def run_search(
    search: Search, corners: Sequence[Corner], sweep: Sweep, warn: Callable[[str], None]
) -> list[Run]:
    """Bring the search to its end, and return the best run of each of its studies."""
    trials, best = _Trials(search.metric, corners, sweep), []
    try:
        for _ in search.run(trials.values):
            best += trials.take_best()
    except TooManyFailures:
        warn("Warning: the search stopped, as hydra.sweeper.max_failure_rate asks.")
    except _FailedFast:
        pass
    return best + trials.take_best()


@dataclass
class _Trials:
    metric: str
    corners: Sequence[Corner]
    sweep: Sweep
    _merits: dict[Run, float] = field(default_factory=dict)

    def values(self, trials: list[Trial]) -> list[float | None]:
        planned = [self._planned(*trial) for trial in trials]
        self.sweep.finish(planned)
        if self.sweep.summary.options.fail_fast and self.sweep.summary.failures:
            raise _FailedFast
        return [self._value(self.sweep.runs.get(point.identity)) for point, _ in planned]

    def take_best(self) -> list[Run]:
        """Return the best run since the last call, if there is one."""
        merits, self._merits = self._merits, {}
        return [max(merits, key=merits.__getitem__)] if merits else []

    def _value(self, run: Run | None) -> float | None:
        """Return all that the search learns of a run."""
        if run is None or not run.converged:
            return None
        key, run = f"cv/{self.metric}", with_balanced_accuracy(run)
        if key not in run.metrics and self.metric in NEEDS:
            raise UserError(f"{run.name} has no {key} to search by. Set {NEEDS[self.metric]}.")
        value = run.metrics.get(key, math.nan)
        if not math.isfinite(value):
            return None
        self._merits[run] = merit(self.metric, value)
        return abs(value - IDEALS[self.metric]) if self.metric in IDEALS else value

    def _planned(self, source: DatasetSpec, spec: RunSpec) -> tuple[Point, Dataset]:
        """Plan a trial among the corners, so that its name shows what the search varies."""
        as_text = spec.candidate.learner.reads_strings
        peers = [
            (settled(corner, dataset), dataset)
            for own, corner, dataset in self.corners
            if (own, corner.duplicates) == (source, spec.duplicates)
            and corner.candidate.learner.reads_strings == as_text
        ]
        if not peers:
            raise UserError("hydra.sweeper.custom_search_space cannot change how data is read.")
        trial = settled(spec, peers[0][1]), peers[0][1]
        first = plan_points([trial, *peers])[0]
        return first if first[0].spec is trial[0] else plan_points([trial])[0]
