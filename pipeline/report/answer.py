"""What the page and a notebook open with: the recommendation."""

import math
from collections.abc import Iterator
from dataclasses import replace

from smolab.pipeline.analysis.comparison import Estimate
from smolab.pipeline.analysis.finding import Finding, amount, left_out
from smolab.pipeline.analysis.metrics import number
from smolab.pipeline.analysis.recommendation import Recommendation
from smolab.pipeline.core.words import listing
from smolab.pipeline.report.blocks import Answer, Cell, Table
from smolab.pipeline.report.listings import model_text
from smolab.pipeline.report.results import anchor, dataset_cell, heading, starred


def answer(finding: Finding) -> Answer:
    """Return the finding. With one data set and a method to use, it is headed by that method."""
    advice = finding.recommendations[0] if len(finding.recommendations) == 1 else None
    doubts, models = left_out(finding, finding.comparisons), list(_models(finding))
    found = Answer("", "", [], finding.sentences, doubts, models, finding.risk_lines)
    if not advice or not advice.run or finding.published:
        return found
    metric = finding.metric
    name = "Cost per 1,000 rows" if metric == "expected_cost" else heading(metric)
    figures = [[f"{name} to expect", *_figure(metric, advice.expected)]]
    if advice.expected.value != finding.unbounded[0].estimates[str(advice.method)].value:
        figures[0].append("Allows for a lucky pick")
    if advice.gain:
        figures.append([f"Against {finding.baseline}", *_figure(metric, advice.gain, signed=True)])
    settings = model_text(advice.run)
    return replace(found, headline=f"Use {advice.method}", settings=settings, figures=figures)


def _models(finding: Finding) -> Iterator[tuple[str, str]]:
    for each in finding.comparisons:
        if (final := finding.final_for(each)) and final.run_id:
            where = f" of {each.scenario.label}" if len(finding.comparisons) > 1 else ""
            made = f"The method is refitted on all rows{where}, with probabilities, and saved."
            text = " ".join([made, *final.notes, "To predict new rows with it:"])
            yield text, f"smolab predict {final.run_id} NEW_FILE"


def by_dataset(finding: Finding) -> Table:
    """Return a row for each data set, with what to use there."""
    rows = []
    for comparison, advice in zip(finding.unbounded, finding.recommendations, strict=True):
        link = f"#{anchor(finding, comparison, advice.method)}"
        rows.append([dataset_cell(finding, comparison), *_advice_cells(advice, link)])
    caption = (
        "The simplest method that is about as good as the best, with the result to expect and its "
        "95% interval. A star marks a difference whose interval excludes 0. Each data set's "
        "section gives the reasons."
    )
    labels = ["Data set", "Use", "Others in the best set"]
    heads = [f"{heading(finding.metric)} to expect", f"Against {finding.baseline}"]
    return Table(caption, labels, heads, rows, "What to use on each data set")


def _advice_cells(advice: Recommendation, link: str) -> list[Cell]:
    if not advice.run:
        return [Cell("no method", kind="aside"), *[Cell("")] * 3]
    name = Cell(str(advice.method), (model_text(advice.run),), "method")
    others = Cell(listing((m for m in advice.best_set if m != advice.method), 5))
    ids = tuple(advice.run_ids)
    value = Cell(number(advice.expected.value), (advice.expected.interval_text(),), "", link, ids)
    if not (gain := advice.gain):
        return [name, others, value, Cell("")]
    interval = (gain.interval_text(signed=True),)
    return [
        name,
        others,
        value,
        Cell(starred(number(gain.value, 3, True), gain.verdict), interval, gain.verdict, link, ids),
    ]


def _figure(metric: str, estimate: Estimate, signed: bool = False) -> list[str]:
    """Return a value and its interval, in the unit of the sentences."""
    value, low, high = (
        f"+{amount(metric, each)}" if signed and each > 0 else amount(metric, each)
        for each in (estimate.value, estimate.low, estimate.high)
    )
    return [value] if math.isnan(estimate.low) else [value, f"95% interval {low} to {high}"]
