"""`smolab predict`."""

import csv
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TextIO

import numpy as np

from smolab.pipeline.api.repeat import finished_run, logged_setup, repeat
from smolab.pipeline.cli.terminal import make_console
from smolab.pipeline.core.cells import inert
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.progress import progress_bar, showing_progress
from smolab.pipeline.core.runs import Run
from smolab.pipeline.core.words import count
from smolab.pipeline.data.load import read_for_model
from smolab.pipeline.data.sources import existing_file
from smolab.pipeline.model.saved import FILES, Model
from smolab.pipeline.track.store import MissingArtifact, Store


def predict(run_id: str, file: Path, out: Path | None) -> int:
    file = existing_file(file)
    if out and out.exists() and out.samefile(file):
        raise UserError(f"--out would overwrite the input, {file}. Give another name.")
    store, run = finished_run(run_id)
    console = make_console(stderr=True)
    with showing_progress(console):
        model = _model_of(store, run, console.print)
        rows, labels = read_for_model(file, model.preprocessor.schema, console.print)
        with progress_bar("Scoring") as progress:
            columns = model.predict(rows, progress)
    if labels is not None:
        columns["label"] = model.as_trained(labels)
    if out is None:
        _write(sys.stdout, columns)
        return 0
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with out.open("w", encoding="utf-8", newline="") as stream:
            _write(stream, columns)
    except OSError as error:
        raise UserError(f"Cannot write {out}: {error.strerror}.") from error
    console.print(f"Wrote {count(rows.shape[0], 'prediction')} to {out}.")
    return 0


def _model_of(store: Store, run: Run, say: Callable[[str], None]) -> Model:
    try:
        store.read(run, "model/MLmodel")  # written last, so the others are whole
        return Model.read({name: store.read(run, f"model/{name}") for name in FILES})
    except MissingArtifact:
        spec, dataset = logged_setup(store, run)
    if dataset.digest != run.tags["data_digest"]:
        raise UserError(
            f"Run {run.run_id} has no saved model, and its data has changed since, so it cannot be "
            "refitted. Restore the data, or train a new run."
        )
    say("This run saved no model, so it is fitted again.")
    again = repeat(store, run, spec.model_copy(update={"save_model": True}), dataset)
    files = {
        path: file for path, file in again.result.artifacts.items() if path.startswith("model/")
    }
    if not again.agrees:
        say(
            f"Warning: the new fit's test scores differ from the run's by up to "
            f"{again.score_change:.2g}, so its model is not attached to the run."
        )
    else:
        try:
            store.attach(run, files)
        except UserError as error:
            say(f"Warning: the model is not kept for next time. {error}")
    return Model.read({name: files[f"model/{name}"] for name in FILES})


def _write(stream: TextIO, columns: dict[str, np.ndarray]) -> None:
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(columns)
    cells = (map(inert, c) if c.dtype == object else c.tolist() for c in columns.values())
    writer.writerows(zip(*cells, strict=True))
