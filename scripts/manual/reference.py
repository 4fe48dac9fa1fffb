"""The parts of the reference that are made from the code.

A page asks for one by a line of its own, such as `<!-- from the code: values learner -->`.
"""

import argparse
import inspect
import re
import textwrap
from collections.abc import Callable, Iterable, Sequence
from importlib import import_module

from smolab.pipeline.analysis.glossary import explain
from smolab.pipeline.analysis.metrics import IDEALS, LOWER_IS_BETTER, METRICS, NEEDS
from smolab.pipeline.cli import keys
from smolab.pipeline.cli.parser import COMMANDS
from smolab.pipeline.core.params import spelt
from smolab.pipeline.model.registry import TABLES

METHODS = ("fit", "predict", "decision_function", "predict_proba")
"""Those that are listed for an estimator, if it has them. The rest are scikit-learn's."""


def filled(page: str) -> str:
    """Return the page with its parts, and without its note that they are missing."""

    def part(match: re.Match[str]) -> str:
        name, *arguments = match[1].split()
        return PARTS[name](*arguments)

    page = re.sub(r"^> The lists on this page .*\n(> .*\n)*", "", page, flags=re.MULTILINE)
    return re.sub(r"^<!-- from the code: (.+) -->$", part, page, flags=re.MULTILINE)


def commands() -> str:
    sections = []
    for name, (_, add_arguments, summary, examples) in COMMANDS.items():
        parser = argparse.ArgumentParser(add_help=False)
        add_arguments(parser)
        rows = [(_code(_usage(action)), _help(action.help)) for action in parser._actions]
        sections += [
            f"## smolab {name}\n\n{summary}.",
            f"```sh\n{textwrap.dedent(examples).strip()}\n```",
            _table(("Argument", "Meaning"), rows),
        ]
    return "\n\n".join(sections)


def config_keys(group: str) -> str:
    listed = {"command": keys.command_keys, "data": keys.data_keys, "run": keys.run_keys}[group]()
    rows = [(_code(key.name), _help(key.meaning) + _default(key.default)) for key in listed]
    return _table(("Key", "Meaning"), rows)


def values(key: str) -> str:
    rows = []
    for name, summary, arguments in keys.values_of(key):
        entry = TABLES[key].get(name)
        if entry and "plugin" in entry.model_fields:
            summary += f" It is `{entry().plugin.kind.__name__}`, with that class's arguments."
        if arguments:
            summary += f" It takes {', '.join(map(_code, arguments))}."
        rows.append((_code(name), summary))
    return _table((_code(key), "What it does"), rows)


def metrics() -> str:
    rows = []
    for key, name in METRICS.items():
        meaning = f"{name[0].upper()}{name[1:]}: {explain(key)}."
        if key in NEEDS:
            meaning += f" It needs {' and '.join(map(_code, NEEDS[key].split(' and ')))}."
        if key in IDEALS:
            meaning += f" Methods are judged by their distance from {IDEALS[key]:g}."
        elif key in LOWER_IS_BETTER:
            meaning += " Lower is better."
        rows.append((_code(key), meaning))
    return _table(("Metric", "Meaning"), rows)


def package(name: str) -> str:
    """Return Sphinx's directives for all the public names of a package."""
    module, parts = import_module(name), []
    for each in module.__all__:
        member = getattr(module, each)
        if inspect.isclass(member):
            parts.append(one_class(f"{name}.{each}", *(m for m in METHODS if hasattr(member, m))))
        else:
            parts.append(_directive(f"autofunction:: {name}.{each}"))
    return "\n\n".join(parts)


def one_class(path: str, *members: str) -> str:
    return _directive(f"autoclass:: {path}\n   :members: {', '.join(members)}\n   :undoc-members:")


def result(path: str, *members: str) -> str:
    """Return the directive for a class that is returned, and so needs no constructor."""
    return one_class(f"{path}()", *members)


PARTS: dict[str, Callable[..., str]] = {
    "commands": commands,
    "keys": config_keys,
    "values": values,
    "metrics": metrics,
    "package": package,
    "result": result,
}


def _usage(action: argparse.Action) -> str:
    value = "{" + ",".join(action.choices) + "}" if action.choices else action.metavar or ""
    more = "..." if action.nargs == "*" else ""
    return f"{', '.join(action.option_strings)} {value}{more}".strip()


def _default(value: object) -> str:
    return "" if value in (None, "", ()) else f" (default: {_code(spelt(value))})"


def _help(phrase: str | None) -> str:
    if not phrase:
        raise ValueError("Every argument needs a help, and every key a description.")
    return re.sub(r"(?<= )--[a-z-]+", lambda flag: _code(flag[0]), phrase)


def _code(text: str) -> str:
    return f"`{text}`"


def _directive(text: str) -> str:
    return f"```{{eval-rst}}\n.. {text}\n```"


def _table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "\n".join(f"| {' | '.join(c.replace('|', '&#124;') for c in line)} |" for line in lines)
