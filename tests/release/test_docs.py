"""The README and the docs: their examples run as written, and their links lead somewhere."""

import re
import shlex
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from smolab.pipeline.cli.main import main
from smolab.pipeline.cli.parser import parse
from smolab.pipeline.track.store import open_store
from support.data import data_file

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
LONG = re.compile(
    r"experiment=(grid|imbalance|keel|neyman)|report keel|dask|distributed|shards| ui"
)
"""Examples that take minutes, need a cluster or serve for ever. They are only parsed."""
LONG = re.compile(f"{LONG.pattern}|survey")


def write_payments():
    generator = np.random.default_rng(0)
    Path("data").mkdir()
    for path in ("fraud.csv", "new.csv", "data/fraud.csv", "data/2023.csv", "data/2024.csv"):
        fraud = np.arange(150) % 5 == 0
        columns = {
            "id": np.arange(150),
            "amount": np.exp(generator.normal(3 + fraud)).round(2),
            "country": generator.choice(["NO", "PT"], 150),
            "is_fraud": np.where(fraud, "yes", "no"),
        }
        pd.DataFrame(columns).to_csv(path, index=False)


def run_command(line):
    words = shlex.split(line, comments=True)[1:]
    if not LONG.search(line):
        if re.search("splice|published", line):
            data_file("splice/splice")
        assert main(words) == 0, line
    elif words[0] in ("run", "sweep"):
        assert main([*words, "--cfg", "job"]) == 0, line
    else:
        assert parse(words)[1] == words[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text())], ids=lambda page: page.name
)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"sqlite:///{tmp_path / 'mlflow.db'}")
    write_payments()
    text = page.read_text()
    if "RUN_ID" in text:
        run_command("smolab run dataset.train=fraud.csv name=earlier")
        text = text.replace("RUN_ID", open_store().runs("earlier")[0].run_id)
    for language, block in BLOCK.findall(text):
        if language == "yaml":
            path = Path(block.splitlines()[0].removeprefix("# "))
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(block)
        elif language == "python":
            code = compile(block, page.name, "exec")
            if not LONG.search(block):
                exec(code, {"frame": pd.read_csv("new.csv")})
        elif language == "sh":
            for line in re.findall(r"^smolab .*", block.replace("\\\n", ""), re.MULTILINE):
                run_command(line)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_lists_every_page():
    assert all(f"({page.relative_to(ROOT)})" in PAGES[0].read_text() for page in PAGES[1:])
