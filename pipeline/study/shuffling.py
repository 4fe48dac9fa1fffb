"""A model's answers on its test rows, with one of the original columns shuffled at a time."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from smolab.metrics.bootstrap import Scored
from smolab.pipeline.core.dataset import Dataset, RandomStream, Rows, Schema
from smolab.pipeline.model.features import word_blocks
from smolab.pipeline.model.model import Model
from smolab.pipeline.model.splitdata import Resources, SplitData
from smolab.pipeline.study.run import measured, train_point
from smolab.pipeline.study.splits import make_splitter
from smolab.pipeline.study.work import Point

MOST_ROWS = 20_000
"""Of more test rows, a sample is used."""


def original_columns(schema: Schema) -> dict[str, list[int]]:
    """Return where each column of the user's table stands in a raw row. A lone text has none."""
    if schema.kind == "text" or schema.as_text:
        return {}
    names = schema.columns or [str(schema.base + place) for place in range(schema.width)]
    places = {name: [place] for place, name in enumerate(names)}
    for place, block in zip(schema.vocabularies, word_blocks(schema), strict=True):
        places[names[place]] = list(block)
    return places


@dataclass(frozen=True)
class HeldOut:
    """A run's model, fitted again, and rows that it has not seen."""

    model: Model
    X: Rows
    rows: np.ndarray
    y: np.ndarray
    groups: np.ndarray | None
    seed: int
    metrics: dict[str, float]
    """On all its test rows, by the names that a run logs."""

    @classmethod
    def of(cls, point: Point, dataset: Dataset, resources: Resources) -> "HeldOut":
        spec, dataset = point.spec, dataset.against_rest()
        splitter = make_splitter(dataset, spec.seed, spec.skew, spec.duplicates)
        # The folds are needed again only for a threshold or a calibration.
        cv = spec.cv if spec.recipe.folds else 0
        data = SplitData(dataset, splitter, spec.scale, cv, resources)
        trained = train_point(data, point)
        values = measured(trained.test, dataset.positive, spec.metric_options)
        metrics = {f"test/{name}": value for name, value in values.items()}
        rows = np.sort(
            RandomStream.SHUFFLE.generator(spec.seed).permutation(data.split.test)[:MOST_ROWS]
        )
        groups = None if splitter.noun == "row" else splitter.units(rows)
        test = dataset.take(rows)
        return cls(trained.model, test.X, rows, test.y, groups, spec.seed, metrics)

    def scored(self, X: Rows) -> Scored:
        scores, probabilities = self.model.scores_and_probabilities(X)
        logged = np.argsort(self.model.logged_order())
        y_pred = logged[self.model.decide(scores)]
        return Scored(self.rows, logged[self.y], scores, y_pred, self.groups, probabilities)

    def shuffled(self, places: list[int], repeats: int) -> Iterator[Scored]:
        """Yield the answers with these raw columns shuffled together, anew each time."""
        generator = RandomStream.SHUFFLE.generator(self.seed, places[0] if places else 0)
        others = np.setdiff1d(np.arange(self.X.shape[1]), places)
        back = np.argsort(np.append(others, places).astype(int))
        for _ in range(repeats):
            blocks = [self.X[:, others], self.X[:, places][generator.permutation(len(self.y))]]
            if sparse.issparse(self.X):
                yield self.scored(sparse.hstack(blocks, "csr")[:, back].sorted_indices())
            else:
                yield self.scored(np.ascontiguousarray(np.hstack(blocks)[:, back]))
