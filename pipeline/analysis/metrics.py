"""The metrics that methods can be compared by, and how their values are written."""

import math

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.words import hint

METRICS = {
    "aucb": "balanced accuracy",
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
}
"""Their names in a sentence. The four counts are left out: they grow with the data."""
LOWER_IS_BETTER = ("error_rate", "fpr", "mse", "rmse")
RANGES = {"mcc": (-1, 1), "mse": (0, math.inf), "rmse": (0, math.inf)}
"""Of the metrics that do not run from 0 to 1."""
AREAS = ("roc_auc", "average_precision")


def check_metric(metric: str) -> None:
    """Raise a UserError unless methods can be compared by this metric."""
    if metric not in METRICS:
        advice = hint(metric.rpartition("/")[2], METRICS, f"The choices are {', '.join(METRICS)}.")
        raise UserError(f"Methods cannot be compared by {metric!r}. {advice}")


def merit(metric: str, value: float) -> float:
    """Return the value, signed so that higher is better."""
    return -value if metric in LOWER_IS_BETTER else value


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
