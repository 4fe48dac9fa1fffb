"""The ways of choosing the operating point. None sees a test row."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

import numpy as np

from smolab.pipeline.spec import RunSpec
from smolab.pipeline.train.neyman import neyman_cost, neyman_lagrange, neyman_rank
from smolab.pipeline.train.trainer import Fit, Trainer


def _at_given_costs(trainer: Trainer, spec: RunSpec, rows: np.ndarray) -> Fit:
    return trainer.fit(spec, rows, spec.C, spec.npRatio)


@dataclass(frozen=True)
class Decision:
    fit: Callable[[Trainer, RunSpec, np.ndarray], Fit] = _at_given_costs
    """Fits on the training rows in a mask, holding out of them what it needs."""
    maximises: Literal["f1", "aucb"] | None = None
    """The metric for which the threshold is then moved, on out-of-fold scores."""


DECISIONS = {
    "sign": Decision(),
    "best_f1": Decision(maximises="f1"),
    "best_aucb": Decision(maximises="aucb"),
    "neyman_rank": Decision(neyman_rank),
    "neyman_cost": Decision(neyman_cost),
    "neyman_lagrange": Decision(neyman_lagrange),
}
