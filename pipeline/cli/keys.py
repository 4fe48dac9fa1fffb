"""The config keys in the help of `run` and `sweep`, from where they are declared."""

import inspect
import textwrap
from collections.abc import Iterator

from smolab.pipeline.choices import ADAPTERS, RUN_FIELDS, TABLES
from smolab.pipeline.core.params import spelt
from smolab.pipeline.spec import RunSpec

_OF_THE_COMMAND = {
    "experiment": "quickstart, published, grid, imbalance, keel, survey, neyman_pearson, "
    "calibration",
    "dataset": "a name from `smolab data`, or file with dataset.train=PATH",
    "dataset.types.COL": "number, category, date or text, where a column's values mislead",
    "cost.fn, cost.fp": "the price of a miss, and of a false alarm",
    "name": "the MLflow experiment to log to",
}


def keys_help() -> str:
    declared = {key: field.description for key, field in RunSpec.model_fields.items()}
    lines = ["common keys (`smolab run --cfg job` prints them all):"]
    lines += [_entry(key, text) for key, text in (_OF_THE_COMMAND | declared).items() if text]
    for key in TABLES:
        lines += ["", f"values of {key}:", *_values(key)]
    return "\n".join(lines)


def _values(key: str) -> Iterator[str]:
    for name, entry in TABLES[key].items():
        own = [
            f"{key}_args.{argument}={spelt(field.default)}"
            for argument, field in entry.model_fields.items()
            if argument not in RUN_FIELDS and not field.exclude
        ]
        summary = (inspect.getdoc(entry) or "").partition("\n")[0]
        yield _entry(name, " ".join([summary, *own]))
    if key in ADAPTERS:
        text = f"The import path of a class with {ADAPTERS[key][1]}. Set {key}_args.NAME for it."
        yield _entry("PATH", text)


def _entry(name: str, text: str) -> str:
    return textwrap.fill(text, 100, initial_indent=f"  {name:<16} ", subsequent_indent=" " * 19)
