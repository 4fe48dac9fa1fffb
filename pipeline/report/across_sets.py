"""The part of the page that compares the methods over the data sets."""

import math
from collections.abc import Iterator

from smolab.pipeline.analysis.benchmark import Benchmark, MeanRanks, Survey, mean_difference
from smolab.pipeline.analysis.comparison import Difference
from smolab.pipeline.analysis.finding import Finding
from smolab.pipeline.analysis.metrics import AREAS, LOWER_IS_BETTER, METRICS, number, p_text
from smolab.pipeline.core.words import count, listing
from smolab.pipeline.report.blocks import Block, Cell, Section, Table
from smolab.pipeline.report.figures import overview
from smolab.pipeline.report.figures.drawing import Styles, render
from smolab.pipeline.report.results import BASELINE, duration, heading, starred

_STAR = "A star marks a 95% interval that excludes 0"


def across_sets(finding: Finding, styles: Styles) -> Iterator[Block]:
    for index, each in enumerate(finding.benchmarks, start=1):
        ending = f"-{index}" if len(finding.benchmarks) > 1 else ""
        title = f"Over the data sets, with {each.label}" if each.label else "Over the data sets"
        yield Section(title, list(_benchmark(finding, each, styles, ending)))


def _benchmark(finding: Finding, each: Benchmark, styles: Styles, ending: str) -> Iterator[Block]:
    if survey := finding.surveys.get(each):
        caption = (
            "A mark is the mean over the sources, and its line the 95% interval. Each metric has "
            "the settings that its own folds choose, and its intervals hold together. Green is "
            "surely better than the baseline, and red surely worse."
        )
        yield render(overview.by_metric(survey, finding.baseline), f"metrics{ending}", caption)
        yield by_metric(finding, survey)
        if survey.trends:
            yield Section("Does it depend on the data?", [_trends(finding, survey)], is_open=False)
    if each.sets > 1:
        if each.sources < each.sources_needed:
            yield (
                f"{each.extent} are too few: no result could be significant with under "
                f"{each.sources_needed} unrelated ones."
            )
        yield paired_tests(finding, each)
        figure = overview.differences(each, finding.metric, finding.baseline, styles)
        caption = "The differences that the tests are made on. The black bar is their mean."
        yield render(figure, f"differences{ending}", caption)
    if each.ranking:
        figure = overview.critical_difference(each, each.ranking, styles)
        yield render(figure, f"ranks{ending}", _ranks_caption(each, each.ranking))


def by_metric(finding: Finding, survey: Survey) -> Table:
    own, baseline = survey.by_metric[finding.metric], finding.baseline
    rows = [[Cell(baseline, kind="method"), *[BASELINE] * len(survey.by_metric)]]
    for method in own.tests:
        tests = (each.tests.get(method) for each in survey.by_metric.values())
        cells = map(_cell, (test.mean if test else None for test in tests), survey.by_metric)
        rows.append([Cell(method, kind="method"), *cells])
    heads = list(map(heading, survey.by_metric))
    caption = f"Differences from {baseline} over {own.extent}, tuned for each metric. {_STAR}."
    if lower := listing(METRICS[each] for each in survey.by_metric if each in LOWER_IS_BETTER):
        caption += f" Lower is better for the {lower}."
    if survey.seconds:
        heads.append("CPU time")
        for row in rows:
            seconds = survey.seconds.get(row[0].text)
            row.append(Cell("" if seconds is None else duration(seconds)))
        caption += (
            " The time is that of all a method's settings and folds on one seed, as the median "
            "over the sources. Methods that share their fits have one time. It is a rough guide, "
            "since SVMs also share kernels and warm starts."
        )
    return Table(caption, ["Method"], heads, rows)


def _trends(finding: Finding, survey: Survey) -> Table:
    rows = []
    for method in survey.by_metric[finding.metric].tests:
        cells = (_cell(own.get(method), metric) for (metric, _), own in survey.trends.items())
        rows.append([Cell(method, kind="method"), *cells])
    caption = (
        f"How each difference from {finding.baseline} changes from one source to another with ten "
        "times the skew (negatives for each positive), or ten times the positives that were "
        f"tested. {_STAR}. Skewed data often has few positives, and these slopes cannot tell which "
        "of the two is the cause."
    )
    heads = [f"{heading(metric)}, by {trait}" for metric, trait in survey.trends]
    return Table(caption, ["Method"], heads, rows)


def paired_tests(finding: Finding, benchmark: Benchmark) -> Table:
    baseline, ranking = finding.baseline, benchmark.ranking
    ranks = {m: number(rank, 2) for m, rank in ranking.mean_ranks.items()} if ranking else {}
    beside = list(AREAS)
    if benchmark in finding.surveys and "brier" in finding.surveys[benchmark].by_metric:
        beside.append("brier")
    first = [Cell(baseline, kind="method"), Cell(ranks.get(baseline, "")), BASELINE]
    rows = [first + [Cell("")] * (3 + len(beside))]
    for method, test in benchmark.tests.items():
        texts = [" / ".join(map(str, test.record)), p_text(test.wilcoxon.p), p_text(test.p_holm)]
        for name in beside:
            difference = mean_difference(test.differences, method, baseline, name)
            texts.append(number(difference, _places(name), signed=True))
        rank, mean = Cell(ranks.get(method, "")), _cell(test.mean, finding.metric)
        rows.append([Cell(method, kind="method"), rank, mean, *map(Cell, texts)])
    caption = (
        f"Each method against {baseline} in test {METRICS[finding.metric]}, over {benchmark.extent}"
        ", and what the same runs gain or lose in other metrics."
    )
    if benchmark.sources < benchmark.sets:
        caption += " The data sets of one source are averaged, and count once."
    if benchmark.is_optimistic:
        caption += " Runs were chosen on the test set, so it is optimistic and names no winner."
    elif benchmark.has_intervals:
        caption += f" {_STAR}; the intervals hold together."
    caption += " p is that of Wilcoxon's signed ranks, two-sided, as a check that assumes less."
    heads = ["Mean rank", "Mean difference", "Wins / ties / losses", "p", "p (Holm)"]
    heads += [f"{heading(metric)}, difference" for metric in beside]
    return Table(caption, ["Method"], heads, rows)


def _cell(difference: Difference | None, metric: str) -> Cell:
    if difference is None:
        return Cell("none", kind="aside")
    ends = difference.value, difference.low, difference.high
    value, low, high = (number(each, _places(metric), signed=True) for each in ends)
    notes = () if math.isnan(difference.low) else (f"[{low}, {high}]",)
    return Cell(starred(value, difference.verdict), notes, difference.verdict)


def _places(metric: str) -> int:
    return 4 if metric == "brier" else 3


def _ranks_caption(benchmark: Benchmark, ranking: MeanRanks) -> str:
    p = "< 0.001" if ranking.p < 0.001 else f"= {p_text(ranking.p)}"
    caption = (
        "Rank 1 is best. A black bar joins methods that Nemenyi's test of all pairs cannot tell "
        f"apart at 0.05. Friedman's test of whether any differ: χ² = {ranking.chi_square:.2f} on "
        f"{count(len(ranking.mean_ranks) - 1, 'degree')} of freedom, p {p}."
    )
    if len({each.source for each in ranking.scenarios}) < 10:
        caption += " With so few data sets that p-value is only approximate."
    gaps = [m for each in benchmark.scenarios for m in each.methods if m not in ranking.mean_ranks]
    gaps += [each.label for each in benchmark.scenarios if each not in ranking.scenarios]
    return f"{caption} Left out for missing results: {listing(gaps)}." if gaps else caption
