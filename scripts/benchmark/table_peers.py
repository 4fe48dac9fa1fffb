"""Fit a peer on train.csv and predict test.csv: `python table_peers.py NAME SECONDS`.

It imports nothing of smolab's, since AutoGluon needs an environment of its own.
"""

import sys
import tempfile

import numpy as np
import pandas as pd
from sklearn.metrics import roc_curve
from sklearn.model_selection import StratifiedKFold


def catboost(train: pd.DataFrame, test: pd.DataFrame, seconds: float) -> dict[str, np.ndarray]:
    """Its defaults and its own categories. Five folds set the threshold, for balanced accuracy."""
    from catboost import CatBoostClassifier

    y, texts = train.pop("label"), list(train.select_dtypes(exclude=["number", "bool"]))
    for frame in (train, test):
        frame[texts] = frame[texts].astype(object).fillna("missing").astype(str)

    def probabilities(rows: np.ndarray, new: pd.DataFrame) -> np.ndarray:
        model = CatBoostClassifier(verbose=0, allow_writing_files=False)
        return model.fit(train.iloc[rows], y.iloc[rows], texts).predict_proba(new)[:, 1]

    out_of_fold = np.empty(len(y))
    for seen, unseen in StratifiedKFold(5, shuffle=True, random_state=0).split(train, y):
        out_of_fold[unseen] = probabilities(seen, train.iloc[unseen])
    fpr, recall, thresholds = roc_curve(y, out_of_fold)
    p = probabilities(np.arange(len(y)), test)
    return {"probability": p, "prediction": 1 * (p >= thresholds[np.argmax(recall - fpr)])}


def autogluon(train: pd.DataFrame, test: pd.DataFrame, seconds: float) -> dict[str, np.ndarray]:
    """Five bags, tuned by log loss, without the neural networks."""
    from autogluon.tabular import TabularPredictor

    with tempfile.TemporaryDirectory() as folder:
        predictor = TabularPredictor("label", eval_metric="log_loss", path=folder, verbosity=0)
        left_out = ["NN_TORCH", "FASTAI"]
        predictor.fit(train, time_limit=seconds, num_bag_folds=5, excluded_model_types=left_out)
        return {"probability": predictor.predict_proba(test)[1].to_numpy()}


def flaml(train: pd.DataFrame, test: pd.DataFrame, seconds: float) -> dict[str, np.ndarray]:
    from flaml import AutoML

    search, y = AutoML(), train.pop("label")
    search.fit(train, y, task="classification", metric="log_loss", time_budget=seconds, verbose=0)
    return {"probability": search.predict_proba(test)[:, 1]}


if __name__ == "__main__":
    name, limit = sys.argv[1:]
    peer = {"CatBoost": catboost, "AutoGluon": autogluon, "FLAML": flaml}[name]
    tables = pd.read_csv("train.csv"), pd.read_csv("test.csv").drop(columns="label")
    pd.DataFrame(peer(*tables, float(limit))).to_csv(f"{name}.csv", index=False)
