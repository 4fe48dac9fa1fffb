"""The sections of the page, with their tables and figures."""

from collections import Counter
from collections.abc import Iterator
from importlib.metadata import version

from smolab.metrics.bootstrap import DRAWS
from smolab.pipeline.analysis.benchmark import Benchmark, Ranking
from smolab.pipeline.analysis.comparison import Comparison, ReadScores, load_scores
from smolab.pipeline.analysis.finding import Finding
from smolab.pipeline.analysis.metrics import AREAS, METRICS, p_text
from smolab.pipeline.analysis.selection import spelled
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.core.words import count, listing
from smolab.pipeline.report import listings, results
from smolab.pipeline.report.blocks import Block, Cell, Section, Table, html, slug
from smolab.pipeline.report.figures import curves, grids, overview
from smolab.pipeline.report.figures.style import Styles, default_settings, render, styles_of

MOST_OPEN = 3
MOST_LISTED = 3000
"""With more runs than this, only runs.csv lists those that were not chosen."""


def page_of(finding: Finding, read: ReadScores) -> tuple[str, list[Section]]:
    """Return the page's HTML, and the sections that it shows."""
    styles, datasets = styles_of(finding.methods), list[Block]()
    with default_settings(), progress_bar("Drawing") as set_share:
        methods = list(_methods(finding, styles))
        for each in finding.comparisons:
            datasets.append(_dataset(finding, each, read, styles))
            set_share(len(datasets) / len(finding.comparisons))
    if methods:
        methods.append(Section("Time", [results.times(finding)]))
    table, notes = listings.beside_article(finding.published)
    sections = [
        Section("Methods compared", methods, "methods"),
        Section("Each data set", datasets, "sets"),
        Section("Beside the 2011 article", [table, *notes] if table.rows else [], "published"),
        Section("Warnings", [*finding.warnings] or ["There are none."], "warnings"),
        Section("Provenance", list(_provenance(finding)), "provenance"),
    ]
    sections = [section for section in sections if section.blocks]
    about = {"subtitle": _subtitle(finding), "version": version("smolab"), "draws": f"{DRAWS:,}"}
    return html("page.html", finding=finding, sections=sections, styles=styles, **about), sections


def _subtitle(finding: Finding) -> str:
    learners = f"Learning with {listing(map(listings.learner_name, finding.runs), 6)}"
    facts = [
        f"{'Kernel SVMs' if finding.is_svm_only else learners} under class imbalance",
        count(len(finding.runs), "finished run"),
        count(len({each.scenario.dataset for each in finding.comparisons}), "data set"),
        count(len(finding.methods), "method"),
    ]
    if finding.unbounded:
        facts.append(f"compared by {METRICS[finding.metric]}")
    return " · ".join(facts)


def _methods(finding: Finding, styles: Styles) -> Iterator[Block]:
    yield from results.main_tables(finding, finding.comparisons)
    if len(finding.unbounded) > 1:
        for metric in (area for area in AREAS if area != finding.metric):
            yield Section(results.heading(metric), [results.area(finding, metric)], is_open=False)
    elif finding.unbounded and len(finding.unbounded[0].estimates) > 1:
        figure = overview.intervals(finding.unbounded[0], finding.baseline, styles)
        caption = (
            "The methods are measured on the same resampled rows, so a difference can be clear "
            "where their own intervals overlap."
        )
        yield render(figure, "intervals", caption)
    for index, each in enumerate(finding.benchmarks, start=1):
        ending = f"-{index}" if len(finding.benchmarks) > 1 else ""
        title = f"Over the data sets, with {each.label}" if each.label else "Over the data sets"
        yield Section(title, list(_benchmark(finding, each, styles, ending)))


def _benchmark(finding: Finding, each: Benchmark, styles: Styles, ending: str) -> Iterator[Block]:
    if each.sets > 1:
        if each.sets < each.sets_needed:
            yield (
                f"{each.sets} data sets are too few: no result could be significant with under "
                f"{each.sets_needed}."
            )
        yield results.paired_tests(finding, each)
        figure = overview.differences(each, finding.metric, finding.baseline, styles)
        caption = "The differences that the signed-rank tests are made on."
        yield render(figure, f"differences{ending}", caption)
    if each.ranking:
        figure = overview.critical_difference(each, each.ranking, styles)
        yield render(figure, f"ranks{ending}", _ranks_caption(each, each.ranking))


def _ranks_caption(benchmark: Benchmark, ranking: Ranking) -> str:
    p = "< 0.001" if ranking.p < 0.001 else f"= {p_text(ranking.p)}"
    caption = (
        "Rank 1 is best. A bar joins methods that Nemenyi's test of all pairs cannot tell apart at "
        f"0.05. Friedman's test: χ² = {ranking.chi_square:.2f} on "
        f"{count(len(ranking.mean_ranks) - 1, 'degree')} of freedom, p {p}."
    )
    if len(ranking.scenarios) < 10:
        caption += " With so few data sets that p-value is only approximate."
    gaps = [m for each in benchmark.scenarios for m in each.methods if m not in ranking.mean_ranks]
    gaps += [each.label for each in benchmark.scenarios if each not in ranking.scenarios]
    return f"{caption} Left out for missing results: {listing(gaps)}." if gaps else caption


def _dataset(finding: Finding, comparison: Comparison, read: ReadScores, styles: Styles) -> Section:
    scenario, blocks = comparison.scenario, list[Block]()
    if len(finding.comparisons) > 1:
        blocks += results.main_tables(finding, [comparison])
    blocks += _figures(finding, comparison, read, styles)
    if comparison.estimates:
        blocks.append(listings.chosen_runs(finding, comparison))
    if len(scenario.runs) > len(scenario.chosen) and len(finding.runs) <= MOST_LISTED:
        title = f"The whole grid: {count(len(scenario.runs), 'run')}"
        blocks.append(Section(title, [listings.every_run(comparison)], is_open=False))
    anchor, is_open = results.anchor(finding, comparison), len(finding.comparisons) <= MOST_OPEN
    return Section(scenario.label, blocks, anchor, is_open, results.rows_tested(comparison))


def _figures(
    finding: Finding, comparison: Comparison, read: ReadScores, styles: Styles
) -> Iterator[Block]:
    scenario, metric, methods = comparison.scenario, comparison.metric, comparison.scenario.methods
    name = f"{results.anchor(finding, comparison)}-{slug(scenario.label)}".rstrip("-")
    scores = load_scores(scenario, read)  # again, so that only one data set's are ever in memory
    # Scores of different seeds are not on one scale, so curves and counts show a single seed.
    seeds = Counter(s for own in methods.values() for s, run in own.chosen.items() if run in scores)
    seed = min(seeds, key=lambda seed: (-seeds[seed], seed), default=0)
    where = f"{scenario.label}, seed {seed}" if len(seeds) > 1 else scenario.label
    chosen = {method: own.chosen[seed] for method, own in methods.items() if seed in own.chosen}
    scored = {method: (run, scores[run]) for method, run in chosen.items() if run in scores}

    if lines := {m: each for m, pair in scored.items() if (each := curves.curves_of(*pair))}:
        caption = (
            "Each method's chosen run; equal curves cover each other. Marks are the operating "
            "points, and grey dashes are chance."
        )
        if "dataset.positive" not in scenario.setting:
            caption += " Curves and marks are means over each class against the rest."
        yield render(curves.roc_and_pr(where, lines, styles), f"{name}-curves", caption)
        if len(lines) > 1:
            yield listings.dominance(lines, finding.baseline)
    if series := curves.ratio_series(scenario, seed):
        held = listing(f"{listings.model_text(chosen[m], 'npRatio')} for {m}" for m in series)
        caption = f"All else is as in the chosen run: {held}."
        yield render(curves.against_ratio(where, series, styles), f"{name}-npratio", caption)
    part = "cross-validated" if scenario.has_folds else "test"
    title = f"{scenario.label}: {part} {METRICS[metric]}"
    if figure := grids.heat_maps(title, scenario, metric, styles):
        caption = (
            "The best run at each C and gamma, averaged over the seeds. Darker is better, on one "
            "scale; a frame marks a seed's choice; n/a is undefined or not converged."
        )
        if scenario.bound is not None:
            caption += " A cell may owe its recall to an FPR over the bound, and then loses."
        yield render(figure, f"{name}-grid", caption)
    if scored and (figure := grids.confusions(where, scored, styles)):
        caption = "Test rows of the chosen runs, shaded by their share of the true class."
        yield render(figure, f"{name}-confusion", caption)
    if comparison.fprs:
        caption = "What the chosen runs reached. The small ticks are the single seeds."
        figure = overview.intervals(comparison, finding.baseline, styles)
        yield render(figure, f"{name}-bound", caption)


def _provenance(finding: Finding) -> Iterator[Block]:
    runs = sorted(finding.runs, key=lambda run: run.start_time) + finding.unfinished
    commands = Counter(Cell(run.tags.get("command", ""), kind="code") for run in runs)
    versions = Counter(Cell(_versions(run.tags)) for run in runs)
    for label, counts in (("Command", commands), ("Versions", versions)):
        yield Table("", [label], ["Runs"], [[cell, Cell(f"{n:,}")] for cell, n in counts.items()])
    rows = []
    for each in finding.comparisons:
        setting = each.scenario.setting
        text = spelled(setting, (key for key in setting if key not in ("dataset", "data_digest")))
        digest = Cell(setting.get("data_digest", ""), kind="id")
        rows.append([results.dataset_cell(finding, each), Cell(text), digest])
    if rows:
        yield Table("", ["Data set", "Settings", "Digest of the data"], [], rows)


def _versions(tags: dict[str, str]) -> str:
    names = {key: key.partition(".")[2] for key in sorted(tags) if key.startswith("version.")}
    names["mlflow.source.git.commit"] = "git commit"
    return ", ".join(f"{name} {tags[key]}" for key, name in names.items() if key in tags)
