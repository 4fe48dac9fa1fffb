import re

import pytest

from smolab.pipeline.cli.datasets import data
from smolab.pipeline.core.errors import UserError


@pytest.fixture(autouse=True)
def _no_downloads(tmp_path, monkeypatch):
    monkeypatch.setenv("SMOLAB_DATA", str(tmp_path / "[bold]"))


def test_the_list_says_which_sets_are_present(capsys):
    assert data([]) == 0
    output = capsys.readouterr().out
    assert (len(re.findall(" present", output)), len(re.findall(" absent", output))) == (107, 13)
    assert re.search(r"rcv1 +absent +20,242 +677,399", output)
    assert "[bold]" in output


def test_an_absent_set_cannot_be_fetched_offline(capsys):
    assert data(["adult", "wine"]) == 2
    output = capsys.readouterr()
    assert "SMOLAB_OFFLINE" in output.err
    assert "wine: 178 rows" in output.out


def test_a_misspelt_name_gets_the_nearest():
    with pytest.raises(UserError, match="Did you mean keel/yeast4"):
        data(["yeast4"])
