"""Runs with made-up scores, whose metrics are the true ones of those scores."""

import hashlib
import io
from dataclasses import dataclass

import numpy as np

from smolab import metrics
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.report.build import analyse
from smolab.pipeline.report.cautions import cautions
from smolab.pipeline.report.choice import Run
from smolab.pipeline.report.logged import Logged
from smolab.pipeline.spec import RunSpec

Y = (np.arange(300) % 3 == 0).astype(int)
NEVER_POSITIVE = -np.ones(len(Y))
UNCONVERGED = ("did not converge: lower C",)


def scores(skill, seed=0, y=Y):
    """The classes lie `skill` standard deviations apart."""
    return skill * (y - 0.5) + np.random.default_rng(seed).normal(size=len(y))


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
    **settings,
):
    """A run and its scores.npz. Its `cv/` metrics equal the `test/` ones, but for `logged`."""
    score = scores(1) if score is None else score
    spec = RunSpec(dataset=DatasetSpec(name=dataset), **{"cv": 3} | settings)
    params = {"dataset": dataset, "dataset.positive": "yes"} | spec.params(seed_splits=False)
    values = {
        f"{part}/{k}": v for part in ("cv", "test") for k, v in metrics.evaluate(y, score).items()
    }
    values |= {"solver/fit_seconds": 0.1, "param/npRatio": spec.npRatio}
    if "gamma" in params:
        values["param/gamma"] = float(params["gamma"].removesuffix("x"))
    tags = {"data_digest": digest or dataset, "classes": '{"0": "no", "1": "yes"}'}
    run_id = hashlib.md5(repr((params, digest)).encode()).hexdigest()
    file = io.BytesIO()
    extra = {} if rows is None else {"row": rows}
    np.savez(file, y_true=y, score=score, y_pred=(score > 0) * 1, **extra)
    return Run(
        run_id, dataset, params, values | dict(logged), warnings, tags, time
    ), file.getvalue()


@dataclass
class Files:
    by_run: dict[str, bytes]

    def read(self, run, path):
        return self.by_run[run.run_id]


def files_of(pairs):
    return Files({run.run_id: file for run, file in pairs})


def analysed(pairs, metric="aucb", baseline=None):
    return analyse(files_of(pairs), Logged("made", [run for run, _ in pairs], []), metric, baseline)


def warned(analysis):
    return {caution.title: [text for text, _ in caution.items] for caution in cautions(analysis)}
