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


class Latest:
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
    _paths: Latest = field(default_factory=Latest)
    _samples: Latest = field(default_factory=Latest)

    def fit(self, spec: RunSpec, rows: np.ndarray, C: float, np_ratio: float | str) -> Fit:
        """Fit everything on the training rows in the mask `rows`, and on no others."""
        stage = self.stages.fitted_on(rows)
        samples: dict[int, Sample] = self._samples.get(
            (rows.tobytes(), spec.imbalance, spec.sampling_ratio), dict
        )
        gram, paths = self._paths.get(stage, lambda: self._start(stage))
        machines = []
        for target, path in zip(self.task.targets, paths, strict=True):
            sample = samples.get(target) or self._resample(spec, rows, target, gram, path)
            machine = sample.fit(C, np_ratio, self.progress)
            # SMOTE copies the rows for each class, so copies that are too large are made anew.
            small = sample.base is gram or sample.base.examples.footprint < self.budget
            if small or len(paths) == 1:
                samples[target] = sample
            else:
                machine = machine.pruned()
            machines.append(machine)
        return Fit(stage, tuple(machines), C)

    def _resample(
        self, spec: RunSpec, rows: np.ndarray, target: int, gram: KernelGram, path: Path
    ) -> Sample:
        examples, own = gram.examples, self.task.train.y == target
        plain = Sample(gram, path, examples.labels == target, examples.pool(rows), examples.index)
        minority, majority = sorted((rows & own, rows & ~own), key=np.count_nonzero)
        generator = Draw.RESAMPLE.generator(spec.seed, target)
        imbalance = Imbalance(minority, majority, spec.sampling_ratio, generator)
        return METHODS[spec.imbalance](plain, imbalance)

    def _start(self, stage: Stage) -> tuple[KernelGram, list[Path]]:
        self.stages.keep(stage, self.kernel, self.team)
        gram = KernelGram(stage.examples, self.kernel, self.budget, self.team)
        labels = stage.examples.labels
        return gram, [Path(gram, labels == target, self.settings) for target in self.task.targets]
