import io
import zipfile

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import sparse

from support.datasets import dense, labels_of, own, refusal

FRAME = pd.DataFrame(
    {
        "size": [1.5, None, 3.0, 4.0],
        "count": pd.array([1, 2, None, 4], dtype="Int64"),
        "town": pd.Categorical(["Oslo", "Rome", None, "Oslo"]),
        "member": [True, False, True, True],
        "sick": [True, False, False, True],
    },
    index=[7, 3, 5, 1],
)


def npz(**arrays):
    buffer = io.BytesIO()
    np.savez(buffer, **arrays)
    return buffer.getvalue()


def sparse_npz(X, **more):
    buffer = io.BytesIO()
    sparse.save_npz(buffer, X)
    return npz(**np.load(io.BytesIO(buffer.getvalue())), **more)


def test_parquet_equals_the_same_frame_as_csv(tmp_path):
    data = own(tmp_path, FRAME.to_parquet(), FRAME.to_csv(index=False))
    np.testing.assert_array_equal(data.train.X, data.test.X)
    assert data.digest == own(tmp_path, FRAME.to_csv(index=False), FRAME.to_parquet()).digest
    assert (data.train.y == data.positive).tolist() == FRAME["sick"].tolist()


def test_a_named_index_is_not_taken_for_the_label(tmp_path):
    frame = pd.DataFrame({"site": list("aabb"), "x": [1, 2, 3, 4], "sick": [0, 1, 0, 1]})
    data = own(tmp_path, frame.set_index("site").to_parquet())
    assert data.digest == own(tmp_path, frame.to_csv(index=False)).digest


def test_numbers_that_pandas_holds_as_categories_stay_so(tmp_path):
    frame = pd.DataFrame({"zip": pd.Categorical([10, 75, 10]), "x": [1, 2, 3], "y": [0, 1, 0]})
    assert own(tmp_path, frame.to_parquet()).schema.categories == {0: ("10", "75")}


def test_a_parquet_column_of_lists_can_be_dropped(tmp_path):
    content = FRAME.assign(tags=[[1], [2], [], [3]]).to_parquet()
    assert "dataset.drop" in refusal(tmp_path, content, label="sick")
    assert own(tmp_path, content, drop="tags").train.X.shape == (4, 4)


@settings(max_examples=30)
@given(
    X=arrays(
        st.sampled_from([np.float64, np.float32, np.int16]),
        st.tuples(st.integers(2, 6), st.integers(1, 4)),
        elements=st.integers(-9, 9),
    ),
    form=st.sampled_from(["parquet", "npz", "csr", "coo"]),
)
def test_arrays_are_read_back(tmp_path_factory, X, form):
    y = np.array(["a", "b"])[np.arange(len(X)) % 2]
    if form == "parquet":
        content = pd.DataFrame(X).add_prefix("x").assign(y=y).to_parquet()
    elif form == "npz":
        content = npz(X=X, y=y)
    else:
        content = sparse_npz(sparse.coo_array(X).asformat(form), y=y)
    data = own(tmp_path_factory.getbasetemp(), content, content)
    assert np.array_equal(dense(data.train.X), X)
    assert np.array_equal(dense(data.test.X), X)
    assert sparse.issparse(data.train.X) == (form in ("csr", "coo"))
    assert labels_of(data) == y.tolist()


def test_strings_in_an_npz_are_texts(tmp_path):
    content = npz(X=np.array(["a b", "c"]), y=np.array([0.0, 1.0]))
    assert own(tmp_path, content, as_text=True).train.X.tolist() == ["a b", "c"]


def workbook():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr("xl/workbook.xml", "")
    return buffer.getvalue()


EYE, Y = np.eye(2), np.array([0, 1])
BROKEN = {
    "pickle": (npz(X=EYE.astype(object), y=Y), "pickled objects"),
    "other names": (npz(a=EYE, b=Y), "'a (2, 2)', 'b (2,)'"),
    "other length": (npz(X=np.eye(3), y=Y), "one label for each"),
    "no labels": (npz(X=EYE), "has no labels"),
    "three axes": (npz(X=np.ones((2, 2, 2)), y=Y), "shape (2, 2, 2)"),
    "complex": (npz(X=EYE * 1j, y=Y), "complex"),
    "infinity": (npz(X=np.array([[1], [np.inf]]), y=Y), "row 2, column '1'"),
    "missing label": (npz(X=EYE, y=np.array([1, np.nan])), "row 2, column 'y'"),
    "sparse NaN": (sparse_npz(sparse.csr_array(EYE * np.nan), y=Y), "NaN"),
    "too wide": (sparse_npz(sparse.csr_array((2, 2 * 10**9)), y=Y), "limit is 20,000,000"),
    "cut-off npz": (npz(X=EYE, y=Y)[:-30], "damaged"),
    "cut-off Parquet": (FRAME.to_parquet()[:-30], "cut off"),
    "empty Parquet": (FRAME[:0].to_parquet(), "no rows"),
    "workbook": (workbook(), "as CSV"),
}


@pytest.mark.parametrize("form", BROKEN)
def test_a_broken_file_is_refused(tmp_path, form):
    content, expected = BROKEN[form]
    message = refusal(tmp_path, content)
    assert message.startswith(str(tmp_path / "train.in"))
    assert expected in message
