"""The compiled steps of SMO.

The variables are signed, with lower_i <= beta_i <= upper_i, and each group of them keeps its sum.
`gradient` is -linear_term - K beta, the direction in which the dual improves (Keerthi's -F). Up
holds the examples whose beta can rise, and Low those whose beta can fall. A group's KKT gap is
max(gradient over Up) - min(gradient over Low), and the problem's is the largest of those.
"""

from typing import Any, NamedTuple

import numpy as np

from smolab.solver.compiled import compiled

INDEX_BITS = 1023
"""The low bits of a key hold a place in the working set, which therefore has up to 1,024."""
NO_KEY = -(2**63)
TINY_CURVATURE = 1e-12


class State(NamedTuple):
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
    """A working set. The kernel of its members i and j is `store[slots[i], columns[j]]`."""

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
            top = max(top, _ordered(gradient[k] + _unless(inside & (beta[k] < upper[k]))))
            bottom = max(bottom, _ordered(_unless(inside & (beta[k] > lower[k])) - gradient[k]))
        tops[g], bottoms[g] = _unordered(top), -_unordered(bottom)
        gap = np.maximum(gap, tops[g] - bottoms[g])  # which keeps a NaN
    return gap, tops, bottoms


def levels(state: State) -> np.ndarray:
    """Return for each group the gradient that its free variables share at the optimum."""
    _, tops, bottoms = extremes(state)
    free, found = state.free, []
    for g, ends in enumerate(zip(tops, bottoms, strict=True)):
        values = state.gradient[free & (state.group == g)]
        if not len(values):  # Any level between the extremes will do. One may be infinite.
            values = np.array([end for end in ends if np.isfinite(end)] or [0.0])
        found.append(values.mean())
    return np.array(found)


def worst_of_each_side(state: State, count: int) -> np.ndarray:
    """Return the `count` most urgent of Up and of Low, whether or not they violate anything."""
    tops = np.full(state.group.max() + 1, np.inf)
    return choose_working_set(state, tops, -tops, np.arange(0), 2 * max(count, len(tops)))


@compiled()
def choose_working_set(
    state: State, tops: np.ndarray, bottoms: np.ndarray, previous: np.ndarray, size: int
) -> np.ndarray:
    """Return up to `size` examples: the worst violators, then the previous set, free ones first.

    Keeping part of the previous set stops the rounds from undoing each other (Joachims 1999).
    """
    beta, gradient, lower, upper, group = state
    n = len(beta)
    chosen = np.empty(size, np.int64)
    taken = np.zeros(n, np.bool_)
    count = 0
    urgency = np.empty(n)
    each = max(1, size // (len(tops) * (4 if len(previous) else 2)))
    for g in range(len(tops)):
        for sign, limit, floor in ((1.0, upper, bottoms[g]), (-1.0, lower, -tops[g])):
            for k in range(n):
                urgency[k] = sign * gradient[k] + _unless((group[k] == g) & (beta[k] != limit[k]))
            for k in _largest(urgency, floor, each):
                if k >= 0 and not taken[k]:
                    chosen[count], taken[k] = k, True
                    count += 1
    for free in (True, False):
        for k in previous:
            if count < size and not taken[k] and (lower[k] < beta[k] < upper[k]) == free:
                chosen[count], taken[k] = k, True
                count += 1
    return chosen[:count]


@compiled()
def _largest(values: np.ndarray, floor: float, count: int) -> np.ndarray:
    """Return the indices of the `count` largest values above `floor`, padded with -1."""
    heap, indices = np.full(count, floor), np.full(count, -1)
    for k in range(len(values)):
        if values[k] > heap[0]:
            hole, child = 0, 1
            while child < count:
                if child + 1 < count and heap[child + 1] < heap[child]:
                    child += 1
                if heap[child] >= values[k]:
                    break
                heap[hole], indices[hole] = heap[child], indices[child]
                hole, child = child, 2 * child + 1
            heap[hole], indices[hole] = values[k], k
    return indices


@compiled(error_model="numpy", fastmath={"contract"})
def optimise_pairs(
    state: State,
    members: np.ndarray,
    store: np.ndarray,
    slots: np.ndarray,
    columns: np.ndarray,
    second_order: bool,
    target: float,
    max_iter: int,
) -> tuple[int, np.ndarray]:
    """Optimise pairs within a `Block` until its own gap is under `target`.

    Update `state.beta`, but not the gradient. Return the number of pairs and each member's change.
    """
    size = len(members)
    beta, gradient, group = state.beta[members], state.gradient[members], state.group[members]
    lower, upper, diagonal = state.lower[members], state.upper[members], np.empty(size)
    up = np.full((_count_groups(group), size), -np.inf)  # a mask for each group
    low = up.copy()
    for k in range(size):
        diagonal[k] = store[slots[k], columns[k]]
        up[group[k], k], low[group[k], k] = _unless(beta[k] < upper[k]), _unless(beta[k] > lower[k])
    K = np.empty((size, size), store.dtype)  # small enough for the CPU cache
    gathered = np.zeros(size, np.bool_)

    n_iter = 0
    while n_iter < max_iter:
        gap, i, j = -np.inf, 0, 0
        for g in range(len(up)):
            pair = _most_violating_pair(gradient, up[g], low[g])
            if pair[0] > gap:
                gap, i, j = pair
        g = group[i]
        if not gap >= target:
            break
        if not gathered[i]:
            gathered[i] = _gather(store[slots[i]], columns, K[i])
        if second_order:
            j = _best_partner(i, gradient, low[g], diagonal, K)
        if not gathered[j]:
            gathered[j] = _gather(store[slots[j]], columns, K[j])

        curvature = _positive(diagonal[i] + diagonal[j] - 2.0 * K[i, j])
        step = min((gradient[i] - gradient[j]) / curvature, upper[i] - beta[i], beta[j] - lower[j])
        beta[i], beta[j] = _move(beta[i], step, upper[i]), _move(beta[j], -step, lower[j])
        for k in (i, j):
            up[g, k], low[g, k] = _unless(beta[k] < upper[k]), _unless(beta[k] > lower[k])
        for k in range(size):
            gradient[k] -= step * (np.float64(K[i, k]) - np.float64(K[j, k]))
        n_iter += 1

    change = np.empty(size)
    for k in range(size):
        change[k] = beta[k] - state.beta[members[k]]
        state.beta[members[k]] = beta[k]
    return n_iter, change


@compiled()
def _most_violating_pair(
    gradient: np.ndarray, up: np.ndarray, low: np.ndarray
) -> tuple[float, int, int]:
    """Return a group's gap, and the places of its extremes (Keerthi et al. 2001)."""
    top = bottom = NO_KEY
    for k in range(len(gradient)):
        top = max(top, _key(gradient[k] + up[k], k))
        bottom = max(bottom, _key(low[k] - gradient[k], k))
    i, j = top & INDEX_BITS, bottom & INDEX_BITS
    return (gradient[i] + up[i]) - (gradient[j] - low[j]), i, j


@compiled(inline="always")
def _best_partner(
    i: int, gradient: np.ndarray, low: np.ndarray, diagonal: np.ndarray, K: np.ndarray
) -> int:
    """Return the partner of i in Low that promises the most (Fan, Chen and Lin 2005)."""
    best = NO_KEY
    for k in range(len(gradient)):
        slope = gradient[i] - gradient[k] + low[k]
        gain = slope * abs(slope) / _positive(diagonal[i] + diagonal[k] - 2.0 * K[i, k])
        best = max(best, _key(gain, k))
    return best & INDEX_BITS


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
    return curvature if curvature > 0 else TINY_CURVATURE


@compiled()
def _unless(allowed: bool) -> float:
    """Return 0 if allowed, else -inf: a mask to add, which keeps branches out of the loops."""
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
def _key(value: float, index: int) -> int:
    """Return `value` with its last bits replaced by `index`, so that one maximum finds both."""
    return (_ordered(value) & ~INDEX_BITS) | index


@compiled()
def _gather(row: np.ndarray, members: np.ndarray, out: np.ndarray) -> bool:
    for k in range(len(members)):
        out[k] = row[np.uint64(members[k])]
    return True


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
