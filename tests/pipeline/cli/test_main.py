import shlex
import subprocess
import sys
from importlib.metadata import version

import pytest

from smolab.pipeline.cli.parser import COMMANDS, parse
from smolab.pipeline.core.errors import UserError


@pytest.mark.parametrize("name", COMMANDS)
def test_the_examples_in_the_help_parse(name, capsys):
    with pytest.raises(SystemExit) as stop:
        parse([name, "--help"])
    assert stop.value.code == 0
    lines = capsys.readouterr().out.splitlines()
    examples = [line for line in lines if line.startswith("  smolab ")]
    assert examples
    for example in examples:
        assert parse(shlex.split(example)[1:])[1] == name


def test_overrides_may_stand_on_both_sides_of_a_flag():
    _, _, arguments = parse(["run", "C=1", "-cd", "mine", "cv=3", "-m", "~skew"])
    assert arguments["overrides"] == ["C=1", "cv=3", "~skew"]
    assert arguments["multirun"]


@pytest.mark.parametrize(
    ("argv", "expected"),
    [
        (["swep"], "Did you mean sweep?"),
        (["C=1"], "Put run or sweep before"),
        (["run", "--colour"], "See `smolab run --help`"),
        (["score"], "FILE"),
    ],
)
def test_a_wrong_command_is_a_users_error(argv, expected):
    with pytest.raises(UserError) as error:
        parse(argv)
    assert expected in str(error.value)


def test_version(capsys):
    with pytest.raises(SystemExit):
        parse(["--version"])
    assert capsys.readouterr().out == f"smolab {version('smolab')}\n"


def imported_by(*words):
    code = f"""
import atexit, sys
before = set(sys.modules)
atexit.register(lambda: print(*set(sys.modules) - before, file=sys.stderr))
from smolab.pipeline.cli.main import main
main({words})
"""
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    packages = {module.partition(".")[0] for module in done.stderr.split()}
    return packages - sys.stdlib_module_names


def test_help_imports_no_library():
    assert imported_by("--help") == imported_by("report", "--help") == {"smolab"}


def test_the_help_on_keys_imports_their_declarations_and_nothing_that_trains():
    heavy = {"numba", "sklearn", "pandas", "matplotlib", "mlflow", "hydra"}
    assert not imported_by("sweep", "--help") & heavy
