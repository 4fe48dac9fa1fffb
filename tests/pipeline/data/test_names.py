"""Files that share a name are data sets of their own."""

import numpy as np
import pandas as pd
import pytest
from pydantic import ValidationError

from smolab.pipeline.cli.main import main
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.load import load
from smolab.pipeline.data.sources import dataset_name, with_unique_names
from smolab.pipeline.data.spec import DatasetSpec
from support.datasets import own, payments, write
from support.files import table


@pytest.mark.parametrize(
    ("keys", "names"),
    [
        ([{"train": "a/t.csv"}], ["t"]),
        ([{"train": "a/t.csv"}, {"train": "./a/t.csv", "label": "x"}], ["t", "t"]),
        ([{"train": "a/t.csv"}, {"train": "b/t.csv"}, {"train": "b/u.csv"}], ["a/t", "b/t", "u"]),
        ([{"train": "a/x/t.csv"}, {"train": "b/x/t.csv"}], ["a/x/t", "b/x/t"]),
        ([{"train": "t.csv"}, {"train": "t.arff"}], ["t.csv", "t.arff"]),
        ([{"train": "t.csv", "test": f"{n}.csv"} for n in "uv"], ["t+u", "t+v"]),
        ([{"train": "t.xlsx", "sheet": n} for n in "AB"], ["t sheet=A", "t sheet=B"]),
    ],
)
def test_a_name_grows_only_as_far_as_it_must(keys, names):
    specs = [DatasetSpec(**each) for each in keys]
    assert [dataset_name(spec) for spec in with_unique_names(specs).values()] == names
    if len(set(names)) == 1:  # so that its identity is the one that it has alone
        assert list(with_unique_names(specs).values()) == specs


def test_two_files_called_train_stay_apart_to_the_report(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    for seed, folder in enumerate("ab"):
        (tmp_path / folder).mkdir()
        payments(seed, 90).to_csv(tmp_path / folder / "train.csv", index=False)
    monkeypatch.setattr("smolab.pipeline.report.run_tables.FEW_POINTS", 0)
    assert main(["sweep", "dataset.train=a/train.csv,b/train.csv", "workers=1"]) == 0
    starts = [line.split()[:2] for line in capsys.readouterr().out.splitlines()]
    assert ["a/train", "plain"] in starts
    assert ["b/train", "plain"] in starts
    assert main(["report", "--out", "report"]) == 0
    runs = pd.read_csv("report/runs.csv").sort_values("dataset")
    assert runs["dataset"].tolist() == ["a/train", "b/train"]
    assert [name.split()[0] for name in runs["name"]] == ["a/train", "b/train"]
    assert set(pd.read_csv("report/summary.csv")["dataset"]) == {"a/train", "b/train"}
    assert main(["rerun", runs["run_id"].iloc[1]]) == 0


def labelled(*labels):
    return table(x=np.arange(len(labels)) / 2, label=labels)


@pytest.mark.parametrize(("labels", "positive"), [("abb", "a"), ("aab", "b"), ("baab", "b")])
def test_the_rarer_class_is_positive_and_in_a_tie_the_last_in_order(tmp_path, labels, positive):
    assert own(tmp_path, labelled(*labels)).params["dataset.positive"] == positive


def test_the_digest_follows_content(tmp_path):
    texts = [labelled(0, 1, 1), labelled(1, 0, 1), labelled(0, 1, 1).replace("0.5", "0.6")]
    digests = [own(tmp_path, text).digest for text in texts] + [own(tmp_path, *texts[:2]).digest]
    assert len(set(digests)) == 4


@pytest.mark.parametrize("name", ["données (1) [v2]", "${x} *", "a.b"])
def test_a_path_works_as_typed_and_names_the_data_set(tmp_path, name):
    data = load(DatasetSpec(train=write(tmp_path / f"{name}.csv", labelled(0, 1))))
    assert data.params == {"dataset": name, "dataset.positive": "1", "dataset.label": "label"}
    assert (data.digest, data.test) == (own(tmp_path, labelled(0, 1)).digest, None)


@pytest.mark.parametrize(("name", "problem"), [("no", "not exist"), ("", "not a regular file")])
def test_a_path_that_is_no_file(tmp_path, name, problem):
    with pytest.raises(UserError, match=problem):
        load(DatasetSpec(train=str(tmp_path / name)))


@pytest.mark.parametrize(
    "keys",
    [
        {"encoding": "klingon"},
        {"encoding": "hex"},
        {"separator": "ab"},
        {"decimal": ";"},
        {"timezone": "Mars/Base"},
        {"types": {"a": "%Q"}},
    ],
)
def test_a_key_that_means_nothing_is_refused(keys):
    with pytest.raises(ValidationError, match=next(iter(keys))):
        DatasetSpec(**keys)
