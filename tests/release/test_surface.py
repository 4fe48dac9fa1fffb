"""The public surface, held to surface.txt.

A released line must stay true for good. Add a line for each new name, argument, flag or key.
"""

import argparse
import inspect
import json
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest
import yaml
from sklearn.base import BaseEstimator, ClassifierMixin

from smolab import conf, metrics
from smolab.pipeline.analysis.question import Question
from smolab.pipeline.cli.parser import COMMANDS
from smolab.pipeline.config.files import ConfigFiles
from smolab.pipeline.config.keys import KEYS, flatten, spelt
from smolab.pipeline.data.load import load
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.model.registry import DECISION_KEYS, IMBALANCE_KEYS, KERNEL_KEYS
from smolab.pipeline.model.saved import MLMODEL
from smolab.pipeline.model.spec import RunSpec, SolverSpec
from smolab.pipeline.report import exports as spreadsheets
from smolab.pipeline.report.exports import finding_json, runs_csv, summary_csv
from smolab.pipeline.study.work import Failure
from smolab.pipeline.track.record import record_of, sweep_tags
from smolab.solver import fit_grid
from support.reporting import analysed, made, scores
from support.svm import blobs
from support.training import dataset_of, logged_model, logged_scores, run

CONF = Path(conf.__file__).parent
X, Y = blobs(300, 6, positives=0.3)
ESTIMATORS = {
    "SVC": {"probability": True},
    "NuSVC": {"probability": True, "nu": 0.6},
    "SVR": {},
    "NuSVR": {},
    "OneClassSVM": {},
}


def signature(function):
    parameters = inspect.signature(function).parameters.values()
    return inspect.Signature([each.replace(annotation=each.empty) for each in parameters])


def shorter_signatures(label, function):
    """Yield the listed signatures that the function only extends, by last arguments with defaults.

    Every call that one of those allowed still binds as it did, so its line is still true.
    """
    listed = Path(__file__).with_name("surface.txt").read_text().splitlines()
    parameters = list(signature(function).parameters.values())
    while parameters and parameters.pop().default is not inspect.Parameter.empty:
        if (line := f"{label}{inspect.Signature(parameters)}") in listed:
            yield line


def python():
    for package in ("smolab.solver", "smolab.metrics", "smolab.pipeline"):
        module = import_module(package)
        for name in module.__all__:
            yield f"{package}.{name}{signature(getattr(module, name))}"
            yield from shorter_signatures(f"{package}.{name}", getattr(module, name))
    grid = fit_grid(X, Y, kernel="linear")
    model, roc = grid.models[0], metrics.roc_curve(Y, X[:, 0])
    inherited = {*dir(ClassifierMixin), *dir(BaseEstimator), *model.get_params()}
    for label, value in (("SVC()", model), ("fit_grid()", grid)):
        for name in set(dir(value)) - inherited:
            member = getattr(value, name)
            if not name.startswith(("_", "set_")):
                yield f"{label}.{name}{signature(member) if callable(member) else ''}"
    for name, options in ESTIMATORS.items():
        value = getattr(import_module("smolab.solver"), name)(kernel="linear", **options).fit(X, Y)
        for member in set(dir(value)) - inherited - {*value.get_params()}:
            if not member.startswith(("_", "set_")):
                found = getattr(value, member)
                yield f"{name}().{member}{signature(found) if callable(found) else ''}"
    yield f"fit_grid().params[0] has {', '.join(grid.params[0])}"
    yield f"roc_curve() gives {', '.join(roc._fields)}"
    yield f"pr_curve() gives {', '.join(metrics.pr_curve(Y, X[:, 0])._fields)}"
    yield f"roc_dominance() gives {', '.join(metrics.roc_dominance(roc, roc)._fields)}"


def commands():
    for name, (_, add_arguments, _, _) in COMMANDS.items():
        parser = argparse.ArgumentParser(add_help=False)
        add_arguments(parser)
        positional = [each for each in parser._actions if not each.option_strings]
        yield " ".join(
            ["smolab", name, *(each.metavar + (each.nargs or "") for each in positional)]
        )
        if name == "ui" and all(each.nargs == "?" for each in positional):
            yield "smolab ui"  # as before it took a name
        for action in parser._actions:
            values = "|".join(action.choices or ()) or action.metavar or ""
            default = f"(default {action.default})" if action.default else ""
            for flag in action.option_strings:
                yield " ".join(filter(None, ["smolab", name, flag, values, default]))


def config():
    files = ConfigFiles()
    defaults = flatten(yaml.safe_load((CONF / "config.yaml").read_text()))
    yield from (f"{key}: {spelt(defaults.get(key))}".rstrip() for key in KEYS)
    for group in ("dataset", "experiment"):
        yield from (f"{group}={name}" for name in files.names(group))
    yield from (f"hydra/launcher={path.stem}" for path in CONF.glob("hydra/launcher/*"))
    tables = {"kernel": KERNEL_KEYS, "imbalance": IMBALANCE_KEYS, "decision": DECISION_KEYS}
    for key, table in tables.items():
        yield from (f"{key}={name} uses [{', '.join(keys)}]" for name, keys in table.items())
    for prefix, spec, key in (
        ("", RunSpec, "scale"),
        ("solver.", SolverSpec, "selection"),
        ("dataset.", DatasetSpec, "format"),
    ):
        schema = spec.model_json_schema()["properties"][key]
        yield from (f"{prefix}{key}={each}" for each in schema.get("anyOf", [schema])[0]["enum"])
    yield from (f"a data set's file has {key}" for key in DatasetSpec.model_fields)


def logged():
    binary = dataset_of(X, Y)
    rows = (f"{n},about {a:.1f} or {b:.1f} in all,{Y[n]}" for n, (a, b) in enumerate(X[:, :2]))
    Path("texts.csv").write_text("\n".join(["id,text,label", *rows]))
    texts = DatasetSpec(train="texts.csv", drop="id", chi2=0.5)
    three = dataset_of(X, np.arange(300) % 3, positive=None)
    many = {"imbalance": "over", "decision": "neyman_rank", "max_fpr": 0.2, "skew": 3, "cv": 2}
    results = [
        run(binary, kernel="poly", npRatio=2, solver={"max_iter": 10**6}, **many),
        run(load(texts, as_text=True), kernel="string"),
        run(three),
        run(load(texts)),
        run(binary, calibration="sigmoid", cost={"fn": 5, "fp": 1}, budget=0.1, max_fpr=0.1, cv=2),
        run(binary, decision="min_recall", min_recall=0.8),
        run(three, calibration="isotonic"),
    ]
    tags = sweep_tags("") | Question().tags | {"mlflow.source.git.commit": ""}
    for outcome in [*results, Failure(results[0].point, "why")]:
        record = record_of(outcome, binary, tags)
        for kind in ("params", "metrics", "tags", "artifacts"):
            for name in getattr(record, kind):
                if not name.startswith(("test/class_1/", "test/class_2/")):
                    yield f"{kind}: {name}"
    yield f"method: {results[0].point.params['method']}"
    yield f"loader_module: {yaml.safe_load(MLMODEL)['flavors']['python_function']['loader_module']}"
    yield f"classes: {json.loads(results[2].tags['classes'])}"
    yield from (f"scores.npz: {name}" for name in logged_scores(results[0]))
    for result in results[::2]:
        yield f"predict: {', '.join(logged_model(result).predict(X))}"


def reported():
    runs = [made(scores(1), cv=3), made(scores(2), cv=3, npRatio=3)]
    analysis = analysed(runs)
    for name, write in (("runs.csv", runs_csv), ("summary.csv", summary_csv)):
        columns = write(analysis).decode().splitlines()[0].split(",")
        yield from (f"{name}: {column}" for column in columns if "/" not in column)
    columns = spreadsheets.importance_csv(analysis).decode().splitlines()[0].split(",")
    yield from (f"importance.csv: {column}" for column in columns)
    content = json.loads(finding_json(analysis))
    yield from (f"finding.json: {key}" for key in content)
    yield from (f"finding.json: datasets.{key}" for key in content["datasets"][0])


@pytest.mark.parametrize("part", [python, commands, config, logged, reported])
def test_the_surface_is_the_listed_one(part, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = Path(__file__).with_name("surface.txt").read_text()
    listed = set(text.split(f"# {part.__name__}\n")[1].partition("\n\n")[0].splitlines())
    found = set(part())
    assert not listed - found, "these were promised, and are gone or changed"
    assert not found - listed, "these are new: list them, or keep them private"
