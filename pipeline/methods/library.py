"""imbalanced-learn's samplers by name. Each is its own class, told what to aim at."""

from dataclasses import replace
from typing import Any, ClassVar

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import Rows
from smolab.pipeline.core.errors import NotApplicable, UserError
from smolab.pipeline.core.params import Change
from smolab.pipeline.core.plugin import Wrapped, wrapping
from smolab.pipeline.methods.samplers import (
    ForeignSampler,
    RatioSampler,
    Resampled,
    TwoClasses,
    fewer_neighbours,
)


class LibrarySampler(ForeignSampler):
    """Rows that do not suit it make a skipped run, where the class itself raises an error."""

    evens = False
    neighbours: ClassVar[str | None] = None
    """The argument that counts a row's neighbours within the minority."""

    def arguments(self, rows: TwoClasses) -> dict[str, Any]:
        """Return the arguments that follow from the rows. The user's own beat them."""
        return {}

    def most_neighbours(self, rows: TwoClasses) -> int:
        return len(rows.minority) - 1

    def compute(self, rows: TwoClasses) -> Resampled:
        from sklearn.utils._param_validation import InvalidParameterError

        name = self.plugin.kind.__name__
        plugin = replace(self.plugin, args=self.arguments(rows) | self.plugin.args)
        sampler, most = plugin.make(self.seed), self.most_neighbours(rows)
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
        return replace(self.matched(sampler, rows, X, y), warnings=warnings)


class Adding(LibrarySampler, RatioSampler):
    neighbours = "k_neighbors"

    def resample(self, rows: TwoClasses) -> Resampled:
        if not self.shortfall(rows):
            return Resampled(np.arange(len(rows.positive)))
        resampled = super().resample(rows)
        if resampled.added is None:
            name = self.plugin.kind.__name__
            raise NotApplicable(f"{name} finds no minority row to add others around: use smote.")
        return resampled

    def arguments(self, rows: TwoClasses) -> dict[str, Any]:
        size = len(rows.minority) + self.shortfall(rows)
        return {"sampling_strategy": {int(rows.minority_is_positive): size}}


class BorderlineSmote(Adding):
    """Add rows around the minority rows that lie near the majority (Han et al. 2005)."""

    plugin: Wrapped = wrapping("imblearn.over_sampling.BorderlineSMOTE")


class Adasyn(Adding):
    """Add the most rows around the minority rows that are hardest to learn (He et al. 2008)."""

    plugin: Wrapped = wrapping("imblearn.over_sampling.ADASYN")
    neighbours = "n_neighbors"


class SvmSmote(Adding):
    """Add rows around the minority's support vectors (Nguyen et al. 2011)."""

    plugin: Wrapped = wrapping("imblearn.over_sampling.SVMSMOTE")


class KMeansSmote(Adding):
    """Add rows within the clusters where the minority is common (Douzas et al. 2018)."""

    plugin: Wrapped = wrapping("imblearn.over_sampling.KMeansSMOTE")


class SmoteNc(Adding):
    """Add rows between minority rows, with their neighbours' categories (Chawla et al. 2002)."""

    plugin: Wrapped = wrapping("imblearn.over_sampling.SMOTENC")

    def arguments(self, rows: TwoClasses) -> dict[str, Any]:
        categories = rows.categories()
        numbers = rows.X.shape[1] - sum(map(len, categories))
        if not categories or not numbers:
            found, instead = ("only", "over") if categories else ("no", "smote")
            raise NotApplicable(
                f"smote_nc needs columns of numbers and of categories, and this data has {found} "
                f"categories: use imbalance={instead}."
            )
        places = list(range(numbers, numbers + len(categories)))
        return super().arguments(rows) | {"categorical_features": places}

    def fit_resample(self, sampler: Any, rows: TwoClasses) -> tuple[Rows, np.ndarray]:
        """Give it a column of codes for each set of indicators, so that a row gets one of each."""
        X, categories = sparse.csr_array(rows.X), rows.categories()
        numbers = np.setdiff1d(np.arange(X.shape[1]), np.concatenate(categories))
        codes = np.column_stack([X[:, own] @ own for own in categories])
        coded = sparse.hstack([X[:, numbers], sparse.csr_array(codes)], format="csr")
        is_sparse = sparse.issparse(rows.X)
        given = replace(rows, features=lambda: coded if is_sparse else coded.toarray())
        made, y = super().fit_resample(sampler, given)
        made = sparse.csr_array(made)
        identity = sparse.eye_array(X.shape[1], format="csr")
        result = made[:, : len(numbers)] @ identity[numbers]
        for column in made[:, len(numbers) :].toarray().astype(int).T:
            result += identity[column]
        return result.sorted_indices() if is_sparse else result.toarray(), y


class Dropping(LibrarySampler):
    alters = Change.DROPPED_ROWS
    adds_rows = False


class Tomek(Dropping):
    """Drop majority rows that are mutual nearest neighbours with a minority row (Tomek 1976)."""

    plugin: Wrapped = wrapping("imblearn.under_sampling.TomekLinks")


class Enn(Dropping):
    """Drop majority rows that have a minority row among their neighbours (Wilson 1972)."""

    plugin: Wrapped = wrapping("imblearn.under_sampling.EditedNearestNeighbours")


class OneSided(Dropping):
    """Drop majority rows that are redundant or on the boundary (Kubat and Matwin 1997)."""

    plugin: Wrapped = wrapping("imblearn.under_sampling.OneSidedSelection")


class NearMiss(Dropping, RatioSampler):
    """Keep only the majority rows that lie nearest to the minority (Mani and Zhang 2003)."""

    plugin: Wrapped = wrapping("imblearn.under_sampling.NearMiss")
    neighbours = "n_neighbors"

    def arguments(self, rows: TwoClasses) -> dict[str, Any]:
        return {"sampling_strategy": {int(not rows.minority_is_positive): self.quota(rows)}}

    def most_neighbours(self, rows: TwoClasses) -> int:
        return len(rows.minority)


class SmoteThenCleaning(LibrarySampler, RatioSampler):
    neighbours = "smote__k_neighbors"
    cleaner: ClassVar[str]
    """The attribute that holds the second step."""

    def arguments(self, rows: TwoClasses) -> dict[str, Any]:
        from imblearn.over_sampling import SMOTE

        aim = {int(rows.minority_is_positive): len(rows.minority) + self.shortfall(rows)}
        return {"smote": SMOTE(sampling_strategy=self.plugin.args.get("sampling_strategy", aim))}

    def origins(self, sampler: Any, count: int) -> np.ndarray:
        return getattr(sampler, self.cleaner).sample_indices_


class SmoteEnn(SmoteThenCleaning):
    """Add rows as SMOTE does, and drop those that a neighbour contradicts (Batista et al. 2004)."""

    plugin: Wrapped = wrapping("imblearn.combine.SMOTEENN")
    cleaner = "enn_"


class SmoteTomek(SmoteThenCleaning):
    """Add rows as SMOTE does, and drop the closest pairs of unlike rows (Batista et al. 2003)."""

    plugin: Wrapped = wrapping("imblearn.combine.SMOTETomek")
    cleaner = "tomek_"
