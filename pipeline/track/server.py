"""Runs `mlflow server` on loopback, so that none of its processes outlives ours."""

import http.client
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import IO, NoReturn

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.track.address import Address
from smolab.pipeline.track.quiet import SETTINGS

HOST = "127.0.0.1"


class Server:
    def __init__(
        self, address: Address, port: int, process: "subprocess.Popen[bytes]", log: IO[bytes]
    ) -> None:
        self._address = address
        self._port = port
        self._process = process
        self._log = log

    def wait_until_ready(self) -> None:
        while not self._answers():
            if self._process.poll() is not None:
                self._fail()
            time.sleep(0.1)

    def wait(self) -> NoReturn:
        """Wait for Ctrl-C: the server has no other good way to end."""
        self._process.wait()
        self._fail()

    def _answers(self) -> bool:
        with closing(http.client.HTTPConnection(HOST, self._port, timeout=5)) as connection:
            try:
                connection.request("GET", "/health")
                return connection.getresponse().status == 200
            except (OSError, http.client.HTTPException):
                return False

    def _fail(self) -> NoReturn:
        self._log.seek(0)
        lines = self._log.read().decode(errors="replace").strip().splitlines()
        raise UserError(self._address.scrub("\n".join(["MLflow's server stopped.", *lines[-2:]])))


@contextmanager
def serving(address: Address, port: int) -> Iterator[Server]:
    """Start the server. It takes some seconds to answer."""
    settings = {
        "MLFLOW_BACKEND_STORE_URI": address.uri,  # Any user could read it on the command line.
        "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false",
        "PYTHONSAFEPATH": "1",
    }
    # uvicorn would put the working folder, with the user's own modules, on the import path.
    options = ["--uvicorn-opts", f"--app-dir {os.devnull} --no-access-log"]
    options += ["--host", HOST, "--port", str(port), "--workers", "1"]
    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen(
            [sys.executable, "-m", __name__, *options],
            stdin=subprocess.PIPE,
            stdout=log,
            stderr=log,
            env=SETTINGS | os.environ | settings,
            start_new_session=True,
        ) as process,
    ):
        try:
            yield Server(address, port, process, log)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def _end_with_parent() -> None:
    """End when stdin closes, as it does when the parent ends, even by kill -9."""
    os.read(0, 1)
    os.killpg(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    threading.Thread(target=_end_with_parent, daemon=True).start()
    from mlflow.cli import cli

    cli(["server", *sys.argv[1:]])
