"""The page's section on the 2011 article: our runs beside its figures."""

from smolab.pipeline.core.words import listing
from smolab.pipeline.report import published
from smolab.pipeline.report.analysis import Analysis
from smolab.pipeline.report.parts import Block, Section
from smolab.pipeline.report.results import head
from smolab.pipeline.report.table import Cell, Table
from smolab.pipeline.report.words import number


def article(analysis: Analysis) -> Section:
    table, notes = beside_article(analysis)
    blocks: list[Block] = [table, *notes] if table.rows else []
    return Section("Beside the 2011 article", blocks, "published")


def beside_article(analysis: Analysis) -> tuple[Table, list[str]]:
    """The table, which has no rows in another experiment, and the notes that it points to."""
    rows = []
    marks: dict[str, str] = {}
    for row, runs in analysis.published:
        for run in runs:
            verdict = Cell("the same", kind="better")
            if not row.is_met_by(run.metrics):
                verdict = Cell(f"differs {marks.setdefault(row.standing, f'({len(marks) + 1})')}")
            pairs = ((run.metrics[f"test/{name}"], row.metrics[name]) for name in published.METRICS)
            cells = [Cell(number(a, 4), (number(b, 4),), run_ids=(run.run_id,)) for a, b in pairs]
            rows.append([Cell(row.label), verdict, Cell(run.run_id, kind="id"), *cells])
    notes = [f"{mark} {published.KNOWN[standing]}" for standing, mark in marks.items()]
    if absent := listing((row.label for row, runs in analysis.published if not runs), 20):
        notes.append(f"Not in this experiment: {absent}.")
    caption = (
        "Ours above, and under it the article's. “The same” holds for all "
        f"{published.DIGITS} digits that it prints. {published.F_SCORES}"
    )
    heads = [head(name) for name in published.METRICS]
    return Table(caption, ["Data set", "Result", "Run id"], heads, rows), notes
