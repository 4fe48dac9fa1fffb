"""The first load of a large CSV."""

import json
import sys
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from measure import command, figure, header, require, row

ROWS, REPEATS = 870_000, 3
"""That many rows make 100 MB."""

# The parsers are imported before the clock starts. The first columns of raw rows are the numbers.
_LOAD = """\
import json, sys, time
import numpy as np
import smolab.pipeline.data.content
from smolab.pipeline.data.load import load
from smolab.pipeline.data.spec import DatasetSpec
start, start_cpu = time.perf_counter(), time.process_time()
data = load(DatasetSpec(train=sys.argv[1]))
seconds, cpu = time.perf_counter() - start, time.process_time() - start_cpu
X = data.train.X
answers = [len(X), int((data.train.y == data.positive).sum())]
answers += [float(np.nansum(X[:, i])) for i in range(12)]
answers += [len(np.unique(X[:, i])) for i in range(12, 17)]
json.dump([seconds, cpu, answers], open("result.json", "w"))"""


def large_csv() -> None:
    header("Rows", "MB", "Seconds", "CPU seconds", "Memory, MB")
    found = {}
    with tempfile.TemporaryDirectory() as folder:
        for rows in (ROWS // 4, ROWS // 2, ROWS):
            file = Path(folder, "table.csv")
            expected = write_table(file, rows)
            found[rows] = np.median([_load(file, expected) for _ in range(REPEATS)], axis=0)
            row(rows, file.stat().st_size / 1e6, *found[rows])
    print()
    _, cpu, memory = found[ROWS] / found[ROWS // 4]
    figure("CPU time for 4 times the rows", cpu)
    figure("Memory for 4 times the rows", memory)


def write_table(file: Path, rows: int) -> list[float]:
    """Write decimals, counts, gaps, categories and quoted cells, and return what they hold."""
    rng = np.random.default_rng(0)
    numbers = {f"x{i}": rng.normal(100 * i, 30, rows).round(2 + i % 3) for i in range(8)}
    numbers |= {f"n{i}": rng.integers(10 ** (i + 1), size=rows) for i in range(4)}
    numbers["x0"][rng.random(rows) < 0.05] = np.nan
    words = {
        "town": ["Zürich", "Oslo", "São Paulo", "Washington, D.C."],
        "product": [f"product {i}" for i in range(40)],
        "channel": ["web", "shop", "phone"],
        "plan": ["basic", "plus", "family"],
        "member": ["true", "false"],
    }
    positive = rng.random(rows) < 0.1
    frame = pd.DataFrame(numbers | {name: rng.choice(w, rows) for name, w in words.items()})
    frame.assign(label=np.where(positive, "yes", "no")).to_csv(file, index=False)
    return [rows, positive.sum(), *map(np.nansum, numbers.values()), *map(len, words.values())]


def _load(file: Path, expected: list[float]) -> tuple[float, float, float]:
    with tempfile.TemporaryDirectory() as folder:  # with an empty cache of its own
        done = command([sys.executable, "-c", _LOAD, str(file)], folder)
        seconds, cpu, answers = json.loads(Path(folder, "result.json").read_text())
    require(np.allclose(answers, expected, rtol=1e-10, atol=0), "the table is misread")
    return seconds, cpu, done.megabytes
