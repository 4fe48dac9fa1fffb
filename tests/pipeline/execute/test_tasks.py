from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smolab.pipeline.execute.tasks import split, subdivide
from support.jobs import grid


def group(batches, rows=60, name="blobs"):
    return grid(batches, 2, name, rows)


def batches_of(task):
    return {(each.params["dataset"], each.batch) for each in task.group.points}


@given(
    st.lists(st.tuples(st.integers(1, 9), st.sampled_from([60, 900, 5000])), max_size=6),
    st.integers(1, 16),
)
def test_every_point_runs_once_beside_its_batch_and_every_core_is_used(shapes, workers):
    groups = [group(batches, rows, f"set{n}") for n, (batches, rows) in enumerate(shapes)]
    tasks = split(groups, workers)
    assert tasks == split(groups, workers)
    assert Counter(each.identity for task in tasks for each in task.group.points) == Counter(
        each.identity for whole in groups for each in whole.points
    )
    assert sum(len(batches_of(task)) for task in tasks) == sum(batches for batches, _ in shapes)
    for task in tasks:
        assert {name for name, _ in batches_of(task)} == {task.group.dataset.name}
    if tasks:
        assert sum(task.threads for task in tasks) == max(workers, len(tasks))


def test_one_worker_keeps_groups_whole_and_starts_with_the_largest():
    small, large = group(8), group(9)
    assert [task.group for task in split([small, large], 1)] == [large, small]


def test_one_batch_gets_all_cores():
    [task] = split([group(1)], 8)
    assert task.threads == 8


def test_spare_cores_go_to_the_largest_task_which_starts_first():
    tasks = split([group(1, 60, "small"), group(1, 5000, "large")], 4)
    assert [(p.group.dataset.name, p.threads) for p in tasks] == [("large", 3), ("small", 1)]


def test_a_long_sweep_is_cut_only_at_its_end():
    tasks = split([group(4, name=f"set{n}") for n in range(20)], 2)
    sizes = [len(batches_of(task)) for task in tasks]
    assert sizes[:17] == [4] * 17
    assert sizes[-4:] == [1] * 4


@pytest.mark.parametrize(
    ("batches", "workers", "most", "sizes"),
    [(1, 1, 100, [2]), (1, 2, 100, [1, 1]), (1, 64, 100, [1, 1]), (6, 1, 5, [4, 4, 4])],
)
def test_on_a_cluster_spare_workers_get_points_instead_of_threads(batches, workers, most, sizes):
    [task] = split([group(batches)], workers)
    parts = subdivide(task, most)
    assert [len(part.group.points) for part in parts] == sizes
    in_order = [each.params["gamma"] for part in parts for each in part.group.points]
    assert in_order == sorted(each.params["gamma"] for each in task.group.points)
