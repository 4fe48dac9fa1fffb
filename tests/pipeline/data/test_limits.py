"""Damaged files, and small files that would unpack to huge ones, under a cap on memory."""

import gzip
import json
import subprocess
import sys

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from numpy.lib import format as npy

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data import table
from smolab.pipeline.data.formats import delimited, streams, workbook
from smolab.pipeline.data.load import load
from smolab.pipeline.data.spec import DatasetSpec
from support import damage
from support.damage import saved
from support.datasets import refusal, write
from support.files import ods, xlsx, zipped

CAPPED = """
import json, resource, sys
resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.content import read_content
from smolab.pipeline.data.spec import Files
for path in sys.argv[1:]:
    try:
        print(json.dumps(len(read_content(Files(train=path), False).parts[0].y)))
    except UserError as error:
        print(json.dumps(str(error)))"""
SHEET = [["x", "label"], *([n / 2, "ab"[n % 2]] for n in range(9))]
CSV = "x,label\n" + "1,a\n2,b\n" * 300
FAR_ROW = (
    '<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>'
    '<table:table-row><table:table-cell table:number-columns-repeated="94"/>'
    '<table:table-cell office:value-type="float" office:value="1"/></table:table-row>'
)


def python(*words):
    return subprocess.run([sys.executable, *words], capture_output=True, text=True)


def parquet(column):
    return saved(lambda file: pq.write_table(pa.table({"x": column}), file, store_schema=False))


def small_files():
    """Yield each with a part of its refusal."""
    yield xlsx(Data=SHEET, stray="CQ1048576"), "sheet 'Data' reaches to CQ1048576"
    yield xlsx(Data=SHEET, Notes=[], stray="XFD1048576"), "sheet 'Notes' reaches to XFD1048576"
    yield ods(SHEET, end=FAR_ROW), "sheet 'Data' reaches to CQ1048011"
    yield gzip.compress((b"0," * 99 + b"1\n") * 10_000) * 450, "the limit is 250,000,000 values"
    yield gzip.compress((b"a" * 9999 + b"\n") * 1000) * 101, "is 1 GB of text"
    yield gzip.compress(b"1" * 10**7) * 11, "a line above the limit of 100,000,000"
    yield gzip.compress(b"0," * 10**6 + b"1\n") * 2, "has 1,000,001 columns"
    yield (
        gzip.compress(CSV.encode() * 10 + b"1," * 10**5 + b"\n"),
        "the limit is 250,000,000 values",
    )
    yield gzip.compress(b"1" + b" 1:1" * 10**6 + b"\n") * 251, "the limit is 250,000,000 values"
    yield b"1 2000000000:1\n0 1:1\n", "above the limit of 20,000,000"
    repeated = pa.DictionaryArray.from_arrays(np.zeros(20_000, np.int32), ["a" * 10**5])
    yield parquet(repeated), "is 1 GB of text"
    header = {"descr": "<f8", "fortran_order": False, "shape": (10**9, 10**6)}
    yield zipped(**{"X.npy": saved(npy.write_array_header_1_0, header)}), "is damaged"
    wide = saved(np.savez_compressed, X=np.zeros((2, 10**6 + 1), bool), y=[0, 1])
    yield wide, "has 1,000,001 columns"


def test_each_limit_holds_under_a_cap_of_1_gb(tmp_path):
    contents, causes = zip(*small_files(), strict=True)
    paths = [write(tmp_path / f"{n}.in", content) for n, content in enumerate(contents)]
    done = python("-c", CAPPED, *paths)
    assert done.returncode == 0, done.stdout + done.stderr
    for line, cause in zip(done.stdout.splitlines(), causes, strict=True):
        assert cause in json.loads(line)


def test_a_damaged_file_of_any_format_ends_in_a_result_or_a_message():
    done = python("-P", damage.__file__, "0", "15")
    assert done.returncode == 0, done.stderr
    assert "results" in done.stdout
    assert "messages" in done.stdout


@pytest.mark.parametrize(
    ("module", "limit", "content", "cause"),
    [
        (delimited, "MAX_TABLE_BYTES", CSV, "the limit for its format"),
        (workbook, "MAX_TABLE_BYTES", xlsx(A=SHEET), "the limit for its format"),
        (table, "MAX_VALUES", CSV, "the limit is 1,000 values"),
        (streams, "MAX_LINE", "1" + " 1:1" * 10**6, "the limit of 1,000 characters"),
    ],
    ids=range(4),
)
def test_a_lower_limit_is_held(tmp_path, monkeypatch, module, limit, content, cause):
    monkeypatch.setattr(module, limit, 1000)
    assert cause in refusal(tmp_path, content)


def test_a_file_beyond_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge.csv").open("w") as file:
        file.write(CSV * 100)
        file.truncate(10**10)
    with pytest.raises(UserError, match="1 GB"):
        load(DatasetSpec(train=file.name))
