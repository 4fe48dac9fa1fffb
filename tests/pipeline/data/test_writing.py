"""What `predict` writes, against the csv module."""

import csv
import io

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from smolab.pipeline.core.files import escape_formula
from smolab.pipeline.data.formats.delimited import csv_header, csv_rows

TEXTS = st.text('a1é-+=@ \t\u00a0\x1c",\r\n.', max_size=5)


@given(st.lists(st.tuples(TEXTS, st.floats(), st.integers(0, 10**12)), min_size=1), TEXTS)
def test_cells_are_read_back_as_python_spells_them(rows, name):
    texts, floats, counts = zip(*rows, strict=True)
    columns = np.array(texts, object), np.array(floats), np.array(counts)
    content = csv_header([name, "x", "n"]) + csv_rows(columns)
    expected = [[escape_formula(text), repr(x), str(n)] for text, x, n in rows]
    found = csv.reader(io.StringIO(content.decode(), newline=""), strict=True)
    assert list(found) == [[escape_formula(name), "x", "n"], *expected]


def test_scores_of_any_size_and_precision_keep_every_digit():
    generator = np.random.default_rng(0)
    scores = generator.normal(size=20_000) * 10.0 ** generator.integers(-8, 18, 20_000)
    for column in scores, scores.astype(np.float32), scores.round(2):
        assert csv_rows([column]).decode().split() == list(map(repr, column.tolist()))
