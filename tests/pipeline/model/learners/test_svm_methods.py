"""The methods on our solver, each against its definition in scikit-learn or SciPy."""

from itertools import product

import numpy as np
import pytest
from scipy.optimize import minimize
from sklearn.metrics import recall_score
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC, OneClassSVM

from smolab.pipeline.core.dataset import RandomStream
from smolab.pipeline.model.learners.svm.learner import AucSvm
from smolab.pipeline.study.splits import StratifiedSplitter
from smolab.pipeline.study.work import Skip
from smolab.solver.optimize.gram import KernelGram
from support.training import dataset_of, run, train, train_all

RANDOM = np.random.default_rng(0)
Y = np.arange(260) % 10 == 0
X, Z = (RANDOM.normal(size=(260, 3)) + Y[:, None] for _ in range(2))
DATA = dataset_of(X, Y, Z, Y)
GAMMA, C = 0.3, 2.0
EXACT = {"gamma": GAMMA, "C": C, "scale": "none", "solver": {"tol": 1e-9}}


def libsvm(rows=slice(None), weights=None):
    return SVC(C=C, gamma=GAMMA, tol=1e-9).fit(X[rows], Y[rows], weights)


def assert_scores(trained, expected):
    np.testing.assert_allclose(trained.test.scores, expected, atol=1e-4)


@pytest.mark.parametrize(("ratio", "size"), [(1, 26), (0.5, 52)])
def test_under_bagging_is_the_mean_of_svms_on_undersamples(ratio, size):
    generator = RandomStream.RESAMPLE.generator(0, 1)
    draws = [generator.choice(np.flatnonzero(~Y), size, replace=False) for _ in range(4)]
    bags = [libsvm(np.append(np.flatnonzero(Y), draw)) for draw in draws]
    keys = {"imbalance_args": {"bags": 4}, "sampling_ratio": ratio}
    trained = train(DATA, imbalance="under_bagging", **keys, **EXACT)
    assert_scores(trained, np.mean([bag.decision_function(Z) for bag in bags], axis=0))
    assert trained.fit.scorer.export()[1]["coef"].shape[1] == 1


def granules(rows):
    """Yield the majority's support vectors, each time of the rows that are left."""
    while True:
        support = rows[libsvm(rows).support_]
        yield (granule := support[~Y[support]])
        rows = np.setdiff1d(rows, granule)


def on_each_granule(rows):
    return (libsvm(np.append(rows[Y[rows]], granule)) for granule in granules(rows))


def test_gsvm_ru_trains_on_the_last_granule_that_gained_in_validation():
    folds = StratifiedSplitter(DATA, 0).folds(np.arange(260), 3)
    truth, gmeans = np.concatenate([Y[fold.test] for fold in folds]), [0]
    rounds = zip(*map(on_each_granule, [np.arange(260), *(f.train for f in folds)]), strict=True)
    for whole, *models in rounds:
        said = np.concatenate([m.predict(X[f.test]) for m, f in zip(models, folds, strict=True)])
        gmean = np.sqrt(recall_score(truth, said, average=None).prod())
        if gmean <= gmeans[-1]:
            break
        gmeans.append(gmean)
        expected = whole
    trained = train(DATA, imbalance="gsvm_ru", imbalance_args={"patience": 1}, **EXACT)
    assert trained.fit.metrics()["param/granules"] == len(gmeans) - 1 > 1
    assert_scores(trained, expected.decision_function(Z))


def test_all_granules_together_would_be_the_plain_svm():
    found = granules(np.arange(260))
    combined = libsvm(np.concatenate([np.flatnonzero(Y), next(found), next(found), next(found)]))
    assert_scores(train(DATA, **EXACT), combined.decision_function(Z))


def test_gsvm_ru_goes_on_while_no_positive_is_found():
    keys = EXACT | {"C": 0.1}
    plain, granular = train_all(DATA, [{}, {"imbalance": "gsvm_ru"}], **keys)
    assert (plain.test.scores < 0).all()
    assert (granular.test.scores[Y] > 0).mean() > 0.5


@pytest.mark.parametrize("distance", ["centre", "boundary"])
@pytest.mark.parametrize("decay", ["exponential", "linear"])
def test_fuzzy_weighs_rows_by_their_membership_and_their_class(distance, decay):
    if distance == "centre":
        d = np.linalg.norm(X - np.where(Y[:, None], X[Y].mean(0), X[~Y].mean(0)), axis=1)
    else:
        d = np.abs(libsvm().decision_function(X))
    linear = 1 - d / (np.where(Y, d[Y].max(), d[~Y].max()) + 1e-6)
    membership = linear if decay == "linear" else 2 / (1 + np.exp(0.7 * d))
    expected = libsvm(weights=membership * np.where(Y, 1, 26 / 234))
    args = {"distance": distance, "decay": decay, "beta": 0.7}
    trained = train(DATA, imbalance="fuzzy", imbalance_args=args, **EXACT)
    assert_scores(trained, expected.decision_function(Z))


@pytest.mark.parametrize("count", [108, 2000])
def test_auc_svm_minimises_the_hinge_on_pairs(count):
    rows, y = X[:60], Y[:60]
    sides = np.flatnonzero(y), np.flatnonzero(~y)
    pairs = (
        np.array(list(product(*sides))) if count > 324 else AucSvm(pairs=count).draw_pairs(*sides)
    )
    D = np.eye(60)[pairs[:, 0]] - np.eye(60)[pairs[:, 1]]
    K, cost = rbf_kernel(rows, gamma=GAMMA), C * 6 / len(pairs)
    Q = D @ K @ D.T
    dual = minimize(
        lambda a: (a @ Q @ a / 2 - a.sum(), Q @ a - 1),
        np.zeros(len(Q)),
        jac=True,
        method="L-BFGS-B",
        bounds=[(0, cost)] * len(Q),
        options={"ftol": 0, "gtol": 1e-12},
    )
    coef = D.T @ dual.x
    middle = ((K @ coef)[y].mean() + (K @ coef)[~y].mean()) / 2
    keys = {"learner": "auc_svm", "learner_args": {"pairs": count}}
    trained = train(dataset_of(rows, y, Z, Y), **keys, **EXACT)
    assert_scores(trained, rbf_kernel(Z, rows, gamma=GAMMA) @ coef - middle)
    primal = coef @ K @ coef / 2 + cost * np.maximum(0, 1 - D @ K @ coef).sum()
    assert trained.fit.metrics()["solver/objective"] == pytest.approx(-primal, rel=1e-5)


@pytest.mark.parametrize(("sizes", "count"), [((7, 900), 1800), ((4000, 7), 4000), ((9, 9), 81)])
def test_the_pairs_are_distinct_and_grow_only_with_the_larger_class(sizes, count):
    positives, negatives = np.arange(sizes[0]), 5000 + np.arange(sizes[1])
    pairs = AucSvm().draw_pairs(positives, negatives)
    assert len(np.unique(pairs, axis=0)) == len(pairs) == count
    for side, rows in zip(pairs.T, (positives, negatives), strict=True):
        used, counts = np.unique(side, return_counts=True)
        np.testing.assert_array_equal(used, rows)
        assert np.ptp(counts) <= 2


@pytest.mark.parametrize(("positive", "sign"), [(1, -1), (0, 1)])
def test_one_class_scores_how_unusual_a_row_is_for_the_majority(positive, sign):
    data, points = (
        dataset_of(X, Y, Z, Y, positive),
        [{"learner_args": {"nu": n}} for n in (0.1, 0.4)],
    )
    results = train_all(data, points, learner="one_class", **EXACT)
    for nu, trained in zip((0.1, 0.4), results, strict=True):
        usual = OneClassSVM(nu=nu, gamma=GAMMA, tol=1e-9).fit(X[~Y]).decision_function(Z)
        np.testing.assert_allclose(trained.test.scores, sign * usual / (nu * 234), atol=1e-6)


@pytest.mark.parametrize("learner", ["auc_svm", "one_class"])
@pytest.mark.parametrize(
    ("keys", "way_out"), [({"npRatio": 3}, "npRatio=1"), ({"imbalance": "fuzzy"}, "learner=svm")]
)
def test_what_needs_the_usual_dual_is_skipped(learner, keys, way_out):
    outcome = run(DATA, learner=learner, **keys)
    assert isinstance(outcome, Skip)
    assert way_out in outcome.reason


@pytest.mark.parametrize(
    "method",
    [
        *({"imbalance": name} for name in ("under_bagging", "gsvm_ru", "fuzzy", "enn")),
        *({"learner": name} for name in ("auc_svm", "one_class")),
    ],
    ids=str,
)
def test_no_row_of_the_kernel_is_computed_twice(method, monkeypatch):
    filled, fill = [], KernelGram.fill

    def counted(gram, indices, *rest):
        filled.extend(indices.tolist())
        fill(gram, indices, *rest)

    monkeypatch.setattr(KernelGram, "fill", counted)
    train_all(DATA, [{"C": 1}, {"C": 10}], **method, cv=3, scale="none")
    assert 0 < len(filled) == len(set(filled))


@pytest.mark.parametrize("seed", range(3))
def test_one_class_keeps_repeated_rows_on_its_boundary_inside(seed):
    random = np.random.default_rng(0)
    rows, y = random.integers(0, 2, (900, 3)).astype(float), random.random(900) < 0.08
    point = {"learner": "one_class", "learner_args": {"nu": 0.05}, "seed": seed}
    (trained,) = train_all(dataset_of(rows, y), [point])
    assert np.mean(trained.test.scores[trained.test.y == 0] > 0) <= 0.05
