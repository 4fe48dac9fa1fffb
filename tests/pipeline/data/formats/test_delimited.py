import bz2
import csv
import gzip
import io
import lzma
import re
from contextlib import suppress
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.formats import cells, delimited
from smolab.pipeline.data.load import load
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.schema import table
from support.datasets import labels_of, own, refusal

CLEAN = """size,weight,town,label
1.5,1200.25,Zürich,yes
2.25,-3,Oslo,no
0.5,17.5,Zürich,no
4,1.125,Oslo,yes
7.75,9,Oslo,no
"""
BODY = CLEAN.partition("\n")[2]
EUROPEAN = CLEAN.replace(",", ";").replace(".", ",")
SAME = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "UTF-16": CLEAN.replace(",", "\t").replace("\n", "\r\n").encode("utf-16"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "blank lines": "\n" + CLEAN.replace("\n", "\n \n") + ",,,\n",
    "spaces": CLEAN.replace("\n", "  \n").replace(",", " , "),
    "no final newline": CLEAN.rstrip(),
    "decimal commas": EUROPEAN,
    "decimal commas, no header": EUROPEAN.partition("\n")[2],
    "decimal commas and spaces": EUROPEAN.replace(";", " "),
    "decimal commas in quotes": re.sub(r"(\d+)\.(\d+)", r'"\1,\2"', CLEAN),
    "thousands": CLEAN.replace("1200.25", '"1,200.25"'),
    "European thousands": EUROPEAN.replace("1200", "1.200"),
    "minus sign": CLEAN.replace("-", "\N{MINUS SIGN}"),
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", "|"),
    "aligned": CLEAN.replace(",", "    "),
    "title": "Survey of 2024\n\n" + CLEAN,
    "title with commas": "Survey, second wave\nBy us; for you\n" + CLEAN,
    "padded title": "Survey,,,\nExported,2024-01-05,,\n,,,\n" + CLEAN,
    "title, no header": "Survey\n" + BODY,
    "no header": BODY,
    "quoted": re.sub(r"[^,\n]+", r'"\g<0>"', CLEAN).replace("\n", " \n"),
    "Excel's hint": "sep=;\n" + EUROPEAN,
    "remarks": "# made, by, us\n" + CLEAN + "# end\n",
    "NumPy's header": "# " + CLEAN,
    "pandas' header": "0,1,2,3\n" + BODY,
    "trailing commas": CLEAN.replace("\n", ",\n"),
    "trailing commas below the header": CLEAN.replace(BODY, BODY.replace("\n", ",\n")),
    "an empty first column": re.sub(r"(?m)^(?=.)", ",", CLEAN),
    "header repeated": CLEAN.replace("0.5,", "size,weight,town,label\n0.5,"),
    "other names": CLEAN.replace("label", "outcome"),
    "years as names": CLEAN.replace("size,weight", "2019,2020").replace("label", "outcome"),
    "spellings": CLEAN.replace("Oslo", "OSLO ", 1).replace("ü", "u\u0308", 1),
    "total": CLEAN + "Total,16,,\n",
    "gzip": gzip.compress(CLEAN.encode(), mtime=0),
    "bzip2": bz2.compress(CLEAN.encode("utf-16")),
    "xz": lzma.compress(CLEAN.encode()),
}


@pytest.mark.parametrize("form", SAME)
def test_an_ordinary_file_reads_as_its_clean_form(tmp_path, form):
    data = own(tmp_path, SAME[form])
    expected = [[1.5, 1200.25, 1], [2.25, -3, 0], [0.5, 17.5, 1], [4, 1.125, 0], [7.75, 9, 0]]
    assert data.train.X.tolist() == expected
    assert labels_of(data) == ["yes", "no", "no", "yes", "no"]
    assert data.digest == own(tmp_path, CLEAN).digest


BROKEN = {
    "short row": (CLEAN.replace("17.5,", ""), "line 4: expected 4 cells, found 3"),
    "long row": (CLEAN.replace("17.5", "17,5"), "line 4: expected 4 cells, found 5"),
    "short first row": (BODY.replace("1.5,", ""), "line 1: expected 4 cells, found 3"),
    "short header": (CLEAN.replace("size,", ""), "line 1: expected 4 cells, found 3"),
    "cut off": (CLEAN[:-8], "line 6: expected 4 cells"),
    "open quote": (CLEAN.replace("Oslo", '"Oslo', 1), "line 3: a quoted cell"),
    "stray word": (CLEAN.replace("17.5", "heavy"), "line 4, column 'weight': 'heavy'"),
    "stray word first": (BODY.replace("1.5", "big"), "line 1, column '1': 'big'"),
    "infinity": (CLEAN.replace("17.5", "inf"), "line 4, column 'weight': 'inf' is not a finite"),
    "after a line break": (
        CLEAN.replace("Oslo", '"Os\nlo"', 1).replace("17.5", "x"),
        "line 5, column 'weight'",
    ),
    "subtotal": (CLEAN + "Total,16,,\n" + BODY, "line 7, column"),
    "missing label": (CLEAN.replace("-3,Oslo,no", "-3,Oslo,?"), "line 3, column 'label'"),
    "same name twice": (CLEAN.replace("size", "label"), "line 1: 2 columns are called 'label'"),
    "1,234": ('a,label\n2,x\n"1,234",y\n', "line 3, column 'a': '1,234' may mean 1234 or 1.234"),
    "currencies": ("a,b,label\n$2,1,x\n$3.50,2,y\n€4,2,y\n", "line 4, column 'a': '€4' is not"),
    "header only": ("a,b,label\n", "line 1: there are no rows"),
    "empty": ("", "line 1: the file is empty"),
    "blank": (b"\xef\xbb\xbf\n \n", "line 1: the file is empty"),
    "cut-off gzip": (gzip.compress(CLEAN.encode())[:-12], "cut off"),
    "binary": (b"\xd0\xcf\x11\xe0\0\0", "is not text"),
    "web page": ("<!DOCTYPE html>\n<p>a,b</p>", "web page"),
    "JSON": ('[{"a": 1, "label": 0}]', "JSON"),
}


@pytest.mark.parametrize("form", BROKEN)
def test_a_broken_file_is_refused_with_its_place(tmp_path, form):
    content, expected = BROKEN[form]
    message = refusal(tmp_path, content)
    assert message.startswith(str(tmp_path / "train.in"))
    assert expected in message


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("y,n,dem\nn,n,rep\ny,y,dem\nn,y,rep\n", 4),
        ("0,1,2\n1,1,2\n0,0,1\n", 3),
        ("0,1,yes\n1,0,no\n0,1,yes\n1,1,no\n", 4),
        ("red,a,yes\nred,a,yes\nblue,b,no\nblue,b,no\n", 4),
        ("Ann,1,2\nBob,5,1\nCy,3,2\nDi,3,1\n", 4),
        ("P1,2021-01-05,red,a\nP2,2021-02-05,blue,b\nP3,2021-02-07,red,a\n", 3),
        ("1,P0,,red,a\n0,P1,x,blue,b\n1,P2,,red,a\n0,P3,x,red,b\n", 4),
        ("good,1,a,\n# 1 fan,2,b,\nbad,3,b,\n", 3),
        ("#f00,1,a\n#0f0,2,b\n#f00,3,a\n", 3),
        (",red,a\nx,red,b\nz,blue,a\nx,blue,b\n", 4),
        ("smoker,age,sick\nsmoker,50,1\nnever,40,0\nnever,30,0\n", 3),
        ("colour,shape,kind\nred,round,a\nred,flat,b\nblue,flat,a\nblue,round,b\n", 4),
        ("2024-01-05 10:30,1,a\n2024-01-06 11:30,2,b\n2024-01-07 11:30,2,a\n", 3),
    ],
)
def test_no_row_is_taken_for_a_header_nor_a_header_for_a_row(tmp_path, text, rows):
    assert len(own(tmp_path, text).train.y) == rows


def test_the_file_settles_a_doubtful_column(tmp_path):
    assert own(tmp_path, "a;b;y\n1.234;2,5;0\n2.000;1;1\n").train.X[:, 0].tolist() == [1234, 2000]
    assert own(tmp_path, "a;b;y\n1.234;2.5;0\n2.000;1;1\n").train.X[:, 0].tolist() == [1.234, 2]
    assert own(tmp_path, "a;b;y\n1,234;2;0\n2,000;1;1\n").train.X[:, 0].tolist() == [1.234, 2]
    assert own(tmp_path, 'a,b,y\n"1,234",2.5,0\n7,1,1\n').train.X[:, 0].tolist() == [1234, 7]


def amounts(separator, *cells):
    rows = [("a", "b", "y"), *((f'"{cell}"', "7", str(n % 2)) for n, cell in enumerate(cells))]
    return "".join(separator.join(row) + "\n" for row in rows)


@pytest.mark.parametrize(
    ("separator", "cells", "values"),
    [
        (";", ["565", "2.220", "13.045"], [565, 2220, 13045]),
        ("\t", ["565", "2.220", "13.045"], [565, 2220, 13045]),
        (",", ["565", "2,220", "13,045"], [565, 2220, 13045]),
        (";", ["565", "2,220", "13,045"], [565, 2220, 13045]),
        (",", ["565", "2.220", "13.045"], [565, 2.22, 13.045]),
        ("\t", ["565.000", "2.220"], [565, 2.22]),
        (";", ["1.2340", "2.220"], [1.234, 2.22]),
        (",", ["12,34,567.50", "1,00,000", "999"], [1234567.5, 100000, 999]),
    ],
)
def test_thousands_marks_are_told_from_decimal_marks(tmp_path, separator, cells, values):
    assert own(tmp_path, amounts(separator, *cells)).train.X[:, 0].tolist() == values


def test_a_point_between_semicolons_is_not_guessed(tmp_path):
    message = refusal(tmp_path, amounts(";", "2.221", "13.045"))
    assert "line 2, column 'a': '2.221' may mean 2221 or 2.221" in message


@pytest.mark.parametrize("separator", [" ", "\t", ","])
def test_the_row_names_of_rs_write_table_are_a_column(tmp_path, separator):
    text = '"a" "b" "sick"\n"1" 0.5 3 "no"\n"2" 1.5 4 "yes"\n'.replace(" ", separator)
    data = own(tmp_path, text, drop="1")
    assert (data.schema.columns, data.train.X.tolist()) == (("a", "b"), [[0.5, 3], [1.5, 4]])


@pytest.mark.parametrize(
    ("header", "label"), [("a b sick", "sick"), ("rows of the 2nd trial", "3")]
)
def test_what_numpy_savetxt_writes_is_read_back(tmp_path, header, label):
    np.savetxt(tmp_path / "saved", [[0.5, 3, 0], [1.5, 4, 1]], header=header)
    data = own(tmp_path, (tmp_path / "saved").read_text())
    assert (data.schema.label, data.train.X.tolist()) == (label, [[0.5, 3], [1.5, 4]])


def test_a_line_that_is_skipped_as_a_remark_is_reported(tmp_path):
    data = own(tmp_path, "text,label\ngood,a\n# 1 fan, truly,a\nbad,b\n")
    assert "train.in: # remarks skipped: 1, from line 3." in data.notes


def test_tab_separated_text_may_hold_bare_quotes(tmp_path):
    texts = ['"Hi" she said, and left', '"never closed', 'a 5" disk']
    data = own(tmp_path, "".join(f"{t}\t{i % 2}\n" for i, t in enumerate(texts)), as_text=True)
    assert data.train.X.tolist() == texts


def test_too_much_text_is_refused_also_when_compressed(tmp_path, monkeypatch):
    monkeypatch.setattr(delimited, "MAX_TABLE_BYTES", 2000)
    for content in (CLEAN + BODY * 50).encode(), gzip.compress((CLEAN + BODY * 50).encode()):
        assert "the limit for its format" in refusal(tmp_path, content)


def test_a_file_beyond_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge.csv").open("w") as file:
        file.write(CLEAN + BODY * 1000)
        file.truncate(10**10)
    with pytest.raises(UserError, match="1 GB"):
        load(DatasetSpec(train=file.name))


def test_rows_are_gathered_across_batches_up_to_the_limit(tmp_path, monkeypatch):
    whole = own(tmp_path, CLEAN).digest
    monkeypatch.setattr(cells, "BATCH", 7)
    assert own(tmp_path, CLEAN + "\n").digest == whole
    monkeypatch.setattr(table, "MAX_VALUES", 10)
    assert "the limit is 10 values" in refusal(tmp_path, CLEAN)


@settings(max_examples=60)
@given(
    values=st.lists(
        st.tuples(*[st.floats(-1e12, 1e12) | st.just(np.nan)] * 2, st.floats(-9, 9)),
        min_size=4,
        max_size=12,
    ),
    style=st.sampled_from([(",", "."), (";", ","), (";", "."), ("\t", "."), ("|", ".")]),
    header=st.booleans(),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    ending=st.sampled_from(["\n", "\r\n"]),
    missing=st.sampled_from(["", "NA", "?", "<null>"]),
)
def test_what_pandas_writes_is_read_back(
    tmp_path_factory, values, style, header, quoting, encoding, ending, missing
):
    labels = [["né", 'a "b", c; d'][i % 2] for i in range(len(values))]
    text = (
        pd.DataFrame(values, columns=["p", "q", "r"])
        .assign(outcome=labels)
        .to_csv(
            sep=style[0],
            decimal=style[1],
            header=header,
            index=False,
            quoting=quoting,
            lineterminator=ending,
            na_rep=missing,
        )
    )
    data = own(tmp_path_factory.getbasetemp(), text.encode(encoding))
    np.testing.assert_array_equal(data.train.X, values)
    assert labels_of(data) == labels


@settings(max_examples=60)
@given(
    texts=st.lists(st.text("ab ,;|\t\n\"'#é中", min_size=1), min_size=2, max_size=8),
    separator=st.sampled_from(",;\t"),
)
def test_any_texts_survive_quoting(tmp_path_factory, texts, separator):
    buffer = io.StringIO()
    rows = [("text", "label"), *((text, i % 2) for i, text in enumerate(texts))]
    csv.writer(buffer, delimiter=separator).writerows(rows)
    data = own(tmp_path_factory.getbasetemp(), buffer.getvalue(), as_text=True, format="text")
    assert data.train.X.tolist() == [" ".join(text.split()) for text in texts]


PIECES = [*',;\t "\n\n\n\r#:{}%?-.', "1", "0", "2.5", "a", "label", "1:2", "é", "qid:1", "'"]
STARTS = ["", CLEAN, "1 1:2\n0 2:1\n", "@attribute a real\n@attribute c {0,1}\n@data\n1,0\n2,1\n"]


@settings(max_examples=250)
@given(
    start=st.sampled_from(STARTS),
    pieces=st.lists(st.sampled_from(PIECES), max_size=25),
    format=st.sampled_from([None, None, "libsvm", "data", "csv", "arff", "text", "npz", "parquet"]),
)
def test_any_content_is_read_or_refused(tmp_path_factory, start, pieces, format):
    with suppress(UserError):
        data = own(tmp_path_factory.getbasetemp(), start + "".join(pieces), format=format)
        assert data.train.X.shape == (len(data.train.y), data.schema.width)
        assert len(data.classes) > 1


@settings(max_examples=150)
@given(
    rows=st.lists(st.lists(st.text('a1 ,;"\né', max_size=4), max_size=4), min_size=1, max_size=8),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_arrow_splits_ragged_rows_and_counts_lines_as_the_csv_module_does(rows, quoting):
    buffer, expected = io.StringIO(), []
    for row in [["x", "y"], *rows]:
        if any(cell.strip() for cell in row):
            expected.append((buffer.getvalue().count("\n") + 1, [cell.strip() for cell in row]))
        csv.writer(buffer, quoting=quoting, lineterminator="\n").writerow(row)
    found = delimited._split(
        buffer.getvalue().encode(), delimited._Dialect(",", '"', 2, False), Path()
    )
    assert [
        pair for pair in zip(found.lines, found.rows(), strict=True) if any(pair[1])
    ] == expected


def test_quotes_may_be_escaped_as_r_does(tmp_path):
    text = '"text" "label"\n"a \\"b\\" c" 1\n"d" 0\n'
    assert own(tmp_path, text, as_text=True).train.X.tolist() == ['a "b" c', "d"]


def test_the_keys_settle_the_separator_and_the_decimal_mark(tmp_path):
    clean = own(tmp_path, CLEAN).digest
    assert own(tmp_path, CLEAN.replace(",", "^"), separator="^").digest == clean
    assert own(tmp_path, "sep=:\n" + CLEAN.replace(",", ":")).digest == clean
    assert own(tmp_path, "1,a;b,0\n2,c;d,1\n", separator="comma").classes == ("0", "1")
    text = amounts(";", "2.221", "13.045")
    assert own(tmp_path, text, decimal="point").train.X[:, 0].tolist() == [2.221, 13.045]
    assert own(tmp_path, text, decimal="comma").train.X[:, 0].tolist() == [2221, 13045]
