"""Dates and times as people write them, as days since 1970. A time with a zone becomes UTC."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.core.dataset import Spelling
from smolab.pipeline.schema.cells import Cells, kinds, matching, remembered

Order = Literal["dmy", "mdy", "ymd"]
"""What the three numbers of a date such as 01/02/03 are."""

DAY = 86_400
_SPREADSHEET_1970 = 25_569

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
_GAP = r"(?:\.? de |[-/.,\s年月년월]+)"
_WORD = "[a-zà-ÿ]{3,}"  # A class of all letters would make each form slow to compile.
_DAY, _NAME = r"(?P<d>\d\d?)(?:st|nd|rd|th|er|日|일)?", f"(?P<m>{_WORD})"
_YEAR, _FULL_YEAR = r"(?P<y>\d{4}|\d\d)", r"(?P<y>(?:1[89]|2[01])\d\d)"
_ZONES = {  # hours from UTC
    **{"pst": -8, "pdt": -7, "mst": -7, "mdt": -6, "cst": -6, "cdt": -5, "est": -5, "edt": -4},
    **{"bst": 1, "cet": 1, "mez": 1, "cest": 2, "mesz": 2, "eet": 2, "eest": 3, "aedt": 11},
    **{"msk": 3, "ist": 5.5, "sgt": 8, "hkt": 8, "jst": 9, "kst": 9, "aest": 10},
}
_CLOCK = (
    r"(?P<H>\d\d?)[:.h](?P<M>\d\d)(?:[:.](?P<S>\d\d(?:[.,]\d+)?))?\s*(?P<half>[ap]\.?m\.?)?"
    rf"\s*(?:z|utc|gmt)?\s*(?P<zone>[-+]\d\d(?::?\d\d)?|{'|'.join(_ZONES)})?"
    r"(?:\s*(?:[a-z]{3,4}|[a-z]+/[a-z_/]+|\([a-z ]+\)|\[[a-z_/]+\]))?"
)
_TIME = rf"\.?(?:(?:t|[,:_]?\s*|\s+(?:at|-)\s+){_CLOCK})?"
_WEEKDAY = r"(?:[a-zà-ÿ]+\.?,?\s+)??"
_IN_DOUBT = rf"(?P<d>\d\d?)(?:[-/ ]|\. ?)(?P<m>\d\d?)(?:[-/ ]|\. ?){_YEAR}"
_FORMS = (
    rf"(?P<y>\d{{4}}){_GAP}(?P<m>\d\d?|{_WORD}){_GAP}{_DAY}{_TIME}",
    rf"{_WEEKDAY}{_IN_DOUBT}{_TIME}",
    rf"{_WEEKDAY}{_DAY}{_GAP}?{_NAME}{_GAP}?{_YEAR}{_TIME}",
    rf"{_WEEKDAY}{_NAME}{_GAP}{_DAY}{_GAP}{_YEAR}{_TIME}",
    rf"{_WEEKDAY}{_NAME}\s+{_DAY}\s+{_CLOCK}\s+{_FULL_YEAR}",
    rf"{_FULL_YEAR}(?P<m>\d\d)(?P<d>\d\d)(?:[t _-]?(?P<H>\d\d)(?P<M>\d\d)(?P<S>\d\d)z?)?",
    rf"{_FULL_YEAR}(?P<m>\d\d)(?P<d>\d\d)[t ]{_CLOCK}",
    rf"{_FULL_YEAR}[-/ ]?(?P<m>q[1-4])",
    rf"(?P<m>q[1-4])[-/ ]?{_FULL_YEAR}",
    rf"{_FULL_YEAR}[-/ 年](?P<m>\d\d?|{_WORD})月?",
    rf"(?P<m>\d\d?)[-/]{_FULL_YEAR}",
    rf"{_NAME}{_GAP}?{_FULL_YEAR}",
    rf"{_NAME}(?:-| ?')(?P<y>\d\d)",
    r"(?P<H>\d\d?):(?P<M>\d\d)(?::(?P<S>\d\d(?:\.\d+)?))?\s*(?P<half>[ap]m)?",
)
_NO_DATE = r"^(0000-00-00.*|NaT)$"
_COUNT = r"^(0|-?\d{8,}(\.\d*)?|-?\d+(\.\d*)?e\+\d\d?|\d{5}(\.\d+)?)$"
_UNORDERED = rf"^{_WEEKDAY}\d\d?([-/ ]|\. ?)\d\d?([-/ ]|\. ?)\d\d"
_TIME_OF_DAY = r"\s+\d\d?:.*"
_VERSION = r"^(\d\.\d+|\d+\.\d)\.\d\d$"


def is_temporal(cells: Cells) -> bool:
    return pa.types.is_timestamp(cells.type) or pa.types.is_date(cells.type)


def looks_like_dates(cells: Cells) -> bool:
    """Tell whether nine in ten of the cells are dates, so that the others are errors."""
    if is_temporal(cells):
        return True
    sample = cells.sample(~cells.missing)
    if not matching(sample, r"\d{4}|\d\D+\d\d|[-']\d\d$").any() or matching(sample, _VERSION).any():
        return False
    share = max(np.isfinite(_parse(sample, order)).mean() for order in ("dmy", "mdy"))
    if share < 0.5:
        return bool(np.isfinite(_parse(sample, "ymd")).all())
    read = max(cells.counts[np.isfinite(_days(cells, order))].sum() for order in _orders(cells))
    return bool(read >= 0.9 * cells.counts[~_gaps(cells, _blanks(cells))].sum())


def are_compact_dates(values: np.ndarray) -> bool:
    """Tell whether whole numbers are all dates such as 20240131."""
    if not len(values) or values.min() < 1900_00_00 or values.max() > 2100_00_00:
        return False
    distinct = pa.array(np.unique(values).astype(int)).cast(pa.string())
    return len(distinct) > 2 and bool(np.isfinite(_parse(distinct, "ymd")).all())


@remembered
def _orders(cells: Cells) -> Sequence[Order | None]:
    """Return the orders that read the most cells; None alone where the order does not matter."""
    in_doubt = matching(cells.distinct, _UNORDERED)
    if is_temporal(cells) or not in_doubt.any():
        return [None]
    dates = pc.replace_substring_regex(cells.distinct.filter(in_doubt), _TIME_OF_DAY, "").unique()
    orders: tuple[Order, ...] = ("dmy", "mdy", "ymd")
    read = {order: _parse(dates, order) for order in orders}
    most = max(np.isfinite(days).sum() for days in read.values())
    best = [order for order in orders if np.isfinite(read[order]).sum() == most]
    if best[0] != "ymd" and "ymd" in best and _span(read["ymd"]) < _span(read[best[0]]):
        return [best[0], "ymd"]  # The days of 21-03-04 would pass for thirty years.
    has_points = matching(dates, r"^\d+\.").all()  # Nobody writes the month first with points.
    return best[:2] if best[:2] == ["dmy", "mdy"] and not has_points else best[:1]


def _span(days: np.ndarray) -> float:
    return float(np.fmax.reduce(days) - np.fmin.reduce(days))


def date_spelling(cells: Cells, order: str | None) -> Spelling:
    """Return how a column of the training file writes its dates, in this order if one is given."""
    blanks = () if is_temporal(cells) else _blanks(cells)
    return Spelling.model_validate({"order": order or _find_order(cells), "blanks": blanks})


def _blanks(cells: Cells) -> tuple[str, ...]:
    """Return the words among dates that are too frequent to be mistakes, and too few to be data."""
    has_digits = matching(cells.distinct, r"\d")
    are_words = ~has_digits & ~cells.missing & (cells.counts > 1)
    if are_words.sum() > min(3, has_digits.sum()):
        return ()
    return tuple(cells.distinct.filter(are_words).to_pylist())


def _find_order(cells: Cells) -> Order | None:
    """Return the order that the cells show. It is an error if they can be read in two."""
    orders = _orders(cells)
    if len(orders) == 1:
        return orders[0]
    differ = np.abs(_days(cells, orders[0]) - _days(cells, orders[1])) > 0
    if not differ.any():
        return None
    key = f"dataset.types.{cells.name}"
    raise cells.error(
        differ,
        "is ambiguous: no date in the column shows the order of day, month and year. Train with "
        f"{key}=date_{orders[0]} or {key}=date_{orders[1]}, or write the dates as 2024-01-31.",
    )


def to_days(
    cells: Cells, spelling: Spelling, advice: str, whole: Cells | None = None
) -> np.ndarray:
    """Return each row's instant, with NaN for the missing. Any other cell is an error.

    `whole` stands for the file's column, if `cells` is only a piece of it.
    """
    if is_temporal(cells):
        instants = cells.table.columns[cells.name].cast(pa.timestamp("us"), safe=False)
        return _from_instants(instants)
    order, whole = spelling.order, whole or cells
    days = _days(cells, order or _find_order(whole))
    strays = np.isnan(days) & ~_gaps(cells, spelling.blanks)
    if strays.any():
        if are_counts(whole):
            return _from_counts(cells, whole, strays, advice)
        how = f" in the order {'/'.join(order)}" if order else ""
        raise cells.error(strays, f"is not a date{how}. {advice}")
    return days[cells.places]


def are_counts(cells: Cells) -> bool:
    """Tell whether a column of dates holds bare numbers, of which none is a date as written."""
    if is_temporal(cells) or cells.missing.all():
        return False
    are_numbers = matching(cells.distinct.filter(~cells.missing), _COUNT).all()
    return bool(are_numbers and np.isnan(_days(cells, None)).all())


def are_dates_settled(cells: Cells, spelling: Spelling) -> bool:
    """Tell whether no other rows of the file could change how these are read."""
    if is_temporal(cells):
        return True
    if not spelling.order and _orders(cells) != [None]:
        return False
    return not (np.isnan(_days(cells, spelling.order)) & ~_gaps(cells, spelling.blanks)).any()


def date_kinds(cells: Cells) -> np.ndarray:
    """Return a code for each distinct cell. Those of one code tell the same about the column."""
    is_count = matching(cells.distinct, _COUNT) & ~cells.missing
    sizes = np.abs(np.asarray(pc.if_else(is_count, cells.distinct, "0").cast(pa.float64())))
    is_date = np.isfinite(_parse(pc.if_else(is_count, cells.distinct, ""), "dmy"))
    signs = cells.missing, is_count, is_date, sizes % (1000 * DAY) == 0, sizes == sizes.max()
    days = pc.replace_substring_regex(cells.distinct, _TIME_OF_DAY, "").dictionary_encode()
    return kinds(signs, matching(cells.distinct, _UNORDERED), np.asarray(days.indices))


def _gaps(cells: Cells, blanks: tuple[str, ...]) -> np.ndarray:
    are_blanks = np.asarray(pc.is_in(cells.distinct, pa.array(blanks, pa.string())))
    return cells.missing | are_blanks | matching(cells.distinct, _NO_DATE)


def _from_instants(instants: pa.Array) -> np.ndarray:
    return np.asarray(instants.cast(pa.int64()).cast(pa.float64(), safe=False)) / 1e6 / DAY


def _from_counts(cells: Cells, whole: Cells, strays: np.ndarray, advice: str) -> np.ndarray:
    """Read a spreadsheet's days, or the seconds or finer units since 1970 of JSON and pandas."""
    values, every = (
        np.asarray(pc.if_else(each.missing, None, each.distinct).cast(pa.float64()))
        for each in (cells, whole)
    )
    size, whole_days = np.nanmax(np.abs(every)), not np.nansum(every % (1000 * DAY))
    if 0 < size < 1e5:
        return (values - _SPREADSHEET_1970)[cells.places]
    if size < 1e8 and not whole_days:
        raise cells.error(strays, f"is not a date. {advice}")  # such as 20241340
    per_second = 1e9 if size > 1e17 else 1e6 if size > 1e14 else 1e3
    if size < 1e10 and not whole_days:
        per_second = 1
    return (values / per_second / DAY)[cells.places]


@remembered
def _days(cells: Cells, order: Order | None) -> np.ndarray:
    """Return the instants of the distinct cells, with NaN where there is none."""
    texts = pc.if_else(cells.missing, "", cells.distinct)
    if matching(cells.sample(~cells.missing), r"^\d{4}-\d\d-\d\d([T ][\d:.]+)?$").all():
        with suppress(pa.ArrowInvalid):  # Arrow is ten times as fast, but reads ISO 8601 only.
            return _from_instants(pc.if_else(cells.missing, None, texts).cast(pa.timestamp("us")))
    return _parse(texts, order or "dmy")


def _parse(texts: pa.Array, order: Order) -> np.ndarray:
    texts = pc.utf8_lower(texts)
    days, left = np.full(len(texts), np.nan), np.arange(len(texts))
    for form in _FORMS:
        fits = matching(texts, f"^{form}$")
        if not fits.any():
            continue
        found = pc.extract_regex(texts.filter(fits), f"^{form}$")
        parts = dict(zip(found.type.names, found.flatten(), strict=True))
        if _IN_DOUBT in form:
            parts |= dict(zip(order, (parts["d"], parts["m"], parts["y"]), strict=True))
        days[left[fits]] = _instants(parts)
        texts, left = texts.filter(~fits), left[~fits]
    return days


def _instants(parts: dict[str, pa.Array]) -> np.ndarray:
    def part(name: str, read: Callable[[str], float] = float, absent: float = 0) -> np.ndarray:
        if name not in parts:
            return np.full(len(next(iter(parts.values()))), absent)
        coded = parts[name].dictionary_encode()
        values = [read(text) if text else absent for text in coded.dictionary.to_pylist()]
        return np.array(values)[np.asarray(coded.indices)]

    month = part("m", lambda text: int(text) if text.isdigit() else _MONTH_OF.get(text, 0), 1)
    months = (part("y", _year, 1970) - 1970) * 12 + month - 1
    start, end = ((months + n).astype("M8[M]").astype("M8[D]").astype(int) for n in (0, 1))
    day = start + part("d", absent=1) - 1
    hour, minute = part("H"), part("M")
    half = part("half", lambda text: 12 if text[0] == "p" else 0, absent=-1)
    hour = np.where(half < 0, hour, hour % 12 + half)
    seconds = 3600 * hour + 60 * minute + part("S", lambda text: float(text.replace(",", ".")))
    is_valid = (month >= 1) & (month <= 12) & (day >= start) & (day < end)
    is_valid &= (minute < 60) & (seconds <= DAY)
    return np.where(is_valid, (day * DAY + seconds - part("zone", _offset)) / DAY, np.nan)


def _year(text: str) -> int:
    if len(text) == 4:
        return int(text)
    return int(text) + (2000 if int(text) < 69 else 1900)  # as POSIX has it


def _offset(zone: str) -> float:
    if zone in _ZONES:
        return 3600 * _ZONES[zone]
    digits = re.sub(r"\D", "", zone).ljust(4, "0")
    seconds = 3600 * int(digits[:2]) + 60 * int(digits[2:])
    return -seconds if zone[0] == "-" else seconds
