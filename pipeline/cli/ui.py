"""`smolab ui`: MLflow's UI on the store."""

import errno
import socket
import sys
from contextlib import suppress

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.track.address import current_address
from smolab.pipeline.track.server import HOST, serving
from smolab.pipeline.track.store import no_store, open_store

USUAL_PORTS = range(5000, 5100)


def ui(port: int | None) -> int:
    address = current_address()
    if address.is_server:
        print(address.shown.rstrip("/") + open_store().latest_page())
        return 0
    if not address.exists:
        raise no_store(address)
    port = _free_port(port)
    with suppress(KeyboardInterrupt), serving(address, port) as server:
        print(f"Starting MLflow's UI on {address.shown}. Ctrl-C stops it.", file=sys.stderr)
        page = open_store().latest_page()
        server.wait_until_ready()
        print(f"http://{HOST}:{port}{page}", flush=True)
        server.wait()
    return 0


def _free_port(wanted: int | None) -> int:
    if wanted is not None and not 1 <= wanted <= 65535:
        raise UserError(f"--port should be from 1 to 65535, not {wanted}.")
    for port in USUAL_PORTS if wanted is None else [wanted]:
        try:
            socket.create_server((HOST, port)).close()
        except OSError as error:
            reason = "is taken" if error.errno == errno.EADDRINUSE else "is not open to you"
        else:
            return port
    raise UserError(f"Port {port} {reason}. Choose another with --port.")
