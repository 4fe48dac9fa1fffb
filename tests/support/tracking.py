"""A real MLflow server on loopback."""

import socket
from contextlib import ExitStack, chdir, contextmanager

from smolab.pipeline.track.address import Address
from smolab.pipeline.track.database import create_database
from smolab.pipeline.track.server import serving


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def tracking_server(folder):
    """Gives its address. It keeps mlflow.db and the artifacts, which it proxies, in `folder`."""
    database, port = folder / "mlflow.db", free_port()
    create_database(database)
    with ExitStack() as stack:
        with chdir(folder):
            server = stack.enter_context(serving(Address(f"sqlite:///{database}", database), port))
        server.wait_until_ready()
        yield f"http://127.0.0.1:{port}"
