"""A risk to a study's results, and how a run's tag keeps it."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass


@dataclass(frozen=True)
class Risk:
    code: str
    column: str | None
    message: str
    """What was found, and the key that mends it."""

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


def to_tag(risks: Iterable[Risk]) -> str:
    """Return a line of JSON for each risk."""
    return "\n".join(json.dumps(asdict(risk), ensure_ascii=False) for risk in risks)


def from_tag(tag: str) -> list[Risk]:
    """Return the risks, but for a last one that a store's limit on tags has cut short."""
    risks = []
    for line in tag.split("\n"):
        with suppress(ValueError, TypeError):
            risks.append(Risk(**json.loads(line)))
    return risks
