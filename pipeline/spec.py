"""What one run is: its validated settings, and those among them that affect its result."""

from contextlib import suppress
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, NonNegativeInt, PositiveFloat, PositiveInt

from smolab.pipeline.choices import DECISION_KEYS, IMBALANCE_KEYS, KERNEL_KEYS
from smolab.pipeline.core.params import Frozen, canonical
from smolab.pipeline.data.spec import DatasetSpec

_OPTIONAL = {
    key
    for choices in (KERNEL_KEYS, IMBALANCE_KEYS, DECISION_KEYS)
    for keys in choices.values()
    for key in keys
}


def _multiple(text: str) -> str:
    with suppress(ValueError):
        if text.endswith("x") and 0 < float(text[:-1]) < float("inf"):
            return canonical(float(text[:-1])) + "x"
    raise ValueError("should be a number above 0, or a multiple such as 0.25x")


def _folds(count: int) -> int:
    if count == 1:
        raise ValueError("should be 0 for no folds, or at least 2")
    return count


Share = Annotated[float, Field(gt=0, lt=1)]


class StringSpec(Frozen):
    length: PositiveInt = 3
    decay: Annotated[float, Field(gt=0, le=1)] = 0.5


class SolverSpec(Frozen):
    selection: Literal["second_order", "max_violating_pair"] = "second_order"
    tol: PositiveFloat = 1e-3
    cache_mb: PositiveFloat = 2000.0
    max_iter: PositiveInt | None = None
    shards: PositiveInt = 1


class RunSpec(Frozen):
    """Fields are named as the config keys are; docs/configuration.md gives their meaning."""

    dataset: DatasetSpec
    kernel: Literal[*KERNEL_KEYS] = "rbf"  # type: ignore[valid-type]
    gamma: PositiveFloat | Annotated[str, AfterValidator(_multiple)] = "1x"
    degree: PositiveInt = 3
    coef0: float = 0.0
    string: StringSpec = StringSpec()
    C: PositiveFloat = 1.0
    npRatio: PositiveFloat | Literal["balanced"] = 1.0
    imbalance: Literal[*IMBALANCE_KEYS] = "none"  # type: ignore[valid-type]
    sampling_ratio: Annotated[float, Field(gt=0, le=1)] = 1.0
    decision: Literal[*DECISION_KEYS] = "sign"  # type: ignore[valid-type]
    max_fpr: Share = 0.05
    delta: Share = 0.05
    skew: PositiveFloat | None = None
    scale: Literal["none", "auto", "standard", "minmax", "maxabs"] = "auto"
    cv: Annotated[NonNegativeInt, AfterValidator(_folds)] = 0
    seed: NonNegativeInt = 0
    solver: SolverSpec = SolverSpec()
    save_model: bool | Literal["auto"] = "auto"

    def uses(self, key: str) -> bool:
        """Whether the kernel, the imbalance method or the decision uses this key."""
        used = KERNEL_KEYS[self.kernel] + IMBALANCE_KEYS[self.imbalance]
        return key in used + DECISION_KEYS[self.decision]

    @property
    def method(self) -> str:
        """The imbalance handling, to group runs by: `plain`, or its parts joined by `+`."""
        parts = {
            self.imbalance: self.imbalance != "none",
            "cost": self.npRatio != 1 and self.uses("npRatio"),
            self.decision: self.decision != "sign",
        }
        return "+".join(part for part, used in parts.items() if used) or "plain"

    def params(self, seed_splits: bool) -> dict[str, str]:
        """The keys that affect the result, apart from the data set's, spelled as in the config.

        `seed_splits` says that the data set has no test part, so that the seed picks one.
        """
        unused = {key for key in _OPTIONAL if not self.uses(key)}
        if seed_splits or self.cv or self.skew:
            unused.discard("seed")
        if self.kernel == "string":
            unused.add("scale")
        return {key: value for key, value in self.every_param().items() if key not in unused}

    def every_param(self) -> dict[str, str]:
        """As `params`, with those that do not apply."""
        values = {
            "method": self.method,
            "kernel": self.kernel,
            "gamma": self.gamma,
            "degree": self.degree,
            "coef0": self.coef0,
            "string.length": self.string.length,
            "string.decay": self.string.decay,
            "C": self.C,
            "npRatio": self.npRatio,
            "imbalance": self.imbalance,
            "sampling_ratio": self.sampling_ratio,
            "decision": self.decision,
            "max_fpr": self.max_fpr,
            "delta": self.delta,
            "skew": self.skew,
            "scale": self.scale,
            "cv": self.cv,
            "seed": self.seed,
            "solver.selection": self.solver.selection,
            "solver.tol": self.solver.tol,
            "solver.max_iter": self.solver.max_iter,
        }
        return {key: canonical(value) for key, value in values.items() if value is not None}
