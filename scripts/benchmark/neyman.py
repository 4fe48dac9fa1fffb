"""How often each Neyman-Pearson method breaks its bound, on a distribution that is known."""

import numpy as np
from measure import header, require, row
from scipy.stats import binomtest, norm

from smolab.pipeline.core.dataset import Dataset, Part
from smolab.pipeline.model.spec import RunSpec
from smolab.pipeline.model.splitdata import Resources, SplitData
from smolab.pipeline.model.training import train_one
from smolab.pipeline.study.splits import StratifiedSplitter

DRAWS, NEGATIVES, POSITIVES, SHIFT, BOUND = 1000, 400, 100, 1.5, 0.05


def violations() -> None:
    header(
        "`decision`", "Draws with a true FPR over the bound", "Mean true FPR", "Mean true recall"
    )
    for decision in ("neyman_rank", "neyman_cost", "neyman_lagrange"):
        fpr, recall = np.transpose([_true_rates(decision, seed) for seed in range(DRAWS)])
        over = int((fpr > BOUND).sum())
        row(f"`{decision}`", f"{over / DRAWS:.1%}", fpr.mean(), recall.mean())
        if decision == "neyman_rank":
            excess = binomtest(over, DRAWS, 0.05, alternative="greater")
            require(excess.pvalue > 0.001, "neyman_rank breaks its bound too often")


def _true_rates(decision: str, seed: int) -> tuple[float, float]:
    """A linear rule on two normal classes has them in closed form. Three scores give the rule."""
    y = np.repeat([0, 1], [NEGATIVES, POSITIVES])
    X = np.random.default_rng(seed).normal(size=(len(y), 2)) + SHIFT * y[:, None]
    probes = Part(np.eye(3, 2, -1), np.array([0, 1, 1]))
    data = Dataset(
        "normal", "", "", ("0", "1"), 1, Part(X, y), probes, params={"dataset": "normal"}
    )
    recipe = RunSpec(kernel="linear", decision=decision, max_fpr=BOUND, seed=seed).recipe
    split = SplitData(data, StratifiedSplitter(data, seed), "auto", 0, Resources())
    trained = train_one(split, recipe)
    scores = trained.test.scores
    w, margin = scores[1:] - scores[0], trained.test.threshold - scores[0]
    with np.errstate(divide="ignore"):
        return tuple(norm.sf((margin - np.array([0, SHIFT * w.sum()])) / np.hypot(*w)))
