import shlex
import sys

from smolab.pipeline.core.words import shell_command

WORDS = ["smolab", "sweep", "C=1,10", "seed=range(3)", "a b\\", 'say "x"', "C:\\data\\a.csv"]


def test_a_command_is_quoted_for_this_systems_shell(monkeypatch):
    assert shlex.split(shell_command(WORDS)) == WORDS
    monkeypatch.setattr(sys, "platform", "win32")
    expected = r'smolab sweep "C=1,10" "seed=range(3)" "a b\\" "say ""x""" C:\data\a.csv'
    assert shell_command(WORDS) == expected
