"""Distances between dense rows, in blocks that stay in the CPU's vector registers.

This is the scheme of a matrix product (Goto and van de Geijn 2008) with another term in place of
x z. numba's own loops would keep the sums in memory, so the innermost loop is written in LLVM's
vector types, which compile for any processor.
"""

import math
from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from smolab.solver.compiled import compiled

HEIGHT, LINE_BYTES = 4, 64
"""A block is this many queries by one cache line of rows: eight of AVX2's sixteen registers."""
STRIP_BYTES = 2**17
"""All queries pass over this much of the rows before the next part, so that it stays in cache."""
SQUARE, ABSOLUTE, MAXIMUM = range(3)
"""The terms: (x - z)^2, |x - z|, and max(x, z). |x - z| is 2 max(x, z) - x - z, so the last gives
L1 distances in two operations a term, not three, but only to the rounding of the rows' sums."""
GAIN = 4.0
"""L1 terms are multiplied by this, exactly, so that the otherwise idle multipliers add them up."""


class Packed(NamedTuple):
    """Rows in the order in which the blocks read them."""

    lines: np.ndarray
    """Aligned with the cache, and padded with zeros: (lines, columns, rows in a line)."""
    totals: np.ndarray
    """The rows' sums, added in the order of a block's, so that equal rows are exactly 0 apart."""

    @classmethod
    def of(cls, rows: np.ndarray, dtype: type) -> "Packed":
        lanes = LINE_BYTES // np.dtype(dtype).itemsize
        shape = -(-len(rows) // lanes), rows.shape[1], lanes
        memory: np.ndarray = np.zeros(math.prod(shape) + lanes, dtype)
        start = -memory.ctypes.data % LINE_BYTES // memory.itemsize
        packed = cls(memory[start : start - lanes].reshape(shape), np.zeros(len(rows), dtype))
        _fill(rows, packed)
        return packed


@compiled()
def _fill(rows: np.ndarray, packed: Packed) -> None:
    lanes = packed.lines.shape[2]
    for i in range(len(rows)):
        line, lane = divmod(i, lanes)
        for k in range(rows.shape[1]):
            packed.lines[line, k, lane] = rows[i, k]
            packed.totals[i] += packed.lines[line, k, lane]


@compiled()
def write_distances(
    left: Packed, indices: np.ndarray, right: Packed, term: int, root: bool, out: np.ndarray
) -> None:
    """Write the L1 or L2 distances between `left[indices]` and `right`; squared, unless `root`."""
    lines, columns, lanes = right.lines.shape
    queries = np.zeros((len(indices) + HEIGHT, columns), out.dtype)
    for i, n in enumerate(indices):
        for k in range(columns):
            queries[i, k] = left.lines[n // lanes, k, n % lanes]
    strip = min(1 + STRIP_BYTES // (LINE_BYTES * columns + 1), 32)
    sums = np.empty((HEIGHT, strip * lanes), out.dtype)
    scale = out.dtype.type(1 if term == SQUARE else 1 / GAIN)
    for first in range(0, lines, strip):
        start, count = first * lanes, min(strip, lines - first)
        for top in range(0, len(indices), HEIGHT):
            for line in range(count):
                _sum_terms(term, queries, top, right.lines, first + line, sums, line * lanes)
            for i in range(top, min(top + HEIGHT, len(indices))):
                row, found = out[i, start : start + count * lanes], sums[i - top]
                if term == MAXIMUM:
                    total, totals = left.totals[indices[i]], right.totals[start:]
                    for j in range(len(row)):
                        row[j] = (found[j] * scale - total) + (found[j] * scale - totals[j])
                else:
                    for j in range(len(row)):
                        row[j] = np.sqrt(found[j]) if root else found[j] * scale


@intrinsic
def _sum_terms(
    typing: Any, term: Any, queries: Any, top: Any, lines: Any, line: Any, sums: Any, start: Any
) -> Any:
    """Write one block to `sums[:, start:]`: `queries[top : top + HEIGHT]` with `lines[line]`."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        real, lanes = context.get_value_type(sums.dtype), 8 * LINE_BYTES // sums.dtype.bitwidth
        vector, zero = ir.VectorType(real, lanes), cgutils.intp_t(0)
        first_lane = ir.Constant(ir.VectorType(cgutils.int32_t, lanes), None)
        name = f"llvm.fabs.v{lanes}f{sums.dtype.bitwidth}"
        absolute = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(vector, [vector]), name
        )

        def address(argument: int, *index: Any, of: Any = vector) -> Any:
            kind = signature.args[argument]
            array = context.make_array(kind)(context, builder, values[argument])
            pointer = cgutils.get_item_pointer(context, builder, kind, array, index)
            return builder.bitcast(pointer, of.as_pointer())

        def add_term(which: int, total: Any, x: Any, z: Any) -> None:
            step, gain = builder.fsub(x, z), vector([GAIN] * lanes)
            factors = {
                SQUARE: (step, step),
                ABSOLUTE: (builder.call(absolute, [step]), gain),
                MAXIMUM: (builder.select(builder.fcmp_ordered(">", x, z), x, z), gain),
            }
            product = builder.fmul(*factors[which], flags=["contract"])
            builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)

        shape = context.make_array(queries)(context, builder, values[1]).shape
        for which in SQUARE, ABSOLUTE, MAXIMUM:
            with builder.if_then(builder.icmp_signed("==", values[0], values[0].type(which))):
                totals = [cgutils.alloca_once_value(builder, vector(None)) for _ in range(HEIGHT)]
                with cgutils.for_range(builder, builder.extract_value(shape, 1)) as column:
                    z = builder.load(address(3, values[4], column.index, zero), align=1)
                    for i, total in enumerate(totals):
                        row = builder.add(values[2], cgutils.intp_t(i))
                        x = builder.load(address(1, row, column.index, of=real))
                        x = builder.insert_element(vector(None), x, zero)
                        add_term(which, total, builder.shuffle_vector(x, x, first_lane), z)
                for i, total in enumerate(totals):
                    builder.store(builder.load(total), address(5, cgutils.intp_t(i), values[6]), 1)

    return types.void(term, queries, top, lines, line, sums, start), generate
