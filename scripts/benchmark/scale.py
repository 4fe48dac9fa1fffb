"""Time and memory at size: the two large sets, a small cache, and a long sweep."""

import bz2
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from measure import SMOLAB, command, figure, header, require, row
from problems import data_path
from sweeps import runs_in


def large_sets() -> None:
    header("Run", "Seconds", "Peak MB", "Seconds, with the data parsed", "Test accuracy")
    peaks = []
    for name, grow, gamma in (("gisette", _grow_gisette, 5e-11), ("rcv1", _grow_rcv1, 0.01)):
        with TemporaryDirectory() as scratch:
            (Path(scratch) / name).mkdir()
            grow(Path(scratch) / name)
            words = [SMOLAB, "run", f"dataset={name}", f"gamma={gamma}", "C=100", "force=true"]
            first, again = (command(words, scratch, SMOLAB_DATA=scratch) for _ in range(2))
            metrics = runs_in(Path(scratch), "smolab")[0].data.metrics
        require(metrics["solver/kkt_gap"] < 1e-3, f"{name} did not converge")
        row(
            f"{name}'s size",
            first.seconds,
            first.megabytes,
            again.seconds,
            metrics["test/accuracy"],
        )
        peaks += [first.megabytes, again.megabytes]
    print()
    figure("peak MB", max(peaks))


def small_cache() -> None:
    header("solver.cache_mb", "Fit, seconds", "Peak MB", "Objective")
    files = [f"dataset.train={data_path('a9a/a9a')}", f"dataset.test={data_path('a9a/a9a.t')}"]
    words = [SMOLAB, "run", "dataset=file", *files, "scale=none", "gamma=0.05"]
    objectives = []
    for megabytes in (2000, 200):
        with TemporaryDirectory() as scratch:
            done = command([*words, f"solver.cache_mb={megabytes}"], scratch)
            metrics = runs_in(Path(scratch), "smolab")[0].data.metrics
        objectives.append(metrics["solver/objective"])
        row(megabytes, metrics["solver/fit_seconds"], done.megabytes, f"{objectives[-1]:.4f}")
    require(abs(objectives[1] / objectives[0] - 1) < 1e-5, "the small cache's optimum differs")
    print()
    figure("peak MB with the small cache", done.megabytes)


def many_runs() -> None:
    header("Runs", "Seconds", "Peak MB", "ms for each further run", "KB for each further run")
    grid = ["dataset=breast_cancer", "gamma=0.25x,1x", "C=0.1,1,10,100,1000", "npRatio=1,3"]
    done = {}
    for runs in (20, 200, 2000, 6000):
        with TemporaryDirectory() as scratch:
            done[runs] = now = command(
                [SMOLAB, "sweep", *grid, f"seed=range({runs // 20})"], scratch
            )
        first, further = done[20], max(1, runs - 20) / 1000
        costs = (now.seconds - first.seconds) / further, (now.megabytes - first.megabytes) / further
        row(runs, now.seconds, now.megabytes, *(costs if runs > 20 else ("", "")))
    print()
    figure("time a run, 2,000 over 200", done[2000].seconds / done[200].seconds / 10)
    figure("memory a run, 2,000 over 200", done[2000].megabytes / done[200].megabytes / 10)


def _grow_gisette(folder: Path) -> None:
    """6,000 training rows from two thirds of the sample, and 1,000 test rows from the rest."""
    X, y = (np.loadtxt(data_path(f"gisette/gisette_valid.{end}")) for end in ("data", "labels"))
    generator, test = np.random.default_rng(0), np.arange(len(y)) % 3 == 2
    for part, sample, size in (("train", ~test, 6000), ("valid", test, 1000)):
        rows = generator.choice(np.flatnonzero(sample), size)
        grown = X[rows] * generator.uniform(0.5, 1.5, (size, X.shape[1]))
        np.savetxt(folder / f"gisette_{part}.data", grown.round(), "%d")
        np.savetxt(folder / f"gisette_{part}.labels", y[rows], "%d")


def _grow_rcv1(folder: Path) -> None:
    """Each row is one of the sample's, with three of its values drawn anew."""
    generator = random.Random(0)
    for part, size in (("train", 20_242), ("test", 677_399)):
        print(f"(writing {size:,} rows)", file=sys.stderr)
        lines = data_path(f"rcv1/rcv1_sample_{part}").read_text().splitlines()
        sample = [line.split() for line in lines]
        with bz2.open(folder / f"rcv1_{part}.binary.bz2", "wt") as file:
            for index in range(size):
                label, *pairs = sample[index % len(sample)]
                for place in generator.sample(range(len(pairs)), min(3, len(pairs))):
                    column, value = pairs[place].split(":")
                    pairs[place] = f"{column}:{float(value) * generator.uniform(0.5, 1.5):.9f}"
                file.write(f"{label} {' '.join(pairs)}\n")
