"""Dates and times as days since 1970, and durations as seconds. A time with a zone becomes UTC."""

import re
from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.core.dataset import ColumnFormat
from smolab.pipeline.data.columns.numbers import typical_size
from smolab.pipeline.data.spec import setting
from smolab.pipeline.data.table import Column, matching, remembered

DAY = 86_400
_SPREADSHEET_1970 = 25_569
_FIRST_YEAR = ColumnFormat().first_year

_MONTHS = (  # in English, German, French, Spanish, Portuguese, Italian and Dutch
    "january januar jänner janvier enero janeiro gennaio januari",
    "february februar février febrero fevereiro febbraio februari",
    "march märz mrz mars marzo março maart mrt",
    "april avril abril aprile",
    "may mai mayo maio maggio mei",
    "june juni juin junio junho giugno",
    "july juli juillet julio julho luglio",
    "august août agosto augustus",
    "september septembre septiembre setembro settembre",
    "october oktober octobre octubre outubro ottobre",
    "november novembre noviembre novembro",
    "december dezember décembre diciembre dezembro dicembre",
)
_MONTH_OF = {
    name[:length]: number
    for number, names in enumerate(_MONTHS, 1)
    for name in names.split()
    for length in range(3, len(name) + 1)
} | {"q1": 1, "q2": 4, "q3": 7, "q4": 10}
_ZONES = {  # hours from UTC
    **{"pst": -8, "pdt": -7, "mst": -7, "mdt": -6, "cst": -6, "cdt": -5, "est": -5, "edt": -4},
    **{"bst": 1, "cet": 1, "mez": 1, "cest": 2, "mesz": 2, "eet": 2, "eest": 3, "aedt": 11},
    **{"msk": 3, "ist": 5.5, "sgt": 8, "hkt": 8, "jst": 9, "kst": 9, "aest": 10},
    **{"z": 0, "utc": 0, "gmt": 0},
}
# The formats by a date's fields: Y is four digits, n one or two, and M a month's name.
_FORMATS = {"Ynn": "%Y %m %d", "YMn": "%Y %m %d", "nMY": "%d %m %Y", "nMn": "%d %m %y"}
_FORMATS |= {"MnY": "%m %d %Y", "Mnn": "%m %d %y", "Mn": "%m %y"}
_FORMATS |= {"Yn": "%Y %m", "YM": "%Y %m", "nY": "%m %Y", "MY": "%m %Y"}
_BY_ORDER = {
    "dmy": {"nnY": "%d %m %Y", "nnn": "%d %m %y"},
    "mdy": {"nnY": "%m %d %Y", "nnn": "%m %d %y"},
    "ymd": {"nnn": "%y %m %d"},
}
_YEAR = r"(?:1[89]|2[01])\d\d"
_TO_DATE_AND_CLOCK = {
    r"^(\d\d?:\d\d)": r"1970-01-01 \1",
    r"^(\d{4}-\d\d-\d\d|.*[日일])(\d\d?:)": r"\1 \2",
    rf"^({_YEAR}\d{{4}})[t _-]?(\d\d)(\d\d)(\d\d)(z?)$": r"\1 \2:\3:\4\5",
    rf"^(\D+\d\d?)\s+(\d\d?:\d\d.*)\s({_YEAR})$": r"\1 \3 \2",  # C's ctime
}
_CLOCK = (
    r"^(?P<H>\d\d?)[:.h](?P<M>[0-5]\d)(?:[:.](?P<S>\d\d(?:[.,]\d+)?))?\s*(?P<half>[ap]\.?m\.?)?"
    rf"\s*(?:(?:utc|gmt)?\s*(?P<offset>[-+]\d\d(?::?\d\d)?)|(?P<zone>{'|'.join(_ZONES)}))?"
    r"(?:\s*(?:[a-z]{3,4}|[a-z]+/[a-z_/]+|\([a-z ]+\)|\[[a-z_/]+\]))?$"
)
_BEFORE_CLOCK = r"^(.{5,}?[^\s,])(?:t|[,:_]\s*|\s+(?:at\s+|-\s+)?)(\d\d?[:.h]\d\d(?:\D|$))"
_UNORDERED = r"^(?:[a-zà-ÿ]+\.?,?\s+)?\d\d?([-/ .]) ?\d\d?[-/ .] ?\d\d"
_MONTH = rf"^{_YEAR}[-/ 年q]|[-/]{_YEAR}$|[^\W\d]\d?\W*{_YEAR}$|[^\W\d](-| ?')\d\d$"
_COUNT = r"^(0|-?\d{8,}(\.\d*)?|-?\d+(\.\d*)?e\+\d\d?|\d{5}(\.\d+)?)$"
_VERSION = r"^(\d\.\d+|\d+\.\d)\.\d\d$"
_SHORT = r"^-?\d+:\d\d$"
_DURATION = (
    r"^-?((\d+ days?,? \+?)?\d+:[0-5]\d(:[0-5]\d(\.\d+)?)?|P\d+D|P(\d+D)?T([\d.]+[HMS])+|"
    r"([\d.]+ ?(days?|hours?|hr|minutes?|min|seconds?|sec) ?)+|([\d.]+ ?[dhms] ?){2,})$"
)


class _Date(NamedTuple):
    shape: str
    fields: str
    """Numbers between spaces, with the month's for its name."""
    mark: int


class _Instants(NamedTuple):
    """Days since 1970, with NaN where a cell is no date."""

    local: np.ndarray
    utc: np.ndarray
    """NaN too where the cell has no zone."""


def is_temporal(column: Column) -> bool:
    return pa.types.is_timestamp(column.cells.type) or pa.types.is_date(column.cells.type)


def looks_like_dates(column: Column) -> bool:
    """Tell whether nine in ten of the cells are dates, so that the others are errors."""
    if is_temporal(column):
        return True
    sample = column.sample(~column.missing)
    if not matching(sample, r"\d{4}|\d\D+\d\d|[-']\d\d$").any() or matching(sample, _VERSION).any():
        return False
    parts = _split(sample)
    if max(np.isfinite(_parse(parts, order).local).mean() for order in ("dmy", "mdy")) < 0.5:
        return bool(np.isfinite(_parse(parts, "ymd").local).all())
    is_read = np.isfinite(_instants(column, _orders(column, "")[0]).local)
    gaps = _gaps(column, _words_for_no_date(column))
    return bool(column.counts[is_read].sum() >= 0.9 * column.counts[~gaps].sum())


def are_compact_dates(values: np.ndarray) -> bool:
    """Tell whether whole numbers are all dates such as 20240131."""
    if values.min() < 1900_00_00 or values.max() > 2100_00_00:
        return False
    texts = np.unique(values).astype(int).astype(str)
    return len(texts) > 2 and not pd.to_datetime(texts, format="%Y%m%d", errors="coerce").hasnans


def date_format(column: Column, given: str) -> ColumnFormat:
    """Describe a training column. `given` is its type by the user or the file, if it has one."""
    known = ColumnFormat(timezone=column.table.keys.timezone)
    if "%" in given:
        known = known.model_copy(update={"pattern": given})
    if not is_temporal(column):
        order = given[5:] if given.startswith("date_") else date_order(column, known)
        marks = "".join(map(chr, np.setdiff1d(_marks(column), 0))) or None
        found = {"order": order, "marks": marks, "blanks": _words_for_no_date(column)}
        known = known.model_copy(update=found)
    local, utc = _read(column, known, None, "")
    has_times = np.nansum(local % 1) or np.nansum(utc % 1)
    clock = "none" if not has_times else "utc" if np.isfinite(utc).any() else "local"
    if np.fmin.reduce(years := 1970 + local / 365.25) < _FIRST_YEAR:  # as dates of birth are
        year = min(_FIRST_YEAR, max(np.nanmin(years) - 10, np.nanmax(years) - 89))
        known = known.model_copy(update={"first_year": int(year)})
    return known.model_copy(update={"clock": None if are_counts(column) else clock})


def _words_for_no_date(column: Column) -> tuple[str, ...]:
    """Return the words among dates that are too frequent to be mistakes, and too few to be data."""
    has_digits = matching(column.distinct, r"\d")
    are_words = ~has_digits & ~column.missing & (column.counts > 1)
    is_few = are_words.sum() <= min(3, has_digits.sum())
    return tuple(column.distinct.filter(are_words & is_few).to_pylist())


@remembered
def _marks(column: Column) -> np.ndarray:
    """Return the mark between the numbers of each date such as 01/02/03, as a code; else 0."""
    if not matching(column.distinct, f"(?i){_UNORDERED}").any():
        return np.zeros(len(column.distinct), int)
    dates, places, *_ = _parts(column)
    return np.array([date.mark for date in dates])[places]


def _in_doubt(column: Column, settled: str) -> np.ndarray:
    return ~np.isin(_marks(column), [0, *map(ord, settled)])


def _settled_marks(known: ColumnFormat) -> str:
    """Return the marks for which training's order holds: 01.02.03 may not be as 01/02/03 was."""
    return (known.marks or "-/ .") if known.order else ""


def _orders(column: Column, settled: str) -> list[str]:
    """Return the orders of day, month and year that read the most of the dates in doubt."""
    if not (in_doubt := _in_doubt(column, settled)).any():
        return ["dmy"]
    read = {order: _instants(column, order).local[in_doubt] for order in _BY_ORDER}
    most = max(np.isfinite(days).sum() for days in read.values())
    best = [order for order, days in read.items() if np.isfinite(days).sum() == most]
    spans = {order: np.fmax.reduce(days) - np.fmin.reduce(days) for order, days in read.items()}
    if best[0] != "ymd" and "ymd" in best and spans["ymd"] < spans[best[0]]:
        return [best[0], "ymd"]  # The days of 21-03-04 would pass for thirty years.
    has_points = (_marks(column)[in_doubt] == ord(".")).all()  # Points put the day first.
    return best[:2] if best[:2] == ["dmy", "mdy"] and not has_points else best[:1]


def date_order(column: Column, known: ColumnFormat) -> str | None:
    """Return the order of the dates that `known` leaves open, or None if it does not matter."""
    if is_temporal(column) or _by_pattern(column, known):
        return None
    settled = _settled_marks(known)
    if not (in_doubt := _in_doubt(column, settled)).any():
        return None
    one, *other = [key] if (key := column.table.keys.date_order) else _orders(column, settled)
    if not other:
        return one
    differ = in_doubt & (abs(_instants(column, one).local - _instants(column, *other).local) > 0)
    if not differ.any():
        return None
    problem = (
        "is ambiguous: no date read so far shows the order of day, month and year. Set "
        f"{setting('date_order')} to {one} or {other[0]}; for this column alone, train with "
        + " or ".join(f"dataset.types.{column.name}=date_{order}" for order in (one, *other))
    )
    raise column.error(differ[column.places], f"{problem}.")


def to_days(column: Column, known: ColumnFormat, order: str | None, advice: str) -> np.ndarray:
    """Return each row's instant as training held it, with NaN for the missing.

    `order` is that of `date_order`. A cell that is no date, or is in an unknown zone, is an error.
    """
    local, utc = _read(column, known, order, advice or "Mend or delete the row.")
    if known.clock is None or are_counts(column) == "instants":
        return np.where(np.isnan(utc), local, utc)
    days, others = (utc, local) if known.clock == "utc" else (local, utc)
    odd = np.isfinite(local) & (np.isnan(utc) == (known.clock == "utc"))
    if known.clock == "none":
        odd &= local % 1 > 0  # Midnight stands for its date, in any zone.
    if not odd.any():
        return days
    if not (zone := column.table.keys.timezone or known.timezone):
        has, had = ("no", "have one") if known.clock == "utc" else ("a", "have none")
        raise column.error(
            odd,
            f"has {has} time zone, and the training times {had}. Write the times alike, or name "
            f"the zone of those without one, such as Europe/Paris, in {setting('timezone')}.",
        )
    times = pd.DatetimeIndex(np.round(others[odd] * DAY * 1e6).astype("M8[us]"))
    if known.clock == "utc":  # An hour that the clock shows twice is taken as the first.
        times = times.tz_localize(zone, np.ones(len(times), bool), "shift_forward")
    else:
        times = times.tz_localize("UTC").tz_convert(zone).tz_localize(None)
    days = days.copy()
    days[odd] = _days(pa.array(times))
    return days


def _read(column: Column, known: ColumnFormat, order: str | None, advice: str) -> _Instants:
    """Return the rows' instants. With `advice`, a cell that is no date is an error."""
    cells = column.cells
    if pa.types.is_duration(cells.type):  # since midnight
        return _Instants(days := to_seconds(column, advice) / DAY, days * np.nan)
    if is_temporal(column):
        if getattr(cells.type, "tz", None):
            local = pd.DatetimeIndex(cells.to_pandas()).tz_localize(None)
            return _Instants(_days(pa.array(local)), _days(cells))
        return _Instants(days := _days(cells), days * np.nan)
    if not (found := _by_pattern(column, known)):
        found = _from_counts(column) or _within(column, order or known.order or "dmy", known)
        if order and known.order:
            is_new = _in_doubt(column, _settled_marks(known))
            found = _Instants(*np.where(is_new, found, _within(column, known.order, known)))
    if advice and (strays := np.isnan(found.local) & ~_gaps(column, known.blanks)).any():
        how = f" in the order {'/'.join(order)}" if (order := order or known.order) else ""
        how = f" of the form {known.pattern}" if known.pattern else how
        key = f"dataset.types.{column.name} also takes a format, such as %d/%m/%Y."
        raise column.error(strays[column.places], f"is not a date{how}. {advice} {key}")
    return _Instants(found.local[column.places], found.utc[column.places])


def _within(column: Column, order: str, known: ColumnFormat) -> _Instants:
    """Return the instants of the distinct cells, with years of two digits in training's century."""
    if known.first_year == _FIRST_YEAR:
        return _instants(column, order)
    return _parse(_parts(column), order, known.first_year)


def _gaps(column: Column, words: tuple[str, ...]) -> np.ndarray:
    return column.blank | np.asarray(pc.is_in(column.distinct, pa.array(words, pa.string())))


def _days(times: pa.Array) -> np.ndarray:
    microseconds = times.cast(pa.timestamp("us"), safe=False).cast(pa.int64())
    return np.asarray(microseconds.cast(pa.float64(), safe=False)) / 1e6 / DAY


def _by_pattern(column: Column, known: ColumnFormat) -> _Instants | None:
    """Read by the format that the file or training states, unless no cell has that."""
    declared = column.declared if "%" in column.declared and not known.order else None
    return _strptime(column, pattern) if (pattern := declared or known.pattern) else None


@remembered
def _strptime(column: Column, pattern: str) -> _Instants | None:
    texts = column.distinct.to_pandas()
    days = _days(pa.array(pd.to_datetime(texts, format=pattern, errors="coerce", utc=True)))
    found = _Instants(days, days if "%z" in pattern.lower() else days * np.nan)
    return found if np.isfinite(days).any() else None


def are_counts(column: Column) -> str | None:
    """Tell whether the cells are bare numbers: a spreadsheet's `days`, or `instants` since 1970."""
    found = None if is_temporal(column) else _from_counts(column)
    return found and ("instants" if np.isfinite(found.utc).any() else "days")


@remembered
def _from_counts(column: Column) -> _Instants | None:
    """Read a spreadsheet's days, or the seconds or finer units since 1970 of JSON and pandas."""
    is_count = matching(column.distinct, _COUNT)
    if not is_count.any() or not (is_count | column.missing).all():
        return None
    values = np.asarray(pc.if_else(is_count, column.distinct, None).cast(pa.float64()))
    size, are_whole_days = np.nanmax(np.abs(values)), not np.nansum(values % (1000 * DAY))
    if 0 < size < 1e5:
        return _Instants(values - _SPREADSHEET_1970, values * np.nan)
    if (size < 1e8 and not are_whole_days) or np.isfinite(_instants(column, "dmy").local).any():
        return None  # such as 20241340, and 20240131120000
    sizes = np.fmax(np.abs(values), np.nanquantile(np.abs(values), 0.5, method="lower"))
    units = [sizes > 1e17, sizes > 1e14, (sizes >= 1e10) | are_whole_days]
    days = values / np.select(units, [1e9, 1e6, 1e3], 1) / DAY
    return _Instants(days, days)


@remembered
def _instants(column: Column, order: str) -> _Instants:
    """Return the instants of the distinct cells."""
    if matching(column.sample(~column.missing), r"^\d{4}-\d\d-\d\d([T ][\d:.]+)?$").all():
        with suppress(pa.ArrowInvalid):  # Arrow is ten times as fast, but reads ISO 8601 only.
            days = _days(pc.if_else(column.missing, None, column.distinct))
            return _Instants(days, days * np.nan)
    return _parse(_parts(column), order)


_Parts = tuple[list[_Date], np.ndarray, np.ndarray, np.ndarray]
"""The distinct dates; and each cell's place among them, its seconds, and its zone's offset."""


@remembered
def _parts(column: Column) -> _Parts:
    return _split(column.distinct)


def _split(texts: pa.Array) -> _Parts:
    """Cut the time of day off. Dates and times each repeat far more than they do together."""
    texts = pc.utf8_lower(texts)
    for pattern, replacement in _TO_DATE_AND_CLOCK.items():
        if matching(texts, pattern).any():
            texts = pc.replace_substring_regex(texts, pattern, replacement)
    if matching(texts, r"^[\d/.-]{6,} \d\d?:\d\d|^[\d/.-]*$").all():  # as is usual, and far faster
        texts = pc.replace_substring(texts, " ", "\t", max_replacements=1)
    else:
        texts = pc.replace_substring_regex(texts, _BEFORE_CLOCK, "\\1\t\\2", max_replacements=1)
    tab, nothing = (pa.scalar(text, texts.type) for text in ("\t", ""))
    halves = pc.split_pattern(pc.binary_join_element_wise(texts, nothing, tab), "\t")
    dates, clocks = (pc.list_element(halves, half).dictionary_encode() for half in (0, 1))
    seconds, offsets = _clocks(clocks.dictionary)[:, np.asarray(clocks.indices)]
    distinct = [_date(text) for text in dates.dictionary.to_pylist()]
    return distinct, np.asarray(dates.indices), seconds, offsets


def _clocks(texts: pa.Array) -> np.ndarray:
    """Return the seconds since midnight, and those ahead of UTC, as two rows."""
    found = pc.extract_regex(pc.if_else(pc.equal(texts, ""), "0:00", texts), _CLOCK)
    *fields, half, offset, zone = (field.fill_null("") for field in found.flatten())
    hour, minute, second = (
        np.asarray(pc.replace_substring(pc.utf8_lpad(f, 1, "0"), ",", ".").cast(pa.float64()))
        for f in fields
    )
    hour = np.where(matching(half, "."), hour % 12 + 12 * matching(half, "p"), hour)
    seconds = 3600 * hour + 60 * minute + second
    zones = pc.if_else(pc.equal(offset, ""), zone, offset).dictionary_encode()
    offsets = np.array([_offset(each) for each in zones.dictionary.to_pylist()])
    is_valid = np.asarray(found.is_valid()) & (seconds <= DAY)
    return np.array([np.where(is_valid, seconds, np.nan), offsets[np.asarray(zones.indices)]])


def _offset(zone: str) -> float:
    if not zone or zone in _ZONES:
        return 3600 * _ZONES.get(zone, np.nan)
    digits = zone[1:].replace(":", "").ljust(4, "0")
    return (3600 * int(digits[:2]) + 60 * int(digits[2:])) * (-1 if zone[0] == "-" else 1)


def _parse(parts: _Parts, order: str, first_year: int = _FIRST_YEAR) -> _Instants:
    dates, places, seconds, offsets = parts
    formats, by_format = _FORMATS | _BY_ORDER[order], defaultdict[str | None, dict[int, str]](dict)
    for index, date in enumerate(dates):
        by_format[formats.get(date.shape)][index] = date.fields
    days = np.full(len(dates), np.nan)
    for pattern, texts in by_format.items():
        if pattern:
            found = pd.to_datetime(list(texts.values()), format=pattern, errors="coerce")
            if "%y" in pattern:
                found = found.where(found.year < first_year + 100, found - pd.DateOffset(years=100))
            days[list(texts)] = _days(pa.array(found))
    seconds = days[places] * DAY + seconds
    return _Instants(seconds / DAY, (seconds - offsets) / DAY)


def _date(date: str) -> _Date:
    date = re.sub(rf"^({_YEAR})(\d\d)(\d\d)$", r"\1-\2-\3", date)
    fields = re.findall(r"q[1-4]|[0-9]+|[a-zà-ÿ]+|[^-/.,'\s年月日년월일]", date)
    fields = [each for each in fields if each not in ("st", "nd", "rd", "th", "er", "de")]
    if len(fields) == 4 and re.match(r"[a-zà-ÿ]+\.?,?\s", date):  # a weekday
        del fields[0]
    lengths = {1: "n", 2: "n", 4: "Y"}
    kinds = (lengths.get(len(f), "?") if f.isdigit() else "?M"[f in _MONTH_OF] for f in fields)
    shape = "".join(kinds)
    mark = ord(found[1]) if (found := re.match(_UNORDERED, date)) else 0
    if (shape in ("nnY", "nnn") and not mark) or (len(shape) == 2 and not re.search(_MONTH, date)):
        shape = ""  # 1,2,21 is a list, Jan 24 may be a day, and 2024.5 is a number.
    return _Date(shape, " ".join([str(_MONTH_OF.get(each, each)) for each in fields]), mark)


def looks_like_durations(column: Column) -> bool:
    """Tell whether nine in ten cells are durations, and not all of those are times of day."""
    if pa.types.is_duration(column.cells.type):
        return True
    if matching(column.sample(~column.blank), _DURATION).sum() == 0:
        return False
    fits = matching(column.distinct, _DURATION)
    is_longer = fits & ~matching(column.distinct, r"^([01]?\d:|2[0-3]:|24:00(:00)?$)")
    return is_longer.any() and column.counts[fits].sum() >= 0.9 * column.counts[~column.blank].sum()


def duration_format(column: Column) -> ColumnFormat:
    is_text = not pa.types.is_duration(column.cells.type)
    short = is_text and bool(matching(column.distinct, _SHORT).any())
    return ColumnFormat(short=short, typical=typical_size(_seconds(column)))


def to_durations(column: Column, known: ColumnFormat, advice: str) -> np.ndarray:
    """Return the seconds, unless a `12:30` on one side only looks like minutes."""
    seconds, own = to_seconds(column, advice), duration_format(column)
    short, full = (own, known) if own.short else (known, own)
    if own.short != known.short and (short.typical or 0) > 15 * (full.typical or np.inf):
        way = "with a single colon" if known.short else "as h:mm:ss"
        problem = f"is far from training's, and 12:30 may be hours or minutes. Write all {way}."
        raise column.error(np.abs(seconds) > 0, problem)
    return seconds


def to_seconds(column: Column, advice: str) -> np.ndarray:
    """Return each row's duration, with NaN for the missing. A bare number is an error."""
    gaps = np.isnan(seconds := _seconds(column))
    if gaps.any() and (strays := gaps & ~column.blank[column.places]).any():
        problem = f"is not a duration such as 27:30:00, 2 days 03:30:00 or 90 min. {advice}"
        raise column.error(strays, problem)
    return seconds


@remembered
def _seconds(column: Column) -> np.ndarray:
    if pa.types.is_duration(column.cells.type):
        return column.cells.to_pandas().dt.total_seconds().to_numpy()
    texts = pc.if_else(matching(column.distinct, _DURATION), column.distinct, "")
    is_short = matching(texts, _SHORT)
    if is_short.any() and matching(texts, r"^\d+:\d\d:").any():
        problem = "may be hours or minutes, beside cells with both. Write all as h:mm:ss."
        raise column.error(is_short[column.places], problem)
    texts = pc.utf8_lower(pc.replace_substring_regex(texts, "[PT]", ""))  # ISO 8601 is P1DT2H.
    for pattern, replacement in (r"^(-?\d+:\d\d)$", r"\1:00"), (r"(\d ?)d([^a]|$)", r"\1days\2"):
        texts = pc.replace_substring_regex(texts, pattern, replacement)
    seconds = pd.to_timedelta(texts.to_pandas(), errors="coerce").dt.total_seconds().to_numpy()
    return seconds[column.places]
