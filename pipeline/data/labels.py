"""Class labels: merge the spellings of a class, and choose the positive class."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal

import numpy as np

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.files import unescape_formula

MISSING = frozenset({"", "?", "na", "n/a", "nan", "null", "<null>", "<na>"}) | frozenset(
    {"#n/a", "#div/0!", "#value!", "#ref!", "#name?", "#num!", "#null!"}
)
"""The spellings of a missing value, and the error codes of spreadsheets, in lower case."""

_NUMBER = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d{1,3})?", re.ASCII)
_CONVENTIONS = [("1", "-1"), ("1", "0"), ("true", "false"), ("yes", "no"), ("positive", "negative")]


def class_key(label: str) -> str:
    """Return the normalised form of a label: the same for `Yes` and `yes `, or `+1` and `1.0`."""
    key = " ".join(unicodedata.normalize("NFC", unescape_formula(label)).casefold().split())
    number = key.replace("\N{MINUS SIGN}", "-")
    if _NUMBER.fullmatch(number):
        return f"{Decimal(number.replace(',', '.')).normalize() + 0:f}"
    return key


def is_number(label: str) -> bool:
    return _NUMBER.fullmatch(class_key(label)) is not None


def strip_punctuation(label: str) -> str:
    """Strip the quotes around a label, and a full stop after a word."""
    if len(label) > 2 and label[0] == label[-1] and label[0] in "'\"":
        label = label[1:-1]
    return label if len(label) < 2 or is_number(label) else label.removesuffix(".")


def class_order(label: str) -> tuple[float, str, str]:
    """Return the sort key of a class: numbers first, by value, and then words."""
    key = class_key(label)
    return float(key) if is_number(key) else np.inf, key, label


def find_classes(labels: Iterable[str]) -> tuple[str, ...]:
    """Return the most common spelling of each class. `labels` may map each to its count."""
    spellings: dict[str, str] = {}
    for label, _ in Counter(labels).most_common():
        spellings.setdefault(class_key(label), unescape_formula(label).strip())
    return tuple(sorted(spellings.values(), key=class_order))


def class_indices(labels: Sequence[str], classes: Sequence[str]) -> np.ndarray:
    """Return each label's index in `classes`, or -1 if it matches none.

    A label is matched as written, then normalised, then without punctuation. An ambiguous match
    does not count.
    """
    found = dict.fromkeys(labels, -1)
    for key in (str, class_key, lambda label: class_key(strip_punctuation(label))):
        known: dict[str, int] = {}
        for index, name in enumerate(classes):
            known[key(name)] = -1 if key(name) in known else index
        found |= {label: known.get(key(label), -1) for label in found if found[label] < 0}
    return np.array([found[label] for label in labels], dtype=np.int64)


def conventional_positive(classes: Sequence[str]) -> int | None:
    """Return the index of +1, 1, true, yes or positive, if any other class is its opposite."""
    keys = [class_key(name) for name in classes]
    for positive, negative in _CONVENTIONS:
        if positive in keys and set(keys) <= {positive, negative}:
            return keys.index(positive)
    return None


def choose_positive(classes: Sequence[str], y: np.ndarray, wanted: str | None) -> int | None:
    """Return the index of the positive class: `wanted`, the conventional one, or the rarer.

    It is None if there are more than two classes and `wanted` is None.
    """
    if wanted is not None:
        index = int(class_indices([wanted], classes)[0])
        if index < 0:
            raise UserError(
                f"The positive class {wanted!r} is not a label. Choose from {quoted_list(classes)}."
            )
        return index
    conventional = conventional_positive(classes)
    if conventional is not None or len(classes) != 2:
        return conventional
    first, second = np.bincount(y, minlength=2)
    return 0 if first < second else 1


def quoted_list(names: Sequence[str], most: int = 12) -> str:
    """Return quoted names for a message, shortened if there are many."""
    shown = ", ".join(quoted(name) for name in names[:most])
    return shown if len(names) <= most else f"{shown} and {len(names) - most:,} more"


def quoted(text: str) -> str:
    """Return a text in quotes for a message, shortened if it is long."""
    return repr(text if len(text) <= 40 else text[:37] + "...")
