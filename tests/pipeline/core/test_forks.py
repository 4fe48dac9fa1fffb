import os
import sys
import time

import pytest

from smolab.pipeline.core import forks
from support.processes import descendants

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")


@pytest.fixture(autouse=True)
def _three_cores(monkeypatch):
    monkeypatch.setattr(forks, "_is_allowed", True)
    monkeypatch.setattr(forks, "cpu_count", lambda: 3)


@pytest.mark.parametrize("size", [0, 1, 7])
def test_results_keep_their_order_and_come_from_every_core(size):
    results = forks.forked_map(lambda item: (item, os.getpid()), range(size))
    assert [item for item, _ in results] == list(range(size))
    assert len({pid for _, pid in results}) == min(size, 3)


def test_the_items_of_a_copy_that_dies_are_done_again_and_their_errors_raised():
    own = os.getpid()
    assert forks.forked_map(lambda n: n if os.getpid() == own else os._exit(3), [4, 5]) == [4, 5]
    with pytest.raises(ZeroDivisionError):
        forks.forked_map(lambda n: 1 / n, [1, 0])


def test_an_error_ends_the_copies():
    before = descendants(os.getpid())
    with pytest.raises(ZeroDivisionError):
        forks.forked_map(lambda n: time.sleep(600 / n), [0, 1])
    assert descendants(os.getpid()) <= before


def test_work_in_the_background_goes_on_during_the_block():
    read, write = os.pipe()
    with forks.in_background(lambda: (os.write(write, b"x"), os.getpid())) as result:
        assert os.read(read, 1) == b"x"
        assert result()[1] != os.getpid()
    for end in read, write:
        os.close(end)
