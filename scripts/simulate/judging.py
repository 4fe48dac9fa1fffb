"""What the analysis says of each replication, and how often that is true.

The truth of a method is the mean of its value over all the replications.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from kinds import KINDS
from training import Trained, final_aucb, kept

from smolab.pipeline.analysis.finding import Finding, analyse
from smolab.pipeline.analysis.metrics import difference_of, gain, merit
from smolab.pipeline.core.runs import Run

Z = 1.959964


def judged_cell(kind: str, positives: int, replications: int, keep: Path | None) -> pd.DataFrame:
    """Return a row for each metric, from so many replications of one kind and size."""
    studies = [kept(keep, kind, positives, number) for number in range(replications)]
    rows = {}
    for metric in KINDS[kind].metrics:
        findings = [finding_of(each, metric) for each in studies]
        rows[metric] = judged(findings)
        if metric == "aucb":
            rows[metric] |= _judged_figures(findings, partial(final_aucb, kind, positives))
    if KINDS[kind].is_tried_alone:
        firsts = [{r: each[r] for r in each if r.params["seed"] == "0"} for each in studies]
        rows["aucb, one seed"] = judged([finding_of(each, "aucb") for each in firsts])
    cell = pd.DataFrame(rows).T.rename_axis("metric").reset_index()
    return cell.assign(kind=kind, positives=positives, replications=replications)


def finding_of(trained: Trained, metric: str) -> Finding:
    """Analyse a study against the baseline that `compare` would take."""
    runs = list(trained)
    tuned = (run for run in runs if run.params["decision"] != "sign")
    return analyse("study", runs, trained.get, metric, next(tuned, runs[0]).params["method"])


def judged(findings: Sequence[Finding]) -> dict[str, float]:
    """Return the shares of claims that hold, and the widths over those of ideal intervals."""
    metric, baseline = findings[0].metric, findings[0].baseline
    comparisons = [each.comparisons[0] for each in findings]
    values = pd.DataFrame([{m: e.value for m, e in c.estimates.items()} for c in comparisons])
    truth = values.mean().to_dict()

    def true_gap(method: str, other: str) -> float:
        return difference_of(metric, truth[method], truth[other])

    levels = _intervals(
        [(m, e.value, e.low, e.high, truth[m]) for c in comparisons for m, e in c.estimates.items()]
    )
    pairs = _intervals(
        [
            (f"{a} {b}", gap, gap - Z * error, gap + Z * error, gain(metric, true_gap(a, b)))
            for each in comparisons
            for a, leads in each.leads.items()
            for b, (gap, error) in leads.items()
            if a < b
        ]
    )
    families = [
        [(m, d.value, d.low, d.high, true_gap(m, baseline)) for m, d in c.differences.items()]
        for c in comparisons
    ]
    missed = [any(low > true or high < true for *_, low, high, true in own) for own in families]
    together = _intervals([row for own in families for row in own])

    picks = [each.recommendations[0] for each in findings]
    best = max(truth, key=lambda method: merit(metric, truth[method]))
    named = [(pick, pick.method) for pick in picks if pick.method]
    return {
        "values": levels.holds.mean(),
        "worst value": levels.holds.min(),
        "width of values": levels.width.median(),
        "differences": pairs.holds.mean(),
        "worst difference": pairs.holds.min(),
        "width of differences": pairs.width.median(),
        "all differences": 1 - np.mean(missed),
        "width of all": together.width.median(),
        "recommends": len(named) / len(picks),
        "verdict": np.mean([any(d.verdict for d in c.differences.values()) for c in comparisons]),
        "best set": np.mean([best in p.best_set for p in picks if best in p.max_loss]),
        "max_loss": _mean([gain(metric, true_gap(best, m)) <= p.max_loss[m] for p, m in named]),
    }


def _judged_figures(
    findings: Sequence[Finding], final: Callable[[int, Run, list[Run]], float]
) -> dict[str, float]:
    """Hold the figure that is quoted, and the highest value, to what the final model reaches."""
    rows = []
    for number, finding in enumerate(findings):
        if (pick := finding.recommendations[0]).run:
            highest = max(each.value for each in finding.comparisons[0].estimates.values())
            tested = [run for run in finding.runs if run.run_id in pick.run_ids]
            truth, quoted = final(number, pick.run, tested), pick.expected
            rows.append((quoted.low <= truth <= quoted.high, quoted.value - truth, highest - truth))
    means = np.mean(rows, axis=0) if rows else [math.nan] * 3
    return dict(zip(["figure", "bias of figure", "bias of highest"], means, strict=True))


def _intervals(rows: list[tuple[str, float, float, float, float]]) -> pd.DataFrame:
    """Return, by name, the share of intervals that hold the truth and their relative width."""
    table = pd.DataFrame(rows, columns=["name", "value", "low", "high", "truth"]).dropna()
    table["holds"] = (table.low - 1e-12 <= table.truth) & (table.truth <= table.high + 1e-12)
    table["reach"] = (table.high - table.low) / 2
    by_name = table.groupby("name")
    width = by_name.reach.mean() / (Z * by_name.value.std())
    return pd.DataFrame({"holds": by_name.holds.mean(), "width": width})


def _mean(values: list[bool]) -> float:
    return float(np.mean(values)) if values else math.nan
