"""The flow of a command that trains: load the data, plan, launch, and track what comes back."""

import os
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field, replace
from itertools import chain

from smolab.pipeline.config.study import Study
from smolab.pipeline.core.runs import Run, newest_finished
from smolab.pipeline.plan.datasets import load_points
from smolab.pipeline.plan.groups import plan_groups
from smolab.pipeline.plan.points import Planned
from smolab.pipeline.track.address import store_exists
from smolab.pipeline.track.store import Store, Writer, open_store
from smolab.pipeline.work import Failure, Outcome, Skip

Say = Callable[[str], None]
Watch = Callable[[Iterable[Outcome], int], Generator[Outcome, None, None]]
"""Passes on the outcomes, of which it is told how many to expect, and shows the progress."""


@dataclass
class Summary:
    """What became of each point. Under `fail_fast`, those not reached are in none of the lists."""

    size: int
    store: str = ""
    finished: list[Run] = field(default_factory=list)
    trained: int = 0
    failures: list[Failure] = field(default_factory=list)
    skips: list[Skip] = field(default_factory=list)


def sweep(study: Study, command: str, say: Say, watch: Watch) -> Summary:
    """Bring every point of `study` to an end. `command` is logged with the runs."""
    options = study.options
    planned, unloaded = load_points(study.specs, say)
    summary = Summary(len(planned))
    summary.skips = [each for each in unloaded.values() if isinstance(each, Skip)]
    failed = [each for each in unloaded.values() if isinstance(each, Failure)]
    todo = [each for each in planned if each.point.identity not in unloaded]
    if not todo and not failed:
        return summary

    store = None
    if store_exists() and not options.force:
        store = open_store()
        summary.finished = _finished_earlier(store, options.name, todo)
        done = {run.tags["identity"] for run in summary.finished}
        todo = [each for each in todo if each.point.identity not in done]
    with ExitStack() as stack:
        outcomes: Iterable[Outcome] = failed
        if todo:
            # Opening a store takes seconds, in which the workers can already train.
            launched = study.launcher.launch(plan_groups(todo), options.workers or _cores())
            outcomes = chain(failed, stack.enter_context(closing(launched)))
        watched = stack.enter_context(closing(watch(outcomes, len(failed) + len(todo))))
        store = store or open_store()
        if failed or todo:
            writer = stack.enter_context(store.sweep(options.name, options.description, command))
            _track(watched, writer, planned, summary, options.fail_fast)
    summary.store = store.uri
    order = {each.point.identity: index for index, each in enumerate(planned)}
    summary.finished.sort(key=lambda run: order[run.tags["identity"]])
    for ended in (summary.failures, summary.skips):
        ended.sort(key=lambda each: order[each.point.identity])
    return summary


def _cores() -> int:
    """Those that this process may use, which a batch system may have made fewer than all."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _finished_earlier(store: Store, experiment: str, planned: Sequence[Planned]) -> list[Run]:
    stored = newest_finished(store.runs(experiment))
    return [
        replace(run, name=each.point.name)
        for each in planned
        if (run := stored.get(each.point.identity))
    ]


def _track(
    outcomes: Iterable[Outcome],
    writer: Writer,
    planned: Sequence[Planned],
    summary: Summary,
    fail_fast: bool,
) -> None:
    datasets = {each.point.identity: each.dataset for each in planned}
    for outcome in outcomes:
        if isinstance(outcome, Skip):
            summary.skips.append(outcome)
            continue
        run_id = writer.log(outcome, datasets[outcome.point.identity])
        if isinstance(outcome, Failure):
            summary.failures.append(outcome)
            if fail_fast:
                return
        else:
            point = outcome.point
            tags = {"identity": point.identity, "warnings": "\n".join(outcome.warnings)}
            summary.finished.append(
                Run(run_id, point.name, "FINISHED", 0, point.params, outcome.metrics, tags)
            )
            summary.trained += 1
