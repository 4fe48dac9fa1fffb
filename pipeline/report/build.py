"""Writes a report into a folder."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from smolab.pipeline.analysis.comparison import ReadScores
from smolab.pipeline.analysis.finding import Finding
from smolab.pipeline.core.files import OutputFolder
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.report.across_sets import by_metric, paired_tests
from smolab.pipeline.report.blocks import Block, Picture, Section, Table, latex, markdown, slug
from smolab.pipeline.report.exports import finding_json, importance_csv, runs_csv, summary_csv
from smolab.pipeline.report.listings import beside_article
from smolab.pipeline.report.page import page_of
from smolab.pipeline.report.results import main_tables

PAGE, FIGURES = "index.html", "figures"
KNOWN_AHEAD = (
    *(PAGE, "finding.json", "runs.csv", "summary.csv", "importance.csv", "table.tex", "table.md"),
    f"{FIGURES}/intervals.png",
)
"""The files whose names do not depend on the results."""
MOST_WITH_INTERVALS = 12
"""The data sets that fit on a printed page with three lines each."""


def write_report(
    finding: Finding, scores: ReadScores, folder: Path | None, overwrite: bool = False
) -> Path:
    """Write the report into `folder`, or else into reports/NAME, and return its page's path."""
    outputs = checked_folder(folder or default_folder(finding.name), overwrite)
    with progress_bar("Writing the report"):
        files = report_files(finding, scores)
    outputs.write(files)
    return outputs.folder / PAGE


def checked_folder(folder: Path, overwrite: bool) -> OutputFolder:
    """Refuse a folder that a report cannot go into, as far as that is known before it is made."""
    outputs = OutputFolder(folder, "report", overwrite, "--overwrite (in Python, overwrite=True)")
    outputs.check([*KNOWN_AHEAD, *outputs.written()])
    return outputs


def report_files(finding: Finding, scores: ReadScores) -> dict[str, bytes]:
    """Return the content of each file of the report, by its relative path."""
    files = {"runs.csv": runs_csv(finding), "summary.csv": summary_csv(finding)}
    files["finding.json"] = finding_json(finding).encode()
    if any(final.importance for final in finding.finals):
        files["importance.csv"] = importance_csv(finding)
    if tables := paper_tables(finding):
        files["table.tex"] = "\n".join(map(latex, tables)).encode()
        files["table.md"] = "\n".join(map(markdown, tables)).encode()
    page, sections = page_of(finding, scores, files)
    for picture in _pictures(sections):
        files[f"{FIGURES}/{picture.name}.pdf"] = picture.pdf
        files[f"{FIGURES}/{picture.name}.png"] = picture.png
    return files | {PAGE: page.encode()}


def paper_tables(finding: Finding) -> list[Table]:
    """Return the page's main tables, cut to what fits in print."""
    tables = main_tables(finding, finding.comparisons, len(finding.unbounded) > MOST_WITH_INTERVALS)
    tables += [paired_tests(finding, each) for each in finding.benchmarks if each.sets > 1]
    tables += [by_metric(finding, each) for each in finding.surveys.values()]
    if finding.published:
        table, notes = beside_article(finding.published)
        caption = " ".join([table.caption, *notes])
        rows = [[cell for cell in row if cell.kind != "id"] for row in table.rows]
        tables.append(replace(table, caption=caption, labels=table.labels[:-1], rows=rows))
    return tables


def default_folder(experiment: str) -> Path:
    """Return reports/NAME. A name that had to be changed gets a hash, so that none collide."""
    if re.fullmatch(r"\w[\w-]{0,59}", experiment):
        return Path("reports", experiment)
    digest = hashlib.sha256(experiment.encode()).hexdigest()[:6]
    return Path("reports", f"{slug(experiment) or 'report'}-{digest}")


def _pictures(blocks: Sequence[Block]) -> Iterator[Picture]:
    for block in blocks:
        if isinstance(block, Picture):
            yield block
        elif isinstance(block, Section):
            yield from _pictures(block.blocks)
