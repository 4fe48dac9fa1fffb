"""The examples in docstrings run, and every public function and class has one."""

import doctest
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PACKAGES = ("metrics", "pipeline", "solver")
OPTIONS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def find_doctests():
    for path in sorted(path for name in PACKAGES for path in (ROOT / name).rglob("*.py")):
        if ">>> " in path.read_text("utf-8"):
            name = ".".join(["smolab", *path.relative_to(ROOT).with_suffix("").parts])
            module = import_module(name.removesuffix(".__init__"))
            yield from (test for test in doctest.DocTestFinder().find(module) if test.examples)


def public_docstrings(package):
    module = import_module(f"smolab.{package}")
    public = {name: getattr(module, name) for name in module.__all__}
    return {name: each.__doc__ for name, each in public.items() if callable(each)}


@pytest.mark.usefixtures("in_process")
@pytest.mark.parametrize("test", list(find_doctests()), ids=lambda test: test.name)
def test_the_example_prints_what_it_shows(test, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if any(test.docstring in public_docstrings(package).values() for package in PACKAGES):
        test.globs = {"__name__": "__main__"}  # It must import what it uses, as its reader must.
    report = []
    runner = doctest.DocTestRunner(verbose=False, optionflags=OPTIONS)
    assert not runner.run(test, out=report.append).failed, "".join(report)


@pytest.mark.parametrize("package", PACKAGES)
def test_every_public_function_and_class_has_an_example_that_runs(package):
    run = {
        test.docstring
        for test in find_doctests()
        if any(not example.options.get(doctest.SKIP) for example in test.examples)
    }
    assert not [name for name, text in public_docstrings(package).items() if text not in run]
