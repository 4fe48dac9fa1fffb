"""What a column of the training file holds, told from its values and never from its name."""

import re

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.core.dataset import ColumnType
from smolab.pipeline.schema.cells import SAMPLE, Cells, matching, remembered, share_matching
from smolab.pipeline.schema.dates import are_compact_dates, is_temporal, looks_like_dates
from smolab.pipeline.schema.numerals import find_strays, find_unit, parse_numbers, read_numerals
from smolab.pipeline.schema.words import UNSPACED

FEW = 10
"""A column with no more distinct values than this may well be categories."""

_MEASURE = r"^[-+]?[\d.,' ]+(\pZ[\pL°/]|[\p{Ll}°])[\pL/]*$"
_AMOUNT = (
    r"^[-+(]?([A-Z]{0,2}\p{Sc} ?-?\d[\d.,' ]*\pL*|[A-Z]{3} -?\d[\d.,' ]*[.,]\d\d|"
    r"[\d.,' ]+\pZ?\p{Sc})\)?$"
)
_CODE = r"^(\pL[-\pL/._ ]*\d|\d+[-/_\pL]+\d|\d{3,}\p{Lu})[-\pL\d/._ ]*$"
_PLAIN_WORD = re.compile(r"\W*[^\W\d_]+(?:['\u2019-][^\W\d_]+)*\W*")


def infer_type(cells: Cells) -> ColumnType:
    """Return `number` or `date` even if words have strayed among them, so that they are errors."""
    if declared := cells.table.declared.get(cells.name):
        return declared
    if is_temporal(cells):
        return "date"
    unit = find_unit(cells, False)
    strays = find_strays(cells, unit)
    if strays is None:
        return _type_of_numbers(cells) if unit is None else "number"
    if looks_like_dates(cells):
        return "date"
    _refuse_measures(cells, strays)
    if not are_words(cells, unit) and not _are_codes(cells, strays):
        return "number"
    distinct, rows = (~cells.missing).sum(), cells.counts[~cells.missing].sum()
    if distinct > FEW and FEW * distinct > min(rows, 10_000) and _are_phrases(cells):
        return "text"
    return "identifier" if distinct > FEW and distinct >= 0.9 * rows else "category"


@remembered
def are_words(cells: Cells, unit: str | None) -> bool:
    """Tell whether the cells that are no numbers are too many and too varied to be mistakes."""
    strays = find_strays(cells, unit)
    if strays is None:
        return False
    numbers = cells.counts[~strays & ~cells.missing].sum()
    if not numbers:
        return True
    if cells.counts[strays].sum() < max(2, numbers / 9):
        return False
    shown = read_numerals(cells, unit).shown
    values = parse_numbers(cells, unit, max(shown, key=shown.__getitem__))
    distinct = np.unique(values[~np.isnan(values)])
    are_steps = len(distinct) <= FEW and (distinct == distinct.round()).all()  # 2, 4, more
    return bool(are_steps or strays.sum() > len(distinct))


def _type_of_numbers(cells: Cells) -> ColumnType:
    values = read_numerals(cells, None).plain
    if values is None or (values[:SAMPLE] > np.floor(values[:SAMPLE])).any():
        return "number"
    values = values[np.isfinite(values)]
    if len(values) <= FEW or not (values == values.round()).all():
        return "number"
    if are_compact_dates(values):
        return "date"
    if _are_digit_codes(cells):
        return "identifier" if (~cells.missing).sum() >= 0.9 * len(values) else "category"
    return "identifier" if values.min() >= 0 and _count_rows(values) else "number"


def _are_digit_codes(cells: Cells) -> bool:
    """Tell whether they are 64-bit keys, or of one length with leading zeros or many digits."""
    head = cells.table.columns[cells.name][:SAMPLE].cast(pa.string()).drop_null()
    if share_matching(head, r"^-?\d{15,19}[1-9]$") > 0.75:
        return True
    if not matching(head, r"^(0\d{3,}|\d{15,})$").any():
        return False
    codes = cells.distinct.filter(~cells.missing)
    return len(pc.utf8_length(codes).unique()) == 1 and not matching(codes, "^-").any()


def _count_rows(values: np.ndarray) -> bool:
    """Tell whether whole numbers were handed out one to a row, and not measured.

    Measurements that lie close enough to differ by 1 are also equal, half as often.
    """
    if values.max() - values.min() < 0.9 * len(values) - 1:
        return False
    steps = np.diff(np.sort(values))
    return bool((steps == 1).all() or (steps == 1).sum() >= 25 + 20 * (steps == 0).sum())


def _are_codes(cells: Cells, strays: np.ndarray) -> bool:
    """Tell whether the numbers are codes, as 69759 is beside 69759-6407 or K1A 0B1."""
    if share_matching(cells.sample(strays), _CODE) < 0.8:
        return False
    numbers = cells.distinct.filter(~strays & ~cells.missing)
    has_one_length = any(matching(numbers, rf"^\d{{{n}}}$").all() for n in range(4, 20))
    if has_one_length and len(numbers) > FEW:
        lengths = pc.min_max(pc.utf8_length(cells.distinct.filter(strays))).as_py()
        if lengths["min"] > len(numbers[0].as_py()):  # A slip of the finger keeps the length.
            return True
    return bool(strays.sum() >= 3 and 100 * cells.counts[strays].sum() >= len(cells.places))


def _are_phrases(cells: Cells) -> bool:
    """Tell whether the cells have three words, or two that are not capitalised as names are."""
    texts = cells.sample(~cells.missing).to_pylist()
    words = [word for text in texts for word in text.split() if _PLAIN_WORD.fullmatch(word)]
    unspaced = sum(len(re.findall(f"[{UNSPACED}]", text)) for text in texts)
    per_cell = (len(words) + unspaced / 3) / len(texts)
    return per_cell >= 3 or (per_cell >= 1.5 and 4 * sum(map(str.islower, words)) > len(words))


def _refuse_measures(cells: Cells, strays: np.ndarray) -> None:
    """Refuse `3.2 kg`, or `$5` beside `€7`, which would lose their order as categories."""
    sample, key = cells.sample(strays), f"dataset.types.{cells.name}"
    if strays.sum() > FEW and share_matching(sample, _AMOUNT) > 0.5:
        raise cells.error(
            strays,
            "is an amount, but the column has no one currency or scale. Write all in one, set "
            f"{key}=category, or leave the column out with dataset.drop.",
        )
    units = pc.utf8_ltrim(sample, "+-0123456789.,' ").unique()  # 1234 AB is a postcode
    if strays.sum() > FEW and len(units) <= FEW and share_matching(sample, _MEASURE) > 0.5:
        raise cells.error(
            strays & matching(cells.distinct, _MEASURE),
            f"is a number with a unit. If all have this unit, set {key}=number. Otherwise set "
            f"{key}=category, or leave the column out with dataset.drop.",
        )
