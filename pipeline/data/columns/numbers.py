"""Numbers as people write them: with a decimal point or comma, thousands, a currency or a %."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.core.dataset import ColumnFormat
from smolab.pipeline.data.spec import setting
from smolab.pipeline.data.table import SAMPLE, Column, first, is_missing, matching, remembered

OTHER = {".": ",", ",": "."}

_GAPS = " '\u2019\u00a0\u2009\u202f"
_LAKHS = {".": r"|[1-9]\d?(,\d\d)+,\d{3}", ",": ""}  # 12,34,567, as in India
_NUMBER = {
    mark: rf"^[-+]?(\d+[{mark}]?\d*|[{mark}]\d+|"
    rf"([1-9]\d{{0,2}}(([{other}]\d{{3}})+|([{_GAPS}]\d{{3}})+){_LAKHS[mark]})([{mark}]\d*)?)"
    r"([eE][-+]?\d+)?$"
    for mark, other in OTHER.items()
}
_WITH_UNIT = (
    r"^[-+\x{2212}(\pZ]*(?P<before>[^-+\x{2212}(\d\pZ]*?)[-+\x{2212}(\pZ]*"
    rf"(?P<digits>[.,]?\d(?:[\d.,{_GAPS}]*\d)?)[-)\pZ]*(?P<after>[^-)\d\pZ]*)[-)]?$"
)
_PERCENT = r"^[%‰％]$"  # noqa: RUF001
_CURRENCY = (
    r"^([A-Za-z]{0,3}\p{Sc}[A-Za-z]{0,3}|[円元원]|(kr|Kr|zł|Kč|Ft|Rs|Rp|RM|S?Fr|lei|TL|руб|грн|лв)\.?|"  # noqa: RUF001
    "USD|EUR|GBP|JPY|CHF|CAD|AUD|NZD|CNY|RMB|INR|SEK|NOK|DKK|PLN|CZK|HUF|BRL|MXN|ZAR|RUB|TRY|KRW|"
    "SGD|HKD|AED|ILS|THB|IDR|NGN|TWD|PHP|VND|MYR|COP|CLP|ARS|PKR|BDT|EGP|SAR|KES|UAH|RON|ISK)$"
)


@dataclass(frozen=True)
class _Numerals:
    """A column's distinct cells without their unit, and which of them each decimal mark reads."""

    bare: pa.Array
    fits: dict[str, np.ndarray]

    @cached_property
    def doubtful(self) -> pa.Array:
        """The cells that are another number with each mark, as `1,234` is."""
        either = self.bare.filter(self.fits["."] & self.fits[","])
        return either.filter(matching(either, "[.,]"))


@remembered
def _numerals(column: Column, unit: str | None) -> _Numerals:
    bare = pc.replace_substring(column.distinct, "\N{MINUS SIGN}", "-")
    if unit is not None:
        bare = _without_unit(_without_dash(bare), unit)
    return _Numerals(bare, {mark: matching(bare, pattern) for mark, pattern in _NUMBER.items()})


def is_typed(column: Column) -> bool:
    return pa.types.is_integer(column.cells.type) or pa.types.is_floating(column.cells.type)


@remembered
def plain_numbers(column: Column) -> np.ndarray | None:
    """Return the rows' values if Arrow reads them at once and no mark is in doubt, as is usual."""
    if is_typed(column):
        return np.asarray(column.cells.cast(pa.float64(), safe=False))
    texts = column.table.text(column.name)
    gaps = is_missing(texts[:SAMPLE])
    if _cast(pc.if_else(gaps, None, texts[:SAMPLE])) is None:  # A long cast is slow to fail.
        return None
    if not _starts_with_points(column) and pc.any(pc.match_substring(texts, ".")).as_py():
        return None
    values = None if gaps.any() else _cast(texts)
    return _cast(pc.if_else(is_missing(texts), None, texts)) if values is None else values


@remembered
def _starts_with_points(column: Column) -> bool:
    top = column.cells[:SAMPLE].cast(pa.string()).drop_null()
    return bool(matching(top, r"\.(\d{0,2}|\d{4,})\s*$|^\s*-?0?\.").any())


def _cast(texts: pa.Array) -> np.ndarray | None:
    try:
        return np.asarray(texts.cast(pa.float64()))
    except pa.ArrowInvalid:
        return None


def _without_dash(texts: pa.Array) -> pa.Array:
    """Write `12,-` and `12.--`, which have no cents, as `12,00` and `12.00`."""
    return pc.replace_substring_regex(texts, r"(\d[.,])[-\x{2013}\x{2014}]+(\D*)$", r"\100\2")


def _without_unit(texts: pa.Array, unit: str) -> pa.Array:
    """Take the unit off, and give an accountant's `(5)` or `5-` its usual sign."""
    if unit:
        is_inside = matching(texts, rf"\d\pZ*\Q{unit}\E\pZ*\d")
        bare = texts
        for part in re.split(r"(?<=\W)(?=[A-Z]{3}$)", unit):  # $5 USD has it on both sides.
            bare = pc.utf8_trim_whitespace(pc.replace_substring(bare, part, "", max_replacements=1))
        bare = pc.if_else(pc.equal(bare, "-"), "0", bare)  # as a spreadsheet shows $0
        is_no_amount = np.asarray(pc.is_in(texts, pa.array([unit, "-"])))
        texts = pc.if_else(is_inside | is_no_amount, texts, bare)
    odd = matching(texts, r"^\(|-$|^[-+]\pZ")
    signed = pc.replace_substring_regex(
        texts.filter(odd), r"^(?:\(\pZ*(.*\d)\pZ*\)|(.*\d)\pZ*-|-\pZ+(.*))$", r"-\1\2\3"
    )
    return pc.replace_with_mask(texts, odd, pc.replace_substring_regex(signed, r"^\+\pZ+", ""))


def find_strays(column: Column, unit: str | None) -> np.ndarray | None:
    """Return which distinct cells are neither numbers nor missing; None if none is."""
    if plain_numbers(column) is not None:
        return None
    fits = _numerals(column, unit).fits
    strays = ~(fits["."] | fits[","] | column.missing)
    return strays if strays.any() else None


@remembered
def find_unit(column: Column, any_unit: bool) -> str | None:
    """Return the currency or % that most of the cells which are no plain numbers have.

    It is "" where they only have an accountant's signs. With `any_unit`, `kg` counts too.
    """
    if column.declared == "percent":
        return "%"
    strays = find_strays(column, None)
    if strays is None or not matching(sample := column.sample(strays & ~column.blank), r"\d").any():
        return None
    parts = pc.extract_regex(_without_dash(sample), _WITH_UNIT).drop_null().to_pylist()
    if 2 * len(parts) <= len(sample):
        return None
    unit = Counter(part["before"] + part["after"] for part in parts).most_common(1)[0][0]
    has_cents = any(re.search(r"[.,]\d\d$", part["digits"]) for part in parts)
    if not unit:
        return "" if any_unit or has_cents or (~strays & ~column.missing).any() else None
    is_code = has_cents and re.fullmatch("[A-Z]{3}|R", unit)  # and ORD 123 is no amount
    is_known = matching(pa.array([unit]), f"{_CURRENCY}|{_PERCENT}")[0]
    return unit if any_unit or is_code or is_known else None


@remembered
def shown_mark(column: Column, unit: str | None) -> str | None:
    """Return the decimal mark of most cells that only one mark can read, such as `1,5`."""
    if plain_numbers(column) is not None:
        return "." if not is_typed(column) and _starts_with_points(column) else None
    fits = _numerals(column, unit).fits
    points, commas = (column.counts[fits[mark] & ~fits[OTHER[mark]]].sum() for mark in ".,")
    return None if points == commas == 0 else "." if points >= commas else ","


class DecimalMarks:
    """Settles the decimal mark of each column of numbers in a table."""

    def __init__(self, formats: Mapping[Column, ColumnFormat]) -> None:
        self._formats, self.guessed = formats, set[Column]()

    def of(self, column: Column) -> str | None:
        """Return the mark, or None if no cell has one.

        The column's own cells decide, then the key, then the other columns. Training's way holds
        against a stray cell. Failing all that, the separator and the sizes may tell.
        """
        known = self._formats[column]
        shown, keys = shown_mark(column, known.unit), column.table.keys
        if is_typed(column) or (plain_numbers(column) is not None and known.thousands != "."):
            return shown
        numerals = _numerals(column, known.unit)
        if keys.decimal or (shown and known.mark in (None, shown)) or not len(numerals.doubtful):
            return shown or keys.decimal
        cell = numerals.doubtful[0].as_py()
        used, others = "," if "," in cell else ".", self._of_others(column)
        trained = {known.decimal: used, known.thousands: OTHER[used]}.get(used)
        is_stray = 4 * (numerals.fits["."] != numerals.fits[","]).sum() <= len(numerals.doubtful)
        if trained and (trained == shown or (is_stray and others in (None, trained))):
            return trained
        if shown or others == OTHER[used]:
            return shown or others
        are_thousands = _are_thousands(numerals, known, keys.separator)
        is_plain = used == others or (used == "." and keys.separator in (",", None))
        if not is_plain and (known.unit or not are_thousands):
            self.guessed.add(column)
        if are_thousands and not is_plain:
            return OTHER[used]
        if are_thousands is False and (is_plain or (used == ",") == (keys.separator == ";")):
            return used
        problem = (
            f"may mean {cell.replace(used, '')} or {cell.replace(used, '.')}. Say which is the "
            f"decimal mark with {setting('decimal')}."
        )
        rows = np.asarray(pc.equal(numerals.bare, cell))[column.places]
        raise column.error(rows, problem)

    def _of_others(self, column: Column) -> str | None:
        """Return the one mark that the other columns show, of those that training wrote alike."""
        known = self._formats[column]
        others = self._shown - Counter([(known.mark, shown_mark(column, known.unit))])
        marks = {shown for its, shown in others if its == known.mark or not (its and known.mark)}
        return found.pop() if len(found := marks - {None}) == 1 else None

    @cached_property
    def _shown(self) -> Counter[tuple[str | None, str | None]]:
        return Counter((f.mark, shown_mark(column, f.unit)) for column, f in self._formats.items())


def _are_thousands(numerals: _Numerals, known: ColumnFormat, separator: str | None) -> bool | None:
    """Tell whether the doubtful cells look like thousands; None if there are signs of both."""
    bare, doubtful = numerals.bare, numerals.doubtful
    if known.typical:
        small = np.median(np.abs(pc.replace_substring(doubtful, ",", ".").cast(pa.float64())))
        is_large = bool(known.typical > np.sqrt(1000) * small)
        agrees = is_large == (known.decimal is None) or matching(doubtful, "000$").all()
        return is_large if agrees else None
    if matching(pa.array([known.unit or ""]), _CURRENCY)[0] and matching(bare, r"^-?\d\d").any():
        return True if separator == ";" or matching(doubtful, ",").all() else None
    # What writes the zero of 2,220 as a decimal would write 565 as 565,000. 999 is often a code.
    short = (matching(bare, r"^[-+]?\d{3}$") & ~matching(bare, "999$")).sum()
    if not short or not matching(doubtful, "0$").any():
        return False
    are_many = 20 * short > len(doubtful) or (short > 1 and separator == ";")
    return True if are_many or matching(doubtful, ",").all() else None


@remembered
def parse_numbers(column: Column, unit: str | None, mark: str | None) -> np.ndarray:
    """Return each row's value as written, with NaN where there is no number."""
    plain = plain_numbers(column)
    if plain is not None and (mark != "," or shown_mark(column, unit) != "."):
        return plain
    mark, numerals = mark or ".", _numerals(column, unit)
    texts = pc.if_else(numerals.fits[mark], numerals.bare, None)
    has_gaps = pc.any(pc.match_substring_regex(texts, f"[{_GAPS}]")).as_py()
    for grouping in OTHER[mark] + (_GAPS if has_gaps else ""):
        texts = pc.replace_substring(texts, grouping, "")
    if mark == ",":
        texts = pc.replace_substring(texts, ",", ".")
    return np.asarray(texts.cast(pa.float64()))[column.places]


def to_numbers(column: Column, known: ColumnFormat, mark: str | None, advice: str) -> np.ndarray:
    """Return each row's value, with NaN for the missing. Any other cell is an error."""
    values = parse_numbers(column, known.unit, mark)
    if np.isinf(values).any():
        raise column.error(np.isinf(values), f"is not a finite number. {advice}")
    is_plain = values is plain_numbers(column)
    may_stray = not is_plain and (np.isnan(values) & ~column.missing[column.places]).any()
    if may_stray and (strays := np.isnan(values) & ~column.blank[column.places]).any():
        how = f" in {known.unit}" if known.unit else ""
        if mark and np.isfinite(parse_numbers(column, known.unit, OTHER[mark])[first(strays)]):
            how = f" with the decimal mark {mark!r}, which {setting('decimal')} sets"
        raise column.error(strays, f"is not a number{how}. {advice}")
    if known.guessed and known.typical and (size := typical_size(values)):
        is_large, is_small = size > max(1000, 100 * known.typical), 100 * size < known.typical
        if is_large if known.decimal else is_small and (np.floor(values) < values).any():
            problem = (
                f"is far from the training values, which were read as near {known.typical:g}, "
                "although their mark was in doubt. Train again with dataset.decimal."
            )
            raise column.error(np.abs(values) > 0, problem)
    if known.unit == "%" or column.declared == "percent":
        return _percentages(column, known, values)
    return values


def has_percent_sign(column: Column) -> np.ndarray:
    """Mark the rows that are written with a %."""
    if plain_numbers(column) is not None:
        return np.zeros(column.table.height, bool)
    return matching(column.distinct, "%")[column.places]


def _percentages(column: Column, known: ColumnFormat, values: np.ndarray) -> np.ndarray:
    """Return 63.7% as training held it: as 63.7, or as the 0.637 of a workbook's cell."""
    is_signed, is_fraction = has_percent_sign(column), column.declared == "percent"
    if known.unit == "%" and (is_fraction or is_signed.any()):
        if known.fraction:
            return np.where(is_signed, values / 100, values)
        return np.where(is_signed, values, 100 * values) if is_fraction else values
    # Only one side says that these are percentages, so the other may hold them either way.
    size, typical = typical_size(values) or np.nan, known.typical or np.nan
    is_small = (size <= 1 or 30 < typical / size < 300) and 10 * size <= typical
    if known.fraction and size > (10 if size > 1 else 30) * typical:
        advice = "Write the % sign, or divide by 100."
    elif known.unit and not known.fraction and is_small:
        advice = "Write the % sign, or multiply by 100."
    elif not known.unit and is_small and (typical >= 1 or 30 * size < typical):
        advice = "Write plain numbers on training's scale, without the % format."
    else:
        return values
    problem = f"may be a percentage or a fraction, and training had values near {typical:g}."
    raise column.error(np.abs(values) > 0, f"{problem} {advice}")


def typical_size(values: np.ndarray) -> float | None:
    """Return the median size of the values that are not 0, to one digit."""
    sizes = np.abs(values[:: len(values) // 10_000 + 1])
    return float(f"{np.median(sizes):.0e}") if len(sizes := sizes[sizes > 0]) else None


def number_format(column: Column, known: ColumnFormat, marks: DecimalMarks) -> ColumnFormat:
    """Describe a training column, of which the unit is known."""
    mark = marks.of(column)
    values, thousands = parse_numbers(column, known.unit, mark), None
    if known.fraction:
        values = _percentages(column, known, values)
    has_decimals = (np.floor(values) < values).any()
    if mark and plain_numbers(column) is None:
        numerals = _numerals(column, known.unit)
        has_decimals = has_decimals or matching(numerals.doubtful, f"[{mark}]").any()
        is_grouped = matching(numerals.bare, f"[{OTHER[mark]}]") & numerals.fits[mark]
        thousands = OTHER[mark] if is_grouped.any() else None
    return ColumnFormat(
        decimal=(mark or ".") if has_decimals else None,
        thousands=thousands,
        guessed=column in marks.guessed,
        unit=known.unit,
        fraction=known.fraction,
        typical=typical_size(values[np.abs(values) < 1e300]),
    )
