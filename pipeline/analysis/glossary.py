"""What the names of methods and metrics mean, for a reader who knows none of them."""

import inspect
import re
from collections.abc import Mapping

from smolab.pipeline.model.registry import TABLES

_METRICS = {
    "balanced_accuracy": "the share of each class's rows that are classed right, averaged over the "
    "classes; chance gives 0.5 with two classes and 1/k with k, however rare some are",
    "aucb": "balanced accuracy with two classes; with more, its mean over each class against the "
    "rest, for which chance gives 0.5",
    "f1": "the harmonic mean of precision and recall, which is high only if most positives are "
    "found and few alarms are false",
    "f2": "like F1, a mean of precision and recall, but one that favours recall",
    "gmean": "the geometric mean of the share of positives that are found and the share of "
    "negatives that are left alone",
    "mcc": "the correlation of the predictions with the labels; 1 is perfect and 0 is chance",
    "roc_auc": "the chance that a positive scores above a negative, whatever the threshold; "
    "chance gives 0.5",
    "average_precision": "the precision, averaged over all levels of recall; chance gives the "
    "share of positives",
    "recall": "the share of the positives that are found",
    "precision": "the share of the flagged rows that are positive",
    "specificity": "the share of the negatives that are left alone",
    "fpr": "the share of the negatives that are flagged by mistake",
    "accuracy": "the share of rows that are classed right, which is high even if no rare "
    "positive is found",
    "error_rate": "the share of rows that are classed wrong",
    "mse": "the mean squared distance of a score from +1 for a positive and from -1 for a negative",
    "rmse": "the root of the mean squared distance of a score from +1 for a positive and from -1 "
    "for a negative",
    "brier": "the mean squared distance of a probability from the outcome, 0 or 1",
    "log_loss": "the mean of minus the logarithm of the probability given to the true class, "
    "which punishes confident mistakes",
    "calibration_slope": "1 if the probabilities spread as they should, below 1 if they are too "
    "extreme and above 1 if they are too timid",
    "calibration_intercept": "0 if the probabilities are right on average, below 0 if they are "
    "too high and above 0 if they are too low",
    "expected_cost": "what the misses and false alarms cost, for each row, at the given prices",
    "precision_at_budget": "the share of positives among the highest-scoring rows that the budget "
    "allows",
    "recall_at_max_fpr": "the largest share of the positives that any threshold finds while the "
    "false positive rate keeps its bound",
    "partial_auc": "ROC AUC over the false positive rates within the bound, scaled so that chance "
    "gives 0.5",
}


def describe(params: Mapping[str, str]) -> str:
    """Return the steps of a run's method in words: `drop majority rows, then train a kernel SVM`.

    A step is the first line of its class's docstring: a noun for a learner, and otherwise an order.
    """
    used = {key: params[key] for key in TABLES if params.get(key, "none") not in ("none", "sign")}
    learner, sampler = used.pop("learner", "svm"), used.pop("imbalance", None)
    training = f"train {_phrase('learner', learner)}"
    if params.get("npRatio", "1") != "1":
        training += " with a different cost for each class's errors"
    elif learner == "svm" and not sampler and not used:
        training += ", with nothing done about the imbalance"
    before = [_phrase("imbalance", sampler)] if sampler else []
    return ", then ".join([*before, training, *(_phrase(*step) for step in used.items())])


def explain(metric: str) -> str:
    """Return what a metric is, as the rest of a sentence that starts `Recall is`."""
    return _METRICS[metric]


def _phrase(key: str, name: str) -> str:
    entry = TABLES[key].get(name, name)
    if isinstance(entry, str):
        foreign = f"the class {entry.rpartition('.')[2]}"
        return f"resample with {foreign}" if key == "imbalance" else foreign
    line = (inspect.getdoc(entry) or name).partition("\n")[0]
    line = re.sub(r" \([^()]*\d{4}\)|\.$", "", line)  # its source, and its full stop
    return line if line[1:2].isupper() else line[0].lower() + line[1:]
