"""The page: the recommendation, then the evidence, then the detail."""

from collections import Counter
from collections.abc import Container, Iterator
from importlib.metadata import version

from smolab.pipeline.analysis.benchmark import Benchmark, Ranking
from smolab.pipeline.analysis.comparison import Comparison, ReadScores
from smolab.pipeline.analysis.finding import Finding
from smolab.pipeline.analysis.metrics import METRICS, number, p_text
from smolab.pipeline.analysis.selection import spelled
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.core.words import count, listing
from smolab.pipeline.report import listings, results
from smolab.pipeline.report.answer import answer, by_dataset
from smolab.pipeline.report.blocks import Block, Cell, Section, Table, html
from smolab.pipeline.report.dataset_section import dataset_section
from smolab.pipeline.report.figures import overview
from smolab.pipeline.report.figures.drawing import default_settings, render
from smolab.pipeline.report.figures.style import Styles, styles_of
from smolab.pipeline.report.terms import explained

MOST_COLUMNS = 15
_FILES = {
    "finding.json": "The recommendation, for programs",
    "summary.csv": "A row for each method on each data set",
    "runs.csv": "A row for each run, with its settings and metrics",
    "importance.csv": "How much the model relies on each column",
    "table.md": "The main tables, in Markdown",
    "table.tex": "The main tables, in LaTeX",
}


def page_of(finding: Finding, read: ReadScores, files: Container[str]) -> tuple[str, list[Block]]:
    """Return the page's HTML, and the sections that it shows. `files` lie beside it."""
    styles, datasets = styles_of(finding.methods), list[Block]()
    with default_settings(), progress_bar("Drawing") as set_share:
        evidence = list(_evidence(finding, styles))
        columns = [block for each in finding.comparisons for block in _importance(finding, each)]
        for each in finding.comparisons:
            datasets.append(dataset_section(finding, each, read, styles))
            set_share(len(datasets) / len(finding.comparisons))
    opening: list[Block] = [answer(finding)]
    recommends = any(each.method for each in finding.recommendations) and not finding.published
    if recommends and len(finding.recommendations) > 1:
        opening.append(by_dataset(finding))
    table, notes = listings.beside_article(finding.published)
    links = [[Cell(name, link=name), Cell(_FILES[name])] for name in _FILES if name in files]
    parts = [
        Section("Recommendation" if recommends else "Finding", opening, "finding"),
        Section("The study", [finding.description] if finding.description else [], "study"),
        Section("Beside the 2011 article", [table, *notes] if table.rows else [], "published"),
        Section("Methods compared", evidence, "methods"),
        Section("Columns that matter", columns, "columns"),
        Section("Each data set" if len(datasets) > 1 else "In detail", datasets, "sets"),
        Section("Warnings", [*finding.warnings] or ["There are none."], "warnings"),
        Section("Time", [results.times(finding)] if finding.methods else [], "time"),
        Section("Files", [Table("", ["File", "Content"], [], links)], "files"),
        Section("Provenance", list(_provenance(finding)), "provenance"),
    ]
    sections = explained([section for section in parts if section.blocks], finding)
    values = {"finding": finding, "styles": styles, "subtitle": _subtitle(finding)}
    return html("page.html", sections=sections, **values), sections


def _subtitle(finding: Finding) -> str:
    learners = f"Learning with {listing(map(listings.learner_name, finding.runs), 6)}"
    facts = [
        f"{'Kernel SVMs' if finding.is_svm_only else learners} under class imbalance",
        count(len({each.scenario.dataset for each in finding.comparisons}), "data set"),
        count(len(finding.methods), "method"),
        count(len(finding.runs), "finished run"),
    ]
    return " · ".join(facts)


def _evidence(finding: Finding, styles: Styles) -> Iterator[Block]:
    yield from results.main_tables(finding, finding.comparisons)
    if len(finding.unbounded) > 1:
        for title, table in results.other_metrics(finding).items():
            yield Section(title, [table], is_open=False)
    elif finding.unbounded and len(finding.unbounded[0].estimates) > 1:
        drawing = overview.intervals(finding.unbounded[0], finding.baseline, styles)
        caption = (
            "A mark is the mean, and its line the 95% interval. The methods are tested on the same "
            "rows, so a difference can be clear where their own intervals overlap."
        )
        if finding.unbounded[0].tested:
            caption += " It is clear where its line does not reach the dashes at 0."
        yield render(drawing, "intervals", caption)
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
        caption = "The differences that the tests are made on. The black bar is their mean."
        yield render(figure, f"differences{ending}", caption)
    if each.ranking:
        figure = overview.critical_difference(each, each.ranking, styles)
        yield render(figure, f"ranks{ending}", _ranks_caption(each, each.ranking))


def _ranks_caption(benchmark: Benchmark, ranking: Ranking) -> str:
    p = "< 0.001" if ranking.p < 0.001 else f"= {p_text(ranking.p)}"
    caption = (
        "Rank 1 is best. A black bar joins methods that Nemenyi's test of all pairs cannot tell "
        f"apart at 0.05. Friedman's test of whether any differ: χ² = {ranking.chi_square:.2f} on "
        f"{count(len(ranking.mean_ranks) - 1, 'degree')} of freedom, p {p}."
    )
    if len(ranking.scenarios) < 10:
        caption += " With so few data sets that p-value is only approximate."
    gaps = [m for each in benchmark.scenarios for m in each.methods if m not in ranking.mean_ranks]
    gaps += [each.label for each in benchmark.scenarios if each not in ranking.scenarios]
    return f"{caption} Left out for missing results: {listing(gaps)}." if gaps else caption


def _importance(finding: Finding, comparison: Comparison) -> Iterator[Block]:
    final, label = finding.final_for(comparison), comparison.scenario.label
    if not final or not final.importance:
        return
    caption = (
        f"By how much the recommended method's {METRICS[finding.metric]} gets worse on test rows "
        "when a column's values are shuffled, with a 95% interval. Grey marks those that may not "
        "matter. Columns that tell the same can stand in for each other, and then each looks "
        "weak. It shows what the model uses, and not what causes the label."
    )
    if len(final.importance) > MOST_COLUMNS:
        caption += f" These are the first {MOST_COLUMNS}; importance.csv has all."
    drawing = overview.importance(label, final.importance[:MOST_COLUMNS], finding.metric)
    yield render(drawing, f"{results.figure_name(finding, comparison)}-importance", caption)
    rows = [
        [Cell(each.column), *(Cell(number(x)) for x in (each.importance, each.low, each.high))]
        for each in final.importance
    ]
    table = Table("", ["Column"], ["Importance", "Low", "High"], rows)
    yield Section("As a table", [table], is_open=False)


def _provenance(finding: Finding) -> Iterator[Block]:
    runs = sorted(finding.runs, key=lambda run: run.start_time) + finding.unfinished
    commands = Counter(Cell(run.tags.get("command", ""), kind="code") for run in runs)
    versions = Counter(Cell(_versions(run.tags), kind="code") for run in runs)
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
    yield (
        f"Written by smolab {version('smolab')} with --metric {finding.metric} and the baseline "
        f"{finding.baseline}, from the newest finished run of each point. Its manual, in "
        "docs/statistics.md, says how the intervals are made and how often they hold."
    )


def _versions(tags: dict[str, str]) -> str:
    names = {key: key.partition(".")[2] for key in sorted(tags) if key.startswith("version.")}
    names["mlflow.source.git.commit"] = "git commit"
    return ", ".join(f"{name} {tags[key]}" for key, name in names.items() if key in tags)
