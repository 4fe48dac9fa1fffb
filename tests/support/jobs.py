"""A made-up job for the launchers' tests. It trains nothing, so a worker starts quickly."""

import os
from collections import Counter
from dataclasses import replace

from smolab.pipeline.study.work import Group, RunResult
from support.outcomes import blobs, point


def grid(batches, size=2, name="blobs", rows=60, **settings):
    """A group whose points are named "batch.member", counting from 0."""
    points = [
        replace(point(name, gamma=1 + batch, C=1 + member, **settings), name=f"{batch}.{member}")
        for member in range(size)
        for batch in range(batches)
    ]
    return Group(blobs(rows, name), tuple(points))


def job(act=lambda point: None):
    """Calls `act` on each point, and tags the result with the answer. It travels by value."""

    def run(group, threads):
        for each in group.points:
            tags = {"answer": act(each), "pid": os.getpid(), "threads": threads}
            yield RunResult(each, metrics={}, artifacts={}, tags=tags, warnings=())

    return run


def identities(things):
    return Counter(getattr(each, "point", each).identity for each in things)
