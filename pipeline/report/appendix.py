"""The page's last sections: the article's figures, the warnings and the provenance."""

from collections import Counter
from importlib.metadata import version

from smolab.metrics.bootstrap import DRAWS
from smolab.pipeline.report import published
from smolab.pipeline.report.analysis import Analysis
from smolab.pipeline.report.cautions import cautions
from smolab.pipeline.report.choice import spelled
from smolab.pipeline.report.parts import Block, Section
from smolab.pipeline.report.results import head
from smolab.pipeline.report.table import Cell, Table
from smolab.pipeline.report.words import listing, number

MOST_ITEMS = 200


def beside_article(analysis: Analysis) -> Table | None:
    rows = []
    for row, runs in analysis.published:
        for run in runs:
            is_same = row.is_met_by(run.metrics)
            note = list(published.KNOWN).index(row.standing)
            verdict = Cell("the same", kind="better") if is_same else Cell(f"differs ({note})")
            pairs = ((run.metrics[f"test/{name}"], row.metrics[name]) for name in published.METRICS)
            cells = [Cell(number(a, 4), (number(b, 4),), run_ids=(run.run_id,)) for a, b in pairs]
            rows.append([Cell(row.label), verdict, Cell(run.run_id, kind="id"), *cells])
    caption = (
        "Ours above, and under it the article's. “The same” holds for all "
        f"{published.DIGITS} digits that it prints. {published.F_SCORES}"
    )
    heads = [head(name) for name in published.METRICS]
    return Table(caption, ["Data set", "Result", "Run id"], heads, rows) if rows else None


def article(analysis: Analysis) -> Section:
    table = beside_article(analysis)
    blocks: list[Block] = [table, *article_notes(analysis)] if table else []
    return Section("Beside the 2011 article", blocks, "published")


def article_notes(analysis: Analysis) -> list[str]:
    notes = []
    differing = {
        row.standing
        for row, runs in analysis.published
        for r in runs
        if not row.is_met_by(r.metrics)
    }
    for note, (standing, text) in enumerate(published.KNOWN.items()):
        if standing in differing:
            notes.append(f"({note}) {text}")
    if absent := listing((row.label for row, runs in analysis.published if not runs), 20):
        notes.append(f"Not in this experiment: {absent}.")
    return notes


def warnings(analysis: Analysis) -> Section:
    blocks: list[Block] = []
    for caution in cautions(analysis):
        items = caution.items
        has_ids = any(run_id for _, run_id in items)
        rows = [
            [Cell(text), *[Cell(run_id, kind="id")] * has_ids]
            for text, run_id in items[:MOST_ITEMS]
        ]
        more = f"The first {MOST_ITEMS}; runs.csv and summary.csv have all." * (
            len(items) > MOST_ITEMS
        )
        table = Table(more, [], [], rows)
        title = f"{caution.title} ({len(items):,})"
        blocks.append(Section(title, [table], is_open=len(items) <= 5, aside=caution.advice))
    return Section("Warnings", blocks or ["There are none."], "warnings")


def provenance(analysis: Analysis) -> Section:
    runs = sorted(analysis.logged.finished, key=lambda run: run.start_time)
    tags = [run.tags for run in runs] + [run.tags for run in analysis.logged.unfinished]
    commands = Counter(each.get("command", "") for each in tags)
    software = Counter(_versions(each) for each in tags)
    data = [
        [
            Cell(case.label, link=analysis.anchor(case)),
            Cell(
                spelled(
                    case.setting, (k for k in case.setting if k not in ("dataset", "data_digest"))
                )
            ),
            Cell(case.setting.get("data_digest", ""), kind="id"),
        ]
        for case in (each.case for each in analysis.comparisons)
    ]
    blocks: list[Block] = [
        Table("", ["Command"], ["Runs"], _tallied(commands, "code")),
        Table("", ["Versions"], ["Runs"], _tallied(software, "")),
        *[Table("", ["Data set", "Settings", "Digest of the data"], [], data)] * bool(data),
        f"Written by smolab {version('smolab')} with --metric {analysis.metric} and the baseline "
        f"{analysis.baseline}, from the newest finished run of each point.",
        f"Intervals are percentiles of {DRAWS:,} seeded resamples of the test rows, "
        "drawn within each class and shared by all "
        "methods and seeds. They cover the luck of the test rows, and not that of the training "
        "rows. Where seeds test on each other's training rows, p-values on one data set allow for "
        "twice the variance, so an interval may exclude 0 without a star.",
    ]
    return Section("Provenance", blocks, "provenance")


def _versions(tags: dict[str, str]) -> str:
    names = {
        key: key.removeprefix("version.") for key in sorted(tags) if key.startswith("version.")
    }
    names["mlflow.source.git.commit"] = "git commit"
    return ", ".join(f"{name} {tags[key]}" for key, name in names.items() if key in tags)


def _tallied(counts: Counter[str], kind: str) -> list[list[Cell]]:
    return [[Cell(text, kind=kind), Cell(f"{n:,}")] for text, n in counts.items()]
