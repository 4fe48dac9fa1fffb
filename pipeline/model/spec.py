"""The config keys of one run, checked, and the candidate and the params that they stand for."""

from collections.abc import Mapping
from functools import cached_property, partial
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, NonNegativeInt, PositiveFloat, create_model

from smolab.metrics.evaluation import MetricOptions
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import Frozen, Settings, spelt
from smolab.pipeline.model.learners.svm.parameters import SolverSpec as SolverSpec
from smolab.pipeline.model.registry import (
    ADAPTERS,
    RUN_FIELDS,
    TABLES,
    Choice,
    check_choice,
    choose,
)
from smolab.pipeline.model.training import Candidate

MAX_FPR: float = RUN_FIELDS["max_fpr"].default
_DECLARED: Any = {name: (field.annotation, field) for name, field in RUN_FIELDS.items()}


def _folds(count: int) -> int:
    if count == 1:
        raise ValueError("should be 0 for no folds, or at least 2.")
    return count


class RunSpec(create_model("DeclaredKeys", __base__=Frozen, **_DECLARED)):  # type: ignore[misc]
    """Beside these fields, it has those that the learners, samplers and decisions declare."""

    learner: Annotated[Any, AfterValidator(partial(check_choice, "learner"))] = "svm"
    learner_args: dict[str, Any] = Field({})
    imbalance: Annotated[Any, AfterValidator(partial(check_choice, "imbalance"))] = "none"
    imbalance_args: dict[str, Any] = Field({})
    decision: Annotated[Any, AfterValidator(partial(check_choice, "decision"))] = "sign"
    calibration: Annotated[Any, AfterValidator(partial(check_choice, "calibration"))] = "none"
    skew: PositiveFloat | None = Field(
        None, description="thin the positives until there are this many negatives for each"
    )
    duplicates: Literal["auto", "keep", "together"] = Field(
        "auto",
        description="together never puts equal rows on both sides of a split, and keep does; "
        "auto is together where the checks find copied rows",
    )
    scale: Literal["none", "auto", "standard", "minmax", "maxabs"] = Field(
        "auto",
        description="none, standard, minmax, maxabs or auto; a data set may have its own default",
    )
    cv: Annotated[NonNegativeInt, AfterValidator(_folds)] = Field(
        0, description="how many folds of the training rows choose the settings"
    )
    save_model: bool | Literal["auto"] = Field(
        "auto", description="true, false, or auto: in a sweep, only the models under 1 MB"
    )
    save_plots: bool = Field(True, description="false leaves out each run's own plots")
    # No config keys: `compare` and `finalize` set them.
    label: str | None = Field(None, exclude=True)
    on_all_rows: bool = Field(False, exclude=True)

    def changed(self, keys: Settings) -> "RunSpec":
        return RunSpec(**{name: getattr(self, name) for name in RunSpec.model_fields} | keys)

    @cached_property
    def choices(self) -> dict[str, Choice]:
        keys = dict(self)
        return {key: choose(key, keys[key], keys.get(f"{key}_args", {}), keys) for key in TABLES}

    @cached_property
    def candidate(self) -> Candidate:
        return Candidate(*(choice.component for choice in self.choices.values()))

    @property
    def method(self) -> str:
        """The name to group runs by: `plain`, or what sets the run apart, joined by `+`."""
        learner, sampler, decision, calibrator = (choice.name for choice in self.choices.values())
        has_costs = self.choices["decision"].params.get("npRatio", 1) != 1
        parts = [
            (learner, self.learner != "svm"),
            (sampler, self.imbalance != "none"),
            ("cost", has_costs),
            (decision, self.decision != "sign"),
            (calibrator, self.calibration != "none"),
        ]
        return self.label or "+".join(part for part, is_used in parts if is_used) or "plain"

    @property
    def optional(self) -> set[str]:
        """The params that are logged, but are no part of the identity."""
        keys = {key for choice in self.choices.values() for key in choice.optional}
        defaults = {"learner": "svm", "calibration": "none"}
        return keys | {key for key, default in defaults.items() if getattr(self, key) == default}

    @property
    def metric_options(self) -> MetricOptions:
        """What the run's errors are measured by, whatever its decision."""
        if (self.cost.fn is None) != (self.cost.fp is None):
            given, lacking = ("fn", "fp") if self.cost.fp is None else ("fp", "fn")
            raise UserError(f"cost.{given} needs cost.{lacking}: the two prices go together.")
        return MetricOptions(self.cost.fn, self.cost.fp, self.budget, self.max_fpr)

    def params(self, seed_splits: bool) -> dict[str, str]:
        """Return the keys that affect the result, apart from the data set's, as they are logged.

        `seed_splits` says that the data set has no test part, so that the seed picks one.
        """
        learner, sampler, decision, calibrator = (choice.params for choice in self.choices.values())
        costs = {key: value for key, value in decision.items() if key == "npRatio"}
        values: Settings = {"method": self.method} | learner | costs | sampler | decision
        values |= calibrator | _stake_params(self.metric_options, is_bound="max_fpr" in decision)
        if self.skew is not None:
            values["skew"] = self.skew
        if self.duplicates == "together":
            values["duplicates"] = self.duplicates
        if not self.candidate.learner.reads_strings:
            values["scale"] = self.scale
        values["cv"] = self.cv
        if self.on_all_rows:
            values["rows"] = "all"
        if values.pop("seed", None) is not None or seed_splits or self.cv or self.skew:
            values["seed"] = self.seed
        return {key: spelt(value, exact="_args." in key) for key, value in values.items()}

    def config(self) -> dict[str, Any]:
        """Return the keys as YAML can hold them. An object becomes its path and its arguments."""
        values = self.model_dump(mode="json", exclude={*ADAPTERS, *(f"{k}_args" for k in ADAPTERS)})
        for key in ADAPTERS:
            params, prefix = self.choices[key].params, f"{key}_args."
            args = {k.removeprefix(prefix): v for k, v in params.items() if k.startswith(prefix)}
            values |= {key: params[key], f"{key}_args": args}
        return values


def _stake_params(metric_options: MetricOptions, is_bound: bool) -> Settings:
    """Return the options that were set. The name `max_fpr` is kept for runs that are held to it."""
    values = {
        "cost.fn": metric_options.cost_fn,
        "cost.fp": metric_options.cost_fp,
        "budget": metric_options.budget,
    }
    if not is_bound and metric_options.max_fpr != MAX_FPR:
        values["metric.max_fpr"] = metric_options.max_fpr
    return {key: value for key, value in values.items() if value is not None}


def stakes_of(params: Mapping[str, str]) -> MetricOptions:
    """Return the metric_options of a run with these logged params."""
    given = (float(params[k]) if k in params else None for k in ("cost.fn", "cost.fp", "budget"))
    max_fpr = float(params.get("max_fpr") or params.get("metric.max_fpr") or MAX_FPR)
    return MetricOptions(*given)._replace(max_fpr=max_fpr)


def without_idle_costs(params: dict[str, str]) -> dict[str, str] | None:
    """Return the params of the same fit at `npRatio=1`, if these balance what a sampler evens."""
    if params.get("npRatio") != "balanced" or params.get("sampling_ratio") != "1":
        return None
    if not getattr(TABLES["imbalance"].get(params["imbalance"]), "evens", False):
        return None
    return params | {"npRatio": "1", "method": params["method"].replace("+cost", "")}
