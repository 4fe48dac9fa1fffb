"""Read a Parquet file, or a folder of parts whose subfolders may be named `column=value`."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.formats.streams import (
    MAX_STREAM_BYTES,
    MAX_TABLE_BYTES,
    as_user_error,
    check_bytes,
)
from smolab.pipeline.data.labels import quoted_list
from smolab.pipeline.data.sources import part_files
from smolab.pipeline.data.spec import ReadingOptions
from smolab.pipeline.data.table import TEXT, Chunks, Table, by_name, check_size

ROWS = 2**15
"""The number of rows in a chunk."""

_DAMAGED = "is cut off, or is not one Parquet table: {error}"
_INDEX = "__index_level_"
_PLAIN_TYPES = {pa.string_view(): TEXT, pa.binary_view(): pa.large_binary()}
"""Arrow cannot cast dictionaries to the view types that Polars and DuckDB may write."""


def read_parquet(path: Path, options: ReadingOptions, whole: bool) -> Chunks:
    """Check the parts' schemas, and read the rows in chunks. With `whole`, the size is limited."""
    files, schemas = part_files(path), []
    height = values = size = 0
    for file in files:  # The size is known before any row is read.
        with _opened(file) as part:
            groups = map(part.metadata.row_group, range(part.num_row_groups))
            chunks = [group.column(i) for group in groups for i in range(group.num_columns)]
            height += part.metadata.num_rows
            values += sum(chunk.num_values for chunk in chunks)
            size += sum(chunk.total_uncompressed_size for chunk in chunks)
            schemas.append(_with_partitions(part.schema_arrow.empty_table(), file, path).schema)
        if unshared := quoted_list(sorted({*schemas[0].names} ^ {*schemas[-1].names})):
            raise UserError(f"{files[0]} and {file} are not one table: only one has {unshared}.")
    if whole:
        check_size(values, path)
        check_bytes(MAX_STREAM_BYTES, size, path)
    with as_user_error(path, _DAMAGED):
        by_name(schemas[0].names, schemas[0].names, str(path))
        schema = pa.unify_schemas(schemas, promote_options="permissive")
        names, declared = _as_in_pandas(schema)
    types = {each.name: _PLAIN_TYPES.get(each.type, each.type) for each in schema}
    notes = (f"{path.name}: {len(files):,} parts are read as one table.",) if files[1:] else ()
    source = Table(path, {}, np.empty(0), "row", options=options, declared=declared, notes=notes)
    source = replace(source, ordered=_ordered_columns(schemas[0]))

    def read() -> Iterator[Table]:
        done = text = 0
        for file in files:
            for rows in _batches(file):
                text = (text if whole else 0) + _decoded_bytes(rows)
                check_bytes(MAX_TABLE_BYTES, text, path)
                with as_user_error(path, _DAMAGED):
                    rows = _with_partitions(rows, file, path)
                    arrays = [rows[n].cast(types[n]).combine_chunks() for n in names]
                lines = np.arange(done + 1, (done := done + len(rows)) + 1)
                yield replace(source, columns=by_name(names, arrays, str(path)), lines=lines)
        if not done or not names:
            raise UserError(f"{path} has no rows.")

    return Chunks(read, max(height, 1))


@contextmanager
def _opened(file: Path, **options: Any) -> Iterator[pq.ParquetFile]:
    with as_user_error(file, _DAMAGED), file.open("rb") as stream:
        yield pq.ParquetFile(
            stream, buffer_size=2**16, pre_buffer=False, page_checksum_verification=True, **options
        )


def _batches(file: Path) -> Iterator[pa.Table]:
    """Yield a part's rows, with strings still dictionary-encoded."""
    with _opened(file) as part:
        texts = [each.name for each in part.schema if each.path == each.name]
        height = part.metadata.num_rows
    with _opened(file, read_dictionary=texts) as part:
        for batch in part.iter_batches(ROWS, use_threads=False):
            batch.validate(full=True)
            height -= len(batch)
            if len(batch):
                yield pa.Table.from_batches([batch])
        if height:
            raise ValueError("it has not the number of rows that it states.")


def _decoded_bytes(rows: pa.Table) -> int:
    """Return the bytes that the dictionary-encoded strings will take once decoded."""
    coded = (column.chunk(0) for column in rows.columns if pa.types.is_dictionary(column.type))
    texts = (each for each in coded if not pa.types.is_primitive(each.dictionary.type))
    sizes = (pc.binary_length(each.dictionary).take(each.indices) for each in texts)
    return sum(pc.sum(each).as_py() or 0 for each in sizes)


def _as_in_pandas(schema: pa.Schema) -> tuple[list[str], dict[str, str]]:
    """Return the column names in the order of the saved DataFrame, and its categorical columns."""
    frame = schema.pandas_metadata or {}
    places = {column["name"]: place for place, column in enumerate(frame.get("columns", ()))}
    # pandas stores an index after the columns, where it would be taken for the label.
    index = frame.get("index_columns", ())
    names = sorted(schema.names, key=lambda name: -1 if name in index else places.get(name, -1))
    # Parquet itself preserves the categorical type only for strings.
    coded = {c["name"] for c in frame.get("columns", ()) if c["pandas_type"] == "categorical"}
    types = by_name(names, [schema.field(name).type for name in names], "")
    return names, {
        name: "category"
        for name, kind in types.items()
        if name in coded or pa.types.is_dictionary(kind)
    }


def _ordered_columns(schema: pa.Schema) -> frozenset[str]:
    """Return the ordered categories. Only pandas' metadata marks those that hold numbers."""
    described = (schema.pandas_metadata or {}).get("columns", ())
    marked = {each["name"] for each in described if (each.get("metadata") or {}).get("ordered")}
    found = (f.name for f in schema if f.name in marked or getattr(f.type, "ordered", False))
    return frozenset(name.strip() for name in found)


def _with_partitions(part: pa.Table, file: Path, path: Path) -> pa.Table:
    """Drop pandas' index, and prepend the partition columns, so that the label stays last."""
    part = part.select([i for i, n in enumerate(part.column_names) if not n.startswith(_INDEX)])
    for folder in reversed(file.relative_to(path).parts[:-1]):
        name, _, value = map(unquote, folder.partition("="))
        if "=" in folder and name not in part.column_names:
            cell = pa.scalar(value.replace("__HIVE_DEFAULT_PARTITION__", ""), TEXT)
            part = part.add_column(0, name, pa.repeat(cell, len(part)))
    return part
