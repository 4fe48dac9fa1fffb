"""Runs groups on the cores of this machine."""

import threading
from collections import deque
from collections.abc import Generator, Sequence
from typing import cast

from smolab.pipeline.execute.backlog import Backlog
from smolab.pipeline.execute.pieces import Piece, split
from smolab.pipeline.execute.process import WorkerProcess
from smolab.pipeline.execute.worker import run_piece
from smolab.pipeline.work import Group, Outcome


class LocalLauncher:
    def launch(self, groups: Sequence[Group], workers: int) -> Generator[Outcome, None, None]:
        """One outcome for each point, as each is ready, on `workers` cores in all.

        Worker processes start now, so that they train while the caller opens the store; closing
        the result stops them. A single point, or a single core, needs none.
        """
        pieces = split(groups, workers)
        if workers == 1 or sum(len(group.points) for group in groups) <= 1:
            return (outcome for piece in pieces for outcome in run_piece(piece))
        outcomes = _in_workers(pieces, workers)
        next(outcomes)
        return cast("Generator[Outcome, None, None]", outcomes)


def _in_workers(pieces: list[Piece], workers: int) -> Generator[Outcome | None, None, None]:
    """Yields None once the workers have started: only a generator under way cleans up on close."""
    pool = _Pool(pieces[workers:])
    try:
        for piece in pieces[:workers]:
            pool.start(piece)
        yield None
        for _ in range(sum(len(piece.group.points) for piece in pieces)):
            yield pool.backlog.get()
    finally:
        pool.stop()


class _Pool:
    """A thread for each worker hands it pieces, and replaces it if it dies."""

    def __init__(self, waiting: list[Piece]) -> None:
        self.backlog = Backlog()
        self._waiting = deque(waiting)
        self._processes: list[WorkerProcess] = []
        self._threads: list[threading.Thread] = []
        self._lock = threading.Lock()

    def start(self, piece: Piece) -> None:
        thread = threading.Thread(target=self._feed, args=(self._spawn(piece), piece), daemon=True)
        thread.start()
        self._threads.append(thread)

    def stop(self) -> None:
        with self._lock:
            self._waiting.clear()
            for process in self._processes:
                process.kill()
        self.backlog.close()
        for thread in self._threads:
            thread.join()

    def _spawn(self, piece: Piece) -> WorkerProcess:
        self._processes.append(process := WorkerProcess(piece.threads))
        return process

    def _feed(self, process: WorkerProcess, piece: Piece) -> None:
        try:
            while True:
                for outcome, size in process.run(piece):
                    self.backlog.put(outcome, size)
                with self._lock:
                    if not self._waiting:
                        return
                    piece = self._waiting.popleft()
                    if not process.is_alive:
                        process.close()
                        process = self._spawn(piece)
        except BaseException as error:
            self.backlog.put(error, 0)
        finally:
            process.close()
