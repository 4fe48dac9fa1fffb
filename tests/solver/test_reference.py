"""LIBSVM's answers at tolerance 1e-6, in libsvm.csv, met at the default tolerance."""

import csv
from functools import cache
from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest
import yaml
from scipy import sparse
from sklearn.metrics import roc_auc_score

from smolab.pipeline.data.load import load
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.model.preprocessor import fit_preprocessor
from smolab.solver import SVC
from support.data import data_file
from support.svm import kkt_gap, outputs_of

ROWS = list(csv.DictReader(Path(__file__).with_name("libsvm.csv").read_text().splitlines()))
EXTRA = {
    "heart": {"train": "heart/heart_scale", "test": "heart/heart_scale"},
    "w8a": {"train": "w8a/w8a", "test_every": 3},
    "gisette_sample": {"train": "gisette/gisette_valid.data", "test_every": 3},
    "rcv1_sample": {"train": "rcv1/rcv1_sample_train", "test": "rcv1/rcv1_sample_test"},
}


@cache
def rows_of(name):
    if name in EXTRA:
        keys = {k: str(data_file(v)) if isinstance(v, str) else v for k, v in EXTRA[name].items()}
    else:
        stem = "pymining" if name.startswith("pymining") else name
        data_file(stem)
        keys = yaml.safe_load((files("smolab.conf") / "dataset" / f"{stem}.yaml").read_text())
        keys["positive"] = name.removeprefix(stem) or keys["positive"]
    data = load(DatasetSpec(**keys))
    transform = fit_preprocessor(data, data.train, "none").transform
    return [(transform(part.X), part.y == data.positive) for part in (data.train, data.test)]


@pytest.mark.parametrize("row", ROWS, ids="{0[dataset]}-{0[kernel]}-{0[npRatio]}".format)
def test_meets_libsvm_dense_and_sparse_with_both_selections(row):
    (X, y), (Z, truth) = rows_of(row["dataset"])
    assert (len(y), len(truth)) == (int(row["n_train"]), int(row["n_test"]))
    X, Z = sparse.csr_array(X), sparse.csr_array(Z)
    forms = {"sparse": (X, Z)}
    if row["dataset"] != "rcv1_sample":  # As a dense array, it would take 5 GB.
        forms["dense"] = X.toarray(), Z.toarray()
    C, ratio, gamma = float(row["C"]), float(row["npRatio"]), float(row["gamma"] or 1)
    params = {"kernel": row["kernel"], "gamma": gamma, "C": C, "np_ratio": ratio}
    fits = {
        (form, selection): SVC(**params, selection=selection).fit(forms[form][0], y)
        for form in forms
        for selection in ("second_order", "max_violating_pair")
    }

    is_dense = X.shape[1] < 20 or X.nnz > 0.1 * X.shape[0] * X.shape[1]
    outputs = outputs_of(list(fits.values()), X.toarray() if is_dense else X)
    for ((form, selection), model), own in zip(fits.items(), outputs, strict=True):
        print(form, selection)  # shown if it fails
        assert kkt_gap(model, X, y, np.where(y, C, C / ratio), own) < 2e-3
        assert_meets(row, model, model.decision_function(forms[form][1]), truth)


def assert_meets(row, model, scores, truth):
    local_optima = row["kernel"] == "sigmoid"
    assert model.converged_
    assert model.objective_ == pytest.approx(
        float(row["objective"]), 1e-3 if local_optima else 1e-5
    )
    slack = 3 if local_optima else max(1, 0.0005 * len(truth))
    assert abs((scores[truth] > 0).sum() - int(row["tp"])) <= slack
    assert abs((scores[~truth] > 0).sum() - int(row["fp"])) <= slack
    # Near-tied scores leave the order of spect's rows, and of some of w8a's, to the tolerance.
    if row["dataset"] != "spect":
        slack = 5e-3 if row["dataset"] == "w8a" else 1e-3
        assert roc_auc_score(truth, scores) == pytest.approx(float(row["roc_auc"]), abs=slack)
