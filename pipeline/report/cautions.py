"""The warnings of a report: whatever should make a reader trust a number less."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from smolab.pipeline.core.words import capital, count, listing
from smolab.pipeline.report.analysis import Analysis
from smolab.pipeline.report.tuning import edges, grids_differ
from smolab.pipeline.report.within import FEW_ROWS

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
    """Warnings that differ only in their numbers are one kind, which the first of them names."""
    chosen, alike = analysis.chosen, defaultdict(list)
    for run in sorted(analysis.logged.finished, key=lambda run: run not in chosen):
        for warning in run.warnings:
            alike[re.sub(r"\d+", "", warning)].append((run, warning))
    for _, group in sorted(alike.items()):
        first = group[0][1]
        title, _, detail = first.partition(": ")
        among = sum(run in chosen for run, _ in group)
        tally = f"{among or 'None'} of these {'are' if among > 1 else 'is'} chosen."
        items = [
            (run.name + " (chosen)" * (run in chosen) + f": {text}" * (text != first), run.run_id)
            for run, text in group
        ]
        yield Caution(capital(title), f"{capital(detail)}. {tally}" if detail else tally, items)


def _of_choices(analysis: Analysis) -> Iterator[Caution]:
    on_edge, gaps, unequal = [], [], []
    for each in analysis.comparisons:
        case = each.case
        peers = analysis.free if case.bound is None else analysis.bounded
        methods = {method for peer in peers for method in peer.case.entries}
        seeds = {seed for entry in case.entries.values() for seed in entry.rivals}
        if absent := [m for m in analysis.methods if m in methods and m not in case.entries]:
            gaps.append((f"{case.label}: no run of {listing(absent)}", ""))
        first = case.entries.get(analysis.baseline) or next(iter(case.entries.values()))
        if odd := listing(m for m, entry in case.entries.items() if grids_differ(entry, first)):
            unequal.append((f"{case.label}: {odd} against {first.method}", ""))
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
                    where = f"{case.label}, {method}" + f", seed {seed}" * ("seed" in run.params)
                    on_edge.append((f"{where}: {listing(ends)}", run.run_id))
    yield Caution(
        "Missing results",
        "A difference or a rank uses only the data sets and seeds that its methods share.",
        gaps,
    )
    yield Caution(
        "Unequal grids",
        "A difference may come from the kernel, gamma or C, and not from the method. Sweep every "
        "method over the same values.",
        unequal,
    )
    yield Caution(
        "Best on the edge of the grid",
        "A wider grid may do better. Ties also end here, as they go to the smaller C and gamma.",
        list(dict.fromkeys(on_edge)),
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
        each.case.label: len({run.params.get("seed") for run in each.case.runs} - {None})
        for each in comparisons
        if len(each.estimates) > 1
    }
    yield Caution(
        "Few seeds",
        "One split is a noisy ground for ranking methods. Add seed=0,1,2.",
        # Where no run has a seed, chance plays no part, and more seeds would add nothing.
        [(f"{at}: {count(n, 'seed')}", "") for at, n in seeds.items() if 0 < n < ENOUGH_SEEDS],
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
