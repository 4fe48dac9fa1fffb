"""Parse dates to days since 1970, and durations to seconds. A time with a zone becomes UTC.

An "order" is that of day, month and year in a date such as 01/02/03: dmy, mdy or ymd.
"""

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
from smolab.pipeline.data.spec import option_name
from smolab.pipeline.data.table import Column, cached_on_column, matching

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
# The format for each shape of a date: Y is four digits, n one or two, and M a month's name.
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
_NUMERIC_DATE = r"^(0|-?\d{8,}(\.\d*)?|-?\d+(\.\d*)?e\+\d\d?|\d{5}(\.\d+)?)$"
_VERSION = r"^(\d\.\d+|\d+\.\d)\.\d\d$"
_SHORT = r"^-?\d+:\d\d$"
_DURATION = (
    r"^-?((\d+ days?,? \+?)?\d+:[0-5]\d(:[0-5]\d(\.\d+)?)?|P\d+D|P(\d+D)?T([\d.]+[HMS])+|"
    r"([\d.]+ ?(days?|hours?|hr|minutes?|min|seconds?|sec) ?)+|([\d.]+ ?[dhms] ?){2,})$"
)


class _Date(NamedTuple):
    """A date without its time of day, split into fields."""

    shape: str
    fields: str
    """The numbers, joined by spaces. A month's name is replaced by its number."""
    mark: int
    """The code point of the separator if the order of the fields is unknown, or else 0."""


class _Instants(NamedTuple):
    """Days since 1970, with NaN for a cell that is not a date."""

    local: np.ndarray
    utc: np.ndarray
    """Also NaN if the cell has no time zone."""


def is_temporal(column: Column) -> bool:
    return pa.types.is_timestamp(column.cells.type) or pa.types.is_date(column.cells.type)


def looks_like_dates(column: Column) -> bool:
    """Tell whether at least 90% of the cells are dates. The others are then errors."""
    if is_temporal(column):
        return True
    sample = column.sample(~column.missing)
    if not matching(sample, r"\d{4}|\d\D+\d\d|[-']\d\d$").any() or matching(sample, _VERSION).any():
        return False
    parts = _split(sample)
    if max(np.isfinite(_parse(parts, order).local).mean() for order in ("dmy", "mdy")) < 0.5:
        return bool(np.isfinite(_parse(parts, "ymd").local).all())
    is_read = np.isfinite(_parse_distinct(column, _orders(column, "")[0]).local)
    missing = _missing(column, _placeholders(column))
    return bool(column.counts[is_read].sum() >= 0.9 * column.counts[~missing].sum())


def are_compact_dates(values: np.ndarray) -> bool:
    """Tell whether whole numbers are all dates such as 20240131."""
    if values.min() < 1900_00_00 or values.max() > 2100_00_00:
        return False
    texts = np.unique(values).astype(int).astype(str)
    return len(texts) > 2 and not pd.to_datetime(texts, format="%Y%m%d", errors="coerce").hasnans


def date_format(column: Column, given: str) -> ColumnFormat:
    """Infer the format of a training column of dates. `given` is its stated type, or ""."""
    fmt = ColumnFormat(timezone=column.table.options.timezone)
    if "%" in given:
        fmt = fmt.model_copy(update={"pattern": given})
    if not is_temporal(column):
        order = given[5:] if given.startswith("date_") else date_order(column, fmt)
        marks = "".join(map(chr, np.setdiff1d(_separators(column), 0))) or None
        found = {"order": order, "marks": marks, "blanks": _placeholders(column)}
        fmt = fmt.model_copy(update=found)
    local, utc = _parse_rows(column, fmt, None, "")
    has_times = np.nansum(local % 1) or np.nansum(utc % 1)
    clock = "none" if not has_times else "utc" if np.isfinite(utc).any() else "local"
    if np.fmin.reduce(years := 1970 + local / 365.25) < _FIRST_YEAR:  # such as dates of birth
        year = min(_FIRST_YEAR, max(np.nanmin(years) - 10, np.nanmax(years) - 89))
        fmt = fmt.model_copy(update={"first_year": int(year)})
    return fmt.model_copy(update={"clock": None if numeric_date_kind(column) else clock})


def _placeholders(column: Column) -> tuple[str, ...]:
    """Return the placeholders among dates, such as `never`: a few words, each repeated."""
    has_digits = matching(column.distinct, r"\d")
    are_words = ~has_digits & ~column.missing & (column.counts > 1)
    is_few = are_words.sum() <= min(3, has_digits.sum())
    return tuple(column.distinct.filter(are_words & is_few).to_pylist())


@cached_on_column
def _separators(column: Column) -> np.ndarray:
    """Return `_Date.mark` for each distinct cell."""
    if not matching(column.distinct, f"(?i){_UNORDERED}").any():
        return np.zeros(len(column.distinct), int)
    dates, inverse, *_ = _parts(column)
    return np.array([date.mark for date in dates])[inverse]


def _has_unknown_order(column: Column, covered: str) -> np.ndarray:
    """Return a mask of the distinct dates whose order is unknown, except for these separators."""
    return ~np.isin(_separators(column), [0, *map(ord, covered)])


def _covered_separators(fmt: ColumnFormat) -> str:
    """Return the separators that the training order covers. 01.02.03 may differ from 01/02/03."""
    return (fmt.marks or "-/ .") if fmt.order else ""


def _orders(column: Column, covered: str) -> list[str]:
    """Return the one or two orders that parse the most of the dates whose order is unknown."""
    if not (is_unknown := _has_unknown_order(column, covered)).any():
        return ["dmy"]
    read = {order: _parse_distinct(column, order).local[is_unknown] for order in _BY_ORDER}
    most = max(np.isfinite(days).sum() for days in read.values())
    best = [order for order, days in read.items() if np.isfinite(days).sum() == most]
    spans = {order: np.fmax.reduce(days) - np.fmin.reduce(days) for order, days in read.items()}
    if best[0] != "ymd" and "ymd" in best and spans["ymd"] < spans[best[0]]:
        return [best[0], "ymd"]  # As dmy, the days in 21-03-04 would span thirty years.
    # Dates with points start with the day.
    has_points = (_separators(column)[is_unknown] == ord(".")).all()
    return best[:2] if best[:2] == ["dmy", "mdy"] and not has_points else best[:1]


def date_order(column: Column, fmt: ColumnFormat) -> str | None:
    """Return the order of the dates that `fmt` does not cover, or None if it does not matter."""
    if is_temporal(column) or _by_pattern(column, fmt):
        return None
    covered = _covered_separators(fmt)
    if not (is_unknown := _has_unknown_order(column, covered)).any():
        return None
    one, *other = [key] if (key := column.table.options.date_order) else _orders(column, covered)
    if not other:
        return one
    days, other_days = (_parse_distinct(column, order).local for order in (one, *other))
    differ = is_unknown & (abs(days - other_days) > 0)
    if not differ.any():
        return None
    problem = (
        "is ambiguous: no date read so far shows the order of day, month and year. Set "
        f"{option_name('date_order')} to {one} or {other[0]}; for this column alone, train with "
        + " or ".join(f"dataset.types.{column.name}=date_{order}" for order in (one, *other))
    )
    raise column.error(differ[column.inverse], f"{problem}.")


def to_days(column: Column, fmt: ColumnFormat, order: str | None, advice: str) -> np.ndarray:
    """Return each row's days since 1970, in the time zone of training, with NaN if missing.

    `order` is a result of `date_order`. An invalid date, or an unknown time zone, is an error.
    """
    local, utc = _parse_rows(column, fmt, order, advice or "Fix or delete the row.")
    if fmt.clock is None or numeric_date_kind(column) == "instants":
        return np.where(np.isnan(utc), local, utc)
    days, others = (utc, local) if fmt.clock == "utc" else (local, utc)
    needs_zone = np.isfinite(local) & (np.isnan(utc) == (fmt.clock == "utc"))
    if fmt.clock == "none":
        needs_zone &= local % 1 > 0  # Midnight stands for its date, in any zone.
    if not needs_zone.any():
        return days
    if not (zone := column.table.options.timezone or fmt.timezone):
        has, had = ("no", "have one") if fmt.clock == "utc" else ("a", "have none")
        raise column.error(
            needs_zone,
            f"has {has} time zone, and the training times {had}. Write the times alike, or name "
            f"the zone of those without one, such as Europe/Paris, in {option_name('timezone')}.",
        )
    times = pd.DatetimeIndex(np.round(others[needs_zone] * DAY * 1e6).astype("M8[us]"))
    if fmt.clock == "utc":  # An hour that daylight saving repeats counts as the first.
        times = times.tz_localize(zone, np.ones(len(times), bool), "shift_forward")
    else:
        times = times.tz_localize("UTC").tz_convert(zone).tz_localize(None)
    days = days.copy()
    days[needs_zone] = _days(pa.array(times))
    return days


def _parse_rows(column: Column, fmt: ColumnFormat, order: str | None, advice: str) -> _Instants:
    """Parse each row. Unless `advice` is "", a cell that is not a date is an error."""
    cells = column.cells
    if pa.types.is_duration(cells.type):  # since midnight
        return _Instants(days := to_seconds(column, advice) / DAY, days * np.nan)
    if is_temporal(column):
        if getattr(cells.type, "tz", None):
            local = pd.DatetimeIndex(cells.to_pandas()).tz_localize(None)
            return _Instants(_days(pa.array(local)), _days(cells))
        return _Instants(days := _days(cells), days * np.nan)
    if not (found := _by_pattern(column, fmt)):
        found = _from_numbers(column) or _parse_in_century(column, order or fmt.order or "dmy", fmt)
        if order and fmt.order:
            is_new = _has_unknown_order(column, _covered_separators(fmt))
            found = _Instants(*np.where(is_new, found, _parse_in_century(column, fmt.order, fmt)))
    if advice and (invalid := np.isnan(found.local) & ~_missing(column, fmt.blanks)).any():
        how = f" in the order {'/'.join(order)}" if (order := order or fmt.order) else ""
        how = f" of the form {fmt.pattern}" if fmt.pattern else how
        key = f"dataset.types.{column.name} also takes a format, such as %d/%m/%Y."
        raise column.error(invalid[column.inverse], f"is not a date{how}. {advice} {key}")
    return _Instants(found.local[column.inverse], found.utc[column.inverse])


def _parse_in_century(column: Column, order: str, fmt: ColumnFormat) -> _Instants:
    """Parse the distinct cells, with two-digit years in the century that training used."""
    if fmt.first_year == _FIRST_YEAR:
        return _parse_distinct(column, order)
    return _parse(_parts(column), order, fmt.first_year)


def _missing(column: Column, words: tuple[str, ...]) -> np.ndarray:
    return column.blank | np.asarray(pc.is_in(column.distinct, pa.array(words, pa.string())))


def _days(times: pa.Array) -> np.ndarray:
    microseconds = times.cast(pa.timestamp("us"), safe=False).cast(pa.int64())
    return np.asarray(microseconds.cast(pa.float64(), safe=False)) / 1e6 / DAY


def _by_pattern(column: Column, fmt: ColumnFormat) -> _Instants | None:
    """Parse by the format that the file or training states. None if there is none, or none fits."""
    declared = column.declared if "%" in column.declared and not fmt.order else None
    return _strptime(column, pattern) if (pattern := declared or fmt.pattern) else None


@cached_on_column
def _strptime(column: Column, pattern: str) -> _Instants | None:
    texts = _in_full(column.distinct).to_pandas()
    days = _days(pa.array(pd.to_datetime(texts, format=pattern, errors="coerce", utc=True)))
    found = _Instants(days, days if "%z" in pattern.lower() else days * np.nan)
    return found if np.isfinite(days).any() else None


def numeric_date_kind(column: Column) -> str | None:
    """Return `days` for a spreadsheet's serial dates, `instants` for Unix times, or else None."""
    found = None if is_temporal(column) else _from_numbers(column)
    return found and ("instants" if np.isfinite(found.utc).any() else "days")


@cached_on_column
def _from_numbers(column: Column) -> _Instants | None:
    """Parse a spreadsheet's serial dates, or Unix times in seconds to nanoseconds."""
    is_numeric = matching(column.distinct, _NUMERIC_DATE)
    if not is_numeric.any() or not (is_numeric | column.missing).all():
        return None
    values = np.asarray(pc.if_else(is_numeric, column.distinct, None).cast(pa.float64()))
    size, are_whole_days = np.nanmax(np.abs(values)), not np.nansum(values % (1000 * DAY))
    if 0 < size < 1e5:
        return _Instants(values - _SPREADSHEET_1970, values * np.nan)
    if size < 1e8 and not are_whole_days:
        return None  # such as 20241340
    if np.isfinite(_parse_distinct(column, "dmy").local).any():
        return None  # such as 20240131120000
    sizes = np.fmax(np.abs(values), np.nanquantile(np.abs(values), 0.5, method="lower"))
    units = [sizes > 1e17, sizes > 1e14, (sizes >= 1e10) | are_whole_days]
    days = values / np.select(units, [1e9, 1e6, 1e3], 1) / DAY
    return _Instants(days, days)


@cached_on_column
def _parse_distinct(column: Column, order: str) -> _Instants:
    """Parse the distinct cells."""
    if matching(column.sample(~column.missing), r"^\d{4}-\d\d-\d\d([T ][\d:.]+)?$").all():
        with suppress(pa.ArrowInvalid):  # Arrow is ten times as fast, but reads ISO 8601 only.
            days = _days(pc.if_else(column.missing, None, column.distinct))
            return _Instants(days, days * np.nan)
    return _parse(_parts(column), order)


_Parts = tuple[list[_Date], np.ndarray, np.ndarray, np.ndarray]
"""The distinct dates; and for each cell its date's index, its seconds, and its UTC offset."""


@cached_on_column
def _parts(column: Column) -> _Parts:
    return _split(_in_full(column.distinct))


def _in_full(texts: pa.Array) -> pa.Array:
    """Write out dates such as 20210201120000 that became floats, as a gap in pandas makes them."""
    is_float = matching(texts, r"^(\d{8,14}\.0+|\d(\.\d+)?e\+1[0-3])$")
    if not is_float.any():
        return texts
    numbers = pc.if_else(is_float, texts, None).cast(pa.float64()).cast(pa.int64(), safe=False)
    return pc.coalesce(numbers.cast(texts.type), texts)


def _split(texts: pa.Array) -> _Parts:
    """Split the cells into date and time of day, which have far fewer distinct values apart."""
    texts = pc.utf8_lower(texts)
    for pattern, replacement in _TO_DATE_AND_CLOCK.items():
        if matching(texts, pattern).any():
            texts = pc.replace_substring_regex(texts, pattern, replacement)
    # the usual case, and much faster
    if matching(texts, r"^[\d/.-]{6,} \d\d?:\d\d|^[\d/.-]*$").all():
        texts = pc.replace_substring(texts, " ", "\t", max_replacements=1)
    else:
        texts = pc.replace_substring_regex(texts, _BEFORE_CLOCK, "\\1\t\\2", max_replacements=1)
    tab, nothing = (pa.scalar(text, texts.type) for text in ("\t", ""))
    halves = pc.split_pattern(pc.binary_join_element_wise(texts, nothing, tab), "\t")
    dates, clocks = (pc.list_element(halves, half).dictionary_encode() for half in (0, 1))
    seconds, offsets = _parse_times(clocks.dictionary)[:, np.asarray(clocks.indices)]
    distinct = [_date(text) for text in dates.dictionary.to_pylist()]
    return distinct, np.asarray(dates.indices), seconds, offsets


def _parse_times(texts: pa.Array) -> np.ndarray:
    """Return the seconds since midnight and the UTC offset in seconds, in shape (2, texts)."""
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
    dates, inverse, seconds, offsets = parts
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
    seconds = days[inverse] * DAY + seconds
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
    """Tell whether at least 90% of the cells are durations, and not all are times of day."""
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


def to_durations(column: Column, fmt: ColumnFormat, advice: str) -> np.ndarray:
    """Return the seconds. It is an error if `12:30` seems to mean minutes in only one file."""
    seconds, own = to_seconds(column, advice), duration_format(column)
    short, full = (own, fmt) if own.short else (fmt, own)
    if own.short != fmt.short and (short.typical or 0) > 15 * (full.typical or np.inf):
        way = "with a single colon" if fmt.short else "as h:mm:ss"
        problem = f"is far from training's, and 12:30 may be hours or minutes. Write all {way}."
        raise column.error(np.abs(seconds) > 0, problem)
    return seconds


def to_seconds(column: Column, advice: str) -> np.ndarray:
    """Return each row's seconds, with NaN if missing. A number without a unit is an error."""
    missing = np.isnan(seconds := _seconds(column))
    if missing.any() and (invalid := missing & ~column.blank[column.inverse]).any():
        problem = f"is not a duration such as 27:30:00, 2 days 03:30:00 or 90 min. {advice}"
        raise column.error(invalid, problem)
    return seconds


@cached_on_column
def _seconds(column: Column) -> np.ndarray:
    if pa.types.is_duration(column.cells.type):
        return column.cells.to_pandas().dt.total_seconds().to_numpy()
    texts = pc.if_else(matching(column.distinct, _DURATION), column.distinct, "")
    is_short = matching(texts, _SHORT)
    if is_short.any() and matching(texts, r"^\d+:\d\d:").any():
        problem = "may be hours or minutes, beside cells with both. Write all as h:mm:ss."
        raise column.error(is_short[column.inverse], problem)
    texts = pc.utf8_lower(pc.replace_substring_regex(texts, "[PT]", ""))  # ISO 8601 is P1DT2H.
    for pattern, replacement in (r"^(-?\d+:\d\d)$", r"\1:00"), (r"(\d ?)d([^a]|$)", r"\1days\2"):
        texts = pc.replace_substring_regex(texts, pattern, replacement)
    seconds = pd.to_timedelta(texts.to_pandas(), errors="coerce").dt.total_seconds().to_numpy()
    return seconds[column.inverse]
