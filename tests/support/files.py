"""Files for the readers' tests, as their content."""

import io
import zipfile

import numpy as np
import openpyxl
import pandas as pd
from scipy import sparse


def table(sep=",", **columns):
    return pd.DataFrame(columns).to_csv(index=False, sep=sep)


def beside(values, sep=",", **others):
    """A file with the values as column a."""
    steps = np.arange(len(values))
    return table(sep, a=values, b=steps % 7, **others, label=steps % 2)


def days(moments):
    return (pd.to_datetime(moments) - pd.Timestamp("1970-01-01")) / pd.Timedelta(days=1)


def zipped(**members):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def npz(X=None, **arrays):
    if sparse.issparse(X):
        sparse.save_npz(saved := io.BytesIO(), X)
        return npz(**np.load(io.BytesIO(saved.getvalue())), **arrays)
    np.savez(buffer := io.BytesIO(), **arrays, **({} if X is None else {"X": X}))
    return buffer.getvalue()


def xlsx(hidden=(), formats=(), stray=None, **sheets):
    """`formats` are number formats by column, and `stray` is a cell on the last sheet."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append(row)
        for column in formats:
            for cell in sheet[column]:
                cell.number_format = formats[column]
    if stray:
        sheet[stray] = "x"
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def ods(rows, kind="float", end=""):
    def cell(value):
        if isinstance(value, float):
            return f'<table:table-cell office:value-type="{kind}" office:value="{value}"/>'
        text = f"<text:p>{value}</text:p>"
        return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'

    body = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
    members = {
        "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
        "META-INF/manifest.xml": "<manifest:manifest/>",
        "content.xml": f'<table:table table:name="Data">{body}{end}</table:table>',
    }
    return zipped(**members)
