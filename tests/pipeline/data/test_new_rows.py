"""New rows, as a file, a test file or from Python: what each gives under training's description."""

import io
import uuid
from datetime import datetime, timedelta
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.frames import rows_from
from smolab.pipeline.data.load import from_memory
from smolab.pipeline.data.spec import DatasetSpec, ReadingOptions
from support.datasets import dense, own, read_rows, refusal, write
from support.files import beside, days, xlsx

pytestmark = pytest.mark.usefixtures("no_cache")

NAN = np.nan


def sheet(values, format="General"):
    rows = [[value, n % 7, n % 2] for n, value in enumerate(values)]
    return xlsx(A=[["a", "b", "label"], *rows], formats={"A": format})


def dated(*texts):
    return list(days(pd.to_datetime(texts, format="ISO8601")))


DECIMALS, COMMAS = beside(["7.125", "0.5"]), beside(["7,125", "0,5"], ";")
WHOLE, GROUPED = beside([7250, 5100]), beside(["850", "5,090", "7,125"], ";")
ODD_ONE = beside(["5,097", *map("4,{}".format, range(100, 120)), "1,5"], ";")
SIGNED, FRACTIONS = beside(["63.7%", "41%"]), sheet([0.637, 0.41], "0.0%")
MDY, ISO = beside(["02/13/2021", "04/03/2021"]), beside(["2021-02-13", "2021-04-03"])
LOCAL = beside(["2021-02-13 10:00", "2021-04-03 11:00"])
ZONED = beside(["2021-02-13 10:00+09:00", "2021-04-03 11:00+09:00"])
NEVER, SPANS = beside(["never", "never", "6:00", "12:00"]), beside(["27:30:00", "1:00:00"])
TOKYO = {"timezone": "Asia/Tokyo"}
# The training file, the new one, and the values of column a or part of the error; then any flags.
COLUMNS = {
    "thousands, as in training": (GROUPED, beside(["5,097"], ";"), [5097]),
    "points for thousands": (GROUPED.replace(",", "."), beside(["5.097"]), [5097]),
    "decimals, as in training": (DECIMALS, beside(["7.120", "565"], "\t"), [7.12, 565]),
    "commas, as in training": (COMMAS, beside(["7,120", "565"], ";"), [7.12, 565]),
    "a cell shows commas": (DECIMALS, beside(["1,234", "0,5"], ";"), [1.234, 0.5]),
    "a cell shows points": (COMMAS, beside(["1.234", "0.5"]), [1.234, 0.5]),
    "size and separator say decimals": (DECIMALS, beside(["1,234"], ";"), [1.234]),
    "size says thousands": (WHOLE, beside(["7,250"], ";"), [7250]),
    "size against separator": (WHOLE, beside(["7.250"]), "'7.250' may mean 7250 or 7.250"),
    "the flag settles it": (WHOLE, beside(["7.250"]), [7250], {"decimal": "comma"}),
    "counts with zeros": (beside([34, 51]), beside(["34.000"]), [34]),
    "new thousands": (DECIMALS, beside(["1,234.5"]), [1234.5]),
    "another column shows commas": (
        beside(["5,097", "7"], c=[0.5, 1]),
        beside(["5.097"], ";", c=["0,5"]),
        [5097],
    ),
    "many commas": (GROUPED, beside(["2 445,44", "839,125"], ";"), [2445.44, 839.125]),
    "one odd comma": (GROUPED, ODD_ONE, "line 23, column 'a': '1,5'"),
    "one odd point": (GROUPED.replace(",", "."), ODD_ONE.replace(",", "."), "line 23, column 'a'"),
    "the flag outranks training": (GROUPED, beside(["5,097"], ";"), [5.097], {"decimal": "comma"}),
    "guessed decimals": (beside(["23.929", "24.375"], "\t"), beside([24100]), "dataset.decimal"),
    "guessed thousands": (beside(["$14.000", "$21.500"], ";"), beside([14.5]), "dataset.decimal"),
    "spaces for thousands": (beside(["2,710.929"] * 2), beside(["3 410,074"], ";"), [3410.074]),
    "an accountant's signs": (DECIMALS, beside(["(1.50)", "2.50-", "3"]), [-1.5, -2.5, 3]),
    "bare amounts": (beside(["$1.50", "$2"]), beside([12.5]), [12.5]),
    "another currency": (beside(["$1.50", "$2"]), beside(["$3", "€4"]), "line 3, column 'a': '€4'"),
    "percent cells": (SIGNED, sheet([0.5, 0.125], "0.0%"), [50, 12.5]),
    "percent signs": (FRACTIONS, beside(["50%", "12.5%"]), [0.5, 0.125]),
    "bare percentages": (SIGNED, beside([50, 12.5]), [50, 12.5]),
    "bare fractions": (FRACTIONS, beside([0.5, 0.125]), [0.5, 0.125]),
    "fractions for percentages": (SIGNED, beside([0.5]), "'0.5' may be a percentage or a fraction"),
    "percentages for fractions": (FRACTIONS, beside([50]), "divide by 100"),
    "percent cells for bare ones": (beside([63.7, 41]), sheet([0.5], "0%"), "plain numbers"),
    "percent cells for bare fractions": (beside([0.6, 0.4]), sheet([0.02], "0%"), [0.02]),
    "small percentages for fractions": (sheet([0.01, 0.005], "0%"), beside([0.9]), "divide by 100"),
    "a few short numbers": (
        beside([*map("4.{}".format, range(100, 150)), 565, 120], ";"),
        beside(["5.097"], ";"),
        [5097],
    ),
    "errors in other languages": (WHOLE, beside([1, "#N/B", "#N/D"]), [1, NAN, NAN]),
    "German truths": (beside([True, False]), beside(["WAHR", "FALSCH"]), [1, 0]),
    "truths": (beside([0, 1]), beside(["TRUE", "false"]), [1, 0]),
    "the order stays": (MDY, beside(["02/03/2021", "2021-02-03"]), dated(*["2021-02-03"] * 2)),
    "points put the day first": (MDY, beside(["01.12.2024"]), dated("2024-12-01")),
    "points as in training": (MDY.replace("/", "."), beside(["01.12.2024"]), dated("2024-01-12")),
    "another mark": (MDY, beside(["01-12-2024"]), "dataset.date_order (--date-order in predict"),
    "another order": (MDY, beside(["13/02/2021"]), "'13/02/2021' is not a date in the order m/d/y"),
    "a stated order": (MDY, beside(["01/02/2021"]), dated("2021-02-01"), {"date_order": "dmy"}),
    "an order that shows": (
        ISO,
        beside(["01/02/2021", "1/13/2021"]),
        dated("2021-01-02", "2021-01-13"),
    ),
    "a spreadsheet's days": (MDY, beside([44230]), dated("2021-02-03")),
    "seconds since 1970": (ZONED, beside([1612353600]), dated("2021-02-03 12:00")),
    "no compact date": (MDY, beside([20210203, 20211340]), "'20211340' is not a date"),
    "training's word for no date": (NEVER, beside(["never"]), [NAN]),
    "another word": (NEVER, beside(["soon", "soon"]), "'soon' is not a date"),
    "another offset": (ZONED, beside(["2021-02-03T07:00-05:00"]), dated("2021-02-03 12:00")),
    "no zone": (ZONED, LOCAL, "'2021-02-13 10:00' has no time zone"),
    "no zone in a workbook": (ZONED, sheet([datetime(2021, 2, 3, 9)]), "--timezone"),
    "a stated zone": (ZONED, LOCAL, dated("2021-02-13 01:00", "2021-04-03 02:00"), TOKYO),
    "a new zone": (LOCAL, ZONED, "has a time zone, and the training times have none"),
    "a zone to convert to": (
        LOCAL,
        beside(["2021-02-03T03:00Z"]),
        dated("2021-02-03 12:00"),
        TOKYO,
    ),
    "midnight for a date": (ISO, beside(["2021-02-03T00:00:00.000Z"]), dated("2021-02-03")),
    "a date for midnight": (
        beside(["2021-02-13T00:00Z", "2021-04-03T00:00Z"]),
        beside(["2021-02-03"]),
        dated("2021-02-03"),
    ),
    "training's century": (
        beside(["1941-02-13", "2003-04-03"]),
        beside(["25-Mar-55", "25-Mar-05"]),
        dated("1955-03-25", "2005-03-25"),
    ),
    "hours with one colon": (SPANS, beside(["12:30"]), [45_000]),
    "minutes with one colon": (beside(["0 days 00:45:10"] * 2), beside(["32:30"]), "as h:mm:ss"),
    "minutes in training": (beside(["45:10", "9:30"]), beside(["0:32:30"]), "a single colon"),
    "[h]:mm cells": (SPANS, sheet([timedelta(hours=30)], "[h]:mm"), [108_000]),
    "other durations": (SPANS, beside(["1 days 06:00:00", "P1DT6H", "1d 6h"]), [108_000] * 3),
    "a bare duration": (SPANS, beside([90]), "'90' is not a duration"),
}


@pytest.mark.parametrize("name", COLUMNS)
def test_a_column_is_read_as_in_training_or_refused(tmp_path, name):
    train, new, expected, flags = (*COLUMNS[name], {})[:4]
    schema, path = own(tmp_path, train).schema, Path(write(tmp_path / "new", new))
    if isinstance(expected, str):
        with pytest.raises(UserError) as caught:
            read_rows(path, schema, print)
        assert expected in str(caught.value)
        assert expected in refusal(tmp_path, train, new)
        return
    X, _ = read_rows(path, schema, print, ReadingOptions(**flags))
    np.testing.assert_equal(X[:, 0], expected)
    if not flags:
        np.testing.assert_equal(own(tmp_path, train, new).test.X, X)


TABLE = "label,id,age,town,member\nYes,1,30,Oslo,TRUE\nNo,2,,Rome,FALSE\nNo,3,50.5,,TRUE\n"
RAW, LABELS = [[30, 0, 1], [NAN, 1, 0], [50.5, NAN, 1]], ["Yes", "No", "No"]
PAIR, ONE, GAP = "a,b,y\n1,2,0\n3,4,1\n", "a,y\n1,0\n3,1\n", [NAN, NAN]
STEPS = "a,b,y\n" + "1,2,0\n2,1,1\nmore,more,0\n" * 2
BARE = "red,1,2,a\nred,3,4,b\nblue,5,6,a\n"
SPARSE, FROM_0 = "+1 1:1 3:1\n-1 2:1\n", "+1 0:1 2:1\n-1 1:1\n"
TEXTS, COUNTS = "text,label\ngood film,a\nbad film,b\n", [[0, 0, 2], [1, 1, 0]]
# The training file, the new one, its raw rows and its labels.
FILES = {
    "other labels": (
        TABLE,
        TABLE.replace("Yes", "YES").replace("No,3", "Eh,3"),
        RAW,
        ["Yes", "No", "Eh"],
    ),
    "a label missing": (TABLE, TABLE.replace("No,2", ",2"), RAW, ["Yes", "", "No"]),
    "all labels missing": (TABLE, TABLE.replace("Yes", "").replace("No", "?"), RAW, None),
    "no header": (TABLE, TABLE.partition("\n")[2], RAW, LABELS),
    "another order": (TABLE, "Member;town;age\ntrue;Oslo;30\nfalse;Rome;\ntrue;;50,5\n", RAW, None),
    "no header or label": (TABLE, "1,30,Oslo,TRUE\n2,,Rome,FALSE\n3,50.5,,TRUE\n", RAW, None),
    "features alone": (TABLE, "30,Oslo,TRUE\n,Rome,FALSE\n50.5,,TRUE\n", RAW, None),
    "parquet": (TABLE, pd.read_csv(io.StringIO(TABLE)).to_parquet(), RAW, LABELS),
    "a sheet": (PAIR, xlsx(Legend=[["p", "q"]] * 40, New=[["a", "b"], [1, 2]]), [[1, 2]], None),
    "empty rows": (PAIR, "a,b\n,\n1,2\n\n,\n3,\n,\n", [GAP, [1, 2], GAP, [3, NAN], GAP], None),
    "empty rows, untidy": (PAIR, 'a, b\n1, "2"\n\n,\n3,4\n', [[1, 2], GAP, [3, 4]], None),
    "an empty row in a sheet": (
        PAIR,
        xlsx(A=[["a", "b"], [1, 2], [], [3]]),
        [[1, 2], GAP, [3, NAN]],
        None,
    ),
    "an empty row first": (PAIR, ",\n1,2\n", [GAP, [1, 2]], None),
    "an empty row alone": (PAIR, "a,b\n,\n", [GAP], None),
    "an empty row above a total": (PAIR, "a,b\n1,2\n3,4\n,\nTotal,6\n", [[1, 2], [3, 4]], None),
    "an empty line in one column": (ONE, "a\n1\n\n3\n\n", [[1], [NAN], [3]], None),
    "unknown numbers first": (PAIR, "id,a,b\nx,unknown,unknown\ny,1,2\n", [GAP, [1, 2]], None),
    "a double name last": (
        PAIR,
        "id,a,b\nAl,1,2\nBo,3,4\nMary Ann,,\n",
        [[1, 2], [3, 4], GAP],
        None,
    ),
    "an id like the others first": (PAIR, "id,a,b\nP1,,\nP2,1,2\n", [GAP, [1, 2]], None),
    "words among steps first": (STEPS, "id,a,b\nx,more,few\ny,1,2\n", [[2, 3], [0, 1]], None),
    "units": (PAIR, "a,b\nmm,kg\n1,2\n", [[1, 2]], None),
    "a new category first": (
        BARE,
        "pink,1,2\nred,3,4\nred,5,6\n",
        [[2, 1, 2], [1, 3, 4], [1, 5, 6]],
        None,
    ),
    "a new header": (BARE, "label,colour,p,q\nb,red,1,2\n", [[1, 1, 2]], ["b"]),
    "features beyond the width": (
        SPARSE,
        "2:5 7:3 900:-4\n1:1\n",
        [[0, 5, 0, 5], [1, 0, 0, 0]],
        None,
    ),
    "index:value": (SPARSE, "1 2:5\n", [[0, 5, 0]], ["+1"]),
    "index:value alone": (SPARSE, "2:5\n", [[0, 5, 0]], None),
    "dense for sparse": (SPARSE, "0 5 0\n", [[0, 5, 0]], None),
    "counted from 0": (FROM_0, "1 2:5\n", [[0, 0, 5]], ["+1"]),
    "bare texts": (TEXTS, "Good, good news\nbad, film\n", COUNTS, None),
    "an empty text": (TEXTS, "good good\n\nbad film\n\n", [COUNTS[0], [0, 0, 0], COUNTS[1]], None),
    "quoted texts": (TEXTS, 'text\n"Good, good news"\nbad film\n', COUNTS, None),
    "named texts": (TEXTS, "text\nGood good news\nbad film\n", COUNTS, None),
    "texts with ids": (TEXTS, "id,text\n1,Good good news\n2,bad film\n", COUNTS, None),
    "texts with labels": (TEXTS, "Good good news\tA\nbad film\tb\n", COUNTS, ["a", "b"]),
    "a sparse unnamed column": (",a,y\n5,1,0\n,3,1\n", ",a\n,1\n,3\n", [[NAN, 1], [NAN, 3]], None),
}
for name, rows in {
    "a firm called Total": "Shell,1,2,yes\nBP,2,3,no\nEni,4,4,no\nTotal,3,4,no\n",
    "no labels": "Oslo,1,2,\nRome,2,3,\nBonn,4,4,\nNew York,3,4,\n",
    "gaps": "Oslo,1,2,no\nRome,2,3,no\nBonn,2,3,no\nRiga,,,\n",
    "double spacing": "Oslo,1,2,no\n\nRome,2,3,no\n\nBonn,2,3,no\n\nRiga,,,\n",
}.items():
    frame = pd.read_csv(io.StringIO(text := "name,a,b,label\n" + rows))
    labels = None if name == "no labels" else frame["label"].fillna("").tolist()
    FILES[f"last row: {name}"] = "a,b,label\n1,2,yes\n3,4,no\n", text, frame[["a", "b"]], labels


@pytest.mark.parametrize("name", FILES)
def test_each_row_of_a_file_gives_one_row(tmp_path, name):
    train, new, expected, labels = FILES[name]
    schema = own(tmp_path, train, drop=["id"] if train is TABLE else []).schema
    X, found = read_rows(Path(write(tmp_path / "new", new)), schema, print)
    np.testing.assert_array_equal(dense(X), np.array(expected, float), strict=True)
    assert (found if found is None else found.tolist()) == labels


@pytest.mark.parametrize("row", ["x,None,None", "x,-,-", "P1,high,<0.1"])
def test_a_faulty_first_row_is_not_taken_for_units(tmp_path, row):
    path = Path(write(tmp_path / "new", f"id,a,b\n{row}\nP2,1,2\n"))
    with pytest.raises(UserError, match="line 2, column 'a'"):
        read_rows(path, own(tmp_path, PAIR).schema, print)


def test_a_frame_is_matched_by_name_and_anything_else_by_position(tmp_path):
    schema, frame = own(tmp_path, TABLE, drop="id").schema, pd.read_csv(io.StringIO(TABLE))
    values = frame[["age", "town", "member"]].to_numpy()
    named = frame[frame.columns[::-1]], frame.to_dict("list"), frame.to_dict("records")
    for data in *named, values, values.tolist(), pd.DataFrame(values):
        np.testing.assert_array_equal(rows_from(data, schema), RAW)
    with pytest.raises(UserError, match="lacks the training columns 'town'"):
        rows_from(frame.drop(columns="town"), schema)
    with pytest.raises(UserError, match="found 2 columns, but training had 3"):
        rows_from(np.ones((1, 2)), schema)


def test_a_file_and_a_frame_get_the_same_notes(tmp_path):
    schema, text = own(tmp_path, TABLE, drop="id").schema, "age,town,member\n,Oslo,NEIN\n,Oslo,JA\n"
    of_file, of_frame = [], []
    read_rows(Path(write(tmp_path / "new", text)), schema, of_file.append)
    rows_from(pd.read_csv(io.StringIO(text)), schema, of_frame.append)
    gaps = "Missing values (2) get the training median in 'age'."
    assert of_file == of_frame == [gaps, "Rows with a category that training lacks in 'member': 2."]


@pytest.mark.parametrize("training", [SPARSE, "a,b,c,y\n1,0,1,1\n0,1,0,0\n"])
@pytest.mark.parametrize(
    "form", [np.array, list, sparse.coo_matrix, sparse.csc_array, pd.DataFrame]
)
def test_numbers_take_the_form_of_the_training_rows(tmp_path, training, form):
    data, values = own(tmp_path, training), [[0, 5, 0], [1, 2, 3]]
    rows = rows_from(form(values), data.schema)
    assert (type(rows), rows.dtype, dense(rows).tolist()) == (type(data.train.X), float, values)
    with pytest.raises(UserError, match="training had 3"):
        rows_from(form([[1, 2]]), data.schema)


def test_what_a_matrix_cannot_hold_is_refused(tmp_path):
    schema = own(tmp_path, SPARSE).schema
    with pytest.raises(UserError, match="row 1, column '2': the value is missing"):
        rows_from(np.array([[1, NAN, 1]]), schema)
    with pytest.raises(UserError, match="line 2: the index 0"):
        read_rows(Path(write(tmp_path / "new", "1 1:1\n1 0:5\n")), schema, print)


@pytest.mark.parametrize("form", [list, np.array, pd.Series, lambda t: pd.DataFrame({"text": t})])
def test_texts_in_memory(tmp_path, form):
    texts = form(["Good  good news", "bad film"])
    assert dense(rows_from(texts, own(tmp_path, TEXTS).schema)).tolist() == COUNTS
    strings = own(tmp_path, TEXTS, as_text=True).schema
    assert rows_from(texts, strings).tolist() == ["Good good news", "bad film"]


def test_coded_letters_come_as_codes_or_as_strings(tmp_path):
    schema = own(tmp_path, "+1 1:1 2:2\n-1 1:2 2:2\n", letters="AC", as_text=True).schema
    for content in "1 1:2 2:1\n", "CA\n", "2,1\n":
        assert read_rows(Path(write(tmp_path / "new", content)), schema, print)[0] == ["CA"]
    assert rows_from([[2, 1]], schema).tolist() == rows_from(["CA"], schema).tolist() == ["CA"]
    for wrong in [[3, 1]], ["21"]:
        with pytest.raises(UserError, match="letters AC"):
            rows_from(wrong, schema)


def test_a_frame_gives_the_data_set_of_its_file(tmp_path):
    random, n = np.random.default_rng(0), 200
    at = pd.Timestamp("1995-01-01") + pd.to_timedelta(random.integers(10**7, size=n), "min")
    frame = pd.DataFrame(
        {
            "at": at,
            "month": at.to_period("M"),
            "waited": at - at[0],
            "note": [" ".join(random.choice(["call", "me", "late", "today"], 5)) for _ in at],
            "key": random.integers(2**64, size=n, dtype="uint64"),
            "who": [uuid.UUID(int=row % 30) for row in range(n)],
            "day": at.date,
            "label": np.arange(n) % 2,
        }
    )
    file = own(tmp_path, text := frame.to_csv(index=False), group="who", time="day")
    types = ["date", "date", "duration", "text", "identifier", "group", "time", "label"]
    assert list(file.schema.types.values()) == types
    assert file.train.times.tolist() == list(days(at.floor("D")))
    for X, groups, time in (
        (frame, "who", "day"),
        (pd.read_csv(io.StringIO(text)), frame["who"], frame["day"]),
        (frame.drop(columns=["who", "day"]), frame["who"].to_numpy(), list(frame["day"])),
    ):
        assert from_memory(X, "label", DatasetSpec(), False, groups, time).digest == file.digest
