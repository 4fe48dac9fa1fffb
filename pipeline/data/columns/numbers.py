"""Parse numbers as people write them: decimal point or comma, thousands, currency or percent.

A "mark" is the decimal mark, a point or a comma.
"""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.core.dataset import ColumnFormat
from smolab.pipeline.data.spec import option_name
from smolab.pipeline.data.table import (
    SAMPLE_SIZE,
    Column,
    cached_on_column,
    first_true,
    is_missing,
    matching,
)

OTHER_MARK = {".": ",", ",": "."}

_GROUP_SEPARATORS = " '\u2019\u00a0\u2009\u202f"
_LAKHS = {".": r"|[1-9]\d?(,\d\d)+,\d{3}", ",": ""}  # 12,34,567, as in India
_NUMBER = {
    mark: rf"^[-+]?(\d+[{mark}]?\d*|[{mark}]\d+|"
    rf"([1-9]\d{{0,2}}(([{other}]\d{{3}})+|([{_GROUP_SEPARATORS}]\d{{3}})+){_LAKHS[mark]})([{mark}]\d*)?)"
    r"([eE][-+]?\d+)?$"
    for mark, other in OTHER_MARK.items()
}
_WITH_UNIT = (
    r"^[-+\x{2212}(\pZ]*(?P<before>[^-+\x{2212}(\d\pZ]*?)[-+\x{2212}(\pZ]*"
    rf"(?P<digits>[.,]?\d(?:[\d.,{_GROUP_SEPARATORS}]*\d)?)[-)\pZ]*(?P<after>[^-)\d\pZ]*)[-)]?$"
)
_PERCENT = r"^[%‰％]$"  # noqa: RUF001
_CURRENCY = (
    r"^([A-Za-z]{0,3}\p{Sc}[A-Za-z]{0,3}|[円元원]|(kr|Kr|zł|Kč|Ft|Rs|Rp|RM|S?Fr|lei|TL|руб|грн|лв)\.?|"  # noqa: RUF001
    "USD|EUR|GBP|JPY|CHF|CAD|AUD|NZD|CNY|RMB|INR|SEK|NOK|DKK|PLN|CZK|HUF|BRL|MXN|ZAR|RUB|TRY|KRW|"
    "SGD|HKD|AED|ILS|THB|IDR|NGN|TWD|PHP|VND|MYR|COP|CLP|ARS|PKR|BDT|EGP|SAR|KES|UAH|RON|ISK)$"
)


@dataclass(frozen=True)
class _Numerals:
    """A column's distinct cells without their unit, and a mask of those valid with each mark."""

    digits: pa.Array
    is_valid: dict[str, np.ndarray]

    @cached_property
    def ambiguous(self) -> pa.Array:
        """The cells whose value depends on the mark, such as `1,234`."""
        either = self.digits.filter(self.is_valid["."] & self.is_valid[","])
        return either.filter(matching(either, "[.,]"))


@cached_on_column
def _numerals(column: Column, unit: str | None) -> _Numerals:
    digits = pc.replace_substring(column.distinct, "\N{MINUS SIGN}", "-")
    if unit is not None:
        digits = _without_unit(_without_dash(digits), unit)
    return _Numerals(digits, {mark: matching(digits, pattern) for mark, pattern in _NUMBER.items()})


def is_typed(column: Column) -> bool:
    return pa.types.is_integer(column.cells.type) or pa.types.is_floating(column.cells.type)


@cached_on_column
def plain_numbers(column: Column) -> np.ndarray | None:
    """Return the values of shape (n,) if Arrow can cast the column unambiguously, or else None."""
    if is_typed(column):
        return np.asarray(column.cells.cast(pa.float64(), safe=False))
    texts = column.table.text(column.name)
    missing = is_missing(texts[:SAMPLE_SIZE])
    # Casting the whole column is slow to fail.
    if _cast(pc.if_else(missing, None, texts[:SAMPLE_SIZE])) is None:
        return None
    if not _shows_decimal_point(column) and pc.any(pc.match_substring(texts, ".")).as_py():
        return None
    values = None if missing.any() else _cast(texts)
    return _cast(pc.if_else(is_missing(texts), None, texts)) if values is None else values


@cached_on_column
def _shows_decimal_point(column: Column) -> bool:
    """Tell whether the first cells show that a point is the decimal mark."""
    top = column.cells[:SAMPLE_SIZE].cast(pa.string()).drop_null()
    return bool(matching(top, r"\.(\d{0,2}|\d{4,})\s*$|^\s*-?0?\.").any())


def _cast(texts: pa.Array) -> np.ndarray | None:
    try:
        return np.asarray(texts.cast(pa.float64()))
    except pa.ArrowInvalid:
        return None


def _without_dash(texts: pa.Array) -> pa.Array:
    """Rewrite the whole amounts `12,-` and `12.--` as `12,00` and `12.00`."""
    return pc.replace_substring_regex(texts, r"(\d[.,])[-\x{2013}\x{2014}]+(\D*)$", r"\100\2")


def _without_unit(texts: pa.Array, unit: str) -> pa.Array:
    """Remove the unit, and rewrite the accounting negatives `(5)` and `5-` as `-5`."""
    if unit:
        is_inside = matching(texts, rf"\d\pZ*\Q{unit}\E\pZ*\d")
        digits = texts
        for part in re.split(r"(?<=\W)(?=[A-Z]{3}$)", unit):  # $5 USD has it on both sides.
            digits = pc.utf8_trim_whitespace(
                pc.replace_substring(digits, part, "", max_replacements=1)
            )
        digits = pc.if_else(pc.equal(digits, "-"), "0", digits)  # as a spreadsheet shows $0
        is_no_amount = np.asarray(pc.is_in(texts, pa.array([unit, "-"])))
        texts = pc.if_else(is_inside | is_no_amount, texts, digits)
    odd = matching(texts, r"^\(|-$|^[-+]\pZ")
    signed = pc.replace_substring_regex(
        texts.filter(odd), r"^(?:\(\pZ*(.*\d)\pZ*\)|(.*\d)\pZ*-|-\pZ+(.*))$", r"-\1\2\3"
    )
    return pc.replace_with_mask(texts, odd, pc.replace_substring_regex(signed, r"^\+\pZ+", ""))


def find_non_numbers(column: Column, unit: str | None) -> np.ndarray | None:
    """Return a mask of the distinct cells that are neither numbers nor missing, or None."""
    if plain_numbers(column) is not None:
        return None
    is_valid = _numerals(column, unit).is_valid
    invalid = ~(is_valid["."] | is_valid[","] | column.missing)
    return invalid if invalid.any() else None


@cached_on_column
def find_unit(column: Column, any_unit: bool) -> str | None:
    """Return the currency or percent sign that most of the non-numeric cells have.

    It is "" if they only have accounting signs. With `any_unit`, a unit such as `kg` counts too.
    """
    if column.declared == "percent":
        return "%"
    invalid = find_non_numbers(column, None)
    if invalid is None:
        return None
    sample = column.sample(invalid & ~column.blank)
    if not matching(sample, r"\d").any():
        return None
    parts = pc.extract_regex(_without_dash(sample), _WITH_UNIT).drop_null().to_pylist()
    if 2 * len(parts) <= len(sample):
        return None
    unit = Counter(part["before"] + part["after"] for part in parts).most_common(1)[0][0]
    has_cents = any(re.search(r"[.,]\d\d$", part["digits"]) for part in parts)
    if not unit:
        return "" if any_unit or has_cents or (~invalid & ~column.missing).any() else None
    # Without cents, ORD 123 is not an amount.
    is_code = has_cents and re.fullmatch("[A-Z]{3}|R", unit)
    is_known = matching(pa.array([unit]), f"{_CURRENCY}|{_PERCENT}")[0]
    return unit if any_unit or is_code or is_known else None


@cached_on_column
def evident_mark(column: Column, unit: str | None) -> str | None:
    """Return the decimal mark by a majority of the unambiguous cells, such as `1,5`."""
    if plain_numbers(column) is not None:
        return "." if not is_typed(column) and _shows_decimal_point(column) else None
    is_valid = _numerals(column, unit).is_valid
    points, commas = (
        column.counts[is_valid[mark] & ~is_valid[OTHER_MARK[mark]]].sum() for mark in ".,"
    )
    return None if points == commas == 0 else "." if points >= commas else ","


class DecimalMarks:
    """Decides the decimal mark of each numeric column of a table."""

    def __init__(self, formats: Mapping[Column, ColumnFormat]) -> None:
        self._formats, self.guessed = formats, set[Column]()

    def of(self, column: Column) -> str | None:
        """Return the column's decimal mark, or None if no cell has one.

        The column's own cells decide first, then `dataset.decimal`, then the other columns. The
        mark from training wins against an isolated cell. As a last resort, the separator and the
        magnitudes are used. If it is still ambiguous, a UserError asks.
        """
        fmt = self._formats[column]
        shown, options = evident_mark(column, fmt.unit), column.table.options
        if is_typed(column) or (plain_numbers(column) is not None and fmt.thousands != "."):
            return shown
        numerals = _numerals(column, fmt.unit)
        if options.decimal or (shown and fmt.mark in (None, shown)) or not len(numerals.ambiguous):
            return shown or options.decimal
        cell = numerals.ambiguous[0].as_py()
        used, others = "," if "," in cell else ".", self._from_other_columns(column)
        trained = {fmt.decimal: used, fmt.thousands: OTHER_MARK[used]}.get(used)
        unambiguous = (numerals.is_valid["."] != numerals.is_valid[","]).sum()
        is_isolated = 4 * unambiguous <= len(numerals.ambiguous)
        if trained and (trained == shown or (is_isolated and others in (None, trained))):
            return trained
        if shown or others == OTHER_MARK[used]:
            return shown or others
        are_thousands = _are_thousands(numerals, fmt, options.separator)
        is_plain = used == others or (used == "." and options.separator in (",", None))
        if not is_plain and (fmt.unit or not are_thousands):
            self.guessed.add(column)
        if are_thousands and not is_plain:
            return OTHER_MARK[used]
        if are_thousands is False and (is_plain or (used == ",") == (options.separator == ";")):
            return used
        problem = (
            f"may mean {cell.replace(used, '')} or {cell.replace(used, '.')}. Say which is the "
            f"decimal mark with {option_name('decimal')}."
        )
        rows = np.asarray(pc.equal(numerals.digits, cell))[column.inverse]
        raise column.error(rows, problem)

    def _from_other_columns(self, column: Column) -> str | None:
        """Return the mark that the other columns agree on, of those written alike in training."""
        fmt = self._formats[column]
        others = self._shown - Counter([(fmt.mark, evident_mark(column, fmt.unit))])
        marks = {
            shown
            for trained_mark, shown in others
            if trained_mark == fmt.mark or not (trained_mark and fmt.mark)
        }
        return found.pop() if len(found := marks - {None}) == 1 else None

    @cached_property
    def _shown(self) -> Counter[tuple[str | None, str | None]]:
        return Counter(
            (f.mark, evident_mark(column, f.unit)) for column, f in self._formats.items()
        )


def _are_thousands(numerals: _Numerals, fmt: ColumnFormat, separator: str | None) -> bool | None:
    """Tell whether the ambiguous cells have thousands separators. None if the signs conflict."""
    digits, ambiguous = numerals.digits, numerals.ambiguous
    if fmt.typical:
        small = np.median(np.abs(pc.replace_substring(ambiguous, ",", ".").cast(pa.float64())))
        is_large = bool(fmt.typical > np.sqrt(1000) * small)
        agrees = is_large == (fmt.decimal is None) or matching(ambiguous, "000$").all()
        return is_large if agrees else None
    if matching(pa.array([fmt.unit or ""]), _CURRENCY)[0] and matching(digits, r"^-?\d\d").any():
        return True if separator == ";" or matching(ambiguous, ",").all() else None
    # A program that wrote 2.22 as 2,220 would write 565 as 565,000. 999 is often a missing-value
    # code.
    short = (matching(digits, r"^[-+]?\d{3}$") & ~matching(digits, "999$")).sum()
    if not short or not matching(ambiguous, "0$").any():
        return False
    are_many = 20 * short > len(ambiguous) or (short > 1 and separator == ";")
    return True if are_many or matching(ambiguous, ",").all() else None


@cached_on_column
def parse_numbers(column: Column, unit: str | None, mark: str | None) -> np.ndarray:
    """Return the values as written, in shape (n,), with NaN for a cell that is not a number."""
    plain = plain_numbers(column)
    if plain is not None and (mark != "," or evident_mark(column, unit) != "."):
        return plain
    mark, numerals = mark or ".", _numerals(column, unit)
    texts = pc.if_else(numerals.is_valid[mark], numerals.digits, None)
    has_spaces = pc.any(pc.match_substring_regex(texts, f"[{_GROUP_SEPARATORS}]")).as_py()
    for grouping in OTHER_MARK[mark] + (_GROUP_SEPARATORS if has_spaces else ""):
        texts = pc.replace_substring(texts, grouping, "")
    if mark == ",":
        texts = pc.replace_substring(texts, ",", ".")
    return np.asarray(texts.cast(pa.float64()))[column.inverse]


def to_numbers(column: Column, fmt: ColumnFormat, mark: str | None, advice: str) -> np.ndarray:
    """Return the values in shape (n,), with NaN if missing. Any other non-number is an error."""
    values = parse_numbers(column, fmt.unit, mark)
    if np.isinf(values).any():
        raise column.error(np.isinf(values), f"is not a finite number. {advice}")
    is_plain = values is plain_numbers(column)
    may_be_invalid = not is_plain and (np.isnan(values) & ~column.missing[column.inverse]).any()
    if may_be_invalid and (invalid := np.isnan(values) & ~column.blank[column.inverse]).any():
        how = f" in {fmt.unit}" if fmt.unit else ""
        row = first_true(invalid)
        if mark and np.isfinite(parse_numbers(column, fmt.unit, OTHER_MARK[mark])[row]):
            how = f" with the decimal mark {mark!r}, which {option_name('decimal')} sets"
        raise column.error(invalid, f"is not a number{how}. {advice}")
    if fmt.guessed and fmt.typical and (size := typical_size(values)):
        is_large, is_small = size > max(1000, 100 * fmt.typical), 100 * size < fmt.typical
        if is_large if fmt.decimal else is_small and (np.floor(values) < values).any():
            problem = (
                f"is far from the training values, which were read as near {fmt.typical:g}, "
                "although their decimal mark was ambiguous. Train again with dataset.decimal."
            )
            raise column.error(np.abs(values) > 0, problem)
    if fmt.unit == "%" or column.declared == "percent":
        return _percentages(column, fmt, values)
    return values


def has_percent_sign(column: Column) -> np.ndarray:
    """Return a mask of the rows that are written with a percent sign."""
    if plain_numbers(column) is not None:
        return np.zeros(column.table.height, bool)
    return matching(column.distinct, "%")[column.inverse]


def _percentages(column: Column, fmt: ColumnFormat, values: np.ndarray) -> np.ndarray:
    """Scale 63.7% as in training: to 63.7, or to 0.637 as a workbook stores it."""
    is_signed, is_fraction = has_percent_sign(column), column.declared == "percent"
    if fmt.unit == "%" and (is_fraction or is_signed.any()):
        if fmt.fraction:
            return np.where(is_signed, values / 100, values)
        return np.where(is_signed, values, 100 * values) if is_fraction else values
    # Only one of the two files marks these as percentages, so the other may use either scale.
    size, typical = typical_size(values) or np.nan, fmt.typical or np.nan
    is_small = (size <= 1 or 30 < typical / size < 300) and 10 * size <= typical
    if fmt.fraction and size > (10 if size > 1 else 30) * typical:
        advice = "Write the % sign, or divide by 100."
    elif fmt.unit and not fmt.fraction and is_small:
        advice = "Write the % sign, or multiply by 100."
    elif not fmt.unit and is_small and (typical >= 1 or 30 * size < typical):
        advice = "Write plain numbers on training's scale, without the % format."
    else:
        return values
    problem = f"may be a percentage or a fraction, and training had values near {typical:g}."
    raise column.error(np.abs(values) > 0, f"{problem} {advice}")


def typical_size(values: np.ndarray) -> float | None:
    """Return the median absolute value of the non-zero values, to one significant digit."""
    sizes = np.abs(values[:: len(values) // 10_000 + 1])
    return float(f"{np.median(sizes):.0e}") if len(sizes := sizes[sizes > 0]) else None


def number_format(column: Column, fmt: ColumnFormat, marks: DecimalMarks) -> ColumnFormat:
    """Infer the format of a numeric training column. `fmt` already has its unit."""
    mark = marks.of(column)
    values, thousands = parse_numbers(column, fmt.unit, mark), None
    if fmt.fraction:
        values = _percentages(column, fmt, values)
    has_decimals = (np.floor(values) < values).any()
    if mark and plain_numbers(column) is None:
        numerals = _numerals(column, fmt.unit)
        has_decimals = has_decimals or matching(numerals.ambiguous, f"[{mark}]").any()
        is_grouped = matching(numerals.digits, f"[{OTHER_MARK[mark]}]") & numerals.is_valid[mark]
        thousands = OTHER_MARK[mark] if is_grouped.any() else None
    return ColumnFormat(
        decimal=(mark or ".") if has_decimals else None,
        thousands=thousands,
        guessed=column in marks.guessed,
        unit=fmt.unit,
        fraction=fmt.fraction,
        typical=typical_size(values[np.abs(values) < 1e300]),
    )
