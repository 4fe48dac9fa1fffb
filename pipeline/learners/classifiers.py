"""The classifiers of scikit-learn and imbalanced-learn that have a name here."""

from typing import Any

import numpy as np
from pydantic import PositiveFloat

from smolab.pipeline.core.dataset import Rows
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.core.params import Change, Settings
from smolab.pipeline.core.plugin import Wrapped, wrapping
from smolab.pipeline.learners.estimator import Estimator
from smolab.pipeline.methods.decisions import Costs


class Logistic(Estimator):
    """A logistic regression."""

    plugin: Wrapped = wrapping("sklearn.linear_model.LogisticRegression", max_iter=1000)
    C: PositiveFloat = 1.0
    follows_predict = False

    def make(self) -> Any:
        return super().make().set_params(C=self.plugin.args.get("C", self.C))

    def params(self) -> Settings:
        return {"seed": self.seed} if "C" in self.plugin.args else super().params()

    def in_force(self, costs: Costs) -> dict[str, float]:
        return {"param/C": self.plugin.args.get("C", self.C) * costs.scale}


class Ensemble(Estimator):
    alters = Change.ENSEMBLE
    follows_predict = False

    def work(self, rows: int) -> float:
        return 10_000 * (rows + 2000)  # On few rows, making each member takes most of the time.


class Boosting(Ensemble):
    """Gradient-boosted trees."""

    plugin: Wrapped = wrapping("sklearn.ensemble.HistGradientBoostingClassifier")


class Forest(Ensemble):
    """A random forest."""

    plugin: Wrapped = wrapping("sklearn.ensemble.RandomForestClassifier")


class BalancedForest(Ensemble):
    """A random forest whose trees each see a balanced sample (Chen et al. 2004)."""

    plugin: Wrapped = wrapping("imblearn.ensemble.BalancedRandomForestClassifier")


class EasyEnsemble(Ensemble):
    """Boosted stumps on each of several balanced samples (Liu et al. 2009)."""

    plugin: Wrapped = wrapping("imblearn.ensemble.EasyEnsembleClassifier")
    follows_predict = True  # It predicts by its members' mean probability, not their mean score.


class RusBoost(Ensemble):
    """Boosted stumps, with a new balanced sample in each round (Seiffert et al. 2010)."""

    plugin: Wrapped = wrapping("imblearn.ensemble.RUSBoostClassifier")

    def fit(self, X: Rows, y: np.ndarray, weights: np.ndarray) -> Any:
        try:
            return super().fit(X, y, weights)
        except ValueError as error:
            if "worse than random" not in str(error):
                raise
            raise NotApplicable(
                "rus_boost cannot start, as its first stump is no better than chance: use "
                "learner=balanced_forest."
            ) from error
