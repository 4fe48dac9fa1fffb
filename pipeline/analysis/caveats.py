"""The warnings of a finding."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from smolab.pipeline.analysis.finding import Caveat, Finding
from smolab.pipeline.analysis.selection import full_params
from smolab.pipeline.core.runs import Run
from smolab.pipeline.core.words import capital, count, listing

ENOUGH_SEEDS = 3
ENOUGH_ROWS = 6
EARLIER = "Earlier studies"
ADVICE = {
    "Failed": "These runs are in no table. The same sweep tries them again.",
    "Not finished": "These runs were cut short, or are still being logged.",
    "Missing results": "A difference or a rank uses only the data sets and seeds that its methods "
    "share.",
    "Unequal grids": "A difference may come from {tuned}, and not from the method. Sweep every "
    "method over the same values.",
    "Best on the edge of the grid": "A wider grid may do better. Ties also end here, as they go to "
    "the smaller C and gamma.",
    "No folds": "Where a method has several runs, the best was chosen on the test set, which is "
    "optimistic and names no winner. Add cv=5.",
    "Few test rows": f"The intervals were checked from {ENOUGH_ROWS} test rows or groups in a "
    "class up. With fewer they are wide, but may still miss more often than they should.",
    "Few seeds": "One split is a noisy ground for ranking methods. Add seed=0,1,2.",
    "Counted once": "These share their rows with another entry, and are left out of the tests over "
    "data sets.",
    "Scores lost": "scores.npz is missing or damaged, so these runs have no interval and no curve. "
    "If the store was moved, its mlruns folder must lie beside the database. Otherwise the "
    "same sweep trains them again (on a server, with force=true).",
}
"""By title, in the order in which they are shown."""

Item = tuple[str, str, str]
"""A title, what it concerns, and a run id or an empty text."""


def caveats(finding: Finding) -> list[Caveat]:
    """Return the warnings: on unfinished runs, then the runs' own, then on the comparisons."""
    items = defaultdict(list)
    for check in (_missing_results, _grids, _weak_evidence):
        for title, text, run_id in dict.fromkeys(check(finding)):
            items[title].append((text, run_id))
    tuned = "the kernel, gamma or C" if finding.is_svm_only else "the learner's parameters"
    found = [Caveat(title, ADVICE[title].format(tuned=tuned), items[title]) for title in ADVICE]
    return [each for each in (*found[:2], *_logged_warnings(finding), *found[2:]) if each.items]


def on_earlier_studies(runs: Sequence[Run]) -> Caveat:
    """Return the warning that these runs are left out, with the commands that made them."""
    commands = defaultdict(list)
    for run in runs:
        commands[run.tags.get("command", "")].append(run)
    advice = (
        f"This is the latest study. It leaves out {count(len(runs), 'run')} of earlier ones, which "
        "had other data, splits, prices, methods or code. `smolab report --all` shows those too."
    )
    items = [(f"{count(len(own), 'run')} of {by}", own[0].run_id) for by, own in commands.items()]
    return Caveat(EARLIER, advice, items)


def _logged_warnings(finding: Finding) -> Iterator[Caveat]:
    """Yield one caveat for warnings that differ only in their numbers, named by the first."""
    chosen, alike = finding.chosen, defaultdict(list)
    for run in sorted(finding.runs, key=lambda run: run not in chosen):
        for warning in run.warnings:
            alike[re.sub(r"\d+", "", warning)].append((run, warning))
    for _, group in sorted(alike.items()):
        first, items = group[0][1], []
        for run, warning in group:
            name = f"{run.name} (chosen)" if run in chosen else run.name
            items.append((name if warning == first else f"{name}: {warning}", run.run_id))
        title, _, detail = first.partition(": ")
        among = sum(run in chosen for run, _ in group)
        tally = f"{among or 'None'} of these {'are' if among > 1 else 'is'} chosen."
        yield Caveat(capital(title), f"{capital(detail)}. {tally}" if detail else tally, items)


def _missing_results(finding: Finding) -> Iterator[Item]:
    for run in finding.unfinished:
        if run.status == "FAILED":
            yield "Failed", f"{run.name}: {run.tags.get('error', '')}", run.run_id
        else:
            yield "Not finished", run.name, run.run_id
    for scenario in (each.scenario for each in finding.comparisons):
        peers = finding.unbounded if scenario.bound is None else finding.bounded
        elsewhere = {m for peer in peers for m in peer.scenario.methods} - scenario.methods.keys()
        if absent := listing(method for method in finding.methods if method in elsewhere):
            yield "Missing results", f"{scenario.label}: no run of {absent}", ""
        seeds = {seed for own in scenario.methods.values() for seed in own.candidates}
        for method, own in scenario.methods.items():
            if lacking := sorted(seeds - own.chosen.keys()):
                on = f"{'seeds' if len(lacking) > 1 else 'seed'} {listing(map(str, lacking))}"
                text = f"{scenario.label}: no converged run of {method} on {on}"
                yield "Missing results", text, ""


def _grids(finding: Finding) -> Iterator[Item]:
    for scenario in (each.scenario for each in finding.comparisons):
        label, methods = scenario.label, scenario.methods
        # A learner's methods are held to the baseline if it is one of them, or else to the first.
        references: dict[tuple, str] = {}
        for method in sorted(methods, key=lambda method: method != finding.baseline):
            references.setdefault(methods[method].learner, method)
        for first in references.values():
            if odd := [m for m, own in methods.items() if own.has_other_grid(methods[first])]:
                yield "Unequal grids", f"{label}: {listing(odd)} against {first}", ""
        for method, own in methods.items():
            for seed, run in own.chosen.items():
                params, edges = full_params(run), own.edges(seed).items()
                if ends := listing(f"{key}={params[key]} is the {end}" for key, end in edges):
                    who = f"{method}, seed {seed}" if "seed" in params else method
                    yield "Best on the edge of the grid", f"{label}, {who}: {ends}", run.run_id


def _weak_evidence(finding: Finding) -> Iterator[Item]:
    for each in finding.comparisons:
        label = each.scenario.label
        if not each.scenario.has_folds:
            yield "No folds", label, ""
        if 0 < each.rarest < ENOUGH_ROWS:
            yield "Few test rows", f"{label}: {count(each.rarest, each.unit)}", ""
        # Where no run has a seed, chance plays no part, and more seeds would add nothing.
        seeds = {run.params["seed"] for run in each.scenario.runs if "seed" in run.params}
        has_one_split = "dataset.time" in each.scenario.setting  # whatever the seed
        if len(each.estimates) > 1 and 0 < len(seeds) < ENOUGH_SEEDS and not has_one_split:
            yield "Few seeds", f"{label}: {count(len(seeds), 'seed')}", ""
        yield from (("Scores lost", run.name, run.run_id) for run in each.lost)
    for benchmark in finding.benchmarks:
        yield from (("Counted once", scenario.label, "") for scenario in benchmark.duplicates)
