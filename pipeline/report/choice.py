"""Which runs compete with each other, and which of them is chosen.

A sweep's summary uses this as well as the report, so it imports nothing heavy.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean

LOWER_IS_BETTER = ("error_rate", "fpr", "mse", "rmse")
TUNED = ("kernel", "gamma", "degree", "coef0", "string.length", "string.decay", "C", "npRatio")
OF_METHOD = ("method", "imbalance", "sampling_ratio", "decision", "delta")
OF_DATA = ("data_digest", "results_version")
"""The tags that set runs apart as params do."""

Setting = dict[str, str]


def has_converged(warnings: Iterable[str]) -> bool:
    """Of a run with these warnings."""
    return not any(warning.startswith("did not converge") for warning in warnings)


@dataclass(frozen=True, eq=False)
class Run:
    run_id: str
    name: str
    params: dict[str, str]
    metrics: dict[str, float]
    warnings: tuple[str, ...] = ()
    tags: dict[str, str] = field(default_factory=dict)
    start_time: int = 0
    status: str = "FINISHED"

    @property
    def converged(self) -> bool:
        return has_converged(self.warnings)

    @property
    def keeps_bound(self) -> bool:
        """Of a Neyman-Pearson run, on the test rows."""
        return self.metrics["test/fpr"] <= float(self.params["max_fpr"])

    @property
    def chosen_on(self) -> str:
        """The prefix of the metrics that the run competes by."""
        return "test" if self.params["cv"] == "0" else "cv"


@dataclass(frozen=True, eq=False)
class Entry:
    """One method in one case."""

    method: str
    """With `sampling_ratio` or `delta`, where the method was run with several."""
    rivals: dict[int, list[Run]]
    """By seed."""
    chosen: dict[int, Run]
    """By seed; a seed on which no run converged is absent."""

    @property
    def runs(self) -> list[Run]:
        return list(dict.fromkeys(run for runs in self.rivals.values() for run in runs))

    def mean(self, key: str, seeds: Iterable[int] | None = None) -> float:
        """Of a logged metric of the chosen runs. It is undefined if it is so on any seed."""
        values = [self.chosen[s].metrics[key] for s in (self.chosen if seeds is None else seeds)]
        return fmean(values) if values else math.nan

    def seeds_with(self, *others: "Entry") -> list[int]:
        """Those on which this and all the others have a chosen run."""
        return [seed for seed in self.chosen if all(seed in other.chosen for other in others)]

    def lead(self, other: "Entry", metric: str) -> float:
        """The mean test metric less the other's, on the seeds that both have."""
        seeds, key = self.seeds_with(other), f"test/{metric}"
        return self.mean(key, seeds) - other.mean(key, seeds)


@dataclass(frozen=True, eq=False)
class Case:
    """One data set under one setting of all that is neither the method, nor tuned, nor the seed."""

    setting: Setting
    own_keys: list[str]
    """Those that tell it from the other cases of its data set."""
    entries: dict[str, Entry]

    @property
    def apart(self) -> str:
        """Such as `skew=10`."""
        return spelled(self.setting, self.own_keys)

    @property
    def label(self) -> str:
        """A thinned data set never goes by the bare name, which would pass for the whole one."""
        keys = (key for key in self.setting if key in (*self.own_keys, "skew"))
        return f"{self.setting['dataset']} {spelled(self.setting, keys)}".rstrip()

    @property
    def runs(self) -> list[Run]:
        return [run for entry in self.entries.values() for run in entry.runs]

    @property
    def chosen(self) -> list[Run]:
        """Each once, though it may stand for several seeds."""
        entries = self.entries.values()
        return list(dict.fromkeys(run for entry in entries for run in entry.chosen.values()))

    @property
    def bound(self) -> float | None:
        """The highest FPR that is allowed, if these are Neyman-Pearson runs."""
        return float(self.setting["max_fpr"]) if "max_fpr" in self.setting else None

    @property
    def has_folds(self) -> bool:
        return self.setting["cv"] != "0"

    @property
    def is_optimistic(self) -> bool:
        """Some run was picked from several by the very rows that it is then judged on."""
        grids = (runs for entry in self.entries.values() for runs in entry.rivals.values())
        return not self.has_folds and any(len(runs) > 1 for runs in grids)


def merit(metric: str, value: float) -> float:
    """The value, signed so that higher is better."""
    return -value if metric in LOWER_IS_BETTER else value


def choose(rivals: Iterable[Run], metric: str) -> Run | None:
    """The best of those that converged. Ties go to the smaller C, then the smaller gamma."""
    converged = (run for run in rivals if run.converged)
    return min(converged, key=lambda run: _standing(run, metric), default=None)


def cases_of(runs: Sequence[Run], metric: str) -> list[Case]:
    """Cases, and the methods in each, come in the order of their first runs."""
    grouped: dict[frozenset, list[Run]] = defaultdict(list)
    for run, setting in _settings(runs):
        grouped[frozenset(setting.items())].append(run)
    settings = [dict(sorted(key)) for key in grouped]
    methods = _method_labels(runs)
    return [
        Case(setting, _own_keys(setting, settings), _entries(own, methods, metric))
        for setting, own in zip(settings, grouped.values(), strict=True)
    ]


def spelled(setting: Setting, keys: Iterable[str]) -> str:
    """Such as `positive=3 skew=10`, of those of the keys that the setting has."""
    short = setting | {"data_digest": setting.get("data_digest", "")[:8]}
    return " ".join(
        f"{key.removeprefix('dataset.')}={short[key]}" for key in keys if key in setting
    )


def _standing(run: Run, metric: str) -> tuple:
    """Lowest is best. Neyman-Pearson runs go by recall, once they are within their bound."""
    part, values = run.chosen_on, run.metrics
    if "max_fpr" in run.params:
        excess = max(values[f"{part}/fpr"] - float(run.params["max_fpr"]), 0)
        losses = [excess, -values[f"{part}/recall"]]
    else:
        losses = [-merit(metric, values[f"{part}/{metric}"])]
    # Rounded, so that the order of a sum over folds breaks no tie.
    losses = [math.inf if math.isnan(loss) else round(loss, 12) for loss in losses]
    sizes = values.get("param/gamma", 0), values.get("param/npRatio", 0)
    return *losses, float(run.params["C"]), *sizes, [run.params.get(key, "") for key in TUNED]


def _settings(runs: Sequence[Run]) -> list[tuple[Run, Setting]]:
    """The string kernel has no `scale`, so it competes at every scale that the others have."""
    own = (*TUNED, *OF_METHOD, "seed", "scale")
    rests = [
        {key: value for key, value in run.params.items() if key not in own}
        | {key: run.tags[key] for key in OF_DATA if key in run.tags}
        for run in runs
    ]
    scales: dict[frozenset, set[str]] = defaultdict(set)
    for run, rest in zip(runs, rests, strict=True):
        if "scale" in run.params:
            scales[frozenset(rest.items())].add(run.params["scale"])
    pairs = []
    for run, rest in zip(runs, rests, strict=True):
        at = {run.params["scale"]} if "scale" in run.params else scales[frozenset(rest.items())]
        pairs += [(run, rest | {"scale": scale}) for scale in sorted(at)] or [(run, rest)]
    return pairs


def _own_keys(setting: Setting, settings: list[Setting]) -> list[str]:
    peers = [other for other in settings if other["dataset"] == setting["dataset"]]
    return [
        key
        for key, value in setting.items()
        if key == "max_fpr" or any(other.get(key) != value for other in peers)
    ]


def _method_labels(runs: Sequence[Run]) -> dict[Run, str]:
    values = defaultdict(set)
    for run in runs:
        for key in OF_METHOD:
            values[run.params["method"], key].add(run.params.get(key))

    def label(params: Setting) -> str:
        varied = (key for key in OF_METHOD if len(values[params["method"], key]) > 1)
        return f"{params['method']} {spelled(params, varied)}".rstrip()

    return {run: label(run.params) for run in runs}


def _entries(runs: list[Run], methods: dict[Run, str], metric: str) -> dict[str, Entry]:
    """A run in which chance plays no part has no seed, and stands for every seed."""
    seeds = sorted({int(run.params["seed"]) for run in runs if "seed" in run.params}) or [0]
    rivals: dict[str, dict[int, list[Run]]] = defaultdict(lambda: defaultdict(list))
    for run in runs:
        for seed in [int(run.params["seed"])] if "seed" in run.params else seeds:
            rivals[methods[run]][seed].append(run)
    entries = {}
    for method, unsorted in rivals.items():
        by_seed = dict(sorted(unsorted.items()))
        chosen = {seed: best for seed, own in by_seed.items() if (best := choose(own, metric))}
        entries[method] = Entry(method, by_seed, chosen)
    return entries
