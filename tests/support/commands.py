"""Run smolab commands in the test's own process, which saves seconds of imports for each."""

import io
import os
import re
import sys
from contextlib import chdir, contextmanager, nullcontext, redirect_stderr, redirect_stdout
from pathlib import Path
from subprocess import CompletedProcess
from unittest import mock

from smolab.pipeline.cli.main import main


def call(folder, *words, status=0, **environment):
    """Run `smolab WORDS` in `folder`, and check its exit status unless `status` is None.

    The arguments and the result are those of `support.processes.smolab`. The command starts no
    worker processes unless one of the words sets `workers` or a launcher.
    """
    words = [str(word) for word in words]
    is_parallel = any("workers" in word or "launcher" in word for word in words)
    out, err = io.StringIO(), io.StringIO()
    with (
        chdir(folder),
        nullcontext() if is_parallel else no_workers(),
        mock.patch.dict(os.environ, environment),
        mock.patch.object(sys, "argv", ["smolab", *words]),
        _temporary_imports(),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        try:
            code = main(words)
        except SystemExit as stop:  # argparse exits after --help or a usage error
            code = stop.code or 0
    assert status in (None, code), f"status {code}\n{out.getvalue()}{err.getvalue()}"
    return CompletedProcess(words, code, out.getvalue(), without_progress(err.getvalue()))


def no_workers():
    """A context in which smolab sees one core, and so trains in the calling process."""
    return mock.patch.dict(os.environ, LOKY_MAX_CPU_COUNT="1")


@contextmanager
def _temporary_imports():
    """Unload the modules that a command imports from a folder that it adds to `sys.path`."""
    path, modules = list(sys.path), set(sys.modules)
    try:
        yield
    finally:
        folder = Path.cwd()
        if str(folder) in sys.path and str(folder) not in path:
            sys.path.remove(str(folder))
            for name in sys.modules.keys() - modules:
                if folder in Path(getattr(sys.modules[name], "__file__", None) or "/").parents:
                    del sys.modules[name]


def without_progress(stderr):
    """The messages, without the lines that a log gets every few seconds."""
    return re.sub(r"(?m)^\[[\d:]+\] .*\n", "", stderr)
