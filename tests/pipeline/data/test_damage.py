"""Damaged files and small files that unpack to huge ones, under a cap on memory."""

import gzip
import io
import subprocess
import sys
import zipfile

import numpy as np
import pytest
from numpy.lib import format as npy

from support import damage
from support.datasets import refusal, write

CAPPED_CHECK = f"""
import resource, sys
resource.setrlimit(resource.RLIMIT_DATA, ({damage.MEMORY}, {damage.MEMORY}))
from smolab.pipeline.cli.main import main
sys.exit(main(["check", sys.argv[1]]))"""


def python(*words):
    return subprocess.run([sys.executable, *words], capture_output=True, text=True)


@pytest.mark.slow
def test_a_damaged_file_of_any_format_ends_in_a_result_or_a_message():
    done = python("-P", damage.__file__, "0", "15")
    assert done.returncode == 0, done.stderr
    assert "results" in done.stdout
    assert "messages" in done.stdout


@pytest.mark.slow
def test_a_small_gzip_of_450_million_values_is_refused_under_a_cap_of_2_gb(tmp_path):
    million = gzip.compress((b"0," * 99 + b"1\n") * 10_000)
    done = python("-c", CAPPED_CHECK, write(tmp_path / "rows.csv.gz", million * 450))
    assert done.returncode == 2, done.stderr
    assert "the limit is 250,000,000 values" in done.stderr


def test_an_array_is_not_made_as_large_as_its_header_claims(tmp_path):
    header = {"descr": "<f8", "fortran_order": False, "shape": (10**9, 10**6)}
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr("X.npy", damage.saved(npy.write_array_header_1_0, header))
    assert "is damaged" in refusal(tmp_path, buffer.getvalue())


def test_an_array_of_too_many_columns_is_refused(tmp_path):
    content = damage.saved(np.savez_compressed, X=np.zeros((2, 10**6 + 1), bool), y=[0, 1])
    assert "has 1,000,001 columns" in refusal(tmp_path, content)
