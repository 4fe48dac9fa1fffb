"""Where runs go when there is no store: into memory, with their scores."""

from collections.abc import Iterator
from contextlib import contextmanager

from smolab.pipeline.core.runs import Run
from smolab.pipeline.track.provenance import sweep_tags
from smolab.pipeline.track.record import Record
from smolab.pipeline.track.store import Writer


class MemoryStore:
    uri = ""

    def __init__(self) -> None:
        self._scores: dict[str, bytes | None] = {}

    def scores(self, run: Run) -> bytes | None:
        return self._scores[run.run_id]

    @contextmanager
    def sweep(self, experiment: str, description: str, command: str) -> Iterator[Writer]:
        yield Writer(sweep_tags(command), self._write)

    def _write(self, record: Record) -> str:
        run_id = record.tags["identity"]
        self._scores[run_id] = record.artifacts.get("scores.npz")
        return run_id
