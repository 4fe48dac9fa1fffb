"""Commands in the test's own process, which spares each the seconds of starting one."""

import io
import os
import re
from contextlib import chdir, redirect_stderr, redirect_stdout
from subprocess import CompletedProcess
from unittest import mock

from smolab.pipeline.cli.main import main


def call(folder, *words, status=0, **environment):
    out, err = io.StringIO(), io.StringIO()
    with (
        chdir(folder),
        mock.patch.dict(os.environ, environment),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        ended = main(words)
    assert ended == status, out.getvalue() + err.getvalue()
    return CompletedProcess(words, status, out.getvalue(), without_progress(err.getvalue()))


def without_progress(stderr):
    """The messages, without the lines that a log gets every few seconds."""
    return re.sub(r"(?m)^\[[\d:]+\] .*\n", "", stderr)
