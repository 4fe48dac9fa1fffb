"""Settings of the whole process that smolab changes, and where it can, puts back."""

import logging
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import IO


@contextmanager
def default_environment(settings: Mapping[str, str]) -> Iterator[None]:
    """Set those of the environment variables that the user has not, until the block ends."""
    added = {name: value for name, value in settings.items() if name not in os.environ}
    os.environ.update(added)
    try:
        yield
    finally:
        for name in added:
            os.environ.pop(name, None)


@contextmanager
def silenced(*names: str) -> Iterator[None]:
    """Let these loggers pass only critical records, until the block ends."""
    loggers = map(logging.getLogger, names)
    levels = {logger: logger.level for logger in loggers if logger.level < logging.CRITICAL}
    for logger in levels:
        logger.setLevel(logging.CRITICAL)
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)


def send_to_nowhere(stream: IO[str]) -> None:
    """Let all further writes succeed, to a stream that nobody reads any more."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
