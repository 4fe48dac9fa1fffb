"""What stands above, below and beside a table is left out with a note; its rows never are."""

import re
from pathlib import Path

import pytest

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.formats.detect import read_file
from smolab.pipeline.data.formats.header import Expected
from smolab.pipeline.data.load import load
from smolab.pipeline.data.spec import DatasetSpec, Reading
from support.datasets import labels_of, own, read_rows, refusal, write

HEADER = "size,weight,label\n"
ROWS = [f"{n / 4},{n % 7},{'no' if n % 3 else 'yes'}\n" for n in range(150)]
BODY = "".join(ROWS)
CLEAN = HEADER + BODY
PADDED = CLEAN.replace("\n", ",,\n")


def read(folder, content, *names, **keys):
    return read_file(Path(write(folder / "f", content)), Expected(names), Reading(**keys))


def cells(table):
    return {name: column.to_pylist() for name, column in table.columns.items()}


def noted(text, row, cells):
    return text.replace(f"\n{ROWS[row][:-1]},,\n", f"\n{ROWS[row][:-1]}{cells}\n")


AROUND = {
    "units": (HEADER + "mm,kg,\n" + BODY, "units, ends on line 2"),
    "units and meanings": (HEADER + "How long,How heavy,Sick?\n[mm],%,-\n" + BODY, "on line 3"),
    "groups above the names": ("Body,Body,Outcome\n" + CLEAN, "ends on line 2"),
    "a rule": (HEADER + "-----------\n" + BODY, "ends on line 2"),
    "a title with many commas": ("Sizes, weights, by us, for you\n" + CLEAN, "starts on line 2"),
    "a count": (CLEAN + "\nTotal rows: 150\n", "from line 153: 'Total rows: 150'"),
    "a bare count": (CLEAN + "\n150\n", "from line 153"),
    "SQL's count": (CLEAN + "(150 rows)\n", "from line 152"),
    "sources": (CLEAN + "Source: us,,\nExported,2024-01-05\nA, b, c, and d\n", "from line 152"),
    "totals and means": (CLEAN + "Total,444,150\nMean,2.96,\n", "from line 152: 'Total 444 150'"),
    "a fence": ("```csv\n" + CLEAN + "```\n", "from line 153"),
    "a late note": (noted(PADDED, 120, ",see note,"), "Rows: 1, from line 122"),
    "an early note": (noted(PADDED, 0, ",,check"), "Rows: 1, from line 2"),
    "a note past the header": (HEADER + noted(PADDED, 5, ",ok,").partition("\n")[2], "line 7"),
    "a note past the row": (CLEAN.replace(ROWS[130], ROWS[130][:-1] + ",why?\n"), "line 132"),
}


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("form", AROUND)
def test_what_is_around_the_table_is_left_out_with_a_note(tmp_path, form, separator):
    content, note = AROUND[form]
    table = read(tmp_path, content.replace(",", separator))
    assert cells(table) == cells(read(tmp_path, CLEAN))
    assert note in " ".join(table.notes)


def test_the_notes_reach_the_user_and_a_clean_file_has_none(tmp_path):
    data = own(tmp_path, AROUND["units"][0] + "Total rows: 150\n")
    assert data.digest == own(tmp_path, CLEAN).digest
    assert len([note for note in data.notes if re.search("units|footer", note)]) == 2
    assert read(tmp_path, CLEAN).notes == ()


@pytest.mark.parametrize(
    "rows",
    [
        "Shell,1,2,yes\nBP,2,3,no\nEni,4,4,no\nTotal,3,4,no\n",
        "Oslo,1,2,\nRome,2,3,\nBonn,2,3,\nNew York,3,4,\n",
        "Oslo,1,2,no\nRome,2,3,no\nBonn,2,3,no\nRiga,,,\n",
        "Oslo,1,2,no\n\nRome,2,3,no\n\nBonn,2,3,no\n\nRiga,,,\n",
        "Oslo,69759-6407,,\nRome,10115,,\nBonn,20095,,\nRiga,80331,,\n",
    ],
    ids=["a firm called Total", "no labels", "gaps", "double spacing", "a long postcode"],
)
def test_an_unusual_first_or_last_row_is_a_row(tmp_path, rows):
    table = read(tmp_path, "name,a,b,label\n" + rows)
    assert (len(table.lines), table.notes) == (4, ())


@pytest.mark.parametrize(
    ("content", "place"),
    [
        (CLEAN.replace("30.25", "30,25"), "line 123: expected 3 cells, found 4"),
        (PADDED.replace("30.25", "30,25"), "line 123: expected 3 cells, found 6"),
        (PADDED.replace("2.25,2,yes,", "2,25,2,yes", 1), "line 11: expected 3 cells, found 5"),
        (CLEAN + "37.5,3", "line 152: expected 3 cells, found 2"),
        (CLEAN + "37", "line 152: expected 3 cells, found 1"),
        (CLEAN + BODY.replace("\n", ",1\n") * 2, "line 152: expected 3 cells, found 4"),
        ("label\ttext\n" + "a\tone\nb\ttwo\nlines\n" * 9, "line 4: expected 2 cells, found 1"),
    ],
    ids=range(7),
)
def test_a_row_whose_cells_may_have_slipped_is_refused(tmp_path, content, place):
    with pytest.raises(UserError, match=f"{place}.*dataset.separator"):
        read(tmp_path, content)


@pytest.mark.parametrize("every", [2, 30])
def test_rows_may_lack_their_empty_last_cells(tmp_path, every):
    remarks = ["" if n % every else "seen" for n in range(len(ROWS))]
    rows = (f"{row[:-1]},{text}".rstrip(",") for row, text in zip(ROWS, remarks, strict=True))
    table = read(tmp_path, "size,weight,label,remark\n" + "\n".join(rows))
    assert cells(table) == cells(read(tmp_path, CLEAN)) | {"remark": remarks}
    assert "end early" in table.notes[0]


def test_repeated_and_empty_names_are_those_of_pandas(tmp_path):
    text = '"",x,x,x.1,,label\n"1",1,2,3,4,a\n"2",5,6,7,8,b\n'
    assert list(read(tmp_path, text).columns) == [
        *("Unnamed: 0", "x", "x.2", "x.1", "Unnamed: 4", "label")
    ]
    assert "2 columns are called 'x'" in refusal(tmp_path, "x,label\n1,a\n2,b\n", text)


def test_a_sparse_unnamed_column_that_a_model_was_trained_on_stays(tmp_path):
    table = read(tmp_path, noted(PADDED, 3, ",7,"), "size", "Unnamed: 3")
    assert list(table.columns) == ["size", "weight", "label", "Unnamed: 3"]


def test_single_quotes_are_no_part_of_a_value(tmp_path):
    data = own(tmp_path, re.sub("[a-z]+", r"'\g<0>'", CLEAN))
    assert (data.classes, data.schema.label) == (("no", "yes"), "label")
    assert data.digest == own(tmp_path, CLEAN).digest
    weka = "x,label\n1,'ill, badly'\n2,well\n3,'ill, badly'\n"
    assert labels_of(own(tmp_path, weka)) == ["ill, badly", "well", "ill, badly"]
    texts = cells(read(tmp_path, "text,label\n'tis so,a\nthe boys',b\n"))["text"]
    assert texts == ["'tis so", "the boys'"]


def test_a_run_of_the_release_keeps_its_quotes_and_unnamed_columns(tmp_path):
    path = Path(write(tmp_path / "old", noted(PADDED, 3, ",7,").replace("yes", "'yes'")))
    data = load(DatasetSpec(train=str(path)), legacy=True)
    assert (data.classes, data.schema.columns[2]) == (("'yes'", "no"), "Unnamed: 3")
    assert read_rows(path, data.schema, print)[1].tolist() == labels_of(data)


def test_a_small_table_beyond_an_empty_column_is_left_out(tmp_path):
    side = [",,Summary,Value", ",,mean,3.5", ",,rows,150"] + [",,,"] * len(ROWS)
    text = "".join(f"{line}{end}\n" for line, end in zip(CLEAN.splitlines(), side, strict=False))
    table = read(tmp_path, text)
    assert cells(table) == cells(read(tmp_path, CLEAN))
    assert "beside the table" in table.notes[0]
    assert "Value" in read(tmp_path, text, "Value").columns


def test_a_first_row_of_gaps_and_a_rare_label_is_no_header(tmp_path):
    table = read(tmp_path, "?,?,maybe\n" + BODY)
    assert (table.named, len(table.lines)) == (False, len(ROWS) + 1)
