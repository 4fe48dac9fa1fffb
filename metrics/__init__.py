"""Metrics computed from labels and scores.

A metric that is undefined (0/0) is NaN. Invalid input raises ValueError.
"""

from smolab.metrics.curves import pr_curve, roc_curve, roc_dominance
from smolab.metrics.evaluation import (
    confusion_matrix,
    evaluate,
    evaluate_classes,
    evaluate_regression,
)
from smolab.metrics.probabilities import evaluate_probabilities
from smolab.metrics.thresholds import neyman_pearson_threshold
from smolab.metrics.translation import bleu, corpus_bleu

__all__ = [
    "bleu",
    "confusion_matrix",
    "corpus_bleu",
    "evaluate",
    "evaluate_classes",
    "evaluate_probabilities",
    "evaluate_regression",
    "neyman_pearson_threshold",
    "pr_curve",
    "roc_curve",
    "roc_dominance",
]
