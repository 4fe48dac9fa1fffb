"""The best run of each data set and method, for the table at the end of a sweep."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean

from smolab.pipeline.sweep import Finished

TUNED = ("kernel", "gamma", "degree", "coef0", "string.length", "string.decay", "C", "npRatio")
OF_METHOD = ("method", "imbalance", "sampling_ratio", "decision", "delta")


@dataclass(frozen=True)
class Best:
    dataset: str
    method: str
    """With whatever else sets this row apart, such as `max_fpr=0.1`."""
    runs: tuple[Finished, ...]
    """One for each seed; none if no run converged."""

    def mean(self, metric: str) -> float:
        return fmean(run.metrics[metric] for run in self.runs) if self.runs else math.nan


def best_runs(finished: Iterable[Finished]) -> list[Best]:
    """Runs compete if they differ only in the kernel, its parameters, C and npRatio."""
    rivals: dict[tuple, dict[int, list[Finished]]] = defaultdict(lambda: defaultdict(list))
    for run in finished:
        setting = {k: v for k, v in run.point.params.items() if k not in (*TUNED, "seed")}
        rivals[tuple(setting.items())][run.point.spec.seed].append(run)
    settings = [dict(setting) for setting in rivals]
    rows = [
        Best(setting["dataset"], _label(setting, settings), _choose(seeds.values()))
        for setting, seeds in zip(settings, rivals.values(), strict=True)
    ]
    datasets = list(dict.fromkeys(row.dataset for row in rows))
    return sorted(rows, key=lambda row: datasets.index(row.dataset))


def converged(run: Finished) -> bool:
    return not any("did not converge" in warning.lower() for warning in run.warnings)


def _choose(seeds: Iterable[Sequence[Finished]]) -> tuple[Finished, ...]:
    eligible = ([run for run in runs if converged(run)] for runs in seeds)
    return tuple(min(runs, key=_rank) for runs in eligible if runs)


def _rank(run: Finished) -> tuple[float, ...]:
    """Lowest is best. Ties go to the smaller C, then the smaller gamma."""
    spec = run.point.spec
    part = "cv" if spec.cv else "test"
    if spec.decision.startswith("neyman"):
        excess = max(run.metrics[f"{part}/fpr"] - spec.max_fpr, 0)
        merit = [excess, -run.metrics[f"{part}/recall"]]
    else:
        merit = [-run.metrics[f"{part}/aucb"]]
    merit = [math.inf if math.isnan(value) else value for value in merit]
    return (*merit, spec.C, run.metrics.get("param/gamma", 0))


def _label(setting: dict[str, str], settings: list[dict[str, str]]) -> str:
    peers = [other for other in settings if other["dataset"] == setting["dataset"]]
    same_method = [other for other in peers if other["method"] == setting["method"]]
    apart = [
        f"{key}={value}"
        for key, value in setting.items()
        if key == "max_fpr"
        or any(other.get(key) != value for other in (same_method if key in OF_METHOD else peers))
    ]
    return " ".join([setting["method"], *apart])
