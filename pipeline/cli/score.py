"""`smolab score`: compute the metrics of any model's predictions."""

import json
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from rich.console import RenderableType

from smolab import metrics
from smolab.metrics.bootstrap import ModelOutput
from smolab.metrics.evaluation import COUNTS, MetricOptions
from smolab.metrics.translation import bleu_from_counts, ngram_counts
from smolab.pipeline.analysis.comparison import Estimate
from smolab.pipeline.analysis.estimates import estimates_of
from smolab.pipeline.cli.terminal import make_console, table
from smolab.pipeline.config.keys import checked, price_keys
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.files import OutputFolder
from smolab.pipeline.core.params import nest
from smolab.pipeline.core.progress import advance, progress_bar, showing_progress
from smolab.pipeline.core.words import count
from smolab.pipeline.data.labels import quoted, quoted_list
from smolab.pipeline.data.predictions import Predictions, ScoredFile, read_predictions
from smolab.pipeline.data.spec import reading_from_flags
from smolab.pipeline.model.prices import Prices, Pricing
from smolab.pipeline.report.text import COST, value_text

BY_CLASS = ("precision", "recall", "f1", "aucb", "roc_auc", "average_precision")
ONLY_IN_JSON = ("mse", "rmse")
"""The squared error of a raw score says little about a classifier."""
MONEY = (COST, "saving")
BLEU_ORDER = 4


@dataclass(frozen=True)
class _TaskResult:
    """The result of one task: its values for JSON, its tables for the terminal, and its files."""

    values: dict[str, Any]
    shown: list[RenderableType]
    files: Callable[[], dict[str, bytes]] = dict
    notes: Sequence[str] = ()


def score(
    file: Path,
    task: str | None,
    positive: str | None,
    threshold: float | None,
    as_json: bool,
    out: Path | None,
    overwrite: bool = False,
    cost: str | None = None,
    budget: float | None = None,
    weight: str | None = None,
    **reading: str | None,
) -> int:
    if threshold is not None and math.isnan(threshold):
        raise UserError("--threshold should be a number.")
    keys = {key: checked(key, value) for key, value in price_keys(cost).items()}
    prices, options = Prices(**nest(keys).get("cost", {})), MetricOptions(checked("budget", budget))
    flags = {"--positive": positive, "--threshold": threshold, "--cost": cost}
    for flag, value in (flags | {"--budget": budget, "--weight": weight}).items():
        if value is not None:
            if task not in (None, "classification"):
                raise UserError(f"{flag} does not apply to {task}. Leave it out.")
            task = "classification"
    with showing_progress(make_console(stderr=True)):
        source = ScoredFile.read(file, reading_from_flags(reading))
        with progress_bar("Scoring"):
            task = source.task(task)
            if task == "classification":
                result = _classification(source, positive, threshold, prices, options, weight)
            else:
                result = _regression(source) if task == "regression" else _bleu(source)
            values = {"task": task, "rows": source.table.height, **result.values}
            document = json.dumps(
                {name: _json_value(name, v) for name, v in values.items()}, indent=2
            )
        notes = [*source.table.notes, *result.notes]
        if out is not None:
            with progress_bar(f"Writing to {out}"):
                files = {"metrics.json": f"{document}\n".encode(), **result.files()}
                OutputFolder(out, "score", overwrite).write(files)
            notes.append(f"Wrote {', '.join(files)} to {out}")
    if as_json:
        print(document)
    else:
        make_console().print(*result.shown, sep="\n")
    for note in notes:
        make_console(stderr=True).print(note, soft_wrap=True)
    return 0


def _classification(
    source: ScoredFile,
    wanted: str | None,
    threshold: float | None,
    prices: Prices,
    options: MetricOptions,
    weight: str | None,
) -> _TaskResult:
    found, notes = read_predictions(source, wanted, threshold)
    if found.positive is None and (prices.fn or options.budget):
        flag = "--cost FN:FP" if prices.fn else "--budget"
        raise UserError(f"{flag} needs one positive class. Name it with --positive.")
    if options.budget and found.scores is None:
        raise UserError("--budget needs a column of scores or probabilities, to rank the rows by.")
    output, classes = _priced(source, found, prices, weight), found.classes
    values, rows = found.metrics(output, options), count(len(found.y_true), "row")
    names = [name for name in values if "/" not in name and name not in (*COUNTS, *ONLY_IN_JSON)]
    names = [name for name in names if math.isfinite(values[name])]
    estimates = estimates_of(output, names, options)
    if "saving" in estimates:
        notes.append("Money is per row. The saving is against the best rule without a model.")
    overall = _metric_table(values, estimates)
    if found.positive is None:
        names = [name for name in BY_CLASS if name in values]
        each = table(["class"], ["rows", *names])
        for index, size in enumerate(np.bincount(found.y_true, minlength=len(classes))):
            figures = (_rounded(values[f"class_{index}/{name}"]) for name in names)
            each.add_row(quoted(classes[index]), f"{size:,}", *figures)
        heading = (
            f"{rows}, {len(classes)} classes. Counts are sums over the classes, accuracy and "
            "error_rate\nare overall, and the others are macro averages."
        )
        positive, shown = None, [heading, overall, "", each]
    else:
        positive = classes[found.positive]
        shown = [f"{rows}. The positive class is {quoted(positive)}.", overall]
    matrix = metrics.confusion_matrix(found.y_true, found.y_pred, len(classes)).tolist()
    described = {"classes": classes, "positive": positive, **values, "confusion": matrix}
    described["intervals"] = {
        name: {"low": _json_value("", each.low), "high": _json_value("", each.high)}
        for name, each in estimates.items()
    }
    return _TaskResult(described, shown, lambda: _plots_and_curves(source.path.name, found), notes)


def _priced(
    source: ScoredFile, found: Predictions, prices: Prices, weight: str | None
) -> ModelOutput:
    """Return the predictions with the prices and the weights, from the file's own columns."""
    output = found.output()
    if weight is not None:
        output = output._replace(weight=source.amounts(weight, "weight"))
        if not np.any(output.weight):
            raise UserError(f"{source.path}: all the weights in {quoted(weight)} are 0.")
    if not prices.given:
        return output
    columns = [source.amounts(name, "price") for name in prices.columns]
    X = np.reshape(columns, (len(columns), len(found.y_true))).T
    cells = prices.cells([found.classes[index] for index in found.order], prices.columns)
    return Pricing(cells).priced(output, X)


def _plots_and_curves(title: str, found: Predictions) -> dict[str, bytes]:
    from smolab.pipeline.report.run_plots import draw_plots

    drawn = {name: value for name, value in vars(found).items() if name != "probabilities"}
    files = draw_plots(title, **drawn)
    if found.scores is None:
        return files
    scores = (
        dict(enumerate(found.scores.T))
        if found.positive is None
        else {found.positive: found.scores}
    )
    for name, curve, header in (
        ("roc.csv", metrics.roc_curve, "class,fpr,tpr,threshold"),
        ("pr.csv", metrics.pr_curve, "class,recall,precision,threshold"),
    ):
        points = (
            (index, *point)
            for index, column in scores.items()
            for point in np.column_stack(curve(found.y_true == index, column)).tolist()
        )
        files[name] = _csv(header, points)
    return files


def _regression(source: ScoredFile) -> _TaskResult:
    values = metrics.evaluate_regression(source.numbers("label"), source.numbers("prediction"))
    rows = table(["metric"], ["value"])
    for name, value in values.items():
        rows.add_row(name, f"{value:.6g}")  # In the target's units, which may be of any size.
    return _TaskResult(values, [f"Regression on {count(len(source.table.lines), 'row')}.", rows])


def _bleu(source: ScoredFile) -> _TaskResult:
    counts = []
    for candidate, references in source.sentences():
        counts.append(ngram_counts(candidate, references, BLEU_ORDER))
        advance(len(counts) / source.table.height)
    values: dict[str, Any] = {}
    rows = table(["weights"], ["corpus BLEU", "mean sentence BLEU"])
    for weights in ("uniform", "halving"):
        corpus = values[f"bleu_{weights}"] = bleu_from_counts(np.sum(counts, axis=0), weights)
        each = values[f"sentence_bleu_{weights}"] = [
            bleu_from_counts(row, weights) for row in counts
        ]
        rows.add_row(weights, _rounded(corpus), _rounded(sum(each) / len(each)))
    sentences = zip(
        source.table.lines,
        values["sentence_bleu_uniform"],
        values["sentence_bleu_halving"],
        strict=True,
    )
    heading = (
        f"{count(len(counts), 'candidate')} against {quoted_list(source.starting('reference'))}."
    )
    return _TaskResult(
        values,
        [heading, rows],
        lambda: {"sentences.csv": _csv("line,bleu_uniform,bleu_halving", sentences)},
    )


def _metric_table(values: dict[str, float], estimates: dict[str, Estimate]) -> RenderableType:
    rows = table(["metric"], ["value", "95% interval"])
    for name, value in values.items():
        if "/" not in name and name not in ONLY_IN_JSON:
            text = partial(value_text, metric=COST) if name in MONEY else _rounded
            it = estimates.get(name, Estimate(value))
            interval = f"{text(it.low)} to {text(it.high)}" if it.has_interval else ""
            rows.add_row(name, f"{value:,.0f}" if name in COUNTS else text(value), interval)
    return rows


def _rounded(value: float) -> str:
    return "undefined" if math.isnan(value) else f"{value:.4f}"


def _json_value(name: str, value: object) -> object:
    """Return a value for JSON: None for NaN and infinity, and counts as integers."""
    if not isinstance(value, float):
        return value
    if not math.isfinite(value):
        return None
    return int(value) if name.rpartition("/")[2] in COUNTS else value


def _csv(header: str, numbers: Iterable[Sequence[float]]) -> bytes:
    return "\n".join([header, *(",".join(map(str, row)) for row in numbers), ""]).encode()
