"""MLflow itself is the judge of what a saved model says about itself."""

import json
import logging
import platform

import mlflow
import numpy as np
import pandas as pd
import pytest
import yaml
from mlflow.pyfunc import scoring_server
from packaging.requirements import Requirement
from scipy import sparse

from smolab.pipeline.data.load import load
from smolab.pipeline.data.spec import DatasetSpec
from support.training import dataset_of, run

RNG = np.random.default_rng(0)
X, Y = RNG.normal(size=(60, 3)), np.arange(60) % 2
TABLE = pd.DataFrame(
    {
        "salary": RNG.integers(71_000, 72_000, 60),
        "illness": np.resize(["gout", "mumps", "rabies"], 60),
        "born": pd.date_range("1987-03-01", periods=60).strftime("%Y-%m-%d"),
        "label": Y,
    }
)
TEXTS = pd.DataFrame({"text": [f"secret {n} of {n % 2} in all" for n in range(60)], "label": Y})


def from_file(frame, folder, as_text=False):
    frame.to_csv(folder / "rows.csv", index=False)
    return load(DatasetSpec(train=str(folder / "rows.csv")), as_text)


KINDS = {
    "table": lambda folder: run(from_file(TABLE, folder), calibration="sigmoid"),
    "texts": lambda folder: run(from_file(TEXTS.assign(label=Y == 1), folder)),
    "strings": lambda folder: run(
        from_file(TEXTS.assign(label=Y / 2), folder, True), kernel="string"
    ),
    "dense": lambda folder: run(dataset_of(X, np.arange(60) % 3, positive=None)),
    "sparse": lambda folder: run(dataset_of(sparse.csr_array(X), Y), learner="logistic"),
}


def saved(kind, folder):
    (folder / "model").mkdir()
    for name, content in KINDS[kind](folder).artifacts.items():
        (folder / name).write_bytes(content)
    return folder / "model"


@pytest.mark.filterwarnings("ignore:Hint")
@pytest.mark.parametrize("kind", KINDS)
def test_it_loads_without_a_warning_and_answers_its_example_as_its_signature_says(
    kind, tmp_path, caplog, monkeypatch
):
    monkeypatch.setattr(logging.getLogger("mlflow"), "propagate", True)
    model = mlflow.pyfunc.load_model(str(saved(kind, tmp_path)))
    answer = model.predict(model.input_example)
    assert [each.message for each in caplog.records if each.levelno >= logging.WARNING] == []
    assert len(answer) == 1
    stated, found = model.metadata.get_output_schema(), mlflow.models.infer_signature(answer).inputs
    assert (stated.input_names(), stated.input_types()) == (
        found.input_names(),
        found.input_types(),
    )


def test_the_example_holds_none_of_the_users_values(tmp_path):
    example = json.loads((saved("table", tmp_path) / "input_example.json").read_text())
    assert example["columns"] == ["salary", "illness", "born"]
    assert not set(example["data"][0]) & set(TABLE[example["columns"]].to_numpy().ravel())


def test_the_signature_lets_through_rows_without_names(tmp_path):
    model = mlflow.pyfunc.load_model(str(saved("table", tmp_path)))
    rows = TABLE.drop(columns="label")
    expected = model.predict(rows)["score"].tolist()
    assert model.predict(rows.to_numpy())["score"].tolist() == expected
    body, schema = (
        json.dumps({"inputs": rows.to_numpy().tolist()}),
        model.metadata.get_input_schema(),
    )
    served = json.loads(
        scoring_server.invocations(body, "application/json", model, schema).response
    )
    assert [each["score"] for each in served["predictions"]] == expected


def test_the_environment_names_this_python_and_smolab(tmp_path):
    from mlflow.utils.environment import _PythonEnv

    folder = saved("dense", tmp_path)
    lines = (folder / "requirements.txt").read_text().splitlines()
    assert {"smolab", "mlflow", "imbalanced-learn"} <= {Requirement(line).name for line in lines}
    assert _PythonEnv.from_yaml(folder / "python_env.yaml").python == platform.python_version()
    assert yaml.safe_load((folder / "conda.yaml").read_text())["dependencies"][-1] == {"pip": lines}
