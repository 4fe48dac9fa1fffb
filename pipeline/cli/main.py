"""The entry point: runs a command, and turns a mistake or Ctrl-C into a message and a status."""

import errno
import gc
import logging
import os
import signal
import sys
import warnings
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module
from io import TextIOWrapper

from smolab.pipeline.cli.parser import parse
from smolab.pipeline.core.errors import Notice, UserError
from smolab.pipeline.core.process import redirect_to_devnull

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its status. Without `argv`, the process is the command's own."""
    try:
        module, function, arguments = parse(sys.argv[1:] if argv is None else argv)
        if argv is None:
            _set_up_process()
        status = _load(module, function)(**arguments)
        sys.stdout.flush()
    except UserError as error:
        print(f"smolab: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt as interrupt:
        print("\nStopped.", *getattr(interrupt, "__notes__", ()), file=sys.stderr)
        return 130
    except BrokenPipeError:
        _drop_unwritten_output()  # The reader, such as head, has all it wants.
        return 141
    except OSError as error:
        if error.errno not in _NO_ROOM:
            raise
        place = error.filename or "the output"
        with suppress(OSError):  # The full file may be stderr itself.
            print(f"smolab: Cannot write {place}: {error.strerror}.", file=sys.stderr)
        _drop_unwritten_output()
        return 2
    if argv is None:
        gc.freeze()  # Python would search all of MLflow's objects for garbage as it exits.
    return status


def _load(module: str, function: str) -> Callable[..., int]:
    """Import a command, which takes seconds where the libraries are not in the disk's cache."""
    # Not at the top, where they would slow down --help.
    from smolab.pipeline.cli.terminal import make_console
    from smolab.pipeline.core.progress import progress_bar, showing_progress

    with showing_progress(make_console(stderr=True)), progress_bar("Starting"):
        return getattr(import_module(f"{__package__}.{module}"), function)


def _drop_unwritten_output() -> None:
    """Keep Python from failing again, at exit, on what a stream cannot take."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            redirect_to_devnull(stream)


def _set_up_process() -> None:
    """Keep libraries quiet and fast, in ways that a program which calls smolab would not want."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # as a scheduler stops a job
    if isinstance(sys.stdout, TextIOWrapper):
        # What is redirected is data, which the locale's encoding may not be able to spell.
        is_chosen = sys.stdout.isatty() or os.environ.get("PYTHONIOENCODING")
        sys.stdout.reconfigure(encoding=None if is_chosen else "utf-8", errors="backslashreplace")
    # What a user should know of is among a run's own warnings. PYTHONWARNINGS shows the rest.
    if not sys.warnoptions:
        warnings.simplefilter("ignore")
        warnings.simplefilter("default", Notice)
        warnings.formatwarning = lambda message, *_, **__: f"Warning: {message}\n"
        os.environ["PYTHONWARNINGS"] = "ignore"  # for the workers
        logging.disable(logging.ERROR)
    # Imports make a great many objects that live for good, so look for garbage less often.
    gc.set_threshold(20_000)
