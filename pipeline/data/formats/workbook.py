"""Workbooks: xlsx, xlsb, xls and ods."""

import zipfile
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.formats.header import FIRST_ROWS, Expected
from smolab.pipeline.data.formats.layout import HEAD, find_table
from smolab.pipeline.data.formats.pieces import batches, gather, joined
from smolab.pipeline.data.formats.sheets import Outline, outlines
from smolab.pipeline.data.formats.streams import MAX_TABLE_BYTES, explaining, refuse_above
from smolab.pipeline.data.labels import listing, quoted
from smolab.pipeline.data.spec import Reading, setting
from smolab.pipeline.data.table import TEXT, Table, is_missing


def read_workbook(path: Path, expected: Expected, keys: Reading) -> Table:
    """Read one sheet. Its numbers stay numbers, which leave no doubt about a decimal mark."""
    size, outlined = path.stat().st_size, {}
    with explaining(path, "is damaged or has a password ({error}). Save it as CSV."):
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                size = sum(each.file_size for each in archive.infolist())
                refuse_above(MAX_TABLE_BYTES, size, path)
                outlined = outlines(archive, path)
        with path.open("rb") as stream:
            book = CalamineWorkbook.from_filelike(stream)
        sheet = _sheet(book, outlined, path, keys.sheet, expected)
    (top, left), (bottom, right) = sheet.start or (0, 0), sheet.end or (0, 0)
    Outline(bottom + 1, right + 1, size // 8).check(path, sheet.name)
    rows, percent = sheet.to_python(), outlined.get(sheet.name, Outline()).percent
    declared = {str(column - left): "percent" for column in percent}
    for row in rows[: HEAD // 10]:
        declared |= {str(n): "duration" for n, c in enumerate(row, 1) if type(c) is timedelta}
    note = f"{path.name}: sheet {quoted(sheet.name)} is read, of {listing(book.sheet_names)}."
    notes = (note,) if len(book.sheet_names) > 1 else ()
    source = Table(path, {}, np.empty(0), "row", keys=keys, declared=declared, notes=notes)
    texts = ([repr(c).removesuffix(".0") if type(c) is float else str(c) for c in r] for r in rows)
    pieces = (gather(batch, path) for batch in batches(enumerate(texts, top + 1)))
    table = joined(list(find_table(pieces, source, expected)))

    strings = pa.array({c.strip() for row in rows for c in row if type(c) is str}, TEXT)
    for name, column in table.columns.items():
        values = pc.if_else(is_missing(column), None, column)
        if not pc.any(pc.is_in(values.unique(), strings)).as_py():
            with suppress(pa.ArrowInvalid):  # dates and booleans
                table.columns[name] = values.cast(pa.float64())
    return table


def _sheet(
    book: CalamineWorkbook,
    outlined: dict[str, Outline],
    path: Path,
    wanted: str | None,
    expected: Expected,
) -> CalamineSheet:
    """Return the sheet that is wanted, or has the expected columns, or is by far the largest."""
    names = book.sheet_names
    shown = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
    if wanted is not None:
        known = {str(n): name for n, name in enumerate(names, 1)} | {n.lower(): n for n in names}
        if wanted.lower() not in known:
            raise UserError(f"{path} has no sheet {quoted(wanted)}. It has {listing(names)}.")
        shown = [known[wanted.lower()]]
    for name in shown or names:
        outlined.get(name, Outline()).check(path, name)
    sheets = [book.get_sheet_by_name(name) for name in shown or names]
    tops = ({cell for row in s.to_python(nrows=FIRST_ROWS) for cell in row} for s in sheets)
    found = [len(top & {*expected.names}) for top in tops]
    sheets = [sheet for sheet, count in zip(sheets, found, strict=True) if count == max(found)]
    sheets = [sheet for sheet in sheets if sheet.width > 1] or sheets
    sizes = [sheet.height * sheet.width for sheet in sheets]
    rivals = [s.name for s, size in zip(sheets, sizes, strict=True) if 4 * size > max(sizes)]
    if len(rivals) > 1:
        raise UserError(f"{path} has tables on {listing(rivals)}. Name one in {setting('sheet')}.")
    return sheets[int(np.argmax(sizes))]
