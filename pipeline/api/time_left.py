"""Counts a sweep's runs as they end."""

from collections.abc import Generator, Iterable

from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.core.words import count
from smolab.pipeline.work import Outcome


def watched(outcomes: Iterable[Outcome], total: int) -> Generator[Outcome, None, None]:
    """Pass the outcomes on, in a step that counts them."""
    with progress_bar(f"0 of {count(total, 'run')}") as step:
        for done, outcome in enumerate(outcomes, start=1):
            yield outcome
            step.label = f"{done:,} of {count(total, 'run')}"
            step(done / total)
