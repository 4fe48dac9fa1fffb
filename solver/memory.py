"""Refuses a fit that this machine or container cannot hold."""

from collections.abc import Callable

import proclimits
import psutil

NEGLIGIBLE = 2**26
"""Fewer bytes than these are not worth asking the system about."""


def spare_bytes() -> float:
    """Return the memory of the container or else the machine, less what this process holds."""
    budget = proclimits.get_memory_budget()
    limit = budget.limit if budget else psutil.virtual_memory().total
    return limit - psutil.Process().memory_info().rss


def require_room(argument: str, value: float, need: Callable[[float], float]) -> None:
    """Raise MemoryError, with a value that fits, if the bytes `need(value)` are too many."""
    if need(value) < NEGLIGIBLE or need(value) <= (spare := spare_bytes()):
        return
    smaller = (2**power for power in range(40, -1, -1) if need(2**power) <= spare)
    fitting = next(smaller, None)
    raise MemoryError(
        f"With {argument}={value:.0f} this fit needs up to {need(value) / 2**30:,.2f} GB of "
        f"memory, and there are {spare / 2**30:,.2f} GB. "
        + (f"It fits with {argument}={fitting}." if fitting else "Fit on fewer rows.")
    )
