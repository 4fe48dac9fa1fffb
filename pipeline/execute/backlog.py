"""Outcomes that wait to be logged."""

import threading
from collections import deque

from smolab.pipeline.work import Outcome

MAX_OUTCOMES = 500
MAX_BYTES = 64 * 2**20


class Backlog:
    """A queue that holds up its senders when it has many outcomes, or large ones."""

    def __init__(self) -> None:
        self._items: deque[tuple[Outcome | BaseException, int]] = deque()
        self._bytes = 0
        self._closed = False
        self._changed = threading.Condition()

    def put(self, item: Outcome | BaseException, size: int) -> None:
        with self._changed:
            self._changed.wait_for(
                lambda: (
                    self._closed or (len(self._items) < MAX_OUTCOMES and self._bytes < MAX_BYTES)
                )
            )
            self._items.append((item, size))
            self._bytes += size
            self._changed.notify_all()

    def get(self) -> Outcome:
        """The next outcome. An exception that was put in is raised."""
        with self._changed:
            # The timeout lets Python act on a Ctrl-C that the system gave to another thread.
            while not self._changed.wait_for(lambda: self._items, timeout=0.2):
                pass
            item, size = self._items.popleft()
            self._bytes -= size
            self._changed.notify_all()
        if isinstance(item, BaseException):
            raise item
        return item

    def close(self) -> None:
        """Hold up nobody any more."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
