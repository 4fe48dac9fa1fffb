"""`smolab finalize`."""

import shlex
import sys
from contextlib import redirect_stdout

from smolab.pipeline.api import final
from smolab.pipeline.api.stored import finished_run, logged_setup
from smolab.pipeline.cli.terminal import make_console
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.progress import showing_progress
from smolab.pipeline.core.words import count
from smolab.pipeline.study.final import final_point
from smolab.pipeline.track.store import existing_store


def finalize(run_id: str, trust: bool, register: str | None) -> int:
    command = shlex.join(["smolab", *sys.argv[1:]])
    with redirect_stdout(sys.stderr), showing_progress(make_console(stderr=True)):
        store = existing_store()
        source = finished_run(store, run_id)
        to = final.Destination(store, store.experiment_of(source), command)
        spec, dataset = logged_setup(store, source, trust, save_model=True)
        run, _ = final.finalize(final_point(spec, dataset, {}), dataset, source, to)
    if unsaved := [each for each in run.warnings if each.startswith("the model cannot be saved")]:
        raise UserError(f"Run {run_id} was fitted on all rows, but {unsaved[0]}")

    rows = count(sum(len(part.y) for part in dataset.parts), "row")
    lines = [f"Fitted {run.params['method']} on all {rows} of {dataset.name}."]
    if dataset.digest != source.tags["data_digest"]:
        lines.append(f"Warning: the data has changed since run {run_id} was tested on it.")
    lines += [f"Warning: {warning}" for warning in run.warnings]
    lines.append(f"No rows are left to test it on. Run {run_id} has the test of its settings.")
    if register is not None:
        lines.append(f"Registered as {store.register(run, register)}")
    lines += [f"Next: smolab predict {run.run_id} NEW_FILE", run.run_id]
    make_console().print(*lines, sep="\n", soft_wrap=True)
    return 0
