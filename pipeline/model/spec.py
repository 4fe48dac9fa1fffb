"""The config keys of one run, validated, with the recipe and the logged params that they give."""

from collections.abc import Mapping
from functools import cached_property, partial
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, NonNegativeInt, PositiveFloat, create_model

from smolab.metrics.evaluation import MetricOptions
from smolab.pipeline.core.dataset import Scale
from smolab.pipeline.core.params import Frozen, Settings, flatten, nest, spelt
from smolab.pipeline.model.registry import (
    ADAPTERS,
    DEFAULTS,
    RUN_KEYS,
    SAMPLERS,
    TABLES,
    build,
    check_choice,
    is_built_in,
)
from smolab.pipeline.model.training import Recipe

MAX_FPR: float = RUN_KEYS["max_fpr"].default
_DECLARED: Any = {key: (field.annotation, field) for key, field in RUN_KEYS.items()}
_NOT_REFITTED = ("dataset", "skew", "save_model", "save_plots", "label", "on_all_rows")
_REFITTED_OF_DATASET = tuple(f"dataset.{k}" for k in ("group", "time", "weight", "chi2", "ignore"))


def _choice(role: str) -> AfterValidator:
    return AfterValidator(partial(check_choice, role))


def _check_folds(count: int) -> int:
    if count == 1:
        raise ValueError("should be 0 for no folds, or at least 2.")
    return count


class RunSpec(create_model("DeclaredKeys", __base__=Frozen, **_DECLARED)):  # type: ignore[misc]
    """Beside these fields, it has the top-level keys that the components declare."""

    learner: Annotated[Any, _choice("learner")] = DEFAULTS["learner"]
    learner_args: dict[str, Any] = Field({})
    imbalance: Annotated[Any, _choice("imbalance")] = DEFAULTS["imbalance"]
    imbalance_args: dict[str, Any] = Field({})
    decision: Annotated[Any, _choice("decision")] = DEFAULTS["decision"]
    calibration: Annotated[Any, _choice("calibration")] = DEFAULTS["calibration"]
    skew: PositiveFloat | None = Field(
        None, description="thin the positives until there are this many negatives for each"
    )
    duplicates: Literal["auto", "keep", "together"] = Field(
        "auto",
        description="together never puts equal rows on both sides of a split, and keep does; "
        "auto is together where the checks find copied rows",
    )
    scale: Scale = Field(
        "auto",
        description="auto, hybrid, rank, standard, minmax, maxabs or none; "
        "a data set may have its own default",
    )
    cv: Annotated[NonNegativeInt, AfterValidator(_check_folds)] = Field(
        0, description="how many folds of the training rows choose the settings"
    )
    save_model: bool | Literal["auto"] = Field(
        "auto", description="true, false, or auto: in a sweep, only the models under 1 MB"
    )
    save_plots: bool = Field(True, description="false leaves out each run's own plots")
    # Not config keys: `compare` and `finalize` set them.
    label: str | None = Field(None, exclude=True)
    on_all_rows: bool = Field(False, exclude=True)

    def values(self) -> dict[str, Any]:
        """Return the fields, with a user's objects as they are and nested keys as dicts."""
        fields = {name: getattr(self, name) for name in RunSpec.model_fields}
        return {k: v.model_dump() if isinstance(v, Frozen) else v for k, v in fields.items()}

    def changed(self, keys: Settings) -> "RunSpec":
        """Return a copy with these keys set. They may be dotted, as `solver.rank` is."""
        return RunSpec.model_validate(nest(flatten(self.values()) | keys))

    @cached_property
    def recipe(self) -> Recipe:
        keys = dict(self)
        parts = (build(r, keys[r], keys, keys.get(f"{r}_args", {})) for r in TABLES)
        return Recipe(*parts, prices=self.cost)

    def name_of(self, role: str) -> str:
        """Return the name of the learner, sampler, decision or calibrator, or of a user's class."""
        if is_built_in(role, value := getattr(self, role)):
            return value
        return self.recipe.components[role].wrapped_class.__name__

    def is_default(self, role: str) -> bool:
        return is_built_in(role, value := getattr(self, role)) and value == DEFAULTS[role]

    @property
    def method(self) -> str:
        """The name to group runs by: `plain`, or what sets the run apart, joined by `+`."""
        parts = [None if self.is_default(role) else self.name_of(role) for role in TABLES]
        if self.recipe.decision.params.get("npRatio", 1) != 1:
            parts.insert(list(TABLES).index("decision"), "cost")
        return self.label or "+".join(filter(None, parts)) or "plain"

    @property
    def optional(self) -> set[str]:
        """The params that are logged, but are no part of the identity."""
        keys = {key for each in self.recipe.components.values() for key in each.default_arguments}
        return keys | set(filter(self.is_default, ("learner", "calibration")))

    @property
    def metric_options(self) -> MetricOptions:
        """The options of the run's metrics, whatever its decision."""
        return MetricOptions(self.budget, self.max_fpr)

    def params(self, seed_splits: bool) -> dict[str, str]:
        """Return the keys that affect the result, apart from the data set's, as they are logged.

        `seed_splits` says that the data set has no test part, so that the seed picks one.
        """
        learner, sampler, decision, calibrator = map(self._params_of, TABLES)
        costs = {key: value for key, value in decision.items() if key == "npRatio"}
        values: Settings = {"method": self.method} | learner | costs | sampler | decision
        values |= calibrator | self.cost.given
        values |= _metric_params(self.metric_options, is_bound="max_fpr" in decision)
        if self.skew is not None:
            values["skew"] = self.skew
        if self.duplicates == "together":
            values["duplicates"] = self.duplicates
        if not self.recipe.learner.reads_strings:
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
        for role in ADAPTERS:
            params, prefix = self._params_of(role), f"{role}_args."
            args = {k.removeprefix(prefix): v for k, v in params.items() if k.startswith(prefix)}
            values |= {role: params[role], f"{role}_args": args}
        return values

    def _params_of(self, role: str) -> Settings:
        return {role: getattr(self, role)} | self.recipe.components[role].params


def refit_keys(
    config: Mapping[str, Any], params: Mapping[str, str], version: int | None
) -> Settings:
    """Return the keys that fit a run's model again, from its config, params and results version."""
    keys = flatten({key: value for key, value in config.items() if key not in _NOT_REFITTED})
    keys |= {key: params[key] for key in _REFITTED_OF_DATASET if key in params}
    return keys | {"results_version": version}


def _metric_params(metric_options: MetricOptions, is_bound: bool) -> Settings:
    """Return the metrics' options that were set. Only a run with a bound logs `max_fpr` itself."""
    values = {"budget": metric_options.budget}
    if not is_bound and metric_options.max_fpr != MAX_FPR:
        values["metric.max_fpr"] = metric_options.max_fpr
    return {key: value for key, value in values.items() if value is not None}


def metric_options_of(params: Mapping[str, str]) -> MetricOptions:
    """Return the options of the metrics of a run with these logged params."""
    max_fpr = float(params.get("max_fpr") or params.get("metric.max_fpr") or MAX_FPR)
    return MetricOptions(float(params["budget"]) if "budget" in params else None, max_fpr)


def unweighted_equivalent(params: dict[str, str]) -> dict[str, str] | None:
    """Return the params of the same fit at `npRatio=1`, if these weight balanced classes."""
    if params.get("npRatio") != "balanced" or params.get("sampling_ratio") != "1":
        return None
    if params["imbalance"] not in SAMPLERS or not SAMPLERS[params["imbalance"]].balances:
        return None
    return params | {"npRatio": "1", "method": params["method"].replace("+cost", "")}
