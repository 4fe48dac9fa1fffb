"""Distances and dot products of dense rows, in blocks that stay in the CPU's vector registers.

This is the scheme of a matrix product (Goto and van de Geijn 2008), for any term in place of x z.
numba's own loops would keep the sums in memory, so the innermost loop is written in LLVM's vector
types, which compile for any processor.
"""

import math
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.codegen import get_host_cpu_features
from numba.extending import intrinsic

from smolab.solver.compiled import compiled

HEIGHT, LINE_BYTES = 8 if "+avx512f" in get_host_cpu_features() else 4, 64
"""A block is this many queries by one cache line of rows. That makes eight vector registers, whose
independent sums keep two multipliers busy."""
STRIP_BYTES = 2**17
"""All queries pass over this much of the rows before the next part, so that it stays in cache."""
TERMS = PRODUCT, SQUARE, ABSOLUTE, MAXIMUM = range(4)
"""x z, (x - z)^2, |x - z|, and max(x, z). |x - z| is 2 max(x, z) - x - z, so the last gives
L1 distances in two operations a term, not three, but only to the rounding of the rows' sums."""
GAIN = 4.0
"""L1 terms are multiplied by this, exactly, so that the otherwise idle multipliers add them up."""


class Packed:
    """A fixed set of rows, in the order in which the blocks read them."""

    def __init__(self, rows: np.ndarray, term: int) -> None:
        lanes = LINE_BYTES // rows.itemsize
        shape = -(-len(rows) // lanes), rows.shape[1], lanes
        memory = np.zeros(math.prod(shape) + lanes, rows.dtype)
        start = -memory.ctypes.data % LINE_BYTES // rows.itemsize
        self._lines = memory[start : start - lanes].reshape(shape)
        """Aligned with the cache, and padded with zeros: (lines, columns, rows in a line)."""
        for lane in range(lanes):
            self._lines[: len(rows[lane::lanes]), :, lane] = rows[lane::lanes]
        self._term, self._totals = term, _totals(rows)

    def sums(self, queries: np.ndarray, root: bool = False) -> np.ndarray:
        """Return the distances or products of these rows with its own, or their square roots."""
        if queries.shape[1] != self._lines.shape[1]:
            raise ValueError(
                f"Rows of {queries.shape[1]} columns meet rows of {self._lines.shape[1]}."
            )
        out = np.empty((len(queries), len(self._totals)), queries.dtype)
        _write_sums(queries, self._lines, self._totals, self._term, root, out)
        return out


@compiled()
def _totals(rows: np.ndarray) -> np.ndarray:
    """Sum each row in the order of a block, so that equal rows are exactly 0 apart."""
    totals = np.zeros(len(rows), rows.dtype)
    for i in range(len(rows)):
        for k in range(rows.shape[1]):
            totals[i] += rows[i, k]
    return totals


@compiled()
def _write_sums(
    rows: np.ndarray, lines: np.ndarray, totals: np.ndarray, term: int, root: bool, out: np.ndarray
) -> None:
    _, columns, lanes = lines.shape
    strip = min(1 + STRIP_BYTES // (LINE_BYTES * columns + 1), 32)
    sums, own = np.empty((HEIGHT, strip * lanes), out.dtype), _totals(rows)
    scale = out.dtype.type(1 / GAIN if term >= ABSOLUTE else 1)
    for first in range(0, len(lines), strip):
        last = min(first + strip, len(lines))
        for top in range(0, len(rows), HEIGHT):
            # Whole blocks that need no further step go straight to `out`, and others to `sums`.
            is_direct = term < ABSOLUTE and not root and top + HEIGHT <= len(rows)
            rest = min(last, len(totals) // lanes) if is_direct else first
            for line in range(first, rest):
                _sum_terms(term, rows, top, lines, line, out[top:], line * lanes)
            for line in range(rest, last):
                _sum_terms(term, rows, top, lines, line, sums, (line - rest) * lanes)
            for i in range(top, min(top + HEIGHT, len(rows))):
                row, found = out[i, rest * lanes : last * lanes], sums[i - top]
                if term == MAXIMUM:
                    total, others = own[i], totals[rest * lanes :]
                    for j in range(len(row)):
                        row[j] = (found[j] * scale - total) + (found[j] * scale - others[j])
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
                PRODUCT: (x, z),
                SQUARE: (step, step),
                ABSOLUTE: (builder.call(absolute, [step]), gain),
                MAXIMUM: (builder.select(builder.fcmp_ordered(">", x, z), x, z), gain),
            }
            product = builder.fmul(*factors[which], flags=["contract"])
            builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)

        shape = context.make_array(queries)(context, builder, values[1]).shape
        height, columns = cgutils.unpack_tuple(builder, shape)
        rows = [builder.add(values[2], cgutils.intp_t(i)) for i in range(HEIGHT)]
        # Beyond the last query, the first is repeated.
        rows = [builder.select(builder.icmp_signed("<", row, height), row, zero) for row in rows]
        for which in TERMS:
            with builder.if_then(builder.icmp_signed("==", values[0], values[0].type(which))):
                totals = [cgutils.alloca_once_value(builder, vector(None)) for _ in range(HEIGHT)]
                with cgutils.for_range(builder, columns) as column:
                    z = builder.load(address(3, values[4], column.index, zero), align=1)
                    for row, total in zip(rows, totals, strict=True):
                        x = builder.load(address(1, row, column.index, of=real))
                        x = builder.insert_element(vector(None), x, zero)
                        add_term(which, total, builder.shuffle_vector(x, x, first_lane), z)
                for i, total in enumerate(totals):
                    builder.store(builder.load(total), address(5, cgutils.intp_t(i), values[6]), 1)

    return types.void(term, queries, top, lines, line, sums, start), generate
