"""Files that share a name are data sets of their own."""

import pandas as pd
import pytest

from smolab.pipeline.cli.main import main
from smolab.pipeline.data.sources import dataset_name, named_apart
from smolab.pipeline.data.spec import DatasetSpec
from support.datasets import payments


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
    assert [dataset_name(spec) for spec in named_apart(specs).values()] == names
    if len(set(names)) == 1:  # so that its identity is the one that it has alone
        assert list(named_apart(specs).values()) == specs


@pytest.mark.slow
def test_two_files_called_train_stay_apart_to_the_report(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("MLFLOW_TRACKING_URI", raising=False)
    for seed, folder in enumerate("ab"):
        (tmp_path / folder).mkdir()
        payments(seed, 90).to_csv(tmp_path / folder / "train.csv", index=False)
    monkeypatch.setattr("smolab.pipeline.cli.tables.FEW_POINTS", 0)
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
