import gzip

import pandas as pd
import pytest

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.predictions import ScoredFile, read_predictions


def scored(folder, text):
    (folder / "scored.csv").write_text(text)
    return ScoredFile.read(folder / "scored.csv")


@pytest.mark.parametrize("rows", ["True,1\nFalse,0\n", "yes,0\nno,0\n"])
def test_predictions_in_another_spelling_are_refused_for_that(tmp_path, rows):
    file = scored(tmp_path, "label,prediction\n" + rows)
    assert file.task(None) == "classification"
    with pytest.raises(UserError, match="Spell the classes alike"):
        read_predictions(file, None, None)


def test_a_guess_at_the_direction_of_the_scores_is_said(tmp_path):
    file = scored(tmp_path, "label,score\ncat,2\ncat,1\ndog,-1\n")
    (note,) = read_predictions(file, None, None)[1]
    assert "the rarer class, 'dog'" in note
    assert read_predictions(file, "cat", None)[1] == []


def read(folder, content):
    (folder / "f").write_bytes(content.encode() if isinstance(content, str) else content)
    return ScoredFile.read(folder / "f")


def test_a_spreadsheets_export_is_read_with_its_lines(tmp_path):
    text = 'Results\n\nlabel;score;note\n01;0,250;"two\nlines"\n\n b ;1,500;\n'
    file = read(tmp_path, gzip.compress(text.encode("utf-16")))
    assert (file.table.lines.tolist(), file.labels("label")) == ([4, 7], ["01", "b"])
    assert file.numbers("score").tolist() == [0.25, 1.5]


def test_a_table_of_sentences_has_a_header(tmp_path):
    file = read(tmp_path, "candidate\treference\na, b\ta b,\n\te f\n")
    assert file.sentences() == [(["a,", "b"], [["a", "b,"]]), ([], [["e", "f"]])]


def test_parquet_keeps_every_digit_and_may_have_columns_of_any_type(tmp_path):
    frame = pd.DataFrame({"label": ["a", "b"], "score": [0.1 + 0.2, 1e-300], "tags": [[1], []]})
    assert read(tmp_path, frame.to_parquet()).numbers("score").tolist() == frame["score"].tolist()


@pytest.mark.parametrize("cell", ["", "nan", "inf", "high"])
def test_a_cell_that_is_no_finite_number_is_named(tmp_path, cell):
    with pytest.raises(UserError, match=r"f, line 4, column 'score'"):
        read(tmp_path, f"label,score\n1,0.5\n\n0,{cell}\n").numbers("score")
