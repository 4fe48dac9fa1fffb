"""Points that can share their rows, folds and kernels go to a worker together."""

from collections import defaultdict
from collections.abc import Iterable

from smolab.pipeline.plan.points import Planned
from smolab.pipeline.work import Group, Point


def plan_groups(planned: Iterable[Planned]) -> list[Group]:
    shared: dict[tuple, list[Point]] = defaultdict(list)
    for each in planned:
        spec = each.point.spec
        key = (each.dataset, spec.seed, spec.skew, spec.scale, spec.cv, spec.solver)
        shared[key].append(each.point)
    return [Group(key[0], tuple(points)) for key, points in shared.items()]
