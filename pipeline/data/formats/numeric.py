"""Read purely numeric files: LIBSVM, `.data` with `.labels`, and NumPy's `.npz`."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.lib import format as npy
from scipy import sparse

from smolab.pipeline.core.dataset import MAX_VALUES
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.formats.streams import (
    MAX_STREAM_BYTES,
    TextFile,
    as_user_error,
    read_lines,
    scan,
)
from smolab.pipeline.data.frames import from_array, typed_column, typed_table
from smolab.pipeline.data.labels import quoted, quoted_list
from smolab.pipeline.data.sources import labels_file
from smolab.pipeline.data.table import (
    LABEL_NAMES,
    MAX_INDEX,
    Chunks,
    Matrix,
    Table,
    check_size,
    check_width,
    concat_chunks,
    first_true,
    matching,
    numbered,
)

_VALUE = r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?"

_DAMAGED = (
    "is damaged, or holds pickled objects, which are never loaded. Save plain arrays with "
    "numpy.savez(file, X=X, y=y)."
)


@dataclass(frozen=True)
class _Block:
    """The non-blank lines of one block, split into tokens."""

    path: Path
    lines: np.ndarray
    tokens: pa.ListArray

    @property
    def height(self) -> int:
        return len(self.lines)

    def error(self, tokens: pa.ListArray, index: int, problem: str) -> UserError:
        """Return an error about the token at `index` in `tokens`, which has the same rows."""
        row = pc.list_parent_indices(tokens)[index].as_py()
        token = quoted(tokens.flatten()[index].as_py())
        return UserError(f"{self.path}, line {self.lines[row]}: {token} {problem}")

    def mismatch(self, tokens: pa.ListArray, pattern: str, problem: str) -> UserError:
        fits = pc.match_substring_regex(tokens.flatten(), f"^{pattern}$")
        return self.error(tokens, first_true(pc.invert(fits)), problem)


def _blocks(file: TextFile) -> Iterator[_Block]:
    done = 0
    for text in file.blocks():
        if "#" in text or "qid:" in text:
            text = re.sub(r"#.*|qid:\d+", "", text)
        lines = pc.split_pattern(pa.array([text[:-1]]), "\n").flatten()
        lines = pc.utf8_trim_whitespace(lines)
        rows = np.flatnonzero(pc.binary_length(lines))
        if len(rows):
            yield _Block(file.path, rows + done + 1, pc.ascii_split_whitespace(lines.take(rows)))
        done += len(lines)


def read_numbers(path: Path, encoding: str | None, may_be_dense: bool, whole: bool) -> Chunks:
    """Read rows of index:value or of plain numbers. With a `.labels` file, it is one chunk."""
    text = scan(path, encoding, MAX_STREAM_BYTES if whole else math.inf)
    blocks, label = Chunks(lambda: _blocks(text), text.height), f"Parsing {path.name}"
    if not (start := next(iter(blocks), None)):
        raise UserError(f"{path}, line 1: the file has no rows.")
    if may_be_dense and not pc.any(pc.match_substring(start.tokens.values, ":")).as_py():
        width = np.bincount(np.diff(start.tokens.offsets)).argmax()
        check_size(min(text.height * int(width), text.size), path)
        X = _dense_rows(blocks.with_progress(label), width)
        return Chunks.of(_with_labels(Matrix(path, X, None), _read_labels_file(path, encoding)))
    labelled = ":" not in start.tokens.values[0].as_py()
    chunks = Chunks(lambda: (_matrix(block, labelled) for block in blocks), text.height)
    separate_labels = None if labelled else _read_labels_file(path, encoding)
    if whole or separate_labels:
        check_size(text.height + text.colons, path)
    if not separate_labels:
        return chunks
    matrix = concat_chunks(list(chunks.with_progress(label)))
    if matrix.height < separate_labels.height == sum(1 for _ in text.lines()):
        # The blank lines have labels too, so they are rows whose features are all 0.
        X, lines = matrix.X, np.arange(separate_labels.height + 1)
        ends = X.indptr[np.searchsorted(matrix.lines, lines, side="right")]
        X = sparse.csr_array((X.data, X.indices, ends), shape=(separate_labels.height, X.shape[1]))
        matrix = replace(matrix, X=X, lines=lines[1:])
    return Chunks.of(_with_labels(matrix, separate_labels))


def _matrix(block: _Block, labelled: bool) -> Matrix:
    pairs, labels = block.tokens, None
    if labelled:
        starts, pairs = pc.list_slice(pairs, 0, 1), _without_first(pairs)
        if pc.any(pc.match_substring(starts.flatten(), ":")).as_py():
            raise block.mismatch(starts, "[^:]*", "stands where the label should. Add one.")
        if (several := matching(starts.flatten(), ",")).any():
            problem = "is several labels, and smolab reads no multi-label files. Give each row one."
            raise block.error(starts, first_true(several), problem)
        labels = Table(block.path, numbered([starts.flatten()]), block.lines, named=False)
    return Matrix(block.path, _sparse_rows(block, pairs), labels, True, block.lines)


def _without_first(tokens: pa.ListArray) -> pa.ListArray:
    starts = tokens.offsets.to_numpy()
    rest = np.ones(len(tokens.values), dtype=bool)
    rest[starts[:-1]] = False
    starts = starts - np.arange(len(starts), dtype=np.int32)
    return pa.ListArray.from_arrays(starts, tokens.values.filter(rest))


def _sparse_rows(block: _Block, pairs: pa.ListArray) -> sparse.csr_array:
    halves = pc.split_pattern(pairs.values, ":")
    try:
        if len(halves.values) != 2 * len(halves) or np.diff(halves.offsets).max(initial=0) > 2:
            raise ValueError("a pair has one colon")
        indices = halves.values[0::2].cast(pa.uint64()).to_numpy()
        values = (
            halves.values[1::2].cast(pa.float64()).to_numpy(writable=True, zero_copy_only=False)
        )
    except ValueError as error:
        problem = "is not index:value. Fix the line, or see whether the file is cut off."
        raise block.mismatch(pairs, rf"\d{{1,18}}:{_VALUE}", problem) from error
    if indices.max(initial=0) > MAX_INDEX:
        problem = f"has an index above the limit of {MAX_INDEX:,}. Renumber the features."
        raise block.error(pairs, first_true(indices > MAX_INDEX), problem)
    _check_finite(block, pairs, values)
    arrays = values, indices.astype(np.int32), np.array(pairs.offsets)
    X = sparse.csr_array(arrays, shape=(len(pairs), MAX_INDEX + 1))
    X.sort_indices()
    if not X.has_canonical_format:
        rows = np.asarray(pc.list_parent_indices(pairs))
        at = first_true((np.diff(X.indices) == 0) & (np.diff(rows) == 0))
        raise UserError(
            f"{block.path}, line {block.lines[rows[at]]}: the index {X.indices[at]} is repeated. "
            "Keep one of its values."
        )
    return X


def _dense_rows(blocks: Iterable[_Block], width: np.intp) -> np.ndarray:
    chunks = []
    for block in blocks:
        lengths = np.diff(block.tokens.offsets)
        if (lengths != width).any():
            row = first_true(lengths != width)
            raise UserError(
                f"{block.path}, line {block.lines[row]}: expected {width} numbers, found "
                f"{lengths[row]}. Fix the line, or see whether the file is cut off."
            )
        try:
            values = block.tokens.values.cast(pa.float64()).to_numpy()
        except ValueError as error:
            raise block.mismatch(block.tokens, _VALUE, "is not a number.") from error
        _check_finite(block, block.tokens, values)
        chunks.append(values.reshape(-1, width))
    return np.concatenate(chunks)


def _check_finite(block: _Block, tokens: pa.ListArray, values: np.ndarray) -> None:
    if not np.isfinite(values).all():
        problem = "is not a finite number. For missing values, use a CSV file."
        raise block.error(tokens, first_true(~np.isfinite(values)), problem)


def _read_labels_file(path: Path, encoding: str | None) -> Table | None:
    file = labels_file(path)
    if file is None:
        return None
    labels = {n: s.strip() for n, s in enumerate(read_lines(file, encoding), 1) if s.strip()}
    column = pa.array(labels.values(), pa.string())
    return Table(file, numbered([column]), np.array(list(labels)), named=False)


def _with_labels(matrix: Matrix, labels: Table | None) -> Matrix:
    if labels and labels.height != matrix.height:
        count, rows = labels.height, matrix.height
        line = labels.lines[min(rows, count - 1)] if count else 1
        raise UserError(
            f"{labels.path}, line {line}: {count:,} labels for the {rows:,} rows of "
            f"{Path(matrix.path).name}. See whether either file is cut off."
        )
    return replace(matrix, labels=labels)


def read_npz(path: Path) -> Table | Matrix:
    """Read the array X, or the arrays of `scipy.sparse.save_npz`, and the labels y."""
    with as_user_error(path, _DAMAGED):
        with path.open("rb") as stream, np.load(stream) as archive:
            _check_sizes(archive.zip, path)
            arrays = {name.lower(): np.asarray(array) for name, array in archive.items()}
        X = sparse.load_npz(path) if "format" in arrays else arrays.get("x", arrays.get("data"))
    y = next((arrays[name] for name in (*LABEL_NAMES, "labels") if name in arrays), None)
    if X is None or not X.ndim or (y is not None and y.shape not in (X.shape[:1], (X.shape[0], 1))):
        raise UserError(
            f"{path} should hold the rows as X and one label for each as y; it has "
            f"{quoted_list([f'{name} {array.shape}' for name, array in arrays.items()])}."
        )
    check_size(X.shape[0], path)
    if not sparse.issparse(X):
        check_width(X.shape[-1] if X.ndim > 1 else 1, path)
    rows = from_array(X, path)
    labels = {} if y is None else {"y": typed_column(y.ravel(), path)}
    if isinstance(rows, Matrix):
        return replace(rows, labels=typed_table(path, labels, named=True) if labels else None)
    return replace(rows, columns=rows.columns | labels, label="y")


def _check_sizes(archive: ZipFile, path: Path) -> None:
    """Before unpacking, raise on an array that is too large, or larger than its stored data."""
    if sum(member.file_size for member in archive.infolist()) > 12 * MAX_VALUES:
        check_size(MAX_VALUES + 1, path)
    for member in archive.infolist():
        with archive.open(member) as stream:
            is_first = npy.read_magic(stream) == (1, 0)
            read_header = npy.read_array_header_1_0 if is_first else npy.read_array_header_2_0
            shape, _, dtype = read_header(stream)
        if math.prod(shape) * dtype.itemsize > member.file_size:
            raise EOFError(member.filename)
        check_size(math.prod(shape), path)
