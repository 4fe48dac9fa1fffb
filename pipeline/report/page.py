"""The page: the recommendation, then the evidence, then the detail."""

from collections import Counter
from collections.abc import Container, Iterator
from importlib.metadata import version

from smolab.pipeline.analysis.comparison import Comparison, ReadScores
from smolab.pipeline.analysis.finding import Finding
from smolab.pipeline.analysis.metrics import METRICS, number
from smolab.pipeline.analysis.selection import spelled
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.core.words import count, listing
from smolab.pipeline.report import listings, results
from smolab.pipeline.report.across_sets import across_sets
from smolab.pipeline.report.answer import answer, by_dataset
from smolab.pipeline.report.blocks import Block, Cell, Section, Table, html
from smolab.pipeline.report.dataset_section import dataset_section, is_large
from smolab.pipeline.report.figures import overview
from smolab.pipeline.report.figures.drawing import Styles, default_settings, render, styles_of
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
    failed = (method for each in finding.comparisons for method in finding.without_result(each))
    styles, datasets = styles_of(list(dict.fromkeys([*finding.methods, *failed]))), list[Block]()
    with default_settings(), progress_bar("Drawing") as set_share:
        evidence = list(_evidence(finding, styles))
        columns = [block for each in finding.comparisons for block in _importance(finding, each)]
        for each in finding.comparisons:
            datasets.append(dataset_section(finding, each, read, styles))
            set_share(len(datasets) / len(finding.comparisons))
    opening: list[Block] = [answer(finding)]
    recommends = any(each.method for each in finding.recommendations) and not finding.published
    if recommends and len(finding.recommendations) > 1:
        picks = by_dataset(finding)
        opening.append(Section(picks.title, [picks], is_open=False) if is_large(finding) else picks)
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
    values = {"finding": finding, "styles": styles, "subtitle": _subtitle(finding, len(styles))}
    return html("page.html", sections=sections, **values), sections


def _subtitle(finding: Finding, methods: int) -> str:
    learners = f"Learning with {listing(map(listings.learner_name, finding.runs), 6)}"
    facts = [
        f"{'Kernel SVMs' if finding.is_svm_only else learners} under class imbalance",
        count(len({each.scenario.dataset for each in finding.comparisons}), "data set"),
        count(methods, "method"),
        count(len(finding.runs), "finished run"),
    ]
    return " · ".join(facts)


def _evidence(finding: Finding, styles: Styles) -> Iterator[Block]:
    tables = results.main_tables(finding, finding.comparisons, is_large(finding))
    if is_large(finding):
        yield from across_sets(finding, styles)
        yield from (Section(table.title, [table], is_open=False) for table in tables)
    else:
        yield from tables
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
    if not is_large(finding):
        yield from across_sets(finding, styles)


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
