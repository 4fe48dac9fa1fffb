"""The columns that rows are split by: their groups and their times, or what may be those."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np
import pyarrow as pa

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.schema.cells import Cells
from smolab.pipeline.schema.columns import spelling_of
from smolab.pipeline.schema.dates import is_temporal, looks_like_dates, to_days
from smolab.pipeline.schema.labels import class_key
from smolab.pipeline.schema.numerals import find_strays, read_numerals, reading_marks, to_numbers
from smolab.pipeline.schema.table import first


def identifier_values(cells: Cells) -> np.ndarray:
    """Return each row's number or its seconds since 1970, which may be a time; or a code below 0.

    A column may be left out because it cannot be read, and then all its values are missing.
    """
    with suppress(UserError):
        if is_temporal(cells) or looks_like_dates(cells):
            return to_days(cells, spelling_of(cells, "date", None), "") * 86_400
    with suppress(UserError):
        numbers = read_numerals(cells, None).plain
        is_exact = numbers is not None and not (np.abs(numbers) >= 2**53).any()
        return np.asarray(numbers) if is_exact else -1 - cells.codes()
    return np.full(cells.table.height, np.nan)


def group_codes(files: Sequence[Cells]) -> list[np.ndarray]:
    """Return codes that mean the same in all the files. A row without a group is one by itself."""
    # One export writes 007 or AB1, and another 7.0 or ab1. To join too much leaks nothing.
    keys = [class_key(value) for cells in files for value in cells.distinct.to_pylist()]
    coded = pa.array(keys).dictionary_encode()
    ends = np.cumsum([len(cells.distinct) for cells in files])
    found, unused = [], len(coded.dictionary)
    for cells, shared in zip(files, np.split(np.asarray(coded.indices), ends[:-1]), strict=True):
        codes, alone = shared[cells.places].astype(np.int64), cells.missing[cells.places]
        codes[alone] = unused + np.arange(alone.sum())
        unused += alone.sum()
        found.append(codes)
    return found


def time_values(files: Sequence[Cells], given: str | None, allow_gaps: bool) -> list[np.ndarray]:
    """Return the times in each file, spelled as the first one has them: numbers, or else dates.

    With `allow_gaps`, a row without a time counts as one of the earliest.
    """
    train = files[0]
    are_numbers = not is_temporal(train) and find_strays(train, None) is None
    if (given or "").startswith("date") or (not are_numbers and looks_like_dates(train)):
        spelling = spelling_of(train, "date", given)
        times = [to_days(cells, spelling, "Mend or delete the row.") for cells in files]
    else:
        spelling = spelling_of(train, "number", given)
        advice = "dataset.time needs dates or numbers."
        marks = reading_marks(dict.fromkeys(files, spelling), legacy=False)
        times = [to_numbers(cells, spelling.unit, marks[cells], advice) for cells in files]
    if allow_gaps:
        return [np.where(np.isnan(each), np.nanmin(times[0]), each) for each in times]
    for cells, values in zip(files, times, strict=True):
        if np.isnan(values).any():
            problem = (
                "the time is missing, and dataset.time needs it. Fill it in, or delete the row."
            )
            raise cells.table.error(first(np.isnan(values)), cells.name, problem)
    return times
