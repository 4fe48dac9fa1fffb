"""The warnings of a report: whatever should make a reader trust a number less."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from smolab.pipeline.report.analysis import Analysis
from smolab.pipeline.report.choice import TUNED, Entry, Run
from smolab.pipeline.report.within import FEW_ROWS
from smolab.pipeline.report.words import count, listing

ENOUGH_SEEDS = 3


@dataclass(frozen=True)
class Caution:
    title: str
    advice: str
    items: list[tuple[str, str]]
    """What it concerns, each with a run id or with nothing."""


def cautions(analysis: Analysis) -> list[Caution]:
    found = [*_unfinished(analysis), *_of_runs(analysis), *_of_choices(analysis)]
    return [caution for caution in [*found, *_of_cases(analysis)] if caution.items]


def edges(entry: Entry, seed: int) -> dict[str, str]:
    """`lowest` or `highest`, for each param of the chosen run that is so in its kernel's grid."""
    chosen = entry.chosen[seed]
    found: dict[str, str] = {}
    peers = [run for run in entry.rivals[seed] if run.params["kernel"] == chosen.params["kernel"]]
    for key in TUNED:
        if key != "kernel" and key in chosen.params:
            own, tried = size(chosen, key), {size(run, key) for run in peers}
            if len(tried) > 1 and own in (min(tried), max(tried)):
                found[key] = "lowest" if own == min(tried) else "highest"
    return found


def size(run: Run, key: str) -> float:
    """The number in force, also for `0.25x` and `balanced`."""
    return run.metrics[f"param/{key}"] if key in ("gamma", "npRatio") else float(run.params[key])


def _unfinished(analysis: Analysis) -> Iterator[Caution]:
    failed, cut = [], []
    for run in analysis.logged.unfinished:
        if run.status == "FAILED":
            failed.append((f"{run.name}: {run.tags.get('error', '')}", run.run_id))
        else:
            cut.append((run.name, run.run_id))
    yield Caution("Failed", "These runs are in no table. The same sweep tries them again.", failed)
    yield Caution("Not finished", "These runs were cut short, or are still being logged.", cut)


def _of_runs(analysis: Analysis) -> Iterator[Caution]:
    entries = [entry for each in analysis.comparisons for entry in each.case.entries.values()]
    chosen = {run for entry in entries for run in entry.chosen.values()}
    alike = defaultdict(list)
    for run in sorted(analysis.logged.finished, key=lambda run: run not in chosen):
        for warning in run.warnings:
            alike[re.sub(r"\d+", "", warning)].append((run, warning))
    for _, group in sorted(alike.items()):
        first = group[0][1]
        title, _, advice = first.partition(": ")
        among = sum(run in chosen for run, _ in group)
        advice = f"Such a run is never chosen; {advice}." if title == "did not converge" else advice
        items = [
            (run.name + " (chosen)" * (run in chosen) + f": {text}" * (text != first), run.run_id)
            for run, text in group
        ]
        if title != "did not converge":
            advice = f"{advice} {among or 'None'} of these {'are' if among > 1 else 'is'} chosen."
        yield Caution(title[:1].upper() + title[1:], advice.strip(), items)


def _of_choices(analysis: Analysis) -> Iterator[Caution]:
    on_edge, gaps = [], []
    for each in analysis.comparisons:
        case = each.case
        peers = analysis.free if case.bound is None else analysis.bounded
        methods = {method for peer in peers for method in peer.case.entries}
        seeds = {seed for entry in case.entries.values() for seed in entry.rivals}
        if absent := [m for m in analysis.methods if m in methods and m not in case.entries]:
            gaps.append((f"{case.label}: no run of {listing(absent)}", ""))
        for method, entry in case.entries.items():
            if lacking := sorted(seeds - entry.chosen.keys()):
                named = f"seed{'s' * (len(lacking) > 1)} {listing(map(str, lacking))}"
                gaps.append((f"{case.label}: no converged run of {method} on {named}", ""))
            for seed, run in entry.chosen.items():
                ends = [
                    f"{key}={run.params[key]} is the {end}"
                    for key, end in edges(entry, seed).items()
                ]
                if ends:
                    where = f"{case.label}, {method}, seed {seed}"
                    on_edge.append((f"{where}: {listing(ends)}", run.run_id))
    yield Caution(
        "Missing results",
        "A difference or a rank uses only the data sets and seeds that its methods share.",
        gaps,
    )
    yield Caution(
        "Best on the edge of the grid",
        "A wider grid may do better. Ties also end here, as they go to the smaller C and gamma.",
        on_edge,
    )


def _of_cases(analysis: Analysis) -> Iterator[Caution]:
    comparisons = analysis.comparisons
    yield Caution(
        "No folds",
        "Where a method has several runs, the best was chosen on the test set, which is "
        "optimistic and names no winner. Add cv=5.",
        [(each.case.label, "") for each in comparisons if not each.case.has_folds],
    )
    yield Caution(
        "Few test rows",
        f"With {FEW_ROWS} test rows or fewer in a class, the intervals are too narrow, so "
        "differences on that data set are not tested.",
        [
            (f"{each.case.label}: {count(each.rarest, 'row')}", "")
            for each in comparisons
            if each.has_few_rows
        ],
    )
    seeds = {
        each.case.label: len({s for entry in each.case.entries.values() for s in entry.rivals})
        for each in comparisons
        if len(each.estimates) > 1
    }
    yield Caution(
        "Few seeds",
        "One split is a noisy ground for ranking methods. Add seed=0,1,2.",
        [(f"{label}: {count(n, 'seed')}", "") for label, n in seeds.items() if n < ENOUGH_SEEDS],
    )
    yield Caution(
        "Counted once",
        "These share their rows with another entry, and are left out of the tests over data sets.",
        [(case.label, "") for suite in analysis.suites for case in suite.repeats],
    )
    yield Caution(
        "Scores lost",
        "scores.npz is missing or damaged, so these runs have no interval and no curve. If the "
        "store was moved, its mlruns folder must lie beside the database.",
        [(run.name, run.run_id) for each in comparisons for run in each.unread],
    )
