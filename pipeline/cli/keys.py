"""The config keys and their values, from where they are declared, for the help and the manual."""

import inspect
import textwrap
from collections.abc import Iterator
from typing import Any, NamedTuple

from pydantic import BaseModel

from smolab.pipeline.config.keys import DATASET_KEYS, OPTION_KEYS, RUN_DEFAULTS, TYPES, Options
from smolab.pipeline.core.params import spelt
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.model.registry import ADAPTERS, TABLES
from smolab.pipeline.model.spec import RunSpec


class Key(NamedTuple):
    name: str
    default: Any
    meaning: str | None


class Value(NamedTuple):
    """One value of a key in `TABLES`, such as a learner."""

    name: str
    summary: str
    arguments: list[str]
    """As overrides, each with its default."""


def data_keys() -> list[Key]:
    return [
        Key("dataset", "breast_cancer", "a name from `smolab data`; dataset.train implies file"),
        *(_declared(DatasetSpec, key, key.removeprefix("dataset.")) for key in DATASET_KEYS),
        Key(f"{TYPES}COLUMN", None, "number, category, date or text, where the values mislead"),
    ]


def run_keys() -> list[Key]:
    """Return the keys of one run, but for those that take the values of a table."""
    return [_declared(RunSpec, key, key) for key in RUN_DEFAULTS if key not in TABLES]


def command_keys() -> list[Key]:
    shipped = "quickstart, published, grid, imbalance, keel, survey, neyman_pearson, calibration"
    return [
        Key("experiment", None, f"{shipped}, or your own"),
        *(_declared(Options, key, key) for key in OPTION_KEYS),
    ]


def values_of(key: str) -> Iterator[Value]:
    for name, entry in TABLES[key].items():
        arguments = [
            f"{argument}={spelt(entry.model_fields[field].default)}"
            for argument, field in entry.config_keys().items()
            if argument != field
        ]
        yield Value(name, (inspect.getdoc(entry) or "").partition("\n")[0], arguments)
    if key in ADAPTERS:
        summary = f"The import path of a class with {ADAPTERS[key].required_method}."
        yield Value("PATH", summary, [f"{key}_args.NAME"])


def keys_help() -> str:
    groups = {"the command": command_keys(), "the data": data_keys(), "a run": run_keys()}
    lines = ["`smolab run --cfg job` prints the keys' defaults."]
    for title, keys in groups.items():
        lines += ["", f"keys of {title}:", *(_entry(key.name, key.meaning or "") for key in keys)]
    for name in TABLES:
        lines += ["", f"values of {name}:"]
        lines += [_entry(v.name, " ".join([v.summary, *v.arguments])) for v in values_of(name)]
    return "\n".join(lines)


def _declared(model: type[BaseModel], key: str, path: str) -> Key:
    *parents, name = path.split(".")
    owner: Any = model
    for parent in parents:
        owner = owner.model_fields[parent].annotation
    field = owner.model_fields[name]
    return Key(key, field.default, field.description)


def _entry(name: str, text: str) -> str:
    return textwrap.fill(text, 100, initial_indent=f"  {name:<20} ", subsequent_indent=" " * 23)
