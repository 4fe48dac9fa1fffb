"""Numbers and lists as the report spells them."""

import math

from smolab.pipeline.report.within import Estimate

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
"""Those that methods can be compared by. The four counts are not: they grow with the data."""


def number(value: float, places: int = 3, signed: bool = False) -> str:
    if math.isnan(value):
        return "undefined"
    style = f".{places}f" if abs(value) < 1e5 else ".2e"
    sign = "\N{MINUS SIGN}" if value < -1e-12 else "+" * (signed and value > 1e-12)
    return sign + format(abs(value), style)


def span(estimate: Estimate, signed: bool = False) -> str:
    """The interval, or nothing where there is none."""
    if math.isnan(estimate.low):
        return ""
    return f"[{number(estimate.low, 3, signed)}, {number(estimate.high, 3, signed)}]"


def chance(p: float) -> str:
    """A p-value. One that is under 0.05 never rounds up to it."""
    if math.isnan(p):
        return ""
    return "<0.001" if p < 0.001 else f"{min(p, 0.049) if p < 0.05 else p:.3f}"
