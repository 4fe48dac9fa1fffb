"""A finished study, as Python sees it."""

from collections.abc import Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path

import pandas as pd

from smolab.pipeline.analysis.analyse import analyse
from smolab.pipeline.analysis.finding import Finding
from smolab.pipeline.api.runner import Summary
from smolab.pipeline.report.notebook import notebook_html
from smolab.pipeline.report.spreadsheets import runs_frame, summary_frame


class Study:
    """The runs of one call to `sweep`, and what they show."""

    def __init__(self, name: str, metric: str, summary: Summary, notes: Sequence[str]) -> None:
        self.name, self.metric, self._summary = name, metric, summary
        self.notes = list(notes)
        """How the data was read."""
        self.risks = summary.risks
        """What could make the results wrong: each has a `code`, a `column` and a `message`."""
        self.skipped = {skip.point.name: skip.reason for skip in summary.skips}
        """The points that cannot apply, by name, each with the reason."""

    @cached_property
    def finding(self) -> Finding:
        return self._analysed(self.metric, None)

    @cached_property
    def runs(self) -> pd.DataFrame:
        """A row for each run, failed ones too, with the columns of runs.csv."""
        return runs_frame(self.finding)

    @cached_property
    def summary(self) -> pd.DataFrame:
        """A row for each method, with the columns of summary.csv."""
        return summary_frame(self.finding)

    def report(
        self,
        out: str | PathLike[str] | None = None,
        *,
        metric: str | None = None,
        baseline: str | None = None,
    ) -> Path:
        """Write the files of `smolab report` into `out`, or reports/NAME, and return the page."""
        from smolab.pipeline.report.build import write_report  # matplotlib is slow to import

        finding = self._analysed(metric or self.metric, baseline) if metric or baseline else None
        folder = None if out is None else Path(out).expanduser()
        return write_report(finding or self.finding, self._summary.read_scores, folder)

    def __repr__(self) -> str:
        found = f"Study {self.name!r}: {' '.join(self.finding.sentences)}"
        return "\n".join([found, *self.finding.risk_lines])

    def _repr_html_(self) -> str:
        return notebook_html(self.finding)

    def _analysed(self, metric: str, baseline: str | None) -> Finding:
        runs = self._summary.finished + self._summary.failed
        scores, description = self._summary.read_scores, self._summary.description
        return analyse(self.name, runs, scores, metric, baseline, description)
