"""Prices by row, cost matrices and row weights, from a file or a frame to a served decision."""

import io
import json
import re
from itertools import product

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from sklearn import metrics as oracle
from sklearn.base import clone
from sklearn.linear_model import LogisticRegression

from smolab.metrics.bootstrap import ModelOutput
from smolab.metrics.costs import binary_prices
from smolab.pipeline import compare, load_model, sweep
from smolab.pipeline.analysis.estimates import estimates_of
from smolab.pipeline.api.classifier import Classifier
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.model.loader import _PyFunc
from support.commands import call

pytestmark = pytest.mark.usefixtures("in_process")

BY_ROW = {"cost.fn": "amount", "cost.fp": "interest"}
GRADES = ["fine", "worn", "broken"]
MATRIX = pd.DataFrame([[0, 1, 3], [5, 0, 2], [40, 10, 0]], GRADES, GRADES)


def loans(seed, rows=450):
    random = np.random.default_rng(seed)
    frame = pd.DataFrame({"a": random.normal(size=rows), "b": random.normal(size=rows)}).round(3)
    frame["amount"] = random.lognormal(5, 1.3, rows).round(2)
    frame["interest"] = random.lognormal(4, 0.4, rows).round(2)
    return frame.assign(label=(random.random(rows) < true_risk(frame)) * 1)


def true_risk(frame):
    return expit(1.5 * frame.a - 2)


def paid(frame, flagged):
    return np.where(frame.label, frame.amount * (1 - flagged), frame.interest * flagged).mean()


def saving_of(frame, p):
    return p * frame.amount - (1 - p) * frame.interest


def fitted(frame, weights=None, **keys):
    model = Classifier(**{"learner": "logistic"} | keys)
    return model.fit(frame.drop(columns="label"), frame.label, sample_weight=weights)


OLD, NEW = loans(0), loans(1, 4000)


@pytest.fixture(scope="module")
def lender(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lender")
    OLD.to_csv(folder / "loans.csv", index=False)
    NEW[:300].to_csv(folder / "new.csv", index=False)
    words = "--cost", "amount:interest", "--methods", "logistic+min_cost", "C=1", "cv=3", "--json"
    printed = call(folder, "compare", "loans.csv", *words, "save_plots=false").stdout
    return folder, json.loads(printed)["datasets"][0]


def predicted(lender, *words):
    folder, found = lender
    printed = call(folder, "predict", found["model_run_id"], "new.csv", *words).stdout
    return pd.read_csv(io.StringIO(printed))


def test_every_way_to_the_model_flags_the_rows_that_save_money(lender):
    rows, table = NEW[:300], predicted(lender)
    np.testing.assert_allclose(table.saving, saving_of(rows, table.probability), atol=1e-9)
    assert table.prediction.tolist() == (table.saving > 0).tolist()
    model = load_model(lender[1]["model_run_id"], store=f"sqlite:///{lender[0]}/mlflow.db")
    served = _PyFunc(model.model_, declares_inputs=False).predict(rows)
    assert model.predict(rows).tolist() == served.prediction.tolist() == table.prediction.tolist()
    np.testing.assert_allclose([model.saving(rows), served.saving], [table.saving] * 2, atol=1e-9)
    top = predicted(lender, "--top", 20)
    assert (top.row - 1).tolist() == table.saving.nlargest(20).index.tolist()


def test_the_finding_gives_the_savings_that_new_rows_bring(lender):
    found, risk = lender[1], true_risk(NEW)
    ideal, blind = paid(NEW, saving_of(NEW, risk) > 0), min(paid(NEW, 0), paid(NEW, 1))
    constant = paid(NEW, risk * NEW.amount.mean() > (1 - risk) * NEW.interest.mean())
    for key, truth in (
        ("expected", ideal),
        ("saving", blind - ideal),
        ("saving_against_constant_prices", constant - ideal),
    ):
        assert found[key]["low"] < truth < found[key]["high"]
    assert len(re.findall(r"Against [^.]*, it saves [\d.]+ per row \(95%", found["text"])) == 2


def test_score_prices_a_file_of_predictions(lender):
    table = predicted(lender, "--keep", "amount,interest")
    table.to_csv(lender[0] / "scored.csv", index=False)
    words = "score", "scored.csv", "--cost", "amount:interest"
    found = json.loads(call(lender[0], *words, "--json").stdout)
    cost = paid(table, table.prediction)
    assert found["expected_cost"] == pytest.approx(cost)
    assert found["saving"] == pytest.approx(min(paid(table, 0), paid(table, 1)) - cost)
    assert all(it["low"] <= found[name] <= it["high"] for name, it in found["intervals"].items())
    text = call(lender[0], *words, "--budget", 0.1, "--weight", "interest").stdout
    assert "precision_at_budget" in text
    assert "mse" not in text
    auc = oracle.roc_auc_score(table.label, table.score, sample_weight=table.interest)
    assert re.search(rf"roc_auc +{auc:.4f} +0\.\d+ to ", text)


@pytest.mark.parametrize(
    ("seed", "savings", "cost"), [(0, -0.1528173822, 2.8704), (3, 0.0860604649, 17.2661)]
)
def test_the_saving_is_that_of_empulse(seed, savings, cost):
    """The figures are `savings_score` and `cost_loss` of empulse 0.13.1."""
    random = np.random.default_rng(seed)
    y = (random.random(200) < 0.2) * 1
    flagged = (random.random(200) + y / 2 > 0.8) * 1
    fn, fp = random.lognormal(4, 1, 200).round(2), random.lognormal(1 + seed, 0.5, 200).round(2)
    output = ModelOutput(np.arange(200), y, flagged - 0.5, flagged, prices=binary_prices(y, fn, fp))
    own, saved = (it.value for it in estimates_of(output, ["expected_cost", "saving"]).values())
    assert (saved / (own + saved), own) == pytest.approx((savings, cost))


@pytest.mark.parametrize(("power", "size"), [(1, 600), (1.5, 200)])
def test_the_interval_of_a_saving_holds_with_long_tailed_prices(power, size):
    everyone, hits = loans(2, 60_000), []
    everyone["amount"] = 150 * (everyone.amount / 150) ** power
    everyone["interest"] *= power**7  # So that flagging none is the best blind rule.
    flagged = (saving_of(everyone, true_risk(everyone)) > 0).to_numpy() * 1
    truth = min(paid(everyone, 0), paid(everyone, 1)) - paid(everyone, flagged)
    y = everyone.label.to_numpy()
    own, other = (binary_prices(each, everyone.amount, everyone.interest) for each in (y, 1 - y))
    whole = ModelOutput(np.arange(len(y)), y, y - 0.5, flagged, prices=own, other_prices=other)
    for rows in whole.row.reshape(-1, size)[:100]:
        saving = estimates_of(whole.take(rows), ["saving"])["saving"]
        hits.append(saving.low <= truth <= saving.high)
    assert np.mean(hits) >= 0.92


@pytest.mark.parametrize(
    "keys",
    [
        {"learner": "svm"},
        {"learner": "lssvm", "npRatio": "prices"},
        {"learner": "logistic", "npRatio": "prices"},
        {"learner": "blend", "learner_args.trees": 10, "learner_args.folds": 2},
        {"dataset.drop": ("amount",)},
    ],
    ids=str,
)
def test_prices_by_row_beat_the_best_constant_threshold(keys):
    model, risk = fitted(OLD, decision="min_cost", cv=3, **BY_ROW, **keys), true_risk(NEW)
    assert paid(NEW, model.predict(NEW)) < min(paid(NEW, risk > t) for t in np.arange(0, 1, 0.05))
    if "dataset.drop" in keys:
        other = NEW.assign(amount=3000)
        assert model.decision_function(other).tolist() == model.decision_function(NEW).tolist()
        assert model.predict(other).mean() > model.predict(NEW).mean() + 0.3


def test_prices_as_costs_weigh_each_row_and_leave_the_probabilities_alone():
    model = fitted(NEW, npRatio="prices", scale="standard", **BY_ROW)
    X = NEW.drop(columns="label")
    Z, weights = (X - X.mean()) / X.std(ddof=0), np.where(NEW.label, NEW.amount, NEW.interest)
    weights /= NEW.amount[NEW.label == 1].mean()
    expected = LogisticRegression(tol=1e-8).fit(Z, NEW.label, weights).decision_function(Z)
    np.testing.assert_allclose(model.decision_function(X), expected, atol=0.02, rtol=0.01)
    large = NEW.amount > NEW.amount.quantile(0.9)
    p = model.predict_proba(X)[large, 1].mean()
    assert p == pytest.approx(true_risk(NEW)[large].mean(), abs=0.05)


def test_constant_prices_give_a_saving_too():
    model = fitted(OLD, decision="min_cost", **{"cost.fn": 12, "cost.fp": 3})
    served = _PyFunc(model.model_, declares_inputs=False).predict(NEW)
    np.testing.assert_allclose(served.saving, 15 * served.probability - 3)


def test_constant_prices_as_costs_are_their_ratio():
    by_prices = fitted(OLD, learner="svm", npRatio="prices", **{"cost.fn": 12, "cost.fp": 3})
    expected = fitted(OLD, learner="svm", npRatio=4).decision_function(OLD)
    np.testing.assert_allclose(by_prices.decision_function(OLD), expected, atol=1e-6)


@pytest.mark.parametrize("budget", [0.08, 0.9])
def test_a_budget_takes_the_largest_savings_and_none_that_loses(budget):
    model = fitted(OLD, decision="top_saving", budget=budget, **BY_ROW)
    flagged, savings = model.predict(NEW) == 1, model.saving(NEW)
    assert savings[flagged].min() > max(savings[~flagged].max(), 0)
    assert flagged.mean() == pytest.approx(min(budget, np.mean(savings > 0)), abs=0.03)


def test_under_a_budget_no_rule_may_flag_every_row():
    keys = {"methods": ["logistic"], "C": 1, "cv": 3, "budget": 0.1}
    study = compare(OLD, "label", cost="1000:1", **keys)
    assert "use `logistic+top_saving`" in str(study.finding)
    assert "Against flagging 10% at random" in str(study.finding)


def test_of_two_methods_as_good_the_one_that_goes_by_the_prices_is_recommended():
    even = NEW[:3000].assign(amount=100, interest=100)  # The cheapest rule is then p > 0.5.
    keys = {"learner": "logistic", "cv": 3, "cost": "amount:interest"}
    study = sweep(even, "label", grid={"decision": ["sign", "min_cost"], "seed": [0, 1, 2]}, **keys)
    assert "`logistic` did about as well as `logistic+min_cost`" in str(study.finding)


@pytest.fixture(scope="module")
def grades():
    frame = OLD[["a", "b"]]
    noise = np.random.default_rng(0).normal(size=len(frame))
    return frame, np.array(GRADES)[np.digitize(frame.a + noise / 2, [0.5, 1.4])]


def test_a_matrix_gives_the_least_costly_class(grades, tmp_path):
    MATRIX.iloc[::-1].rename_axis("true").to_csv(tmp_path / "prices.csv")
    keys = {"methods": ["logistic+min_cost"], "C": 1, "cv": 3, "seed": 0}
    study = compare(*grades, cost=str(tmp_path / "prices.csv"), **keys)
    model, X = study.model, NEW[["a", "b"]][:200]
    expected = np.zeros((len(X), 3))
    for (t, true), (c, called) in product(enumerate(model.classes_), enumerate(GRADES)):
        expected[:, c] += model.predict_proba(X)[:, t] * MATRIX.loc[true, called]
    assert model.predict(X).tolist() == np.array(GRADES)[expected.argmin(axis=1)].tolist()
    np.testing.assert_allclose(model.saving(X), expected[:, 0] - expected[:, 1:].min(axis=1))
    assert re.search("always predicting '.*recall on the test rows", str(study.finding), re.DOTALL)
    again = clone(model).set_params(**{"cost.matrix": MATRIX}).fit(*grades)
    assert again.model_.pricing == model.model_.pricing


@pytest.mark.parametrize(
    ("matrix", "message"),
    [
        (MATRIX.replace(5, -5), "row 2, column 'fine': '-5' is negative"),
        (MATRIX.replace(10, np.nan), "row 3, column 'worn': the price is missing"),
        (MATRIX[:2], "should name each class once"),
        (MATRIX.iloc[:2, :2], "but the data has 'broken', 'fine', 'worn'"),
        (MATRIX.to_numpy(), "should be a file or a DataFrame"),
    ],
)
def test_a_bad_matrix_is_refused(grades, matrix, message):
    with pytest.raises(UserError, match=message):
        compare(*grades, cost=matrix)


def test_weights_count_in_training_and_in_the_metrics():
    """A sample that kept a quarter of the negatives speaks for all rows again."""
    sample = NEW[(NEW.label == 1) | (np.arange(len(NEW)) % 4 == 0)]
    sample = sample.assign(w=np.where(sample.label, 1000, 4000))
    keys = {"learner": "logistic", "decision": "min_cost", "cost": "5:1", "cv": 3}
    study = sweep(sample, "label", sample_weight="w", calibration="sigmoid", **keys)
    run = study.runs.iloc[0]
    tp, fp, fn, tn = (run[f"test/{name}"] for name in ("tp", "fp", "fn", "tn"))
    assert run["test/precision"] == pytest.approx(tp / (tp + 4 * fp))
    assert run["test/expected_cost"] == pytest.approx((5 * fn + 4 * fp) / (tp + fn + 4 * (fp + tn)))
    model = study.model
    assert model.predict_proba(NEW)[:, 1].mean() == pytest.approx(NEW.label.mean(), abs=0.015)
    assert model.predict(NEW).mean() == pytest.approx(np.mean(true_risk(NEW) > 1 / 6), abs=0.1)
    by_values = fitted(sample.drop(columns="w"), sample.w / 1000)
    with pytest.raises(UserError, match="The index of sample_weight differs"):
        fitted(sample, sample.w[::-1])
    by_column = fitted(sample, **{"dataset.weight": "w"})
    np.testing.assert_allclose(by_values.decision_function(NEW), by_column.decision_function(NEW))


@pytest.mark.parametrize(
    ("cell", "problem"),
    [("", "is missing"), ("-3", "'-3' is negative"), ("lots", "'lots' is not a number")],
)
def test_a_bad_price_or_weight_is_refused_with_its_line(lender, cell, problem):
    folder, bad = lender[0], OLD.astype(str)
    bad.loc[6, "amount"] = cell
    bad.assign(prediction=1 - OLD.label).to_csv(folder / "bad.csv", index=False)
    for words in (
        ("compare", "bad.csv", "--label", "label", "--cost", "amount:5"),
        ("compare", "bad.csv", "--label", "label", "--weight", "amount"),
        ("predict", lender[1]["model_run_id"], "bad.csv"),
        ("score", "bad.csv", "--cost", "amount:5"),
    ):
        error = " ".join(call(folder, *words, status=2).stderr.split())
        assert re.search(f"line 8, column 'amount': .*{problem}", error)


@pytest.mark.parametrize("dropped", [[], ["amount"]])
def test_a_price_that_is_known_only_afterwards_is_refused(dropped):
    after = OLD.assign(amount=OLD.amount * OLD.label)
    with pytest.raises(UserError, match="known before the outcome"):
        compare(after, "label", cost="amount:5", dataset={"drop": dropped})
