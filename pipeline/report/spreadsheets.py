"""runs.csv and summary.csv. Numbers keep all their digits, and undefined ones are empty."""

import csv
import io
import math
from collections.abc import Iterator
from dataclasses import astuple

from smolab.pipeline.core.cells import inert
from smolab.pipeline.report.analysis import Analysis
from smolab.pipeline.report.choice import OF_DATA
from smolab.pipeline.report.tuning import edges
from smolab.pipeline.report.within import Comparison
from smolab.pipeline.report.words import METRICS

Record = dict[str, str | float]

_RUNS = ("run_id", "name", "status", "chosen", "dataset", "method", "seed")
_SUMMARY = (
    *("dataset", "setting", "method", "metric", "value", "low", "high", "baseline"),
    *("difference", "difference_low", "difference_high", "p", "p_holm", "verdict"),
    *("chosen_on", "on_edge", "seeds", "run_ids"),
)


def runs_csv(analysis: Analysis) -> bytes:
    """A row for each point: its newest finished run, or else its last attempt."""
    logged, chosen = analysis.logged, analysis.chosen
    records: list[Record] = []
    for run in [*logged.finished, *logged.unfinished]:
        head: Record = {"run_id": run.run_id, "name": run.name, "status": run.status}
        tags = {key: run.tags.get(key, "") for key in (*OF_DATA, "warnings", "error")}
        mark = {"chosen": str(run in chosen).lower()}
        records.append({**head, **mark, **run.params, **tags, **run.metrics})
    return _csv(_RUNS, records)


def summary_csv(analysis: Analysis) -> bytes:
    """A row for each method on each data set, with the means over its chosen runs."""
    rows = [row for each in analysis.comparisons for row in _summary(each, analysis.baseline)]
    return _csv(_SUMMARY, rows)


def _summary(comparison: Comparison, baseline: str) -> Iterator[Record]:
    case = comparison.case
    for method, estimate in comparison.estimates.items():
        entry = case.entries[method]
        record: Record = {
            **case.setting,
            "setting": case.apart,
            "method": method,
            "metric": comparison.metric,
            **dict(zip(("value", "low", "high"), astuple(estimate), strict=True)),
            "chosen_on": "cv" if case.has_folds else "test",
            "on_edge": " ".join(sorted({k for seed in entry.chosen for k in edges(entry, seed)})),
            "seeds": " ".join(map(str, entry.chosen)),
            "run_ids": " ".join(run.run_id for run in entry.chosen.values()),
        }
        if contrast := comparison.contrasts.get(method):
            keys = ("difference", "difference_low", "difference_high")
            record |= dict(zip(keys, astuple(contrast.difference), strict=True))
            record |= {"p": contrast.p, "p_holm": contrast.p_holm, "verdict": contrast.verdict}
            record["baseline"] = baseline
        for key in (*(f"test/{name}" for name in METRICS), "solver/fit_seconds"):
            record[key] = entry.mean(key)
        yield record


def _csv(first: tuple[str, ...], records: list[Record]) -> bytes:
    others = {key for record in records for key in record} - set(first)
    columns = [*first, *sorted(others, key=lambda key: ("/" in key, key))]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(map(_cell, columns))
    writer.writerows([_cell(record.get(key, "")) for key in columns] for record in records)
    return text.getvalue().encode()


def _cell(value: str | float) -> str | float:
    if isinstance(value, str):
        return inert(value)
    return "" if math.isnan(value) else value
