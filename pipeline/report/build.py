"""Writes a report into a folder, and replaces or removes only what an earlier report wrote."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from smolab.pipeline.analysis.comparison import ReadScores
from smolab.pipeline.analysis.finding import Finding
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.files import replace_file
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.core.words import listing
from smolab.pipeline.report.across_sets import by_metric, paired_tests
from smolab.pipeline.report.blocks import Block, Picture, Section, Table, latex, markdown, slug
from smolab.pipeline.report.finding_json import finding_json
from smolab.pipeline.report.listings import beside_article
from smolab.pipeline.report.page import page_of
from smolab.pipeline.report.results import main_tables
from smolab.pipeline.report.spreadsheets import importance_csv, runs_csv, summary_csv

PAGE, FIGURES = "index.html", "figures"
MANIFEST = ".smolab-report"
"""A line for each file that the report wrote, as sha256sum prints it."""
MOST_WITH_INTERVALS = 12
"""The data sets that fit on a printed page with three lines each."""


def write_report(finding: Finding, scores: ReadScores, folder: Path | None) -> Path:
    """Write the report into `folder`, or else into reports/NAME, and return its page's path."""
    folder = folder or default_folder(finding.name)
    with progress_bar("Writing the report"):
        files = report_files(finding, scores)
    try:
        write_files(folder, files)
    except OSError as error:
        message = f"Cannot write the report to {folder}: {error.strerror}."
        raise UserError(f"{message} Choose another with --out.") from error
    return folder / PAGE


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


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    """Write contents by their relative paths. A file that was edited since is the user's."""
    manifest = folder / MANIFEST
    before = manifest.read_text("ascii", "replace").splitlines() if manifest.exists() else []
    after = [_line(name, content) for name, content in files.items()]
    # Names come from the folder and never from the manifest, which anyone may have written.
    paths = [*folder.glob("table.*"), folder / "importance.csv", *folder.glob(f"{FIGURES}/*")]
    names = {*files, *(path.relative_to(folder).as_posix() for path in paths)}
    present = sorted(n for n in names if (folder / n).exists() or (folder / n).is_symlink())
    known = {*before, *after}
    ours = [name for name in present if _is_known(folder, name, known)]
    if foreign := [name for name in present if name in files and name not in ours]:
        raise UserError(
            f"The report would replace {listing(foreign, 4)} in {folder}, which it did not write "
            "or which changed since.\nMove what you want to keep, or choose another --out."
        )
    # Until all is written the manifest covers both reports, so that a crash blocks nothing.
    replace_file(manifest, _text(known))
    for name, content in files.items():
        replace_file(folder / name, content)
    for name in ours:
        if name not in files:
            (folder / name).unlink()
    replace_file(manifest, _text(after))


def _is_known(folder: Path, name: str, lines: set[str]) -> bool:
    path = folder / name
    return path.is_file() and not path.is_symlink() and _line(name, path.read_bytes()) in lines


def _line(name: str, content: bytes) -> str:
    return f"{hashlib.sha256(content).hexdigest()}  {name}"


def _text(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in sorted(lines)).encode()


def _pictures(blocks: Sequence[Block]) -> Iterator[Picture]:
    for block in blocks:
        if isinstance(block, Picture):
            yield block
        elif isinstance(block, Section):
            yield from _pictures(block.blocks)
