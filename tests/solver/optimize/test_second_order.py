"""Fits on which SMO alone crawls, held to a bound from the primal problem."""

import csv
from pathlib import Path

import numpy as np
import pytest
from scipy import optimize, sparse
from sklearn.datasets import load_breast_cancer, load_svmlight_file
from sklearn.exceptions import ConvergenceWarning
from sklearn.preprocessing import scale

from smolab.solver import SVC, SVR, NuSVR, fit_grid
from smolab.solver.estimators.classifiers import fit_on_shards
from smolab.solver.optimize import interior_point, second_order
from support.data import data_file
from support.shards import Workers
from support.svm import assert_agree, blobs, gram, kkt_gap

X, y = blobs(700, features=6)
X = X[:, :4]
HARD = {
    "linear": {"kernel": "linear", "C": 1e4},
    "poly": {"kernel": "poly", "gamma": 0.25, "coef0": 1, "C": 1e4},
    "flat rbf": {"gamma": 0.005, "C": 1e6},
    "rbf": {"gamma": 0.1, "C": 1e6},
}
CERTIFIED = list(csv.DictReader(Path(__file__).with_name("linear.csv").read_text().splitlines()))


@pytest.fixture
def rounds(monkeypatch):
    """The number of variables in each round of a second-order start."""
    sizes, minimise = [], interior_point.minimise

    def noted(matrix, state, tol):
        sizes.append(len(state.beta))
        return minimise(matrix, state, tol)

    monkeypatch.setattr(interior_point, "minimise", noted)
    return sizes


def outputs_and_norm(model, rows):
    """The scores of `rows`, and |w|^2, from the support vectors alone."""
    params, beta = (model.kernel, model.gamma, model.degree, model.coef0), model.dual_coef_[0]
    if model.kernel == "linear":
        w = rows[model.support_].T @ beta
        return rows @ w + model.intercept_, w @ w
    outputs = gram(rows, rows[model.support_], *params) @ beta
    return outputs + model.intercept_, beta @ outputs[model.support_]


def assert_optimal(model, rows, labels, bounds):
    """The optimum lies between a feasible dual's value and any primal's."""
    assert model.converged_
    assert kkt_gap(model, rows, labels, bounds) < 1.3e-3
    scores, norm = outputs_and_norm(model, rows)
    dual = np.abs(model.dual_coef_).sum() - norm / 2
    primal = norm / 2 + bounds @ np.maximum(0, 1 - np.where(labels, scores, -scores))
    assert -model.objective_ == pytest.approx(dual, rel=1e-7)
    assert primal == pytest.approx(dual, rel=1e-4)


@pytest.mark.parametrize("form", [np.asarray, sparse.csr_array])
@pytest.mark.parametrize("name", HARD)
def test_a_crawling_fit_reaches_the_optimum(name, form, rounds):
    model = SVC(**HARD[name], tol=1e-5).fit(form(X), y)
    assert rounds
    assert_optimal(model, X, y, np.full(len(y), model.C))


@pytest.mark.parametrize("row", CERTIFIED, ids=lambda row: f"{row['file']}-{row['C']}")
def test_a_linear_fit_has_the_certified_objective(row):
    rows, labels = load_svmlight_file(data_file(row["file"]))
    model = SVC(kernel="linear", C=float(row["C"])).fit(rows, labels)
    assert model.converged_
    assert model.objective_ == pytest.approx(float(row["objective"]), rel=1e-5)


def test_columns_of_unlike_scale_converge():
    rows, labels = load_breast_cancer(return_X_y=True)
    model = SVC(kernel="linear", C=1000).fit(rows, labels)
    assert_optimal(model, rows, labels, np.full(len(rows), 1000))


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize(("seed", "C"), [(1, 100), (2, 100), (3, 100), (4, 100), (1, 1e4)])
def test_a_column_that_dwarfs_the_others_hides_none_of_them(seed, C):
    """At such a C, the optimum is all but that of the hinge loss alone: a linear programme."""
    generator = np.random.default_rng(seed)
    age, income = generator.normal(40, 12, 600), generator.lognormal(10, 1, 600)
    rows = np.column_stack([age, income, generator.normal(size=600)])
    labels = age / 12 + rows[:, 2] + generator.normal(size=600) > 4.5
    signed = np.where(labels, 1, -1)[:, None] * np.column_stack([rows, np.ones(600)])
    best = optimize.linprog(
        np.r_[np.zeros(4), np.ones(600)],
        sparse.hstack([-signed, -sparse.eye_array(600)]),
        -np.ones(600),
        bounds=[(None, None)] * 4 + [(0, None)] * 600,
    )
    w, bias = best.x[:3], best.x[3]
    model = SVC(kernel="linear", C=C).fit(rows, labels)
    if C == 100:  # At 1e4 float64 cannot show a gap of `tol`, but the model must still be of use.
        assert model.converged_
        assert -model.objective_ == pytest.approx(w @ w / 2 + C * best.fun, rel=1e-5)
    assert np.mean(model.predict(rows) == (rows @ w + bias > 0)) > 0.98


def test_many_sparse_rows_with_empty_ones_and_repeats_converge_in_growing_rounds(rounds):
    generator = np.random.default_rng(0)
    rows = sparse.csr_array((generator.random((9000, 60)) < 0.06).astype(float))
    labels = rows @ generator.normal(size=60) + 0.3 * generator.normal(size=9000) > 2.5
    model = SVC(kernel="linear", C=1000).fit(rows, labels)
    assert rounds[0] < 3000
    assert_optimal(model, rows, labels, np.full(9000, 1000))


@pytest.mark.parametrize("name", ["linear", "poly"])
def test_a_grid_with_weights_is_optimal_at_every_point(name, rounds):
    weights = np.random.default_rng(0).choice([0, 0.01, 1, 5], len(y))
    options = HARD[name] | {"C": [1, 100, 1e4], "np_ratio": [1, 3]}
    for model in fit_grid(X, y, sample_weight=weights, **options).models:
        assert_optimal(model, X, y, weights * np.where(y, model.C, model.C / model.np_ratio))
    assert rounds


@pytest.mark.parametrize("kind", [SVR, NuSVR])
@pytest.mark.parametrize("name", ["linear", "poly"])
def test_regression_closes_the_gap_to_its_primal(kind, name, rounds):
    target = X[:, 0] + np.random.default_rng(0).normal(size=len(X))
    model = kind(**HARD[name]).fit(X, target)
    scores, norm = outputs_and_norm(model, X)
    errors, beta = np.abs(scores - target), model.dual_coef_[0]
    dual = beta @ target[model.support_] - norm / 2
    if kind is SVR:
        dual -= model.epsilon * np.abs(beta).sum()
        loss = np.maximum(0, errors - model.epsilon).sum()
    else:  # The best tube leaves a share nu of the rows outside.
        loss = np.sort(errors)[round((1 - model.nu) * len(X)) :].sum()
    assert rounds
    assert model.converged_
    assert norm / 2 + model.C * loss == pytest.approx(dual, rel=1e-4)


def test_a_hard_margin_is_found_where_it_is_narrow(rounds):
    rows, labels = load_breast_cancer(return_X_y=True)
    rows = scale(rows)
    model = SVC(kernel="linear", C=np.inf).fit(rows, labels)
    assert rounds
    assert kkt_gap(model, rows, labels, np.full(len(rows), np.inf)) < 1e-3


@pytest.mark.parametrize("name", ["linear", "poly"])
def test_shards_and_a_given_kernel_take_a_start_too(name):
    local = SVC(**HARD[name]).fit(X, y)
    assert_agree(fit_on_shards(SVC(**HARD[name]), X, y, None, 2, Workers(2).start), local, X)
    K = gram(X, X, local.kernel, 0.25, 3, 1)
    given = SVC(kernel="precomputed", C=local.C).fit(K - 1e5, y)
    assert given.objective_ == pytest.approx(local.objective_, rel=1e-6)


def test_the_number_of_threads_changes_nothing():
    one, two = (SVC(**HARD["poly"], n_jobs=count).fit(X, y) for count in (1, 2))
    assert one.n_iter_ == two.n_iter_
    np.testing.assert_array_equal(one.dual_coef_, two.dual_coef_)


@pytest.mark.parametrize(
    "params", [{"C": 10}, {"kernel": "linear", "C": 0.1}, {"kernel": "sigmoid", "C": 1e6}]
)
def test_easy_and_nonconvex_fits_are_left_to_smo(params, rounds):
    SVC(**params).fit(X, y)
    assert not rounds


def test_a_low_max_iter_still_ends_a_fit(rounds):
    with pytest.warns(ConvergenceWarning):
        model = SVC(**HARD["linear"], max_iter=2000).fit(X, y)
    assert model.n_iter_[0] == 2000
    assert not rounds


def test_a_bad_start_is_undone_and_tried_seldom(monkeypatch):
    calls = []

    def corner(matrix, state, tol):
        """A feasible point that is worse than any that SMO has reached."""
        calls.append(1)
        return np.zeros(len(state.beta))

    monkeypatch.setattr(interior_point, "minimise", corner)
    with pytest.warns(ConvergenceWarning):
        model = SVC(**HARD["linear"], max_iter=100_000).fit(X, y)
    monkeypatch.setattr(second_order, "FIRST_PAIRS", np.inf)
    with pytest.warns(ConvergenceWarning):
        alone = SVC(**HARD["linear"], max_iter=50_000).fit(X, y)
    assert 0 < len(calls) <= 2 * second_order.MISSES
    assert model.objective_ < alone.objective_


def test_no_matrix_exceeds_the_limit(monkeypatch, rounds):
    monkeypatch.setattr(second_order, "LARGEST", 300)
    assert SVC(**HARD["poly"]).fit(X, y).converged_
    assert max(rounds) <= 300


@pytest.mark.parametrize("form", ["full rank", "low rank", "dense rows", "sparse rows", "twice"])
def test_each_form_of_the_kernel_solves_as_numpy_does(form):
    generator = np.random.default_rng(0)
    G = sparse.random_array((80, 200 if form == "full rank" else 20), density=0.1, rng=generator)
    G, ridge, b = G.tocsr(), generator.uniform(0.01, 1, 80), generator.normal(size=80)
    K, step = (G @ G.T).toarray(), b - b.mean()
    if form == "twice":
        index = np.arange(80) % 50
        matrix, K = (
            interior_point.RepeatedHessian(interior_point.LowRankHessian(G[:50]), index),
            K[np.ix_(index, index)],
        )
    elif form.endswith("rows"):
        matrix = interior_point.from_features(G if form == "sparse rows" else G.toarray())
    else:
        matrix = interior_point.from_values(K - 5, 1e-12)
    assert (matrix.rank > 20) == (form == "full rank")
    assert np.ptp(matrix.times(step) - K @ step) < 1e-10  # A constant is lost in the bias.
    full = np.array([matrix.times(unit) for unit in np.eye(80)])
    np.testing.assert_allclose(matrix.solver(ridge)(b), np.linalg.solve(full + np.diag(ridge), b))
