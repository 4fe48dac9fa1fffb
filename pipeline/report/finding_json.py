"""finding.json: the finding, for programs."""

import json
import math
from dataclasses import asdict

from smolab.pipeline.analysis.comparison import Comparison, Estimate
from smolab.pipeline.analysis.finding import Finding
from smolab.pipeline.analysis.recommendation import Recommendation
from smolab.pipeline.analysis.selection import spelled


def finding_json(finding: Finding) -> str:
    """Return the file's text. It is strict JSON, in which an undefined number is null."""
    content = {
        "metric": finding.metric,
        "baseline": finding.baseline,
        "text": " ".join(finding.sentences),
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
        "recalls": _recalls(advice),
        "text": advice.text,
        "risks": [asdict(risk) for risk in scenario.risks],
        "model_run_id": final.run_id if final and final.run_id else None,
        "flag_rate": final.flag_rate if final else None,
        "tested_flag_rate": final.tested_flag_rate if final else None,
    }


def _recalls(advice: Recommendation) -> dict[str, float | None] | None:
    if not advice.method or "dataset.positive" in advice.scenario.setting:
        return None
    recalls = advice.scenario.methods[advice.method].recalls
    return {label: None if math.isnan(value) else value for label, value in recalls.items()}


def _estimate(estimate: Estimate | None) -> dict[str, float | None] | None:
    if estimate is None or not math.isfinite(estimate.value):
        return None
    numbers = {"value": estimate.value, "low": estimate.low, "high": estimate.high}
    return {name: value if math.isfinite(value) else None for name, value in numbers.items()}
