"""What an experiment shows: one value, which the terminal, the page and Python all present."""

from collections import defaultdict
from dataclasses import dataclass, field

from smolab.pipeline.analysis.benchmark import Benchmark
from smolab.pipeline.analysis.comparison import Comparison
from smolab.pipeline.analysis.published import Repeat
from smolab.pipeline.analysis.recommendation import Recommendation
from smolab.pipeline.analysis.selection import full_params
from smolab.pipeline.analysis.survey import Survey
from smolab.pipeline.core.dataset import Risk
from smolab.pipeline.core.runs import Run
from smolab.pipeline.core.words import listing

MOST_RISKS = 12
"""More than this, over several data sets, are shown as a line for each kind."""


@dataclass(frozen=True)
class Caveat:
    """A warning: something that should make a reader trust a number less."""

    title: str
    advice: str
    items: list[tuple[str, str]]
    """What it concerns, each with a run id or with an empty text."""


@dataclass(frozen=True)
class Importance:
    """By how much the metric gets worse on held-out rows when a column is shuffled."""

    column: str
    importance: float
    low: float
    high: float


@dataclass(frozen=True)
class Final:
    """A recommendation, refitted on all rows."""

    run_id: str
    """Empty where there is no store."""
    method: str
    run_ids: list[str]
    """Those of the recommendation."""
    importance: list[Importance]
    """The largest first."""
    notes: list[str]
    flag_rate: float | None = None
    """The share of rows that it flags, by cross-validation. None without a positive class."""
    tested_flag_rate: float | None = None
    """The share of their test rows that the tested runs flagged."""


@dataclass(frozen=True, repr=False)
class Finding:
    name: str
    metric: str
    baseline: str
    runs: list[Run]
    """The newest finished run of each point."""
    unfinished: list[Run]
    """The last attempt at each point that never finished."""
    methods: list[str]
    comparisons: list[Comparison]
    benchmarks: list[Benchmark]
    published: list[Repeat]
    """The runs that repeat the 2011 article; none in another experiment."""
    recommendations: list[Recommendation] = field(default_factory=list)
    """One for each of the `unbounded` comparisons, in their order."""
    sentences: list[str] = field(default_factory=list)
    warnings: list[Caveat] = field(default_factory=list)
    description: str = ""
    """What the study is for, in its author's words."""
    finals: list[Final] = field(default_factory=list)
    surveys: dict[Benchmark, Survey] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<Finding of {self.name}: {' '.join(self.sentences)}>"

    @property
    def unbounded(self) -> list[Comparison]:
        """The comparisons without a bound on the FPR."""
        return [each for each in self.comparisons if each.scenario.bound is None]

    @property
    def bounded(self) -> list[Comparison]:
        return [each for each in self.comparisons if each.scenario.bound is not None]

    def recommendation_for(self, comparison: Comparison) -> Recommendation:
        """Return a comparison's recommendation. One under a bound names no method."""
        own = (each for each in self.recommendations if each.scenario is comparison.scenario)
        return next(own, Recommendation(comparison.scenario))

    def final_for(self, comparison: Comparison) -> Final | None:
        """Return the model that `compare` made of a comparison's recommendation, if it made one."""
        run_ids = self.recommendation_for(comparison).run_ids
        return next((each for each in reversed(self.finals) if each.run_ids == run_ids), None)

    def without_result(self, comparison: Comparison) -> dict[str, str]:
        """Return the methods that were tried there and have no result, each with the cause."""
        methods = comparison.scenario.methods
        causes = {method: "did not converge" for method, own in methods.items() if not own.chosen}
        finished = {run.params["method"] for run in comparison.scenario.runs}
        for run in self.unfinished_in(comparison):
            if (method := run.params.get("method")) and method not in finished:
                causes[method] = "failed" if run.status == "FAILED" else "did not finish"
        return causes

    def unfinished_in(self, comparison: Comparison) -> list[Run]:
        """Return the unfinished runs that would have taken part, as far as their params tell."""
        setting = comparison.scenario.setting
        return [
            run
            for run in self.unfinished
            if all(run.params.get(key, value) == value for key, value in setting.items())
            and ("max_fpr" in run.params) == ("max_fpr" in setting)
        ]

    @property
    def risks(self) -> list[tuple[str, Risk]]:
        """What could make the results wrong, each with the label of the data that it is in."""
        scenarios = (each.scenario for each in self.comparisons)
        return list(dict.fromkeys((each.label, risk) for each in scenarios for risk in each.risks))

    @property
    def risk_lines(self) -> list[str]:
        """The risks as they are shown beside the sentences. One in many places is shown once."""
        places = defaultdict(list)
        for label, risk in self.risks:
            places[risk].append(label)
        if len(places) > MOST_RISKS and len(self.comparisons) > 1:
            codes = defaultdict(list)
            for label, risk in self.risks:
                codes[risk.code].append(label)
            return [
                f"Risk {code} in {listing(labels, 4)}: finding.json has each one's message."
                for code, labels in codes.items()
            ]
        return [
            f"Risk {risk.code} in {listing(labels, 4)}: {risk.message}"
            for risk, labels in places.items()
        ]

    @property
    def chosen(self) -> set[Run]:
        return {run for each in self.comparisons for run in each.scenario.chosen}

    @property
    def is_svm_only(self) -> bool:
        return all(full_params(run)["learner"] == "svm" for run in self.runs)
