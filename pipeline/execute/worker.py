"""A worker process: pickled pieces come in on stdin, and framed outcomes go out on stdout."""

import faulthandler
import os
import pickle
import sys
import threading
from collections.abc import Iterator
from queue import SimpleQueue
from typing import IO

from threadpoolctl import threadpool_limits

from smolab.pipeline.execute.pieces import Piece
from smolab.pipeline.work import Outcome

_HEADER_BYTES = 8


def run_piece(piece: Piece) -> Iterator[Outcome]:
    from smolab.pipeline.evaluate.group import run_group

    with threadpool_limits(piece.threads):
        yield from run_group(piece.group, piece.threads)


def send(pipe: IO[bytes], outcome: Outcome) -> None:
    message = pickle.dumps(outcome, pickle.HIGHEST_PROTOCOL)
    pipe.write(len(message).to_bytes(_HEADER_BYTES) + message)
    pipe.flush()


def receive(pipe: IO[bytes]) -> tuple[Outcome, int]:
    """An outcome and its size in bytes. Raises `EOFError` if the sender has died."""
    size = int.from_bytes(pipe.read(_HEADER_BYTES))
    message = pipe.read(size)
    if not message or len(message) < size:
        raise EOFError
    return pickle.loads(message), size


def _listen(pieces: "SimpleQueue[Piece]") -> None:
    """Stdin closes when the parent ends, however it ends. Then so does this process, at once."""
    try:
        with os.fdopen(os.dup(0), "rb") as pipe:
            while True:
                pieces.put(pickle.load(pipe))
    except EOFError:
        os._exit(0)
    except BaseException:
        sys.excepthook(*sys.exc_info())
        os._exit(1)


def _serve() -> None:
    faulthandler.enable()
    # Whatever a library prints must not end up among the outcomes.
    outcomes = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    pieces: SimpleQueue[Piece] = SimpleQueue()
    threading.Thread(target=_listen, args=(pieces,), daemon=True).start()
    while True:
        for outcome in run_piece(pieces.get()):
            send(outcomes, outcome)


if __name__ == "__main__":
    _serve()
