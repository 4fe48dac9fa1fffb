"""`report`, the UI, the command and Python give one finding, and it is the latest study's."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from mlflow import MlflowClient
from sklearn.metrics import balanced_accuracy_score, recall_score

from smolab.pipeline import compare, sweep
from smolab.pipeline.api.stored_studies import stored_finding
from smolab.pipeline.cli.main import main
from smolab.pipeline.report.exports import finding_json
from smolab.pipeline.track.store import existing_store

pytestmark = pytest.mark.usefixtures("in_process")

STORE = "sqlite:///mlflow.db"
QUICK = {"C": 1, "cv": 2, "seed": 0, "workers": 1, "save_model": False}
WORDS = [f"{key}={value}" for key, value in QUICK.items()]
PRICED = ["--cost", "20:5", "--methods", "logistic+min_cost,logistic"]


def table(seed=0, shares=(0.85, 0.15)):
    random = np.random.default_rng(seed)
    y = random.choice(len(shares), 400, p=shares)
    X = random.normal(size=(400, 4)) + 2 * np.eye(4)[y]
    return pd.DataFrame(X, columns=list("abcd")).assign(label=y)


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table().to_csv("d.csv", index=False)


@pytest.fixture
def smolab(capsys):
    def call(*words):
        assert main(words) == 0
        return capsys.readouterr().out

    return call


def remembered(uri=None, **overruled):
    """Return the finding of a plain `smolab report`, without its drawing."""
    store = existing_store(uri)
    name = store.latest_experiment()
    return stored_finding(store, name, store.runs(name), **overruled)


def sql(query):
    with closing(sqlite3.connect("mlflow.db")) as database, database:
        return database.execute(query).fetchall()


def view():
    ((tag,),) = sql("SELECT value FROM experiment_tags WHERE key LIKE '%sharedViewState%'")
    return json.loads(json.loads(tag)["state"])


def test_report_gives_the_finding_of_the_last_compare_even_if_it_trained_nothing(smolab):
    first = smolab("compare", "d.csv", *PRICED, *WORDS, "--json")
    second = smolab("compare", "d.csv", "--methods", "logistic", "dataset.drop=b", *WORDS, "--json")
    assert "earlier ones" in smolab("report")
    assert Path("reports/compare-d/finding.json").read_text() == second
    assert "Earlier studies" in Path("reports/compare-d/index.html").read_text()
    assert "logistic+min_cost" not in remembered().description
    assert len(remembered(with_earlier=True).comparisons) == 2

    runs = sql("SELECT count(*) FROM runs")
    smolab("compare", "d.csv", *PRICED, *WORDS)
    assert sql("SELECT count(*) FROM runs") == runs
    assert finding_json(remembered()) == first
    assert (view()["orderByKey"], view()["orderByAsc"]) == ("metrics.`cv/expected_cost`", True)
    assert "metrics.`test/expected_cost`" in view()["selectedColumns"]
    shown = existing_store().runs("compare-d")
    asked = view()["searchFilter"].removeprefix("tags.`smolab.asked` = ").strip("'")
    assert {run.run_id for run in shown if run.tags["smolab.asked"] == asked} == {
        *(run.run_id for run in remembered().runs),
        json.loads(first)["datasets"][0]["model_run_id"],
    }
    overruled = remembered(metric="f1", baseline="logistic+min_cost")
    assert (overruled.metric, overruled.baseline) == ("f1", "logistic+min_cost")


@pytest.mark.parametrize("is_old", [False, True])
def test_two_files_of_one_name_keep_their_own_experiments_and_reports(smolab, is_old):
    Path("south").mkdir()
    table(1).to_csv("south/d.csv", index=False)
    keys = "--methods", "logistic", *WORDS, "--json"
    found = [smolab("compare", "d.csv", *keys)]
    if is_old:
        sql("DELETE FROM tags WHERE key LIKE 'smolab.%'")
    found.append(smolab("compare", "south/d.csv", *keys))
    assert found[0] != found[1]
    assert smolab("compare", str(Path("d.csv").absolute()), *keys) == found[0]
    assert finding_json(remembered()) == found[0]
    assert {path.parent.name: path.read_text() for path in Path().glob("reports/*/*.json")} == {
        "compare-d-balanced_accuracy": found[0],
        "compare-south-d-balanced_accuracy": found[1],
    }


def test_a_sweep_that_varies_the_data_keeps_the_runs_that_it_reused(smolab):
    keys = {"learner": "logistic", "store": STORE, **QUICK}
    sweep(table(), "label", **keys)
    sweep(table(), "label", grid={"duplicates": ["keep", "together"]}, **keys)
    assert len(remembered().runs) == 2
    latest = sweep(table(1), "label", metric="f1", **keys)
    assert finding_json(remembered()) == finding_json(latest.finding)


@pytest.fixture
def uri(tracking_uri):
    """The shared server. These studies would stay its latest, so they are deleted afterwards."""
    yield tracking_uri
    client = MlflowClient(tracking_uri)
    for experiment in client.search_experiments(filter_string="name LIKE 'compare-%'"):
        client.delete_experiment(experiment.experiment_id)


def test_a_tracking_server_remembers_too(uri):
    keys = {"methods": ["logistic+min_cost", "logistic"], **QUICK}
    first = compare(table(), "label", cost={"fn": 20, "fp": 5}, store=uri, **keys)
    for name in ("data", "other"):
        sweep(table(1), "label", learner="logistic", name=f"compare-{name}", store=uri, **QUICK)
    assert remembered(uri).name == "compare-other"
    compare(table(), "label", cost={"fn": 20, "fp": 5}, store=uri, **keys)
    assert finding_json(remembered(uri)) == finding_json(first.finding)
    assert first.metric == "expected_cost"


def test_prices_set_the_metric_of_a_sweep(smolab):
    keys = "dataset.train=d.csv", "learner=logistic", "cost.fn=20", "cost.fp=5"
    assert "cv/expected_" in smolab("sweep", *keys, *WORDS)
    assert remembered().metric == "expected_cost"


def test_a_compare_of_an_older_release_gives_its_metric_baseline_and_model():
    keys = {"metric": "f1", "methods": ["best_f1", "plain"], "gamma": "1x", **QUICK}
    study = compare(table(), "label", store=STORE, **keys)
    sql("DELETE FROM tags WHERE key LIKE 'smolab.%'")
    assert finding_json(remembered()) == finding_json(study.finding)


@pytest.mark.parametrize(
    ("ones", "positive", "found"), [(0.89, None, 0), (0.89, 1, 1), (0.55, None, 1)]
)
def test_compare_looks_for_the_rare_class_and_says_so(ones, positive, found, recwarn):
    rows = table(shares=(1 - ones, ones))
    study = compare(rows, "label", positive=positive, methods=["logistic"], **QUICK)
    assert study.model.classes_[1] == found
    assert set(study.runs["dataset.positive"].astype(int)) == {found}
    for said in (study.finding.description, " ".join(str(each.message) for each in recwarn)):
        assert ("the rare one, '0'" in said) == (found == 0)


def test_four_classes_are_judged_by_their_mean_recall_in_old_stores_too(tmp_path):
    rows = table(shares=(0.55, 0.25, 0.12, 0.08))
    study = sweep(rows, "label", learner="logistic", store=STORE, **QUICK)
    (run,), (advice,) = study.finding.runs, study.finding.recommendations
    scores = np.load(f"mlruns/smolab/{run.run_id}/artifacts/scores.npz")
    answers = scores["y_true"], scores["y_pred"]
    assert advice.expected.value == pytest.approx(balanced_accuracy_score(*answers))
    assert "chance gives 0.250" in advice.text
    recalls = recall_score(*answers, average=None)
    assert all(f"{value:.3f} for '{label}'" in advice.text for label, value in enumerate(recalls))
    (content,) = json.loads(finding_json(study.finding))["datasets"]
    assert list(content["recalls"].values()) == pytest.approx(recalls)

    sql("DELETE FROM latest_metrics WHERE key LIKE '%balanced_accuracy'")
    assert finding_json(remembered()) == finding_json(study.finding)
    assert remembered().runs[0].metrics == pytest.approx(run.metrics, nan_ok=True)
