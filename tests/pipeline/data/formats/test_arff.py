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


PLAIN = "@relation r\n@attribute x real\n@attribute t {'a b',c%}\n@attribute k {no,yes}\n@data\n"
ROWS = ["1.5,'a b',no", "2,c%,yes", "?,c%,no"]
SAME = {
    "tabs": PLAIN + "\n".join(row.replace(",", "\t") for row in ROWS),
    "spaces and commas": PLAIN + "\n".join(row.replace(",", "  ", 1) for row in ROWS),
    "remarks": PLAIN.replace("\n", " % it's {so}\n") + "".join(f"{r} % it's, 1\n" for r in ROWS),
    "weights of 1": PLAIN + "".join(f"{row},{{1}}\n" for row in ROWS),
    "trailing commas": PLAIN + "".join(f"{row},\n" for row in ROWS),
    "values over lines": PLAIN.replace("no,", "no,\n  ") + "\n".join(ROWS),
    "values between spaces": PLAIN.replace("no,", "no ") + "\n".join(ROWS),
    "prose above": "From our clinic\n" + PLAIN.replace("@data", "#@x\n@data") + "\n".join(ROWS),
}


@pytest.mark.parametrize("form", SAME)
def test_what_weka_allows_reads_as_its_plain_form(tmp_path, form):
    assert own(tmp_path, SAME[form]).digest == own(tmp_path, PLAIN + "\n".join(ROWS)).digest


def test_weights_belong_to_their_rows(tmp_path):
    text = PLAIN + "1,c%,no, {2.5} % heavy\n2,c%,yes\n{0 3, 2 yes}, {.5}\n4\tc%\tno\t{3}\n"
    data = own(tmp_path, text)
    assert data.train.weights.tolist() == [2.5, 1, 0.5, 3]
    assert data.train.X[:, 0].tolist() == [1, 2, 3, 4]
    assert "line 6" in refusal(tmp_path, PLAIN + "1,c%,no,{-1}\n")


def test_declared_values_are_kept_as_written(tmp_path):
    labels = ["hid", "hId", "NA", "hid", "hId", "NA"]
    text = "@attribute x real\n@attribute k {hid,hId,NA}\n@data\n"
    text += "".join(f"{n},{label}\n" for n, label in enumerate(labels))
    assert labels_of(own(tmp_path, text)) == labels
    assert "line 10, column 'k': the label is missing" in refusal(tmp_path, text + "7,?\n")
    assert "line 10, column 'k': 'HID'" in refusal(tmp_path, text + "7,HID\n")


def test_another_spelling_of_one_declared_value_is_that_value(tmp_path):
    assert labels_of(own(tmp_path, PLAIN + "1,c%,YES\n2,c%,no\n")) == ["yes", "no"]
