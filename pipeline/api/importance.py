"""Permutation importance: what a method loses on held-out rows when a column is shuffled."""

import pickle
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from smolab.metrics.bootstrap import ModelOutput
from smolab.metrics.evaluation import MetricOptions
from smolab.pipeline.analysis.comparison import paired_difference
from smolab.pipeline.analysis.finding import Importance
from smolab.pipeline.analysis.metrics import gain
from smolab.pipeline.core.dataset import Dataset, RandomStream, Rows, Schema
from smolab.pipeline.core.forks import forked_map
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.model.features import word_blocks
from smolab.pipeline.model.model import Model
from smolab.pipeline.model.splitdata import Resources, SplitData
from smolab.pipeline.study.run import measured, train_point
from smolab.pipeline.study.splits import make_splitter
from smolab.pipeline.study.work import Point

MOST_COLUMNS = 500
MOST_REPEATS = 5
ROWS_TO_SCORE = 60_000
"""A column is shuffled more than once as far as the rows that are scored stay under this."""
MOST_ROWS = 20_000
"""Larger test sets are sampled down to this."""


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
class RefittedRun:
    """A run's model, fitted again, and rows that it has not seen."""

    model: Model
    X: Rows
    rows: np.ndarray
    y: np.ndarray
    groups: np.ndarray | None
    seed: int
    metrics: dict[str, float]
    """The metrics on all its test rows, by the names that a run logs."""
    weights: np.ndarray | None = None

    @classmethod
    def of(
        cls, point: Point, dataset: Dataset, resources: Resources, kept: bytes | None
    ) -> "RefittedRun":
        """Fit the point, unless its pickled model was `kept`. That one gets no `metrics`."""
        spec, dataset = point.spec, dataset.against_rest()
        splitter = make_splitter(dataset, spec.seed, spec.skew, spec.duplicates)
        if kept:
            model, values = pickle.loads(kept), {}
        else:
            # The folds are needed again only for a threshold or a calibration.
            cv = spec.cv if spec.recipe.folds else 0
            trained = train_point(SplitData(dataset, splitter, spec.scale, cv, resources), point)
            model = trained.model
            values = measured(trained.test, dataset.positive, spec.metric_options)
        metrics = {f"test/{name}": value for name, value in values.items()}
        generator = RandomStream.SHUFFLE.generator(spec.seed)
        rows = np.sort(generator.permutation(splitter.split().test)[:MOST_ROWS])
        groups = None if splitter.noun == "row" else splitter.units(rows)
        test = dataset.take(rows)
        weights = dataset.metric_weights(rows)
        return cls(model, test.X, rows, test.y, groups, spec.seed, metrics, weights)

    def scored(self, versions: Sequence[Rows]) -> Iterator[ModelOutput]:
        """Yield the predictions for several versions of its rows, which are scored in one call."""
        X = sparse.vstack(versions, "csr") if sparse.issparse(self.X) else np.vstack(versions)
        scores, probabilities = self.model.scores_and_probabilities(X)
        logged = np.argsort(self.model.logged_order())
        y_pred, y, pricing = (
            logged[self.model.decide(scores, X)],
            logged[self.y],
            self.model.pricing,
        )
        paying = pricing.given_labels(self.X, y) if pricing else None, self.weights
        for own in np.arange(len(scores)).reshape(len(versions), -1):
            p = None if probabilities is None else probabilities[own]
            yield ModelOutput(self.rows, y, scores[own], y_pred[own], self.groups, p, *paying)

    def shuffled(self, places: list[int], repeats: int) -> Iterator[ModelOutput]:
        """Yield the predictions for each of several shuffles of these raw columns, together."""
        generator = RandomStream.SHUFFLE.generator(self.seed, places[0] if places else 0)
        others = np.setdiff1d(np.arange(self.X.shape[1]), places)
        back = np.argsort(np.append(others, places).astype(int))

        def shuffle() -> Rows:
            blocks = [self.X[:, others], self.X[:, places][generator.permutation(len(self.y))]]
            if sparse.issparse(self.X):
                return sparse.hstack(blocks, "csr")[:, back].sorted_indices()
            return np.ascontiguousarray(np.hstack(blocks)[:, back])

        return self.scored([shuffle() for _ in range(repeats)])


def importance_of(
    refit: Callable[[], Sequence[RefittedRun]],
    dataset: Dataset,
    metric: str,
    metric_options: MetricOptions,
) -> list[Importance]:
    """Return each column's importance, largest first, from a method's model on each seed."""
    columns = original_columns(dataset.schema)
    if not 0 < len(columns) <= MOST_COLUMNS:
        return []
    with progress_bar("Shuffling columns") as progress:
        fits = refit()
        whole = [next(each.scored([each.X])) for each in fits]
        rows = len(columns) * sum(len(each.y) for each in fits)
        repeats = min(max(ROWS_TO_SCORE // rows, 1), MOST_REPEATS)

        def measure(index: int) -> Importance:
            column, places = list(columns.items())[index]
            progress(index / len(columns))
            pairs = [
                (before, after)
                for each, before in zip(fits, whole, strict=True)
                for after in each.shuffled(places, repeats)
            ]
            loss = paired_difference(metric, metric_options, pairs)
            ends = sorted(gain(metric, end) for end in (loss.low, loss.high))
            return Importance(column, gain(metric, loss.value), *ends)

        # A user's estimator may set threads of its own, which would hang in a fork.
        is_own = any(each.model.scorer.modules() for each in fits)
        found = list((map if is_own else forked_map)(measure, range(len(columns))))
    return sorted(found, key=lambda each: -np.nan_to_num(each.importance, nan=-np.inf))
