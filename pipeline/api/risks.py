"""A sweep's risks: found once for each data set, said at the start, and kept in the runs' tags."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from smolab.pipeline.core.dataset import Dataset
from smolab.pipeline.core.risk import Risk, from_tag, to_tag
from smolab.pipeline.core.runs import Run
from smolab.pipeline.work import Outcome, Point, RunResult


def risks_of(
    planned: list[tuple[Point, Dataset]], finished: Mapping[str, Run]
) -> dict[str, list[Risk]]:
    """Return each point's risks, by identity. Those of finished runs are not looked for again."""
    tags = {
        identity: run.tags["risks"] for identity, run in finished.items() if "risks" in run.tags
    }
    keys = {point.identity: (dataset, point.spec.duplicates) for point, dataset in planned}
    known = {keys[identity]: from_tag(tag) for identity, tag in tags.items()}
    for key in dict.fromkeys(key for identity, key in keys.items() if identity not in tags):
        from smolab.pipeline.study.risks.find import find_risks  # not for a sweep that is done

        known[key] = find_risks(*key)
    return {identity: known[key] for identity, key in keys.items()}


def risk_lines(planned: list[tuple[Point, Dataset]], risks: dict[str, list[Risk]]) -> list[str]:
    """Return each risk once, with its data set if there are several."""
    are_several = len({dataset.name for _, dataset in planned}) > 1
    found = ((dataset.name, risk) for point, dataset in planned for risk in risks[point.identity])
    return [
        f"Risk {risk.code} in {name}: {risk.message}" if are_several else f"Risk {risk}"
        for name, risk in dict.fromkeys(found)
    ]


def tagged(outcomes: Iterable[Outcome], risks: dict[str, list[Risk]]) -> Iterator[Outcome]:
    for outcome in outcomes:
        if isinstance(outcome, RunResult):
            tag = to_tag(risks[outcome.point.identity])
            outcome = replace(outcome, tags=outcome.tags | {"risks": tag})
        yield outcome
