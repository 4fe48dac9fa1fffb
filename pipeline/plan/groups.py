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
    return sorted(groups, key=_work, reverse=True)


def _work(group: Group) -> int:
    """Roughly: a fit's time grows with the square of its rows."""
    fits = len(group.points) * (group.points[0].spec.cv + 1)
    return fits * len(group.dataset.train.y) ** 2
