"""Parse overrides in Hydra's grammar into each key's values, and shorten Hydra's errors."""

import math
import os.path
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, cast

import yaml
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import (
    ChoiceSweep,
    Glob,
    IntervalSweep,
    Quote,
    QuotedString,
    RangeSweep,
    Sweep,
)
from hydra.errors import HydraException
from omegaconf import OmegaConf
from omegaconf.errors import InterpolationKeyError, OmegaConfBaseException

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
    """The values of range(), computed on demand so that a huge one can be counted and refused."""

    start: Decimal
    stop: Decimal
    step: Decimal

    def __len__(self) -> int:
        return min(max(0, math.ceil((self.stop - self.start) / self.step)), sys.maxsize)

    def __getitem__(self, index: Any) -> Any:
        value = self.start + range(len(self))[index] * self.step
        return int(value) if value == int(value) else float(value)

    def with_stop(self) -> "Steps":
        """Return the range with `stop` included, if a step lands on it."""
        is_reached = self.start + len(self) * self.step == self.stop
        return Steps(self.start, self.stop + self.step, self.step) if is_reached else self


class Interval(list[float]):
    """The two ends of interval(), between which only a search can choose."""

    def __init__(self, low: float, high: float, is_log: bool) -> None:
        super().__init__([low, high])
        self.is_log = is_log


def key_of(override: str) -> str:
    return override.lstrip("+~").partition("=")[0]


def is_for_hydra(override: str) -> bool:
    return key_of(override).startswith(("hydra.", "hydra/"))


def is_below(key: str, *sections: str) -> bool:
    """Return whether a dotted key is one of the sections, or lies in one."""
    return any(key == section or key.startswith(f"{section}.") for section in sections)


def quoted(text: str) -> str:
    """Quote text as the value of an override."""
    return QuotedString(text, Quote.single).with_quotes()


def resolved(key: str, value: Any) -> Any:
    """Apply resolvers such as ${oc.env:HOME} to an override's value. A plain ${x} stays text."""
    names = re.findall(r"\$\{([\w.]+):", value) if isinstance(value, str) else []
    if not any(map(OmegaConf.has_resolver, names)):
        return value
    with config_errors(f"{key}={value}"):
        return cast(dict, OmegaConf.to_container(OmegaConf.create({key: value}), resolve=True))[key]


@contextmanager
def config_errors(what: str) -> Iterator[None]:
    """Turn the long errors of Hydra and YAML into a `UserError` of a line or two about `what`."""
    try:
        yield
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        place = f"{mark.name}, line {mark.line + 1}" if mark else what
        raise UserError(f"{place} is not valid YAML: {error.problem}.") from None
    except InterpolationKeyError as error:
        raise UserError(
            f"{what}: {error.full_key or 'it'} refers to another key, which has several values or "
            "cannot be followed.\nWrite the value out, or \\${ for a plain ${."
        ) from None
    except (HydraException, OmegaConfBaseException, yaml.YAMLError, OSError, ValueError) as error:
        lines = str(error).strip().splitlines() or str(error.__cause__).splitlines()
        cause = " ".join(lines[:2]) if lines[0].endswith(":") else lines[0]
        raise UserError(f"{what}: {cause}") from None


def parse(overrides: Sequence[str], sweeping: bool, names: Callable[[str], list[str]]) -> Axes:
    """Return each key's values, not yet validated. `names` lists a config group, for glob().

    Examples
    --------
    >>> parse(["C=1,10", "dataset.positive=1.10"], sweeping=True, names=lambda group: [])
    {'C': [1, 10], 'dataset.positive': ['1.10']}
    """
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
    """Split a text at its commas, where they can mean a sweep."""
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
        return Interval(cast(float, value.start), cast(float, value.end), "log" in value.tags)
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
