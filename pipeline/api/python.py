"""`compare` and `sweep`: run a study on data in memory."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from smolab.pipeline.analysis.metrics import check_metric
from smolab.pipeline.analysis.question import Question
from smolab.pipeline.api.compare import Methods, Request, axes_of, run_comparison
from smolab.pipeline.api.risks import load_checked, warn_if_marked
from smolab.pipeline.api.runner import Summary, Sweep, dataset_notes, with_datasets
from smolab.pipeline.api.study import Study
from smolab.pipeline.config.grid import expand, read_grid
from smolab.pipeline.config.keys import OPTION_KEYS, options_of, price_keys, unused_keys
from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.errors import UserError, warn
from smolab.pipeline.core.params import flatten, spelt
from smolab.pipeline.core.process import limited_threads
from smolab.pipeline.core.progress import showing_progress
from smolab.pipeline.data.frames import require_same_order
from smolab.pipeline.data.load import from_memory
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.execute.local import LocalLauncher
from smolab.pipeline.study.work import Launcher
from smolab.pipeline.track.connection import current_address

_FILE_KEYS = ("dataset.train", "dataset.test", "dataset.label")


def compare(
    X: Any,
    y: Any,
    *,
    groups: Any = None,
    time: Any = None,
    sample_weight: Any = None,
    cost: Any = None,
    positive: Any = None,
    metric: str | None = None,
    methods: Methods | None = None,
    store: str | None = None,
    **keys: Any,
) -> Study:
    """Find out which way of handling the class imbalance works best, and fit it on all rows.

    The grids, folds and seeds are chosen from the size of the data. Unless `positive` names a
    class, the rare class is positive, even if it is 0, False or "no". It takes the arguments of
    `sweep`, except `grid` and `points`, and these:

    Parameters
    ----------
    methods
        The methods to compare instead of the default ones. Either names, as in
        `["plain", "smote+cost", "forest+best_f1"]`, or config keys by name, as in
        `{"mine": {"imbalance": MySampler(), "C": [1, 10]}}`.
    keys
        Config keys that override the design, as in `budget=0.05` or `C=[1, 10]`.

    Examples
    --------
    >>> from sklearn.datasets import make_classification
    >>> from smolab.pipeline import compare
    >>> X, y = make_classification(200, 5, weights=[0.8], class_sep=2, random_state=0)
    >>> study = compare(X, y, methods=["plain", "cost"], C=1, gamma=0.2, cv=2, seed=0, workers=1)
    >>> study.model.predict(X).shape
    (200,)
    """
    launcher = _pop_launcher(keys)
    keys |= _dataset_keys(positive, groups, time) | price_keys(cost)
    given = {"dataset": ["data"]} | axes_of({key: _as_list(value) for key, value in keys.items()})
    _reject_file_keys(given.__contains__)
    options = options_of({key: given.pop(key)[0] for key in OPTION_KEYS if key in given})
    request = Request(
        given,
        lambda name: {"name": name},
        _loader(X, y, groups, time, sample_weight),
        metric,
        methods,
        options,
        launcher,
        None if store is None else current_address(str(store)),
        "smolab.pipeline.compare",
    )
    with showing_progress(), limited_threads(options.workers):
        study, summary = run_comparison(request, warn_if_marked, warn)
    _warn_of_unfinished(summary)
    return study


def sweep(
    X: Any,
    y: Any,
    *,
    grid: Mapping[str, Iterable[Any]] | None = None,
    points: Sequence[Mapping[str, Any]] | None = None,
    groups: Any = None,
    time: Any = None,
    sample_weight: Any = None,
    cost: Any = None,
    positive: Any = None,
    metric: str | None = None,
    store: str | None = None,
    **keys: Any,
) -> Study:
    """Train and test every combination of `points` and `grid`, and compare the methods.

    Parameters
    ----------
    X
        A DataFrame, an array or a sparse matrix of shape (n, features), or a list of n texts.
    y
        The labels, of shape (n,), or the name of their column in X. A Series, here or as `groups`
        or `time`, is an error if its index is in another order than that of X.
    grid
        Values to sweep by config key, as in `{"C": [1, 10], "imbalance": ["none", MySampler()]}`.
    points
        Settings to sweep, as in `[{}, {"npRatio": "balanced"}, {"learner": "logistic"}]`.
    groups
        Each row's group, or the name of X's column with it. No group is on both sides of a split.
        By default, a group column that the leakage checks find is used; "none" turns that off.
    time
        Each row's date or numeric time, or that column's name. The latest third is the test set.
        The default and "none" are as for `groups`.
    sample_weight
        Each row's weight in training and in the metrics, or the name of X's column with it.
    cost
        The prices of a miss and of a false alarm, each a number or a column of X, as in
        `{"fn": "amount", "fp": 5}` or `"amount:5"`. Or a DataFrame of prices, with the true
        classes as its index and the predicted ones as its columns.
    positive
        The positive class. By default it is 1, True or "yes", or else the rarer of two.
    metric
        The metric for tuning and for comparing the methods. By default it is
        `balanced_accuracy`, or `expected_cost` if there is a `cost`.
    store
        A tracking address to log to and resume from, such as "sqlite:///mlflow.db". Without one,
        nothing is written.
    keys
        Config keys for all runs, as in `cv=5, workers=1, solver={"tol": 1e-4}`.

    Examples
    --------
    >>> from sklearn.datasets import make_classification
    >>> from smolab.pipeline import sweep
    >>> X, y = make_classification(200, 5, weights=[0.8], class_sep=2, random_state=0)
    >>> study = sweep(X, y, grid={"C": [1, 10], "npRatio": [1, "balanced"]}, workers=1)
    >>> len(study.runs)
    4
    """
    if metric is not None:
        check_metric(metric)
    launcher = _pop_launcher(keys)
    keys |= _dataset_keys(positive, groups, time) | price_keys(cost)
    if not isinstance(grid or {}, Mapping):
        raise UserError('grid should be a dict, as in {"C": [1, 10]}. A list of dicts is points.')
    axes = {key: _as_list(values) for key, values in flatten(grid or {}).items()}
    full_grid = read_grid(
        {"dataset": "data"} | flatten(keys) | {"grid": axes, "points": [*(points or ())]}
    )
    _reject_file_keys(full_grid.sets)
    options = options_of(full_grid.fixed)
    full_grid.check_size(options.max_runs)
    address = None if store is None else current_address(str(store))

    with showing_progress(), limited_threads(options.workers):
        specs = expand(full_grid, lambda name: {"name": name})
        notes = unused_keys([spec for _, spec in specs])
        loader = _loader(X, y, groups, time, sample_weight)
        runs = with_datasets(specs, partial(load_checked, loader))
        notes += dataset_notes(runs)
        for note in notes:
            warn_if_marked(note)
        command, question = "smolab.pipeline.sweep", Question(metric)
        summary = Sweep(options, launcher, address, command, warn, question).run(runs)
    if not summary.finished and not summary.failures:
        raise UserError(f"Nothing could run. {summary.skips[0].reason}")
    _warn_of_unfinished(summary)
    return Study(summary, notes)


def _dataset_keys(positive: Any, groups: Any, time: Any) -> dict[str, str]:
    keys = {} if positive is None else {"dataset.positive": str(positive)}
    roles = {"dataset.group": groups, "dataset.time": time}
    return keys | {key: value for key, value in roles.items() if _is_keyword(value)}


def _is_keyword(value: Any) -> bool:
    return isinstance(value, str) and value in ("auto", "none")


def _loader(
    X: Any, y: Any, groups: Any, time: Any, sample_weight: Any
) -> Callable[[DatasetSpec, bool], Dataset]:
    """Return a loader of these rows."""
    require_same_order(X=X, y=y, groups=groups, time=time, sample_weight=sample_weight)
    groups, time = (None if _is_keyword(each) else each for each in (groups, time))
    return partial(from_memory, X, y, groups=groups, time=time, sample_weight=sample_weight)


def _reject_file_keys(is_set: Callable[[str], bool]) -> None:
    if unusable := [key for key in _FILE_KEYS if is_set(key)]:
        raise UserError(f"{unusable[0]} is for files. In Python, X and y are the data.")


def _warn_of_unfinished(summary: Summary) -> None:
    for what, ended in (("failed", summary.failures), ("cannot apply", summary.skips)):
        if ended:
            first = f"{ended[0].point.name}: {ended[0].reason}"
            warn(f"{len(ended)} of {summary.size} runs {what}, such as {first}")


def _as_list(values: Any) -> Any:
    return list(values) if isinstance(values, tuple | range | np.ndarray | pd.Series) else values


def _pop_launcher(keys: dict[str, Any]) -> Launcher:
    """Remove the `hydra` keys, and return their launcher. Hydra is imported only for such keys."""
    own = {key: keys.pop(key) for key in list(keys) if key.startswith("hydra")}
    if not own:
        return LocalLauncher()
    from smolab.pipeline.config.command import configure

    return configure([f"{key}={spelt(value)}" for key, value in flatten(own).items()]).launcher
