"""The schema of a training table: the role, the type and the spelling of each column."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import pyarrow.compute as pc

from smolab.pipeline.core.dataset import ColumnType, Schema, Spelling
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.schema.categories import category_spelling, find_categories
from smolab.pipeline.schema.cells import Cells, Columns, remembered
from smolab.pipeline.schema.dates import date_spelling
from smolab.pipeline.schema.infer import are_words, infer_type
from smolab.pipeline.schema.labels import class_key, listing, quoted
from smolab.pipeline.schema.legacy import legacy_type
from smolab.pipeline.schema.numerals import find_spelling, find_unit
from smolab.pipeline.schema.table import LABEL_NAMES, Table
from smolab.pipeline.schema.words import count_words

FEATURES = ("number", "category", "date", "text")


@dataclass(frozen=True)
class Wishes:
    """What the user says of the columns, each by its name or its number."""

    label: str | None = None
    drop: Collection[str] = ()
    group: str | None = None
    time: str | None = None
    types: Mapping[str, str] = field(default_factory=dict)
    decimal: str | None = None
    lone_text: bool = False
    legacy: bool = False


def column_finder(names: Collection[str]) -> Callable[[str], str]:
    """Return what finds a name's column, or else the one that differs in case or spaces, or ""."""
    exact = set(names)
    alike: dict[str, str] = {}
    for name in names:
        alike[class_key(name)] = "" if class_key(name) in alike else name
    return lambda name: name if name in exact else alike.get(class_key(name), "")


def named_label(table: Table, among: Collection[str]) -> str | None:
    """Return the column that the format declares to be the label, or one that is called so."""
    names = (table.label,) if table.label else LABEL_NAMES
    return next(filter(None, map(column_finder(among), names)), None)


def table_schema(table: Table, columns: Columns, wishes: Wishes) -> tuple[Schema, str]:
    """Return the schema, without its classes; and the reason for the choice of label column."""
    roles = _roles(table, wishes)
    rest = [name for name in columns if name not in roles]
    if len(rest) < 2:
        raise UserError(
            f"{table.path}, {table.unit} {table.lines[0]}: a label column and at least one more "
            f"are needed, but only {listing(rest) or 'none'} is there to use. Separate the "
            "columns by commas, semicolons or tabs, or set dataset.separator or dataset.format."
        )
    label, reason = _label(table, columns, rest, wishes.label, roles)
    given = _given_types(table, wishes, label)
    inferred = {name: columns[name] for name in rest if name != label}
    types: dict[str, Any] = _feature_types(inferred, given, wishes) | roles | {label: "label"}
    used = tuple(name for name in columns if types[name] in FEATURES)
    schema = Schema(
        kind="table",
        header=tuple(columns),
        named=table.named,
        label=label,
        types={name: types[name] for name in columns},
        given=given,
        columns=used,
        legacy=wishes.legacy,
    )
    if not used:
        raise UserError(
            f"{table.path}: {listing(list(inferred))} only tell the rows apart, which leaves "
            "nothing to learn from. Say what such a column holds with dataset.types.COLUMN."
        )
    if wishes.lone_text and len(used) > 1:
        raise UserError(
            f"{table.path}: text needs one column beside the label, not {listing(used)}. "
            "Leave out the others with dataset.drop."
        )
    if [types[name] for name in used] == ["text"]:
        return schema.model_copy(update={"kind": "text"}), reason
    return _with_values(schema, columns, wishes.decimal), reason


def _roles(table: Table, wishes: Wishes) -> dict[str, ColumnType]:
    find = column_finder(table.columns)
    roles: dict[str, ColumnType] = {
        find(name) or _by_number(table, name, "drop"): "dropped"
        for item in wishes.drop
        for name in ([item] if find(item) else item.split(","))
    }
    wanted: dict[ColumnType, str | None] = {"group": wishes.group, "time": wishes.time}
    for role, name in wanted.items():
        if name is not None:
            column = find(name) or _by_number(table, name, role)
            if roles.get(column) == "group":
                raise UserError(f"{quoted(column)} is both dataset.group and dataset.time.")
            roles[column] = role
    return roles


def _by_number(table: Table, name: str, key: str) -> str:
    """Return the column that a number counts to, from 1, where none has it as its name."""
    names = list(table.columns)
    if name.isdecimal() and 1 <= int(name) <= len(names):
        return names[int(name) - 1]
    raise UserError(
        f"dataset.{key}: {table.path} has no column {quoted(name)}. Its columns are "
        f"{listing(names)}."
    )


def _label(
    table: Table, columns: Columns, names: list[str], wanted: str | None, roles: Mapping[str, str]
) -> tuple[str, str]:
    if wanted is not None:
        label = column_finder(table.columns)(wanted) or _by_number(table, wanted, "label")
        if label in roles:
            other = "in dataset.drop" if roles[label] == "dropped" else f"dataset.{roles[label]}"
            raise UserError(f"{quoted(label)} is both dataset.label and {other}.")
        return label, "set by dataset.label"
    if table.label and table.label not in table.columns:
        raise UserError(f"{table.path} has no labels. Add them as {table.label}.")
    if found := named_label(table, names):
        return found, "as the file declares" if table.label else "by its name"
    if len(names) == 2 and _is_lone_text(columns[names[1]]):
        left, right = (len(columns[name].distinct) for name in names)
        if left < right > len(table.lines) / 2:
            return names[0], "the one beside the text"
    return names[-1], "the last"


def _is_lone_text(cells: Cells) -> bool:
    return cells.name not in cells.table.declared and are_words(cells, None)


def _given_types(table: Table, wishes: Wishes, label: str) -> dict[str, str]:
    """Return `dataset.types` by column. `label` means the label, unless a column is called so."""
    find, given = column_finder(table.columns), {}
    for name, kind in wishes.types.items():
        column = find(name) or (label if name == "label" else "")
        column = column or _by_number(table, name, f"types.{name}")
        if column == label and kind != "category":
            raise UserError(
                f"dataset.types.{name}={kind}: this column is the label, so it can only be set to "
                "category, which keeps its values as written."
            )
        given[column] = kind
    return given


def _feature_types(columns: Columns, given: Mapping[str, str], wishes: Wishes) -> dict[str, Any]:
    types: dict[str, str] = {}
    for name, cells in columns.items():
        if name in given:
            types[name] = given[name].partition("_")[0]
        elif wishes.lone_text and len(columns) == 1:
            types[name] = "text"
        else:
            types[name] = legacy_type(cells) if wishes.legacy else infer_type(cells)
    free = [name for name in columns if name not in given]
    if all(kind == "identifier" for kind in types.values()):  # Numbers can be all there is.
        types |= {name: "number" for name in free if not are_words(columns[name], None)}
    is_lone = len(columns) == 1 and free and types[free[0]] not in ("number", "date")
    if is_lone and _is_lone_text(columns[free[0]]):
        types[free[0]] = "text"
    if wishes.lone_text:
        types |= {name: "text" for name in free if types[name] != "identifier"}
    return types


def _with_values(schema: Schema, columns: Columns, decimal: str | None) -> Schema:
    """Return the schema with each column's spelling, and its categories or its words."""
    spellings, categories, vocabularies = {}, {}, {}
    for place, name in enumerate(schema.columns):
        cells, kind = columns[name], schema.types[name]
        literal = name in cells.table.literal and not schema.legacy
        if kind == "category":
            categories[place] = find_categories(cells, literal)
        if kind == "text":
            counts, words = words_of(cells)
            rows = cells.counts @ counts.astype(bool)
            vocabularies[place] = tuple(words[column] for column in np.flatnonzero(rows > 1))
        elif not schema.legacy:
            spellings[name] = spelling_of(cells, kind, schema.given.get(name), decimal)
    width = len(schema.columns) + sum(map(len, vocabularies.values()))
    found = {"spellings": spellings, "categories": categories, "vocabularies": vocabularies}
    return schema.model_copy(update=found | {"width": width})


@remembered
def words_of(cells: Cells) -> tuple[Any, tuple[str, ...]]:
    """Return the counts of the words in each distinct cell, and the words."""
    texts = pc.if_else(cells.missing, "", cells.distinct)
    if not pc.all(pc.string_is_ascii(texts)).as_py():
        texts = pc.utf8_normalize(texts, "NFC")
    return count_words(texts, None)


def spelling_of(cells: Cells, kind: str, given: str | None, decimal: str | None = None) -> Spelling:
    """Return a column's spelling. `given` and `decimal` are what the user has set."""
    if kind == "number":
        return find_spelling(cells, find_unit(cells, given == "number"), decimal)
    if kind == "date":
        return date_spelling(cells, (given or "").partition("_")[2])
    return category_spelling(cells, cells.name in cells.table.literal)
