"""`smolab finalize`: fits a stored run's settings on all rows, or on other rows."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout

from smolab.pipeline.api import final
from smolab.pipeline.api.monitor import decision_counts
from smolab.pipeline.api.reuse import has_same_data
from smolab.pipeline.api.risks import risk_lines
from smolab.pipeline.api.stored_runs import logged_setup, open_model, run_at
from smolab.pipeline.cli.terminal import make_console
from smolab.pipeline.config.keys import checked
from smolab.pipeline.config.overrides import parse
from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import Settings
from smolab.pipeline.core.process import limited_threads
from smolab.pipeline.core.progress import progress_bar, showing_progress
from smolab.pipeline.core.runs import FINAL_OF, Run
from smolab.pipeline.core.words import count, listing, shell_command
from smolab.pipeline.data.spec import ReadingOptions
from smolab.pipeline.model.model import Model
from smolab.pipeline.report.text import paragraphs, worded
from smolab.pipeline.study.final import final_point
from smolab.pipeline.study.work import Point

KEYS = (
    *(f"dataset.{key}" for key in ("train", "test", "drop", *ReadingOptions.model_fields)),
    "workers",
)


def finalize(address: str, trust: bool, register: str | None, overrides: Sequence[str]) -> int:
    command, keys = shell_command(["smolab", *sys.argv[1:]]), _keys(overrides)
    threads = limited_threads(keys.pop("workers", None))
    with redirect_stdout(sys.stderr), showing_progress(make_console(stderr=True)), threads:
        store, source = run_at(address, trust)
        run, run_id, changes = source, source.run_id, []
        spec, dataset = logged_setup(store, source, trust, save_model=True, other_rows=keys)
        is_same = has_same_data(source, dataset)
        if not is_same and not keys:
            raise UserError(
                f"The data has changed since run {run_id} was trained on it.\n"
                f"To fit the same settings on other rows, name them: smolab finalize {run_id} "
                "dataset.train=FILE"
            )
        if not is_same or FINAL_OF not in source.tags:
            point = final_point(spec, dataset, {})
            _require_same_code(source, point)
            tests = [source.metrics] if is_same else []
            to = final.Destination(store, store.experiment_of(source), command)
            run, model = final.finalize(
                point, dataset, source, [run_id] * is_same, lambda: tests, to
            )
            changes = [] if is_same else _changes(address, trust, model, dataset)
    if unsaved := [each for each in run.warnings if each.startswith("the model cannot be saved")]:
        raise UserError(f"Run {run_id} was fitted on all rows, but {unsaved[0]}")

    rows = count(sum(len(part.y) for part in dataset.parts), "row")
    lines = [*dataset.notes, *risk_lines([dataset])] if keys else []
    lines.append(f"Fitted {run.params['method']} on all {rows} of {dataset.name}.")
    shares = map(run.metrics.get, ("cv/flag_rate", "tested/flag_rate", "tested/recall"))
    lines += paragraphs(worded("finding", "flag_rate", *shares))
    lines += changes + [f"Warning: {warning}" for warning in run.warnings]
    tested, where = source.tags.get(FINAL_OF, run_id), "" if is_same else ", on other rows"
    lines.append(f"No rows are left to test it on. Run {tested} tested its settings{where}.")
    if register is not None:
        lines.append(f"Registered as {store.register(run, register)}")
    lines += [f"Next: smolab predict {run.run_id} NEW_FILE", run.run_id]
    make_console().print(*lines, sep="\n", soft_wrap=True)
    return 0


def _changes(address: str, trust: bool, new: Model, dataset: Dataset) -> list[str]:
    """Say how the new model's decisions differ from the old one's."""
    try:
        with progress_bar("Comparing with the old model"):
            old = open_model(address, trust, lambda note: None)
            counts, is_fair = decision_counts(old, new, dataset)
    except UserError as error:
        return [f"Its decisions cannot be compared with the old model's. {error}"]
    return paragraphs(worded("monitor", "changes", counts, is_fair, old.model))


def _keys(overrides: Sequence[str]) -> Settings:
    axes = parse(overrides, sweeping=False, names=lambda group: [])
    for key, values in axes.items():
        if key not in KEYS or len(values) != 1:
            taken = listing(KEYS, len(KEYS))
            raise UserError(f"finalize keeps the run's settings, and takes one value of {taken}.")
    if axes.keys() - {"workers"} and not axes.get("dataset.train", [None])[0]:
        raise UserError("Name the rows to fit on, with dataset.train=FILE.")
    return {key: checked(key, values[0]) for key, values in axes.items()}


def _require_same_code(source: Run, point: Point) -> None:
    for key in ("learner", "imbalance"):
        if point.params.get(f"{key}.source") != source.params.get(f"{key}.source"):
            raise UserError(
                f"{source.params[key]} has changed since run {source.run_id} tested it. "
                "Train a new run, and finalize that."
            )
