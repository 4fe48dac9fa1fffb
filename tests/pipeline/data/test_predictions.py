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
