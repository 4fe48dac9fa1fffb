"""The parent's hold on one worker process."""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress

from smolab.pipeline.execute.pieces import Piece
from smolab.pipeline.execute.worker import receive
from smolab.pipeline.work import Failure, Outcome

_THREAD_SETTINGS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
    "NUMBA_NUM_THREADS",
)


class WorkerProcess:
    """A fresh interpreter, not `multiprocessing`, which would hand on the parent's import path."""

    def __init__(self, threads: int) -> None:
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            # -P keeps the working folder, with the user's own modules, off the import path.
            [sys.executable, "-P", "-m", "smolab.pipeline.execute.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=os.environ | dict.fromkeys(_THREAD_SETTINGS, str(threads)),
            # Ctrl-C then reaches the parent alone, which stops the workers.
            start_new_session=True,
        )

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def run(self, piece: Piece) -> Iterator[tuple[Outcome, int]]:
        """One outcome for each point, with its size in bytes, even if the process dies."""
        pieces, outcomes = self._process.stdin, self._process.stdout
        assert pieces is not None
        assert outcomes is not None
        waiting = {point.identity: point for point in piece.group.points}
        try:
            pickle.dump(piece, pieces, pickle.HIGHEST_PROTOCOL)
            pieces.flush()
            for _ in piece.group.points:
                outcome, size = receive(outcomes)
                waiting.pop(outcome.point.identity, None)
                yield outcome, size
        except (EOFError, BrokenPipeError):
            reason, log = self._post_mortem()
            for point in waiting.values():
                yield Failure(point, reason, log), 0

    def kill(self) -> None:
        """Safe from any thread. A worker has nothing to save."""
        self._process.kill()

    def close(self) -> None:
        self.kill()
        with self._log, suppress(BrokenPipeError), self._process:
            pass
        self._process.wait()

    def _post_mortem(self) -> tuple[str, str]:
        status = self._process.wait()
        self._log.seek(0)
        log = self._log.read()[-20_000:].decode(errors="replace")
        if status >= 0:
            last_line = log.strip().rpartition("\n")[2]
            return f"Its worker process ended with status {status}. {last_line}".strip(), log
        reason = f"Its worker process died of signal {-status} ({signal.strsignal(-status)})."
        if -status == signal.SIGKILL:
            reason += " If memory ran out, lower workers or solver.cache_mb."
        return reason, log
