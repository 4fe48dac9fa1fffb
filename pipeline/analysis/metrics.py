"""The metrics that methods can be compared by, and which way each one is better."""

import math
from dataclasses import replace

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.runs import Run
from smolab.pipeline.core.words import hint

METRICS = (
    *("balanced_accuracy", "aucb", "f1", "f2", "gmean", "mcc", "roc_auc", "average_precision"),
    *("recall", "precision", "specificity", "fpr", "accuracy", "error_rate", "mse", "rmse"),
    *("brier", "log_loss", "calibration_slope", "calibration_intercept"),
    *("expected_cost", "precision_at_budget", "recall_at_max_fpr", "partial_auc"),
)
"""The four counts (tp, fp, fn, tn) are left out, because they grow with the data."""
LOWER_IS_BETTER = ("error_rate", "fpr", "mse", "rmse", "brier", "log_loss", "expected_cost")
IDEALS = {"calibration_slope": 1.0, "calibration_intercept": 0.0}
"""The best value of each metric that is worse on either side of it."""
NEEDS = dict.fromkeys(("brier", "log_loss", *IDEALS), "calibration=sigmoid") | {
    "expected_cost": "cost.fn and cost.fp",
    "precision_at_budget": "budget",
}
"""The config keys that a run needs in order to log a metric."""
RANGES = {
    "mcc": (-1, 1),
    **dict.fromkeys(("mse", "rmse", "log_loss", "expected_cost"), (0, math.inf)),
    **dict.fromkeys(IDEALS, (-math.inf, math.inf)),
}
"""The range of each metric that does not run from 0 to 1."""
AREAS = ("roc_auc", "average_precision")


def default_metric(has_prices: bool) -> str:
    """Return the metric to use when the user names none."""
    return "expected_cost" if has_prices else "balanced_accuracy"


def check_metric(metric: str) -> None:
    """Raise a UserError unless methods can be compared by this metric."""
    if metric not in METRICS:
        advice = hint(metric.rpartition("/")[2], METRICS, f"The choices are {', '.join(METRICS)}.")
        raise UserError(f"Methods cannot be compared by {metric!r}. {advice}")


def with_balanced_accuracy(run: Run) -> Run:
    """Add `balanced_accuracy` to a run of smolab 0.1 or 0.2, which logged it by other names."""
    same = "aucb" if "dataset.positive" in run.params else "recall"
    added = {
        f"{part}/balanced_accuracy": run.metrics[f"{part}/{same}"]
        for part in ("test", "cv", "cv_std")
        if f"{part}/{same}" in run.metrics and f"{part}/balanced_accuracy" not in run.metrics
    }
    return replace(run, metrics=added | run.metrics) if added else run


def merit(metric: str, value: float) -> float:
    """Return the value, transformed so that higher is better."""
    if metric in IDEALS:
        return -abs(value - IDEALS[metric])
    return -value if metric in LOWER_IS_BETTER else value


def difference_of(metric: str, value: float, other: float) -> float:
    """Return `value - other`. For a metric with an ideal, subtract their distances from it."""
    return merit(metric, other) - merit(metric, value) if metric in IDEALS else value - other


def gain(metric: str, difference: float) -> float:
    """Return a result of `difference_of`, signed so that higher is better."""
    return -difference if metric in (*LOWER_IS_BETTER, *IDEALS) else difference
