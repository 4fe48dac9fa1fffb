"""A data set's section of the page: its figures, each with how to read it, and its runs."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from smolab.metrics.bootstrap import Scored
from smolab.pipeline.analysis.comparison import Comparison, ReadScores, load_scores
from smolab.pipeline.analysis.finding import Finding
from smolab.pipeline.analysis.metrics import METRICS
from smolab.pipeline.core.runs import Run
from smolab.pipeline.core.words import count, listing
from smolab.pipeline.report import listings, results
from smolab.pipeline.report.blocks import FEWER_SEEDS, Block, Section
from smolab.pipeline.report.figures import curves, grids, overview
from smolab.pipeline.report.figures import curves as decisions
from smolab.pipeline.report.figures.drawing import Styles, render

MOST_OPEN = 3
MOST_LISTED = 3000
"""With more runs than this, only runs.csv lists those that were not chosen."""
MOST_DRAWN = 30
"""With more data sets than this, the page is about all of them, and draws none alone."""


def is_large(finding: Finding) -> bool:
    return len(finding.comparisons) > MOST_DRAWN


def dataset_section(
    finding: Finding, comparison: Comparison, read: ReadScores, styles: Styles
) -> Section:
    scenario, blocks = comparison.scenario, list[Block]()
    if len(finding.comparisons) > 1:
        blocks += filter(None, [finding.recommendation_for(comparison).text])
        blocks += results.main_tables(finding, [comparison])
    if comparison.estimates and is_large(finding):
        blocks.append(listings.chosen_runs(finding, comparison))
    elif comparison.estimates:
        figures = _Figures(finding, comparison, read, styles)
        blocks += [
            *figures.bound(),
            *figures.rankings(),
            *figures.errors(),
            *figures.metric_options(),
        ]
        if (table := results.probabilities(finding, comparison)).rows:
            blocks.append(table)
        blocks += [*figures.probabilities(), *figures.tuning()]
        blocks.append(listings.chosen_runs(finding, comparison))
        blocks.append(_folded("All metrics", results.every_metric(finding, comparison)))
    if len(scenario.runs) > len(scenario.chosen) and len(finding.runs) <= MOST_LISTED:
        title = f"The whole grid: {count(len(scenario.runs), 'run')}"
        blocks.append(_folded(title, listings.every_run(comparison)))
    anchor, is_open = results.anchor(finding, comparison), len(finding.comparisons) <= MOST_OPEN
    return Section(scenario.label, blocks, anchor, is_open, results.rows_tested(comparison))


def _folded(title: str, block: Block) -> Section:
    return Section(title, [block], is_open=False)


class _Figures:
    """Each method yields the figures of one topic, as far as they apply."""

    def __init__(
        self, finding: Finding, comparison: Comparison, read: ReadScores, styles: Styles
    ) -> None:
        self.comparison, self.scenario = comparison, comparison.scenario
        self.name, self.baseline = results.figure_name(finding, comparison), finding.baseline
        self.styles, self.is_binary = styles, "dataset.positive" in self.scenario.setting
        # They are read again, so that only one data set's scores are ever in memory.
        scores = load_scores(self.scenario, read)
        first = finding.recommendation_for(comparison).method  # It gets the thickest line.
        self.scored = {
            method: {seed: (run, scores[run]) for seed, run in own.chosen.items() if run in scores}
            for method, own in sorted(self.scenario.methods.items(), key=lambda m: m[0] != first)
        }
        # Scores of different seeds are not on one scale, so some figures show a single seed.
        seeds = Counter(seed for own in self.scored.values() for seed in own)
        self.seed = min(seeds, key=lambda seed: (-seeds[seed], seed), default=0)
        self.of_seed: dict[str, tuple[Run, Scored]] = {
            method: own[self.seed] for method, own in self.scored.items() if self.seed in own
        }
        self.where, self.rows, self.all_seeds = self.scenario.label, "", ""
        for _, scored in list(self.of_seed.values())[:1]:
            self.rows = f"the {count(len(scored.y_true), 'test row')}"
        if len(seeds) > 1:
            self.where += f", seed {self.seed}"
            self.rows += f" of seed {self.seed} alone"
            self.all_seeds = " Each line covers all of its method's seeds."
        if absent := listing(m for m in comparison.estimates if m not in self.of_seed):
            self.rows += f", on which there is no result of {absent}"

    def bound(self) -> Iterator[Block]:
        if self.comparison.fprs:
            caption = (
                "A mark is the mean, and its line the 95% interval. More recall is better, as long "
                "as the false positive rate stays left of the dashed bound. The small ticks are "
                "the single seeds."
            )
            drawing = overview.intervals(self.comparison, self.baseline, self.styles)
            yield render(drawing, f"{self.name}-bound", caption)

    def rankings(self) -> Iterator[Block]:
        lines = {m: each for m, pair in self.of_seed.items() if (each := curves.curves_of(*pair))}
        if not lines:
            return
        caption = (
            f"What each threshold would give on {self.rows}. Higher is better: more recall at the "
            "same false positive rate, and more precision at the same recall. A mark is the "
            "method's own threshold, grey dashes are chance, and equal curves cover each other."
        )
        if not self.is_binary:
            caption += " Curves and marks are means over each class against the rest."
        drawing = curves.roc_and_pr(self.where, lines, self.styles)
        yield render(drawing, f"{self.name}-curves", caption)
        if len(lines) > 1:
            yield _folded("Where the ROC curves cross", listings.dominance(lines, self.baseline))

    def errors(self) -> Iterator[Block]:
        if self.of_seed and (drawing := grids.confusions(self.where, self.of_seed, self.styles)):
            caption = (
                f"Counts of {self.rows}. Right answers lie on the diagonal, and a cell is shaded "
                "by its share of the true class."
            )
            yield render(drawing, f"{self.name}-confusion", caption)

    def metric_options(self) -> Iterator[Block]:
        metric_options, label = self.scenario.metric_options, self.scenario.label
        if not self.is_binary or not self.of_seed:
            return
        if metric_options.cost_fn and metric_options.cost_fp:
            caption = (
                f"What each threshold would cost on {self.rows}, "
                f"with {results.prices(metric_options)}. "
                "Lower is better. A mark is the method's own threshold: far from its curve's "
                "bottom, a better one exists, though the very lowest point is partly luck. Each "
                "model has its own scale of scores, so compare them by the share flagged. Without "
                "a model, one flags all rows or none."
            )
            prices = metric_options.cost_fn, metric_options.cost_fp
            drawing = decisions.cost_by_threshold(self.where, self.of_seed, prices, self.styles)
            yield render(drawing, f"{self.name}-cost", caption)
        if metric_options.budget:
            caption = (
                "Act on the rows with the highest scores: precision is the share of them that are "
                "positive, and recall the share of all positives that they hold. Higher is better. "
                f"The dashes are the budget, {100 * metric_options.budget:g}% of the rows."
                f"{self.all_seeds}"
            )
            drawing = decisions.by_budget(
                label, self._outcomes("score"), metric_options.budget, self.styles
            )
            yield render(drawing, f"{self.name}-budget", caption)

    def probabilities(self) -> Iterator[Block]:
        outcomes, sizes = self._outcomes("probability"), self.comparison.class_sizes
        positives, metric_options = (
            sum(sizes[1:] if self.is_binary else sizes),
            self.scenario.metric_options,
        )
        if not outcomes or not positives:
            return
        caption = (
            "Test rows are grouped by their probability. On the dashed line, probabilities mean "
            "what they say; below it they are too high, and above it too low. With few positives "
            f"the marks scatter by chance.{self.all_seeds}"
        )
        if not self.is_binary:
            caption += " Each row counts once for each class."
        drawing = decisions.reliability(self.scenario.label, outcomes, positives, self.styles)
        yield render(drawing, f"{self.name}-reliability", caption)
        if not self.is_binary:
            return
        caption = (
            "Choose the probability at which acting is just worth it: at 0.1, a found positive is "
            "worth nine false alarms. The net benefit is the positives found, less the false "
            "alarms at that rate, for each row. A model is of use where it lies above acting on "
            f"all and on none.{self.all_seeds}"
        )
        break_even = None
        if metric_options.cost_fn and metric_options.cost_fp:
            break_even = metric_options.cost_fp / (metric_options.cost_fp + metric_options.cost_fn)
            caption += f" The dots are where the given prices put it, at {break_even:.2g}."
        drawing = decisions.decision_curves(self.scenario.label, outcomes, break_even, self.styles)
        yield render(drawing, f"{self.name}-benefit", caption)

    def tuning(self) -> Iterator[Block]:
        scenario, metric = self.scenario, self.comparison.metric
        if series := curves.ratio_series(scenario, self.seed):
            chosen = {method: scenario.methods[method].chosen[self.seed] for method in series}
            held = (f"{listings.model_text(run, 'npRatio')} for {m}" for m, run in chosen.items())
            caption = (
                "More weight on the positives usually buys recall with precision. All else is as "
                f"in the chosen run: {listing(held)}."
            )
            drawing = curves.against_ratio(self.where, series, self.styles)
            yield render(drawing, f"{self.name}-npratio", caption)
        part = "cross-validated" if scenario.has_folds else "test"
        title = f"{scenario.label}: {part} {METRICS[metric]}"
        if grid := grids.heat_maps(title, scenario, metric, self.styles):
            caption = (
                "The best run at each C and gamma, averaged over the seeds. Darker is better, on "
                "one scale, and a frame marks a seed's choice."
            )
            texts = "".join(text.get_text() for text in grid.figure.axes[0].texts)
            if "n/a" in texts:
                caption += " n/a is undefined or not converged."
            if FEWER_SEEDS in texts:
                caption += f" {FEWER_SEEDS} marks a cell from fewer seeds."
            if scenario.bound is not None:
                caption += " A cell may owe its recall to an FPR over the bound, and then loses."
            yield render(grid, f"{self.name}-grid", caption)

    def _outcomes(self, field: str) -> decisions.Outcomes:
        """Return the scores or the probabilities. Many classes are each set against the rest."""
        outcomes: dict[str, list] = {}
        for method, own in self.scored.items():
            for _, scored in own.values():
                if (values := getattr(scored, field)) is not None:
                    classes = 1 if self.is_binary else np.arange(values.shape[1])
                    positive = scored.y_true[:, None] == classes
                    outcomes.setdefault(method, []).append((positive.ravel(), values.ravel()))
        return outcomes
