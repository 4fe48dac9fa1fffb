"""Refuses work that cannot fit in memory, and finds the keys with which it would."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from smolab.pipeline.core.dataset import MAX_DENSE_COLUMNS, MAX_VALUES, Dataset, bytes_of
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import Settings, spelt
from smolab.pipeline.core.words import count, listing
from smolab.pipeline.model.components import Axes
from smolab.pipeline.model.spec import RunSpec
from smolab.pipeline.study.work import Group

LIBRARIES = 300 * 2**20
"""The bytes of a worker that has done nothing yet."""
NEGLIGIBLE = 2**26
"""Fewer bytes than these are not worth asking the system about."""
SOLUTION = 70
"""The bytes for each row that the fit of one more class leaves behind."""


@dataclass(frozen=True)
class _Shape:
    """What the memory of a data set's runs depends on."""

    rows: int
    training_rows: int
    classes: int
    """How many are fitted against the rest."""
    rarest: float
    """The share of the rows that the rarest class has."""
    row_bytes: float
    dense_row_bytes: float
    columns: int

    @classmethod
    def of(cls, dataset: Dataset, on_all_rows: bool = False) -> "_Shape":
        X, y = dataset.train.X, dataset.train.y
        rows = sum(len(part.y) for part in dataset.parts)
        training_rows = len(y) if dataset.test else rows * 2 // 3
        indicators = sum(map(len, dataset.schema.categories.values()))
        own = bytes_of(X) / len(y) + (8 * indicators if indicators <= MAX_DENSE_COLUMNS else 0)
        columns = X.shape[1] if X.ndim == 2 else 1
        can_fill = dataset.schema.kind != "table" and rows * columns <= MAX_VALUES
        counts = np.bincount(dataset.against_rest().train.y)
        return cls(
            rows,
            rows if on_all_rows else training_rows,
            len(counts) if dataset.positive is None else 1,
            counts.min() / len(y),
            own,
            max(own, 8 * columns) if can_fill else own,
            columns,
        )

    def need(self, spec: RunSpec) -> float:
        """Return about the most bytes that a run takes, beside the data set itself."""
        is_filled = spec.scale not in ("auto", "maxabs", "none")
        is_filled |= spec.scale == "auto" and self.columns <= MAX_DENSE_COLUMNS
        row_bytes = self.dense_row_bytes if is_filled else self.row_bytes
        given = self.training_rows
        rows = given + int(given * spec.recipe.sampler.added_share(self.rarest))
        copies = self.rows * self.row_bytes + rows * row_bytes
        if spec.cv or rows > given:  # The rows of the final fit stay, beside those of this one.
            copies += 2 * given * row_bytes
        scores = 16 * self.rows * self.classes + SOLUTION * rows * (self.classes - 1)
        return copies + scores + spec.recipe.learner.memory(rows, rows * row_bytes)


def spare_bytes() -> float:
    """Return the memory of the container or else the machine, less what this process holds.

    Other programs do not count: they come and go, and the system can swap them out.
    """
    import proclimits
    import psutil

    budget = proclimits.get_memory_budget()
    limit = budget.limit if budget else psutil.virtual_memory().total
    return limit - psutil.Process().memory_info().rss


def require_room(specs: Sequence[RunSpec], dataset: Dataset, on_all_rows: bool = False) -> None:
    """Raise `UserError` unless each of these runs fits in this process."""
    shape = _Shape.of(dataset, on_all_rows)
    spec = max(specs, key=shape.need)
    if (need := shape.need(spec)) > NEGLIGIBLE and need > (spare := spare_bytes()):
        advice = _advice(specs, lambda each: shape.need(each) <= spare)
        what = f"A fit on all rows of {dataset.name}" if on_all_rows else f"A run on {dataset.name}"
        raise UserError(f"{what} needs {_sizes(need, spare)}. {advice}")


def workers_that_fit(
    groups: Sequence[Group], cores: int, is_asked: bool, warn: Callable[[str], None]
) -> int:
    """Return how many of the cores can have a worker. Fewer than were asked for is an error."""
    needs: list[float] = []
    shapes = {dataset: _Shape.of(dataset) for dataset in {group.dataset for group in groups}}
    for group in groups:
        shape = shapes[group.dataset]
        copy = sum(bytes_of(part.X) for part in group.dataset.parts)
        by_batch: dict[object, float] = {}
        for point in group.points:
            by_batch[point.batch] = max(by_batch.get(point.batch, 0), shape.need(point.spec))
        if max(by_batch.values()) > NEGLIGIBLE:
            require_room([point.spec for point in group.points], group.dataset)
            needs += [LIBRARIES + copy + need for need in by_batch.values()]
    totals = np.cumsum(sorted(needs, reverse=True)[:cores])
    if len(totals) < 2 or totals[-1] <= (spare := spare_bytes()):
        return cores
    workers = max(1, int(np.count_nonzero(totals <= spare)))
    problem = f"{count(len(totals), 'worker')} need {_sizes(totals[-1], spare)}"
    if is_asked:
        raise UserError(f"{problem}. The runs fit with workers={workers}.")
    warn(f"{problem}, so this runs with workers={workers}.")
    return workers


def _sizes(need: float, spare: float) -> str:
    return f"up to {need / 2**30:,.2f} GB of memory, and there are {spare / 2**30:,.2f} GB"


def _advice(specs: Sequence[RunSpec], fits: Callable[[RunSpec], bool]) -> str:
    """Return each key that alone makes the runs fit, at its highest value; or else all together."""
    specs = [spec for spec in specs if not fits(spec)]

    def suffice(keys: Settings) -> bool:
        return all(fits(spec.changed(keys)) for spec in specs)

    options = _options(specs)
    alone = (next(filter(suffice, ({key: v} for v in vs)), None) for key, vs in options.items())
    if found := [_spelt(keys) for keys in alone if keys]:
        return f"It fits with {', or with '.join(found)}."
    lowest = {key: values[-1] for key, values in options.items()}
    if not suffice(lowest):
        return "Use fewer rows or columns."
    for key in options:
        if suffice(others := {other: value for other, value in lowest.items() if other != key}):
            lowest = others
    return f"It fits with {_spelt(lowest)}."


def _options(specs: Sequence[RunSpec]) -> Axes:
    """Return the keys that may save memory, each with lower values, descending."""
    lower: dict[str, set] = defaultdict(set)
    for component in (each for spec in specs for each in spec.recipe.components.values()):
        for key, values in component.memory_savers().items():
            lower[key].update(values)
    return {key: sorted(lower[key])[::-1] for key in lower if lower[key]} | {"scale": ["maxabs"]}


def _spelt(keys: Settings) -> str:
    return listing(f"{key}={spelt(value)}" for key, value in keys.items())
