"""The log loss of `SVC(probability=True)`, beside LIBSVM's."""

import warnings
from itertools import product
from statistics import geometric_mean

import numpy as np
from measure import header, row
from problems import problem
from sklearn import datasets
from sklearn.metrics import log_loss
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import scale
from sklearn.svm import SVC as LIBSVM

from smolab.solver import SVC

SETTINGS = ({}, {"kernel": "linear", "C": 0.3}, {"class_weight": "balanced", "C": 10})


def log_losses() -> None:
    """The mean over three settings and five splits into halves, on standardised columns."""
    warnings.filterwarnings("ignore", "The `probability` parameter")  # scikit-learn deprecates it
    sets = {
        name: getattr(datasets, f"load_{name}")(return_X_y=True)
        for name in ("iris", "wine", "digits", "breast_cancer")
    }
    sets |= {data.name: (data.X, data.y) for data in map(problem, ("splice", "adult", "svmguide1"))}
    sets["generated, 3% positive"] = datasets.make_classification(
        2000, 10, weights=[0.97], random_state=0
    )
    header("Set", "Classes", "LIBSVM", "smolab")
    ratios = []
    for name, (X, y) in sets.items():
        losses = []
        for settings, seed in product(SETTINGS, range(5)):
            halves = train_test_split(scale(X), y, test_size=0.5, stratify=y, random_state=seed)
            train, test, known, truth = halves
            for kind in (LIBSVM, SVC):
                model = kind(probability=True, random_state=seed, **settings).fit(train, known)
                losses.append(log_loss(truth, model.predict_proba(test)))
        theirs, ours = np.mean(losses[::2]), np.mean(losses[1::2])
        row(name, len(set(y)), f"{theirs:.4f}", f"{ours:.4f}")
        ratios.append(ours / theirs)
    print(f"\n- log loss over LIBSVM's, geometric mean: {geometric_mean(ratios):.4f}")
