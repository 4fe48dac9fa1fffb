"""Hints for a misspelt name."""

import re
from collections.abc import Collection
from difflib import get_close_matches

MOST_LISTED = 12


def nearest(typed: str, names: Collection[str]) -> str | None:
    # The last part counts as a spelling, so that tol finds solver.tol, and pima keel/pima.
    spellings = {re.split(r"[./]", name)[-1].casefold(): name for name in names}
    spellings |= {name.casefold(): name for name in names}
    near = get_close_matches(typed.casefold(), spellings, n=1)
    return spellings[near[0]] if near else None


def hint(typed: str, names: Collection[str], otherwise: str = "") -> str:
    """A sentence with the nearest name, or with all the names where they are few."""
    if near := nearest(typed, names):
        return f"Did you mean {near}?"
    return f"The choices are {', '.join(names)}." if len(names) <= MOST_LISTED else otherwise
