import json
import math

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics as oracle

from smolab import metrics
from smolab.pipeline.cli.main import main
from smolab.pipeline.cli.score import score
from smolab.pipeline.core.errors import UserError

RNG = np.random.default_rng(0)
Y = RNG.random(60) < 0.3
SCORES = (RNG.normal(size=60) + 2 * Y - 1).round(1)
CLASS = RNG.integers(3, size=60)
CLASS_SCORES = (RNG.normal(size=(60, 3)) + np.eye(3)[CLASS]).round(3)
NAMES = np.array(["pear", "[bold]fig", "apple"])


@pytest.fixture
def run(tmp_path, capsys):
    """Score a text, or a dict of columns. Gives the parsed JSON or the text, and the notes."""

    def run(content, task=None, positive=None, as_json=True, out=None, threshold=None):
        file = tmp_path / "scored.csv"
        text = content if isinstance(content, str) else pd.DataFrame(content).to_csv(index=False)
        file.write_text(text, encoding="utf-8")
        assert score(file, task, positive, threshold, as_json, out) == 0
        printed, notes = capsys.readouterr()
        return json.loads(printed, parse_constant=pytest.fail) if as_json else printed, notes

    return run


def assert_holds(found, expected):
    expected = {name: None if math.isnan(value) else value for name, value in expected.items()}
    assert {name: found[name] for name in expected} == pytest.approx(expected)


@pytest.mark.parametrize(("yes", "no"), [("+1", "-1"), ("1.0", "0"), ("Yes", "no"), ("cat", "dog")])
def test_scores_alone_are_cut_at_0(run, yes, no):
    found, notes = run({"Label": np.where(Y, yes, no), "SCORE": SCORES, "id": range(60)})
    assert_holds(found, metrics.evaluate(Y, SCORES))
    assert (found["positive"], found["rows"]) == (yes, 60)
    assert "the rarer class, 'cat'" in notes if yes == "cat" else notes == ""
    assert isinstance(found["tp"], int)


@pytest.mark.parametrize("threshold", [0, -0.75, 1.2])
@pytest.mark.parametrize(("positive", "negative"), [("1", "0"), ("0", "1"), ("common", "rare")])
def test_predictions_tell_the_positive_class_and_the_counts(run, positive, negative, threshold):
    label, prediction = (np.where(y, positive, negative) for y in (~Y, threshold < -SCORES))
    found, notes = run({"prediction": prediction, "score": -SCORES, "label": label})
    assert_holds(found, metrics.evaluate(~Y, -SCORES, threshold))
    assert (found["positive"], notes) == (positive, "")


@pytest.mark.parametrize(("shift", "prediction"), [(10, "common"), (-10, "rare")])
def test_where_all_predictions_are_alike_the_sign_of_the_scores_tells(run, shift, prediction):
    label = np.where(Y, "rare", "common")
    found, notes = run({"prediction": prediction, "score": shift - SCORES, "label": label})
    assert_holds(found, metrics.evaluate(~Y, shift - SCORES))
    assert "guess" in notes


def test_naming_the_other_class_turns_the_scores_round(run):
    columns = {"label": Y * 1, "score": SCORES, "prediction": (SCORES > 0.05) * 1}
    found, notes = run(columns, positive="0.0")
    assert_holds(found, metrics.evaluate(~Y, -SCORES, -0.05))
    assert "negated" in notes


def test_one_class_against_the_rest(run):
    scores = CLASS_SCORES[:, 2]
    columns = {"label": NAMES[CLASS], "score": scores}
    assert_holds(run(columns, positive="Apple")[0], metrics.evaluate(CLASS == 2, scores))
    columns["prediction"] = np.where(scores > 0.4, "apple", "rest")
    found, _ = run(columns)
    assert_holds(found, metrics.evaluate(CLASS == 2, scores, 0.4))
    assert found["classes"] == ["rest", "apple"]


@pytest.fixture
def fruit():
    scores = {f"score_{name}": CLASS_SCORES[:, i] for i, name in enumerate(NAMES)}
    return {"label": NAMES[CLASS], **scores}


def test_a_score_for_each_class(run, fruit):
    found, _ = run(fruit)
    assert_holds(found, metrics.evaluate_classes(CLASS, CLASS_SCORES))
    assert (found["classes"], found["positive"]) == (NAMES.tolist(), None)
    assert found["confusion"] == oracle.confusion_matrix(CLASS, CLASS_SCORES.argmax(1)).tolist()
    assert run(fruit, positive="pear")[0]["f1"] == found["class_0/f1"]
    assert run({**fruit, "prediction": fruit["label"]})[0]["accuracy"] == 1
    assert "[bold]fig" in run(fruit, as_json=False)[0]


def test_headers_as_a_spreadsheet_has_them(run, fruit):
    assert run({name.replace("_", " ").title(): cells for name, cells in fruit.items()}) == run(
        fruit
    )


def test_two_columns_of_probabilities_are_binary(run):
    chance = 1 / (1 + np.exp(-SCORES))
    found, _ = run({"label": Y * 1, "score_0": 1 - chance, "score_1": chance})
    assert_holds(found, of_probabilities(chance, 0.5))


def of_probabilities(p, threshold):
    squared = oracle.brier_score_loss(Y, p)
    values = metrics.evaluate(Y, p, threshold) | metrics.evaluate_probabilities(Y, p)
    return values | {"brier": squared, "mse": squared, "rmse": math.sqrt(squared)}


@pytest.mark.parametrize("threshold", [None, 0.2])
@pytest.mark.parametrize("names", ["label score", "y_true y_score", "Y_true Probability"])
def test_a_column_of_probabilities_gets_their_metrics_and_their_threshold(run, names, threshold):
    chance = 1 / (1 + np.exp(-SCORES))
    found, _ = run(dict(zip(names.split(), (Y * 1, chance), strict=True)), threshold=threshold)
    assert_holds(found, of_probabilities(chance, threshold or 0.5))


def test_a_threshold_beats_the_predictions(run):
    found, _ = run({"y_true": Y * 1, "y_pred": (SCORES > 0) * 1, "y_score": SCORES}, threshold=-1)
    assert_holds(found, metrics.evaluate(Y, SCORES, -1))
    assert "brier" not in found


def test_probabilities_of_the_other_class_are_turned_round(run):
    chance = 1 / (1 + np.exp(-SCORES - 0.01))
    columns = {"label": Y * 1, "prediction": (chance > 0.5) * 1, "probability": 1 - chance}
    assert_holds(run(columns, positive="1")[0], of_probabilities(chance, 0.5))


def test_probabilities_of_many_classes(run):
    p = np.exp(CLASS_SCORES) / np.exp(CLASS_SCORES).sum(axis=1, keepdims=True)
    found, _ = run({"label": CLASS} | {f"probability_{c}": p[:, c] for c in (2, 0, 1)})
    assert found["log_loss"] == pytest.approx(oracle.log_loss(CLASS, p))
    assert found["accuracy"] == pytest.approx(np.mean(p.argmax(axis=1) == CLASS))


@pytest.mark.parametrize(
    ("text", "threshold", "cause"),
    [
        ("label,probability\n1,0.9\n0,20\n", None, "line 3, column 'probability'"),
        ("label,probability\n1,0.9\n0,0.2\n", 30, "from 0 to 1"),
        ("label,prediction\n1,1\n0,0\n", 0.5, "needs a column of scores"),
    ],
)
def test_a_wrong_probability_or_threshold_is_named(run, text, threshold, cause):
    with pytest.raises(UserError, match=cause):
        run(text, threshold=threshold)


def test_predictions_alone_give_no_areas(run):
    found, _ = run("label,prediction\nYes,yes \nno,YES\nno,No\nyes,no\nno,no\n")
    assert_holds(found, {"tp": 1, "fp": 1, "fn": 1, "tn": 2})
    assert "roc_auc" not in found


@pytest.mark.parametrize(
    ("label", "positive", "tp", "fp"), [("1", None, 1, 0), ("no", None, 0, 1), ("ok", "bad", 0, 1)]
)
def test_one_class_leaves_the_area_undefined(run, label, positive, tp, fp):
    text = f"label,score\n{label},0.5\n{label},-1\n"
    found, _ = run(text, positive=positive)
    assert (found["tp"], found["fp"], found["roc_auc"]) == (tp, fp, None)
    assert np.shape(found["confusion"]) == (2, 2)
    assert "undefined" in run(text, positive=positive, as_json=False)[0]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("label,score\n1,0.9\n0,0.2\n", "read as probabilities"),
        ("label,score\n1,9\n0,2\n", "No score is below"),
        ("label,prediction,score\n1,1,0.9\n0,0,0.8\n1,1,0.7\n0,0,0.6\n", "No threshold"),
        ("label,prediction\ncat,cat\ndog,dgo\n", "never a label: 'dgo'"),
        ("label,prediction,score\ncat,cat,1\ndgo,dog,0\n", "the rest: 'dgo', 'dog'"),
    ],
)
def test_what_looks_like_a_mistake_gets_a_note(run, text, note):
    assert note in run(text)[1]


def test_regression(run):
    found, _ = run({"label": SCORES, "prediction": CLASS_SCORES[:, 0]})
    assert found["task"] == "regression"
    assert found["rmse"] == pytest.approx(
        oracle.root_mean_squared_error(SCORES, CLASS_SCORES[:, 0])
    )
    whole = "label,prediction\n1,2\n5,2\n3,3\n9,9\n"
    assert run(whole, "regression")[0]["mse"] == 2.5
    assert run(whole, "classification")[0]["accuracy"] == 0.5
    assert "1.58114" in run(whole, "regression", as_json=False)[0]


def test_amounts_with_separators_are_not_taken_for_classes(run):
    found, _ = run('label,prediction\n"1,200.5","1,202.5"\n"2,000.5","2,002.5"\n7.5,5.5\n')
    assert found["rmse"] == 2


def test_an_accent_matches_however_it_is_stored(run):
    found, _ = run({"candidate": ["un cafe\u0301 au lait"], "reference": ["un caf\xe9 au lait"]})
    assert found["bleu_uniform"] == 1


def test_bleu(run, tmp_path):
    rows = [
        ("a b c d e f", ["a b c d x", "c d e f g h i"]),
        ("", ["a"]),
        ("NA b c d", ["NA b c d"]),
    ]
    columns = {
        "candidate": [candidate for candidate, _ in rows],
        "reference": [references[0] for _, references in rows],
        "reference_2": [" ".join(references[1:]) for _, references in rows],
    }
    found, _ = run(columns, out=tmp_path)
    tokens = [(text.split(), [each.split() for each in references]) for text, references in rows]
    written = pd.read_csv(tmp_path / "sentences.csv")
    for weights in ("uniform", "halving"):
        each = [metrics.bleu(*row, weights=weights) for row in tokens]
        assert found[f"sentence_bleu_{weights}"] == each
        assert written[f"bleu_{weights}"].tolist() == pytest.approx(each)
        corpus = metrics.corpus_bleu(*zip(*tokens, strict=True), weights=weights)
        assert found[f"bleu_{weights}"] == corpus
        assert f"{corpus:.4f}" in run(columns, as_json=False)[0]
    assert written["line"].tolist() == [2, 3, 4]


def test_out_holds_the_metrics_plots_and_curves(run, fruit, tmp_path):
    out = tmp_path / "new" / "folder"
    found, _ = run(fruit, out=out)
    assert json.loads((out / "metrics.json").read_text()) == found
    assert {file.name for file in out.glob("*.png")} == {"roc.png", "pr.png", "confusion.png"}
    for index, curve in pd.read_csv(out / "roc.csv").groupby("class"):
        assert oracle.auc(curve.fpr, curve.tpr) == pytest.approx(found[f"class_{index}/roc_auc"])
    found, _ = run({"label": Y, "score": SCORES}, out=out)
    curve = pd.read_csv(out / "pr.csv")
    area = np.diff(curve.recall, prepend=0) @ curve.precision
    assert area == pytest.approx(found["average_precision"])


@pytest.mark.parametrize("name", ["roc.csv", "metrics.json"])
def test_out_replaces_neither_the_input_nor_the_users_file_unless_told_to(tmp_path, name):
    text = "label,score\n1,1\n0,-1\n"
    for file in {tmp_path / name, source := tmp_path / "p.csv"}:
        file.write_text(text)
    source = source.with_name(name) if name == "roc.csv" else source
    with pytest.raises(UserError, match=f"{name}.*\n.*--overwrite"):
        score(source, None, None, None, False, tmp_path)
    with pytest.raises(UserError, match="Cannot write"):
        score(source, None, None, None, False, source)
    assert [file.read_text() for file in tmp_path.iterdir()] == [text, text]
    score(tmp_path / "p.csv", None, None, None, False, tmp_path, overwrite=True)
    assert (tmp_path / name).read_text() != text


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("truth,score\n1,1\n0,2\n", {}, "'truth', 'score', but classification needs label"),
        ("label,score\n1,1\n0,2\n", {"task": "bleu"}, "but bleu needs candidate"),
        ("label,score\n", {}, "no rows"),
        ("label,Label,score\n1,0,1\n", {}, "Keep one"),
        ("label,score\n1,1\n,2\n", {}, "line 3, .*: the label is missing"),
        ("label,prediction\n1,1\n0,NA\n", {}, "line 3, .*: the prediction is missing"),
        ("label,score\n1,1\n0,high\n", {}, "line 3"),
        ("label,score\n1,1\n0,\n", {}, "line 3"),
        ("label,score\n1,1\n0,nan\n", {}, "line 3"),
        ("label,score\n1,1\n0,inf\n", {}, "line 3"),
        ("label,prediction\n1.5,1\n2.5,two\n3.5,3\n", {}, "line 3"),
        ("label,prediction\n1,2\n2,3\n3,3\n", {}, "--task classification or --task regression"),
        ("label,prediction\n1,0.9\n0,0.2\n", {}, "--task classification or --task regression"),
        ("label,prediction\n1,0.9\n0,0.2\n", {"positive": "1"}, "column called score"),
        ("label,prediction\ncat,1\ndog,0\n", {"task": "classification"}, "Spell the classes alike"),
        ("label,score\na,1\nb,2\nc,3\n", {}, "one score column but 3 classes"),
        ("label,score\na,1\nb,2\n", {"positive": "c"}, "'c' is not a label"),
        ("label,score\n1,1\n", {"task": "regression", "positive": "1"}, "does not apply"),
        ("label,score_a,score_b\na,1,0\nc,0,1\n", {}, "but none for 'c'"),
        ("label,prediction,score\na,a,1\nb,rest,0\n", {"positive": "b"}, "scores are for 'a'"),
        ("candidate,reference\na b,a b\nc d,\n", {}, "line 3, .*: the reference is missing"),
        ({"label": [f"id {i}" for i in range(2001)], "prediction": "x"}, {}, "limit is 2,000"),
    ],
)
def test_a_mistake_is_named(run, text, options, message):
    with pytest.raises(UserError, match=message):
        run(text, **options)


def test_flags_settle_how_the_file_is_read(tmp_path, capsys):
    file = tmp_path / "scored.csv"
    file.write_bytes("label^score\nдяд^1,234\nлюд^-2,345\nлюд^-1,001\n".encode("cp1251"))
    flags = ["--encoding", "cp1251", "--separator", "^", "--decimal", "comma"]
    assert main(["score", str(file), "--json", *flags]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["positive"], found["accuracy"]) == ("дяд", 1)
    assert main(["score", str(file), "--encoding", "klingon"]) != 0
    assert "--encoding" in capsys.readouterr().err
