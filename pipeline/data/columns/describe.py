"""Infer the schema of a training table: each column's role, type and format."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.core.dataset import ColumnFormat, Schema
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.columns import dates
from smolab.pipeline.data.columns.categories import UNSPACED, count_words, find_categories
from smolab.pipeline.data.columns.dates import date_format, duration_format
from smolab.pipeline.data.columns.numbers import (
    DecimalMarks,
    evident_mark,
    find_non_numbers,
    find_unit,
    number_format,
    parse_numbers,
    plain_numbers,
)
from smolab.pipeline.data.labels import class_key, quoted, quoted_list
from smolab.pipeline.data.spec import Files
from smolab.pipeline.data.table import (
    LABEL_NAMES,
    SAMPLE_SIZE,
    Column,
    Columns,
    Table,
    cached_on_column,
    matching,
)

FEW_VALUES = 10
"""A column with at most this many distinct values is likely to be categorical."""

_NUMBER_WITH_UNIT = r"^[-+]?[\d.,' ]+(\pZ[\pL°/]|[\p{Ll}°])[\pL/]*$"
_AMOUNT = (
    r"^[-+(]?([A-Z]{0,2}\p{Sc} ?-?\d[\d.,' ]*\pL*|[A-Z]{3} -?\d[\d.,' ]*[.,]\d\d|"
    r"[\d.,' ]+\pZ?\p{Sc})\)?$"
)
_CODE = r"^(\pL[-\pL/._ ]*\d|\d+[-/_\pL]+\d|\d{3,}\p{Lu})[-\pL\d/._ ]*$"
_PLAIN_WORD = re.compile(r"\W*[^\W\d_]+(?:['\u2019-][^\W\d_]+)*\W*")

FEATURE_TYPES = ("number", "duration", "category", "date", "text")


def infer_type(column: Column) -> str:
    """Return a column's type, as `dataset.types` would name it.

    A few words among numbers or dates do not change the type, so they are reported as errors.
    """
    if column.declared == "string":
        return _type_of_words(column)
    if column.declared:
        return "number" if column.declared == "percent" else column.declared
    if dates.is_temporal(column):
        return "date"
    if pa.types.is_duration(column.cells.type):
        return "duration"
    unit = find_unit(column, False)
    if (invalid := find_non_numbers(column, unit)) is None:
        return _type_of_numbers(column) if unit is None else "number"
    is_varied = invalid.sum() > FEW_VALUES or matching(column.sample(invalid), ":").any()
    if is_varied and dates.looks_like_durations(column):
        return "duration"
    if dates.looks_like_dates(column):
        return "date"
    _reject_mixed_units(column, invalid)
    is_number = not are_words(column, unit) and not _are_codes(column, invalid)
    return "number" if is_number else _type_of_words(column)


@cached_on_column
def are_words(column: Column, unit: str | None) -> bool:
    """Tell whether the non-numeric cells are too many and too varied to be typos."""
    if (invalid := find_non_numbers(column, unit)) is None:
        return False
    if not (numbers := column.counts[~invalid & ~column.missing].sum()):
        return True
    if column.counts[invalid].sum() < max(2, numbers / 9):
        return False
    values = parse_numbers(column, unit, evident_mark(column, unit))
    distinct = np.unique(values[~np.isnan(values)])
    are_steps = len(distinct) <= FEW_VALUES and (distinct == distinct.round()).all()  # 2, 4, more
    return bool(are_steps or invalid.sum() > len(distinct))


def _type_of_words(column: Column) -> str:
    """Tell text from categories and identifiers.

    A text has three words per cell on average, or about two that are not capitalised like names.
    """
    distinct, rows = (~column.missing).sum(), column.counts[~column.missing].sum()
    if distinct > FEW_VALUES and FEW_VALUES * distinct > min(rows, 10_000):
        texts = column.sample(~column.missing).to_pylist()
        words = [word for text in texts for word in text.split() if _PLAIN_WORD.fullmatch(word)]
        unspaced = sum(len(re.findall(f"[{UNSPACED}]", text)) for text in texts)
        per_cell = (len(words) + unspaced / 3) / len(texts)
        if per_cell >= 3 or (per_cell >= 1.5 and 4 * sum(map(str.islower, words)) > len(words)):
            return "text"
    return "identifier" if distinct > FEW_VALUES and distinct >= 0.9 * rows else "category"


def _type_of_numbers(column: Column) -> str:
    """Tell measurements from compact dates, identifiers and numeric codes."""
    values = plain_numbers(column)
    if values is None or (values[:SAMPLE_SIZE] > np.floor(values[:SAMPLE_SIZE])).any():
        return "number"
    values = values[np.isfinite(values)]
    if len(values) <= FEW_VALUES or not (values == values.round()).all():
        return "number"
    if dates.are_compact_dates(values):
        return "date"
    if re.fullmatch(r"Unnamed: 0(\.\d+)*|\.+1", column.name):  # pandas' index, or R's row names
        return "identifier"
    if _are_digit_codes(column):
        return "identifier" if (~column.missing).sum() >= 0.9 * len(values) else "category"
    return "identifier" if values.min() >= 0 and _are_serial_numbers(values) else "number"


def _are_digit_codes(column: Column) -> bool:
    """Detect 64-bit keys, and codes of equal length with leading zeros or many digits."""
    head = column.cells[:SAMPLE_SIZE].cast(pa.string()).drop_null()
    if matching(head, r"^-?\d{15,19}[1-9]$").sum() > 0.75 * len(head):
        return True
    if not matching(head, r"^(0\d{3,}|\d{15,})$").any():
        return False
    codes = column.distinct.filter(~column.missing)
    return len(pc.utf8_length(codes).unique()) == 1 and not matching(codes, "^-").any()


def _are_serial_numbers(values: np.ndarray) -> bool:
    """Tell whether integers are serial numbers, and not measurements.

    Among measurements that are dense enough to differ by 1, ties are half as frequent as steps of
    1. Serial numbers have no ties.
    """
    if values.max() - values.min() < 0.9 * len(values) - 1:
        return False
    steps = np.diff(np.sort(values))
    return bool((steps == 1).all() or (steps == 1).sum() >= 25 + 20 * (steps == 0).sum())


def _are_codes(column: Column, invalid: np.ndarray) -> bool:
    """Tell whether the numbers are codes, like 69759 in a column with 69759-6407 or K1A 0B1."""
    if matching(column.sample(invalid), _CODE).mean() < 0.8:
        return False
    numbers = column.distinct.filter(~invalid & ~column.missing)
    has_one_length = any(matching(numbers, rf"^\d{{{n}}}$").all() for n in range(4, 20))
    shortest = pc.min(pc.utf8_length(column.distinct.filter(invalid))).as_py()
    if has_one_length and len(numbers) > FEW_VALUES and shortest > len(numbers[0].as_py()):
        return True  # A typo would keep the length.
    return bool(invalid.sum() >= 3 and 100 * column.counts[invalid].sum() >= len(column.inverse))


def _reject_mixed_units(column: Column, invalid: np.ndarray) -> None:
    """Raise on `3.2 kg`, or on `$5` next to `€7`, which would lose their order as categories."""
    if invalid.sum() <= FEW_VALUES:
        return
    sample, key = column.sample(invalid), f"dataset.types.{column.name}"
    otherwise = f"set {key}=category, or leave the column out with dataset.drop."
    if matching(sample, _AMOUNT).mean() > 0.5:
        problem = "is an amount, but the column mixes currencies or scales. Write all in one,"
        raise column.error(invalid[column.inverse], f"{problem} {otherwise}")
    units = pc.utf8_ltrim(sample, "+-0123456789.,' ").unique()  # 1234 AB is a postcode
    if len(units) <= FEW_VALUES and matching(sample, _NUMBER_WITH_UNIT).mean() > 0.5:
        problem = f"is a number with a unit. If all have this unit, set {key}=number. Otherwise"
        rows = (invalid & matching(column.distinct, _NUMBER_WITH_UNIT))[column.inverse]
        raise column.error(rows, f"{problem} {otherwise}")


def column_finder(names: Collection[str]) -> Callable[[str], str]:
    """Return a lookup of column names that falls back on ignoring case and spaces.

    It returns "" if no column matches, or if several do.
    """
    exact = set(names)
    alike: dict[str, str] = {}
    for name in names:
        alike[class_key(name)] = "" if class_key(name) in alike else name
    return lambda name: name if name in exact else alike.get(class_key(name), "")


def named_label(table: Table, among: Collection[str]) -> str | None:
    """Return the label column that the format declares, or one with a usual name for labels."""
    names = (table.label,) if table.label else LABEL_NAMES
    return next(filter(None, map(column_finder(among), names)), None)


def describe(table: Table, columns: Columns, options: Files) -> tuple[Schema, str]:
    """Return the schema, without its classes, and the reason for the choice of label column."""
    find = column_finder(table.columns)

    def named(name: str, key: str) -> str:
        """Return the column that a config key refers to, by name or by number from 1."""
        if find(name) or (name.isdecimal() and 1 <= int(name) <= len(columns)):
            return find(name) or list(columns)[int(name) - 1]
        raise UserError(
            f"{key}: {table.path} has no column {quoted(name)}. Its columns are "
            f"{quoted_list(list(columns))}."
        )

    dropped = (
        name for item in options.drop for name in ([item] if find(item) else item.split(","))
    )
    roles = {named(name, "dataset.drop"): "dropped" for name in dropped}
    weight = {"weight": options.weight} if options.weight else {}
    for role, name in (options.split_by | weight).items():
        column = named(name, f"dataset.{role}")
        if roles.get(column, "dropped") != "dropped":
            raise UserError(f"{quoted(name)} is both dataset.{roles[column]} and dataset.{role}.")
        roles |= {} if name in options.keep else {column: role}
    prices = {name: named(name, "cost") for name in options.prices}
    price_only = tuple(name for name in columns if name in prices.values() and name in roles)
    for name in price_only:
        if (role := roles.pop(name)) != "dropped":
            raise UserError(f"{quoted(name)} is both dataset.{role} and a price.")
    rest = [name for name in columns if name not in roles]
    if len(rest) < 2:
        raise UserError(
            f"{table.path}, {table.unit} {table.lines[0]}: a label column and at least one more "
            f"are needed, but only {quoted_list(rest) or 'none'} is there to use. Separate the "
            "columns by commas, semicolons or tabs, or set dataset.separator or dataset.format."
        )
    if options.label is None:
        label, reason = _guess_label(table, columns, rest)
    else:
        label, reason = named(options.label, "dataset.label"), "set by dataset.label"
    if label in roles:
        other = "in dataset.drop" if roles[label] == "dropped" else f"dataset.{roles[label]}"
        raise UserError(f"{quoted(label)} is both dataset.label and {other}.")
    given = {
        label if name == "label" and not find(name) else named(name, f"dataset.types.{name}"): kind
        for name, kind in options.types.items()
    }
    if given.get(label, "category") != "category":
        raise UserError(
            f"dataset.types.{label}={given[label]}: this column is the label, so it can only be "
            "set to category, which keeps its values as written."
        )
    for name in prices.values():
        if (kind := "label" if name == label else given.get(name, "number")) != "number":
            raise UserError(f"cost: {quoted(name)} is a {kind}, so it cannot hold prices.")
    inferred = {name: columns[name] for name in rest if name != label}
    known = given | dict.fromkeys(prices.values(), "number")
    stated = _feature_types(inferred, known, options.format == "text")
    types: dict[str, Any] = {
        name: "date" if "%" in kind else kind.split("_")[0] for name, kind in stated.items()
    }
    types |= roles | {label: "label"}
    used = tuple(name for name in columns if types[name] in FEATURE_TYPES)
    if not used:
        raise UserError(
            f"{table.path}: {quoted_list(list(inferred))} are only identifiers, which leaves "
            "nothing to learn from. Say what such a column holds with dataset.types.COLUMN."
        )
    if options.format == "text" and len(used) > 1:
        raise UserError(
            f"{table.path}: text needs one column besides the label, not {quoted_list(used)}. "
            "Leave out the others with dataset.drop."
        )
    is_text = [types[name] for name in used] == ["text"]
    schema = Schema(
        kind="text" if is_text else "table",
        header=tuple(columns),
        named=table.named,
        label=label,
        types={name: types[name] for name in columns},
        given=given,
        columns=used,
        prices=prices,
        price_only=price_only,
        **({} if is_text else _formats({name: columns[name] for name in used}, stated, given)),
    )
    return schema, reason


def _guess_label(table: Table, columns: Columns, names: list[str]) -> tuple[str, str]:
    if table.label and table.label not in table.columns:
        raise UserError(f"{table.path} has no labels. Add them as {table.label}.")
    if found := named_label(table, names):
        return found, "as the file declares" if table.label else "by its name"
    if len(names) == 2 and _is_text(columns[names[1]]):
        left, right = (len(columns[name].distinct) for name in names)
        if left < right > table.height / 2:
            return names[0], "the one beside the text"
    return names[-1], "the last"


def _is_text(column: Column) -> bool:
    return column.declared in ("", "string") and are_words(column, None)


def _feature_types(columns: Columns, given: Mapping[str, str], as_text: bool) -> dict[str, str]:
    """Return the types as `dataset.types` would state them."""
    untyped = {name: column for name, column in columns.items() if name not in given}
    types = {name: given[name] for name in columns if name in given}
    if as_text and len(columns) == 1:
        return types | dict.fromkeys(untyped, "text")
    types |= {name: infer_type(column) for name, column in untyped.items()}
    # Numeric ones are then the only features.
    if all(kind == "identifier" for kind in types.values()):
        types |= {name: "number" for name, column in untyped.items() if not are_words(column, None)}
    for name, column in untyped.items():
        is_only_feature = len(columns) == 1 and types[name] in ("category", "identifier")
        if (is_only_feature and _is_text(column)) or (as_text and types[name] != "identifier"):
            types[name] = "text"
    return types


def _formats(columns: Columns, types: Mapping[str, str], given: Mapping[str, str]) -> Any:
    """Return the schema's fields that say how these feature columns are written and encoded."""
    numbers = {
        c: unit_of(c, name in given) for name, c in columns.items() if types[name] == "number"
    }
    marks, formats, categories, vocabularies = DecimalMarks(numbers), {}, {}, {}
    for place, (name, column) in enumerate(columns.items()):
        if types[name] == "number":
            formats[name] = number_format(column, numbers[column], marks)
        elif types[name] == "category":
            is_ordered = name in column.table.ordered and name not in given
            categories[place], formats[name] = find_categories(column, is_ordered)
        elif types[name] == "text":
            counts, words = words_of(column)
            rows = column.counts @ counts.astype(bool)
            vocabularies[place] = tuple(words[index] for index in np.flatnonzero(rows > 1))
        elif types[name] == "duration":
            formats[name] = duration_format(column)
        else:
            formats[name] = date_format(column, types[name])
    width = len(columns) + sum(map(len, vocabularies.values()))
    found = {"formats": formats, "categories": categories, "vocabularies": vocabularies}
    return found | {"width": width}


def unit_of(column: Column, any_unit: bool) -> ColumnFormat:
    """Return a format that has only the column's unit."""
    return ColumnFormat(unit=find_unit(column, any_unit), fraction=column.declared == "percent")


@cached_on_column
def words_of(column: Column) -> tuple[Any, tuple[str, ...]]:
    """Return the word counts, of shape (distinct cells, words), and the words."""
    texts = pc.if_else(column.missing, "", column.distinct)
    if not pc.all(pc.string_is_ascii(texts)).as_py():
        texts = pc.utf8_normalize(texts, "NFC")
    return count_words(texts, None)
