import gzip
import io
import lzma

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from sklearn.datasets import dump_svmlight_file, load_svmlight_file

from smolab.pipeline.data.formats import streams
from smolab.pipeline.data.load import load
from smolab.pipeline.data.spec import DatasetSpec
from support.datasets import dense, labels_of, own, refusal, write

CLEAN = "+1 1:0.5 3:2\n-1 2:-1\n-1\n+1 1:1 2:2 3:3\n"
ROWS = [[0.5, 0, 2], [0, -1, 0], [0, 0, 0], [1, 2, 3]]
SAME = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "comments": ("# café, 1:2\n" + CLEAN.replace("\n", " # 9:9\n", 1)).encode("cp1252"),
    "qid": CLEAN.replace("1 ", "1 qid:7 "),
    "unsorted": CLEAN.replace("1:1 2:2 3:3", "3:3 1:1 2:2"),
    "white space": "\n " + CLEAN.replace(" ", "\t ").replace("\n", " \n\n").rstrip(),
    "zeros written": CLEAN.replace("-1\n+", "-1 2:0 3:-0.0\n+"),
    "label spellings": CLEAN.replace("+1", "1.0", 1),
    "counted from 0": CLEAN.replace("1:", "0:").replace("2:", "1:").replace("3:", "2:"),
    "gzip": gzip.compress(CLEAN.encode("utf-8-sig"), mtime=0),
    "xz": lzma.compress(CLEAN.encode()),
}


@pytest.fixture(params=[5, 2**21], ids=["many blocks", "one block"])
def _blocks(request, monkeypatch):
    monkeypatch.setattr(streams, "BLOCK", request.param)


@pytest.mark.usefixtures("_blocks")
@pytest.mark.parametrize("form", SAME)
def test_an_ordinary_file_reads_as_its_clean_form(tmp_path, form):
    data = own(tmp_path, SAME[form])
    assert dense(data.train.X).tolist() == ROWS
    assert data.train.X.has_canonical_format
    assert (data.train.y == data.positive).tolist() == [True, False, False, True]
    assert data.digest == own(tmp_path, CLEAN).digest


@pytest.mark.usefixtures("_blocks")
@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("1 2:1 1:1 2:3", "the index 2 is repeated"),
        ("1 1:1 2", "'2' is not index:value"),
        ("1 1:1 2:", "'2:' is not index:value"),
        ("1 1:2:3 4", "'1:2:3' is not index:value"),
        ("1 -1:2", "'-1:2' is not index:value"),
        ("1 1:0,5", "'1:0,5' is not index:value"),
        ("1 1:nan", "'1:nan' is not a finite"),
        ("1 2000000000:1", "limit of 20,000,000"),
        ("1:1 2:2", "where the label should"),
        ("oops", "'oops' is not a number"),
        ("1,2,3 1:1", "'1,2,3' is not a number"),
    ],
)
def test_a_broken_line_is_named(tmp_path, line, cause):
    message = refusal(tmp_path, CLEAN + "\n" + line)
    assert message.startswith(f"{tmp_path / 'train.in'}, line 6: ")
    assert cause in message


@pytest.mark.parametrize(
    ("test", "train_row", "test_row"),
    [
        ("+1 1:7", [0.5, 0, 2], [7, 0, 0]),
        ("+1 4:7", [0.5, 0, 2, 0], [0, 0, 0, 7]),
        ("+1 0:7 1:8", [0, 0.5, 0, 2], [7, 8, 0, 0]),
    ],
)
def test_both_files_get_one_width_and_base(tmp_path, test, train_row, test_row):
    data = own(tmp_path, CLEAN, test)
    assert (dense(data.train.X)[0].tolist(), dense(data.test.X).tolist()) == (train_row, [test_row])


def test_a_test_file_keeps_the_training_files_base_of_0(tmp_path):
    assert dense(own(tmp_path, SAME["counted from 0"], "+1 1:7").test.X).tolist() == [[0, 7, 0]]


def test_labels_are_required(tmp_path):
    assert "train.labels" in refusal(tmp_path, "1:2 3:4\n2:1\n")


@pytest.mark.parametrize(
    "rows", ["0.5 0 2 \n0 -1 0 \n\n0 0 0 \n1 2 3 \n", "1:0.5 3:2 \n2:-1\n\n1:1 2:2 3:3\n"]
)
def test_data_with_labels_beside_it(tmp_path, rows):
    write(tmp_path / "train.labels", "1\r\n-1\r\n-1\r\n1\r\n\r\n")
    data = own(tmp_path, rows)
    assert (dense(data.train.X).tolist(), labels_of(data)) == (ROWS, ["1", "-1", "-1", "1"])


def test_compressed_data_finds_its_compressed_labels(tmp_path):
    write(tmp_path / "a.labels.gz", gzip.compress(b"cat\ndog\n"))
    data = load(DatasetSpec(train=write(tmp_path / "a.data.gz", gzip.compress(b"1 2\n3 4\n"))))
    assert (data.name, data.train.X.tolist()) == ("a", [[1, 2], [3, 4]])


@pytest.mark.parametrize(
    ("rows", "labels", "expected"),
    [
        ("1 2\n3 4\n5 6\n", "1\n-1\n", "train.labels, line 2: 2 labels for the 3 rows"),
        ("1 2\n3 4\n", "1\n-1\n1\n1\n", "train.labels, line 3: 4 labels for the 2 rows"),
        ("1 2\n3 4\n", "", "train.labels, line 1: 0 labels"),
        ("1 2\n3 4\n5", "1\n-1\n1\n", "train.in, line 3: expected 2 numbers, found 1"),
        ("1 2\n3 x\n", "1\n-1\n", "train.in, line 2: 'x' is not a number"),
        ("", "1\n", "train.in, line 1: the file has no rows"),
    ],
)
def test_broken_data_is_named(tmp_path, rows, labels, expected):
    write(tmp_path / "train.labels", labels)
    assert expected in refusal(tmp_path, rows)


MATRICES = arrays(
    float,
    st.tuples(st.integers(2, 8), st.integers(1, 6)),
    elements=st.just(0.0) | st.floats(allow_nan=False, min_value=-1e300, max_value=1e300),
)


@settings(max_examples=50)
@given(X=MATRICES.filter(np.any), zero_based=st.booleans(), qid=st.booleans())
def test_libsvm_equals_scikit_learns_reading(tmp_path_factory, X, zero_based, qid):
    y, buffer = np.arange(len(X)) % 2, io.BytesIO()
    dump_svmlight_file(
        X, y, buffer, zero_based=zero_based, comment="c", query_id=y if qid else None
    )
    data = own(tmp_path_factory.getbasetemp(), buffer.getvalue())
    expected, _ = load_svmlight_file(io.BytesIO(buffer.getvalue()))
    assert np.array_equal(dense(data.train.X), dense(expected))
    assert np.array_equal(data.train.y, y)


@settings(max_examples=40)
@given(X=MATRICES, separator=st.sampled_from([" ", "\t", "   "]))
def test_what_numpy_writes_is_read_back(tmp_path_factory, X, separator):
    path = tmp_path_factory.getbasetemp() / "written.data"
    np.savetxt(path, X, delimiter=separator)
    np.savetxt(path.with_suffix(".labels"), np.arange(len(X)) % 2)
    data = load(DatasetSpec(train=str(path)))
    assert np.array_equal(data.train.X, X)
    assert np.array_equal(data.train.y == data.positive, np.arange(len(X)) % 2)


def test_an_endless_line_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(streams, "BLOCK", 5)
    monkeypatch.setattr(streams, "MAX_LINE", 8)
    assert "limit of 8 characters" in refusal(tmp_path, "1 1:1 2:2 3:3 4:4 5:5\n-1 1:1\n")
