import gzip

import pandas as pd
import pytest

from smolab.pipeline.data.tables import numbers, read_cells
from smolab.pipeline.errors import UserError
from support.datasets import write


def test_cells_are_text_indexed_by_line(tmp_path):
    text = 'Results\n\nlabel;score;note\n01;0,250;"two\nlines"\n\n NA ;1,500;\n'
    path = write(tmp_path / "f", gzip.compress(text.encode("utf-16")))
    cells = read_cells(path)
    assert cells.to_dict("index") == {
        4: {"label": "01", "score": "0,250", "note": "two\nlines"},
        7: {"label": "NA", "score": "1,500", "note": ""},
    }
    assert numbers(cells, "score", path).tolist() == [0.25, 1.5]
    assert numbers(cells.loc[[7]], "score", path).tolist() == [1.5]


def test_a_table_of_sentences_has_a_header(tmp_path):
    cells = read_cells(write(tmp_path / "f", "candidate\treference\na, b c\ta b, d\n\te f\n"))
    assert cells.to_dict("list") == {"candidate": ["a, b c", ""], "reference": ["a b, d", "e f"]}


def test_parquet_keeps_every_digit(tmp_path):
    frame = pd.DataFrame({"label": ["a", None], "score": [0.1 + 0.2, 1e-300]})
    path = write(tmp_path / "f", frame.to_parquet())
    cells = read_cells(path)
    assert cells["label"].to_dict() == {1: "a", 2: ""}
    assert numbers(cells, "score", path).tolist() == frame["score"].tolist()


@pytest.mark.parametrize("cell", ["", "nan", "inf", "high"])
def test_a_cell_that_is_no_finite_number_is_named(tmp_path, cell):
    path = write(tmp_path / "f.csv", f"label,score\n1,0.5\n\n0,{cell}\n")
    with pytest.raises(UserError, match=r"f\.csv, line 4, column 'score'"):
        numbers(read_cells(path), "score", path)
