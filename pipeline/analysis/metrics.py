"""The metrics that methods can be compared by, and how their values are written."""

import math
from dataclasses import replace

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.runs import Run
from smolab.pipeline.core.words import hint

METRICS = {
    "balanced_accuracy": "balanced accuracy",
    "aucb": "one-vs-rest balanced accuracy",
    "f1": "F1",
    "f2": "F2",
    "gmean": "G-mean",
    "mcc": "Matthews correlation",
    "roc_auc": "ROC AUC",
    "average_precision": "average precision",
    "recall": "recall",
    "precision": "precision",
    "specificity": "specificity",
    "fpr": "false positive rate",
    "accuracy": "accuracy",
    "error_rate": "error rate",
    "mse": "mean squared error",
    "rmse": "root mean squared error",
    "brier": "Brier score",
    "log_loss": "log loss",
    "calibration_slope": "calibration slope",
    "calibration_intercept": "calibration intercept",
    "expected_cost": "expected cost",
    "precision_at_budget": "precision within the budget",
    "recall_at_max_fpr": "recall within max_fpr",
    "partial_auc": "partial ROC AUC",
}
"""Their names in a sentence. The four counts are left out: they grow with the data."""
LOWER_IS_BETTER = ("error_rate", "fpr", "mse", "rmse", "brier", "log_loss", "expected_cost")
IDEALS = {"calibration_slope": 1.0, "calibration_intercept": 0.0}
"""Of the metrics that are best at a value, and worse on either side of it."""
NEEDS = dict.fromkeys(("brier", "log_loss", *IDEALS), "calibration=sigmoid") | {
    "expected_cost": "cost.fn and cost.fp",
    "precision_at_budget": "budget",
}
"""The keys without which a run may lack a metric."""
RANGES = {
    "mcc": (-1, 1),
    **dict.fromkeys(("mse", "rmse", "log_loss", "expected_cost"), (0, math.inf)),
    **dict.fromkeys(IDEALS, (-math.inf, math.inf)),
}
"""Of the metrics that do not run from 0 to 1."""
AREAS = ("roc_auc", "average_precision")


def default_metric(has_prices: bool) -> str:
    """Return the metric of a study that names none."""
    return "expected_cost" if has_prices else "balanced_accuracy"


def check_metric(metric: str) -> None:
    """Raise a UserError unless methods can be compared by this metric."""
    if metric not in METRICS:
        advice = hint(metric.rpartition("/")[2], METRICS, f"The choices are {', '.join(METRICS)}.")
        raise UserError(f"Methods cannot be compared by {metric!r}. {advice}")


def with_balanced_accuracy(run: Run) -> Run:
    """Return the run with the metric that smolab 0.1 and 0.2 logged only under other names."""
    same = "aucb" if "dataset.positive" in run.params else "recall"
    added = {
        f"{part}/balanced_accuracy": run.metrics[f"{part}/{same}"]
        for part in ("test", "cv", "cv_std")
        if f"{part}/{same}" in run.metrics and f"{part}/balanced_accuracy" not in run.metrics
    }
    return replace(run, metrics=added | run.metrics) if added else run


def merit(metric: str, value: float) -> float:
    """Return the value, signed so that higher is better; or minus its distance from an ideal."""
    if metric in IDEALS:
        return -abs(value - IDEALS[metric])
    return -value if metric in LOWER_IS_BETTER else value


def difference_of(metric: str, value: float, other: float) -> float:
    """Return one value less another or, where the metric has an ideal, their distances from it."""
    return merit(metric, other) - merit(metric, value) if metric in IDEALS else value - other


def gain(metric: str, difference: float) -> float:
    """Return such a difference, signed so that higher is better."""
    return -difference if metric in (*LOWER_IS_BETTER, *IDEALS) else difference


def number(value: float, places: int = 3, signed: bool = False) -> str:
    """Format a value with a true minus sign, and with a plus sign if it is `signed`."""
    if math.isnan(value):
        return "undefined"
    digits = format(abs(value), f".{places}f" if abs(value) < 1e5 else ".2e")
    if value < -1e-12:
        return f"\N{MINUS SIGN}{digits}"
    return f"+{digits}" if signed and value > 1e-12 else digits


def p_text(p: float) -> str:
    """Format a p-value. One that is under 0.05 never rounds up to it."""
    if math.isnan(p):
        return ""
    return "<0.001" if p < 0.001 else f"{min(p, 0.049) if p < 0.05 else p:.3f}"
