"""What each type of column becomes, what that is worth to a model, and how the model keeps it."""

import json
from functools import cache

import numpy as np
import pandas as pd
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from smolab.pipeline import sweep
from smolab.pipeline.config.command import configure
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.load import from_memory
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.model.preprocessor import fit_preprocessor
from support.datasets import dense, own, read_rows
from support.training import logged_model, run

WORDS = ["box", "late", "call", "fine", "soon", "again", "today", "order", "sent", "paid"]


def claims(seed, rows=900):
    """Two telling numbers and a label, and a column of each other type."""
    random = np.random.default_rng(seed)
    y = random.random(rows) < 0.15
    opened = pd.Timestamp("2019-06-01") + pd.to_timedelta(
        random.integers(900, size=rows) + 600 * y, "D"
    )
    return pd.DataFrame(
        {
            "p": random.normal(1.2 * y).round(3),
            "q": random.normal(-0.9 * y).round(3),
            "noise": random.normal(size=rows).round(3),
            "town": [f"town {n}" for n in random.integers(140, size=rows)],
            "order": [f"A-{n:06d}" for n in random.permutation(rows)],
            "zip": [
                f"{n}-{n % 997:04d}" if n % 8 == 0 else str(n)
                for n in random.integers(10**4, 10**5, rows)
            ],
            "opened": opened.strftime("%d/%m/%Y"),
            "note": [" ".join([*random.choice(WORDS, 7), "angry" if bad else "calm"]) for bad in y],
            "label": np.where(y, "yes", "no"),
        }
    )


def auc(dataset):
    return run(dataset, npRatio="balanced", save_model=False).metrics["test/roc_auc"]


def of(frame, *columns):
    return from_memory(frame[[*columns]], frame["label"], DatasetSpec())


@cache
def clean_auc(seed):
    return auc(of(claims(seed), "p", "q"))


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("column", ["town", "order", "zip"])
def test_a_column_that_means_nothing_costs_nothing(column, seed):
    frame = claims(seed).eval("p = p + 500")
    assert auc(of(frame, "p", "q", column)) == pytest.approx(clean_auc(seed), abs=0.02)


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("column", "least"), [("opened", 0.85), ("note", 0.95)])
def test_the_signal_in_a_date_or_a_note_is_found(column, least, seed):
    assert auc(of(claims(seed), column, "noise")) > least


def test_money_is_as_good_as_plain_numbers():
    frame = claims(0)
    frame["p"] = (1000 * frame["p"] + 9000).map("${:,.2f}".format)
    frame["q"] = (10 * frame["q"]).map("{:.2f}%".format)
    assert auc(of(frame, "p", "q")) == pytest.approx(clean_auc(0), abs=1e-3)


def test_the_signal_in_a_weekday_is_found():
    frame = claims(0)
    frame["label"] = pd.to_datetime(frame["opened"], dayfirst=True).dt.day_of_week >= 5
    assert auc(of(frame, "opened", "noise")) > 0.95


def test_the_features_are_scikit_learns_on_the_given_rows():
    frame = claims(0).assign(town=lambda rows: rows["town"].str[:6])
    frame.loc[::50, "town"] = [f"village {n % 9}" for n in range(18)]
    frame.loc[[0, 700, 800], "note"] = ["once box", "once twice", "twice"]
    data, seen = of(frame, "p", "town", "note"), frame[:600]
    features = fit_preprocessor(data, data.train.take(np.arange(600)), "standard").transform(
        data.train.X
    )
    towns = OneHotEncoder(min_frequency=2, handle_unknown="infrequent_if_exist")
    words = TfidfVectorizer(min_df=2)
    expected = [
        StandardScaler().fit(seen[["p"]]).transform(frame[["p"]]),
        towns.fit(seen[["town"]]).transform(frame[["town"]]),
        words.fit(seen["note"]).transform(frame["note"]),
    ]
    np.testing.assert_allclose(features, np.hstack(list(map(dense, expected))), atol=1e-12)


def test_a_saved_model_warns_in_the_words_of_the_command():
    frame = claims(0, 90)
    result = run(of(frame, "p", "town"))
    assert json.loads(result.artifacts["model/model.json"])["format_version"] == 5
    with pytest.warns(UserWarning, match="'town'|'p'") as caught:
        logged_model(result).classifier.predict(frame.assign(p=None, town="Atlantis"))
    assert [(str(each.message), each.filename) for each in caught] == [
        ("Missing values (90) get the training median in 'p'.", __file__),
        ("Rows with a category that training lacks in 'town': 90.", __file__),
    ]


def test_a_saved_model_reads_thousands_as_its_training_file_did(tmp_path):
    frame = claims(0, 300).assign(p=lambda rows: (1000 * rows["p"] + 5000).round())
    frame.loc[0, "p"] = 850
    written = frame[["p", "label"]].assign(p=frame["p"].map("{:,.0f}".format))
    model = logged_model(run(own(tmp_path, written.to_csv(index=False, sep=";"))))
    written[1:].to_csv(tmp_path / "new.csv", index=False, sep=";")
    rows, *_ = read_rows(tmp_path / "new.csv", model.model.preprocessor.schema, print)
    assert rows[:, 0].tolist() == frame["p"][1:].tolist()


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """Rows, the scores that their file gets, and what MLflow's server answers to a request."""
    from mlflow.pyfunc import load_model, scoring_server

    folder, frame = tmp_path_factory.mktemp("served"), claims(0, 200).drop(columns=["zip", "q"])
    frame["plan"] = np.resize(["None", "basic", "plus"], 200)
    frame["member"], frame["flag"] = frame["p"] > 0, (frame["noise"] > 0).astype(int)
    result = run(own(folder, frame.to_csv(index=False)))
    for name, content in result.artifacts.items():
        if name.startswith("model/"):
            (folder / name.removeprefix("model/")).write_bytes(content)
    rows = frame[:6].drop(columns="label")
    rows.loc[1, ["p", "plan", "opened", "note", "town"]] = None
    rows.to_csv(folder / "new.csv", index=False)
    model, loaded = logged_model(result), load_model(str(folder))
    raw, *_ = read_rows(folder / "new.csv", model.model.preprocessor.schema, print)

    def ask(body):  # CSV needs a real server, and is tested with one.
        text, kind = json.dumps(body), "application/json"
        answer = scoring_server.invocations(text, kind, loaded, loaded.metadata.get_input_schema())
        return [each["score"] for each in json.loads(answer.response)["predictions"]]

    return rows, pytest.approx(list(model.predict(raw)["score"]), abs=1e-9), ask


def records(rows, **keys):
    return json.loads(rows.to_json(orient="records", date_format="iso", **keys))


def test_a_served_model_scores_rows_as_predict_does(served):
    rows, expected, ask = served
    dated = rows.assign(opened=pd.to_datetime(rows["opened"], dayfirst=True))
    epoch = dated.assign(opened=(dated["opened"] - pd.Timestamp(0)) // pd.Timedelta("1ms"))
    swapped = rows.astype({"member": int, "flag": bool})
    for frame in rows, dated, epoch, swapped:
        listed = records(frame)
        assert ask({"dataframe_records": listed}) == expected
        assert ask({"instances": listed}) == expected
        assert ask({"instances": [list(record.values()) for record in listed]}) == expected
        assert (
            ask({"inputs": {name: [each[name] for each in listed] for name in frame}}) == expected
        )
        assert [ask({"inputs": record})[0] for record in listed] == expected
        assert [ask({"inputs": list(record.values())})[0] for record in listed] == expected
        assert [ask({"instances": [record]})[0] for record in listed] == expected
        assert [ask({"dataframe_records": [record]})[0] for record in listed] == expected


def test_a_type_is_set_for_any_name_in_any_config(tmp_path):
    name = "zip code.v2 (a=b)"
    (tmp_path / "dataset").mkdir()
    (tmp_path / "experiment").mkdir()
    (tmp_path / "dataset/mine.yaml").write_text(f"train: a.csv\ntypes: {{'{name}': text, 7: date}}")
    (tmp_path / "experiment/own.yaml").write_text(f"dataset:\n  types:\n    {name}: number")
    for words, types in (
        (["dataset=mine", f"dataset.types.{name}=category"], {"7": "date", name: "category"}),
        (["dataset=mine", f"dataset.types.'{name}'=null"], {"7": "date"}),
        (["dataset=mine", "experiment=own"], {name: "number", "7": "date"}),
    ):
        assert configure(words, tmp_path).runs[0][0].types == types
    with pytest.raises(UserError, match="Did you mean category"):
        configure(["dataset.types.a=categry"])
    frame = pd.DataFrame({name: np.arange(150) % 3, "x": np.sin(np.arange(150)), "y": [0, 1] * 75})
    study = sweep(frame, "y", dataset={"types": {name: "category"}}, workers=1)
    assert f"One-hot encoded: {name!r}." in study.notes
