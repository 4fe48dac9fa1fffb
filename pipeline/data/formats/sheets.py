"""What calamine does not tell of a sheet, from the XML of an xlsx or ods file.

It holds the whole rectangle around a sheet's cells, so the size must be known before it reads them.
It gives no number formats, so a cell that shows 63.7% is just 0.637.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import reduce
from html import unescape
from pathlib import Path, PurePosixPath
from typing import Any
from xml.etree import ElementTree
from zipfile import ZipFile

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.labels import quoted
from smolab.pipeline.data.spec import setting
from smolab.pipeline.data.table import check_size

MAX_EMPTY_CELLS = 2_000_000
"""Beyond 20 for each cell that has a value."""

_XLSX_CELL = rb' r="([A-Z]{%d,3})\d+"([^>/]*)>\s*<[^/]'
_XLSX_LAST = rb'(?s).* r="([A-Z]{1,3})(\d+)"[^>/]*>\s*<[^/]'
_ODS_TAG = rb"<table:(?:covered-)?table(-row|-cell|)([\s/][^>]*|)>"


@dataclass
class Outline:
    height: int = 0
    width: int = 0
    cells: int = 0
    """Those that have a value."""
    numbers: Counter[tuple[int, bool]] = field(default_factory=Counter)
    """The numbers, by their column from 1, and by whether they are shown as percentages."""

    @property
    def percent(self) -> set[int]:
        return {c for c, _ in self.numbers if self.numbers[c, True] > self.numbers[c, False]}

    def check(self, path: Path, sheet: str) -> None:
        if self.height * self.width > MAX_EMPTY_CELLS + 20 * self.cells:
            corner = f"{_letters(self.width)}{self.height}"
            raise UserError(
                f"{path}: sheet {quoted(sheet)} reaches to {corner}, and is nearly all empty. "
                f"Delete the stray cells, or name another sheet in {setting('sheet')}."
            )
        check_size(self.height * self.width, path)


def outlines(archive: ZipFile, path: Path) -> dict[str, Outline]:
    """Return each sheet's outline, by its name."""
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


def _xlsx(archive: ZipFile, member: str, percent_styles: set[int]) -> Outline:
    outline, cells = Outline(), Counter[Any]()
    for index, block in enumerate(_blocks(archive, member)):
        # The first rows show the formats. Below them, only a far column is of interest.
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


def _ods(archive: ZipFile) -> dict[str, Outline]:
    found, outline, row, column = {}, Outline(), 0, 0
    for block in _blocks(archive, "content.xml"):
        for tag, attributes in re.findall(_ODS_TAG, block):
            repeats = _number(b"-repeated", attributes, 1) if b"-repeated" in attributes else 1
            if not tag:
                name = attributes.partition(b'table:name="')[2].partition(b'"')[0].decode()
                outline = found[unescape(name)] = Outline()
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
