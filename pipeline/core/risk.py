"""A risk to a study's results, and how a run's tag keeps it."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass

SAFEGUARDS = "safeguards"
"""The param that says what was done about a data set's risks."""


@dataclass(frozen=True)
class Risk:
    code: str
    column: str | None
    message: str
    """What was found, what was done about it, and the key that overrules that."""

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


@dataclass(frozen=True)
class Evidence:
    """What the checks found, before anything is done about it."""

    code: str
    columns: tuple[str, ...]
    text: str
    """The start of a sentence."""
    words: tuple[str, ...] = ()
    """Those that give the label, where a text is the only column."""

    def so(self, consequence: str) -> Risk:
        return Risk(self.code, next(iter(self.columns), None), f"{self.text}, so {consequence}")


SAME_ROWS = Evidence("train_test_overlap", (), "The test rows are the training rows")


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
