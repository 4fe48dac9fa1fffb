"""Numbers as people write them: with a decimal point or comma, thousands, a currency or a %."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import islice

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.core.dataset import Spelling
from smolab.pipeline.schema.cells import SAMPLE, Cells, is_missing, matching, remembered
from smolab.pipeline.schema.table import Table, first

OTHER = {".": ",", ",": "."}
SHORT = r"^[-+]?\d{3}$"
MOST_DOUBTFUL = 60_000
"""More cells such as `1,234` say no more: that is 20 times as many as there are short numbers."""

_GAPS = " '\u2019\u00a0\u2009\u202f"
_LAKHS = {".": r"|[1-9]\d?(,\d\d)+,\d{3}", ",": ""}  # 12,34,567, as in India
_NUMBER = {
    mark: rf"^[-+]?(\d+[{mark}]?\d*|[{mark}]\d+|"
    rf"([1-9]\d{{0,2}}([{other}{_GAPS}]\d{{3}})+{_LAKHS[mark]})([{mark}]\d*)?)([eE][-+]?\d+)?$"
    for mark, other in OTHER.items()
}
_NO_CENTS = r"(\d[.,])[-\x{2013}\x{2014}]+(\D*)$"
_DIGITS = rf"[.,]?\d(?:[\d.,{_GAPS}]*\d)?"
_WITH_UNIT = (
    rf"^[-+\x{{2212}}(\pZ]*(?P<before>[^-+\x{{2212}}(\d\pZ]*?)[-+\x{{2212}}(\pZ]*(?P<digits>{_DIGITS})"
    r"[-)\pZ]*(?P<after>[^-)\d\pZ]*)[-)]?$"
)
_CURRENCY = (
    r"^([A-Za-z]{0,3}\p{Sc}[A-Za-z]{0,3}|[%‰％円元원]|(kr|Kr|zł|Kč|Ft|Rs|Rp|RM|S?Fr|lei|TL|руб|грн|лв)\.?|"  # noqa: RUF001
    "USD|EUR|GBP|JPY|CHF|CAD|AUD|NZD|CNY|RMB|INR|SEK|NOK|DKK|PLN|CZK|HUF|BRL|MXN|ZAR|RUB|TRY|KRW|"
    "SGD|HKD|AED|ILS|THB|IDR|NGN|TWD|PHP|VND|MYR|COP|CLP|ARS|PKR|BDT|EGP|SAR|KES|UAH|RON|ISK)$"
)


@dataclass(frozen=True)
class Numerals:
    """A column, read with each decimal mark."""

    shown: dict[str, int]
    """How many cells can be read with this mark alone. For plain numbers: 1 for any."""
    plain: np.ndarray | None = None
    """The rows' values, where every cell is a number that leaves no doubt."""
    bare: pa.Array | None = None
    """Otherwise the distinct cells without their unit, and which of them fit each mark."""
    fits: Mapping[str, np.ndarray] | None = None
    doubtful: pa.Array = field(default_factory=lambda: pa.array([], pa.string()))
    """The distinct cells that are another number with each mark, as `1,234` is."""

    @property
    def doubtful_mark(self) -> str:
        return "," if "," in self.doubtful[0].as_py() else "."


def decimal_mark(cells: Iterable[str]) -> str | None:
    """Return the mark that a file's first cells use, or None where they leave it open."""
    marked = islice((cell.strip() for cell in cells if "," in cell or "." in cell), 5000)
    readings = {"".join(m for m in ".," if re.match(_NUMBER[m], cell)) for cell in marked}
    certain = readings & {".", ","}
    return certain.pop() if len(certain) == 1 else None


@remembered
def read_numerals(cells: Cells, unit: str | None) -> Numerals:
    if (unit is None or is_typed(cells)) and (plain := _plain(cells)):
        return plain
    return read_spelled(cells, unit)


@remembered
def read_spelled(cells: Cells, unit: str | None) -> Numerals:
    """Return what each distinct cell may be, which takes far longer than to read plain numbers."""
    bare = pc.replace_substring(cells.distinct, "\N{MINUS SIGN}", "-")
    if unit is not None:
        bare = _without_unit(_without_dash(bare), unit)
    fits = {mark: matching(bare, pattern) for mark, pattern in _NUMBER.items()}
    shown = {mark: int(cells.counts[fits[mark] & ~fits[OTHER[mark]]].sum()) for mark in fits}
    either = bare.filter(fits["."] & fits[","])
    return Numerals(shown, None, bare, fits, either.filter(matching(either, "[.,]")))


def is_typed(cells: Cells) -> bool:
    return pa.types.is_integer(cells.type) or pa.types.is_floating(cells.type)


@remembered
def _plain(cells: Cells) -> Numerals | None:
    """Return the column if Arrow can read it at once, as most can."""
    if is_typed(cells):
        typed = cells.table.columns[cells.name].cast(pa.float64(), safe=False)
        return Numerals({".": 0, ",": 0}, np.asarray(typed))
    texts = cells.table.columns[cells.name]
    if not (pa.types.is_string(texts.type) or pa.types.is_large_string(texts.type)):
        texts = cells.table.text(cells.name)
    head = pc.utf8_trim_whitespace(texts[:SAMPLE])
    if _cast(pc.if_else(is_missing(head), None, head)) is None:  # A long cast is slow to fail.
        return None
    values = None if is_missing(head).any() else _cast(texts)
    if values is None:
        texts = cells.table.text(cells.name)
        values = _cast(pc.if_else(is_missing(texts), None, texts))
    has_point = matching(head.drop_null(), r"\.(\d{0,2}|\d{4,})$|^-?0?\.").any()
    if values is None or (not has_point and pc.any(pc.match_substring(texts, ".")).as_py()):
        return None
    return Numerals({".": int(has_point), ",": 0}, values)


def _cast(texts: pa.Array) -> np.ndarray | None:
    try:
        return np.asarray(texts.cast(pa.float64()))
    except pa.ArrowInvalid:
        return None


def _without_dash(texts: pa.Array) -> pa.Array:
    """Write `12,-` and `12.--`, which have no cents, as `12,00` and `12.00`."""
    return pc.replace_substring_regex(texts, _NO_CENTS, r"\100\2")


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


def find_strays(cells: Cells, unit: str | None) -> np.ndarray | None:
    """Return which distinct cells are neither numbers nor missing; None if none is."""
    fits = read_numerals(cells, unit).fits
    if fits is None:
        return None
    strays = ~(fits["."] | fits[","] | cells.missing)
    return strays if strays.any() else None


def find_unit(cells: Cells, any_unit: bool) -> str | None:
    """Return the currency or % that most of the cells which are no plain numbers have.

    It is "" where they only have an accountant's signs. With `any_unit`, `kg` counts too.
    """
    strays = find_strays(cells, None)
    if strays is None or not matching(sample := cells.sample(strays), r"\d").any():
        return None
    parts = pc.extract_regex(_without_dash(sample), _WITH_UNIT).drop_null().to_pylist()
    if 2 * len(parts) <= len(sample):
        return None
    unit = Counter(part["before"] + part["after"] for part in parts).most_common(1)[0][0]
    has_cents = any(re.search(r"[.,]\d\d$", part["digits"]) for part in parts)
    if not unit:
        return "" if any_unit or has_cents or (~strays & ~cells.missing).any() else None
    is_code = has_cents and re.fullmatch("[A-Z]{3}|R", unit)  # and ORD 123 is no amount
    return unit if any_unit or is_code or matching(pa.array([unit]), _CURRENCY)[0] else None


def find_spelling(cells: Cells, unit: str | None, decimal: str | None) -> Spelling:
    """Return how a column of the training file writes its numbers."""
    numerals = read_numerals(cells, unit)
    is_grouped = not decimal and _is_money_in_thousands(numerals, unit)
    mark = OTHER[numerals.doubtful_mark] if is_grouped else choose_mark(cells, numerals)
    if numerals.bare is None or numerals.fits is None or mark is None:
        return Spelling(decimal=mark, unit=unit)
    grouped = matching(numerals.bare.filter(numerals.fits[mark]), f"[{OTHER[mark]}{_GAPS}]").any()
    return Spelling(decimal=mark, grouped=bool(grouped), unit=unit)


def _is_money_in_thousands(numerals: Numerals, unit: str | None) -> bool:
    """Tell whether amounts such as `12.500 €` are too large for a price with three decimals."""
    if not unit or any(numerals.shown.values()) or not len(numerals.doubtful):
        return False
    is_money = re.fullmatch("[A-Z]{3}", unit) or matching(pa.array([unit]), _CURRENCY)[0]
    return bool(is_money and unit not in "%‰％" and matching(numerals.bare, r"^-?\d\d").any())  # noqa: RUF001


def choose_mark(cells: Cells, numerals: Numerals, legacy: bool = False) -> str | None:
    """Return a column's decimal mark, by the column, then by the file, then by custom."""
    table, shown = cells.table, numerals.shown
    if shown["."] != shown[","]:
        return max(shown, key=shown.__getitem__)
    if table.decimal or not len(numerals.doubtful):
        return table.decimal
    used = numerals.doubtful_mark
    if used == "." and table.separator == ",":
        return "."
    # What writes the zero of 2,220 as a decimal would write 565 as 565,000.
    short = matching(numerals.bare, SHORT)
    if used == "." and table.separator != ";" and not legacy:
        # A point is mostly a decimal mark, and 999 or a stray whole number does not outweigh that.
        short &= ~matching(numerals.bare, "999$")
        short &= 20 * short.sum() > len(numerals.doubtful)
    if short.any() and matching(numerals.doubtful, "0$").any():
        return OTHER[used]
    if used == ("," if table.separator == ";" else "."):
        return used
    cell = numerals.doubtful[0].as_py()
    raise cells.error(
        np.asarray(pc.equal(numerals.bare, cell)),
        f"may mean {cell.replace(used, '')} or {cell.replace(used, '.')}. Say which is the "
        "decimal mark with dataset.decimal (--decimal in predict and score).",
    )


def reading_marks(columns: Mapping[Cells, Spelling], legacy: bool) -> dict[Cells, str]:
    """Return the decimal mark to read each column by: training's, wherever that can read it.

    The other mark takes over where it is the only one to be seen, in the column or in all the
    columns that training wrote alike, and is no stray among many cells that training can read.
    """
    numerals = {cells: read_numerals(cells, spelling.unit) for cells, spelling in columns.items()}
    votes = {cells: _votes(cells, spelling) for cells, spelling in columns.items()}
    totals = {
        mark: sum((votes[c] for c in columns if columns[c].decimal == mark), np.zeros(3))
        for mark in OTHER
    }
    marks = {}
    for cells, spelling in columns.items():
        mark, (own, other, readable) = spelling.decimal, votes[cells]
        if mark and not own:
            all_own, all_other, all_readable = totals[mark]
            if (other and not readable) or (not all_own and 4 * all_other > all_readable):
                mark = OTHER[mark]
            elif not readable:
                mark = None
        marks[cells] = mark or choose_mark(cells, numerals[cells], legacy) or "."
    return marks


def are_marks_settled(columns: Mapping[Cells, Spelling]) -> bool:
    """Tell whether no other rows of the file could change how these are read."""
    votes = {cells: _votes(cells, spelling) for cells, spelling in columns.items()}
    needed = {spelling.decimal for cells, spelling in columns.items() if votes[cells][0]}
    for cells, spelling in columns.items():
        numerals, (own, _, readable) = read_numerals(cells, spelling.unit), votes[cells]
        has_mark = any(numerals.shown.values()) or len(numerals.doubtful)
        if has_mark and not own and not (readable and spelling.decimal in needed):
            return False
    return all(find_strays(cells, spelling.unit) is None for cells, spelling in columns.items())


def _votes(cells: Cells, spelling: Spelling) -> np.ndarray:
    """Count the cells that need training's mark, those that need the other, and its doubtful."""
    mark, numerals = spelling.decimal, read_numerals(cells, spelling.unit)
    if mark is None:
        return np.zeros(3)
    in_doubt = min(len(numerals.doubtful), MOST_DOUBTFUL)
    is_readable = in_doubt and (spelling.grouped or numerals.doubtful_mark == mark)
    own, other = numerals.shown[mark], numerals.shown[OTHER[mark]]
    if numerals.plain is not None:
        other *= cells.height
    return np.array([own, other, in_doubt if is_readable else 0])


def _read_with(cells: Cells, unit: str | None, mark: str) -> Numerals:
    """Return the numerals. Plain ones with a point are no numbers where the mark is a comma."""
    numerals = read_numerals(cells, unit)
    return read_spelled(cells, unit) if mark == "," and numerals.shown["."] else numerals


@remembered
def parse_numbers(cells: Cells, unit: str | None, mark: str) -> np.ndarray:
    """Return each row's value, with NaN where there is no number."""
    numerals = _read_with(cells, unit, mark)
    if numerals.fits is None:
        assert numerals.plain is not None
        return numerals.plain
    texts = pc.if_else(numerals.fits[mark], numerals.bare, None)
    has_gaps = pc.any(pc.match_substring_regex(texts, f"[{_GAPS}]")).as_py()
    for grouping in OTHER[mark] + (_GAPS if has_gaps else ""):
        texts = pc.replace_substring(texts, grouping, "")
    if mark == ",":
        texts = pc.replace_substring(texts, ",", ".")
    return np.asarray(texts.cast(pa.float64()))[cells.places]


def to_numbers(cells: Cells, unit: str | None, mark: str, advice: str) -> np.ndarray:
    """Return each row's value, with NaN for the missing. Any other cell is an error."""
    values, numerals = parse_numbers(cells, unit, mark), _read_with(cells, unit, mark)
    if np.isinf(values).any():
        place = cells.places[first(np.isinf(values))]
        raise cells.error(
            np.arange(len(cells.distinct)) == place, f"is not a finite number. {advice}"
        )
    if numerals.fits and (strays := ~numerals.fits[mark] & ~cells.missing).any():
        how = f" in {unit}" if unit else ""
        if numerals.fits[OTHER[mark]][cells.places[first(strays[cells.places])]]:
            how = f" with the decimal mark {mark!r}"
        raise cells.error(strays, f"is not a number{how}. {advice}")
    return values


def require_numbers(table: Table, column: str, advice: str) -> np.ndarray:
    """Return the values of a column that no training file has spelled before."""
    cells = Cells(table, column)
    return to_numbers(cells, None, choose_mark(cells, read_numerals(cells, None)) or ".", advice)
