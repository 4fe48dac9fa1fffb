import io
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.schema.frames import rows_from
from support.datasets import dense, own, read_rows, write

TABLE = "label,id,age,town,member\nYes,1,30,Oslo,TRUE\nNo,2,,Rome,FALSE\nNo,3,50.5,,TRUE\n"
RAW = [[30, 0, 1], [np.nan, 1, 0], [50.5, np.nan, 1]]
TEXTS = "text,label\ngood film,a\nbad film,b\n"


def read(folder, schema, content):
    X, labels = read_rows(Path(write(folder / "new", content)), schema, print)
    return dense(X), None if labels is None else labels.tolist()


@pytest.mark.parametrize(
    ("content", "labels"),
    [
        (TABLE.replace("Yes", "YES").replace("No,3", "Maybe,3"), ["Yes", "No", "Maybe"]),
        (TABLE.replace("No,2", ",2"), ["Yes", "", "No"]),
        (TABLE.replace("Yes", "").replace("No", "?"), None),
        (TABLE.partition("\n")[2], ["Yes", "No", "No"]),
        ("Member;town;age\ntrue;Oslo;30\nfalse;Rome;\ntrue;;50,5\n", None),
        ("1,30,Oslo,TRUE\n2,,Rome,FALSE\n3,50.5,,TRUE\n", None),
        ("30,Oslo,TRUE\n,Rome,FALSE\n50.5,,TRUE\n", None),
        (pd.read_csv(io.StringIO(TABLE)).to_parquet(), ["Yes", "No", "No"]),
    ],
    ids=range(8),
)
def test_a_table_is_read_as_in_training(tmp_path, content, labels):
    X, found = read(tmp_path, own(tmp_path, TABLE, drop="id").schema, content)
    np.testing.assert_array_equal(X, RAW)
    assert found == labels


def test_a_frame_is_matched_by_name_and_anything_else_by_position(tmp_path):
    schema, frame = own(tmp_path, TABLE, drop="id").schema, pd.read_csv(io.StringIO(TABLE))
    values = frame[["age", "town", "member"]].to_numpy()
    for data in (
        frame[frame.columns[::-1]],
        frame.to_dict("list"),
        frame.to_dict("records"),
        values,
        values.tolist(),
        pd.DataFrame(values),
    ):
        np.testing.assert_array_equal(rows_from(data, schema), RAW)
    with pytest.raises(UserError, match="lacks the training columns 'town'"):
        rows_from(frame.drop(columns="town"), schema)
    with pytest.raises(UserError, match="found 2 columns, but training had 3"):
        rows_from(np.ones((1, 2)), schema)


def test_without_a_header_a_new_category_on_the_first_line_is_a_row(tmp_path):
    schema = own(tmp_path, "red,1,2,a\nred,3,4,b\nblue,5,6,a\n").schema
    X, _ = read(tmp_path, schema, "pink,1,2\nred,3,4\nred,5,6\n")
    assert X.tolist() == [[2, 1, 2], [1, 3, 4], [1, 5, 6]]
    X, labels = read(tmp_path, schema, "label,colour,p,q\nb,red,1,2\n")
    assert (X.tolist(), labels) == ([[1, 1, 2]], ["b"])


def test_what_is_assumed_about_new_rows_is_said(tmp_path, capsys):
    read(tmp_path, own(tmp_path, TABLE, drop="id").schema, "age,town,member\n,Oslo,WAHR\n")
    assert capsys.readouterr().out.splitlines() == [
        "Missing values (1) get the training median in 'age'.",
        "Rows with a category that training lacks in 'member': 1.",
    ]


def test_features_beyond_the_width_leave_their_norm(tmp_path):
    X, _ = read(tmp_path, own(tmp_path, "+1 1:1\n-1 2:1\n").schema, "2:5 7:3 900:-4\n1:1\n")
    assert X.tolist() == [[0, 5, 5], [1, 0, 0]]


def test_index_value_rows_keep_the_training_width_and_base(tmp_path):
    schema = own(tmp_path, "+1 1:1 3:1\n-1 2:1\n").schema
    for content, labels in ("1 2:5\n", ["+1"]), ("2:5\n", None), ("0 5 0\n", None):
        X, found = read(tmp_path, schema, content)
        assert (X.tolist(), found) == ([[0, 5, 0]], labels)
    with pytest.raises(UserError, match="line 2: the index 0"):
        read(tmp_path, schema, "1 1:1\n1 0:5\n")
    from_zero = own(tmp_path, "+1 0:1 2:1\n-1 1:1\n").schema
    assert read(tmp_path, from_zero, "1 2:5\n")[0].tolist() == [[0, 0, 5]]


@pytest.mark.parametrize("training", ["+1 1:1 3:1\n-1 2:1\n", "a,b,c,y\n1,0,1,1\n0,1,0,0\n"])
@pytest.mark.parametrize(
    "form", [np.array, list, sparse.coo_matrix, sparse.csc_array, pd.DataFrame]
)
def test_numbers_take_the_form_of_the_training_rows(tmp_path, training, form):
    data, values = own(tmp_path, training), [[0, 5, 0], [1, 2, 3]]
    rows = rows_from(form(values), data.schema)
    assert (type(rows), rows.dtype) == (type(data.train.X), np.float64)
    assert dense(rows).tolist() == values
    with pytest.raises(UserError, match="training had 3"):
        rows_from(form([[1, 2]]), data.schema)


def test_a_gap_is_refused_where_training_could_have_none(tmp_path):
    with pytest.raises(UserError, match="row 1, column '2': the value is missing"):
        rows_from(np.array([[1, np.nan]]), own(tmp_path, "+1 1:1\n-1 2:1\n").schema)


@pytest.mark.parametrize(
    ("content", "labels"),
    [
        ("Good, good news\nbad, film\n", None),
        ('text\n"Good, good news"\nbad film\n', None),
        ("text\nGood good news\nbad film\n", None),
        ("id,text\n1,Good good news\n2,bad film\n", None),
        ("Good good news\tA\nbad film\tb\n", ["a", "b"]),
    ],
)
def test_texts_with_or_without_header_and_label(tmp_path, content, labels):
    X, found = read(tmp_path, own(tmp_path, TEXTS).schema, content)
    assert (X.tolist(), found) == ([[0, 0, 2], [1, 1, 0]], labels)


@pytest.mark.parametrize("form", [list, np.array, pd.Series, lambda t: pd.DataFrame({"text": t})])
def test_texts_in_memory(tmp_path, form):
    texts = ["good  news", "film"]
    assert dense(rows_from(form(texts), own(tmp_path, TEXTS).schema)).tolist() == [
        [0, 0, 1],
        [0, 1, 0],
    ]
    strings = own(tmp_path, TEXTS, as_text=True).schema
    assert rows_from(form(texts), strings).tolist() == ["good news", "film"]


def test_coded_letters_come_as_codes_or_as_strings(tmp_path):
    schema = own(tmp_path, "+1 1:1 2:2\n-1 1:2 2:2\n", letters="AC", as_text=True).schema
    for content in "1 1:2 2:1\n", "CA\n", "2,1\n":
        assert read(tmp_path, schema, content)[0].tolist() == ["CA"]
    assert rows_from([[2, 1]], schema).tolist() == rows_from(["CA"], schema).tolist() == ["CA"]
    for wrong in [[3, 1]], ["21"]:
        with pytest.raises(UserError, match="letters AC"):
            rows_from(wrong, schema)
