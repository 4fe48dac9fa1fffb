"""`smolab check`: how a file is read, its risks, and what is done about them. It trains nothing."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import numpy as np
from rich.console import Console, RenderableType

from smolab.pipeline.api.risks import safeguarded, settled
from smolab.pipeline.cli.terminal import make_console, table
from smolab.pipeline.config.command import configure, naming
from smolab.pipeline.core.dataset import ColumnFormat, Dataset, Risk
from smolab.pipeline.core.errors import NotApplicable, UserError
from smolab.pipeline.core.process import limited_threads
from smolab.pipeline.core.progress import progress_bar, showing_progress
from smolab.pipeline.core.words import count
from smolab.pipeline.data.load import load
from smolab.pipeline.model.spec import RunSpec
from smolab.pipeline.study.splits import make_splitter

MOST_COLUMNS = 60
"""Of a wider table, the plain numbers are counted and not listed."""
_USES = {
    "label": "what is predicted",
    "group": "no feature; a group stays on one side of a split",
    "time": "no feature; the latest rows are tested on",
    "identifier": "left out",
    "dropped": "left out",
    "text": "word weights",
}


def check(file: str, overrides: list[str], as_json: bool, config_dir: Path | None) -> int:
    config = configure([*naming(file, config_dir), *overrides], config_dir)
    ways = {(source, spec.duplicates): spec for source, spec in reversed(config.runs)}
    if len(ways) > 1:
        raise UserError("check reads one data set in one way. Give each of its keys one value.")
    (((source, duplicates), spec),) = ways.items()
    with showing_progress(make_console(stderr=True)), limited_threads(config.options.workers):
        dataset = safeguarded(load, source, False, duplicates)
        spec = settled(spec, dataset)
        with progress_bar("Describing the columns and the split"):
            lines = [] if as_json else [*_columns(dataset), "", *_about_split(dataset, spec), ""]
    notes = [*config.notes, *dataset.notes]
    if as_json:
        make_console(stderr=True).print(*notes, sep="\n")
        formats = {
            n: f.model_dump(exclude_defaults=True) for n, f in dataset.schema.formats.items()
        }
        risks = list(map(asdict, dataset.risks))
        print(
            json.dumps(
                {"columns": dataset.schema.types, "formats": formats, "risks": risks}, indent=2
            )
        )
        return 0
    console = make_console()
    console.print(*notes, *lines, sep="\n")
    _print_risks(console, dataset.risks)
    return 0


def _columns(dataset: Dataset) -> list[RenderableType]:
    types, columns = dataset.schema.types, dataset.columns()
    if not types:
        return []
    is_wide = len(types) > MOST_COLUMNS
    shown = {
        name: kind
        for name, kind in types.items()
        if not is_wide or kind != "number" or any(_about_format(dataset.schema.formats.get(name)))
    }
    rows = table(["column", "read as", "values"], ["missing"])
    for name, kind in shown.items():
        if kind in _USES:
            rows.add_row(name, kind, _USES[kind])
        else:
            known = columns[name][~np.isnan(columns[name])]
            missing = len(columns[name]) - len(known)
            read_as = " ".join([kind, *_about_format(dataset.schema.formats.get(name))])
            rows.add_row(name, read_as, _about_values(kind, known), f"{missing:,}" * bool(missing))
    if hidden := len(types) - len(shown):
        rows.add_row(f"{hidden:,} others", "number", "--json lists them")
    return ["", rows]


def _about_format(known: ColumnFormat | None) -> Iterator[str]:
    """Say how a column is written, as in `1.234,5 €` or `d/m/y`, unless that is the plain way."""
    if known is None:
        return
    if known.thousands or known.decimal == ",":
        yield f"1{known.thousands or ''}234" + (f"{known.decimal}5" if known.decimal else "")
    if known.unit:
        yield f"in {known.unit}"
    if known.pattern or known.order:
        yield known.pattern or (known.marks or "/")[0].join(known.order or "")
    if known.clock in ("local", "utc"):
        yield "in UTC" if known.clock == "utc" else f"in {known.timezone or 'local time'}"


def _about_values(kind: str, known: np.ndarray) -> str:
    if kind == "category" or not len(known):
        return count(len(np.unique(known)), "value")
    low, high = known.min(), known.max()
    if kind == "date":
        return " to ".join(str(np.datetime64(int(day // 1), "D")) for day in (low, high))
    return f"{low:.10g} to {high:.10g}" + " s" * (kind == "duration")


def _about_split(dataset: Dataset, spec: RunSpec) -> Iterator[str]:
    splitter = make_splitter(dataset.against_rest(), spec.seed, spec.skew, spec.duplicates)
    try:
        split = splitter.split()
        if spec.cv:
            splitter.folds(split.train, spec.cv)
    except NotApplicable as error:
        yield f"Warning: no run could split these rows. {error}"
        return
    sizes = []
    for rows in (split.train, split.test):
        size = count(len(rows), "row")
        if splitter.noun == "group":
            size += f" in {count(len(np.unique(splitter.units(rows))), 'group')}"
        if dataset.positive is not None:
            size += f" ({np.sum(dataset.labels(rows) == dataset.positive):,} positive)"
        sizes.append(size)
    yield f"A run trains on {sizes[0]}, and tests on {sizes[1]}."
    yield from (f"Warning: {warning}." for warning in splitter.left_out())


def _print_risks(console: Console, risks: tuple[Risk, ...]) -> None:
    if not risks:
        console.print("No risk was found.")
    for risk in risks:
        console.print(f"Risk {risk}", style="yellow")
