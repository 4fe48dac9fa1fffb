"""The entry point: runs a command, and turns a mistake or Ctrl-C into a message and a status."""

import gc
import os
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

from smolab.pipeline.cli.parser import parse
from smolab.pipeline.core.errors import UserError


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command and return its status. Without `argv`, the process is the command's own."""
    try:
        module, function, arguments = parse(sys.argv[1:] if argv is None else argv)
        if argv is None:
            _set_up_process()
        status = getattr(import_module(f"{__package__}.{module}"), function)(**arguments)
        sys.stdout.flush()
    except UserError as error:
        print(f"smolab: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt as interrupt:
        print("\nStopped.", *getattr(interrupt, "__notes__", ()), file=sys.stderr)
        return 130
    except BrokenPipeError:
        # The reader, such as head, has all it wants. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    if argv is None:
        gc.freeze()  # Python would search all of MLflow's objects for garbage as it exits.
    return status


def _set_up_process() -> None:
    """Keep libraries quiet and fast, in ways that a program which calls smolab would not want."""
    import logging  # Not at the top, where it would slow down --help.

    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a label that the locale cannot spell
    # What a user should know of is among a run's own warnings. PYTHONWARNINGS shows the rest.
    if not sys.warnoptions:
        warnings.simplefilter("ignore")
        os.environ["PYTHONWARNINGS"] = "ignore"  # for the workers
        logging.disable(logging.ERROR)
    # Imports make a great many objects that live for good, so look for garbage less often.
    gc.set_threshold(20_000)
