"""The best run of each data set and method, for the table at the end of a sweep."""

from collections.abc import Iterable
from dataclasses import dataclass

from smolab.pipeline.api.runner import Finished
from smolab.pipeline.report.choice import Entry, Run, cases_of


@dataclass(frozen=True)
class Best:
    dataset: str
    method: str
    """With whatever else sets this row apart, such as `max_fpr=0.1`."""
    entry: Entry

    @property
    def runs(self) -> list[Run]:
        """One for each seed; none if no run converged."""
        return list(self.entry.chosen.values())

    def mean(self, metric: str) -> float:
        return self.entry.mean(metric)


def best_runs(finished: Iterable[Finished]) -> list[Best]:
    """As a report chooses them by default."""
    rows = [
        Best(case.setting["dataset"], f"{method} {case.apart}".rstrip(), entry)
        for case in cases_of([_run(each) for each in finished], "aucb")
        for method, entry in case.entries.items()
    ]
    datasets = list(dict.fromkeys(row.dataset for row in rows))
    return sorted(rows, key=lambda row: datasets.index(row.dataset))


def _run(run: Finished) -> Run:
    return Run(run.run_id, run.point.name, run.point.params, run.metrics, run.warnings)
