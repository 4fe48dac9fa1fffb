"""Formats with typed values: workbooks, Parquet, and NumPy's `.npz`."""

import zipfile
import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetVisibleEnum
from scipy import sparse

from smolab.pipeline.core.dataset import MAX_VALUES
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.formats.cells import TEXT, gather
from smolab.pipeline.data.formats.header import SAMPLE, Expected
from smolab.pipeline.data.formats.layout import find_table
from smolab.pipeline.data.formats.streams import MAX_TABLE_BYTES, refuse_above
from smolab.pipeline.data.sources import parts
from smolab.pipeline.data.spec import Reading, setting
from smolab.pipeline.schema.frames import from_array, typed_column, typed_table
from smolab.pipeline.schema.labels import MISSING, listing, quoted
from smolab.pipeline.schema.table import LABEL_NAMES, Kind, Matrix, Table, by_name, check_size

_INDEX = "__index_level_"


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
    cells = gather(enumerate(texts, top), path)
    note = f"{path.name}: sheet {quoted(sheet.name)} is read, of {listing(book.sheet_names)}."
    notes = (note,) if len(book.sheet_names) > 1 else ()
    table = find_table(
        cells, Table(path, {}, cells.lines, "row", decimal=keys.decimal, notes=notes), expected
    )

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


def read_parquet(path: Path) -> Table:
    """Read a file, or a folder of parts, whose subfolders may be named `column=value`."""
    import pyarrow.parquet as pq

    files, values = parts(path), 0
    tables: list[pa.Table] = []
    try:
        for file in files:  # The size is known before any row is read.
            with file.open("rb") as stream:
                metadata = pq.read_metadata(stream)
            check_size(values := values + metadata.num_rows * metadata.num_columns, path)
        for file in files:
            with file.open("rb") as stream:
                part = pq.ParquetFile(stream).read()
            stored = [name for name in part.column_names if not name.startswith(_INDEX)]
            tables.append(_with_partitions(part.select(stored), file.relative_to(path)))
            if odd := listing(sorted({*tables[0].column_names} ^ {*tables[-1].column_names})):
                raise UserError(f"{files[0]} and {file} are not one table: only one has {odd}.")
        table = pa.concat_tables(tables, promote_options="permissive")
    except (pa.ArrowException, OSError, KeyError) as error:
        culprit = path if len(tables) == len(files) else file
        raise UserError(f"{culprit} is cut off, or is not one Parquet table: {error}") from error
    # pandas stores an index after the columns, where it would be taken for the label.
    frame = table.schema.pandas_metadata or {}
    places = {column["name"]: place for place, column in enumerate(frame.get("columns", ()))}
    names = table.column_names
    names.sort(key=lambda n: -1 if n in frame.get("index_columns", ()) else places.get(n, -1))
    columns = by_name(names, [table[name].combine_chunks() for name in names], str(path))
    # Parquet itself keeps only categories of text as such.
    coded = {c["name"] for c in frame.get("columns", ()) if c["pandas_type"] == "categorical"}
    declared: dict[str, Kind] = {
        name: "category"
        for name, column in columns.items()
        if name in coded or pa.types.is_dictionary(column.type)
    }
    notes = (f"{path.name}: {len(files):,} parts are read as one table.",) if files[1:] else ()
    return replace(typed_table(path, columns, named=True), declared=declared, notes=notes)


def _with_partitions(part: pa.Table, file: Path) -> pa.Table:
    """Put the columns that the part's folders name before its own, the last being the label."""
    for folder in reversed(file.parts[:-1]):
        name, _, value = map(unquote, folder.partition("="))
        if "=" in folder and name not in part.column_names:
            cell = pa.scalar(value.replace("__HIVE_DEFAULT_PARTITION__", ""), TEXT)
            part = part.add_column(0, name, pa.repeat(cell, len(part)))
    return part


def read_npz(path: Path) -> Table | Matrix:
    """Read the array X, or the arrays of `scipy.sparse.save_npz`; and the labels y."""
    try:
        with path.open("rb") as stream, zipfile.ZipFile(stream) as archive:
            if sum(member.file_size for member in archive.infolist()) > 12 * MAX_VALUES:
                check_size(MAX_VALUES + 1, path)
            stream.seek(0)
            arrays = {name.lower(): np.asarray(array) for name, array in np.load(stream).items()}
        X = sparse.load_npz(path) if "format" in arrays else arrays.get("x", arrays.get("data"))
    except UserError:
        raise
    except (zipfile.BadZipFile, zlib.error, ValueError, KeyError, OSError, EOFError) as error:
        raise UserError(
            f"{path} is damaged, or holds pickled objects, which are never loaded. Save plain "
            "arrays with numpy.savez(file, X=X, y=y)."
        ) from error
    y = next((arrays[name] for name in (*LABEL_NAMES, "labels") if name in arrays), None)
    if X is None or not X.ndim or (y is not None and y.shape not in (X.shape[:1], (X.shape[0], 1))):
        raise UserError(
            f"{path} should hold the rows as X and one label for each as y; it has "
            f"{listing([f'{name} {array.shape}' for name, array in arrays.items()])}."
        )
    rows = from_array(X, path)
    labels = {} if y is None else {"y": typed_column(y.ravel(), path)}
    if isinstance(rows, Matrix):
        return replace(rows, labels=typed_table(path, labels, named=True) if labels else None)
    return replace(rows, columns=rows.columns | labels, label="y")
