"""Runs with made-up scores, whose metrics are the true ones of those scores."""

import hashlib
import io

import numpy as np

from smolab import metrics
from smolab.metrics.bootstrap import ModelOutput
from smolab.metrics.costs import binary_prices
from smolab.pipeline.analysis.finding import analyse
from smolab.pipeline.core.runs import Run
from smolab.pipeline.model.spec import metric_options_of
from smolab.pipeline.report.wording import WordedFinding

Y = (np.arange(300) % 3 == 0).astype(int)
NEVER_POSITIVE = -np.ones(len(Y))
UNCONVERGED = ("did not converge: lower C",)


def scores(skill, seed=0, y=Y):
    """Return scores whose classes lie `skill` standard deviations apart."""
    return skill * (y - 0.5) + np.random.default_rng(seed).normal(size=len(y))


def params_of(dataset="a", **settings):
    """Return the params of a run. A dict is nested, as in solver={"tol": 0.1}."""
    params = {"dataset": dataset, "dataset.positive": "yes", "imbalance": "none"}
    params |= {"decision": "sign", "npRatio": 1, "scale": "auto", "cv": 3}
    learner, kernel = settings.get("learner", "svm"), settings.get("kernel", "rbf")
    if learner == "svm":
        params |= {"kernel": kernel, "solver.selection": "second_order", "solver.tol": 0.001}
        params |= {"rbf": {"gamma": "1x"}, "string": {"scale": None}}.get(kernel, {})
    if learner in ("svm", "logistic"):
        params["C"] = 1
    for key, value in settings.items():
        is_nested = isinstance(value, dict)
        params |= {f"{key}.{k}": v for k, v in value.items()} if is_nested else {key: value}

    imbalance, decision = params["imbalance"], params["decision"]
    if imbalance in ("over", "under", "smote", "kernel_smote"):
        params.setdefault("sampling_ratio", 1)
    if decision.startswith("neyman"):
        params.setdefault("max_fpr", 0.05)
    if decision == "neyman_cost":
        params["npRatio"] = None
    if params["cv"] or (learner, imbalance, decision) != ("svm", "none", "sign"):
        params.setdefault("seed", 0)
    parts = [learner, imbalance, "cost" if params["npRatio"] not in (1, None) else "none", decision]
    named = (part.rpartition(".")[2] for part in parts if part not in ("svm", "none", "sign"))
    params["method"] = "+".join(named) or "plain"
    return {key: str(value) for key, value in params.items() if value is not None}


def made(
    score=None,
    dataset="a",
    *,
    y=Y,
    rows=None,
    logged=(),
    warnings=(),
    digest=None,
    time=0,
    probability=None,
    **settings,
):
    """Return a run and its scores.npz. Its `cv/` metrics equal the `test/` ones, but for `logged`.

    Without a `learner` it is a run of smolab 0.1, which lacks that param.
    """
    score = scores(1) if score is None else score
    params = params_of(dataset, **settings)
    output = ModelOutput(np.arange(len(y)), y, score, (score > 0) * 1)
    if "cost.fn" in params:
        prices = binary_prices(y == 1, float(params["cost.fn"]), float(params["cost.fp"]))
        output = output._replace(prices=prices)
    measured = output.metrics(metric_options_of(params))
    extra = {} if rows is None else {"row": rows}
    if probability is not None:
        measured |= metrics.evaluate_probabilities(y, probability)
        extra["probability"] = probability
    values = {f"{part}/{name}": measured[name] for part in ("cv", "test") for name in measured}
    values |= {
        "param/threshold": 0,
        "solver/fit_seconds": 0.1,
        "param/npRatio": float(params.get("npRatio", 1)),
    }
    if "gamma" in params:
        values["param/gamma"] = float(params["gamma"].removesuffix("x"))
    run_id = hashlib.md5(repr((sorted(params.items()), digest)).encode()).hexdigest()
    tags = {"data_digest": digest or dataset, "classes": '{"0": "no", "1": "yes"}'}
    tags |= {"identity": run_id, "warnings": "\n".join(warnings)}
    file = io.BytesIO()
    np.savez(file, y_true=y, score=score, y_pred=(score > 0) * 1, **extra)
    run = Run(run_id, dataset, "FINISHED", time, params, values | dict(logged), tags)
    return run, file.getvalue()


def unfinished(status, name="a rbf C=1", identity="x", time=0, **tags):
    """Return a run that left no params, metrics or scores."""
    run = Run(f"{time:032}", name, status, time, {}, {}, {"identity": identity} | tags)
    return run, None


def analysed(pairs, metric="balanced_accuracy", baseline=None, name="made"):
    runs = [run for run, _ in pairs]
    return WordedFinding.of(analyse(name, runs, dict(pairs).get, metric, baseline))


def beats(method, baseline="plain"):
    """Return the words in which a finding says that one method alone beats the baseline."""
    return f"`{method}` is significantly better than the baseline `{baseline}`"


def warned(finding):
    return {each.title: [text for text, _ in each.items] for each in finding.warnings}


def repeat_of(row, is_same):
    """Return a run with the settings of one of the article's rows."""
    logged = {f"test/{name}": value for name, value in row.metrics.items()} if is_same else {}
    run, file = made(dataset=row.params["dataset"], cv=0, logged=logged)
    run.params.update(row.params)
    return run, file
