"""How simple a method is, from what its learner, sampler and decision declare."""

from smolab.pipeline.analysis.selection import full_params
from smolab.pipeline.core.params import Change
from smolab.pipeline.core.runs import Run
from smolab.pipeline.model.registry import TABLES


def complexity(run: Run) -> tuple:
    """Return a sort key, simplest first: the SVM before other learners, then by what is changed."""
    params = full_params(run)
    changes = [_change(key, params[key]) for key in ("learner", "imbalance")]
    if params["decision"] != "sign":
        changes.append(_change("decision", params["decision"]))
    if params.get("npRatio", "1") != "1":
        changes.append(Change.COSTS)
    is_calibrated = params.get("calibration", "none") != "none"
    return params["learner"] != "svm", sorted(filter(None, changes), reverse=True), is_calibrated


def _change(key: str, name: str) -> Change:
    """Return what a part declares. Another's code is judged by its path, and is not imported."""
    if name in TABLES[key]:
        return TABLES[key][name].alters
    if key == "imbalance":
        return Change.DROPPED_ROWS if ".under_sampling." in name else Change.ADDED_ROWS
    return Change.NOTHING if ".linear_model." in name else Change.ENSEMBLE
