"""Format counts, lists, commands and spelling suggestions for messages."""

import re
import shlex
import sys
from collections.abc import Collection, Iterable
from difflib import get_close_matches

MAX_LISTED = 12


def nearest(typed: str, names: Collection[str]) -> str | None:
    """Return the name that is most similar to `typed`, if any is close."""
    # The last part of a name matches too, so that tol finds solver.tol, and pima keel/pima.
    spellings = {re.split(r"[./]", name)[-1].casefold(): name for name in names}
    spellings |= {name.casefold(): name for name in names}
    near = get_close_matches(typed.casefold(), spellings, n=1)
    return spellings[near[0]] if near else None


def hint(typed: str, names: Collection[str], otherwise: str = "") -> str:
    """Return a sentence that suggests the nearest name, or lists the names if they are few."""
    if near := nearest(typed, names):
        return f"Did you mean {near}?"
    return f"The choices are {', '.join(names)}." if len(names) <= MAX_LISTED else otherwise


def capital(text: str) -> str:
    """Return the text with its first letter in upper case, and the others as they are."""
    return text[:1].upper() + text[1:]


def count(amount: int, noun: str) -> str:
    """Return a number with its noun, as in `1 row` or `1,200 rows`."""
    return f"{amount:,} {noun}{'' if amount == 1 else 's'}"


def listing(names: Iterable[str], most: int = 12) -> str:
    """Return the names as `a, b and c`, or as `a, b and 7 more`."""
    every = list(dict.fromkeys(names))
    if len(every) > most:
        every[most - 1 :] = [f"{len(every) - most + 1:,} more"]
    return " and ".join(filter(None, [", ".join(every[:-1]), *every[-1:]]))


def shell_command(words: Iterable[str]) -> str:
    """Join words into a command that can be pasted into this system's shell."""
    if sys.platform != "win32":
        return shlex.join(words)
    # cmd knows no single quotes, and PowerShell splits at commas and runs what is in parentheses.
    return " ".join(
        word if re.fullmatch(r"[\w+=:./\\-]+", word) else '"' + _escaped_for_windows(word) + '"'
        for word in words
    )


def _escaped_for_windows(word: str) -> str:
    """Double each quote, and the backslashes that would otherwise escape one."""
    return re.sub(r'(\\+)(?="|\Z)', r"\1\1", word).replace('"', '""')
