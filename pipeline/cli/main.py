"""The entry point: run a command, and turn user errors and Ctrl-C into exit statuses."""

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

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_DISK_FULL = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its exit status. Without `argv`, it also configures the process."""
    try:
        module, function, arguments = parse(sys.argv[1:] if argv is None else argv)
        if argv is None:
            _set_up_process()
        command = _load(module, function)
        if argv is None:
            gc.freeze()  # What the imports made is never garbage.
            gc.enable()
        status = command(**arguments)
        sys.stdout.flush()
    except UserError as error:
        print(f"smolab: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt as interrupt:
        print("\nStopped.", *getattr(interrupt, "__notes__", ()), file=sys.stderr)
        return 130
    except BrokenPipeError:
        _drop_unwritten_output()  # The reader, such as head, has closed the pipe.
        return 141
    except OSError as error:
        if error.errno not in _DISK_FULL:
            raise
        place = error.filename or "the output"
        with suppress(OSError):  # The full file may be stderr itself.
            print(f"smolab: Cannot write {place}: {error.strerror}.", file=sys.stderr)
        _drop_unwritten_output()
        return 2
    if argv is None:
        gc.freeze()  # Otherwise Python scans all of MLflow's objects for garbage on exit.
    return status


def _load(module: str, function: str) -> Callable[..., int]:
    """Import a command. That takes seconds if the libraries are not in the disk cache."""
    # Not at the top, where they would slow down --help.
    from smolab.pipeline.cli.terminal import make_console
    from smolab.pipeline.core.progress import progress_bar, showing_progress

    with showing_progress(make_console(stderr=True)), progress_bar("Starting"):
        return getattr(import_module(f"{__package__}.{module}"), function)


def _drop_unwritten_output() -> None:
    """Stop Python from failing again at exit, on output that a stream cannot take."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            redirect_to_devnull(stream)


def _set_up_process() -> None:
    """Make libraries quiet and fast, with global settings that a calling program would not want."""
    # OpenBLAS reads this on import. Its idle threads would spin for 2^28 cycles, on a needed core.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "20")
    # Not at the top, where they would slow down --help.
    import ctypes

    from smolab.pipeline.core.forks import allow_forks

    allow_forks()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Schedulers stop jobs this way.
    if isinstance(sys.stdout, TextIOWrapper):
        # Redirected output is data, which the locale's encoding may be unable to represent.
        is_chosen = sys.stdout.isatty() or os.environ.get("PYTHONIOENCODING")
        sys.stdout.reconfigure(encoding=None if is_chosen else "utf-8", errors="backslashreplace")
    # Warnings that matter are logged with their run. PYTHONWARNINGS shows the others.
    if not sys.warnoptions:
        warnings.simplefilter("ignore")
        warnings.simplefilter("default", Notice)
        warnings.formatwarning = lambda message, *_, **__: f"Warning: {message}\n"
        os.environ["PYTHONWARNINGS"] = "ignore"  # for the workers
        logging.disable(logging.ERROR)
    # Imports create many long-lived objects, so collect garbage less often.
    gc.set_threshold(20_000)
    gc.disable()  # Until the command is imported.
    if sys.platform == "linux":
        # glibc gives a large array's pages back at once, and the next array faults them in again.
        set_option = getattr(ctypes.CDLL(None), "mallopt", lambda *_: None)
        set_option(_M_MMAP_THRESHOLD, 2**25)
        set_option(_M_TRIM_THRESHOLD, 2**27)
