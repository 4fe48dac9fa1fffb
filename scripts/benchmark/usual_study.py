"""The study of `smolab compare`, written with scikit-learn and imbalanced-learn.

It reads study.pickle, which has the rows, splits and grids, and writes chosen.json. It does as
little as gives the answer: only the chosen settings are tested, a tuned threshold reuses the plain
fits, and there is no log, interval, final model or report.
"""

import json
import pickle
from copy import deepcopy
from pathlib import Path

import numpy as np
from imblearn import FunctionSampler
from imblearn.over_sampling import SMOTE
from imblearn.pipeline import make_pipeline
from joblib import Parallel, delayed
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import balanced_accuracy_score, roc_auc_score, roc_curve
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC


def undersample(X: np.ndarray, y: np.ndarray, generator: np.random.Generator) -> tuple:
    """Do as `RandomUnderSampler`, but draw smolab's rows, so that the answers can be compared."""
    negatives = deepcopy(generator).choice(np.flatnonzero(y == 0), y.sum(), replace=False)
    kept = np.append(np.flatnonzero(y), negatives)
    return X[kept], y[kept]


def scores_of(method: str, setting: dict, X: np.ndarray, y: np.ndarray, split: tuple) -> np.ndarray:
    train, test, generator = split
    if method == "logistic":
        learner = LogisticRegression(C=setting["C"], max_iter=1000)
    elif method == "boosting":
        learner = HistGradientBoostingClassifier(max_depth=setting["max_depth"], random_state=0)
    else:
        ratio = (y[train] == 0).sum() / y[train].sum() if method == "cost" else 1
        gamma = float(setting["gamma"].removesuffix("x")) / X.shape[1]
        learner = SVC(C=setting["C"], gamma=gamma, class_weight={0: 1 / ratio}, cache_size=2000)
    under = FunctionSampler(func=undersample, kw_args={"generator": generator})
    sampler = {"under": [under], "smote": [SMOTE(random_state=0)]}.get(method, [])
    model = make_pipeline(StandardScaler(), *sampler, learner).fit(X[train], y[train])
    return model.decision_function(X[test])


def judged(truths: list, scores: list, is_tuned: bool) -> tuple[float, float]:
    """Return the folds' balanced accuracy, and the threshold."""
    threshold = 0.0
    if is_tuned:
        fpr, recall, thresholds = roc_curve(np.concatenate(truths), np.concatenate(scores))
        threshold = thresholds[np.argmax(recall - fpr)]
    pairs = zip(truths, scores, strict=True)
    return np.mean([balanced_accuracy_score(y, each >= threshold) for y, each in pairs]), threshold


def main() -> None:
    X, y, seeds, grids = pickle.loads(Path("study.pickle").read_bytes())
    fitted = {name: name.removesuffix("best_aucb").rstrip("+") or "plain" for name in grids}
    chosen, finals = [], []
    with Parallel(-1) as parallel:
        for seed, (split, folds) in seeds.items():
            truths, known = [y[test] for _, test, _ in folds], {}
            for name, grid in grids.items():
                method = fitted[name]
                if method not in known:
                    fit = delayed(scores_of)
                    found = parallel(fit(method, s, X, y, fold) for s in grid for fold in folds)
                    known[method] = [
                        found[n:][: len(folds)] for n in range(0, len(found), len(folds))
                    ]
                values = [judged(truths, own, name.endswith("best_aucb")) for own in known[method]]
                best = max(range(len(grid)), key=lambda n: values[n][0])
                chosen.append({"seed": seed, "method": name, "setting": grid[best]})
                finals.append((method, grid[best], split, values[best][1]))
        tests = parallel(delayed(scores_of)(m, s, X, y, split) for m, s, split, _ in finals)
    for each, scores, (_, _, (_, test, _), threshold) in zip(chosen, tests, finals, strict=True):
        each["aucb"] = balanced_accuracy_score(y[test], scores >= threshold)
        each["roc_auc"] = roc_auc_score(y[test], scores)
    Path("chosen.json").write_text(json.dumps(chosen))


if __name__ == "__main__":
    main()
