"""The finding for programs: the tables of the CSV files and DataFrames, and finding.json."""

import json
import math
from contextlib import suppress
from dataclasses import asdict

import pandas as pd
from markupsafe import Markup

from smolab.pipeline.analysis.comparison import Comparison, Estimate
from smolab.pipeline.analysis.finding import Finding
from smolab.pipeline.analysis.metrics import METRICS
from smolab.pipeline.analysis.selection import DATA_TAGS, spelled
from smolab.pipeline.report.table import ReportTable
from smolab.pipeline.report.text import paragraphs
from smolab.pipeline.report.wording import finding_html, recommendation_html

_RUNS = ("run_id", "name", "status", "chosen", "dataset", "method", "seed")
_SUMMARY = (
    *("dataset", "setting", "method", "metric", "value", "low", "high", "baseline"),
    *("difference", "difference_low", "difference_high", "p", "p_holm", "verdict"),
    *("chosen_on", "on_edge", "seeds", "run_ids"),
)
_ADVICE = ("in_best_set", "max_loss", "recommended")
_TEXTS = (
    *("run_id", "run_ids", "name", "dataset", "dataset.positive", "setting", "seeds", "on_edge"),
    *("baseline", "verdict", "warnings", "error", "data_digest", "learner.source"),
    "imbalance.source",
)
"""The columns that hold text even where it looks like a number, or where all of it is empty."""


def runs_table(finding: Finding) -> ReportTable:
    """Return a row for each point: its newest finished run, or else its last attempt."""
    chosen, records = finding.chosen, []
    for run in finding.runs + finding.unfinished:
        head = {"run_id": run.run_id, "name": run.name, "status": run.status}
        tags = {key: run.tags.get(key, "") for key in (*DATA_TAGS, "warnings", "error")}
        records.append({**head, "chosen": run in chosen, **run.params, **tags, **run.metrics})
    return _table(_RUNS, records)


def summary_table(finding: Finding) -> ReportTable:
    """Return a row for each method on each data set, with the means over its chosen runs."""
    records, averaged = [], [*(f"test/{name}" for name in METRICS), "solver/fit_seconds"]
    for comparison in finding.comparisons:
        scenario, advice = comparison.scenario, finding.recommendation_for(comparison)
        for method, estimate in comparison.estimates.items():
            own = scenario.methods[method]
            record = scenario.setting | vars(estimate) | {key: own.mean(key) for key in averaged}
            record |= {
                "setting": spelled(scenario.setting, scenario.own_keys),
                "method": method,
                "metric": comparison.metric,
                "chosen_on": "cv" if scenario.has_folds else "test",
                "on_edge": " ".join(sorted({key for s in own.chosen for key in own.edges(s)})),
                "seeds": " ".join(map(str, own.chosen)),
                "run_ids": " ".join(run.run_id for run in own.chosen.values()),
                "in_best_set": method in advice.best_set,
                "max_loss": advice.max_loss.get(method, math.nan),
                "recommended": method == advice.method,
            }
            if each := comparison.differences.get(method):
                record |= {"baseline": finding.baseline, "difference": each.value}
                record |= {"difference_low": each.low, "difference_high": each.high}
                record |= {"p": each.p, "p_holm": each.p_holm, "verdict": each.verdict}
            records.append(record)
    return _table(_SUMMARY, records, last=_ADVICE)


def importance_table(finding: Finding) -> ReportTable:
    records = [
        vars(column) | {"dataset": each.scenario.label}
        for each in finding.comparisons
        if (final := finding.final_for(each))
        for column in final.importance
    ]
    return _table(("column", "importance", "low", "high", "dataset"), records)


def _table(first: tuple[str, ...], records: list[dict], last: tuple[str, ...] = ()) -> ReportTable:
    others = {key for record in records for key in record} - {*first, *last}
    names = [*first, *sorted(others, key=lambda key: ("/" in key, key)), *last]
    return ReportTable(names, [], [[record.get(name, "") for name in names] for record in records])


def as_frame(table: ReportTable) -> pd.DataFrame:
    columns = {name: [row[at] for row in table.rows] for at, name in enumerate(table.labels)}
    return pd.DataFrame({name: _series(name, cells) for name, cells in columns.items()})


def _series(name: str, cells: list) -> pd.Series:
    """Return a column as numbers if all of it is, with NaN for an empty cell, or else as it is."""
    if name not in (*_TEXTS, "chosen", "in_best_set", "recommended"):
        if all(isinstance(cell, str) and cell.isdecimal() for cell in cells):
            return pd.Series([int(cell) for cell in cells])
        with suppress(ValueError):
            return pd.Series([math.nan if cell == "" else float(cell) for cell in cells])
    return pd.Series(cells)


def finding_json(finding: Finding) -> str:
    """Return the file's text. It is strict JSON, in which an undefined number is null."""
    content = {
        "metric": finding.metric,
        "baseline": finding.baseline,
        "text": _text(finding_html(finding)),
        "datasets": [_dataset(finding, each) for each in finding.comparisons],
    }
    return json.dumps(content, indent=2, allow_nan=False) + "\n"


def _dataset(finding: Finding, comparison: Comparison) -> dict:
    scenario, advice = comparison.scenario, finding.recommendation_for(comparison)
    final = finding.final_for(comparison)
    return {
        "dataset": scenario.dataset,
        "setting": spelled(scenario.setting, scenario.own_keys),
        "recommended": advice.method,
        "params": advice.params,
        "best_set": advice.best_set,
        "run_ids": advice.run_ids,
        "expected": _estimate(advice.expected),
        "gain": _estimate(advice.gain),
        "saving": _estimate(advice.saving),
        "saving_against_constant_prices": _estimate(advice.saving_by_row_prices),
        "recalls": advice.recalls and _finite(advice.recalls),
        "text": _text(recommendation_html(advice)) if scenario.bound is None else "",
        "risks": [asdict(risk) for risk in scenario.risks],
        "model_run_id": final.run_id if final and final.run_id else None,
        "flag_rate": final.flag_rate if final else None,
        "tested_flag_rate": final.tested_flag_rate if final else None,
    }


def _text(sentences: Markup) -> str:
    return " ".join(paragraphs(sentences))


def _estimate(estimate: Estimate | None) -> dict[str, float | None] | None:
    if estimate is None or not math.isfinite(estimate.value):
        return None
    return _finite({"value": estimate.value, "low": estimate.low, "high": estimate.high})


def _finite(numbers: dict[str, float]) -> dict[str, float | None]:
    return {name: value if math.isfinite(value) else None for name, value in numbers.items()}
