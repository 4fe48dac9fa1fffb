"""Brings every point of a sweep to an end: plans, resumes, launches, and logs what comes back."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import chain

from smolab.pipeline.api.old_runs import finished_under_old_encoding
from smolab.pipeline.api.risks import risk_lines, risks_of, tagged
from smolab.pipeline.api.time_left import watched
from smolab.pipeline.config.keys import Options
from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.core.risk import Risk
from smolab.pipeline.core.runs import Run, newest_finished
from smolab.pipeline.data.download import DownloadFailed
from smolab.pipeline.data.load import unread
from smolab.pipeline.data.sources import named_apart
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.spec import RunSpec
from smolab.pipeline.study.plan import plan_groups, plan_points
from smolab.pipeline.track.address import Address
from smolab.pipeline.track.store import MemoryStore, Store, Writer, open_store
from smolab.pipeline.work import Failure, Group, Launcher, Outcome, Point, Skip


@dataclass
class Summary:
    """What became of each point. Under `fail_fast`, those not reached are in none of the lists."""

    options: Options
    command: str
    planned: dict[str, tuple[Point, Dataset]]
    """By identity."""
    store: Store | MemoryStore = field(default_factory=MemoryStore)
    finished: list[Run] = field(default_factory=list)
    trained: int = 0
    """How many of the finished runs are new."""
    failures: list[Failure] = field(default_factory=list)
    skips: list[Skip] = field(default_factory=list)
    failed: list[Run] = field(default_factory=list)
    """The failures, as runs."""
    risks: list[Risk] = field(default_factory=list)

    @property
    def size(self) -> int:
        return len(self.planned)


def with_data(
    runs: Iterable[tuple[DatasetSpec, RunSpec]], load: Callable[[DatasetSpec, bool], Dataset]
) -> list[tuple[RunSpec, Dataset]]:
    """Load each data set once. One that cannot be had stops only its own points."""

    @cache
    def dataset(source: DatasetSpec, as_text: bool) -> Dataset:
        try:
            with progress_bar("Loading the data"):
                return load(source, as_text)
        except (NotApplicable, DownloadFailed) as error:
            return unread(source, error)

    runs = list(runs)
    named = named_apart(source for source, _ in runs)
    return [
        (spec, dataset(named[source], spec.candidate.learner.reads_strings))
        for source, spec in runs
    ]


def notes_on(runs: Iterable[tuple[RunSpec, Dataset]]) -> list[str]:
    """Return what the readers understood of the data, for the user to check."""
    return [note for notes in dict.fromkeys(data.notes for _, data in runs) for note in notes]


def run_sweep(
    runs: Iterable[tuple[RunSpec, Dataset]],
    options: Options,
    launcher: Launcher,
    address: Address | None,
    command: str,
    warn: Callable[[str], None],
) -> Summary:
    """Train the points that are not finished in the store at `address`, if there is one.

    `warn` gets a line for each risk of the data, before any run is done.
    """
    with progress_bar("Planning the runs"):
        planned = plan_points(runs)
    summary = Summary(options, command, {point.identity: (point, data) for point, data in planned})
    todo, failed = [], []
    for point, dataset in planned:
        if isinstance(dataset.error, NotApplicable):
            summary.skips.append(Skip(point, str(dataset.error)))
        elif dataset.error:
            failed.append(Failure(point, str(dataset.error)))
        else:
            todo.append((point, dataset))
    if not todo and not failed:
        return summary

    readable, old = todo, {}
    store: Store | MemoryStore | None = None if address else MemoryStore()
    if address and address.exists and not options.force:
        with progress_bar("Looking for finished runs"):
            store = open_store(address)
            stored = newest_finished(store.runs(options.name))
        old = finished_under_old_encoding(todo, stored, warn)
        stored |= old
        summary.finished = [stored[point.identity] for point, _ in todo if point.identity in stored]
        todo = [(point, dataset) for point, dataset in todo if point.identity not in stored]
    with ExitStack() as stack:
        outcomes: Iterable[Outcome] = failed
        if todo:
            # Finding the risks and opening a store take seconds, in which the workers can start.
            job = partial(work_on, for_store=address is not None)
            launched = launcher.launch(job, plan_groups(todo), options.workers)
            outcomes = chain(failed, stack.enter_context(closing(launched)))
        with progress_bar("Checking the data for leaks"):
            risks = risks_of(readable, summary.finished)
        for line in risk_lines(readable, risks):
            warn(line)
        summary.risks = list(dict.fromkeys(chain.from_iterable(risks.values())))
        outcomes = stack.enter_context(closing(watched(outcomes, len(failed) + len(todo))))
        with progress_bar("Opening the store"):
            store = store or open_store(address)
        if failed or todo:
            writer = stack.enter_context(store.sweep(options.name, options.description, command))
            _log(tagged(outcomes, risks), writer, summary)
    summary.store = store
    order = {identity: place for place, identity in enumerate(summary.planned)}
    order |= {run.tags["identity"]: order[identity] for identity, run in old.items()}
    summary.finished.sort(key=lambda run: order[run.tags["identity"]])
    for ended in (summary.failures, summary.skips):
        ended.sort(key=lambda each: order[each.point.identity])
    return summary


def work_on(group: Group, threads: int, for_store: bool) -> Iterator[Outcome]:
    """Run a group. Only a process that does so imports the solver and scikit-learn."""
    with progress_bar(group.dataset.name):
        with progress_bar("Loading the libraries"):
            from smolab.pipeline.api import job
        yield from job.work_on(group, threads, for_store)


def _log(outcomes: Iterable[Outcome], writer: Writer, summary: Summary) -> None:
    for outcome in outcomes:
        if isinstance(outcome, Skip):
            summary.skips.append(outcome)
            continue
        run = writer.log(outcome, summary.planned[outcome.point.identity][1])
        if isinstance(outcome, Failure):
            summary.failures.append(outcome)
            summary.failed.append(run)
            if summary.options.fail_fast:
                return
        else:
            summary.finished.append(run)
            summary.trained += 1
