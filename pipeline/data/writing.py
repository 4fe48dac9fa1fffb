"""Columns as CSV. Arrow spells the usual cells, and Python those that Arrow spells otherwise."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from smolab.pipeline.core.files import escape_formula
from smolab.pipeline.data.table import TEXT

_NEEDS_QUOTES = '[",\r\n]'


def csv_header(names: Iterable[str]) -> bytes:
    return (",".join(map(_text_cell, names)) + "\n").encode()


def csv_rows(columns: Iterable[np.ndarray]) -> bytes:
    """Return the rows in UTF-8, with numbers as `repr` gives them and no text as a formula."""
    comma, newline, nothing = (pa.scalar(text, TEXT) for text in (",", "\n", ""))
    lines = pc.binary_join_element_wise(*map(_cells, columns), comma)
    lines = pc.binary_join_element_wise(lines, nothing, newline)
    whole = pa.LargeListArray.from_arrays([0, len(lines)], lines)
    return pc.binary_join(whole, nothing)[0].as_buffer().to_pybytes()


def _cells(column: np.ndarray) -> pa.Array:
    if column.dtype.kind in "iu":
        return pa.array(column).cast(TEXT)
    if column.dtype.kind == "f":
        column = column.astype(float, copy=False)
        is_usual = (np.abs(column) >= 1e-4) & (np.abs(column) < 1e9) & (column != np.floor(column))
        return _respelled(pa.array(column).cast(TEXT), column, ~is_usual, repr)
    texts = pa.array(column, TEXT)
    is_odd = np.asarray(pc.match_substring_regex(texts, rf"^[^\pL\d]|{_NEEDS_QUOTES}"))
    return _respelled(texts, column, is_odd, cache(_text_cell))


def _respelled(
    cells: pa.Array, values: np.ndarray, is_odd: np.ndarray, spell: Callable[[Any], str]
) -> pa.Array:
    others = pa.array(list(map(spell, values[is_odd].tolist())), TEXT)
    return pc.replace_with_mask(cells, pa.array(is_odd), others)


def _text_cell(text: str) -> str:
    text = escape_formula(text)
    return '"' + text.replace('"', '""') + '"' if re.search(_NEEDS_QUOTES, text) else text
