"""What the SVM loses by `compare`'s small grid, or by tuning on a thresholded metric.

One wide sweep of each real table gives every run's cross-validated and test metrics. Each rule then
chooses among those runs by the folds alone, and is judged on the test rows.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
import tables
from measure import header, row

from smolab.pipeline import sweep

POINTS = [{}, {"decision": "best_aucb"}, {"npRatio": "balanced"}]
POINTS += [{"imbalance": "under"}, {"imbalance": "smote"}]
GAMMAS, DEFAULT = ["0.0625x", "0.25x", "1x", "4x"], {"gamma": ["0.0625x", "1x"], "C": [1, 10]}
SIZES = {1000: (5, [1, 10, 100]), 4000: (3, [1, 10])}
"""For the most rows of a table, the folds and the values of C."""
METHODS = ["plain", "best_aucb", "cost", "under", "smote"]
METRIC = "balanced_accuracy"


def wide_sweeps(rows: int) -> pd.DataFrame:
    folds, costs = SIZES[rows]
    grid, found = {"gamma": GAMMAS, "C": costs, "seed": [0, 1, 2]}, {}
    for name, source in tables.SETS["development"].items():
        with TemporaryDirectory() as folder:
            tables.write(name, source, Path(folder))
            frame = pd.read_csv(Path(folder, "train.csv"), nrows=rows)
        found[name] = sweep(frame, "label", grid=grid, points=POINTS, cv=folds).runs
    return pd.concat(found, names=["table", None]).reset_index("table").reset_index(drop=True)


def tested(runs: pd.DataFrame, *criteria: str) -> pd.DataFrame:
    """Return each table's test metric by method, and for the method that the folds prefer."""
    merit = runs[[f"cv/{each}" for each in criteria]].sum(axis=1)
    chosen = runs.loc[merit.groupby([runs["table"], runs["seed"], runs["method"]]).idxmax()]
    best = chosen.loc[chosen.groupby(["table", "seed"])[f"cv/{METRIC}"].idxmax()]
    both = pd.concat([chosen, best.assign(method="best")])
    return both.pivot_table(f"test/{METRIC}", "table", "method")[[*METHODS, "best"]]


def small_grid() -> None:
    header("Rows", "Grid", "Chosen by", *(f"`{each}`" for each in METHODS), "The best of them")
    for rows in SIZES:
        runs = wide_sweeps(rows).astype({"C": float}).sort_values("C", kind="stable")
        small, wide = runs[runs[list(DEFAULT)].isin(DEFAULT).all(axis=1)], tested(runs, METRIC)
        row(rows, "wide", "the metric", *(f"{value:.3f}" for value in wide.mean()))
        for words, criteria in (
            ("the metric", [METRIC]),
            ("ROC AUC", ["roc_auc"]),
            ("their sum", [METRIC, "roc_auc"]),
        ):
            gains = tested(small, *criteria) - wide
            cells = (f"{gains[each].mean():+.3f} ({gains[each].sem():.3f})" for each in gains)
            row(rows, "default", words, *cells)
