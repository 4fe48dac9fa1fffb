"""A finding as a notebook shows it."""

from collections import Counter

from smolab.pipeline.analysis.finding import Finding
from smolab.pipeline.report.blocks import html
from smolab.pipeline.report.results import main_tables


def notebook_html(finding: Finding) -> str:
    """Return an HTML fragment with the sentences, the main table, and the runs left out."""
    reasons = ["failed" if r.status == "FAILED" else "did not finish" for r in finding.unfinished]
    reasons += ["did not converge" for run in finding.runs if not run.converged]
    left_out = ", ".join(f"{n:,} {reason}" for reason, n in Counter(reasons).items())
    tables = main_tables(finding, finding.comparisons)
    return html("notebook.html", finding=finding, tables=tables, left_out=left_out)
