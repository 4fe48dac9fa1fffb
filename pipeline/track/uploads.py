"""Sends several runs at once. A run takes two dozen requests, and each waits for its answer."""

import threading
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait

AT_ONCE = 6
"""More would gain little, and a server has only 15 connections to its database."""
GRACE_SECONDS = 3


class Uploads:
    """Its threads are daemons, unlike an executor's, so a silent server cannot hold up Ctrl-C."""

    def __init__(self) -> None:
        self._pending: set[Future[None]] = set()

    def wait_for_room(self) -> None:
        """Return when another upload may start. Raises the error of one that has failed."""
        self._wait_until(AT_ONCE - 1)

    def start(self, upload: Callable[[], None]) -> None:
        future: Future[None] = Future()

        def carry_out() -> None:
            try:
                upload()
            except BaseException as error:
                future.set_exception(error)
            else:
                future.set_result(None)

        self._pending.add(future)
        threading.Thread(target=carry_out, daemon=True).start()

    def finish(self) -> None:
        """Wait for all uploads. Raises the error of one that has failed."""
        self._wait_until(0)

    def abandon(self) -> None:
        """Give the uploads a moment to end, when the sweep has stopped for another reason."""
        wait(self._pending, GRACE_SECONDS)

    def _wait_until(self, most: int) -> None:
        while True:
            for future in [future for future in self._pending if future.done()]:
                self._pending.remove(future)
                future.result()
            if len(self._pending) <= most:
                return
            # The timeout lets Python act on a Ctrl-C that the system gave to another thread.
            wait(self._pending, 0.1, FIRST_COMPLETED)
