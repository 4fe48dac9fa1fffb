"""Command-line overrides, in Hydra's grammar, as the values that each key takes."""

import math
import os.path
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, cast

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import (
    ChoiceSweep,
    Glob,
    IntervalSweep,
    QuotedString,
    RangeSweep,
    Sweep,
)
from hydra.errors import HydraException

from smolab.pipeline.config.files import resolved
from smolab.pipeline.config.grid import Axes
from smolab.pipeline.config.keys import TEXT_KEYS, TYPES, check_key
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import spelt

_OVERRIDE = re.compile(r"(?P<prefix>~|\+{0,2})(?P<key>[^=]*)(=(?P<text>.*))?", re.DOTALL)
_SWEEP_CALL = re.compile(r"(choice|range|glob|sort|shuffle)\(.*\)")
# A quoted value, or plain text up to a comma that no space follows and no resolver holds.
_CHOICE = re.compile(r"""('.*?'|".*?"|(?:\$\{[\w.]+:[^{}]*\}|[^,]|, )*)(?:,(?! )|\Z)""", re.DOTALL)


@dataclass(frozen=True)
class Steps(Sequence[float]):
    """The values of range(), made on demand so that a huge one can be counted and refused."""

    start: Decimal
    stop: Decimal
    step: Decimal

    def __len__(self) -> int:
        return min(max(0, math.ceil((self.stop - self.start) / self.step)), sys.maxsize)

    def __getitem__(self, index: Any) -> Any:
        value = self.start + range(len(self))[index] * self.step
        return int(value) if value == int(value) else float(value)


class Interval(list[float]):
    """The ends of interval(), between which only a search can choose."""


def parse(overrides: Sequence[str], sweeping: bool, names: Callable[[str], list[str]]) -> Axes:
    """Return each key's values, not yet checked. `names` lists a config group, for glob()."""
    axes: Axes = {}
    for override in overrides:
        match = _OVERRIDE.fullmatch(override)
        assert match, "the pattern matches any text"
        key, text = match["key"], "null" if match["prefix"] == "~" else match["text"]
        if text is None or not key:
            raise UserError(
                f"{override} is not an override. Write key=value or key=a,b with no spaces,\n"
                "as in dataset=wine C=1,10 or dataset=file dataset.train=mine.csv."
            )
        if key.startswith(TYPES):  # A column's name may hold = and quotes, but a type may not.
            column, _, text = f"{key}={text}".removeprefix(TYPES).rpartition("=")
            key = TYPES + (_unquoted(column) or column)
        check_key(key)
        if not text:
            raise UserError(f"{override} has no value. Write it straight after the =.")
        if key not in TEXT_KEYS and not key.startswith(TYPES):
            axes[key] = _values(key, text, names)
        elif key == "dataset.drop":
            listed = text[1:-1] if re.fullmatch(r"\[.*\]", text) else text
            axes[key] = [None if text == "null" else [_unquoted(each) for each in _split(listed)]]
        elif _SWEEP_CALL.fullmatch(text):
            values = _values(key, text, names)
            axes[key] = values if isinstance(values, Steps) else [spelt(each) for each in values]
        else:
            axes[key] = [_unquoted(each) for each in _choices(key, text, sweeping)]
        if key in TEXT_KEYS or key.startswith(TYPES):
            axes[key] = _resolved_texts(key, axes[key])
        if not axes[key]:
            raise UserError(f"{override} gives no values.")
    return axes


def _resolved_texts(key: str, values: Sequence[Any]) -> Sequence[Any]:
    if isinstance(values, Steps):
        return values
    found = (_resolved_texts(key, v) if isinstance(v, list) else resolved(key, v) for v in values)
    return [spelt(value) if isinstance(value, int | float) else value for value in found]


def _resolved_values(key: str, value: Any, names: Callable[[str], list[str]]) -> Sequence[Any]:
    """Return a value, or what its resolvers give. Their text is read as if it had been typed."""
    found = resolved(key, value)
    if found is value or not isinstance(found, str) or "${" in found:
        return [found]
    return _values(key, found, names)


def _choices(key: str, text: str, sweeping: bool) -> list[str]:
    """Cut a text at its commas, where that can mean a sweep."""
    splits = sweeping or key in ("dataset", "experiment")
    names_a_file = key in ("dataset.train", "dataset.test") and os.path.exists(text)  # noqa: PTH110 (Path raises on a long list)
    if not splits or names_a_file or key in ("name", "description"):
        return [text]
    return _split(text)


def _split(text: str) -> list[str]:
    return [choice for choice in _CHOICE.findall(text) if choice]


def _unquoted(text: str) -> str | None:
    if re.fullmatch(r"'[^']*'|\"[^\"]*\"", text):
        return text[1:-1]
    return None if text == "null" else text


def _values(key: str, text: str, names: Callable[[str], list[str]]) -> Sequence[Any]:
    try:
        value = OverridesParser.create().parse_override(f"{key}={text}").value()
    except HydraException:
        raise UserError(
            f"Cannot read {key}={text}. Write one value, a list such as 1,10, or range(1,5)."
        ) from None
    if isinstance(value, ChoiceSweep):
        listed = [each.text if isinstance(each, QuotedString) else each for each in value.list]
        return [found for each in listed for found in _resolved_values(key, each, names)]
    if isinstance(value, IntervalSweep):
        return Interval(cast(list[float], [value.start, value.end]))
    if isinstance(value, RangeSweep):
        bounds = [Decimal(str(number)) for number in (value.start, value.stop, value.step)]
        return Steps(*bounds) if value.step and all(map(math.isfinite, bounds)) else []
    if isinstance(value, Glob) and key in ("dataset", "experiment"):
        # As in a shell, * does not reach into a subgroup such as keel/.
        depths = {pattern.count("/") for pattern in value.include}
        return value.filter([n for n in names(key) if n.count("/") in depths and n != "file"])
    if isinstance(value, Sweep | Glob):
        raise UserError(f"{key}={text} is no list of values. Write one such as 1,10 or range(1,5).")
    return _resolved_values(key, value, names)
