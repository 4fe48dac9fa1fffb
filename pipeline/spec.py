"""What one run is: its validated settings, and those among them that affect its result."""

from contextlib import suppress
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, NonNegativeInt, PositiveFloat, PositiveInt

from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.frozen import Frozen

RESAMPLERS = ("over", "under", "smote", "kernel_smote")
COST_SEARCHES = ("neyman_cost", "neyman_lagrange")


def canonical(value: object) -> str:
    """One spelling for each value, so that 1 and 1.0 are the same param."""
    return repr(value + 0.0).removesuffix(".0") if isinstance(value, float) else str(value)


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
    kernel: Literal["rbf", "linear", "poly", "sigmoid", "string"] = "rbf"
    gamma: PositiveFloat | Annotated[str, AfterValidator(_multiple)] = "1x"
    degree: PositiveInt = 3
    coef0: float = 0.0
    string: StringSpec = StringSpec()
    C: PositiveFloat = 1.0
    npRatio: PositiveFloat | Literal["balanced"] = 1.0
    imbalance: Literal["none", "over", "under", "smote", "kernel_smote", "conformal"] = "none"
    sampling_ratio: Annotated[float, Field(gt=0, le=1)] = 1.0
    decision: Literal[
        "sign", "best_f1", "best_aucb", "neyman_rank", "neyman_cost", "neyman_lagrange"
    ] = "sign"
    max_fpr: Share = 0.05
    delta: Share = 0.05
    skew: PositiveFloat | None = None
    scale: Literal["none", "auto", "standard", "minmax", "maxabs"] = "auto"
    cv: Annotated[NonNegativeInt, AfterValidator(_folds)] = 0
    seed: NonNegativeInt = 0
    solver: SolverSpec = SolverSpec()
    save_model: bool | Literal["auto"] = "auto"

    @property
    def method(self) -> str:
        """The imbalance handling, to group runs by: `plain`, or its parts joined by `+`."""
        parts = {
            self.imbalance: self.imbalance != "none",
            "cost": self.npRatio != 1 and self.decision not in COST_SEARCHES,
            self.decision: self.decision != "sign",
        }
        return "+".join(part for part, used in parts.items() if used) or "plain"

    def params(self, seed_splits: bool) -> dict[str, str]:
        """The keys that affect the result, apart from the data set's, spelled as in the config.

        `seed_splits` says that the data set has no test part, so that the seed picks one.
        """
        resamples = self.imbalance in RESAMPLERS
        random = seed_splits or resamples or self.cv or self.skew or self.decision != "sign"
        strings = self.kernel == "string"
        values = {
            "method": self.method,
            "kernel": self.kernel,
            "gamma": None if self.kernel in ("linear", "string") else self.gamma,
            "degree": self.degree if self.kernel == "poly" else None,
            "coef0": self.coef0 if self.kernel in ("poly", "sigmoid") else None,
            "string.length": self.string.length if strings else None,
            "string.decay": self.string.decay if strings else None,
            "C": self.C,
            "npRatio": None if self.decision in COST_SEARCHES else self.npRatio,
            "imbalance": self.imbalance,
            "sampling_ratio": self.sampling_ratio if resamples else None,
            "decision": self.decision,
            "max_fpr": self.max_fpr if self.decision.startswith("neyman") else None,
            "delta": self.delta if self.decision == "neyman_rank" else None,
            "skew": self.skew,
            "scale": None if strings else self.scale,
            "cv": self.cv,
            "seed": self.seed if random else None,
            "solver.selection": self.solver.selection,
            "solver.tol": self.solver.tol,
            "solver.max_iter": self.solver.max_iter,
        }
        return {key: canonical(value) for key, value in values.items() if value is not None}
