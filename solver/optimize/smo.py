"""The compiled steps of SMO.

The variables are signed, with lower_i <= beta_i <= upper_i, and each group of them keeps its sum.
`gradient` is -linear_term - K beta, the direction in which the dual improves (Keerthi's -F). Up
holds the examples whose beta can rise, and Low those whose beta can fall. A group's KKT gap is
max(gradient over Up) - min(gradient over Low), and the problem's is the largest of those.
"""

from typing import Any, NamedTuple

import numpy as np

from smolab.solver.compiled import compiled

INDEX_BITS = 8191
"""The low bits of a key hold an index into the working set, which limits its size to 8,192."""
NO_CANDIDATE = 2**31 - 1
MAX_GRADIENT = 1e30
LANES = 32
"""The rows of a block are padded to whole vectors of this many values."""
MIN_CURVATURE = 1e-12
"""Replaces a curvature that is not positive."""


class State(NamedTuple):
    """The variables of a dual, with their gradient and bounds."""

    beta: np.ndarray
    gradient: np.ndarray
    lower: np.ndarray
    upper: np.ndarray
    group: np.ndarray
    """Numbered from 0, as uint8."""

    @property
    def free(self) -> np.ndarray:
        return (self.lower < self.beta) & (self.beta < self.upper)

    def take(self, indices: np.ndarray) -> "State":
        """Return a copy of the state at these ascending indices, or itself if they are all."""
        if len(indices) == len(self.beta):
            return self
        return State(*(values[indices] for values in self))


class Block(NamedTuple):
    """A working set. The kernel of its members i and j is `store[slots[i], columns[j]]`.

    If `columns` is empty, every column of the store is a member, and those whose slot is -1 are
    held fixed.
    """

    members: np.ndarray
    store: np.ndarray
    slots: np.ndarray
    columns: np.ndarray


@compiled()
def extremes(state: State) -> tuple[float, np.ndarray, np.ndarray]:
    """Return the KKT gap, and each group's largest gradient in Up and smallest in Low."""
    beta, gradient, lower, upper, group = state
    tops, bottoms = np.empty((2, _count_groups(group)))
    gap = -np.inf
    for g in range(len(tops)):
        top = bottom = _ordered(-np.inf)
        for k in range(len(beta)):
            inside = group[k] == g
            top = max(top, _ordered(gradient[k] + _mask(inside & (beta[k] < upper[k]))))
            bottom = max(bottom, _ordered(_mask(inside & (beta[k] > lower[k])) - gradient[k]))
        tops[g], bottoms[g] = _unordered(top), -_unordered(bottom)
        gap = np.maximum(gap, tops[g] - bottoms[g])  # which keeps a NaN
    return gap, tops, bottoms


@compiled()
def count_free(state: State) -> int:
    beta, _, lower, upper, _ = state
    count = 0
    for k in range(len(beta)):
        count += (lower[k] < beta[k]) & (beta[k] < upper[k])
    return count


@compiled(fastmath={"reassoc"})
def levels(state: State) -> np.ndarray:
    """Return for each group the gradient that its free variables share at the optimum."""
    beta, gradient, lower, upper, group = state
    _, tops, bottoms = extremes(state)
    found = np.empty(len(tops))
    for g in range(len(tops)):
        total, count = 0.0, 0
        for k in range(len(beta)):
            is_free = (group[k] == g) & (lower[k] < beta[k]) & (beta[k] < upper[k])
            total, count = total + (gradient[k] if is_free else 0.0), count + is_free
        if not count:  # Any level between the extremes will do. One may be infinite.
            for end in tops[g], bottoms[g]:
                if np.isfinite(end):
                    total, count = total + end, count + 1
        found[g] = total / max(count, 1)
    return found


@compiled()
def active_set(state: State) -> np.ndarray:
    """Return the variables that are free, or that could be part of a violating pair."""
    beta, gradient, lower, upper, group = state
    _, tops, bottoms = extremes(state)
    active, count = np.empty(len(beta), np.int64), 0
    for k in range(len(beta)):
        active[count] = k  # No branch: it is overwritten unless it counts.
        can_rise = (beta[k] < upper[k]) & (gradient[k] >= bottoms[group[k]])
        count += can_rise | ((beta[k] > lower[k]) & (gradient[k] <= tops[group[k]]))
    return active[:count]


def worst_of_each_side(state: State, count: int) -> np.ndarray:
    """Return the `count` variables of Up and of Low with the most extreme gradients."""
    _, tops, bottoms = extremes(state)
    size = 2 * max(count, len(tops))
    return choose_working_set(state, tops, bottoms, np.arange(0), size, size, False)


@compiled()
def choose_working_set(
    state: State,
    tops: np.ndarray,
    bottoms: np.ndarray,
    previous: np.ndarray,
    size: int,
    fresh: int,
    must_violate: bool,
) -> np.ndarray:
    """Return up to `size` variables: the `fresh` worst violators, then some of the previous set.

    Of those, free variables come first. Keeping part of the previous set stops the rounds from
    undoing each other (Joachims 1999).
    """
    beta, gradient, lower, upper, group = state
    n, count = len(beta), 0
    chosen, taken, lag = np.empty(size, np.int64), np.zeros(n, np.bool_), np.empty(n, np.int32)
    for side in range(2 * len(tops)):
        g, each = side // 2, max(1, fresh // (2 * len(tops)))
        sign, limit, best = (-1.0, lower, bottoms[g]) if side % 2 else (1.0, upper, tops[g])
        gap = tops[g] - bottoms[g] if must_violate else np.inf
        for k in range(n):
            distance = sign * (best - gradient[k])
            is_candidate = (group[k] == g) & (beta[k] != limit[k]) & (distance < gap)
            lag[k] = _bits(abs(distance)) if is_candidate else NO_CANDIDATE
        cut, ties = _threshold(lag, each)
        for k in range(n):
            if lag[k] <= cut:
                ties -= lag[k] == cut
                if not taken[k] and (lag[k] < cut or ties >= 0):
                    chosen[count], taken[k] = k, True
                    count += 1
    for free in (True, False):
        for k in previous:
            if count < size and not taken[k] and (lower[k] < beta[k] < upper[k]) == free:
                chosen[count], taken[k] = k, True
                count += 1
    return chosen[:count]


@compiled()
def _threshold(values: np.ndarray, count: int) -> tuple[int, int]:
    """Return the cut-off for the `count` lowest values, and how many ties at it are included.

    Bisection counts with vector instructions, which is several times as fast as a heap.
    """
    int32: Any = np.int32
    low, high, below, cut = 0, NO_CANDIDATE, 0, int32(NO_CANDIDATE)
    while high - low > 1 and below < count:
        found = int32(0)
        for k in range(len(values)):
            found = int32(found + (values[k] < cut))
        if found <= count:
            low, below = cut, found
        else:
            high = cut
        cut = int32((low + high) // 2)
    return min(low, NO_CANDIDATE - 1), count - below


@compiled(error_model="numpy", fastmath={"contract"})
def optimise_pairs(
    state: State,
    members: np.ndarray,
    store: np.ndarray,
    slots: np.ndarray,
    columns: np.ndarray,
    second_order: bool,
    relaxation: float,
    target: float,
    max_iter: int,
) -> tuple[int, np.ndarray]:
    """Optimise pairs within a `Block` until its own KKT gap is under `target`.

    Each step is `relaxation` times the step to its pair's optimum, clipped at the bounds. Update
    `state.beta` but not the gradient. Return the number of pairs and each member's change.

    The members' gradient is tracked in the kernel's precision. That is enough for one round, since
    it is relative to the largest in its group, and in units of `target`.
    """
    beta, exact, lower, upper, group = state
    real, size, groups = store.dtype.type, len(members), _count_groups(group)
    in_place = len(columns) == 0
    width = size if in_place else -(-size // LANES) * LANES
    K = store if in_place else np.empty((size, width), store.dtype)
    places, change = np.empty(size, np.int64), np.empty(size)
    gradient, diagonal = np.empty(width, store.dtype), np.empty(width, store.dtype)
    up, low = np.empty((groups, width), np.int32), np.empty((groups, width), np.int32)
    highs, leasts = np.empty(groups, np.int64), np.empty(groups, np.int64)
    for k in range(width):
        gradient[k] = diagonal[k] = 0
    for k in range(size):
        change[k], places[k] = beta[members[k]], slots[k] if in_place else -1
        if slots[k] >= 0:
            diagonal[k] = store[slots[k], k if in_place else columns[k]]
    for g in range(groups):
        top, bottom, highs[g], leasts[g] = -np.inf, np.inf, 0, 0
        for k in range(width):
            m = members[min(k, size - 1)]
            takes_part = k < size and slots[k] >= 0 and group[m] == g
            up[g, k] = _tag(k, takes_part & (beta[m] < upper[m]))
            low[g, k] = _tag(k, takes_part & (beta[m] > lower[m]))
            if exact[m] > top and up[g, k] >= 0:
                top, highs[g] = exact[m], k
            if exact[m] < bottom and low[g, k] >= 0:
                bottom, leasts[g] = exact[m], k
        for k in range(size):
            if group[members[k]] == g:
                gradient[k] = min(
                    max((exact[members[k]] - top) / target, -MAX_GRADIENT), MAX_GRADIENT
                )

    n_iter = 0
    while n_iter < max_iter:
        gap, g = -np.inf, 0
        for each in range(groups):  # The most violating pair (Keerthi et al. 2001).
            i, j = highs[each], leasts[each]
            found = np.float64(gradient[i] - gradient[j])
            if found > gap and up[each, i] >= 0 and low[each, j] >= 0:
                gap, g = found, each
        if not gap >= 1:
            break
        i, j = highs[g], leasts[g]
        a = places[i] if places[i] >= 0 else _copy_row(store[slots[i]], columns, K, places, i)
        if second_order:  # The partner with the largest gain (Fan, Chen and Lin 2005).
            best, first, own, smallest = (
                _key(0, j),
                gradient[i],
                diagonal[i],
                np.float32(MIN_CURVATURE),
            )
            unit = real(1 / _positive(own + diagonal[j] - 2.0 * K[a, j]))  # keeps gains in range
            for k in range(width):
                slope = np.float32(first - gradient[k])
                pair_curvature = np.float32(
                    unit * own + unit * diagonal[k] - (unit + unit) * K[a, k]
                )
                gain = (
                    slope * abs(slope) / (pair_curvature if pair_curvature > smallest else smallest)
                )
                best = max(best, _key(gain, low[g, k]))
            if gradient[best & INDEX_BITS] < first:
                j = best & INDEX_BITS
        b = places[j] if places[j] >= 0 else _copy_row(store[slots[j]], columns, K, places, j)

        p, q = members[i], members[j]
        curvature = _positive(np.float64(diagonal[i]) + diagonal[j] - 2.0 * K[a, j])
        step = relaxation * target * (gradient[i] - gradient[j]) / curvature
        step = min(step, upper[p] - beta[p], beta[q] - lower[q])
        beta[p], beta[q] = _move(beta[p], step, upper[p]), _move(beta[q], -step, lower[q])
        up[g, i], low[g, i] = _tag(i, beta[p] < upper[p]), _tag(i, beta[p] > lower[p])
        up[g, j], low[g, j] = _tag(j, beta[q] < upper[q]), _tag(j, beta[q] > lower[q])
        n_iter += 1

        # One pass applies the step and finds the extremes. Keys sort only where they are positive,
        # so they are measured from a known member of Up and of Low, as j and i now are.
        highs[g], leasts[g], scaled_step = j, i, real(step / target)
        for g in range(groups):
            i, j = highs[g], leasts[g]
            floor = gradient[i] - scaled_step * (K[a, i] - K[b, i])
            ceiling = gradient[j] - scaled_step * (K[a, j] - K[b, j])
            high, least = _key(0, i), _key(0, j)
            for k in range(width):
                gradient[k] = value = gradient[k] - scaled_step * (K[a, k] - K[b, k])
                high = max(high, _key(value - floor, up[g, k]))
                least = max(least, _key(ceiling - value, low[g, k]))
            highs[g], leasts[g], scaled_step = high & INDEX_BITS, least & INDEX_BITS, real(0)

    for k in range(size):
        change[k] = beta[members[k]] - change[k]
    return n_iter, change


@compiled()
def _copy_row(
    row: np.ndarray, columns: np.ndarray, K: np.ndarray, places: np.ndarray, k: int
) -> int:
    """Copy a member's values to row k of K, which is small enough for the CPU cache."""
    _gather(row, columns, K[k])
    for padding in range(len(columns), K.shape[1]):
        K[k, padding] = 0
    places[k] = k
    return k


@compiled()
def _count_groups(group: np.ndarray) -> int:
    last = np.uint8(0)
    for k in range(len(group)):
        last = max(last, group[k])
    return int(last) + 1


@compiled()
def _move(beta: float, step: float, bound: float) -> float:
    """Return beta + step, or exactly the bound if the step was cut to reach it."""
    return bound if abs(bound - beta) <= abs(step) else beta + step


@compiled()
def _positive(curvature: float) -> float:
    return curvature if curvature > 0 else MIN_CURVATURE


@compiled()
def _mask(allowed: bool) -> float:
    """Return 0 if allowed, else -inf. Adding this keeps branches out of the loops."""
    return 0.0 if allowed else -np.inf


@compiled()
def _ordered(value: float) -> int:
    """Return an integer that sorts as `value` does. LLVM vectorises no maximum of floats."""
    bits: Any = np.float64(value).view(np.int64)
    return bits ^ ((bits >> 63) & (2**63 - 1))


@compiled()
def _unordered(bits: int) -> float:
    return np.int64(bits ^ ((bits >> 63) & (2**63 - 1))).view(np.float64)


@compiled()
def _bits(value: float) -> Any:
    """Return an integer that sorts as `value` does in float32, if that is not negative."""
    return np.float32(value).view(np.int32)


@compiled()
def _tag(index: int, allowed: bool) -> int:
    """Return `index`, with the sign bit set if it is not allowed, so that its key sorts last."""
    return index if allowed else index - 2**31


@compiled()
def _key(value: float, tag: int) -> Any:
    """Return `_bits` with a `_tag` in the low bits, so that one maximum finds value and index."""
    return np.int32((_bits(value) & ~INDEX_BITS) | tag)


@compiled()
def _gather(row: np.ndarray, members: np.ndarray, out: np.ndarray) -> None:
    for k in range(len(members)):
        out[k] = row[np.uint64(members[k])]


@compiled()
def gather_rows(
    source: np.ndarray, rows: np.ndarray, members: np.ndarray, store: np.ndarray, slots: np.ndarray
) -> None:
    """Copy `source[rows][:, members]` to `store[slots]`."""
    for k in range(len(rows)):
        _gather(source[rows[k]], members, store[slots[k]])


@compiled(fastmath={"contract"})
def subtract_rows(
    gradient: np.ndarray,
    store: np.ndarray,
    slots: np.ndarray,
    change: np.ndarray,
    start: int,
    stop: int,
) -> None:
    """Subtract `change @ store[slots]` from `gradient[start:stop]`, summing in float64."""
    part = gradient[start:stop]
    whole = len(slots) - len(slots) % 4
    for k in range(0, whole, 4):  # four rows at a time read memory about twice as fast as one
        a, b = store[slots[k], start:stop], store[slots[k + 1], start:stop]
        c, d = store[slots[k + 2], start:stop], store[slots[k + 3], start:stop]
        p, q, r, s = change[k], change[k + 1], change[k + 2], change[k + 3]
        for t in range(len(part)):
            part[t] -= p * a[t] + q * b[t] + r * c[t] + s * d[t]
    for k in range(whole, len(slots)):
        a, p = store[slots[k], start:stop], change[k]
        for t in range(len(part)):
            part[t] -= p * a[t]
