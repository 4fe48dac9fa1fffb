"""The trainer of runs with `solver.shards` above 1."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.execute.dask.extra import require_dask
from smolab.pipeline.spec import RunSpec
from smolab.pipeline.train.sample import Sample
from smolab.pipeline.train.trainer import Latest, Trainer
from smolab.solver.coordinator import ShardedPath
from smolab.solver.examples import Examples
from smolab.solver.gram import KernelGram
from smolab.solver.path import Path
from smolab.solver.sharded_gram import Crew, ShardedGram

INSTEAD = {"kernel_smote": "imbalance=smote or over", "conformal": "npRatio=balanced"}
"""The methods that mix whole kernel rows, which no shard has, with their nearest alternatives."""


def sharded_trainer(shards: int, threads: int) -> Callable[..., Trainer]:
    """On the cluster of the current Dask client; with none, on one that lasts as we do."""
    require_dask(f"solver.shards={shards}")
    from smolab.pipeline.execute.dask.actors import crew_on
    from smolab.pipeline.execute.dask.connection import current_client

    workers = min(shards, threads)
    client = current_client(workers, threads // workers)
    return partial(ShardedTrainer, crew=crew_on(client, shards))


@dataclass(kw_only=True)
class ShardedTrainer(Trainer):
    """Resamples as any trainer does, and gives each sample a path through the shards."""

    crew: Crew
    _sharded: Latest = field(default_factory=Latest)

    def __post_init__(self) -> None:
        # The caches are the shards', and together they may be larger than this machine.
        self._caches, self.budget = self.budget, 0

    def _resample(
        self, spec: RunSpec, rows: np.ndarray, target: int, gram: KernelGram, path: Path
    ) -> Sample:
        if spec.imbalance in INSTEAD:
            raise NotApplicable(
                f"{spec.imbalance} needs whole kernel rows, and shards have parts of them: use "
                f"solver.shards=1, or {INSTEAD[spec.imbalance]}."
            )
        sample = super()._resample(spec, rows, target, gram, path)
        examples = sample.base.examples
        if examples is gram.examples:
            paths = self._sharded.get(examples, lambda: self._spread(examples))
            return replace(sample, path=paths[self.task.targets.index(target)])
        # SMOTE has added rows.
        return replace(
            sample, path=ShardedPath(self._gram(examples), sample.positive, self.settings)
        )

    def _spread(self, examples: Examples) -> list[ShardedPath]:
        gram, targets = self._gram(examples), self.task.targets
        return [ShardedPath(gram, examples.labels == target, self.settings) for target in targets]

    def _gram(self, examples: Examples) -> ShardedGram:
        return ShardedGram(examples, self.kernel, self._caches, self.crew, self.team)
