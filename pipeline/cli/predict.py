"""`smolab predict`: stream a file through a model, and write the predictions as CSV."""

import io
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import IO

import numpy as np

from smolab.pipeline.api.reasons import cases_of, explainer_of, reason_columns, reason_names
from smolab.pipeline.api.stored_runs import open_model
from smolab.pipeline.cli.terminal import make_console
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.files import OutputFolder
from smolab.pipeline.core.progress import progress_bar, showing_progress
from smolab.pipeline.core.words import count
from smolab.pipeline.data.formats.delimited import csv_header, csv_rows
from smolab.pipeline.data.new_rows import NewRows, cells_of, with_training_options
from smolab.pipeline.data.sources import existing_file
from smolab.pipeline.data.spec import reading_from_flags
from smolab.pipeline.data.table import Matrix, Table
from smolab.pipeline.model.model import Model

Columns = dict[str, np.ndarray]
Say = Callable[[str], None]

BUFFER_BYTES = 2**24
"""Output is buffered until the input ends: in memory up to this size, and then on disk."""
DESCRIPTORS = (Path("/dev"), Path("/dev/fd"), Path("/proc/self/fd"))
"""The folders whose entries, such as /dev/stdout, may refer to a file that the shell opened."""


def predict(
    address: str,
    file: Path,
    out: Path | None,
    trust: bool,
    keep: list[str] | None,
    top: int | None,
    why: int | None,
    overwrite: bool,
    **reading: str | None,
) -> int:
    if top is not None and top < 1:
        raise UserError(f"--top should be 1 or more, not {top}.")
    reasons = [] if why is None else reason_names(why)
    file, keys = existing_file(file), reading_from_flags(reading)
    if out and Path(os.path.realpath(out)).is_relative_to(file.resolve()):
        raise UserError(f"--out would overwrite or add to the input, {file}. Give another name.")
    console = make_console(stderr=True)
    # A user's learner may print.
    with _output(out, overwrite) as stream, redirect_stdout(sys.stderr), showing_progress(console):
        with progress_bar("Loading the model"):
            model, trained = open_model(address, trust, console.print)
        if top and not model.ranked_by:
            raise UserError(
                "--top ranks rows by one score, and this model has one for each class. "
                "Train with dataset.positive, or with prices."
            )
        schema = model.preprocessor.schema
        keys = with_training_options(file, keys, trained, len(schema.columns))
        rows = NewRows(file, schema, console.print, keys)
        batches = _predict_batches(model, rows, keep or [], top, reasons, console.print)
        batches = _top_rows(batches, top, model.ranked_by, not keep) if top else batches
        if why:
            batches = (each | reason_columns(each[reasons[0]].tolist(), why) for each in batches)
        written = _write(stream, batches)
    if out:
        console.print(f"Wrote {count(written, 'prediction')} to {out}.")
    return 0


@contextmanager
def _output(out: Path | None, overwrite: bool) -> Iterator[IO[bytes]]:
    """Yield a stream for the output, which reaches `out` or stdout only if the block succeeds."""
    if out is None:
        with tempfile.SpooledTemporaryFile(BUFFER_BYTES) as buffer:
            yield buffer
            buffer.seek(0)
            shutil.copyfileobj(io.TextIOWrapper(buffer, "utf-8", newline=""), sys.stdout)
        return
    try:
        if out.parent not in DESCRIPTORS and (out.is_file() or not out.exists()):
            target = Path(os.path.realpath(out)) if out.is_symlink() else out
            with OutputFolder(target.parent, "predict", overwrite).open(target.name) as file:
                yield file
            return
        # Append, so that a pipe or device is not replaced, and a file opened by `>>` keeps its
        # content.
        with out.open("ab") as stream, tempfile.SpooledTemporaryFile(BUFFER_BYTES) as buffer:
            yield buffer
            buffer.seek(0)
            shutil.copyfileobj(buffer, stream)
    except OSError as error:
        raise UserError(f"Cannot write {out}: {error.strerror}.") from error


def _predict_batches(
    model: Model, rows: NewRows, keep: list[str], top: int | None, reasons: list[str], say: Say
) -> Iterator[Columns]:
    """Yield the output columns, one batch at a time.

    The columns of `reasons` hold a `Case` for each row that may be written, to be explained then.
    """
    classes, done, height = np.array(model.classes, object), 0, 0
    far, explainer = model.far_rows(), None
    with progress_bar("Scoring") as show:

        def progress(share: float) -> None:
            show((done + share * height) / rows.height)

        for X, labels, source in rows:
            kept = cells_of(source, _kept_names(keep, source)) if keep else {}
            height = source.height
            far.add(X)
            columns = model.columns(X, classes, progress)
            if labels is not None:
                columns["label"] = model.as_trained(labels)
            if reasons:
                explainer = explainer or explainer_of(model, X, say)
                cases, shown = np.empty(height, object), _ranking(columns, top, model.ranked_by)
                predicted = (columns["prediction"][:, None] == classes).argmax(axis=1)
                cases[shown] = cases_of(explainer, X, source, predicted, shown)
                columns |= dict.fromkeys(reasons, cases)
            yield _with_kept(kept, columns, say if not done else lambda note: None)
            progress(1)
            done += height
    for note in far.notes().values():
        say(f"Warning: {note}")


def _top_rows(
    batches: Iterable[Columns], top: int, by: list[str], numbered: bool
) -> Iterator[Columns]:
    """Yield the `top` rows that are highest in these columns. Ties keep their order."""
    buffer: list[Columns] = []
    done = 0
    for columns in batches:
        numbers = np.arange(done + 1, (done := done + len(columns["prediction"])) + 1)
        buffer.append({"row": numbers} | columns if numbered else columns)
        if sum(len(each["prediction"]) for each in buffer) > 2 * top:
            buffer = [_merge_top(buffer, top, by)]
    yield _merge_top(buffer, top, by)


def _merge_top(batches: list[Columns], top: int, by: list[str]) -> Columns:
    columns = {name: np.concatenate([each[name] for each in batches]) for name in batches[0]}
    order = _ranking(columns, top, by)
    return {name: cells[order] for name, cells in columns.items()}


def _ranking(columns: Columns, top: int | None, by: list[str]) -> np.ndarray:
    """Return the rows to write, in their order."""
    if top is None:
        return np.arange(len(columns["prediction"]))
    return np.lexsort([-columns[name] for name in reversed(by)])[:top]


def _kept_names(keep: list[str], source: Table | Matrix) -> list[str]:
    """Split the values of --keep at commas, unless the whole value is a column's name."""
    own = source.columns if isinstance(source, Table) else {}
    lists = ([text] if text in own else text.split(",") for text in keep)
    return [name.strip() for names in lists for name in names]


def _with_kept(kept: Columns, columns: Columns, say: Say) -> Columns:
    """Put the kept columns before the results, renaming any whose name a result has."""
    renamed = {}
    for name, cells in kept.items():
        unique = name
        while unique in columns or (unique != name and unique in kept):
            unique = f"input_{unique}"
        if unique != name:
            say(f"The kept column {name} is written as {unique}.")
        renamed[unique] = cells
    return renamed | columns


def _write(stream: IO[bytes], batches: Iterable[Columns]) -> int:
    """Write the batches as one CSV file, and return the number of rows."""
    written = 0
    with ThreadPoolExecutor(1) as thread:  # It writes one batch while the next is scored.
        writing = thread.submit(stream.write, b"")
        for columns in batches:
            writing.result()
            if not written:
                stream.write(csv_header(columns))
            writing = thread.submit(lambda own: stream.write(csv_rows(own.values())), columns)
            written += len(columns["prediction"])
        writing.result()
    return written
