"""The metric and baseline that a command asked for, and the runs of an experiment's last study."""

import json
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from smolab.pipeline.analysis.metrics import default_metric
from smolab.pipeline.analysis.selection import tuned
from smolab.pipeline.core.runs import FINAL_OF, OWN_CODE, Run, newest_finished
from smolab.pipeline.model.registry import reads_text

ASKED = "smolab.asked"
"""The tag that holds when a command last asked for a run, in milliseconds since 1970."""
_QUESTION = "smolab.question"
_SIDE_BY_SIDE = ("dataset.positive", "dataset.chi2")
"""A new value of these keys adds a task on the same rows, and supersedes no earlier run."""


@dataclass(frozen=True)
class Question:
    """What one command asked. Its data, split and prices are among the params of its runs."""

    metric: str | None = None
    """None means the default: expected cost with prices, and otherwise balanced accuracy."""
    baselines: Sequence[str] = ()
    """The methods of a `compare`, of which the first with a result is the baseline."""
    source: str | None = None
    """The file or the named data set of a `compare`."""
    asked: int = field(default_factory=lambda: time.time_ns() // 1_000_000)

    @classmethod
    def of(cls, run: Run) -> "Question":
        """Return what a run was last asked for. The runs of smolab 0.1 and 0.2 do not say."""
        return cls(**json.loads(run.tags.get(_QUESTION, "{}")), asked=int(run.tags.get(ASKED, 0)))

    @property
    def tags(self) -> dict[str, str]:
        fields = {"metric": self.metric, "baselines": self.baselines, "source": self.source}
        return {ASKED: str(self.asked), _QUESTION: json.dumps(fields)}

    def metric_for(self, runs: Iterable[Run]) -> str:
        priced = {"test/expected_cost" in run.metrics for run in runs if "test/f1" in run.metrics}
        return self.metric or default_metric(has_prices=priced == {True})

    def baseline_for(self, runs: Iterable[Run]) -> str | None:
        finished = {run.params["method"] for run in runs if run.status == "FINISHED"}
        return next((method for method in self.baselines if method in finished), None)

    def to_tag(self, reused: Iterable[Run]) -> list[Run]:
        """Return the reused runs that must be tagged for `latest_study` to find this study."""
        if self.baselines:
            return list(reused)
        alike = {
            run if OWN_CODE in run.tags else frozenset(_version(run).items()): run for run in reused
        }
        return list(alike.values())


@dataclass(frozen=True)
class LatestStudy:
    question: Question
    runs: list[Run]
    earlier: list[Run]
    """A finished run of each of the experiment's other points."""


def latest_study(runs: Sequence[Run]) -> LatestStudy:
    """Return, of each data set, the runs that belong with the last command that asked for it.

    A `compare` stands alone. A sweep is joined by all runs on its data, split and prices.
    """
    runs = [run for run in runs if "identity" in run.tags and FINAL_OF not in run.tags]
    by_dataset = defaultdict(list)
    for run in runs:
        by_dataset[run.params.get("dataset")].append(run)
    kept = {run for own in by_dataset.values() for run in _latest(own)}
    question = Question.of(max(runs, key=_age)) if runs else Question()
    points = {run.tags["identity"] for run in kept}
    earlier = [run for point, run in newest_finished(runs).items() if point not in points]
    return LatestStudy(question, [run for run in runs if run in kept], earlier)


def _latest(runs: list[Run]) -> list[Run]:
    # A run that failed to read its data does not supersede the runs that read it.
    last = max(runs, key=lambda run: ("data_digest" in run.tags, _age(run)))
    tag = ASKED if ASKED in last.tags else "sweep"
    asked = [run for run in runs if run.tags.get(tag) == last.tags.get(tag)]
    if Question.of(last).baselines:
        return asked
    versions = [dict(items) for items in {frozenset(_version(run).items()) for run in asked}]
    # The user's code may have changed in between, so its earlier runs do not compete with these.
    repeated, own = set(map(_untuned, asked)), set(asked)
    return [
        run
        for run in runs
        if any(_agree(_version(run), each) for each in versions)
        and (run in own or OWN_CODE not in run.tags or _untuned(run) not in repeated)
    ]


def _untuned(run: Run) -> frozenset[tuple[str, str]]:
    """Return the params that a run shares with the other settings and seeds of its method."""
    varied = {*tuned(run.params), "seed"}
    return frozenset(item for item in run.params.items() if item[0] not in varied)


def _age(run: Run) -> tuple[int, int]:
    return int(run.tags.get(ASKED, 0)), run.start_time


def _version(run: Run) -> dict[str, str]:
    """Return the params and tags that identify a run's data, split and prices."""
    keys = ("dataset", "duplicates", "cost.")
    version = {k: v for k, v in run.params.items() if k.startswith(keys) and k not in _SIDE_BY_SIDE}
    if digest := run.tags.get("data_digest"):
        # A learner that reads raw text gets another digest from the same file.
        version["text" if reads_text(run.params) else "data"] = digest
    return version | {"results_version": run.tags.get("results_version", "1")}


def _agree(one: dict[str, str], other: dict[str, str]) -> bool:
    """Tell whether two versions are the same. A digest that one lacks is no difference."""
    unknown = {"text", "data"} - (one.keys() & other.keys())
    return all(one.get(key) == other.get(key) for key in (one | other).keys() - unknown)
