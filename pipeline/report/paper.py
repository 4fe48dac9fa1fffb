"""The tables of table.tex and table.md: the page's main ones, cut to what fits in print."""

from dataclasses import replace

from smolab.pipeline.report import overall, results
from smolab.pipeline.report.analysis import Analysis
from smolab.pipeline.report.article import beside_article
from smolab.pipeline.report.table import Table

MOST_WITH_INTERVALS = 12
"""The data sets that fit on a page with three lines each."""


def paper_tables(analysis: Analysis) -> list[Table]:
    tables = overall.main_tables(analysis)
    if len(analysis.free) > MOST_WITH_INTERVALS:
        tables[0] = results.many_sets_in_brief(analysis)
    tables += [overall.duels(analysis, suite) for suite in analysis.suites if suite.sets > 1]
    table, notes = beside_article(analysis)
    if table.rows:
        caption = " ".join([table.caption, *notes])
        rows = [[cell for cell in row if cell.kind != "id"] for row in table.rows]
        tables.append(replace(table, caption=caption, labels=table.labels[:-1], rows=rows))
    return tables
