"""From a finding to the files of its report."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from smolab.pipeline.analysis.comparison import ReadScores
from smolab.pipeline.analysis.finding import Finding
from smolab.pipeline.report.blocks import Block, Picture, Section, Table, latex, markdown
from smolab.pipeline.report.folder import FIGURES, default_folder, write_files
from smolab.pipeline.report.listings import beside_article
from smolab.pipeline.report.page import page_of
from smolab.pipeline.report.results import main_tables, paired_tests
from smolab.pipeline.report.spreadsheets import runs_csv, summary_csv

PAGE = "index.html"
MOST_WITH_INTERVALS = 12
"""The data sets that fit on a printed page with three lines each."""


def write_report(finding: Finding, scores: ReadScores, folder: Path | None) -> Path:
    """Write the report into `folder`, or else into reports/NAME, and return its page's path."""
    folder = folder or default_folder(finding.name)
    write_files(folder, report_files(finding, scores))
    return folder / PAGE


def report_files(finding: Finding, scores: ReadScores) -> dict[str, bytes]:
    """Return the content of each file of the report, by its relative path."""
    page, sections = page_of(finding, scores)
    files = {"runs.csv": runs_csv(finding), "summary.csv": summary_csv(finding)}
    if tables := paper_tables(finding):
        files["table.tex"] = "\n".join(map(latex, tables)).encode()
        files["table.md"] = "\n".join(map(markdown, tables)).encode()
    for picture in _pictures(sections):
        files[f"{FIGURES}/{picture.name}.pdf"] = picture.pdf
        files[f"{FIGURES}/{picture.name}.png"] = picture.png
    return files | {PAGE: page.encode()}


def paper_tables(finding: Finding) -> list[Table]:
    """Return the page's main tables, cut to what fits in print."""
    tables = main_tables(finding, finding.comparisons, len(finding.unbounded) > MOST_WITH_INTERVALS)
    tables += [paired_tests(finding, each) for each in finding.benchmarks if each.sets > 1]
    if finding.published:
        table, notes = beside_article(finding.published)
        caption = " ".join([table.caption, *notes])
        rows = [[cell for cell in row if cell.kind != "id"] for row in table.rows]
        tables.append(replace(table, caption=caption, labels=table.labels[:-1], rows=rows))
    return tables


def _pictures(blocks: Sequence[Block]) -> Iterator[Picture]:
    for block in blocks:
        if isinstance(block, Picture):
            yield block
        elif isinstance(block, Section):
            yield from _pictures(block.blocks)
