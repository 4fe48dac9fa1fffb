"""The columns that rows are split by: their groups and their times, or what may be those."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np
import pyarrow as pa

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.columns import dates, numbers
from smolab.pipeline.data.columns.describe import unit_of
from smolab.pipeline.data.labels import class_key
from smolab.pipeline.data.table import Column, first


def identifier_values(column: Column) -> np.ndarray:
    """Return each row's number or its seconds since 1970, which may be a time; or a code below 0.

    A column may be left out because it cannot be read, and then all its values are missing.
    """
    with suppress(UserError):
        if dates.looks_like_dates(column):
            return _days([column], "")[0] * dates.DAY
    with suppress(UserError):
        values = numbers.plain_numbers(column)
        if values is not None and not (np.abs(values) >= 2**53).any():
            return values
        return np.where(column.missing, np.nan, -1 - np.arange(len(column.distinct)))[column.places]
    return np.full(column.table.height, np.nan)


def group_codes(files: Sequence[Column]) -> list[np.ndarray]:
    """Return codes that mean the same in all the files. A row without a group is one by itself."""
    # One export writes 007 or AB1, and another 7.0 or ab1. To join too much leaks nothing.
    keys = [class_key(value) for column in files for value in column.distinct.to_pylist()]
    coded = pa.array(keys).dictionary_encode()
    ends = np.cumsum([len(column.distinct) for column in files])
    found, unused = [], len(coded.dictionary)
    for column, shared in zip(files, np.split(np.asarray(coded.indices), ends[:-1]), strict=True):
        codes, alone = shared[column.places].astype(np.int64), column.missing[column.places]
        codes[alone] = unused + np.arange(alone.sum())
        unused += alone.sum()
        found.append(codes)
    return found


def time_values(files: Sequence[Column], given: str, allow_gaps: bool) -> list[np.ndarray]:
    """Return the times in each file, as the first one writes them: dates, durations or numbers.

    With `allow_gaps`, a row without a time counts as one of the earliest.
    """
    train, advice = files[0], "dataset.time needs dates or numbers."
    given = given or (train.declared if "%" in train.declared else "")
    are_numbers = not dates.is_temporal(train) and numbers.find_strays(train, None) is None
    if not given.startswith("date") and dates.looks_like_durations(train):
        times = [dates.to_seconds(column, advice) for column in files]
    elif (
        given.startswith("date")
        or "%" in given
        or (not are_numbers and dates.looks_like_dates(train))
    ):
        times = _days(files, given)
    else:
        known = unit_of(train, given == "number")
        known = numbers.number_format(train, known, numbers.DecimalMarks({train: known}))
        marks = numbers.DecimalMarks(dict.fromkeys(files, known))
        times = [numbers.to_numbers(column, known, marks.of(column), advice) for column in files]
    if allow_gaps:
        return [np.where(np.isnan(each), np.nanmin(times[0]), each) for each in times]
    for column, values in zip(files, times, strict=True):
        if np.isnan(values).any():
            problem = (
                "the time is missing, and dataset.time needs it. Fill it in, or delete the row."
            )
            raise column.table.error(first(np.isnan(values)), column.name, problem)
    return times


def _days(files: Sequence[Column], given: str) -> list[np.ndarray]:
    known = dates.date_format(files[0], given)
    return [dates.to_days(column, known, dates.date_order(column, known), "") for column in files]
