"""A model as a scikit-learn classifier.

Only `study.model` and `load_model` import this, so workers and commands do without scikit-learn.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import Tags
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, column_or_1d

from smolab.pipeline.api import reasons as why
from smolab.pipeline.api.job import own_resources
from smolab.pipeline.config.keys import check_key, checked, dataset_spec, unused_keys
from smolab.pipeline.core.dataset import ColumnFormat, Dataset, Schema
from smolab.pipeline.core.errors import UserError, warn
from smolab.pipeline.core.params import Settings, nest
from smolab.pipeline.data.frames import from_python, require_same_order, source_from
from smolab.pipeline.data.labels import class_indices, conventional_positive
from smolab.pipeline.data.load import from_memory
from smolab.pipeline.model.components import require_trusted
from smolab.pipeline.model.model import Model
from smolab.pipeline.model.registry import ADAPTERS, DEFAULTS, is_built_in
from smolab.pipeline.model.spec import RunSpec, refit_keys
from smolab.pipeline.model.training import train_one
from smolab.pipeline.study.final import all_rows, out_of_fold_promise, with_out_of_fold_scores
from smolab.pipeline.study.memory import require_room
from smolab.pipeline.study.plan import encoded_as
from smolab.pipeline.study.run import with_summary

_DATA_KEYS: tuple[str, ...] = ("positive", "types", "drop", "group", "time", "chi2", "ignore")
_DATA_KEYS += ("weight", "decimal", "timezone", "letters")
_DEFAULTS = refit_keys(RunSpec().values(), {}, None)
_DEFAULTS |= {f"dataset.{key}": None for key in _DATA_KEYS}
_UNSAVED_OBJECT = re.compile(r"'<\w+ [0-9a-f]{8}>'")
"""How `core.fingerprint.plain` writes an argument that is an object."""
_ARGUMENTS = tuple(f"{role}_args." for role in ADAPTERS)


class NoProbabilities(UserError, AttributeError):
    """An `AttributeError` too, since scikit-learn asks `hasattr(model, "predict_proba")`."""


@dataclass(frozen=True)
class Unavailable:
    """Stands for a stored learner or sampler that cannot be made again. `fit` raises the reason."""

    reason: str


class Classifier(ClassifierMixin, BaseEstimator):
    """A scikit-learn classifier that encodes, scales, resamples, fits, thresholds and calibrates.

    `X` is a DataFrame, an array, a sparse matrix or a list of texts. The parameters are config
    keys, such as `C`, `imbalance`, `solver.tol` and `learner_args.max_depth`.

    Examples
    --------
    >>> from sklearn.base import clone
    >>> from sklearn.datasets import make_classification
    >>> from sklearn.model_selection import cross_val_score
    >>> from smolab.pipeline import sweep
    >>> X, y = make_classification(200, weights=[0.85], class_sep=2, random_state=0)
    >>> model = sweep(X, y, npRatio="balanced", cv=3, workers=1).model
    >>> model.get_params()["npRatio"]
    'balanced'
    >>> other = clone(model).set_params(C=10)
    >>> bool(cross_val_score(other, X, y, scoring="roc_auc", cv=3).min() > 0.9)
    True
    """

    results_version: int | None
    """Columns are encoded as in the runs with this tag. None means today's encoding."""
    model_: Model
    classes_: np.ndarray
    """The labels, in the order of the columns of `predict_proba`. Of two, the positive class is
    last, unless the model comes from `fit`, which sorts them as scikit-learn's scorers expect."""

    def __init__(self, **keys: Any) -> None:
        self.__dict__.update(_DEFAULTS | keys)

    @classmethod
    def of(cls, model: Model, trust: bool = False) -> "Classifier":
        """Return a fitted classifier. Unless `trust`, a refit runs no code that the model names."""
        fitted = cls(**_run_keys(model, trust) | _data_keys(model))
        return fitted._set_model(model, model.typed_classes(), model.logged_order())

    def get_params(self, deep: bool = True) -> Settings:
        return {
            k: v for k, v in vars(self).items() if k.startswith(_ARGUMENTS) or k == k.strip("_")
        }

    def set_params(self, **keys: Any) -> Self:
        for key in keys:
            if key not in _DEFAULTS and not key.startswith(_ARGUMENTS):
                check_key(key)
                raise UserError(f"{key} is a key of a study, and no parameter of a model.")
        for role in keys.keys() & ADAPTERS.keys():  # The old one's arguments go with it.
            if keys[role] is not getattr(self, role) and keys[role] != getattr(self, role):
                for key in [key for key in vars(self) if key.startswith(f"{role}_args.")]:
                    delattr(self, key)
        self.__dict__.update(keys)
        return self

    def fit(
        self, X: Any, y: Any, groups: Any = None, time: Any = None, sample_weight: Any = None
    ) -> Self:
        """Fit on all rows. The folds for the threshold and calibration keep to `groups` and `time`.

        Those and `sample_weight` hold a value for each row, and are needless where they are columns
        of X. The weights are relative: their mean counts as 1.
        """
        if y is None:
            raise UserError("Classifier requires y to be passed, but the target y is None.")
        y = column_or_1d(y, warn=True)
        check_classification_targets(y)
        spec = self._spec()
        require_same_order(X=X, sample_weight=sample_weight)
        weights = None if sample_weight is None else np.asarray(sample_weight)
        dataset = self._dataset(X, y, spec, groups, time, weights)
        require_room([spec], dataset, on_all_rows=True)
        data = all_rows(spec, dataset, own_resources(), spec.cv or spec.recipe.folds)
        result = train_one(data, spec.recipe)
        for warning in result.warnings:
            warn(warning)
        model = replace(with_out_of_fold_scores(result), keys=self.get_params())
        promise = out_of_fold_promise(spec, result.folds, model, data.dataset)
        model = with_summary(model, data, result.folds, promise)
        labels = y[np.unique(dataset.train.y, return_index=True)[1]]
        if len(labels) != len(model.classes):  # One class stands against the rest.
            return self._set_model(model, model.typed_classes(), model.logged_order())
        return self._set_model(model, labels, np.argsort(labels).tolist())

    def decision_function(self, X: Any) -> np.ndarray:
        """Return the scores: one for each row, or a column for each of more than two classes.

        A row is of `classes_[1]` where its score is above `threshold`.
        """
        return self._in_order(self._fitted().scores(self.model_.rows_of(X)))

    def predict(self, X: Any) -> np.ndarray:
        """Return the labels, as numbers or booleans where the training labels were."""
        scores = self._fitted().scores(rows := self.model_.rows_of(X))
        return self.classes_[np.argsort(self._order)[self.model_.decide(scores, rows)]]

    def saving(self, X: Any) -> np.ndarray:
        """Return what flagging each row is expected to save at the model's prices.

        Of many classes, it is what the best other class saves against the commonest one.
        """
        model = self._fitted()
        p = model.scores_and_probabilities(rows := model.rows_of(X))[1]
        if not model.pricing or p is None:
            raise UserError("Savings need prices and probabilities: set cost and calibration.")
        return model.pricing.savings(rows, p)[0]

    @property
    def predict_proba(self) -> Callable[[Any], np.ndarray]:
        """`predict_proba(X)` returns each row's probability of each class of `classes_`.

        A model has it if it is calibrated, or if its learner gives probabilities.
        """
        if not self._has_probabilities():
            raise NoProbabilities(
                "This model has scores, and no probabilities. Train it with calibration=sigmoid."
            )

        def predict_proba(X: Any) -> np.ndarray:
            p: Any = self._fitted().scores_and_probabilities(self.model_.rows_of(X))[1]
            if p.ndim == 1:
                p = np.column_stack([p, 1 - p] if self.model_.positive == 0 else [1 - p, p])
            return p[:, self._order]

        return predict_proba

    def explain(
        self, X: Any, *, target: Any = None, words: bool = False, background: Any = None
    ) -> pd.DataFrame:
        """Return what each column adds to each row's score, as Shapley values.

        A row adds up to its `decision_function` less `attrs["base"]`. Of more than two classes it
        is the score of `target`, by default the row's predicted class, and each class has a base.
        With `words`, a text gets a column for each word. `background` holds rows to compare with,
        in place of the model's summary of its training rows.

        Examples
        --------
        >>> X = pd.DataFrame({"debt": [1, 2, 3, 4, 9] * 8, "age": [30, 50] * 20})
        >>> model = Classifier(learner="logistic").fit(X, X["debt"] > 5)
        >>> found = model.explain(rows := X.iloc[[0, 4]])
        >>> found["debt"].gt(0).tolist()
        [False, True]
        >>> np.allclose(found.sum(axis=1) + found.attrs["base"], model.decision_function(rows))
        True
        """
        model, labels = self._fitted(), self.classes_.tolist()
        is_binary = model.positive is not None
        if target is not None and (is_binary or target not in labels):
            wanted = "left out: two classes have one score" if is_binary else f"one of {labels}"
            raise UserError(f"target={target!r} should be {wanted}.")
        cases = self._cases(X, target, background)
        records = [case.effects(words) for case in why.with_progress(cases)]
        found = pd.DataFrame(records, _index_of(X, len(cases)), dtype=float)
        names = getattr(self, "feature_names_in_", why.column_names(model.preprocessor.schema))
        found = found.reindex(columns=list(dict.fromkeys([*names, *found]))).fillna(0.0)
        base = self._in_order(cases[0].explainer.base_scores).mean(axis=0).tolist()
        if is_binary:
            found = pd.DataFrame(self._in_order(found.to_numpy()), found.index, found.columns)
        found.attrs["base"] = base[0] if is_binary else dict(zip(labels, base, strict=True))
        return found

    def reasons(self, X: Any, count: int = 3) -> pd.DataFrame:
        """Return each row's strongest reasons in words, as `smolab predict --why` does.

        Examples
        --------
        >>> X = pd.DataFrame({"debt": [1, 2, 3, 4, 9] * 8, "age": [30, 50] * 20})
        >>> model = Classifier(learner="logistic").fit(X, X["debt"] > 5)
        >>> model.reasons(X.tail(1))["reason_1"].item().partition(" by ")[0]
        'debt = 9 (high) raises the score'
        """
        cases = self._cases(X)
        return pd.DataFrame(why.reason_columns(cases, count), _index_of(X, len(cases)))

    @property
    def threshold(self) -> float:
        """The score above which a row is of `classes_[1]`. NaN if its prices decide it."""
        model = self._fitted()
        is_by_saving = model.pricing and model.pricing.decides
        return np.nan if is_by_saving else float(self._in_order(np.array(model.threshold)))

    @property
    def out_of_fold_scores_(self) -> np.ndarray | None:
        """Each training row's score from the fold that tested it, or NaN where none did.

        A final model has them, and so has one from `fit` that used folds. For others it is None.
        """
        scores = self._fitted().out_of_fold_scores
        return None if scores is None else self._in_order(scores)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = tags.input_tags.allow_nan = tags.input_tags.string = True
        return tags

    def __sklearn_clone__(self) -> Self:
        if hasattr(self, "model_") and not self.model_.keys:
            warn(
                "This model's files do not hold all its settings, so a clone has the defaults for "
                "the others, such as C. To get them all, load it by its run's id."
            )
        return super().__sklearn_clone__()

    def __repr__(self) -> str:
        params = self.get_params().items()
        changed = (f"{k}={v!r}" for k, v in params if repr(v) != repr(_DEFAULTS.get(k)))
        return f"Classifier({', '.join(changed)})"

    def _fitted(self) -> Model:
        check_is_fitted(self, "model_")
        return self.model_

    def _cases(self, X: Any, target: Any = None, background: Any = None) -> list[why.Case]:
        model = self._fitted()
        rows, source = model.rows_of(X), source_from(X, model.preprocessor.schema)
        if background is None:
            explainer = why.explainer_of(model, rows, warn)
        else:
            explainer = why.explainer_against(model, model.rows_of(background))
        classes = model.decide(model.scores(rows), rows)
        if target is not None:
            classes[:] = self._order[self.classes_.tolist().index(target)]
        return why.cases_of(explainer, rows, source, classes, np.arange(len(classes)))

    def _set_model(self, model: Model, labels: np.ndarray, order: list[int]) -> Self:
        """`labels` has the model's classes, and `order` their indices as in `classes_`."""
        self.model_, self.classes_, self._order = model, labels[order], order
        schema = model.preprocessor.schema
        names = [name for name in schema.header if name != schema.label]
        self.n_features_in_ = len(names) or schema.width
        self.__dict__.pop("feature_names_in_", None)
        if schema.named:
            self.feature_names_in_ = np.array(names, object)
        return self

    def _in_order(self, scores: np.ndarray) -> np.ndarray:
        """Return the model's scores as those of `classes_`: of two classes, of the last."""
        if self.model_.positive is None:
            return scores[:, self._order] if scores.ndim else scores
        return scores if self._order[1] == self.model_.positive else -scores

    def _has_probabilities(self) -> bool:
        if hasattr(self, "model_"):
            return bool(self.model_.calibration) or self.model_.scorer.has_probabilities
        spec = self._spec()
        return not spec.is_default("calibration") or spec.recipe.learner.has_probabilities

    def _spec(self) -> RunSpec:
        keys = {k: v for k, v in self.get_params().items() if not k.startswith("dataset.")}
        del keys["results_version"]
        for value in keys.values():
            if isinstance(value, Unavailable):
                raise UserError(value.reason)
        spec = RunSpec.model_validate(nest({k: checked(k, value) for k, value in keys.items()}))
        unused_keys([spec])  # It refuses a misspelt argument.
        return spec

    def _dataset(
        self, X: Any, y: np.ndarray, spec: RunSpec, groups: Any, time: Any, weights: Any
    ) -> Dataset:
        """Read the rows. Keys for columns that X lacks, as after a transformer, are left out."""
        keys = {key: vars(self)[f"dataset.{key}"] for key in _DATA_KEYS}
        X = X.rename(columns=str) if isinstance(X, pd.DataFrame) else X
        columns = getattr(from_python(X, "X"), "columns", {})
        types = {name: kind for name, kind in (keys["types"] or {}).items() if name in columns}
        keys |= {"types": types, "drop": [name for name in keys["drop"] or () if name in columns]}
        keys |= {role: None for role in ("group", "time", "weight") if keys[role] not in columns}
        if weights is not None and keys["weight"]:
            keys |= {"drop": [*keys["drop"], keys["weight"]], "weight": None}
        keys["prices"] = spec.cost.columns
        keys["keep"] = [name for name in (keys["group"], keys["time"]) if name in types]
        keys["ignore"] = keys["ignore"] and keys["ignore"].split(",")
        keys["positive"] = _positive_label(keys["positive"], y)
        source = dataset_spec({k: v for k, v in keys.items() if v is not None}, "Classifier")
        # A name of its own, since a column of X that had the labels' name would give way to them.
        name = "y"
        while name in columns:
            name += "_"
        labels, as_text = pd.Series(y, name=name), spec.recipe.learner.reads_strings
        dataset = from_memory(X, labels, source, as_text, groups, time, weights)
        return encoded_as(self.results_version, dataset) if self.results_version else dataset


def _index_of(X: Any, rows: int) -> pd.Index:
    """Return the index of X, unless it has none, or X is a Series that holds one row's cells."""
    has_index = isinstance(X, pd.DataFrame | pd.Series) and len(X) == rows
    return X.index if has_index else pd.RangeIndex(rows)


def _positive_label(wanted: Any, y: np.ndarray) -> str | None:
    """Return the positive class. Where the labels were recoded as 0 and 1, it is the rarer.

    `cross_val_predict` and scikit-learn's ensembles recode them so.
    """
    if wanted is None:
        return None
    labels, counts = np.unique(y, return_counts=True)
    is_recoded = labels.tolist() == [0, 1] and class_indices([str(wanted)], ["0", "1"]) < 0
    return str(labels[counts.argmin()] if is_recoded else wanted)


def _run_keys(model: Model, trust: bool) -> Settings:
    """Return the keys of the model's run, or else those that its fitted parts show."""
    keys = DEFAULTS | model.keys  # The first runs logged no learner.
    if not model.keys:
        keys = model.scorer.known_keys() | {"scale": model.preprocessor.scale}
        keys["results_version"] = 1 if model.preprocessor.scales_indicators else 3
        return keys | ({"calibration": model.calibration.name} if model.calibration else {})
    for role in ADAPTERS:
        arguments = [key for key in keys if key.startswith(f"{role}_args.")]
        if _UNSAVED_OBJECT.search(repr([keys[key] for key in arguments])):
            lost = Unavailable(
                f"This model's {role} held objects that were not saved. Set it anew."
            )
            keys = {key: value for key, value in keys.items() if key not in arguments}
            keys[role] = model.scorer.known_keys().get(role, lost)
        elif isinstance(keys[role], str) and not is_built_in(role, keys[role]) and not trust:
            try:
                require_trusted(keys[role], "This model")
            except UserError as error:
                keys[role] = Unavailable(str(error))
    return keys


def _data_keys(model: Model) -> Settings:
    """Return the keys that read other rows as the training rows were read."""
    schema = model.preprocessor.schema
    formats = schema.formats.values()
    types = {n: kind for i, n in enumerate(schema.columns) if (kind := _column_type(schema, i))}
    used = {*schema.columns, *schema.names("group"), *schema.names("time")}
    used = {*used, *schema.names("weight")} - set(schema.price_only)
    left_out = [name for name in schema.header if name not in used]  # X may still hold the label.
    if not schema.named:  # The columns of X are numbered without the label.
        features = (name for name in schema.header if name != schema.label)
        numbers = {name: str(number) for number, name in enumerate(features, 1)}
        types, left_out = (
            {numbers[n]: types[n] for n in types},
            [numbers[n] for n in left_out if n in numbers],
        )
    keys: Settings = {
        "types": types or None,
        "drop": tuple(left_out) or None,
        "decimal": "," if {its.mark for its in formats} - {None} == {","} else None,
        "timezone": next((its.timezone for its in formats if its.timezone), None),
        "letters": schema.letters,
    }
    if model.positive is not None:
        positive = model.classes[model.positive]
        usual = conventional_positive(schema.classes)
        keys["positive"] = (
            None if usual is not None and schema.classes[usual] == positive else positive
        )
    return {f"dataset.{key}": value for key, value in keys.items()}


def _column_type(schema: Schema, index: int) -> str | None:
    """Return a column's type for `dataset.types`. None leaves an ordered category its order."""
    name = schema.columns[index]
    written = schema.formats.get(name, ColumnFormat())
    if index in schema.categories:
        return None if written.ordered else "category"
    if written.pattern or written.order:
        return written.pattern or f"date_{written.order}"
    return schema.types.get(name, "text" if schema.kind == "text" else "number")
