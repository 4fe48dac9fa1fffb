"""Read a sheet of an xlsx, xlsb, xls or ods workbook, with calamine.

Two things come from the file's XML instead. calamine allocates the whole rectangle around a sheet's
cells, so the size is checked first. And it reports no number formats, which are needed to tell that
0.637 is shown as 63.7%.
"""

import re
import zipfile
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta
from functools import reduce
from html import unescape
from pathlib import Path, PurePosixPath
from typing import Any
from xml.etree import ElementTree
from zipfile import ZipFile

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.formats.layout import FIRST_ROWS, HEAD_ROWS, ExpectedLayout, find_table
from smolab.pipeline.data.formats.streams import MAX_TABLE_BYTES, as_user_error, check_bytes
from smolab.pipeline.data.labels import quoted, quoted_list
from smolab.pipeline.data.spec import ReadingOptions, option_name
from smolab.pipeline.data.table import (
    TEXT,
    Table,
    batches,
    check_size,
    concat_chunks,
    is_missing,
    records_to_rows,
)

MAX_EMPTY_CELLS = 2_000_000
"""A sheet may have this many empty cells, plus 20 for each cell with a value."""

_XLSX_CELL = rb' r="([A-Z]{%d,3})\d+"([^>/]*)>\s*<[^/]'
_XLSX_LAST = rb'(?s).* r="([A-Z]{1,3})(\d+)"[^>/]*>\s*<[^/]'
_ODS_TAG = rb"<table:(?:covered-)?table(-row|-cell|)([\s/][^>]*|)>"


@dataclass
class SheetOutline:
    """The extent and number formats of a sheet."""

    height: int = 0
    width: int = 0
    cells: int = 0
    """The number of cells that have a value."""
    numbers: Counter[tuple[int, bool]] = field(default_factory=Counter)
    """The count of numeric cells, by column number from 1 and by whether they are percentages."""

    @property
    def percent(self) -> set[int]:
        return {c for c, _ in self.numbers if self.numbers[c, True] > self.numbers[c, False]}

    def check(self, path: Path, sheet: str) -> None:
        if self.height * self.width > MAX_EMPTY_CELLS + 20 * self.cells:
            corner = f"{_letters(self.width)}{self.height}"
            raise UserError(
                f"{path}: sheet {quoted(sheet)} reaches to {corner}, and is nearly all empty. "
                f"Delete the stray cells, or name another sheet in {option_name('sheet')}."
            )
        check_size(self.height * self.width, path)


def outlines(archive: ZipFile, path: Path) -> dict[str, SheetOutline]:
    """Return the outline of each sheet, by name."""
    members = set(archive.namelist())
    if "content.xml" in members:
        found = _ods(archive)
        for name, outline in found.items():  # calamine reads them all at once.
            outline.check(path, name)
        return found
    if "xl/workbook.xml" not in members:
        return {}
    relations = _elements(archive, "xl/_rels/workbook.xml.rels", "Relationship")
    targets = {each["Id"]: PurePosixPath("/xl", each["Target"]) for each in relations}
    styles = _percent_styles(archive) if "xl/styles.xml" in members else set()
    return {
        sheet["name"]: _xlsx(archive, member, styles)
        for sheet in _elements(archive, "xl/workbook.xml", "sheet")
        if (member := str(targets.get(sheet["id"]))[1:]) in members
    }


def _elements(archive: ZipFile, member: str, *tags: str) -> list[dict[str, str]]:
    """Return the attributes of the elements at the end of these tags, without name spaces."""
    found = ElementTree.fromstring(archive.read(member)).findall(".//{*}" + "/{*}".join(tags))
    return [{key.rpartition("}")[2]: text for key, text in each.items()} for each in found]


def _percent_styles(archive: ZipFile) -> set[int]:
    codes = {"9": "%", "10": "%"} | {
        each["numFmtId"]: re.sub(r'"[^"]*"|[\\_*].|\[.*?\]', "", each["formatCode"])
        for each in _elements(archive, "xl/styles.xml", "numFmt")
    }
    styles = enumerate(_elements(archive, "xl/styles.xml", "cellXfs", "xf"))
    return {index for index, each in styles if "%" in codes.get(each.get("numFmtId", ""), "")}


def _blocks(archive: ZipFile, member: str) -> Iterator[bytes]:
    """Yield the XML, cut only at the ends of rows."""
    with archive.open(member) as stream:
        rest = b""
        while block := stream.read(2**20):
            whole, end, rest = (rest + block).rpartition(b"row>")
            yield whole + end
        yield rest


def _xlsx(archive: ZipFile, member: str, percent_styles: set[int]) -> SheetOutline:
    outline, cells = SheetOutline(), Counter[Any]()
    for index, block in enumerate(_blocks(archive, member)):
        # The first block gives the formats. After it, only columns beyond Z can matter.
        cells.update(re.findall(_XLSX_CELL % (2 if index else 1), block))
        outline.cells += block.count(b"c>")
        if last := re.match(_XLSX_LAST, block):
            outline.height = max(outline.height, int(last[2]))
            cells[last[1], b""] += 0
    for (letters, attributes), count in cells.items():
        column = reduce(lambda number, letter: 26 * number + letter - ord("@"), letters, 0)
        outline.width = max(outline.width, column)
        if not re.search(rb' t="[^n]', attributes):
            outline.numbers[column, _number(b" s", attributes, 0) in percent_styles] += count
    return outline


def _ods(archive: ZipFile) -> dict[str, SheetOutline]:
    found, outline, row, column = {}, SheetOutline(), 0, 0
    for block in _blocks(archive, "content.xml"):
        for tag, attributes in re.findall(_ODS_TAG, block):
            repeats = _number(b"-repeated", attributes, 1) if b"-repeated" in attributes else 1
            if not tag:
                name = attributes.partition(b'table:name="')[2].partition(b'"')[0].decode()
                outline = found[unescape(name)] = SheetOutline()
                row = 0
            elif tag == b"-row":
                row, column = row + repeats, 0
            else:
                column += repeats
                if kind := attributes.partition(b'value-type="')[2][:5]:
                    outline.height, outline.width = row, max(outline.width, column)
                    outline.cells += 1
                    for each in range(column, column - min(repeats, 100), -1):
                        outline.numbers[each, kind == b"perce"] += kind != b"strin"
    return found


def _number(name: bytes, attributes: bytes, absent: int) -> int:
    return int(found[1]) if (found := re.search(name + rb'="(\d+)"', attributes)) else absent


def _letters(column: int) -> str:
    return _letters((column - 1) // 26) + chr(ord("A") + (column - 1) % 26) if column else ""


def read_workbook(path: Path, expected: ExpectedLayout, options: ReadingOptions) -> Table:
    """Read one sheet. Numeric cells stay numbers, so their decimal mark is never ambiguous."""
    size, outlined = path.stat().st_size, {}
    with as_user_error(path, "is damaged or has a password ({error}). Save it as CSV."):
        if zipfile.is_zipfile(path):
            with zipfile.ZipFile(path) as archive:
                size = sum(each.file_size for each in archive.infolist())
                check_bytes(MAX_TABLE_BYTES, size, path)
                outlined = outlines(archive, path)
        with path.open("rb") as stream:
            book = CalamineWorkbook.from_filelike(stream)
        sheet = _sheet(book, outlined, path, options.sheet, expected)
    (top, left), (bottom, right) = sheet.start or (0, 0), sheet.end or (0, 0)
    SheetOutline(bottom + 1, right + 1, size // 8).check(path, sheet.name)
    rows, percent = sheet.to_python(), outlined.get(sheet.name, SheetOutline()).percent
    declared = {str(column - left): "percent" for column in percent}
    for row in rows[: HEAD_ROWS // 10]:
        declared |= {str(n): "duration" for n, c in enumerate(row, 1) if type(c) is timedelta}
    note = f"{path.name}: sheet {quoted(sheet.name)} is read, of {quoted_list(book.sheet_names)}."
    notes = (note,) if len(book.sheet_names) > 1 else ()
    source = Table(path, {}, np.empty(0), "row", options=options, declared=declared, notes=notes)
    texts = ([repr(c).removesuffix(".0") if type(c) is float else str(c) for c in r] for r in rows)
    chunks = (records_to_rows(batch, path) for batch in batches(enumerate(texts, top + 1)))
    table = concat_chunks(list(find_table(chunks, source, expected)))

    strings = pa.array({c.strip() for row in rows for c in row if type(c) is str}, TEXT)
    for name, column in table.columns.items():
        values = pc.if_else(is_missing(column), None, column)
        if not pc.any(pc.is_in(values.unique(), strings)).as_py():
            with suppress(pa.ArrowInvalid):  # dates and booleans
                table.columns[name] = values.cast(pa.float64())
    return table


def _sheet(
    book: CalamineWorkbook,
    outlined: dict[str, SheetOutline],
    path: Path,
    wanted: str | None,
    expected: ExpectedLayout,
) -> CalamineSheet:
    """Return the sheet that is named, or has the expected columns, or is by far the largest."""
    names = book.sheet_names
    shown = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
    if wanted is not None:
        known = {str(n): name for n, name in enumerate(names, 1)} | {n.lower(): n for n in names}
        if wanted.lower() not in known:
            raise UserError(f"{path} has no sheet {quoted(wanted)}. It has {quoted_list(names)}.")
        shown = [known[wanted.lower()]]
    for name in shown or names:
        outlined.get(name, SheetOutline()).check(path, name)
    sheets = [book.get_sheet_by_name(name) for name in shown or names]
    tops = ({cell for row in s.to_python(nrows=FIRST_ROWS) for cell in row} for s in sheets)
    found = [len(top & {*expected.names}) for top in tops]
    sheets = [sheet for sheet, count in zip(sheets, found, strict=True) if count == max(found)]
    sheets = [sheet for sheet in sheets if sheet.width > 1] or sheets
    sizes = [sheet.height * sheet.width for sheet in sheets]
    candidates = [s.name for s, size in zip(sheets, sizes, strict=True) if 4 * size > max(sizes)]
    if len(candidates) > 1:
        raise UserError(
            f"{path} has tables on {quoted_list(candidates)}. Name one in {option_name('sheet')}."
        )
    return sheets[int(np.argmax(sizes))]
