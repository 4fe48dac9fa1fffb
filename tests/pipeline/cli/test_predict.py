"""`predict --keep --top`, and probabilities on their way from a run to a file and to `score`."""

import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from smolab.pipeline import load_model
from smolab.pipeline.core.files import unescape_formula
from smolab.pipeline.data.formats import streams
from smolab.pipeline.model.shapley import Explainer
from support.commands import call
from support.datasets import payments

IDS = ["007", "1.50", "1e5", "NA", "", "=1+1", "+47 555", 'a,"b"', "two\nlines", "-3", "2024-01-05"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("predict")
    payments(0, 300).to_csv(folder / "fraud.csv", index=False)
    new = payments(1, len(IDS) * 5).assign(**{"id": IDS * 5, "=x, y": "q", "score": "high"})
    new.to_csv(folder / "new.csv", index=False)
    keys = "dataset.train=fraud.csv", "dataset.test=new.csv", "calibration=sigmoid", "npRatio=5"
    (folder / "id").write_text(call(folder, "run", *keys).stdout.split("Run id: ")[1][:32])
    return folder


def predict(folder, *words, file="new.csv", status=0):
    done = call(folder, "predict", (folder / "id").read_text(), file, *words, status=status)
    return done.stderr if status else list(csv.DictReader(io.StringIO(done.stdout)))


def test_every_way_to_a_model_gives_the_runs_probabilities(folder):
    import mlflow

    (artifacts,) = folder.glob("mlruns/*/*/artifacts")
    (model,) = folder.glob("mlruns/*/models/*/artifacts")
    logged, rows = np.load(artifacts / "scores.npz")["probability"], pd.read_csv(folder / "new.csv")
    for found in (
        [float(row["probability"]) for row in predict(folder)],
        load_model(model).predict_proba(rows)[:, 1],
        mlflow.pyfunc.load_model(str(model)).predict(rows)["probability"],
    ):
        np.testing.assert_allclose(found, logged, atol=1e-6)


def test_of_equal_scores_the_top_rows_are_the_earliest(folder):
    pd.read_csv(folder / "new.csv").iloc[[0] * 20].to_csv(folder / "same.csv", index=False)
    rows = predict(folder, "--top", "3", file="same.csv")
    assert [row["row"] for row in rows] == ["1", "2", "3"]


def test_kept_cells_are_as_written_and_no_formulas(folder):
    rows = predict(folder, "--keep", "ID,score", "--keep", "=x, y")
    assert list(rows[0]) == [
        "id",
        "input_score",
        "'=x, y",
        "prediction",
        "score",
        "probability",
        "label",
    ]
    assert [unescape_formula(row["id"]) for row in rows] == IDS * 5
    assert {row["id"] for row in rows} - set(IDS) == {"'=1+1", "'+47 555"}


def test_why_explains_just_the_rows_that_are_shown_as_python_does(folder, monkeypatch):
    model = load_model(next(folder.glob("mlruns/**/MLmodel")).parent)
    new = pd.read_csv(folder / "new.csv", dtype=str)
    explained, terms = [], Explainer.terms
    monkeypatch.setattr(Explainer, "terms", lambda *own: explained.append(1) or terms(*own))
    monkeypatch.setattr(streams, "BLOCK", 500)
    rows = pd.DataFrame(predict(folder, "--top", "4", "--why", "2"))
    assert len(explained) == 4
    expected = model.reasons(new.iloc[rows["row"].astype(int) - 1], 2)
    assert rows[["reason_1", "reason_2"]].to_numpy().tolist() == expected.to_numpy().tolist()
    assert rows["reason_1"].str.match(r"(amount|country|age) = .* raises the score by").all()


def test_a_long_id_in_a_workbook_stays_whole(folder):
    payments(1, 4).assign(id=[123456789012345, 7, 8, 9]).to_excel(folder / "n.xlsx", index=False)
    assert predict(folder, "--keep", "id", file="n.xlsx")[0]["id"] == "123456789012345"


def test_top_gives_the_highest_scores_and_says_which_rows(folder):
    every = predict(folder, "--keep", "amount")
    order = sorted(range(len(every)), key=lambda row: -float(every[row]["score"]))
    assert predict(folder, "--keep", "amount", "--top", "7") == [every[row] for row in order[:7]]
    assert [int(row["row"]) - 1 for row in predict(folder, "--top", "999")] == order


@pytest.mark.parametrize(
    ("words", "cause"), [(["--keep", "amont"], "Did you mean amount"), (["--top", "0"], "--top")]
)
def test_a_wrong_flag_is_named(folder, words, cause):
    assert cause in predict(folder, *words, status=2)


@pytest.mark.parametrize("words", [[], ["--keep", "id,score"], ["--top", "3"], ["--top", "99"]])
def test_pieces_give_the_rows_of_the_whole_file(folder, monkeypatch, words):
    whole = predict(folder, *words)
    monkeypatch.setattr(streams, "BLOCK", 100)
    assert predict(folder, *words) == whole


def test_a_late_fault_has_its_line_and_leaves_no_output(folder, monkeypatch):
    monkeypatch.setattr(streams, "BLOCK", 100)
    rows = payments(1, 200).astype({"amount": object})
    rows.loc[190, "amount"] = "much"
    rows.to_csv(folder / "late.csv", index=False)
    (folder / "kept").mkdir()
    (folder / "kept/old.csv").write_text("earlier")
    for out in ["--out", "kept/old.csv", "--overwrite"], ["--out", "kept/new.csv"], []:
        done = call(folder, "predict", (folder / "id").read_text(), "late.csv", *out, status=2)
        assert "line 192, column 'amount'" in done.stderr
        assert not done.stdout
    assert [file.read_text() for file in (folder / "kept").iterdir()] == ["earlier"]


@pytest.mark.parametrize("name", ["fraud.csv", "mlflow.db", "link.csv"])
def test_out_leaves_the_training_file_and_the_store_alone(folder, name):
    if name == "link.csv":
        (folder / name).symlink_to("fraud.csv")
    before = (folder / name).read_bytes()
    assert "--overwrite" in predict(folder, "--out", name, status=2)
    assert (folder / name).read_bytes() == before


@pytest.mark.parametrize("name", ["part-0.parquet", "part-1.parquet", "new/out.csv"])
def test_out_stays_out_of_the_input_folder(folder, tmp_path, name):
    payments(1, 4).to_parquet(part := tmp_path / "part-0.parquet")
    words = "--out", str(tmp_path / name), "--overwrite"
    assert "the input" in predict(folder, *words, file=str(tmp_path), status=2)
    assert (list(tmp_path.iterdir()), len(pd.read_parquet(part))) == ([part], 4)


def test_out_replaces_its_own_file_until_that_is_edited(folder, tmp_path):
    out = tmp_path / "out.csv"
    out.touch()
    for top in (3, 2):
        predict(folder, "--out", str(out), "--top", str(top))
        assert len(pd.read_csv(out)) == top
    pd.read_csv(out).assign(checked="yes").to_csv(out)
    predict(folder, "--out", str(out), status=2)
    assert "checked" in pd.read_csv(out)
    predict(folder, "--out", str(out), "--overwrite")
    assert "checked" not in pd.read_csv(out)


def test_out_adds_to_a_file_that_the_shell_opened(folder, tmp_path):
    with (tmp_path / "log").open("a") as log:
        print("earlier", file=log, flush=True)
        predict(folder, "--out", f"/dev/fd/{log.fileno()}", "--top", "2")
        print("later", file=log)
    lines = (tmp_path / "log").read_text().splitlines()
    assert (lines[0], len(lines), lines[-1]) == ("earlier", 5, "later")


def test_a_full_disk_gives_a_message(folder):
    assert "No space left" in predict(folder, "--out", "/dev/full", status=2)
    words = [Path(sys.executable).with_name("smolab"), "predict", (folder / "id").read_text()]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*words, "new.csv"], cwd=folder, stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 2
    assert done.stderr.endswith(b"Cannot write the output: No space left on device.\n")


def test_predicting_with_an_svm_imports_neither_mlflow_nor_scikit_learn(folder):
    code = "import sys; from smolab.pipeline.cli.main import main; assert not main(sys.argv[1:]); "
    code += "assert not {'mlflow', 'sklearn'} & set(sys.modules)"
    words = "predict", (folder / "id").read_text(), "new.csv"
    subprocess.run([sys.executable, "-c", code, *words], cwd=folder, check=True)


def test_score_reads_what_predict_writes(folder):
    rows = pd.DataFrame(predict(folder))
    rows.to_csv(folder / "out.csv", index=False)
    y, p = rows["label"] != "ok", rows["probability"].astype(float)
    found = json.loads(call(folder, "score", "out.csv", "--json", "--threshold", "0.2").stdout)
    assert found["brier"] == pytest.approx(np.mean((p - y) ** 2))
    assert found["tp"] + found["fp"] == np.sum(p > 0.2)
