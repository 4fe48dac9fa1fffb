"""Fits on one kernel, which keep for the next fit whatever it can share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import numpy as np

from smolab.pipeline.model.classifier import Classifier
from smolab.pipeline.spec import RunSpec
from smolab.pipeline.train.imbalance import METHODS, Imbalance
from smolab.pipeline.train.sample import Machine, Sample, classifier_of
from smolab.pipeline.train.splits import Draw, Task
from smolab.pipeline.train.stage import Stage, Stages
from smolab.solver.gram import KernelGram
from smolab.solver.kernels import Kernel
from smolab.solver.path import Path
from smolab.solver.solution import Solution
from smolab.solver.solve import Settings
from smolab.solver.threads import Team

T = TypeVar("T")


@dataclass(frozen=True)
class Fit:
    """A machine for each target class, and the operating point."""

    stage: Stage
    machines: tuple[Machine, ...]
    C: float
    threshold: float = 0.0
    tried: tuple[Solution, ...] = ()
    """Solutions at other costs, which a search turned down."""
    warnings: tuple[str, ...] = ()

    @property
    def scores(self) -> np.ndarray:
        """Of every training row: (rows,) for one machine, else (rows, machines)."""
        scores = [machine.scores for machine in self.machines]
        return scores[0] if len(scores) == 1 else np.column_stack(scores)

    @property
    def solutions(self) -> tuple[Solution, ...]:
        return tuple(solution for machine in self.machines for solution in machine.solutions)

    @property
    def classifier(self) -> Classifier:
        return classifier_of(self.machines)


class _Latest:
    """Remembers one value. These hold kernel caches, so the old goes before the new is made."""

    _key: object = None
    _value: Any = None

    def get(self, key: object, make: Callable[[], T]) -> T:
        if key != self._key:
            self._key = self._value = None
            self._value, self._key = make(), key
        return self._value


@dataclass
class Trainer:
    """It is fastest when fits on the same rows with the same `imbalance` follow each other."""

    task: Task
    stages: Stages
    kernel: Kernel
    settings: Settings
    budget: float
    """Bytes for each Gram matrix."""
    team: Team
    progress: Callable[[float], None]
    _paths: _Latest = field(default_factory=_Latest)
    _samples: _Latest = field(default_factory=_Latest)

    def fit(self, spec: RunSpec, rows: np.ndarray, C: float, np_ratio: float | str) -> Fit:
        """Fit everything on the training rows in the mask `rows`, and on no others."""
        stage = self.stages.fitted_on(rows)
        key = rows.tobytes(), spec.imbalance, spec.sampling_ratio
        samples = self._samples.get(key, lambda: self._resample(spec, stage, rows))
        return Fit(stage, tuple(sample.fit(C, np_ratio, self.progress) for sample in samples), C)

    def _resample(self, spec: RunSpec, stage: Stage, rows: np.ndarray) -> list[Sample]:
        examples = stage.examples
        gram, paths = self._paths.get(stage, lambda: self._start(stage))
        samples = []
        for target, path in zip(self.task.targets, paths, strict=True):
            own = self.task.train.y == target
            minority, majority = sorted((rows & own, rows & ~own), key=np.count_nonzero)
            generator = Draw.RESAMPLE.generator(spec.seed, target)
            imbalance = Imbalance(minority, majority, spec.sampling_ratio, generator)
            plain = Sample(
                gram, path, examples.labels == target, examples.pool(rows), examples.index
            )
            samples.append(METHODS[spec.imbalance](plain, imbalance))
        return samples

    def _start(self, stage: Stage) -> tuple[KernelGram, list[Path]]:
        gram, labels = (
            KernelGram(stage.examples, self.kernel, self.budget, self.team),
            stage.examples.labels,
        )
        return gram, [Path(gram, labels == target, self.settings) for target in self.task.targets]
