"""`smolab predict`."""

import csv
import sys
from collections.abc import Callable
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
from smolab.pipeline.data.new_rows import cells_of, inherited, read_rows
from smolab.pipeline.data.sources import existing_file
from smolab.pipeline.data.spec import from_flags
from smolab.pipeline.schema.table import Matrix, Table
from smolab.pipeline.track.store import existing_store

Columns = dict[str, np.ndarray]


def predict(
    run_id: str,
    file: Path,
    out: Path | None,
    trust: bool,
    keep: list[str] | None,
    top: int | None,
    **reading: str | None,
) -> int:
    if top is not None and top < 1:
        raise UserError(f"--top should be 1 or more, not {top}.")
    file, keys = existing_file(file), from_flags(reading)
    if out and out.exists() and out.samefile(file):
        raise UserError(f"--out would overwrite the input, {file}. Give another name.")
    store = existing_store()
    run = finished_run(store, run_id)
    console = make_console(stderr=True)
    with redirect_stdout(sys.stderr), showing_progress(console):  # A user's learner may print.
        model = model_of(store, run, trust, console.print)
        if top and model.positive is None:
            raise UserError(
                "--top ranks rows by one score, and this model has one for each class. "
                "Train with dataset.positive."
            )
        schema = model.preprocessor.schema
        keys = inherited(file, keys, logged_reading(store, run), len(schema.columns))
        rows, labels, source = read_rows(file, schema, console.print, keys)
        kept = cells_of(source, _names(keep, source)) if keep else {}
        with progress_bar("Scoring") as progress:
            columns = model.columns(rows, np.array(model.classes, object), progress)
    if labels is not None:
        columns["label"] = model.as_trained(labels)
    columns = _beside(kept, columns, console.print)
    if top:
        order = np.argsort(-columns["score"], kind="stable")[:top]
        columns = {name: cells[order] for name, cells in columns.items()}
        columns = columns if kept else {"row": order + 1} | columns
    if out is None:
        _write(sys.stdout, columns)
        return 0
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        with out.open("w", encoding="utf-8", newline="") as stream:
            _write(stream, columns)
    except OSError as error:
        raise UserError(f"Cannot write {out}: {error.strerror}.") from error
    console.print(f"Wrote {count(len(columns['prediction']), 'prediction')} to {out}.")
    return 0


def _names(keep: list[str], source: Table | Matrix) -> list[str]:
    """Return the names in the flags. A comma parts them, unless it is in a column's own name."""
    own = source.columns if isinstance(source, Table) else {}
    lists = ([text] if text in own else text.split(",") for text in keep)
    return [name.strip() for names in lists for name in names]


def _beside(kept: Columns, columns: Columns, say: Callable[[str], None]) -> Columns:
    """Return the kept columns first. One that has the name of a result gets another."""
    renamed = {}
    for name, cells in kept.items():
        free = name
        while free in columns or (free != name and free in kept):
            free = f"input_{free}"
        if free != name:
            say(f"The kept column {name} is written as {free}.")
        renamed[free] = cells
    return renamed | columns


def _write(stream: TextIO, columns: Columns) -> None:
    writer = csv.writer(stream, lineterminator="\n")
    writer.writerow(map(inert, columns))
    cells = (map(inert, c) if c.dtype == object else c.tolist() for c in columns.values())
    writer.writerows(zip(*cells, strict=True))
