"""`smolab monitor`: are new rows like the training rows, and does the model do as promised?"""

import hashlib
import json
import sys
from contextlib import redirect_stdout, suppress
from pathlib import Path

from scipy import sparse

from smolab.pipeline.analysis.drift import Check
from smolab.pipeline.api.monitor import NewFile, check_columns, check_rows
from smolab.pipeline.api.stored_runs import open_model, run_at
from smolab.pipeline.cli.outcome import print_table
from smolab.pipeline.cli.terminal import make_console
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.files import OutputFolder
from smolab.pipeline.core.progress import progress_bar, showing_progress
from smolab.pipeline.core.runs import Run
from smolab.pipeline.data.columns.describe import column_finder
from smolab.pipeline.data.formats.delimited import csv_header, csv_rows
from smolab.pipeline.data.late_labels import late_labels
from smolab.pipeline.data.spec import INFERRED, reading_from_flags
from smolab.pipeline.report import monitor as report
from smolab.pipeline.track.record import Step
from smolab.pipeline.track.store import MONITORING, existing_store


def monitor(
    address: str,
    file: Path,
    trust: bool,
    labels: Path | None,
    id_column: str | None,
    out: Path | None,
    overwrite: bool,
    as_json: bool,
    **reading: str | None,
) -> int:
    if (labels is None) != (id_column is None):
        raise UserError("--labels FILE and --id COLUMN go together: the column joins the files.")
    console, run, keys = make_console(stderr=True), None, reading_from_flags(reading)
    with redirect_stdout(sys.stderr), showing_progress(console):
        with progress_bar("Loading the model"):
            opened = open_model(address, trust, console.print)
            with suppress(UserError):  # A model's folder may be far from its store.
                _, run = run_at(address, trust)
        new, schema = (
            NewFile.read(file, opened, keys, console.print),
            opened.model.preprocessor.schema,
        )
        if labels and id_column:
            late = late_labels(labels, id_column, new.cells(id_column).tolist(), schema)
            new.labels[late != ""] = late[late != ""]
        check = check_rows(opened.model, new, run)
        with progress_bar("Drawing"):
            files = report.monitor_files(check, file.name)
        if out:
            joined = (
                {"labelled.csv": _labelled_rows(new, schema.label or "label")} if labels else {}
            )
            OutputFolder(out, "monitor", overwrite).write(files | joined)
        with progress_bar("Logging"):
            logged = _log(check, address, run, file.name, files)
    if as_json:
        print(files["monitor.json"].decode(), end="")
    else:
        shown = make_console()
        shown.print(*report.sentences(check), "", sep="\n")
        if check.metrics:
            print_table(shown, report.metrics_table(check))
            shown.print()
        shown.print(report.verdict(check), style="bold")
    console.print(f"Pictures: {out / 'index.html' if out else 'add --out DIR'}", logged, sep="\n")
    return int(check.has_alarm)


def check_for_model(
    address: str, file: Path, overrides: list[str], trust: bool, as_json: bool
) -> int:
    """`smolab check --model`: the risks in the columns alone. It scores and logs nothing."""
    if overrides:
        raise UserError("--model reads the file as its training file was read, and takes no keys.")
    console = make_console(stderr=True)
    with redirect_stdout(sys.stderr), showing_progress(console):
        opened = open_model(address, trust, console.print)
        check = check_columns(opened.model, NewFile.read(file, opened, INFERRED, console.print).X)
    risks = [{"code": "drift"} | each for each in report.drift_messages(check)]
    risks += [{"code": "far", "column": name, "message": text} for name, text in check.far.items()]
    if as_json:
        print(json.dumps({"risks": risks}, indent=2))
    lines = [] if as_json else [f"Risk {risk['code']}: {risk['message']}" for risk in risks]
    make_console(stderr=as_json).print(*lines, *report.sentences_on(check, "columns"), sep="\n")
    return 0


def _labelled_rows(new: NewFile, label: str) -> bytes:
    """Return the rows that have a label, with it, as a file to train on."""
    old = column_finder(new.names)(label)
    columns = {name: new.cells(name) for name in new.names if name != old} | {label: new.labels}
    return csv_header(columns) + csv_rows([cells[new.labels != ""] for cells in columns.values()])


def _log(check: Check, address: str, run: Run | None, name: str, files: dict[str, bytes]) -> str:
    """Log the check as a step of the model's monitoring run, and return a line that says so."""
    model, X = run.run_id if run else check.model.identity or address, check.X
    content = X.data if sparse.issparse(X) else X.astype(str) if X.dtype == object else X
    rows = hashlib.sha256(content.tobytes()).hexdigest()[:32]
    metrics = report.logged_metrics(report.values_of(check))
    step = Step(model, run.name if run else address, rows, name, metrics, files)
    try:
        number = existing_store().log_step(step)
    except UserError as error:
        return f"Not logged to MLflow. {str(error).splitlines()[0]}"
    return f"Logged as step {number}: smolab ui {MONITORING}"
