import subprocess
import sys

import pytest

MODULE = """
import numpy as np
from smolab.solver.compiled import compiled

@compiled()
def total(values):
    return values[0] + values[1]
"""
# The moment between reading the cache's index and writing it is stretched until both are in it.
RACER = """
import sys, time
from numba.core.caching import IndexDataCacheFile as Files
from racing import np, total

def slowly(self, overloads, save=Files._save_index):
    time.sleep(1)
    save(self, overloads)

Files._save_index = slowly
print(flush=True)
input()
total(np.ones(2, sys.argv[1]))
"""
LATER = """
from racing import np, total
print(total(np.ones(2, "f4")), total(np.ones(2, "f8")), sum(total.stats.cache_hits.values()))
"""


@pytest.mark.slow
def test_workers_that_compile_at_once_leave_each_type_its_own_code(tmp_path):
    (tmp_path / "racing.py").write_text(MODULE)
    pipes = {"cwd": tmp_path, "stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    racers = [subprocess.Popen([sys.executable, "-c", RACER, t], **pipes) for t in ("f4", "f8")]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        racer.stdin.write(b"\n")
    for racer in racers:
        racer.communicate()
        assert racer.returncode == 0
    later = subprocess.check_output([sys.executable, "-c", LATER], cwd=tmp_path, text=True)
    assert later.split() == ["2.0", "2.0", "2"]
