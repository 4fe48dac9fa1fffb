"""A guess at what a run costs, by which tasks are sized and the time left is told."""

from smolab.pipeline.core.dataset import Dataset


def effort(dataset: Dataset, cv: int) -> float:
    """Return a rough guess for one run, in kernel values touched. Only ratios matter."""
    rows = len(dataset.train.y)
    scored = len(dataset.test.y) if dataset.test else 0
    problems = len(dataset.classes) if dataset.positive is None else 1
    plotting = 1000**2  # A point's metrics and plots take about as long as a fit on 1,000 rows.
    return problems * (rows * (rows * (1 + cv) + scored) + plotting)
