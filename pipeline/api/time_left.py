"""Counts a sweep's runs as they end, and estimates the time that is left."""

from collections.abc import Generator, Iterable, Sequence
from time import monotonic

from smolab.pipeline.core.progress import Step, StepStatus, opened, work_done
from smolab.pipeline.core.words import count
from smolab.pipeline.study.work import Group, Outcome

SECONDS_TO_JUDGE = 2
"""The pace is watched for so long before the first estimate."""


def watched(
    outcomes: Iterable[Outcome], total: int, groups: Sequence[Group]
) -> Generator[Outcome, None, None]:
    """Pass the outcomes on, in a step that counts them. `groups` has the points that train."""
    efforts = {p.identity: p.work(group.dataset) for group in groups for p in group.points}
    with opened(Countdown(total, sum(efforts.values()))) as countdown:
        for outcome in outcomes:
            given = monotonic()
            yield outcome
            countdown.note(efforts.get(outcome.point.identity, 0), monotonic() - given)


class Countdown(Step):
    """Goes by the fits, which end long before the first run does, or by the store if it is slower.

    The pace counts from the first work that is seen, so the workers' start does not distort it.
    """

    def __init__(self, runs: int, work: float) -> None:
        super().__init__("")
        self._runs, self._work, self._work_before = runs, work, work_done()
        self._ended, self._ended_work, self._logging_seconds = 0, 0.0, 0.0
        self._first: tuple[float, float] | None = None

    def note(self, work: float, logging_seconds: float) -> None:
        """Count a run that has ended."""
        self._ended += 1
        self._ended_work += work
        self._logging_seconds += logging_seconds

    def status(self) -> StepStatus:
        label, now = f"{self._ended:,} of {count(self._runs, 'run')}", monotonic()
        # A run that is skipped, or fails, ends without all its fits.
        done = min(max(work_done() - self._work_before, self._ended_work), self._work)
        if done and not self._first:
            self._first = now, done
        since, then = self._first or (now, done)
        if now - since < SECONDS_TO_JUDGE or done == then:
            return StepStatus(label, None, now - self.started)
        training = (self._work - done) * (now - since) / (done - then)
        logging = (self._runs - self._ended) * self._logging_seconds / max(self._ended, 1)
        left, gone = max(training, logging, 1), now - self.started
        return StepStatus(f"{label}, about {_roughly(left)} left", gone / (gone + left), gone)


def _roughly(seconds: float) -> str:
    if seconds < 100:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 6000 else f"{seconds / 3600:,.1f} h"
