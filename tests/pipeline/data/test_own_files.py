"""How labels and columns are understood, whatever the format."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.feature_extraction.text import CountVectorizer

from smolab.pipeline.core.errors import NotApplicable, UserError
from smolab.pipeline.data.load import load
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.schema.words import count_words, segment
from support.datasets import dense, labels_of, own, refusal, write


def table(**columns):
    rows = [columns, *zip(*columns.values(), strict=True)]
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def labelled(*labels):
    return table(x=np.arange(len(labels)) / 2, label=labels)


def said(data):
    return "\n".join(data.notes)


@pytest.mark.parametrize(
    "pair", ["+1 -1", "1 0", "1.0 0.0", "true false", "TRUE FALSE", "Yes No", "positive negative"]
)
def test_a_conventional_label_is_positive_even_as_the_majority(tmp_path, pair):
    positive, negative = pair.split()
    data = own(tmp_path, labelled(negative, positive, positive))
    assert data.params["dataset.positive"] == data.classes[data.positive] == positive
    assert "rarer" not in said(data)


@pytest.mark.parametrize("pair", ["1 2", "2 1", "cat dog", "<script> =1+1", "it's $x$"])
def test_otherwise_the_class_that_is_rarer_in_training_is_positive(tmp_path, pair):
    rare, common = pair.split()
    data = own(tmp_path, labelled(*[common] * 6, rare, rare), labelled(*[rare] * 9))
    assert data.classes[data.positive] == rare
    assert f"positive is {rare!r} (the rarer class" in said(data)
    assert "8 training and 9 test rows; 1 feature" in said(data)
    assert "3.0 : 1" in said(data)


def test_spellings_of_a_label_are_one_class(tmp_path):
    data = own(tmp_path, labelled("Yes", "yes ", "YES", "no", "yes"), labelled("NO"))
    assert (data.classes, data.train.y.tolist()) == (("no", "yes"), [1, 1, 1, 0, 1])
    assert data.test.y.tolist() == [0]


def test_the_positive_class_can_be_set(tmp_path):
    text = labelled("10", "2", "2", "+1", "1")
    assert (own(tmp_path, text).classes, own(tmp_path, text).positive) == (("+1", "2", "10"), None)
    assert own(tmp_path, text, positive="1.0").positive == 0
    assert own(tmp_path, text, positive="2").digest == own(tmp_path, text).digest
    assert "Choose from '+1', '2', '10'" in refusal(tmp_path, text, positive="3")


@pytest.mark.parametrize(
    ("train", "test", "expected"),
    [
        (labelled("a", "A"), None, "two classes are needed"),
        (labelled(*np.arange(30) / 7), None, "30 different labels in 30 rows"),
        (labelled("", ""), None, "no row has a label here. Name another with dataset.label"),
        (labelled("a", "", "b"), None, "line 3, column 'label': the label is missing"),
        (labelled(0, 1, "n.a", 1), None, "line 4, column 'label': the label 'n.a' is not a number"),
        (labelled("a", "b"), labelled("a", "c"), "test.in, line 3, column 'label'"),
        (labelled("a", "b"), "x\n1\n", "test.in lacks the label column 'label'"),
        (labelled("a", "b"), "z,label\n1,a\n", "test.in lacks the training columns 'x'"),
        (labelled("a", "b"), "a 1:2\n", "test.in holds bare numbers"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_unusable_labels_and_test_files_are_refused(tmp_path, train, test, expected):
    assert expected in refusal(tmp_path, train, test)


def test_a_label_that_stands_once_is_flagged(tmp_path):
    assert "only one row has the label 'yse'" in said(
        own(tmp_path, labelled(*["yes", "no"] * 3, "yse"))
    )


@pytest.mark.parametrize(
    ("header", "wanted", "label", "reason"),
    [
        ("Target,a,b", None, "Target", "by its name"),
        ("x,y,CLASS", None, "CLASS", "by its name"),
        ("a,b,c", None, "c", "the last"),
        ("a,Is Sick,label", "is sick", "Is Sick", "set by dataset.label"),
        ("a,b,c", "1", "a", "set by dataset.label"),
    ],
)
def test_the_output_says_which_column_is_the_label(tmp_path, header, wanted, label, reason):
    data = own(tmp_path, header + "\n1,3,5\n2,4,6\n", label=wanted)
    assert f"The label is column {label!r} ({reason})" in said(data)
    assert data.params["dataset.label"] == label
    assert labels_of(data)[0] == "135"[header.split(",").index(label)]


def test_an_unknown_column_lists_the_columns(tmp_path):
    for key in "label", "drop":
        assert "Its columns are 'x', 'label'" in refusal(tmp_path, labelled(0, 1), **{key: "z"})


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("n", range(1, 13)),
        ("", range(12)),
        ("n", np.random.default_rng(0).permutation(12)),
        ("name", [f"P-{i}" for i in range(12)]),
    ],
)
def test_ids_are_left_out_with_a_note_and_can_be_dropped(tmp_path, name, values):
    rest = {"age": [31, 55, 23, 64, 47, 38, 72, 19, 50, 41, 29, 60], "label": [0, 1] * 6}
    text, name = table(**{name: values}, **rest), name or "Unnamed: 0"
    (note,) = [note for note in own(tmp_path, text).notes if "identifier" in note]
    assert f"dataset.types.{name}" in note
    dropped = own(tmp_path, text, drop=name)
    assert (dropped.params["dataset.drop"], "identifier" in said(dropped)) == (name, False)
    assert dropped.digest == own(tmp_path, text).digest == own(tmp_path, table(**rest)).digest


def test_drop_takes_a_list_or_names_with_commas(tmp_path):
    text = 'a,b,"c,d",e,label\n1,2,3,4,0\n5,6,7,8,1\n'
    for drop, left in (["b", "a"], ("c,d", "e")), ("a, b", ("c,d", "e")), ("c,d", ("a", "b", "e")):
        assert own(tmp_path, text, drop=drop).schema.columns == left


def test_encoded_and_missing_cells_are_reported(tmp_path):
    text = table(
        age=[1.5, "NA", "", "?", "<null>", 2],
        doors=[2, 4, "more", "more", "?", 2],
        town=["Oslo", "oslo", "Rome", "Rome", "None", "Rome"],
        label=[0, 1] * 3,
    )
    data = own(tmp_path, text)
    assert data.schema.categories == {1: ("2", "4", "more"), 2: ("none", "oslo", "rome")}
    for note in (
        "One-hot encoded: 'doors', 'town'.",
        "Missing values (4) get the training median in 'age'.",
        "Missing values (1) get their own category in 'doors'.",
        "In 'town', spellings such as 'Oslo', 'oslo' count as one.",
    ):
        assert note in data.notes


@pytest.mark.parametrize(
    ("values", "line"),
    [
        ([0, 1] * 10 + ["one"], 22),
        ([0, 1, "x"], 4),
        (["-"] * 30 + [0.5, 1.5, 2.5], 2),
        ([*np.arange(100) / 3, *["n.d."] * 20], 102),
        ([f"{i}.5 kg" for i in range(20)], 2),
        ([f"{i}%" for i in range(20)] + ["high"], 22),
    ],
)
def test_numbers_are_never_one_hot_encoded_for_their_stray_words(tmp_path, values, line):
    text = table(a=values, b=[1] * len(values), label=np.arange(len(values)) % 2)
    assert f"line {line}, column 'a'" in refusal(tmp_path, text)


def test_test_columns_are_matched_by_name(tmp_path):
    train = table(a=[1, 2], b=["p", "q"], c=[3, 4], label=[0, 1])
    test = table(Label=[1, 0], extra=["u", "v"], c=[5, 6], B=["q", "new"], a=[7, 8])
    data = own(tmp_path, train, test)
    assert (data.test.X.tolist(), data.test.y.tolist()) == ([[7, 1, 5], [8, 2, 6]], [1, 0])
    assert "training lacks in 'b': 1" in said(data)
    assert own(tmp_path, train, "7,q,5,1\n").test.X.tolist() == [[7, 1, 5]]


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


def test_the_format_key_overrides_the_content(tmp_path):
    text = "10\t0\n20\t1\n"
    assert own(tmp_path, text, format="text", as_text=True).train.X.tolist() == ["10", "20"]
    with pytest.raises(NotApplicable, match="kernel=rbf"):
        own(tmp_path, text, as_text=True)


@pytest.mark.parametrize("line", ["{text}\t{label}\n", "{label}\t{text}\n", '"{text}",{label}\n'])
def test_text_has_its_label_on_either_side(tmp_path, line):
    rows = [("Win, win now", "spam"), ("See you", "ham"), ("Now: 中文", "ham"), ("You win", "spam")]
    data = own(tmp_path, "".join(line.format(text=text, label=label) for text, label in rows))
    assert data.schema.words == ("now", "see", "win", "you", "中", "文")
    assert dense(data.train.X)[0].tolist() == [1, 0, 2, 0, 0, 0]
    assert labels_of(data) == [label for _, label in rows]


def test_the_longest_dictionary_word_wins():
    assert list(segment(["ABCDE xbc"], "ab\nabcd\nbc\ncde\ne")) == [["abcd", "e", "bc"]]


@settings(max_examples=40)
@given(st.lists(st.text("abÉ1_ ,.'"), max_size=6))
def test_word_counts_equal_scikit_learns(texts):
    texts = [*texts, "word"]
    vectorizer = CountVectorizer(token_pattern=r"\w+")
    counts, words = count_words(texts, None)
    assert np.array_equal(dense(counts), dense(vectorizer.fit_transform(texts)))
    assert list(words) == vectorizer.get_feature_names_out().tolist()
