"""The manual: its examples run, the tutorial prints what it shows, and the site builds whole."""

import re
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup

import smolab.metrics
import smolab.pipeline
import smolab.solver
from release import test_docs as top_level
from smolab.pipeline.analysis.metrics import METRICS
from smolab.pipeline.cli.parser import COMMANDS
from smolab.pipeline.config.keys import KEYS
from smolab.pipeline.model.registry import TABLES
from support.browser import browser_page

ROOT = top_level.ROOT
PAGES = sorted(ROOT.glob("docs/*/*.md"))
"""Those in folders. tests/release/test_docs.py has the others."""
WITH_EXAMPLES = [
    page
    for page in PAGES
    if page.parent.name != "tutorial" and top_level.BLOCK.search(page.read_text())
]


def name_of(page):
    return f"{page.parent.name}/{page.name}"


def manual(*arguments):
    command = [sys.executable, ROOT / "scripts" / "manual", *arguments]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    manual("site", "--out", folder)
    return folder


@pytest.mark.slow
@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=name_of)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.setenv("LOKY_MAX_CPU_COUNT", "1")  # workers take longer to start than these to run
    top_level.test_the_examples_run(page, tmp_path, monkeypatch)


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_the_links_work_on_a_git_host(page):
    top_level.test_the_links_lead_somewhere(page)


def test_every_page_that_the_code_names_is_there():
    folders = ("conf", "metrics", "pipeline", "scripts", "solver")
    files = [path for name in folders for path in (ROOT / name).rglob("*.py")]
    named = {page for path in files for page in re.findall(r"docs/[\w/-]+\.md", path.read_text())}
    assert named
    assert not [page for page in named if not (ROOT / page).exists()]


@pytest.mark.slow
def test_the_notebook_is_the_tutorial_and_prints_what_the_pages_show():
    manual("check")


@pytest.mark.slow
def test_the_reference_has_every_public_name(site):
    def page(name):
        return BeautifulSoup((site / f"docs/reference/{name}.html").read_text(), "html.parser")

    def first_cells(name):
        return {cell.text.strip() for cell in page(name).select("td:first-child")}

    assert set(KEYS) - set(TABLES) <= first_cells("keys")
    assert {name for table in TABLES.values() for name in table} <= first_cells("methods")
    assert set(METRICS) <= first_cells("metrics")
    assert all(page("commands").find(id=f"smolab-{name}") for name in COMMANDS)
    python = page("python")
    for package in (smolab.pipeline, smolab.solver, smolab.metrics):
        for name in package.__all__:
            assert python.find(id=f"{package.__name__}.{name}").find_next("dd").text.strip(), name
    assert "support_vectors_, " in python.text
    assert "Type:" not in python.text  # what Sphinx makes of a colon in a property's docstring


@pytest.mark.slow
def test_the_site_fits_a_phone_and_needs_no_other_host(site):
    asked = set()
    with browser_page(width=390) as page:
        page.on("request", lambda request: asked.add(request.url.partition(":")[0]))
        for path in sorted(site.rglob("*.html")):
            page.goto(path.as_uri())
            width = page.evaluate("document.documentElement.scrollWidth")
            assert width <= 390, path
        page.goto(f"{(site / 'search.html').as_uri()}?q=neyman_rank")
        page.locator("ul.search a[href*='reference/methods']").first.wait_for()
    assert asked == {"file"}
