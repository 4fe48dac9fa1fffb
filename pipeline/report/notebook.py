"""A finding as a notebook shows it."""

from smolab.pipeline.analysis.finding import Finding
from smolab.pipeline.report.answer import answer
from smolab.pipeline.report.blocks import html
from smolab.pipeline.report.results import main_tables
from smolab.pipeline.report.terms import opening_terms


def notebook_html(finding: Finding) -> str:
    """Return an HTML fragment with the recommendation, the main table and what the names mean."""
    tables = main_tables(finding, finding.comparisons)
    return html(
        "notebook.html", answer=answer(finding), tables=tables, terms=opening_terms(finding)
    )
