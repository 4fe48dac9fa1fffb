"""Points that can share their rows, folds and kernels go to a worker together."""

from collections import defaultdict
from collections.abc import Iterable

from smolab.pipeline.plan.points import Planned
from smolab.pipeline.work import Group, Point


def plan_groups(planned: Iterable[Planned]) -> list[Group]:
    """The largest first, so that no worker is left alone with a long one at the end."""
    shared: dict[tuple, list[Point]] = defaultdict(list)
    for each in planned:
        spec = each.point.spec
        key = (each.dataset, spec.seed, spec.skew, spec.scale, spec.cv, spec.solver)
        shared[key].append(each.point)
    groups = [Group(key[0], tuple(points)) for key, points in shared.items()]
    return sorted(groups, key=work_of, reverse=True)


def work_of(group: Group) -> int:
    """A rough guess, in kernel values touched. Only the ratios between groups matter."""
    dataset = group.dataset
    rows = len(dataset.train.y)
    scored = len(dataset.test.y) if dataset.test else 0
    problems = len(dataset.classes) if dataset.positive is None else 1
    fits = 1 + group.points[0].spec.cv
    plotting = 1000**2  # A point's metrics and plots take about as long as a fit on 1,000 rows.
    return len(group.points) * problems * (rows * (rows * fits + scored) + plotting)
