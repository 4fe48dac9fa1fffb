"""Parameters: how they are declared, nested and spelt."""

import re
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError

from smolab.pipeline.core.words import nearest

Settings = dict[str, Any]
"""Values by dotted key, such as `solver.tol`."""


class Frozen(BaseModel):
    """Validated once, then immutable and hashable. An unknown key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


def flatten(node: Mapping[Any, Any], prefix: str = "") -> Settings:
    """Return nested values by dotted key. An argument such as `class_weight` may be a dict."""
    flat: Settings = {}
    for key, value in node.items():
        if isinstance(value, Mapping) and "_args." not in f"{prefix}{key}":
            flat |= flatten(value, f"{prefix}{key}.")
        else:
            flat[f"{prefix}{key}"] = value
    return flat


def nest(settings: Settings) -> dict[str, Any]:
    node: dict[str, Any] = {}
    for key, value in settings.items():
        parent, dot, leaf = key.partition(".")
        if dot:
            node.setdefault(parent, {})[leaf] = value
        else:
            node[key] = value
    return node


def canonical(value: object) -> str:
    """Return one spelling for each value, so that 1 and 1.0 are the same param."""
    return repr(value + 0.0).removesuffix(".0") if isinstance(value, float) else str(value)


def spelt(value: Any, exact: bool = False) -> str:
    """Return a value as one types it in an override.

    `exact` keeps 1.0 apart from 1, as scikit-learn does: it is a share, where 1 is a count.
    """
    if type(value) is str:
        return value
    if isinstance(value, list | tuple):
        return f"[{','.join(spelt(each, exact) for each in value)}]"
    if exact and isinstance(value, float):
        return repr(value)
    if isinstance(value, bool):
        return str(value).lower()
    return "null" if value is None else canonical(value)


def reason(error: ValidationError) -> str:
    """Return pydantic's complaints about one value, of which a union has several, as a sentence."""
    place = error.errors()[0]["loc"][:1]
    faults = {fault["type"]: fault for fault in error.errors() if fault["loc"][:1] == place}
    typed = next(iter(faults.values()))["input"]
    if "value_error" in faults:
        return re.sub("^should", "it should", str(faults["value_error"]["ctx"]["error"]))
    if isinstance(typed, list):
        return "it should be one value.\nSweep with key=a,b on the command line, or under grid:."
    if list(faults) == ["string_type"]:
        return "it should be text, so put it in quotes."
    faults.pop("string_type", None)
    expected = [
        re.sub(r"^\w+ should (be )?|, unable to.*|, got a.*|valid ", "", fault["msg"])
        for fault in faults.values()
    ]
    sentence = f"it should be {' or '.join(expected)}.".replace("'", "")
    sentence = sentence.replace("a integer", "a whole number").replace("a boolean", "true or false")
    choices = re.findall(
        r"'(\w+)'", faults["literal_error"]["msg"] if "literal_error" in faults else ""
    )
    near = nearest(str(typed), choices)
    return f"{sentence} Did you mean {near}?" if near else sentence
