import errno
import os
import subprocess
import sys
from importlib import import_module

import numba
import numpy as np
import pytest
from numba.core.caching import IndexDataCacheFile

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


@pytest.fixture
def comes_from_cache(tmp_path, monkeypatch):
    """Imports and calls a function anew, and tells whether its machine code was on disk."""
    (tmp_path / "summing.py").write_text(MODULE)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(numba.config, "CACHE_DIR", "")

    def call():
        total = import_module("summing").total
        assert total(np.ones(2)) == 2
        del sys.modules["summing"]
        return bool(total.stats.cache_hits)

    return call


@pytest.mark.parametrize("share", [0, 0.5, 0.99])
@pytest.mark.parametrize("ending", ["nbi", "nbc"])
def test_a_cut_off_file_is_made_again(tmp_path, comes_from_cache, ending, share):
    assert not comes_from_cache()
    (file,) = tmp_path.glob(f"__pycache__/*.{ending}")
    os.truncate(file, int(share * file.stat().st_size))
    assert [comes_from_cache(), comes_from_cache()] == [False, True]


def test_with_no_writable_folder_it_compiles_each_time(tmp_path, comes_from_cache, monkeypatch):
    (tmp_path / "__pycache__").touch()  # A file in a folder's place stops even root.
    for name in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "__pycache__"))
    assert [comes_from_cache(), comes_from_cache()] == [False, False]


def test_on_a_full_disk_it_compiles_until_there_is_room(comes_from_cache, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(IndexDataCacheFile, "_save_data", full)
        assert not comes_from_cache()
    assert [comes_from_cache(), comes_from_cache()] == [False, True]
