"""A file that is read in chunks gives what it gives whole, or asks for the key that settles it."""

import gzip
import random
from contextlib import ExitStack
from pathlib import Path
from unittest import mock

import pandas as pd
import pytest

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data import table as tables
from smolab.pipeline.data.formats import layout, parquet, streams
from smolab.pipeline.data.new_rows import NewRows
from smolab.pipeline.data.spec import INFERRED, ReadingOptions
from support.datasets import dense, own, write

pytestmark = pytest.mark.usefixtures("no_cache")

TRAINING = (
    "size,count,rate,day,town,label\n"
    "1.5,3,2.5%,2024-01-05,Oslo,yes\n2.25,1,3%,2024-02-06,Zürich,no\n0.5,3,1%,2024-03-07,Oslo,no\n"
)
ROWS = 40


@pytest.fixture(scope="module")
def schema(tmp_path_factory):
    return own(tmp_path_factory.mktemp("training"), TRAINING).schema


def outcome(path, schema, size=None, keys=INFERRED):
    """The rows, labels and notes, or the error; and the number of batches."""
    notes = []
    with ExitStack() as stack:
        stack.enter_context(mock.patch.multiple(layout, HEAD_ROWS=12, MAX_FOOTER_ROWS=3))
        for module, name in (
            ((streams, "BLOCK"), (tables, "BATCH_CELLS"), (parquet, "ROWS")) if size else ()
        ):
            stack.enter_context(mock.patch.object(module, name, size))
        try:
            batches = list(NewRows(Path(path), schema, notes.append, keys))
        except UserError as error:
            return str(error), None
    rows = [row for batch in batches for row in dense(batch.rows).tolist()]
    labels = [None if b.labels is None else b.labels.tolist() for b in batches]
    labels = None if labels == [None] * len(labels) else [x for each in labels for x in each]
    return (repr(rows), labels, notes), len(batches)


def table(**columns):
    """Rows for the model. A column is given as a function of the row's number."""
    usual = {
        "size": lambda n: f"{n}.5",
        "count": lambda n: n % 4,
        "rate": lambda n: f"{n}%",
        "day": lambda n: f"2024-03-{n % 28 + 1:02}",
        "town": lambda n: "Oslo",
        "label": lambda n: "no" if n % 3 else "yes",
    } | columns
    lines = [",".join(usual), *(",".join(str(f(n)) for f in usual.values()) for n in range(ROWS))]
    return "\n".join(lines) + "\n"


def late(cell, usual, at=ROWS - 3):
    return lambda n: cell if n == at else usual


CLEAN = table()
HEADER, _, BODY = CLEAN.partition("\n")
FILES = {
    "title and footer": ("Sizes\n\n" + CLEAN + "\nTotal rows: 40\nSource: us\n", "from line 45"),
    "joined files": (CLEAN + "# more\n" + CLEAN, "skipped: 1, from line 42"),
    "gzip of UTF-16": (gzip.compress(CLEAN.replace("\n", "\r\n").encode("utf-16")), "39.5"),
    "a late accent": (table(town=late("Zürich", "Oslo")).encode("cp1252"), "read as cp1252"),
    "a late byte of no known encoding": (CLEAN.encode() + b"1,1,1%,,\x81,no\n", "is read as"),
    "line breaks in cells": (table(town=lambda n: '"a\n""b"",\n\nc"'), "in 'town': 40."),
    "a late bare quote": (table(town=late('5" disk', '"Oslo"')), "in 'town': 1."),
    "a late escaped quote": (table(town=late('"a \\"b\\" c"', "Oslo")), "in 'town': 1."),
    "a late open quote": (table(town=late('"Oslo', "Oslo")), "line 39: a quoted cell"),
    "gaps": (table(size=lambda n: "" if n % 2 else 1.5), "Missing values (20)"),
    "a late word": (table(size=late("big", 1.5), town=lambda n: '"a\nb"'), "line 76, column"),
    "a late short row": (CLEAN + "1,2,3\n" + BODY, "line 42: expected 6 cells, found 3"),
    "rows that end early": (table(label=lambda n: "no" * (n < 20)).replace(",\n", "\n"), "line 22"),
    "notes beside": (table(label=lambda n: "no" + ",x" * (n in (19, 33))), "2, from line 21"),
    "a late comma": (table(size=late('"2,5"', '"1,234"')), "[[1.234,"),
    "a late point": (table(size=late("2.5", '"1,234"')), "[[1234.0,"),
    "no telling mark": (table(size=late('"1,234"', 7)), "line 39, column 'size': '1,234' may"),
    "both marks": (table(size=late("2.5", '"1,5"')), "line 39, column 'size'"),
    "a late 13th day": (table(day=late("13/02/2024", "01/02/2024")), "19754.0"),
    "a late 13th month": (table(day=late("02/13/2024", "01/02/2024")), "19724.0"),
    "no telling date": (table(day=late("01/02/2024", "03/03/2024")), "line 39, column 'day'"),
    "a spreadsheet's days": (table(day=lambda n: 45292 + n), "'45292' is read as 2024-01-01"),
    "a late number among dates": (table(day=late(45292, "2024-01-01")), "line 39, column 'day'"),
    "a late date among numbers": (table(day=late("2024-01-01", 45292)), "line 2, column 'day'"),
    "late milliseconds": (table(day=late(1704067200001, 1704067200)), "read as 2024-01-01"),
    "truths": (table(count=lambda n: n > 20), "[39.5, 1.0,"),
    "truths and a late 2": (table(count=late(2, "true")), "line 2, column 'count'"),
    "one late percent sign": (table(rate=late("5%", 5)), ", [])"),
    "no percent sign": (table(rate=lambda n: 5), "no % in 'rate'"),
    "one late label": (table(label=late("YES", "")), "'', 'yes', '', '']"),
    "no label": (table(label=lambda n: "?"), "None"),
}
MIXED = "a late date among numbers", "truths and a late 2"
"""The error is the same, but for its line: that is the first in the piece which mixes two kinds."""
SHOWN_LATE = {
    "a late comma": ("decimal", "comma"),
    "a late point": ("decimal", "point"),
    "a late 13th day": ("date_order", "dmy"),
    "a late 13th month": ("date_order", "mdy"),
}
"""Only a later piece shows what the first one means, so the key must say it."""


@pytest.mark.parametrize("name", FILES)
def test_a_table_reads_alike_in_chunks(tmp_path, schema, name):
    content, expected = FILES[name]
    path = write(tmp_path / "new", content)
    whole, _ = outcome(path, schema)
    assert expected in str(whole)
    for size in 23, 110:
        found, batches = outcome(path, schema, size)
        if name in SHOWN_LATE:
            key, value = SHOWN_LATE[name]
            assert f"dataset.{key}" in found
            found, batches = outcome(path, schema, size, ReadingOptions(**{key: value}))
        if name in MIXED:
            assert found.partition(", column")[2] == whole.partition(", column")[2]
        else:
            assert found == whole
        assert batches != 1


def test_parquet_arff_libsvm_and_bare_texts_read_alike_in_chunks(tmp_path, schema):
    frame = pd.read_csv(write(tmp_path / "f", table(size=late("", 1.5), day=lambda n: 45292)))
    arff = "".join(f"@attribute {name} string\n" for name in HEADER.split(",")) + "@data\n" + BODY
    for trained, content in (
        (schema, frame.to_parquet(row_group_size=15)),
        (schema, arff),
        (own(tmp_path, "+1 1:1\n-1 2:1\n").schema, "1 1:2\n\n-1.0 2:3\n" * 9),
        (own(tmp_path, "text,label\ngood film,a\nbad film,b\n").schema, "good\n\nbad one\n" * 9),
    ):
        path = write(tmp_path / "new", content)
        (whole, few), (found, many) = outcome(path, trained), outcome(path, trained, 11)
        assert found == whole
        assert few < many


def test_a_late_feature_beyond_the_width_is_noted_once_and_a_late_fault_has_its_line(tmp_path):
    trained = own(tmp_path, "+1 1:1\n-1 2:1\n").schema
    (_, _, notes), _ = outcome(write(tmp_path / "a", "1:2\n9:1\n1:3\n" * 9), trained, 3)
    assert len(notes) == 1
    assert "line 19" in outcome(write(tmp_path / "b", "1:2\n\n" * 9 + "0:1\n"), trained, 3)[0]


def untidy(seed):
    """A table with some of the oddities of people's files, at random places."""
    choose = random.Random(seed)
    lines = CLEAN.splitlines()
    for _ in range(choose.randint(1, 3)):
        at = choose.choice([0, 1, len(lines), choose.randrange(len(lines))])
        lines.insert(at, choose.choice(["", ",,,,,", "# a remark", HEADER, "Total,9,,,,", "Note"]))
        at = choose.randrange(len(lines))
        lines[at] += choose.choice(["", "", "", ",", ",,x", ",no"])
    text = "\n".join(lines).replace(",", choose.choice(",,;\t"))
    return text.replace("Oslo", choose.choice(['"Os\nlo"', "'Oslo'", " Oslo", "é"]), 25)


def trained_on(folder, content):
    folder.mkdir()
    try:
        data = own(folder, content)
    except UserError as error:
        return str(error).removeprefix(str(folder))
    return data.digest, data.notes


@pytest.mark.parametrize("seed", range(25))
def test_training_reads_an_untidy_file_alike_in_chunks(tmp_path, monkeypatch, seed):
    whole = trained_on(tmp_path / "whole", untidy(seed))
    monkeypatch.setattr(layout, "MAX_FOOTER_ROWS", 4)
    monkeypatch.setattr(streams, "BLOCK", 10 + 3 * seed)
    monkeypatch.setattr(tables, "BATCH_CELLS", 10 + 3 * seed)
    assert trained_on(tmp_path / "pieces", untidy(seed)) == whole


@pytest.mark.parametrize(
    "content",
    [
        ("a 1:1\n" * 20 + "é 1:2\nè 1:3\n" * 2).encode("cp1252"),
        "\n +1 1:0.5 3:2 # 9:9\n\n-1 qid:7 2:-1\n-1\n1.0 3:3 1:1 2:2".encode("utf-16"),
        "+1 1:0.5\n-1 2:1\n\n1 2:1 1:1 2:3",
        "@attribute x real\n@attribute y {a,b}\n@data\n" + "1,a\n" * 9 + "2,b,{3}\n",
    ],
    ids=range(4),
)
def test_training_reads_libsvm_and_arff_alike_in_chunks(tmp_path, monkeypatch, content):
    whole = trained_on(tmp_path / "whole", content)
    monkeypatch.setattr(streams, "BLOCK", 5)
    monkeypatch.setattr(tables, "BATCH_CELLS", 5)
    assert trained_on(tmp_path / "pieces", content) == whole
