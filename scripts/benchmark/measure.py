"""Timing, and the printing of results."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
SMOLAB = str(Path(sys.executable).with_name("smolab"))

# A child's peak counts the memory of the process that started it, so a small one does the starting.
_PEAK = """\
import resource, subprocess, sys
status = subprocess.call(sys.argv[2:])
open(sys.argv[1], "w").write(str(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss))
sys.exit(status)"""


def timed(work: Callable[[], T], repeats: int = 7, seconds: float = 4) -> tuple[float, T]:
    """The median time of up to `repeats` calls, fewer where they take over `seconds` in all."""
    time.sleep(0.3)  # the previous contender's threads spin for a moment before they sleep
    times: list[float] = []
    while len(times) < repeats and sum(times) < seconds:
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return statistics.median(times), result


@dataclass(frozen=True)
class Done:
    seconds: float
    megabytes: float
    """The peak resident memory of its largest process."""


def command(words: Sequence[str], folder: Path | str, **environment: str) -> Done:
    """Run a whole command in `folder`, by default with a cache that is that folder's own."""
    env = os.environ | {"SMOLAB_CACHE": str(Path(folder, "cache"))} | environment
    with tempfile.NamedTemporaryFile() as peak:
        start = time.perf_counter()
        wrapped = [sys.executable, "-S", "-c", _PEAK, peak.name, *words]
        done = subprocess.run(wrapped, cwd=folder, env=env, capture_output=True, text=True)
        seconds = time.perf_counter() - start
        require(done.returncode == 0, f"{' '.join(words)} failed:\n{done.stderr}")
        unit = 2**20 if sys.platform == "darwin" else 2**10
        return Done(seconds, int(peak.read()) / unit)


def require(condition: object, complaint: str) -> None:
    if not condition:
        sys.exit(f"Wrong: {complaint}")


def header(*cells: str) -> None:
    row(*cells)
    print("|---" * len(cells) + "|")


def row(*cells: str | float) -> None:
    shown = (c if isinstance(c, str) else f"{c:,.0f}" if c >= 100 else f"{c:.3g}" for c in cells)
    print(f"| {' | '.join(shown)} |", flush=True)


def figure(name: str, value: float) -> None:
    print(f"- {name}: {value:.4g}", flush=True)
