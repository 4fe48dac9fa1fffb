"""The config keys, written with dots as on the command line, and the values that each takes."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field, PositiveInt, ValidationError

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.params import Frozen
from smolab.pipeline.core.words import hint, nearest
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.spec import RunSpec, canonical

Settings = dict[str, Any]
"""Values by dotted key. That of `dataset` is the name of its YAML file."""


class Options(Frozen):
    """The keys that hold for a whole command, and so cannot be swept."""

    name: Annotated[str, Field(min_length=1, max_length=256)] = "smolab"
    description: str = ""
    workers: PositiveInt | None = None
    force: bool = False
    fail_fast: bool = False
    max_runs: PositiveInt = 100_000


def flatten(node: Mapping[Any, Any], prefix: str = "") -> Settings:
    flat: Settings = {}
    for key, value in node.items():
        if isinstance(value, Mapping):
            flat |= flatten(value, f"{prefix}{key}.")
        else:
            flat[f"{prefix}{key}"] = value
    return flat


def nest(settings: Settings) -> dict[str, Any]:
    node: dict[str, Any] = {}
    for key, value in settings.items():
        parent, _, leaf = key.rpartition(".")
        (node.setdefault(parent, {}) if parent else node)[leaf] = value
    return node


_ANY_DATASET = DatasetSpec(name="any")
_PATCHES = ("train", "test", "label", "drop", "format", "positive", "chi2")

DATASET_KEYS = tuple(f"dataset.{field}" for field in _PATCHES)
OPTION_KEYS = tuple(Options.model_fields)
RUN_DEFAULTS = flatten(RunSpec(dataset=_ANY_DATASET).model_dump(exclude={"dataset"}))
KEYS = ("experiment", "dataset", *DATASET_KEYS, *RUN_DEFAULTS, *OPTION_KEYS)
TEXT_KEYS = ("experiment", "dataset", *DATASET_KEYS, "name", "description")

_OPTIONAL_NUMBERS = ("skew", "dataset.chi2", "solver.max_iter", "workers")


def check_key(key: str) -> None:
    if key not in KEYS:
        advice = hint(key, KEYS, "`smolab run --cfg job` lists the keys.")
        raise UserError(f"There is no key {key}. {advice}")


def checked(key: str, value: Any) -> Any:
    """`value` in the one form that the specs hold it in, so that equal values compare equal."""
    check_key(key)
    if key in _OPTIONAL_NUMBERS and value in ("none", "None"):
        value = None
    if value is None and key in ("scale", "name"):
        return None  # the data set or the experiment gives the default
    if key == "experiment":
        raise UserError("To build on another experiment, write defaults: [NAME, _self_].")
    if key == "dataset" or (key == "name" and type(value) is int):
        return str(value)
    try:
        result = _validated(key, value)
    except ValidationError as error:
        raise UserError(f"{key}={spelt(value)} is not valid: {_reason(error)}") from None
    if isinstance(value, bool) and not isinstance(result, bool):
        raise UserError(f"{key}={spelt(value)} is not valid: it should be a number.")
    return result


def spelt(value: Any) -> str:
    """A value as one types it in an override."""
    if isinstance(value, list | tuple):
        return f"[{','.join(map(spelt, value))}]"
    if isinstance(value, bool):
        return str(value).lower()
    return "null" if value is None else canonical(value)


def dataset_spec(node: Mapping[str, Any], file: str) -> DatasetSpec:
    """The spec of a `dataset` node, which came from `file`."""
    try:
        return DatasetSpec.model_validate(node)
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(map(str, first["loc"]))
        if first["type"] == "extra_forbidden":
            advice = hint(key, DatasetSpec.model_fields)
            raise UserError(f"{file}: a data set has no key {key}. {advice}") from None
        raise UserError(f"{file}: {key or 'it'} is not valid: {_reason(error)}") from None


def _validated(key: str, value: Any) -> Any:
    if key in OPTION_KEYS:
        return getattr(Options.model_validate({key: value}), key)
    if key in DATASET_KEYS:
        field = key.removeprefix("dataset.")
        return getattr(DatasetSpec.model_validate({"name": "any", field: value}), field)
    result = RunSpec.model_validate(nest({"dataset": _ANY_DATASET, key: value}))
    for part in key.split("."):
        result = getattr(result, part)
    return result


def _reason(error: ValidationError) -> str:
    """Pydantic's complaints about one value, of which a union has several, as a sentence."""
    place = error.errors()[0]["loc"][:1]
    faults = {fault["type"]: fault for fault in error.errors() if fault["loc"][:1] == place}
    typed = next(iter(faults.values()))["input"]
    if "value_error" in faults:
        return f"{faults['value_error']['ctx']['error']}.".replace("should", "it should", 1)
    if isinstance(typed, list):
        return "it should be one value.\nSweep with key=a,b on the command line, or under grid:."
    if list(faults) == ["string_type"]:
        return "it should be text, so put it in quotes."
    faults.pop("string_type", None)
    wishes = [
        re.sub(r"^\w+ should (be )?|, unable to.*|, got a.*|valid ", "", fault["msg"])
        for fault in faults.values()
    ]
    reason = f"it should be {' or '.join(wishes)}.".replace("'", "")
    reason = reason.replace("a integer", "a whole number").replace("a boolean", "true or false")
    choices = re.findall(
        r"'(\w+)'", faults["literal_error"]["msg"] if "literal_error" in faults else ""
    )
    near = nearest(str(typed), choices)
    return f"{reason} Did you mean {near}?" if near else reason
