"""The page's section on the methods over all data sets: results, tests, ranks and time."""

from collections.abc import Iterator

from smolab.pipeline.core.words import count, listing
from smolab.pipeline.report import results
from smolab.pipeline.report.across import Ranking, Suite, mean_lead
from smolab.pipeline.report.analysis import Analysis
from smolab.pipeline.report.figures import overview
from smolab.pipeline.report.figures.inks import Ink
from smolab.pipeline.report.parts import Block, Figure, Section
from smolab.pipeline.report.table import Cell, Table
from smolab.pipeline.report.timing import times
from smolab.pipeline.report.words import METRICS, chance, number


def main_tables(analysis: Analysis) -> list[Table]:
    """The methods' results, and those of the Neyman-Pearson runs."""
    tables = []
    if len(analysis.free) > 1:
        tables.append(results.many_sets(analysis))
    elif analysis.free:
        tables.append(results.one_set(analysis, analysis.free[0]))
    if analysis.bounded:
        tables.append(results.under_bound(analysis, analysis.bounded))
    return [table for table in tables if table.rows]


def overall(analysis: Analysis, inks: dict[str, Ink]) -> Section:
    blocks: list[Block] = list(main_tables(analysis))
    if len(analysis.free) > 1:
        for metric in results.AREAS:
            if metric != analysis.metric:
                table = results.area(analysis, metric)
                blocks.append(Section(results.head(metric), [table], is_open=False))
    elif analysis.free and len(analysis.free[0].estimates) > 1:
        sheet = overview.intervals(analysis.free[0], analysis.baseline, inks)
        caption = (
            "The methods are measured on the same resampled rows, so a difference can be clear "
            "where their own intervals overlap."
        )
        blocks.append(Figure("intervals", caption, sheet.picture()))
    for index, suite in enumerate(analysis.suites, start=1):
        ending = f"-{index}" * (len(analysis.suites) > 1)
        title = "Over the data sets" + (suite.label and f", with {suite.label}")
        blocks.append(Section(title, list(_suite(analysis, suite, inks, ending))))
    if blocks:
        blocks.append(Section("Time", [times(analysis)]))
    return Section("Methods compared", blocks, "methods")


def _suite(analysis: Analysis, suite: Suite, inks: dict[str, Ink], ending: str) -> Iterator[Block]:
    if suite.sets > 1:
        if suite.sets < suite.sets_needed:
            yield (
                f"{suite.sets} data sets are too few: no result could be significant with under "
                f"{suite.sets_needed}."
            )
        yield duels(analysis, suite)
        sheet = overview.differences(suite, analysis.metric, analysis.baseline, inks)
        caption = "The differences that the signed-rank tests are made on."
        yield Figure(f"differences{ending}", caption, sheet.picture())
    if suite.ranking:
        sheet = overview.critical_difference(suite, suite.ranking, inks)
        yield Figure(f"ranks{ending}", _ranks(suite, suite.ranking), sheet.picture())


def duels(analysis: Analysis, suite: Suite) -> Table:
    baseline, ranks = analysis.baseline, suite.ranking.mean_ranks if suite.ranking else {}

    def rank(method: str) -> Cell:
        return Cell(number(ranks[method], 2) if method in ranks else "")

    rows = [
        [
            Cell(baseline, kind="method"),
            rank(baseline),
            Cell("baseline", kind="aside"),
            *[Cell("")] * 5,
        ]
    ]
    for method, duel in suite.duels.items():
        areas = (mean_lead(duel.differences, method, baseline, name) for name in results.AREAS)
        rows.append(
            [
                Cell(method, kind="method"),
                rank(method),
                Cell(number(duel.mean, signed=True) + "*" * bool(duel.verdict), kind=duel.verdict),
                Cell(" / ".join(map(str, duel.record))),
                Cell(chance(duel.test.p)),
                Cell(chance(duel.p_holm)),
                *(Cell(number(value, signed=True)) for value in areas),
            ]
        )
    caption = (
        f"Each method against {baseline} in test {METRICS[analysis.metric]}, over {suite.extent}. "
        "This is the primary test: Wilcoxon's signed ranks of the means over seeds, two-sided."
    )
    if suite.is_optimistic:
        caption += " Runs were chosen on the test set, so it is optimistic and names no winner."
    else:
        caption += " A star marks p < 0.05 after Holm's correction."
    heads = ["Mean rank", "Mean difference", "Wins / ties / losses", "p", "p (Holm)"]
    heads += [f"{results.head(name)}, difference" for name in results.AREAS]
    return Table(caption, ["Method"], heads, rows)


def _ranks(suite: Suite, ranking: Ranking) -> str:
    p = chance(ranking.p)
    sentences = [
        "Rank 1 is best. A bar joins methods that Nemenyi's test of all pairs cannot tell apart at "
        "0.05.",
        f"Friedman's test: χ² = {ranking.chi_square:.2f} on "
        f"{count(len(ranking.mean_ranks) - 1, 'degree')} of freedom, "
        f"p {p.replace('<', '< ') if '<' in p else f'= {p}'}.",
    ]
    if len(ranking.cases) < 10:
        sentences.append("With so few data sets that p-value is only approximate.")
    methods = (m for case in suite.cases for m in case.entries if m not in ranking.mean_ranks)
    cases = (case.label for case in suite.cases if case not in ranking.cases)
    if gaps := listing([*methods, *cases]):
        sentences.append(f"Left out for missing results: {gaps}.")
    return " ".join(sentences)
