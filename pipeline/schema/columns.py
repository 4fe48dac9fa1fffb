"""What the columns of a training table are: the label, numbers, categories or text."""

import re
from collections.abc import Callable, Collection
from unicodedata import normalize

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.core.dataset import Schema
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.schema.labels import MISSING, class_key, is_number, listing, quoted
from smolab.pipeline.schema.numerals import parse_numbers
from smolab.pipeline.schema.table import LABEL_NAMES, Table, first

FEW = 10
"""A column with no more distinct values than this may well be categories."""

_AMOUNT = r"^[-+(]?\s?(\p{Sc}\s?-?[\d.,' ]+|[\d.,' ]+\p{Z}?(\p{Sc}|%))\)?$"
_MEASURE = r"^(\p{Lu}{3} [-+]?[\d.,' ]+|[-+]?[\d.,' ]+\p{Z}?[\pL°/]{1,8})$"


def column_finder(names: Collection[str]) -> Callable[[str], str]:
    """Gives the column of a name, or else the one that differs only in case or spaces, or ""."""
    exact = set(names)
    alike: dict[str, str] = {}
    for name in names:
        alike[class_key(name)] = "" if class_key(name) in alike else name
    return lambda name: name if name in exact else alike.get(class_key(name), "")


def named_label(table: Table, among: Collection[str]) -> str | None:
    """The column that the format declares to be the label, or one that is called so."""
    names = (table.label,) if table.label else LABEL_NAMES
    return next(filter(None, map(column_finder(among), names)), None)


def category_key(cell: str) -> str:
    """What all spellings of a category share. Case tells only short codes apart, as Aa and AA."""
    key = class_key(normalize("NFKC", cell))
    if is_number(key) or key in MISSING:
        return key
    return key.removesuffix(".") if len(key) > 2 or key == "no" else cell


def table_schema(
    table: Table, label: str | None, drop: Collection[str], as_text: bool
) -> tuple[Schema, str]:
    """The schema, without classes or words; and the reason for the choice of label column."""
    names = list(table.columns)
    find = column_finder(names)
    dropped = {
        find(name) or _by_number(table, name, "drop")
        for item in drop
        for name in ([item] if find(item) else item.split(","))
    }
    rest = [name for name in names if name not in dropped]
    if len(rest) < 2:
        raise UserError(
            f"{table.path}, {table.unit} {table.lines[0]}: a label column and at least one more "
            f"are needed, but only {listing(rest) or 'none'} is there to use. Separate the "
            "columns by commas, semicolons or tabs, or set dataset.format."
        )
    label, reason = _label(table, rest, label)
    columns = tuple(name for name in rest if name != label)
    schema = Schema(header=tuple(names), named=table.named, label=label, columns=columns)
    if as_text and len(columns) > 1:
        raise UserError(
            f"{table.path}: text needs one column beside the label, not {listing(columns)}. "
            "Leave out the others with dataset.drop."
        )
    if len(columns) == 1 and (as_text or _is_text(table, columns[0])):
        return schema.model_copy(update={"kind": "text"}), reason
    categories = {
        index: _categories(table, name)
        for index, name in enumerate(columns)
        if _is_category(table, name)
    }
    update = {"kind": "table", "width": len(columns), "categories": categories}
    return schema.model_copy(update=update), reason


def _by_number(table: Table, name: str, key: str) -> str:
    """A name that no column has may count them, from 1."""
    names = list(table.columns)
    if name.isdecimal() and 1 <= int(name) <= len(names):
        return names[int(name) - 1]
    raise UserError(
        f"dataset.{key}: {table.path} has no column {quoted(name)}. Its columns are "
        f"{listing(names)}."
    )


def _label(table: Table, names: list[str], wanted: str | None) -> tuple[str, str]:
    if wanted is not None:
        label = column_finder(table.columns)(wanted) or _by_number(table, wanted, "label")
        if label not in names:
            raise UserError(f"{quoted(label)} is both dataset.label and in dataset.drop.")
        return label, "set by dataset.label"
    if table.label and table.label not in table.columns:
        raise UserError(f"{table.path} has no labels. Add them as {table.label}.")
    if found := named_label(table, names):
        return found, "as the file declares" if table.label else "by its name"
    if len(names) == 2 and _is_text(table, names[1]):
        left, right = (len(table.text(name).unique()) for name in names)
        if left < right > len(table.lines) / 2:
            return names[0], "the one beside the text"
    return names[-1], "the last"


def _is_text(table: Table, name: str) -> bool:
    return name not in table.declared and _is_category(table, name)


def _is_category(table: Table, name: str) -> bool:
    """False for a column of numbers even if words have strayed into it, so that they are errors."""
    if name in table.declared:
        return table.declared[name] == "category"
    values, strays = parse_numbers(table, name)
    strays &= ~np.isinf(values)
    if not strays.any():
        return False
    words = table.text(name).filter(strays).unique()
    _refuse_units(table, name, words)
    numbers = values[~np.isnan(values)]
    distinct = np.unique(numbers)
    if not len(numbers):
        return True
    are_codes = len(distinct) <= FEW and bool((distinct == distinct.round()).all())  # 2, 4, more
    return strays.sum() >= max(2, len(numbers) / 9) and (are_codes or len(words) > len(distinct))


def _refuse_units(table: Table, name: str, words: pa.Array) -> None:
    """One-hot would take `$12.50` or `3.2 kg` without complaint, and lose their order."""
    pattern = _AMOUNT if len(words) <= FEW else f"{_AMOUNT}|{_MEASURE}"
    if 2 * pc.sum(pc.match_substring_regex(words, pattern)).as_py() > len(words):
        cells = table.text(name)
        row = first(pc.match_substring_regex(cells, pattern))
        raise table.error(
            row,
            name,
            f"{quoted(cells[row].as_py())} is a number with a unit. Write plain numbers, or "
            "leave the column out with dataset.drop.",
        )


def _categories(table: Table, name: str) -> tuple[str, ...]:
    return tuple(sorted(set(map(category_key, table.text(name).unique().to_pylist())) - MISSING))


def looks_like_ids(name: str, values: np.ndarray, is_category: bool) -> bool:
    """Whether a column, as raw rows hold it, tells the rows apart more than it describes them."""
    if not (values == values.round())[~np.isnan(values)].all():
        return False
    distinct = np.unique(values)
    if len(values) < 5 or 2 * len(distinct) <= len(values):
        return False
    if re.search(r"(?i:(^|[\W_])(id|idx|index|row|key)$)|[a-z]I[dD]$|^Unnamed: ", name):
        return True
    if is_category:
        return len(distinct) > FEW
    counts_up = (np.diff(distinct) == 1).all() or (np.diff(values) > 0).all()
    return len(distinct) == len(values) and bool(counts_up)
