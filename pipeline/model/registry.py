"""The values of `learner`, `imbalance`, `decision` and `calibration`. A new one is a line here."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from pydantic import ValidationError

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.fingerprint import plain, source_digest
from smolab.pipeline.core.params import Component, Settings, reason, spelt
from smolab.pipeline.core.words import listing, nearest
from smolab.pipeline.model import calibrators, decisions, samplers
from smolab.pipeline.model.components import Plugin, SklearnAdapter
from smolab.pipeline.model.learners import estimators
from smolab.pipeline.model.learners.estimators import SCORING, Estimator
from smolab.pipeline.model.learners.svm import methods
from smolab.pipeline.model.learners.svm.learner import AucSvm, OneClass, Svm
from smolab.pipeline.model.learners.svm.parameters import KERNEL_KEYS as KERNEL_KEYS

Table = dict[str, type[Component]]

LEARNERS: Table = {
    "svm": Svm,
    "auc_svm": AucSvm,
    "one_class": OneClass,
    "logistic": estimators.Logistic,
    "boosting": estimators.Boosting,
    "forest": estimators.Forest,
    "balanced_forest": estimators.BalancedForest,
    "easy_ensemble": estimators.EasyEnsemble,
    "rus_boost": estimators.RusBoost,
}
SAMPLERS: Table = {
    "none": samplers.NoSampling,
    "over": samplers.Oversampling,
    "under": samplers.Undersampling,
    "smote": samplers.Smote,
    "kernel_smote": methods.KernelSmote,
    "conformal": methods.ConformalKernel,
    "borderline_smote": samplers.BorderlineSmote,
    "adasyn": samplers.Adasyn,
    "svm_smote": samplers.SvmSmote,
    "kmeans_smote": samplers.KMeansSmote,
    "smote_nc": samplers.SmoteNc,
    "tomek": samplers.Tomek,
    "enn": samplers.Enn,
    "near_miss": samplers.NearMiss,
    "one_sided": samplers.OneSided,
    "smote_enn": samplers.SmoteEnn,
    "smote_tomek": samplers.SmoteTomek,
    "under_bagging": methods.UnderBagging,
    "gsvm_ru": methods.GsvmRu,
    "fuzzy": methods.Fuzzy,
}
DECISIONS: Table = {
    "sign": decisions.Sign,
    "best_f1": decisions.BestF1,
    "best_f2": decisions.BestF2,
    "best_aucb": decisions.BestAucb,
    "best_gmean": decisions.BestGmean,
    "best_mcc": decisions.BestMcc,
    "best_accuracy": decisions.BestAccuracy,
    "min_cost": decisions.MinCost,
    "top_share": decisions.TopShare,
    "min_recall": decisions.MinRecall,
    "neyman_rank": decisions.NeymanRank,
    "neyman_cost": decisions.NeymanCost,
    "neyman_lagrange": decisions.NeymanLagrange,
}
CALIBRATORS: Table = {
    "none": calibrators.Calibrator,
    "sigmoid": calibrators.Sigmoid,
    "isotonic": calibrators.Isotonic,
}
TABLES = {
    "learner": LEARNERS,
    "imbalance": SAMPLERS,
    "decision": DECISIONS,
    "calibration": CALIBRATORS,
}
ADAPTERS: dict[str, tuple[type[SklearnAdapter], str]] = {
    "learner": (Estimator, "fit"),
    "imbalance": (samplers.ForeignSampler, "fit_resample"),
}
"""For the keys that take others' code too: what wraps that code, and the method that it needs."""


_WITH_RUN_FIELDS: list[type[Component]] = [Svm, samplers.RatioSampler, *DECISIONS.values()]
RUN_FIELDS: dict[str, Any] = {
    name: field for entry in _WITH_RUN_FIELDS for name, field in entry.model_fields.items()
}
"""The parameters that are config keys of their own. Any other is set as `imbalance_args.NAME` or
`learner_args.NAME`, and is tuned by the folds."""
IMBALANCE_KEYS, DECISION_KEYS = (
    {
        name: [key for key in entry.model_fields if key in RUN_FIELDS]
        for name, entry in table.items()
    }
    for table in (SAMPLERS, DECISIONS)
)


@dataclass(frozen=True)
class Choice:
    """A run's learner, sampler, decision or calibrator, with its parameters set."""

    component: Any
    name: str
    """Its part of the method's name."""
    params: Settings
    """What a run logs of it, by config key."""
    optional: set[str]
    """Arguments at their defaults. They stay out of the identity, so that old stores resume."""

    @property
    def arguments(self) -> list[str]:
        """The names that it takes under `learner_args` or `imbalance_args`."""
        names = (
            self.component.plugin.arguments if isinstance(self.component, SklearnAdapter) else []
        )
        return names + _own_fields(self.component)


def check_choice(key: str, value: Any) -> Any:
    """Return the value of one of the keys in `TABLES`, or say what is wrong with it."""
    table = TABLES[key]
    if isinstance(value, str) and value in table:
        return value
    is_code = "." in value if isinstance(value, str) else plain(value) != value
    if key not in ADAPTERS or not is_code:
        others = ", or the import path of a class" if key in ADAPTERS else ""
        near = nearest(str(value), table)
        advice = f" Did you mean {near}?" if near else ""
        raise ValueError(f"should be one of {', '.join(table)}{others}.{advice}")
    kind, method = Plugin.of(value).kind, ADAPTERS[key][1]
    if not isinstance(kind, type) or not hasattr(kind, method):
        raise ValueError(f"should be a class or an object with the method {method}.")
    is_regressor = "RegressorMixin" in (base.__name__ for base in kind.__mro__)
    if key == "learner" and (is_regressor or not any(hasattr(kind, name) for name in SCORING)):
        raise ValueError(f"should be a classifier, with {' or '.join(SCORING)}.")
    return value


def choose(key: str, value: Any, args: Mapping[str, Any], run_keys: Settings) -> Choice:
    """Return the component for `key=value`. It takes those of `args` and `run_keys` that it has."""
    entry = TABLES[key].get(value) if isinstance(value, str) else None
    if entry and all(isinstance(each, str | float | int | None) for each in args.values()):
        own_keys = tuple(
            (name, run_keys[name]) for name in entry.model_fields if name in RUN_FIELDS
        )
        return _shared_choice(key, value, entry, own_keys, **args)
    return _choice(key, value, args, run_keys)


@lru_cache(maxsize=4096, typed=True)
def _shared_choice(
    key: str, value: str, entry: type, run_keys: tuple[tuple[str, Any], ...], /, **args: Any
) -> Choice:
    """Return one choice for all points that make it, as a large grid has few distinct ones."""
    return _choice(key, value, args, dict(run_keys))


def _choice(key: str, value: Any, args: Mapping[str, Any], run_keys: Settings) -> Choice:
    is_named = isinstance(value, str) and value in TABLES[key]
    blank = TABLES[key][value]() if is_named else ADAPTERS[key][0](plugin=Plugin.of(value))
    fields, prefix = type(blank).model_fields, f"{key}_args."
    own = _own_fields(blank)
    values = {name: run_keys[name] for name in fields if name in RUN_FIELDS}
    values |= {name: args[name] for name in own if name in args}
    if isinstance(blank, SklearnAdapter):
        taken = {k: v for k, v in args.items() if blank.plugin.takes(k)}
        values["plugin"] = replace(blank.plugin, args=blank.plugin.args | taken)
    try:
        component = type(blank)(**values)
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
        raise UserError(
            f"{prefix}{name}={spelt(args[name])} is not valid: {reason(error)}"
        ) from None

    params: Settings = {key: value}
    params |= {prefix + k if k in own else k: v for k, v in component.params().items()}
    if unset := [name for name, each in params.items() if each is None and key == "decision"]:
        raise UserError(f"{key}={value} needs {listing(unset)}. `smolab run --help` says more.")
    if isinstance(component, SklearnAdapter):
        plugin = component.plugin
        params |= {prefix + name: each for name, each in plugin.logged_args.items()}
        if not is_named:
            params[key], value = plugin.path, plugin.kind.__name__
            if digest := source_digest(plugin.kind):
                params[f"{key}.source"] = digest
    optional = {prefix + name for name in own if getattr(component, name) == getattr(blank, name)}
    return Choice(component, value, params, optional)


def _own_fields(component: Component) -> list[str]:
    return [name for name in type(component).model_fields if name not in (*RUN_FIELDS, "plugin")]
