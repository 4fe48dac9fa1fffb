from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smolab.pipeline.execute.pieces import split, subdivide
from smolab.pipeline.work import Group
from support.outcomes import blobs, point


def group(gammas, rows=60, name="blobs"):
    points = [point(name, C=C, gamma=gamma) for C in (1, 10) for gamma in range(1, gammas + 1)]
    return Group(blobs(rows, name), tuple(points))


def settings(piece):
    return {(each.params["dataset"], each.params["gamma"]) for each in piece.group.points}


@given(
    st.lists(st.tuples(st.integers(1, 9), st.sampled_from([60, 900, 5000])), max_size=6),
    st.integers(1, 16),
)
def test_every_point_runs_once_beside_its_kernel_and_every_core_is_used(shapes, workers):
    groups = [group(gammas, rows, f"set{n}") for n, (gammas, rows) in enumerate(shapes)]
    pieces = split(groups, workers)
    assert pieces == split(groups, workers)
    assert Counter(each.identity for piece in pieces for each in piece.group.points) == Counter(
        each.identity for whole in groups for each in whole.points
    )
    assert sum(len(settings(piece)) for piece in pieces) == sum(gammas for gammas, _ in shapes)
    for piece in pieces:
        assert {name for name, _ in settings(piece)} == {piece.group.dataset.name}
    if pieces:
        assert sum(piece.threads for piece in pieces) == max(workers, len(pieces))


def test_one_worker_keeps_groups_whole():
    groups = [group(8)]
    assert [piece.group for piece in split(groups, 1)] == groups


def test_one_kernel_gets_all_cores():
    [piece] = split([group(1)], 8)
    assert piece.threads == 8


def test_spare_cores_go_to_the_largest_piece_which_starts_first():
    pieces = split([group(1, 60, "small"), group(1, 5000, "large")], 4)
    assert [(p.group.dataset.name, p.threads) for p in pieces] == [("large", 3), ("small", 1)]


def test_a_long_sweep_is_cut_only_at_its_end():
    pieces = split([group(4, name=f"set{n}") for n in range(20)], 2)
    sizes = [len(settings(piece)) for piece in pieces]
    assert sizes[:17] == [4] * 17
    assert sizes[-4:] == [1] * 4


@pytest.mark.parametrize(
    ("gammas", "workers", "most", "sizes"),
    [(1, 1, 100, [2]), (1, 2, 100, [1, 1]), (1, 64, 100, [1, 1]), (6, 1, 5, [4, 4, 4])],
)
def test_on_a_cluster_spare_workers_get_points_instead_of_threads(gammas, workers, most, sizes):
    [piece] = split([group(gammas)], workers)
    parts = subdivide(piece, most)
    assert [len(part.points) for part in parts] == sizes
    in_order = [each.params["gamma"] for part in parts for each in part.points]
    assert in_order == sorted(each.params["gamma"] for each in piece.group.points)
