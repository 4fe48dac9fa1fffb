"""Reads stored studies back: their findings, their final models, and the file that each is of."""

import hashlib
import json
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from smolab.pipeline.analysis.finding import Behaviour, Final, Finding, Importance, analyse
from smolab.pipeline.analysis.metrics import METRICS
from smolab.pipeline.analysis.question import LatestStudy, Question, latest_study
from smolab.pipeline.core.runs import FINAL_OF, Run
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.model.registry import decision_for
from smolab.pipeline.track.connection import Address
from smolab.pipeline.track.store import MissingArtifact, Store, open_store

_COMPARE = ("smolab compare", "smolab.pipeline.compare")


def stored_finding(
    store: Store,
    name: str,
    runs: Sequence[Run],
    metric: str | None = None,
    baseline: str | None = None,
    with_earlier: bool = False,
) -> Finding:
    """Return the finding of an experiment's latest study, by default with that study's metric."""
    study = LatestStudy(Question(), list(runs), []) if with_earlier else latest_study(runs)
    question = study.question if study.question.asked else _question_of_0_2(store, study, runs)
    metric = metric or question.metric_for(study.runs)
    baseline = baseline or question.baseline_for(study.runs)
    finding = analyse(name, study.runs, store.scores, metric, baseline, store.description(name))
    return _with_final_models(replace(finding, earlier=study.earlier), store, runs)


def _question_of_0_2(store: Store, study: LatestStudy, runs: Sequence[Run]) -> Question:
    """Infer the question of a study of smolab 0.2 from its command and its final model's file."""
    ids = {run.run_id for run in study.runs}
    finals = [run for run in runs if run.tags.get(FINAL_OF) in ids][-1:]
    metric = next((m for run in finals for m in METRICS if stored_final(store, run, m)), None)
    if not study.runs[-1].tags.get("command", "").startswith(_COMPARE):
        return Question(metric)
    tuned = decision_for(Question(metric).metric_for(study.runs)) or "plain"
    return Question(metric, [tuned, "plain", "sigmoid"])


def source_of(spec: DatasetSpec, address: Address | None) -> str | None:
    """Return a data set's file or name; None for rows from Python.

    The path is relative to the database's folder, so that the two can be moved together.
    """
    if not spec.is_own:
        return f"dataset={spec.name}"
    if not spec.train:
        return None
    path = Path(spec.train).expanduser().resolve()
    with suppress(ValueError):  # They are on different drives.
        if address and address.database:
            return os.path.relpath(path, address.database.resolve().parent)
    return str(path)


def free_name(dataset: str, source: str | None, address: Address | None) -> str:
    """Return the experiment for a `compare`: `compare-NAME`, unless that is of another file."""
    name = f"compare-{dataset}"[:200]
    if not source or not address or not address.exists:
        return name
    store, folder = open_store(address), Path(source).parent.name
    names = [name, f"compare-{folder}-{dataset}"[:200]] if folder.strip(".") else [name]
    free = (each for each in names if _source_in(store, each, address) in (None, source))
    return next(free, f"{name}-{hashlib.sha256(os.fsencode(source)).hexdigest()[:6]}")


def _source_in(store: Store, experiment: str, address: Address) -> str | None:
    runs = [run for run in store.runs(experiment) if run.status == "FINISHED"]
    if source := next(filter(None, (Question.of(run).source for run in runs)), None):
        return source
    with suppress(MissingArtifact):  # smolab 0.2 named the file in its config alone.
        if runs and (keys := store.config(runs[-1])["dataset"]):
            return source_of(DatasetSpec.model_validate(keys), address)
    return None


def _with_final_models(finding: Finding, store: Store, runs: Sequence[Run]) -> Finding:
    """Return the finding with the final models that `compare` made of its recommendations."""
    finals = (run for run in runs if FINAL_OF in run.tags and run.status == "FINISHED")
    found = (stored_final(store, run, finding.metric) for run in finals)
    advised = [each.run_ids for each in finding.recommendations]
    return replace(finding, finals=[each for each in found if each and each.run_ids in advised])


def final_file(metric: str) -> str:
    """Return the artifact in which `compare` describes its final model."""
    return f"compare/{metric}.json"


def stored_final(store: Store, run: Run, metric: str) -> Final | None:
    # With two classes, balanced accuracy and `aucb` are the same metric.
    same = ("balanced_accuracy", "aucb") if "dataset.positive" in run.params else ()
    for name in dict.fromkeys([metric, *same] if metric in same else [metric]):
        with suppress(MissingArtifact, ValueError):
            fields = json.loads(store.read(run, final_file(name)))
            importance = [Importance(**each) for each in fields["importance"]]
            if "behaviour" in fields:
                fields["behaviour"] = Behaviour.restore(**fields["behaviour"])
            return Final(**fields | {"importance": importance})
    return None
