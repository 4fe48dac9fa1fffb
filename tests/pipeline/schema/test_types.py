"""Each column's type and spelling, as the training file decides them."""

import io
import uuid

import numpy as np
import pandas as pd
import pytest

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.load import from_memory
from smolab.pipeline.data.spec import DatasetSpec, Reading
from smolab.pipeline.schema.frames import rows_from
from smolab.pipeline.study.plan import results_version
from support.datasets import own, read_rows, refusal

ROWS = 200
RANDOM = np.random.default_rng(0)
MOMENTS = pd.Timestamp("1995-01-01") + pd.to_timedelta(RANDOM.integers(2 * 10**7, size=ROWS), "min")
AMOUNTS = RANDOM.normal(0, 30_000, ROWS).round(2)
WORDS = np.array(["late", "parcel", "refund", "please", "call", "broken", "thanks", "again"])


def beside(values, sep=",", **others):
    """A file with the values as column a."""
    steps = np.arange(len(values))
    frame = pd.DataFrame({"a": values, "b": steps % 7, **others, "label": steps % 2})
    return frame.to_csv(index=False, sep=sep)


def days(moments):
    return (moments - pd.Timestamp("1970-01-01")) / pd.Timedelta(days=1)


def predicted(folder, data, text, **keys):
    (folder / "new").write_text(text, encoding="utf-8")
    return read_rows(folder / "new", data.schema, print, Reading(**keys))[0][:, 0].tolist()


def european(text):
    return text.translate(str.maketrans(",.", ".,"))


MONEY = {
    "dollars": lambda v: f"{'-' if v < 0 else ''}${abs(v):,.2f}",
    "sign inside": lambda v: f"£{v:.2f}",
    "accounting": lambda v: f"($ {-v:,.2f})" if v < 0 else f"$ {v:,.2f}",
    "brackets alone": lambda v: f"({-v:,.2f})" if v < 0 else f"{v:,.2f}",
    "trailing minus": lambda v: european(f"{abs(v):,.2f}") + ("-" if v < 0 else ""),
    "euros": lambda v: european(f"{v:,.2f}") + "\N{NO-BREAK SPACE}€",
    "reais": lambda v: "R$ " + european(f"{v:,.2f}"),
    "francs": lambda v: f"CHF {v:,.2f}".replace(",", "'"),
    "kroner": lambda v: european(f"{v:_.2f}").replace("_", " ") + " kr.",
    "sign and code": lambda v: f"{'-' if v < 0 else ''}${abs(v):,.2f} USD",
    "any code": lambda v: f"{v:.2f} KES",
    "percent": lambda v: f"{v:+.2f} %",
}


@pytest.mark.parametrize("form", MONEY)
def test_money_and_percentages_are_numbers(tmp_path, form):
    cells = [*map(MONEY[form], AMOUNTS), "n/a"]
    data = own(tmp_path, beside(cells))
    np.testing.assert_array_equal(data.columns()["a"], [*AMOUNTS, np.nan])
    assert (data.schema.types["a"], results_version(data)) == ("number", 3)
    for cell, amount in zip(cells[:4], AMOUNTS, strict=False):
        assert rows_from({"a": cell, "b": 1}, data.schema)[0, 0] == amount
    assert rows_from({"a": 12.5, "b": 1}, data.schema)[0, 0] == 12.5


@pytest.mark.parametrize("sep", ",;")
def test_whole_amounts_of_money_have_thousands_marks(tmp_path, sep):
    for cells in ["12.500 €", "1.250 €", "- €"], ["$12,500", "$1,250", "$ -"]:
        assert own(tmp_path, beside(cells, sep)).train.X[:, 0].tolist() == [12500, 1250, 0]
    assert own(tmp_path, beside(["KWD 12.500", "KWD 1.25"], sep)).train.X[0, 0] == 12.5
    assert own(tmp_path, beside(["$12.500", "$1.250"], sep), decimal=".").train.X[0, 0] == 12.5


@pytest.mark.parametrize(
    "cells",
    [
        ["1.250,-", "7,-", "3,50"],
        ["Fr. 1'250.-", "Fr. 7.--", "Fr. 3.50"],
        ["1250,\N{EN DASH} €", "7,- €", "3,50 €"],
    ],
)
def test_a_dash_for_the_cents_is_no_minus(tmp_path, cells):
    assert own(tmp_path, beside(cells)).train.X[:, 0].tolist() == [1250, 7, 3.5]


@pytest.mark.parametrize("units", [["$", "€", "£"], ["USD ", "EUR ", "GBP "], ["$"]])
def test_amounts_that_cannot_be_compared_are_refused_and_not_left_out(tmp_path, units):
    ends = [""] if len(units) > 1 else ["K", "M"]
    cells = [f"{RANDOM.choice(units)}{abs(v):.2f}{RANDOM.choice(ends)}" for v in AMOUNTS]
    assert "column 'a'" in refusal(tmp_path, beside(cells))


def test_another_currency_than_in_training_is_refused(tmp_path):
    message = refusal(tmp_path, beside(["$1.50", "$2"]), beside(["$3", "€4"]))
    assert "test.in, line 3, column 'a': '€4'" in message


@pytest.mark.parametrize(
    "form",
    [
        *("%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d.%m.%y"),
        *("%m/%d/%y", "%d-%m-%Y", "%d-%b-%y", "%d %B %Y", "%b %d, %Y", "%A, %B %d, %Y", "%d%b%Y"),
        *("%Y年%m月%d日", "%Y-%m", "%b %Y", "%m/%Y", "%Y-%m-%d %H:%M:%S", "%Y-%m-%dT%H:%M:%S.%fZ"),
        *("%m/%d/%Y %I:%M %p", "%d.%m.%Y, %H:%M", "%a %b %d %H:%M:%S %Y", "%Y%m%dT%H%M%S"),
        *("%Y-%m-%dT%H:%M:%S%z", "%a, %d %b %Y %H:%M:%S %z"),
        *(
            "%Y년 %m월 %d일",
            "%b '%y",
            "%Y%m%d %H:%M",
            "%d.%m.%Y %H:%M Uhr",
            "%Y-%m-%d %H:%M %z NST",
        ),
        *("%a %b %d %Y %H:%M:%S GMT%z (Newfoundland Time)", "%Y-%m-%dT%H:%M%z[America/St_Johns]"),
    ],
)
def test_a_date_is_read_in_any_usual_spelling(tmp_path, form):
    cells = MOMENTS.tz_localize("-03:30").strftime(form)
    expected = days(pd.to_datetime(cells, format=form, utc=True).tz_localize(None))
    data = own(tmp_path, beside([*cells, ""]))
    assert data.schema.types["a"] == "date"
    np.testing.assert_allclose(data.columns()["a"], [*expected, np.nan], rtol=0, atol=1e-8)


@pytest.mark.parametrize("zone", ["America/New_York", "Europe/Berlin", "Asia/Tokyo"])
def test_a_zone_may_be_named(tmp_path, zone):
    cells = MOMENTS.tz_localize("UTC").tz_convert(zone).strftime("%Y-%m-%d %H:%M %Z")
    found = own(tmp_path, beside(cells)).columns()["a"]
    np.testing.assert_allclose(found, days(MOMENTS), rtol=0, atol=1e-8)


def test_a_quarter_is_its_first_day(tmp_path):
    data = own(tmp_path, beside(["2023-Q4", "2024Q1", "Q2 2024"]), time="a")
    expected = pd.to_datetime(["2023-10-01", "2024-01-01", "2024-04-01"])
    assert data.train.times.tolist() == list(days(expected))


def test_months_are_known_by_their_names_in_other_languages(tmp_path):
    cells = ["3. März 2021", "1er août 2021", "9 de diciembre de 2021", "Sept. 2nd, 2021"]
    expected = pd.to_datetime(["2021-03-03", "2021-08-01", "2021-12-09", "2021-09-02"])
    assert own(tmp_path, beside(cells)).columns()["a"].tolist() == list(days(expected))


def test_an_ambiguous_date_is_named_with_the_key_that_settles_it(tmp_path):
    text = beside(["01/01/2021", "02/03/2021", "04/03/2021"])
    message = refusal(tmp_path, text)
    assert "line 3, column 'a'" in message
    for kind, second in ("date_dmy", "2021-03-02"), ("date_mdy", "2021-02-03"):
        assert f"dataset.types.a={kind}" in message
        assert own(tmp_path, text, types={"a": kind}).train.X[1, 0] == days(pd.Timestamp(second))


def test_a_short_year_that_may_come_first_is_not_guessed(tmp_path):
    text = beside(["21-03-04", "21-05-28", "22-01-15"])
    assert "dataset.types.a=date_ymd" in refusal(tmp_path, text)
    first = own(tmp_path, text, types={"a": "date_ymd"}).train.X[0, 0]
    assert first == days(pd.Timestamp("2021-03-04"))


def test_a_frequent_word_among_dates_is_a_gap_and_a_time_alone_is_a_date(tmp_path):
    data = own(tmp_path, beside(["never"] * 9 + ["6:00 am", "12:00", "18:00:00"]))
    np.testing.assert_array_equal(data.train.X[8:, 0], [np.nan, 0.25, 0.5, 0.75])
    assert np.isnan(predicted(tmp_path, data, beside(["never"]))).all()
    with pytest.raises(UserError, match="'soon' is not a date"):
        predicted(tmp_path, data, beside(["soon", "soon"]))


def test_later_dates_keep_the_order_of_the_training_file(tmp_path):
    data = own(tmp_path, beside(["02/13/2021", "04/03/2021"]))
    expected = [days(pd.Timestamp("2021-02-03"))] * 2
    assert predicted(tmp_path, data, beside(["02/03/2021", "2021-02-03"])) == expected
    assert predicted(tmp_path, data, beside([44230, 44230])) == expected
    with pytest.raises(UserError, match="'20211340' is not a date"):
        predicted(tmp_path, data, beside([20210203, 20211340]))
    with pytest.raises(UserError, match="'13/02/2021' is not a date in the order m/d/y"):
        predicted(tmp_path, data, beside(["13/02/2021"]))


def test_a_stray_among_dates_is_an_error(tmp_path):
    cells = [*MOMENTS.strftime("%Y-%m-%d"), "2021-02-30"]
    assert f"line {ROWS + 2}, column 'a'" in refusal(tmp_path, beside(cells))


COLUMNS = {
    "identifier": {
        "prefixed": [f"ORD {n:04d}" for n in RANDOM.permutation(ROWS)],
        "hashes": [RANDOM.bytes(8).hex() for _ in range(ROWS)],
        "addresses": [f"user{n}@example.org" for n in range(ROWS)],
        "names": [f"Ann{chr(97 + n % 26)} Berg{chr(97 + n // 26)}" for n in range(ROWS)],
        "row numbers": RANDOM.permutation(ROWS) + 1,
        "some of a counter": RANDOM.choice(3 * ROWS, ROWS, replace=False) + 50_000,
        "cards": RANDOM.integers(10**15, 10**16, ROWS),
        "postcodes": [f"{n * 37 + 10_000}{'' if n % 9 else '-6407'}" for n in range(ROWS)],
        "Dutch postcodes": [f"{n * 7 + 1000} A{chr(65 + n % 26)}" for n in range(ROWS)],
        "64-bit keys": np.random.default_rng(1).integers(-(2**63), 2**63, ROWS),
        "one long postcode": [f"{n * 37 + 10_000}{'' if n else '-6407'}" for n in range(ROWS)],
    },
    "number": {
        "measurements": RANDOM.normal(size=ROWS),
        "large amounts": RANDOM.integers(10**8, 10**9, ROWS),
        "sorted amounts": np.sort(RANDOM.choice(10**6, ROWS, replace=False)),
        "close amounts": RANDOM.integers(3 * ROWS, size=ROWS),
        "eight digits": RANDOM.integers(19_000_000, 21_000_000, ROWS),
        "years": RANDOM.integers(1990, 2020, ROWS),
        "padded, with signs": [f"{n * 3 - 300:04d}" for n in range(ROWS)],
        "padded months": [f"{n % 12 + 1:02d}" for n in range(ROWS)],
    },
    "category": {
        "towns": [f"town {n}" for n in RANDOM.integers(100, size=ROWS)],
        "leading zeros": RANDOM.choice(["02134", "10115", "00501"], ROWS),
        "diagnoses": RANDOM.choice(["250", "428", "401.9", "V57", "E909", "V45"], ROWS),
        "versions": RANDOM.choice(["1.2.10", "1.3.11", "2.1.12"], ROWS),
        "brackets": RANDOM.choice(["$0-$10", "$10-$50", "over $50"], ROWS),
        "answers": RANDOM.choice(["does not agree at all", "agrees for the most part"], ROWS),
    },
    "text": {
        "notes": [" ".join(RANDOM.choice(WORDS, 5)) for _ in range(ROWS)],
        "short notes": [" ".join(RANDOM.choice(WORDS, 2)) for _ in range(ROWS)],
        "Chinese": [
            "".join(RANDOM.choice(list("我们退款包裹迟到谢电话"), 12)) for _ in range(ROWS)
        ],
    },
}


@pytest.mark.parametrize(("kind", "name"), [(k, name) for k in COLUMNS for name in COLUMNS[k]])
def test_a_type_is_told_from_the_values(tmp_path, kind, name):
    data = own(tmp_path, beside(COLUMNS[kind][name]))
    assert data.schema.types == {"a": kind, "b": "number", "label": "label"}
    assert results_version(data) == (1 if kind == "number" else 3)
    assert len(np.unique(data.columns()["a"])) == len(set(COLUMNS[kind][name]))


def test_a_name_does_not_make_a_type(tmp_path):
    frame = pd.DataFrame({"id": AMOUNTS.round(), "date": AMOUNTS, "label": np.arange(ROWS) % 2})
    assert own(tmp_path, frame.to_csv(index=False)).schema.names("number") == ["id", "date"]


@pytest.mark.parametrize(
    ("values", "kind"),
    [
        (range(ROWS), "number"),
        (np.arange(ROWS) % 5, "category"),
        (COLUMNS["category"]["answers"], "text"),
        (days(MOMENTS) * 86_400 // 1, "date"),
        (AMOUNTS, "identifier"),
        ([f"{v} kg" for v in AMOUNTS], "number"),
    ],
)
def test_the_types_key_settles_a_column(tmp_path, values, kind):
    values = pd.Series(values).convert_dtypes()
    data = own(tmp_path, beside(values), types={"A": kind})
    assert data.schema.types["a"] == data.params["dataset.types.a"] == kind


def test_a_type_that_cannot_apply_is_refused(tmp_path):
    text = beside(["red", "blue"])
    assert "line 2, column 'a': 'red' is not a date" in refusal(tmp_path, text, types={"a": "date"})
    assert "no column 'z'" in refusal(tmp_path, text, types={"z": "date"})
    assert "is the label" in refusal(tmp_path, text, types={"label": "date"})
    assert "is no table" in refusal(tmp_path, "1 1:1\n0 2:1\n", group="1")


def test_identifiers_alone_are_refused(tmp_path):
    ids = COLUMNS["identifier"]
    assert "dataset.types" in refusal(tmp_path, beside(ids["hashes"], c=ids["names"]), drop="b")


@pytest.mark.parametrize(
    ("train", "new", "expected"),
    [
        (beside(["850", "5,090", "7,125"], ";"), beside(["5,097"], ";"), [5097]),
        (beside(["850", "5.090", "7.125"], ";"), beside(["5.097"], ","), [5097]),
        (beside(["7.125", "0.5"], "\t"), beside(["7.120", "565"], "\t"), [7.12, 565]),
        (beside(["7,125", "0,5"], ";"), beside(["7,120", "565"], ";"), [7.12, 565]),
        (beside(["7.125", "0.5"]), beside(["1,234", "0,5"], ";"), [1.234, 0.5]),
        (beside(["7.125", "0.5"]), beside(["1,234"], ";"), [1.234]),
        (beside(["7,125", "0,5"], ";"), beside(["1.234", "0.5"]), [1.234, 0.5]),
        (beside(["7.25", "0.5"]), beside(["1,234.5"]), [1234.5]),
        (beside(["5,097", "7"], c=[0.5, 1]), beside(["5.097"], ";", c=["0,5"]), [5097]),
    ],
    ids=range(9),
)
def test_new_numbers_are_read_as_in_training_unless_they_cannot_be(tmp_path, train, new, expected):
    data = own(tmp_path, train, new)
    assert data.test.X[:, 0].tolist() == predicted(tmp_path, data, new) == expected


@pytest.mark.parametrize("mark", ",.")
def test_one_odd_cell_does_not_change_how_its_column_is_read(tmp_path, mark):
    train = beside(["850", "5,090"], ";").replace(",", mark)
    cells = ["5,097", *map("4,{}".format, range(100, 120)), "1,5"]
    new = beside(cells, ";").replace(",", mark)
    assert f"line 23, column 'a': '1{mark}5'" in refusal(tmp_path, train, new)
    assert predicted(tmp_path, own(tmp_path, train), new, decimal=mark)[0] == 5.097


@pytest.mark.parametrize("whole", ["999", "250"])
def test_one_whole_number_does_not_make_thousands_of_decimals(tmp_path, whole):
    doses = [f"{7 + n / 200:.3f}" for n in range(ROWS)]
    data = own(tmp_path, beside([whole, *doses], "\t"))
    assert data.train.X[:, 0].tolist() == [float(whole), *map(float, doses)]
    assert any("'a'" in note and "dataset.decimal" in note for note in data.notes)
    assert results_version(data) == 3


def test_a_full_stop_does_not_make_a_class(tmp_path):
    train, test = "x,y\n1,>50K\n2,low\n5,low\n", "x,y\n3,>50K.\n4,low.\n"
    for data in own(tmp_path, train, test), own(tmp_path, train + test[4:], test):
        assert (data.classes, data.test.y.tolist()) == ((">50K", "low"), [0, 1])
        assert any("'low', 'low.'" in note for note in data.notes)


def test_labels_are_merged_with_a_note_or_kept_as_written(tmp_path):
    labels = ["Hid", "hId", "hid", "NA"] * 3
    text = pd.DataFrame({"x": np.arange(12) / 2, "gene": labels}).to_csv(index=False)
    for key in "label", "gene":
        data = own(tmp_path, text, text, types={key: "category"})
        assert [data.classes[index] for index in data.test.y] == labels
    merged = own(tmp_path, text.replace("NA", "had"))
    (note,) = [note for note in merged.notes if "'Hid', 'hId', 'hid'" in note]
    assert (len(merged.classes), "dataset.types.gene=category" in note) == (2, True)
    assert "dataset.types.gene=category" in refusal(tmp_path, text.replace("NA", "HID"))


def test_a_frame_gives_the_data_set_of_its_file(tmp_path):
    frame = pd.DataFrame(
        {
            "at": MOMENTS,
            "note": COLUMNS["text"]["notes"],
            "id": COLUMNS["identifier"]["row numbers"],
            "who": RANDOM.integers(30, size=ROWS),
            "day": MOMENTS.date,
            "label": np.arange(ROWS) % 2,
        }
    )
    text = frame.to_csv(index=False)
    file = own(tmp_path, text, group="who", time="day")
    rest = frame.drop(columns=["who", "day"])
    for X, groups, time in (
        (frame, "who", "day"),
        (pd.read_csv(io.StringIO(text)), frame["who"], frame["day"]),
        (rest, frame["who"].to_numpy(), list(frame["day"])),
    ):
        assert (
            from_memory(X, "label", DatasetSpec(), groups=groups, time=time).digest == file.digest
        )
    assert file.train.times.tolist() == list(days(MOMENTS.floor("D")))


def test_groups_have_one_code_in_both_files_and_times_must_be_known(tmp_path):
    data = own(tmp_path, beside(["p", "q", "", "p"]), beside(["r", "q", ""]), group="a")
    codes = np.concatenate([data.train.groups, data.test.groups])
    assert pd.factorize(codes)[0].tolist() == [0, 1, 2, 0, 3, 1, 4]
    assert "line 3, column 'a'" in refusal(tmp_path, beside(["2021-01-01", ""]), time="a")
    assert "dataset.time" in refusal(tmp_path, beside(["early", "late"]), time="a")
    assert "test.in lacks" in refusal(tmp_path, beside([1, 2]), "b,label\n1,0\n", group="a")


def test_a_group_is_one_however_each_file_spells_it(tmp_path):
    train, test = ["00012", "AB-7F", "123456789012"], ["12.0", "ab-7f", "1.23456789012e+11"]
    data = own(tmp_path, beside(train), beside(test), group="a")
    assert data.train.groups.tolist() == data.test.groups.tolist() == [0, 1, 2]


def test_uuids_periods_and_unsigned_keys_are_read_as_in_their_file(tmp_path):
    frame = pd.DataFrame(
        {
            "who": [uuid.UUID(int=n % 30) for n in range(ROWS)],
            "key": RANDOM.integers(2**64, size=ROWS, dtype="uint64"),
            "month": MOMENTS.to_period("M"),
            "label": np.arange(ROWS) % 2,
        }
    )
    data = from_memory(frame, "label", DatasetSpec(), groups="who")
    assert list(data.schema.types.values()) == ["group", "identifier", "date", "label"]
    assert data.digest == own(tmp_path, frame.to_csv(index=False), group="who").digest
