"""Class labels: which spellings are one class, and which class is positive."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal

import numpy as np

from smolab.pipeline.core.cells import as_written
from smolab.pipeline.core.errors import UserError

MISSING = frozenset({"", "?", "na", "n/a", "#n/a", "nan", "null", "<null>", "<na>"})
"""In lower case, the ways to write that there is no value."""

_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d{1,3})?", re.ASCII)
_CONVENTIONS = [("1", "-1"), ("1", "0"), ("true", "false"), ("yes", "no"), ("positive", "negative")]


def class_key(label: str) -> str:
    """What all spellings of a class share: `Yes` and `yes ` have one key, as do `+1` and `1.0`."""
    key = " ".join(unicodedata.normalize("NFC", as_written(label)).casefold().split())
    number = key.replace("\N{MINUS SIGN}", "-")
    if _NUMBER.fullmatch(number):
        return f"{Decimal(number.replace(',', '.')).normalize() + 0:f}"
    return key


def is_number(label: str) -> bool:
    return _NUMBER.fullmatch(class_key(label)) is not None


def find_classes(labels: Iterable[str]) -> tuple[str, ...]:
    """The commonest spelling of each class; numbers first, by value, then words."""
    spellings: dict[str, str] = {}
    for label, _ in Counter(labels).most_common():
        spellings.setdefault(class_key(label), as_written(label).strip())
    order = sorted(spellings, key=lambda key: (float(key) if is_number(key) else np.inf, key))
    return tuple(spellings[key] for key in order)


def class_indices(labels: Sequence[str], classes: Sequence[str]) -> np.ndarray:
    """The index in `classes` of each label, or -1 for a label that is none of them."""
    by_key = {class_key(name): index for index, name in enumerate(classes)}
    by_label = {label: by_key.get(class_key(label), -1) for label in set(labels)}
    return np.array([by_label[label] for label in labels], dtype=np.int64)


def conventional_positive(classes: Sequence[str]) -> int | None:
    """The index of +1, 1, true, yes or positive, if any other class is its usual opposite."""
    keys = [class_key(name) for name in classes]
    for positive, negative in _CONVENTIONS:
        if positive in keys and set(keys) <= {positive, negative}:
            return keys.index(positive)
    return None


def choose_positive(classes: Sequence[str], y: np.ndarray, wanted: str | None) -> int | None:
    """The index of the positive class: the one wanted, the conventional one, or the rarer in `y`.

    None where there are more than two classes and none is wanted.
    """
    if wanted is not None:
        index = int(class_indices([wanted], classes)[0])
        if index < 0:
            raise UserError(
                f"The positive class {wanted!r} is not a label. Choose from {listing(classes)}."
            )
        return index
    conventional = conventional_positive(classes)
    if conventional is not None or len(classes) != 2:
        return conventional
    first, second = np.bincount(y, minlength=2)
    return 0 if first < second else 1


def listing(names: Sequence[str], most: int = 12) -> str:
    """Names in quotes for a message, cut short if they are many."""
    shown = ", ".join(quoted(name) for name in names[:most])
    return shown if len(names) <= most else f"{shown} and {len(names) - most:,} more"


def quoted(text: str) -> str:
    return repr(text if len(text) <= 40 else text[:37] + "...")
