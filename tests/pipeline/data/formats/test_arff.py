import io

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.io import arff

from support.datasets import labels_of, own, refusal

HEADER = """% A comment
@RELATION 'a test'
@ATTRIBUTE 'body size' NUMERIC
@attribute legs integer[0,4]
@attribute code{1, 2}
@attribute kind {"cat, small", 'it\\'s'}
@DATA
"""
DENSE = """1.5, 4, 2, "cat, small"\n% more\n?,0,1,'it\\'s'\n0,<null>,1,'cat, small'\n"""
SPARSE = """{0 1.5, 1 4, 2 2}\n{0 ?, 3 'it\\'s'}\n{1 ?}\n"""


@pytest.mark.parametrize("rows", [DENSE, SPARSE])
def test_declared_types_quotes_and_gaps(tmp_path, rows):
    data = own(tmp_path, HEADER + rows)
    np.testing.assert_array_equal(data.train.X, [[1.5, 4, 1], [np.nan, 0, 0], [0, np.nan, 0]])
    assert labels_of(data) == ["cat, small", "it's", "cat, small"]
    assert data.schema.columns == ("body size", "legs", "code")
    assert data.schema.categories == {2: ("1", "2")}


def test_keel_names_its_inputs_and_output(tmp_path):
    header = HEADER.replace("@DATA", "@inputs legs, kind\n@outputs code\n@data")
    data = own(tmp_path, header + DENSE)
    assert (data.schema.label, data.schema.columns) == ("code", ("legs", "kind"))


def test_a_string_attribute_is_text(tmp_path):
    text = "@attribute t string\n@attribute c {a,b}\n@data\n'one\\ntwo',a\nthree,b\n"
    assert own(tmp_path, text, as_text=True).train.X.tolist() == ["one two", "three"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (HEADER + DENSE + "1,2,1", "line 12: expected 4 cells, found 3"),
        (HEADER + DENSE + "1,2,1,ca", "line 12, column 'kind': 'ca' is not one of the declared"),
        (HEADER + DENSE + "1,2,1,'ca", "line 12: a quoted value does not end"),
        (HEADER + DENSE + "x,2,1,'cat, small'", "line 12, column 'body size': 'x' is not a number"),
        (HEADER + SPARSE + "{9 1}", "line 11: '9 1' is not an attribute's index"),
        (HEADER + SPARSE + "{0 1, 0 2}", "line 11: an index is repeated"),
        (HEADER + SPARSE + "{0 1", "line 11: the row does not end"),
        (HEADER, "line 7: the file ends before any row"),
        (HEADER.replace("@DATA\n", "") + DENSE, "line 7: expected @attribute"),
        (HEADER.replace("@DATA", "@outputs nothing"), "line 7: no attribute is called 'nothing'"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_broken_file_is_refused_with_its_place(tmp_path, text, expected):
    assert expected in refusal(tmp_path, text)


@settings(max_examples=40)
@given(
    rows=st.lists(
        st.tuples(st.floats(-1e9, 1e9) | st.just("?"), st.sampled_from(["red", "green", "blue"])),
        min_size=2,
        max_size=10,
    )
)
def test_it_equals_scipys_reading(tmp_path_factory, rows):
    text = (
        "@relation r\n@attribute x real\n@attribute c {red,green,blue}\n@attribute k {p,q}\n@data\n"
    )
    text += "".join(f"{x},{c},{'pq'[i % 2]}\n" for i, (x, c) in enumerate(rows))
    expected, _ = arff.loadarff(io.StringIO(text))
    data = own(tmp_path_factory.getbasetemp(), text)
    np.testing.assert_array_equal(data.train.X[:, 0], expected["x"])
    colours = [data.schema.categories[1][int(code)] for code in data.train.X[:, 1]]
    assert colours == expected["c"].astype(str).tolist()
    assert labels_of(data) == expected["k"].astype(str).tolist()
