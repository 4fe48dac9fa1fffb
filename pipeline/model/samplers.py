"""Samplers change the rows of a two-class problem before a learner sees them."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Annotated, Any, ClassVar

import numpy as np
from numpy.typing import ArrayLike
from pydantic import PositiveInt
from scipy import sparse

from smolab.pipeline.core.dataset import RandomStream, Rows, Split, bytes_of
from smolab.pipeline.core.errors import NotApplicable, UserError
from smolab.pipeline.core.progress import progress_bar
from smolab.pipeline.model.components import (
    Axes,
    Change,
    Component,
    Fraction,
    Seed,
    SklearnAdapter,
    run_key,
)

Neighbours = Callable[[np.ndarray, int], np.ndarray]
"""Gives for each of some rows the indices, among those rows, of its k nearest, ascending."""


@dataclass(frozen=True)
class BinaryRows:
    """The rows that one fit may see, with one class against the rest. They count from 0."""

    positive: np.ndarray
    """Whether each row is of the class `target`."""
    target: int
    features: Callable[[], Rows]
    neighbours: Neighbours
    categories: Callable[[], list[np.ndarray]]
    """For each column of categories, its indicators among the features."""
    folds: Callable[[int], list[Split]]
    """Gives so many folds of these rows, which respect their groups and times."""
    cached: Callable[[str, Callable[[], "Resampled"]], "Resampled"]
    """Computes a resampling, unless an earlier fit on these rows has done so under that key."""

    @cached_property
    def X(self) -> Rows:
        """The rows as the learner gets them: encoded and scaled, dense or sparse."""
        X = self.features()
        if X.ndim == 1:
            raise NotApplicable(
                "This sampler needs feature vectors, which strings lack: use kernel_smote."
            )
        return X

    @property
    def minority_is_positive(self) -> bool:
        return bool(self.positive.mean() <= 0.5)

    @cached_property
    def is_minority(self) -> np.ndarray:
        return self.positive == self.minority_is_positive

    @property
    def minority(self) -> np.ndarray:
        return np.flatnonzero(self.is_minority)

    @property
    def majority(self) -> np.ndarray:
        return np.flatnonzero(~self.is_minority)

    def generator(self, seed: int) -> np.random.Generator:
        return RandomStream.RESAMPLE.generator(seed, self.target)


@dataclass(frozen=True)
class Resampled:
    kept: np.ndarray
    """The rows that stay. One that is listed twice counts twice."""
    added: Rows | None = None
    """New rows, in the form of `BinaryRows.X`."""
    added_positive: ArrayLike = ()
    warnings: tuple[str, ...] = ()

    @property
    def nbytes(self) -> int:
        return self.kept.nbytes + (0 if self.added is None else bytes_of(self.added))

    def added_weights(self, positive: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """Return for each new row the mean weight of its class among the given rows."""
        return np.where(self.added_positive, weights[positive].mean(), weights[~positive].mean())


class Sampler(Component):
    role = "imbalance"
    alters = Change.ADDED_ROWS
    adds_rows: ClassVar[bool] = True
    """False promises that rows are only dropped or repeated, so the SVM keeps its whole cache."""
    balances: ClassVar[bool] = False
    """Whether `sampling_ratio=1` leaves the classes exactly balanced."""

    @abstractmethod
    def resample(self, rows: BinaryRows) -> Resampled: ...

    def members(self) -> list["Sampler"]:
        """Return a sampler for each of the fits that the model averages."""
        return [self]

    def added_share(self, minority: float) -> float:
        """Estimate the rows that it adds, as a share of those given, from the minority's share."""
        ratio = self.params.get("sampling_ratio", 1)
        return max(0, ratio * (1 - minority) - minority) if self.adds_rows else 0


class NoSampling(Sampler):
    """Leave the rows as they are."""

    alters = Change.NOTHING
    adds_rows = False

    def resample(self, rows: BinaryRows) -> Resampled:
        return Resampled(np.arange(len(rows.positive)))


class RatioSampler(Sampler):
    """A random sampler that aims at a ratio of the classes."""

    balances = True

    sampling_ratio: Annotated[
        Fraction, run_key("the minority : majority that a sampler aims at")
    ] = 1.0
    seed: Seed = 0

    def memory_savers(self) -> Axes:
        return {"sampling_ratio": [r for r in (0.5, 0.25, 0.1, 0.05) if r < self.sampling_ratio]}

    def shortfall(self, rows: BinaryRows) -> int:
        """Return how many rows the minority lacks."""
        return max(0, round(self.sampling_ratio * len(rows.majority)) - len(rows.minority))

    def quota(self, rows: BinaryRows) -> int:
        """Return how many rows of the majority may stay."""
        return min(len(rows.majority), round(len(rows.minority) / self.sampling_ratio))

    def undersample(self, rows: BinaryRows, generator: np.random.Generator) -> np.ndarray:
        """Return the minority, and a random part of the majority."""
        kept = generator.choice(rows.majority, self.quota(rows), replace=False)
        return np.append(rows.minority, kept)


class Oversampling(RatioSampler):
    """Repeat minority rows."""

    adds_rows = False

    def resample(self, rows: BinaryRows) -> Resampled:
        repeats = rows.generator(self.seed).choice(rows.minority, self.shortfall(rows))
        return Resampled(np.append(np.arange(len(rows.positive)), repeats))


class Undersampling(RatioSampler):
    """Drop majority rows."""

    alters = Change.DROPPED_ROWS
    adds_rows = False

    def resample(self, rows: BinaryRows) -> Resampled:
        return Resampled(self.undersample(rows, rows.generator(self.seed)))


class Bag(Undersampling):
    """One in a series of undersamples, which is drawn once."""

    bags: int
    number: int

    def resample(self, rows: BinaryRows) -> Resampled:
        def draw() -> Resampled:
            generator = rows.generator(self.seed)
            return Resampled(
                np.array([self.undersample(rows, generator) for _ in range(self.bags)])
            )

        series = rows.cached(f"{self.bags} bags of {self.quota(rows)} by {self.seed}", draw)
        return Resampled(series.kept[self.number])


class Smote(RatioSampler):
    """Add rows between minority rows and their neighbours (Chawla et al. 2002)."""

    k_neighbors: PositiveInt = 5

    def resample(self, rows: BinaryRows) -> Resampled:
        X, every = rows.X, np.arange(len(rows.positive))
        if not self.shortfall(rows):
            return Resampled(every)
        mixtures = self.mixtures(rows, rows.neighbours, X)
        positive = np.full(mixtures.shape[0], rows.minority_is_positive)
        return Resampled(every, mixtures @ X, positive, self.warnings(rows))

    def mixtures(
        self, rows: BinaryRows, neighbours: Neighbours, X: Rows = None
    ) -> sparse.csr_array:
        """Return each new row as the weights of the two rows that it lies between."""
        minority, count, generator = rows.minority, self.shortfall(rows), rows.generator(self.seed)
        k = min(self.k_neighbors, len(minority) - 1)
        with progress_bar("Finding neighbours"):
            near = neighbours(minority, k) if k else np.zeros((1, 1), int)  # a lone row is repeated
        if X is not None:  # Between equal rows lies that very row, without a rounding error.
            own = X[minority]
            differ = np.column_stack([(own != own[others]).sum(axis=1) > 0 for others in near.T])
            near = np.where(differ, near, np.arange(len(minority))[:, None])
        origin = generator.integers(len(minority), size=count)
        neighbour = near[origin, generator.integers(near.shape[1], size=count)]
        step = generator.random(count)
        places = np.tile(np.arange(count), 2), minority[np.append(origin, neighbour)]
        return sparse.csr_array((np.append(1 - step, step), places), (count, len(rows.positive)))

    def warnings(self, rows: BinaryRows) -> tuple[str, ...]:
        most, wanted = len(rows.minority) - 1, self.k_neighbors
        return (fewer_neighbours("SMOTE", most, wanted, rows),) if most < wanted else ()


def fewer_neighbours(name: str, used: int, wanted: int, rows: BinaryRows) -> str:
    size = len(rows.minority)
    return f"{name} used {used} neighbours, not {wanted}: the minority has {size} rows"


class CustomSampler(SklearnAdapter, Sampler):
    """Anything with `fit_resample(X, y)`. In `y`, 1 is the positive class and 0 the rest."""

    required_method = "fit_resample"

    seed: Seed = 0

    def resample(self, rows: BinaryRows) -> Resampled:
        with progress_bar("Resampling"):
            return rows.cached(repr(self), partial(self.compute, rows))

    def compute(self, rows: BinaryRows) -> Resampled:
        sampler = self.make(self.seed)
        return self.as_resampled(sampler, rows, *self.fit_resample(sampler, rows))

    def fit_resample(self, sampler: Any, rows: BinaryRows) -> tuple[Rows, np.ndarray]:
        given = sparse.csr_matrix(rows.X) if sparse.issparse(rows.X) else rows.X
        result = sampler.fit_resample(given.copy(), rows.positive.astype(int))
        if not isinstance(result, tuple | list) or len(result) != 2:
            raise UserError(f"fit_resample should return X and y, not {type(result).__name__}.")
        X, y = result[0], np.asarray(result[1]).ravel()
        X = sparse.csr_array(X, dtype=float) if sparse.issparse(X) else np.asarray(X, float)
        if X.shape != (len(y), given.shape[1]):
            raise UserError(
                f"fit_resample returned rows of shape {X.shape} with {len(y)} labels. Return one "
                f"label for each row, and keep the {given.shape[1]} columns."
            )
        if not np.isfinite(X.data if sparse.issparse(X) else X).all():
            raise UserError("fit_resample returned rows with NaN or infinity.")
        return X, y

    def origins(self, sampler: Any, count: int) -> np.ndarray:
        """Return which given row each returned one may be. Numbers past those mean a new row.

        imbalanced-learn tells it by an attribute, and samplers that add rows put them last.
        """
        told = np.asarray(getattr(sampler, "sample_indices_", ()), int)
        return told if told.shape == (count,) else np.arange(count)

    def as_resampled(self, sampler: Any, rows: BinaryRows, X: Rows, y: np.ndarray) -> Resampled:
        """Split the sampler's output into given rows and new ones. Fits can share the given."""
        if set(y.tolist()) != {0, 1}:
            found = np.unique(y)[:5].tolist()
            raise UserError(f"fit_resample should return both labels, 0 and 1, but gave {found}.")
        origins = self.origins(sampler, len(y))
        is_given = origins < len(rows.positive)
        kept = origins[is_given]
        if (rows.positive[kept] != y[is_given]).any() or (rows.X[kept] != X[is_given]).sum():
            return Resampled(np.arange(0), X, y == 1)
        return (
            Resampled(kept) if is_given.all() else Resampled(kept, X[~is_given], y[~is_given] == 1)
        )


class ImblearnSampler(CustomSampler):
    """A sampler of imbalanced-learn. Where it raises an error over the rows, the run is skipped."""

    balances = False
    neighbours: ClassVar[str | None] = None
    """The argument that counts a row's neighbours within the minority."""

    def default_args(self, rows: BinaryRows) -> dict[str, Any]:
        """Return the arguments that follow from the rows. The user's override them."""
        return {}

    def most_neighbours(self, rows: BinaryRows) -> int:
        return len(rows.minority) - 1

    def compute(self, rows: BinaryRows) -> Resampled:
        from sklearn.utils._param_validation import InvalidParameterError

        name = self.wrapped_class.__name__
        sampler, most = self.make(self.seed, **self.default_args(rows)), self.most_neighbours(rows)
        wanted = sampler.get_params().get(self.neighbours)
        warnings: tuple[str, ...] = ()
        if isinstance(wanted, int) and wanted > most:
            if not most:
                raise NotApplicable(f"{name} needs two minority rows: use imbalance=over.")
            sampler.set_params(**{str(self.neighbours): most})
            warnings = (fewer_neighbours(name, most, wanted, rows),)
        try:
            X, y = self.fit_resample(sampler, rows)
        except (InvalidParameterError, UserError):
            raise
        except (ValueError, RuntimeError) as error:
            raise NotApplicable(f"{name} cannot resample these rows: {error}") from error
        if len(set(y.tolist())) < 2:
            raise NotApplicable(f"{name} drops every row of one class: the classes overlap.")
        return replace(self.as_resampled(sampler, rows, X, y), warnings=warnings)


class ImblearnOversampler(ImblearnSampler, RatioSampler):
    neighbours = "k_neighbors"

    def resample(self, rows: BinaryRows) -> Resampled:
        if not self.shortfall(rows):
            return Resampled(np.arange(len(rows.positive)))
        resampled = super().resample(rows)
        if resampled.added is None:
            name = self.wrapped_class.__name__
            raise NotApplicable(f"{name} finds no minority row to add others around: use smote.")
        return resampled

    def default_args(self, rows: BinaryRows) -> dict[str, Any]:
        size = len(rows.minority) + self.shortfall(rows)
        return {"sampling_strategy": {int(rows.minority_is_positive): size}}


class BorderlineSmote(ImblearnOversampler):
    """Add rows around the minority rows that lie near the majority (Han et al. 2005)."""

    path = "imblearn.over_sampling.BorderlineSMOTE"


class Adasyn(ImblearnOversampler):
    """Add the most rows around the minority rows that are hardest to learn (He et al. 2008)."""

    path = "imblearn.over_sampling.ADASYN"
    neighbours = "n_neighbors"


class SvmSmote(ImblearnOversampler):
    """Add rows around the minority's support vectors (Nguyen et al. 2011)."""

    path = "imblearn.over_sampling.SVMSMOTE"


class KMeansSmote(ImblearnOversampler):
    """Add rows within the clusters where the minority is common (Douzas et al. 2018)."""

    path = "imblearn.over_sampling.KMeansSMOTE"


class SmoteNc(ImblearnOversampler):
    """Add rows between minority rows, with their neighbours' categories (Chawla et al. 2002)."""

    path = "imblearn.over_sampling.SMOTENC"

    def default_args(self, rows: BinaryRows) -> dict[str, Any]:
        categories = rows.categories()
        numbers = rows.X.shape[1] - sum(map(len, categories))
        if not categories or not numbers:
            found, instead = ("only", "over") if categories else ("no", "smote")
            raise NotApplicable(
                f"smote_nc needs columns of numbers and of categories, and this data has {found} "
                f"categories: use imbalance={instead}."
            )
        places = list(range(numbers, numbers + len(categories)))
        return super().default_args(rows) | {"categorical_features": places}

    def fit_resample(self, sampler: Any, rows: BinaryRows) -> tuple[Rows, np.ndarray]:
        """Give it a column of codes for each set of indicators, so that a row gets one of each."""
        X, categories = sparse.csr_array(rows.X), rows.categories()
        numbers = np.setdiff1d(np.arange(X.shape[1]), np.concatenate(categories))
        # A code is its indicator's index plus 1, or 0 where a missing-value indicator is off.
        codes = np.column_stack([X[:, own] @ (own + 1) for own in categories])
        coded = sparse.hstack([X[:, numbers], sparse.csr_array(codes)], format="csr")
        is_sparse = sparse.issparse(rows.X)
        given = replace(rows, features=lambda: coded if is_sparse else coded.toarray())
        made, y = super().fit_resample(sampler, given)
        made = sparse.csr_array(made)
        identity = sparse.eye_array(X.shape[1] + 1, X.shape[1], k=-1, format="csr")
        result = made[:, : len(numbers)] @ identity[numbers + 1]
        for column in made[:, len(numbers) :].toarray().astype(int).T:
            result += identity[column]
        return result.sorted_indices() if is_sparse else result.toarray(), y


class ImblearnUndersampler(ImblearnSampler):
    alters = Change.DROPPED_ROWS
    adds_rows = False


class Tomek(ImblearnUndersampler):
    """Drop majority rows that are mutual nearest neighbours with a minority row (Tomek 1976)."""

    path = "imblearn.under_sampling.TomekLinks"


class Enn(ImblearnUndersampler):
    """Drop majority rows that have a minority row among their neighbours (Wilson 1972)."""

    path = "imblearn.under_sampling.EditedNearestNeighbours"


class OneSided(ImblearnUndersampler):
    """Drop majority rows that are redundant or on the boundary (Kubat and Matwin 1997)."""

    path = "imblearn.under_sampling.OneSidedSelection"


class NearMiss(ImblearnUndersampler, RatioSampler):
    """Keep only the majority rows that lie nearest to the minority (Mani and Zhang 2003)."""

    path = "imblearn.under_sampling.NearMiss"
    neighbours = "n_neighbors"

    def default_args(self, rows: BinaryRows) -> dict[str, Any]:
        return {"sampling_strategy": {int(not rows.minority_is_positive): self.quota(rows)}}

    def most_neighbours(self, rows: BinaryRows) -> int:
        return len(rows.minority)


class SmoteThenCleaning(ImblearnSampler, RatioSampler):
    neighbours = "smote__k_neighbors"
    cleaner: ClassVar[str]
    """The attribute that holds the second step."""

    def default_args(self, rows: BinaryRows) -> dict[str, Any]:
        from imblearn.over_sampling import SMOTE

        aim = {int(rows.minority_is_positive): len(rows.minority) + self.shortfall(rows)}
        return {"smote": SMOTE(sampling_strategy=self.arguments.get("sampling_strategy", aim))}

    def origins(self, sampler: Any, count: int) -> np.ndarray:
        return getattr(sampler, self.cleaner).sample_indices_


class SmoteEnn(SmoteThenCleaning):
    """Add rows as SMOTE does, and drop those that a neighbour contradicts (Batista et al. 2004)."""

    path = "imblearn.combine.SMOTEENN"
    cleaner = "enn_"


class SmoteTomek(SmoteThenCleaning):
    """Add rows as SMOTE does, and drop the closest pairs of unlike rows (Batista et al. 2003)."""

    path = "imblearn.combine.SMOTETomek"
    cleaner = "tomek_"
