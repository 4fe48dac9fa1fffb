"""A command replaces and removes only what it wrote."""

import hashlib
import shutil

import pytest

from smolab.pipeline.core import files as outputs
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.core.files import OutputFolder
from support.commands import call
from support.datasets import payments


def contents(folder, pattern="[!.]*"):
    files = (path for path in folder.rglob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def listed(folder, files):
    """Write a manifest as 0.2.0 did."""
    lines = (f"{hashlib.sha256(content).hexdigest()}  {name}\n" for name, content in files.items())
    (folder / ".smolab-report").write_text("".join(lines))


def test_new_outputs_replace_the_old_and_leave_the_rest_in_a_copied_folder_too(tmp_path):
    old = dict.fromkeys(["index.html", "table.md", "figures/old.png", "figures/edited.png"], b"1")
    OutputFolder(tmp_path / "first", "report").write(old)
    folder = shutil.copytree(tmp_path / "first", tmp_path / "copy")
    mine = {"notes.txt": b"mine", "figures/mine.png": b"1", "figures/edited.png": b"mine"}
    for name, content in mine.items():
        (folder / name).write_bytes(content)
    OutputFolder(folder, "report", overwrite=True).write({"index.html": b"2"})
    OutputFolder(folder, "report").write({"index.html": b"3"})
    assert contents(folder) == mine | {"index.html": b"3"}


IN_THE_WAY = {
    "edited": lambda path: path.write_bytes(b"mine"),
    "another command's": lambda path: OutputFolder(path.parent, "score", True).write(
        {path.name: b"s"}
    ),
    "a link": lambda path: (path.rename(path.with_name("kept")), path.symlink_to("kept")),
    "a link to nothing": lambda path: (path.unlink(), path.symlink_to("absent")),
}


@pytest.mark.parametrize("change", IN_THE_WAY.values(), ids=IN_THE_WAY)
def test_a_refusal_writes_nothing_and_overwrite_touches_no_other_file(tmp_path, change):
    OutputFolder(tmp_path, "report").write({"a": b"1", "b": b"1"})
    change(tmp_path / "b")
    before, others, new = contents(tmp_path, "*"), contents(tmp_path), {"a": b"2", "b": b"2"}
    with pytest.raises(UserError, match=r"/b, .*\n.*--overwrite"):
        OutputFolder(tmp_path, "report").write(new)
    assert contents(tmp_path, "*") == before
    OutputFolder(tmp_path, "report", overwrite=True).write(new)
    assert contents(tmp_path) == others | new


def test_a_hard_link_keeps_its_content(tmp_path):
    OutputFolder(tmp_path, "score").write({"a": b"1"})
    (tmp_path / "backup").hardlink_to(tmp_path / "a")
    OutputFolder(tmp_path, "score").write({"a": b"2"})
    assert contents(tmp_path) == {"a": b"2", "backup": b"1"}


def test_a_released_manifest_holds_but_not_outside_its_folder(tmp_path):
    (folder := tmp_path / "report").mkdir()
    files = {"index.html": b"1", "stale": b"1", "../mine": b"1", str(tmp_path / "too"): b"1"}
    for name, content in files.items():
        (folder / name).write_bytes(content)
    listed(folder, files)
    OutputFolder(folder, "report").write({"index.html": b"2"})
    assert contents(tmp_path) == {"report/index.html": b"2", "mine": b"1", "too": b"1"}


def test_writing_that_broke_off_does_not_block_the_next(tmp_path, monkeypatch):
    def breaking(path, content):
        path.write_bytes(content)
        raise KeyboardInterrupt

    OutputFolder(tmp_path, "report").write({"a": b"1", "b": b"1"})
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):  # noqa: PT012
        patch.setattr(outputs, "replace_file", breaking)
        OutputFolder(tmp_path, "report").write({"a": b"2", "b": b"2"})
    OutputFolder(tmp_path, "report").write({"a": b"3", "b": b"3"})
    assert contents(tmp_path) == {"a": b"3", "b": b"3"}


@pytest.mark.parametrize(("out", "cause"), [(".", "--overwrite"), ("d.csv", "not a writable")])
def test_compare_refuses_its_folder_before_it_trains(tmp_path, out, cause):
    payments(0, 200).to_csv(tmp_path / "d.csv", index=False)
    (tmp_path / "index.html").write_text("mine")
    before = contents(tmp_path, "*")
    assert cause in call(tmp_path, "compare", "d.csv", "--out", out, status=2).stderr
    assert contents(tmp_path, "*") == before
