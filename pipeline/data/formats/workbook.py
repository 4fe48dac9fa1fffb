"""Workbooks: xlsx, xlsb, xls and ods."""

import zipfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.formats.cells import TEXT, batches, gather
from smolab.pipeline.data.formats.header import SAMPLE, Expected
from smolab.pipeline.data.formats.layout import find_table
from smolab.pipeline.data.formats.pieces import Pieces, joined_tables
from smolab.pipeline.data.formats.streams import MAX_TABLE_BYTES, refuse_above
from smolab.pipeline.data.spec import Reading, setting
from smolab.pipeline.schema.labels import MISSING, listing, quoted
from smolab.pipeline.schema.table import Table, check_size


def read_workbook(path: Path, expected: Expected, keys: Reading) -> Table:
    """Read one sheet of an xlsx, xlsb, xls or ods file."""
    try:
        with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
            refuse_above(MAX_TABLE_BYTES, sum(each.file_size for each in archive.infolist()), path)
        with path.open("rb") as stream:
            book = CalamineWorkbook.from_filelike(stream)
        sheet = _sheet(book, path, keys.sheet, expected)
    except (CalamineError, OSError) as error:
        raise UserError(
            f"{path} is damaged or has a password ({error}). Save it as CSV."
        ) from error
    check_size(sheet.height * sheet.width, path)
    rows, top = sheet.to_python(), (sheet.start or (0, 0))[0] + 1
    texts = ([repr(c).removesuffix(".0") if type(c) is float else str(c) for c in r] for r in rows)
    cells = [gather(batch, path) for batch in batches(enumerate(texts, top))]
    note = f"{path.name}: sheet {quoted(sheet.name)} is read, of {listing(book.sheet_names)}."
    notes = (note,) if len(book.sheet_names) > 1 else ()
    source = Table(path, {}, np.empty(0), "row", decimal=keys.decimal, notes=notes)
    table = joined_tables(list(find_table(Pieces.held(cells), source, expected)))

    # Cells that the sheet holds as numbers leave no doubt about a decimal mark.
    typed = pa.array({c.strip() for row in rows for c in row if isinstance(c, str)}, TEXT)
    columns = dict(table.columns)
    for name, column in table.columns.items():
        values = pc.if_else(pc.is_in(pc.utf8_lower(column), pa.array(MISSING)), None, column)
        if not pc.any(pc.is_in(values, typed)).as_py():
            with suppress(pa.ArrowInvalid):  # dates and booleans
                columns[name] = values.cast(pa.float64())
    return replace(table, columns=columns)


def _sheet(
    book: CalamineWorkbook, path: Path, wanted: str | None, expected: Expected
) -> CalamineSheet:
    """Return the sheet that is wanted, or has the expected columns, or is by far the largest."""
    names = book.sheet_names
    if wanted is not None:
        known = {str(n): name for n, name in enumerate(names, 1)} | {n.lower(): n for n in names}
        if wanted.lower() not in known:
            raise UserError(f"{path} has no sheet {quoted(wanted)}. It has {listing(names)}.")
        return book.get_sheet_by_name(known[wanted.lower()])
    shown = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
    sheets = [book.get_sheet_by_name(name) for name in shown or names]
    found = [
        len({c for r in s.to_python(nrows=SAMPLE) for c in r} & {*expected.names}) for s in sheets
    ]
    sheets = [sheet for sheet, count in zip(sheets, found, strict=True) if count == max(found)]
    sheets = [sheet for sheet in sheets if sheet.width > 1] or sheets
    sizes = [sheet.height * sheet.width for sheet in sheets]
    rivals = [s.name for s, size in zip(sheets, sizes, strict=True) if 4 * size > max(sizes)]
    if len(rivals) > 1:
        raise UserError(f"{path} has tables on {listing(rivals)}. Name one in {setting('sheet')}.")
    return sheets[int(np.argmax(sizes))]
