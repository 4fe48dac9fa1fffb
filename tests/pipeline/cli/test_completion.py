"""Tab completion."""

import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest

from smolab.pipeline.cli.completion import choices


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("sw", ["sweep"]),
        ("run npR", ["npRatio="]),
        ("run solver.ra", ["solver.rank="]),
        ("run kernel=li", ["kernel=linear"]),
        ("run save_plots=", ["save_plots=false", "save_plots=true"]),
        ("sweep imbalance=none,under_", ["imbalance=none,under_bagging"]),
        ("sweep experiment=qu", ["experiment=quickstart"]),
        ("sweep dataset=keel/yeast4", ["dataset=keel/yeast4"]),
        ("sweep hydra/sweeper=o", ["hydra/sweeper=optuna"]),
        ("sweep hydra/sweeper=optuna hydra.sweeper.n_t", ["hydra.sweeper.n_trials="]),
        ("run --cfg h", ["hydra"]),
        ("predict --ke", ["--keep"]),
        ("compare npR", []),  # The file comes first.
        ("compare a.csv npR", ["npRatio="]),
        ("run -cd absent dataset=", []),
    ],
)
def test_choices(line, expected):
    *before, word = line.split()
    assert choices(before, word) == expected


def test_a_users_files_are_offered(tmp_path):
    (tmp_path / "dataset").mkdir()
    (tmp_path / "dataset/fraud.yaml").write_text("train: f.csv")
    assert choices(["run", "-cd", str(tmp_path)], "dataset=fr") == ["dataset=fraud"]


def test_bash_completes_a_command_a_key_and_a_value(tmp_path):
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    keyboard, terminal = pty.openpty()
    pipes = {"stdin": terminal, "stdout": terminal, "stderr": terminal}
    words = ["bash", "--norc", "-i"]
    with subprocess.Popen(words, cwd=tmp_path, env=env, start_new_session=True, **pipes) as shell:
        typed = 'eval "$(smolab -sc install=bash)"; smolab() { echo "$@" >typed; }\n'
        os.write(keyboard, f"{typed}smolab sw\tkern\tli\texperiment=qu\t\nexit\n".encode())
        try:
            shell.wait(120)
        finally:
            shell.kill()
    assert (tmp_path / "typed").read_text() == "sweep kernel=linear experiment=quickstart\n"
