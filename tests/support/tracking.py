"""A real MLflow server on loopback, as a team has one: with nothing of smolab's in its pages."""

import os
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager
from unittest.mock import patch

from smolab.pipeline.track.connection import current_address
from smolab.pipeline.track.database import create_database
from smolab.pipeline.track.server import load_server


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def erase(uri, run_id):
    """Delete a run, and run `mlflow gc`."""
    from mlflow import MlflowClient, set_tracking_uri
    from mlflow.cli import gc

    MlflowClient(uri).delete_run(run_id)
    with patch.dict(os.environ):
        gc.main(["--backend-store-uri", uri, "--tracking-uri", uri], standalone_mode=False)
        set_tracking_uri(None)  # The command sets it for the process.


@contextmanager
def tracking_server(folder):
    """Gives its address. It keeps mlflow.db and the artifacts, which it proxies, in `folder`."""
    create_database(folder / "mlflow.db")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-P", __file__], cwd=folder, **pipes) as process:
        try:
            yield f"http://127.0.0.1:{int(process.stdout.readline())}"
        finally:
            process.kill()


def _end_with_the_tests():
    sys.stdin.read()
    os._exit(0)


if __name__ == "__main__":
    threading.Thread(target=_end_with_the_tests, daemon=True).start()
    server = load_server(current_address("sqlite:///mlflow.db"))
    listener = socket.create_server(("127.0.0.1", 0))
    print(listener.getsockname()[1], flush=True)
    server.run([listener])
