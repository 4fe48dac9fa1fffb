"""The ways of changing the rows or the kernel of a two-class problem."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.train.sample import Sample
from smolab.pipeline.train.splits import draw
from smolab.solver.examples import Examples
from smolab.solver.gram import KernelGram
from smolab.solver.kernels import Kernel
from smolab.solver.neighbours import nearest_neighbours
from smolab.solver.path import Path
from smolab.solver.vectors import stack

NEIGHBOURS = 5


@dataclass(frozen=True)
class Imbalance:
    """Masks of the training rows that a fit may use, and the minority : majority to aim at."""

    minority: np.ndarray
    majority: np.ndarray
    ratio: float
    generator: np.random.Generator

    @property
    def shortfall(self) -> int:
        """How many rows the minority lacks."""
        return max(0, round(self.ratio * self.majority.sum()) - self.minority.sum())


def _over(sample: Sample, imbalance: Imbalance) -> Sample:
    """A repeated row is a larger bound, so the problem does not grow."""
    repeats = imbalance.generator.choice(np.flatnonzero(imbalance.minority), imbalance.shortfall)
    extra = np.bincount(sample.index[repeats], minlength=len(sample.weights))
    return replace(sample, weights=sample.weights + extra)


def _under(sample: Sample, imbalance: Imbalance) -> Sample:
    count = min(imbalance.majority.sum(), round(imbalance.minority.sum() / imbalance.ratio))
    kept = imbalance.minority | draw(imbalance.majority, count, imbalance.generator)
    return replace(sample, weights=sample.base.examples.pool(kept))


def _smote(sample: Sample, imbalance: Imbalance) -> Sample:
    """Chawla et al. (2002)."""
    base = sample.base
    if base.kernel.name == "string":
        raise NotApplicable("smote mixes feature vectors, which strings lack: use kernel_smote.")
    if not imbalance.shortfall:
        return sample
    mixing, grown = _synthesise(sample, imbalance, Kernel("linear"))
    examples = Examples(stack([base.examples.X, mixing @ base.examples.X]), grown.positive)
    gram = KernelGram(examples, base.kernel, base.budget, base.team)
    positive = examples.labels.astype(bool)
    return replace(
        grown,
        base=gram,
        path=Path(gram, positive, sample.path.settings),
        positive=positive,
        weights=examples.pool(grown.weights),
        index=examples.index[sample.index],
    )


def _kernel_smote(sample: Sample, imbalance: Imbalance) -> Sample:
    """SMOTE in the kernel's own space (Mathew et al. 2015)."""
    if not imbalance.shortfall:
        return sample
    # The RBF distance rises with the Euclidean one, which does not round to a constant far away.
    kernel = Kernel("linear") if sample.base.kernel.name == "rbf" else sample.base.kernel
    mixing, grown = _synthesise(sample, imbalance, kernel)
    return grown.mixed(stack([sparse.eye_array(mixing.shape[1], format="csr"), mixing]))


def _conformal(sample: Sample, imbalance: Imbalance) -> Sample:
    """The first fit's scores make the second kernel, so their error would move its optimum."""
    settings = replace(sample.path.settings, tol=sample.path.settings.tol / 100)
    return replace(sample, first_path=Path(sample.base, sample.positive, settings))


def _synthesise(
    sample: Sample, imbalance: Imbalance, kernel: Kernel
) -> tuple[sparse.csr_array, Sample]:
    """New rows as mixtures of the examples, and the sample's labels and weights with them added.

    Each lies on the way from a minority row to one of its nearest neighbours.
    """
    members, count = sample.index[imbalance.minority], imbalance.shortfall
    k = min(NEIGHBOURS, len(members) - 1)
    near = np.zeros((1, 1), int)  # a lone row can only be repeated
    if k:
        near = nearest_neighbours(sample.base, members, kernel, k)
    origin = imbalance.generator.integers(len(members), size=count)
    neighbour = near[origin, imbalance.generator.integers(near.shape[1], size=count)]
    step = imbalance.generator.random(count)
    places = np.tile(np.arange(count), 2), members[np.concatenate([origin, neighbour])]
    shape = count, len(sample.weights)
    few = f"SMOTE used {k} neighbours, not {NEIGHBOURS}: the minority has {len(members)} rows"
    return sparse.csr_array((np.concatenate([1 - step, step]), places), shape), replace(
        sample,
        positive=np.append(sample.positive, np.full(count, sample.positive[members[0]])),
        weights=np.append(sample.weights, np.ones(count)),
        warnings=(few,) if k < NEIGHBOURS else (),
    )


METHODS: dict[str, Callable[[Sample, Imbalance], Sample]] = {
    "none": lambda sample, imbalance: sample,
    "over": _over,
    "under": _under,
    "smote": _smote,
    "kernel_smote": _kernel_smote,
    "conformal": _conformal,
}
