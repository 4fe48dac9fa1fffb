"""Everything that a report says, before it is put into words, tables and figures."""

from dataclasses import dataclass
from functools import cached_property

from smolab.pipeline.report.across import Suite
from smolab.pipeline.report.choice import Case, Run
from smolab.pipeline.report.logged import Logged
from smolab.pipeline.report.published import Row, published_rows
from smolab.pipeline.report.within import Comparison


@dataclass(frozen=True)
class Analysis:
    logged: Logged
    metric: str
    baseline: str
    methods: list[str]
    comparisons: list[Comparison]
    suites: list[Suite]

    @property
    def free(self) -> list[Comparison]:
        """Those without a bound on the FPR."""
        return [each for each in self.comparisons if each.case.bound is None]

    @property
    def bounded(self) -> list[Comparison]:
        return [each for each in self.comparisons if each.case.bound is not None]

    @property
    def chosen(self) -> set[Run]:
        return {run for each in self.comparisons for run in each.case.chosen}

    @cached_property
    def published(self) -> list[tuple[Row, list[Run]]]:
        """Each row of the article with the runs that repeat it; none in another experiment."""
        runs = self.logged.finished
        is_asked = any("experiment=published" in run.tags.get("command", "") for run in runs)
        if not is_asked and self.logged.name != "published":
            return []
        rows = [
            (row, [r for r in runs if row.is_repeated_by(r.params)]) for row in published_rows()
        ]
        return rows if any(repeats for _, repeats in rows) else []

    def anchor(self, case: Case, method: str | None = None) -> str:
        """The id in the page of a case's section, or of a method's runs in it."""
        number = [each.case for each in self.comparisons].index(case) + 1
        return f"set{number}" + (f"-{self.methods.index(method) + 1}" if method else "")
