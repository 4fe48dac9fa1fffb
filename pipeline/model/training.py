"""Training: a `Recipe` goes in, its learner makes a `Fit` for each fold, a `FitResult` comes out.

Recipes are trained in batches, fold by fold, so that consecutive fits can share their work.
"""

import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from typing import Any, ClassVar, Generic, TypeVar

import numpy as np

from smolab.metrics.bootstrap import ModelOutput
from smolab.pipeline.core.dataset import Dataset, Rows, Split
from smolab.pipeline.core.errors import NotApplicable
from smolab.pipeline.core.process import threaded_libraries
from smolab.pipeline.core.progress import counting, progress_bar
from smolab.pipeline.core.runs import UNCONVERGED
from smolab.pipeline.model.bagging import BaggedScorer
from smolab.pipeline.model.calibrators import Calibrator, Sigmoid
from smolab.pipeline.model.components import Axes, Component
from smolab.pipeline.model.decisions import Costs, Decision
from smolab.pipeline.model.model import Arrays, Model, Scorer
from smolab.pipeline.model.preprocessor import Preprocessor
from smolab.pipeline.model.prices import Prices, Pricing
from smolab.pipeline.model.samplers import Sampler
from smolab.pipeline.model.splitdata import LastValue, SplitData

L = TypeVar("L", bound="Learner")


@dataclass(frozen=True)
class DataSize:
    """What default grids depend on."""

    rows: int
    columns: int

    @property
    def is_small(self) -> bool:
        return self.rows <= 3_000


class Learner(Component):
    """A subclass writes `fit` and `restore`. All else has a default."""

    role = "learner"
    is_preferred: ClassVar[bool] = False
    """Whether it does best on real tables, and is recommended unless it is clearly behind."""
    cross_validates: ClassVar[bool] = False
    """Whether a fit tunes itself by folds of its own, and returns their scores in `Fit.folds`."""
    imports: ClassVar[tuple[str, ...]] = ()
    """The slow modules that it imports to fit and save. Forked workers get them from the parent."""

    def fit(self, data: SplitData, rows: np.ndarray, sampler: Sampler, costs: Costs) -> "Fit":
        """Fit the preprocessor, the sampler and the learner on these rows, and on no others."""
        raise NotImplementedError

    @classmethod
    def restore(cls, description: Mapping[str, Any], arrays: Arrays, trust: bool) -> Scorer:
        """Return the scorer whose `export` gave these values."""
        raise NotImplementedError

    @classmethod
    def fit_many(cls, data: SplitData, recipes: Sequence["Recipe"]) -> "Results":
        """Train the recipes. Those that differ only after the fit, as in their threshold, share it.

        A learner that can share more, as the SVM does, overrides this in place of `fit`.
        """
        batches = defaultdict(list)
        for each in recipes:
            batches[each.learner.batch, repr(each.sampler), each.decision.costs].append(each)
        with threaded_libraries().limit(limits=data.resources.threads):
            for batch in batches.values():
                trainer = partial(_fit_once, data, LastValue())
                yield from train_batch(trainer, data, batch, together=len(batch))

    @classmethod
    def default_grid(cls, size: DataSize, keys: Axes) -> Axes:
        """Return the values that `compare` tunes over, given the method's other keys."""
        return {}

    @classmethod
    def study_keys(
        cls, size: DataSize, methods: Sequence[tuple[type["Learner"], Axes]]
    ) -> tuple[Axes, str]:
        """Return keys that depend on all of a study's methods, and a sentence to explain them."""
        return {}, ""

    @property
    def batch(self) -> Hashable:
        """Recipes with an equal value share most of their work, and go to one worker."""
        return repr(self)

    def memory(self, rows: float, feature_bytes: float) -> float:
        """Estimate the bytes that fits take on so many rows."""
        return 2 * feature_bytes

    def work(self, rows: int) -> float:
        """Estimate the time of a fit, in kernel values. Only ratios matter."""
        return rows**2 + 400**2

    @property
    def has_probabilities(self) -> bool:
        """Whether its models give probabilities without a calibration."""
        return False

    @property
    def reads_strings(self) -> bool:
        return False

    @property
    def shards(self) -> int:
        """The number of workers that one fit is spread over."""
        return 1


@dataclass(frozen=True, eq=False)
class Recipe(Generic[L]):
    """One way to get from training rows to a model."""

    learner: L
    sampler: Sampler
    decision: Decision
    calibrator: Calibrator
    prices: Prices = field(default=Prices(), kw_only=True)

    @property
    def components(self) -> dict[str, Any]:
        """By the config key that selects each."""
        return {each.role: each for each in vars(self).values() if each is not self.prices}

    @property
    def weighs_by_prices(self) -> bool:
        return self.decision.costs == Costs("prices")

    @property
    def calibrator_in_force(self) -> Calibrator:
        """A sigmoid, where it has none and savings decide, or prices bend its own probabilities."""
        bent = self.weighs_by_prices and self.learner.has_probabilities
        needs_one = self.decision.by_saving or (
            bent and (self.prices.columns or self.prices.matrix)
        )
        return Sigmoid() if needs_one and not self.calibrator.folds else self.calibrator

    @property
    def folds(self) -> int:
        """The number of folds that it needs for out-of-fold scores, where `cv` is 0."""
        needed = self.decision.folds or self.calibrator_in_force.folds
        return 0 if self.learner.cross_validates else needed

    def work(self, dataset: Dataset, cv: int) -> float:
        """Estimate the time of its run, to size tasks and to tell the time left."""
        rows = len(dataset.train.y)
        scoring = rows * len(dataset.test.y) if dataset.test else 0
        problems = len(dataset.classes) if dataset.positive is None else 1
        plotting = 1000**2  # A run's metrics and plots take about as long as a fit on 1,000 rows.
        return problems * ((1 + (cv or self.folds)) * self.learner.work(rows) + scoring + plotting)


@dataclass(frozen=True)
class Fit:
    """A learner, fitted once on some of the training rows."""

    data: SplitData
    preprocessor: Preprocessor
    scorer: Scorer
    params: dict[str, float]
    """The values in force, such as `param/C`, to log as metrics."""
    effort: dict[str, float]
    """What a run logs as a sum over all its fits, such as `solver/fit_seconds`."""
    warnings: list[str]
    folds: tuple["ScoredRows", ...] = field(default=(), kw_only=True)
    """The out-of-fold scores of its rows, if the learner cross-validates."""
    _last: LastValue = field(default_factory=LastValue, init=False)

    def scores(self, rows: np.ndarray) -> np.ndarray:
        """Return the scores of training rows, whether the fit has seen them or not."""
        return self._predictions(rows)[0]

    def probabilities(self, rows: np.ndarray) -> np.ndarray | None:
        """Return the learner's own probabilities of training rows, if it has any."""
        return self._predictions(rows)[1] if self.scorer.has_probabilities else None

    def metrics(self) -> dict[str, float]:
        """Return what a run logs of its final fit."""
        return self.params

    def _predictions(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray | None]:
        def compute() -> tuple[np.ndarray, np.ndarray | None]:
            Z = self.data.features(self.preprocessor, rows)
            scores = self.scorer.scores(Z, self.data.resources.threads)
            return scores, self.scorer.probabilities(Z, scores)

        # The recipes that share this fit ask for the same rows in turn.
        return self._last.get(rows.tobytes(), compute)


@dataclass(frozen=True)
class ScoredRows:
    """The scores of some of a data set's rows, by a model that did not see them."""

    rows: np.ndarray
    y: np.ndarray
    scores: np.ndarray
    threshold: float = 0.0
    probabilities: np.ndarray | None = None
    prices: np.ndarray | None = None
    weights: np.ndarray | None = None
    savings: np.ndarray | None = None
    chosen: np.ndarray | None = None
    """The classes that those savings chose, in the logged order. Without, the scores decide."""
    other_prices: np.ndarray | None = None

    def judged_by(self, model: Model, dataset: Dataset) -> "ScoredRows":
        """Return them with the model's threshold, calibration and prices, and with any weights."""
        pricing, weights = model.pricing, dataset.metric_weights(self.rows)
        X = dataset.take(self.rows).X if pricing else None
        p = model.calibrated(self.scores, X) if model.calibration else self.probabilities
        done = replace(self, threshold=model.threshold, probabilities=p, weights=weights)
        if pricing:
            priced = pricing.priced(done.output(model.positive), X)
            done = replace(done, prices=priced.prices, other_prices=priced.other_prices)
        if pricing and pricing.decides and p is not None:
            chosen = pricing.choose(X, p, model.threshold)
            done = replace(done, savings=pricing.savings(X, p)[0], chosen=chosen)
        return done

    def output(self, positive: int | None) -> ModelOutput:
        """Return them for the metrics. If there is a positive class, that is 1."""
        y, predicted = self.y if positive is None else (self.y == positive) * 1, self.chosen
        if predicted is None:
            is_binary = positive is not None
            predicted = (self.scores > self.threshold) * 1 if is_binary else self.scores.argmax(1)
        optional = self.probabilities, self.prices, self.weights, self.savings, self.other_prices
        return ModelOutput(self.rows, y, self.scores, predicted, None, *optional)

    @classmethod
    def pooled(cls, parts: Sequence["ScoredRows"]) -> "ScoredRows":
        """Return the rows, labels and scores of several folds together."""
        columns = zip(*((part.rows, part.y, part.scores) for part in parts), strict=True)
        rows, y, scores = map(np.concatenate, columns)
        return cls(rows, y, scores)


@dataclass(frozen=True)
class FitResult:
    """A trained recipe."""

    model: Model
    fit: Fit
    """The final fit, on all training rows."""
    test: ScoredRows
    folds: tuple[ScoredRows, ...]
    """Those of `cv`, or else those that the learner, the decision or the calibrator needed."""
    effort: dict[str, float]
    warnings: tuple[str, ...]
    at_mean_prices: np.ndarray | None = None
    """If each row's prices decide it, the test rows' classes at the same prices for all."""

    @property
    def out_of_fold(self) -> ScoredRows | None:
        """The training rows that a fold tested, with their scores. None if there were no folds."""
        return ScoredRows.pooled(self.folds) if self.folds else None


Results = Iterator[tuple[Recipe, FitResult | Exception]]
Trainer = Callable[[Recipe, np.ndarray, Costs], Fit]
"""Makes one fit of a recipe, on these rows and at these costs."""


def train(data: SplitData, recipes: Sequence[Recipe]) -> Results:
    """Train and test every recipe. An error in one does not stop the others."""
    alike: dict[tuple[type[Learner], Prices | None], dict[Recipe, None]] = defaultdict(dict)
    for each in recipes:
        alike[type(each.learner), each.prices if each.weighs_by_prices else None][each] = None
    for (learner, prices), waiting in alike.items():
        try:
            own = data
            if prices is not None:
                own = data.weighted_by(Pricing.of(prices, data.dataset, data.split.train))
            for recipe, result in learner.fit_many(own, list(waiting)):
                del waiting[recipe]
                yield recipe, result
        except Exception as error:
            yield from ((recipe, error) for recipe in waiting)


def train_one(data: SplitData, recipe: Recipe) -> FitResult:
    ((_, result),) = train(data, [recipe])
    if isinstance(result, Exception):
        raise result
    return result


def train_batch(
    trainer: Trainer, data: SplitData, recipes: Sequence[Recipe], together: int
) -> Results:
    """Yield the results as the final fits end, scoring the test rows for so many `together`.

    A count rather than a clock decides, since scores that are summed together round differently.
    """
    fitted = _fit_all(data, deque(_RecipeTraining(recipe, data, trainer) for recipe in recipes))
    del trainer  # The last scoring can then use the memory of its caches.
    while some := list(islice(fitted, together)):
        yield from _test_all(data, some)


def _fit_once(
    data: SplitData, last: LastValue, recipe: Recipe, rows: np.ndarray, costs: Costs
) -> Fit:
    fits = (recipe.learner.fit(data, rows, each, costs) for each in recipe.sampler.members())
    return last.get((rows.tobytes(), costs), lambda: _averaged(list(fits)))


def _averaged(fits: list[Fit]) -> Fit:
    """Return the fit whose scores, out of fold too, are the mean of these fits' scores."""
    first, *others = fits
    if not others:
        return first
    return replace(
        first,
        scorer=BaggedScorer([each.scorer for each in fits]),
        params={key: float(np.mean([each.params[key] for each in fits])) for key in first.params},
        effort={key: sum(each.effort[key] for each in fits) for key in first.effort},
        warnings=[warning for each in fits for warning in each.warnings],
        folds=tuple(
            replace(same[0], scores=np.mean([each.scores for each in same], axis=0))
            for same in zip(*(each.folds for each in fits), strict=True)
        ),
    )


class _RecipeTraining:
    """One recipe on its way through the folds and the final fit. Its decision fits through it."""

    def __init__(self, recipe: Recipe, data: SplitData, trainer: Trainer) -> None:
        self.recipe, self.data, self.trainer, self.splitter = recipe, data, trainer, data.splitter
        self.error: Exception | None = None
        self._folds: dict[Split, ScoredRows] = {}
        self._own_scores: dict[Split, ScoredRows] = {}
        """For a split, the scores of its training rows to use in place of the other folds'."""
        self._warnings: list[str] = []
        self._decision_warnings: list[str] = []
        self._effort: Counter[str] = Counter()
        self._cpu_seconds = 0.0

    def start(self) -> None:
        """Find the rows' prices, and refuse a decision that cannot apply to the data."""
        decision, dataset = self.recipe.decision, self.data.dataset
        self._pricing = Pricing.of(self.recipe.prices, dataset, self.data.split.train)
        if dataset.positive is None and (
            decision.needs_positive or (decision.folds and not self._pricing)
        ):
            raise NotApplicable("This decision needs one positive class: set dataset.positive.")
        if decision.holds_out and dataset.schema.names("weight"):
            raise NotApplicable("A bound on the FPR counts rows alike: leave out dataset.weight.")

    def positive(self, rows: np.ndarray) -> np.ndarray:
        return self.data.dataset.labels(rows) == self.data.dataset.positive

    def fit(self, rows: np.ndarray, costs: Costs) -> Fit:
        if self.recipe.weighs_by_prices:
            costs = Costs(self.data.price_ratio(rows))
        with progress_bar("Training"):
            fit = self.trainer(self.recipe, rows, costs)
        self._effort.update(fit.effort)
        return fit

    def rounding_error(self, fit: Fit, rows: np.ndarray) -> float:
        Z = self.data.features(fit.preprocessor, rows)
        return np.abs(fit.scorer.scores(Z, self.data.resources.threads) - fit.scores(rows)).max()

    def warn(self, message: str) -> None:
        self._decision_warnings.append(message)

    def fit_fold(self, fold: Split, lacks_scores: bool) -> None:
        labels, rows = self.data.dataset.labels, fold.test
        with _recording_errors([self]), self._timed():
            fit, threshold = self.recipe.decision.decide(self, fold.train)
            predictions = fit.scores(rows), threshold, fit.probabilities(rows)
            self._folds[fold] = ScoredRows(rows, labels(rows), *predictions)
            if fit.folds:
                self._own_scores[fold] = ScoredRows.pooled(fit.folds)
            elif lacks_scores and self.recipe.folds:
                seen = fold.train
                self._own_scores[fold] = ScoredRows(seen, labels(seen), fit.scores(seen))
            self._warnings += [each for each in fit.warnings if each.startswith(UNCONVERGED)]

    def fit_final(self) -> None:
        self._effort, self._decision_warnings = Counter(), []  # A run logs the final fit's.
        with _recording_errors([self]), self._timed():
            self.final, self._threshold = self.recipe.decision.decide(self, self.data.split.train)
            if self.final.folds:
                self._own_scores[self.data.split] = ScoredRows.pooled(self.final.folds)
            self._warnings += [*self._decision_warnings, *self.final.warnings]

    def result(self, scores: np.ndarray, probabilities: np.ndarray | None) -> FitResult:
        """Return the result, given the final fit's predictions for the test rows."""
        data, fit, dataset = self.data, self.final, self.data.dataset
        test = ScoredRows(data.split.test, data.test.y, scores, self._threshold, probabilities)
        parts = fit.preprocessor, fit.scorer, dataset.classes, dataset.positive
        bare = Model(*parts, self._threshold, pricing=self._pricing)
        model, folds = self._with_rule(bare, data.split), tuple(self._folds.values()) or fit.folds
        if data.cv:  # Only these folds are measured, so only they need a rule of their own.
            folds = tuple(
                own.judged_by(
                    self._with_rule(replace(bare, threshold=own.threshold), fold), dataset
                )
                for fold, own in self._folds.items()
            )
        test = test.judged_by(model, dataset)
        return FitResult(
            model,
            fit,
            test,
            folds,
            dict(self._effort) | {"solver/cpu_seconds": self._cpu_seconds},
            tuple(dict.fromkeys(self._warnings)),
            self._at_mean_prices(model, test),
        )

    def _known(self, split: Split) -> tuple[ScoredRows, Rows]:
        """Return the split's training rows that have out-of-fold scores, raw too if priced."""
        known = self._own_scores.get(split) or ScoredRows.pooled(list(self._folds.values()))
        own, dataset = np.isin(known.rows, split.train), self.data.dataset
        rows, weights = known.rows[own], dataset.metric_weights(known.rows[own])
        X = dataset.train.X[rows] if self._pricing else None
        return ScoredRows(rows, known.y[own], known.scores[own], weights=weights), X

    def _with_rule(self, model: Model, split: Split) -> Model:
        """Set the calibration and the threshold from the split's training rows alone."""
        decision, pricing = self.recipe.decision, model.pricing
        calibrator = self.recipe.calibrator_in_force
        if not (decision.folds or calibrator.folds):
            return model
        known, X = self._known(split)
        is_target = (known.y[:, None] == self.data.targets).reshape(known.scores.shape)
        if pricing and pricing.varies and self.recipe.weighs_by_prices:
            pricing = pricing.with_tilt(X, is_target, known.scores)
        risks = pricing.untilted(X, known.scores) if pricing else known.scores
        calibration, ranked = calibrator.fit(is_target, risks, known.weights), known.scores
        if pricing and calibration and decision.by_saving:
            pricing = replace(pricing, decides=True)
            ranked = pricing.savings(X, calibration(risks))[0]
        if decision.folds:
            model = replace(model, threshold=decision.threshold(is_target, ranked, known.weights))
        return replace(model, calibration=calibration, pricing=pricing)

    def _at_mean_prices(self, model: Model, test: ScoredRows) -> np.ndarray | None:
        """Return what the model's probabilities would choose if all rows had the mean prices."""
        if not (model.pricing and model.pricing.decides and model.pricing.varies):
            return None
        known, X = self._known(self.data.split)
        y = known.output(model.positive).y_true
        mean = model.pricing.averaged(X, y, known.weights)
        savings = mean.savings(X, model.calibrated(known.scores, X))[0]
        threshold = self.recipe.decision.threshold(y, savings, known.weights)
        return mean.choose(self.data.test.X, np.asarray(test.probabilities), threshold)

    @contextmanager
    def _timed(self) -> Iterator[None]:
        start = time.process_time()
        yield
        self._cpu_seconds += time.process_time() - start


def _fit_all(data: SplitData, waiting: deque[_RecipeTraining]) -> Iterator[_RecipeTraining]:
    """Fit the recipes in their order: on each fold, and then on all training rows."""
    by_folds = defaultdict(list)
    for each in waiting:
        with _recording_errors([each]):
            each.start()
        if each.error is None and (count := data.cv or each.recipe.folds):
            by_folds[count].append(each)
    total = len(_alive(waiting)) + sum(count * len(own) for count, own in by_folds.items())
    work = sum(each.recipe.work(data.dataset, data.cv) for each in waiting)
    with counting("Fit", total, work) as begin:
        for count in list(by_folds):
            _fit_folds(data, by_folds.pop(count), count, begin)
        while waiting:
            each = waiting.popleft()
            if each.error is None:
                begin()
                each.fit_final()
            del each.trainer
            yield each


def _fit_folds(
    data: SplitData, trainings: list[_RecipeTraining], count: int, begin: Callable[[], None]
) -> None:
    with _recording_errors(trainings):
        for fold, lacks_scores in data.folds(count):
            for each in _alive(trainings):
                begin()
                each.fit_fold(fold, lacks_scores)


def _test_all(data: SplitData, trainings: Sequence[_RecipeTraining]) -> Results:
    """Score the test rows, in one pass for all the fits that share a preprocessor."""
    sharing: dict[Preprocessor, list[_RecipeTraining]] = defaultdict(list)
    for each in _alive(trainings):
        sharing[each.final.preprocessor].append(each)
    results: dict[_RecipeTraining, FitResult] = {}
    for preprocessor, some in sharing.items():
        with _recording_errors(some), progress_bar("Scoring") as progress:
            scorers = [each.final.scorer for each in some]
            Z = preprocessor.transform(data.test.X)
            scores = scorers[0].score_all(scorers, Z, data.resources.threads, progress)
            for each, scorer, own in zip(some, scorers, scores, strict=True):
                with _recording_errors([each]):
                    results[each] = each.result(own, scorer.probabilities(Z, own))
    for each in trainings:
        yield each.recipe, each.error or results[each]


def _alive(trainings: Sequence[_RecipeTraining]) -> list[_RecipeTraining]:
    return [each for each in trainings if each.error is None]


@contextmanager
def _recording_errors(trainings: Sequence[_RecipeTraining]) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:  # A user's code may call sys.exit.
        for each in _alive(trainings):
            each.error = error if isinstance(error, Exception) else RuntimeError(repr(error))
