"""`smolab predict`."""

import csv
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import TextIO

import numpy as np

from smolab.pipeline.api.stored import finished_run, logged_reading, model_of
from smolab.pipeline.cli.terminal import make_console
from smolab.pipeline.core.cells import inert
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.progress import progress_bar, showing_progress
from smolab.pipeline.core.words import count
from smolab.pipeline.data.new_rows import inherited, read_rows
from smolab.pipeline.data.sources import existing_file
from smolab.pipeline.data.spec import from_flags
from smolab.pipeline.track.store import existing_store


def predict(run_id: str, file: Path, out: Path | None, trust: bool, **reading: str | None) -> int:
    file, keys = existing_file(file), from_flags(reading)
    if out and out.exists() and out.samefile(file):
        raise UserError(f"--out would overwrite the input, {file}. Give another name.")
    store = existing_store()
    run = finished_run(store, run_id)
    console = make_console(stderr=True)
    with redirect_stdout(sys.stderr), showing_progress(console):  # A user's learner may print.
        model = model_of(store, run, trust, console.print)
        schema = model.preprocessor.schema
        keys = inherited(file, keys, logged_reading(store, run), len(schema.columns))
        rows, labels = read_rows(file, schema, console.print, keys)
        with progress_bar("Scoring") as progress:
            columns = model.columns(rows, np.array(model.classes, object), progress)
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


def _write(stream: TextIO, columns: dict[str, np.ndarray]) -> None:
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(columns)
    cells = (map(inert, c) if c.dtype == object else c.tolist() for c in columns.values())
    writer.writerows(zip(*cells, strict=True))
