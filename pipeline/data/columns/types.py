"""What a column of the training file holds, told from its values."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.data.columns import dates
from smolab.pipeline.data.columns.numbers import (
    find_strays,
    find_unit,
    parse_numbers,
    plain_numbers,
    shown_mark,
)
from smolab.pipeline.data.table import SAMPLE, Column, matching, remembered
from smolab.pipeline.data.words import UNSPACED

FEW = 10
"""A column with no more distinct values than this may well be categories."""

_MEASURE = r"^[-+]?[\d.,' ]+(\pZ[\pL°/]|[\p{Ll}°])[\pL/]*$"
_AMOUNT = (
    r"^[-+(]?([A-Z]{0,2}\p{Sc} ?-?\d[\d.,' ]*\pL*|[A-Z]{3} -?\d[\d.,' ]*[.,]\d\d|"
    r"[\d.,' ]+\pZ?\p{Sc})\)?$"
)
_CODE = r"^(\pL[-\pL/._ ]*\d|\d+[-/_\pL]+\d|\d{3,}\p{Lu})[-\pL\d/._ ]*$"
_PLAIN_WORD = re.compile(r"\W*[^\W\d_]+(?:['\u2019-][^\W\d_]+)*\W*")


def infer_type(column: Column) -> str:
    """Return `number` or `date` even if words have strayed among them, so that they are errors."""
    if column.declared == "string":
        return _type_of_words(column)
    if column.declared:
        return "number" if column.declared == "percent" else column.declared
    if dates.is_temporal(column):
        return "date"
    if pa.types.is_duration(column.cells.type):
        return "duration"
    unit = find_unit(column, False)
    if (strays := find_strays(column, unit)) is None:
        return _type_of_numbers(column) if unit is None else "number"
    is_varied = strays.sum() > FEW or matching(column.sample(strays), ":").any()
    if is_varied and dates.looks_like_durations(column):
        return "duration"
    if dates.looks_like_dates(column):
        return "date"
    _refuse_measures(column, strays)
    is_number = not are_words(column, unit) and not _are_codes(column, strays)
    return "number" if is_number else _type_of_words(column)


@remembered
def are_words(column: Column, unit: str | None) -> bool:
    """Tell whether the cells that are no numbers are too many and too varied to be mistakes."""
    if (strays := find_strays(column, unit)) is None:
        return False
    if not (numbers := column.counts[~strays & ~column.missing].sum()):
        return True
    if column.counts[strays].sum() < max(2, numbers / 9):
        return False
    values = parse_numbers(column, unit, shown_mark(column, unit))
    distinct = np.unique(values[~np.isnan(values)])
    are_steps = len(distinct) <= FEW and (distinct == distinct.round()).all()  # 2, 4, more
    return bool(are_steps or strays.sum() > len(distinct))


def _type_of_words(column: Column) -> str:
    """Phrases have three words, or two that are not capitalised as names are."""
    distinct, rows = (~column.missing).sum(), column.counts[~column.missing].sum()
    if distinct > FEW and FEW * distinct > min(rows, 10_000):
        texts = column.sample(~column.missing).to_pylist()
        words = [word for text in texts for word in text.split() if _PLAIN_WORD.fullmatch(word)]
        unspaced = sum(len(re.findall(f"[{UNSPACED}]", text)) for text in texts)
        per_cell = (len(words) + unspaced / 3) / len(texts)
        if per_cell >= 3 or (per_cell >= 1.5 and 4 * sum(map(str.islower, words)) > len(words)):
            return "text"
    return "identifier" if distinct > FEW and distinct >= 0.9 * rows else "category"


def _type_of_numbers(column: Column) -> str:
    values = plain_numbers(column)
    if values is None or (values[:SAMPLE] > np.floor(values[:SAMPLE])).any():
        return "number"
    values = values[np.isfinite(values)]
    if len(values) <= FEW or not (values == values.round()).all():
        return "number"
    if dates.are_compact_dates(values):
        return "date"
    if re.fullmatch(r"Unnamed: 0(\.\d+)*|\.+1", column.name):  # pandas' index, or R's row names
        return "identifier"
    if _are_digit_codes(column):
        return "identifier" if (~column.missing).sum() >= 0.9 * len(values) else "category"
    return "identifier" if values.min() >= 0 and _count_rows(values) else "number"


def _are_digit_codes(column: Column) -> bool:
    """Tell whether they are 64-bit keys, or of one length with leading zeros or many digits."""
    head = column.cells[:SAMPLE].cast(pa.string()).drop_null()
    if matching(head, r"^-?\d{15,19}[1-9]$").sum() > 0.75 * len(head):
        return True
    if not matching(head, r"^(0\d{3,}|\d{15,})$").any():
        return False
    codes = column.distinct.filter(~column.missing)
    return len(pc.utf8_length(codes).unique()) == 1 and not matching(codes, "^-").any()


def _count_rows(values: np.ndarray) -> bool:
    """Tell whether whole numbers were handed out one to a row, and not measured.

    Measurements that lie close enough to differ by 1 are also equal, half as often.
    """
    if values.max() - values.min() < 0.9 * len(values) - 1:
        return False
    steps = np.diff(np.sort(values))
    return bool((steps == 1).all() or (steps == 1).sum() >= 25 + 20 * (steps == 0).sum())


def _are_codes(column: Column, strays: np.ndarray) -> bool:
    """Tell whether the numbers are codes, as 69759 is beside 69759-6407 or K1A 0B1."""
    if matching(column.sample(strays), _CODE).mean() < 0.8:
        return False
    numbers = column.distinct.filter(~strays & ~column.missing)
    has_one_length = any(matching(numbers, rf"^\d{{{n}}}$").all() for n in range(4, 20))
    shortest = pc.min(pc.utf8_length(column.distinct.filter(strays))).as_py()
    if has_one_length and len(numbers) > FEW and shortest > len(numbers[0].as_py()):
        return True  # A slip of the finger keeps the length.
    return bool(strays.sum() >= 3 and 100 * column.counts[strays].sum() >= len(column.places))


def _refuse_measures(column: Column, strays: np.ndarray) -> None:
    """Refuse `3.2 kg`, or `$5` beside `€7`, which would lose their order as categories."""
    if strays.sum() <= FEW:
        return
    sample, key = column.sample(strays), f"dataset.types.{column.name}"
    otherwise = f"set {key}=category, or leave the column out with dataset.drop."
    if matching(sample, _AMOUNT).mean() > 0.5:
        problem = "is an amount, but the column has no one currency or scale. Write all in one,"
        raise column.error(strays[column.places], f"{problem} {otherwise}")
    units = pc.utf8_ltrim(sample, "+-0123456789.,' ").unique()  # 1234 AB is a postcode
    if len(units) <= FEW and matching(sample, _MEASURE).mean() > 0.5:
        problem = f"is a number with a unit. If all have this unit, set {key}=number. Otherwise"
        rows = (strays & matching(column.distinct, _MEASURE))[column.places]
        raise column.error(rows, f"{problem} {otherwise}")
