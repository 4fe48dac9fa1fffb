"""`smolab ui`, and a researcher's walk through MLflow's UI in a real browser."""

import re
import signal
import socket
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from smolab.pipeline.cli.ui import ui
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.track.store import open_store
from support.browser import browser_page
from support.processes import descendants, living, started, wait_for
from support.tracking import free_port

SWEEP = ["dataset=breast_cancer,wine", "gamma=0.25x,1x", "C=2,10", "npRatio=1,3,10"]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mes données #1")
    for shadow in ("mlflow", "uvicorn", "flask", "metrics"):
        (folder / f"{shadow}.py").write_text("raise SystemExit('The wrong module was imported.')")
    with started(folder, "sweep", "description=What costs do.", *SWEEP) as sweep:
        assert sweep.wait() == 0, sweep.stderr.read()
    return folder


@contextmanager
def link_to_ui(folder):
    with started(folder, "ui", "--port", str(free_port())) as command:
        link = command.stdout.readline().strip()
        assert link.startswith("http://127.0.0.1:"), command.stderr.read()
        servers = descendants(command.pid)
        yield link
        command.send_signal(signal.SIGINT)
        assert command.wait() == 0
        assert "Traceback" not in command.stderr.read()
    wait_for(lambda: not living(servers))


def column(page, name):
    """The texts of a column of the table of runs, from the top."""
    return page.locator(f'.ag-row [col-id="{name}"]').evaluate_all(
        "cells => cells.sort((a, b) => a.parentNode.ariaRowIndex - b.parentNode.ariaRowIndex)"
        ".map(cell => cell.innerText)"
    )


def until(page, condition):
    wait_for(lambda: page.wait_for_timeout(100) or condition())


def open_on_the_training_runs(page, link):
    page.goto(link)
    expect(page.get_by_text("24 matching runs")).to_be_visible()
    expect(page.get_by_text("What costs do.")).to_be_visible()
    expect(page.get_by_role("link", name="wine rbf gamma=1x C=10 npRatio=3")).to_be_attached()


def filter_to_a_data_set(page):
    page.get_by_role("combobox", name="Datasets").click()
    page.get_by_role("option", name="breast_cancer").click()
    page.keyboard.press("Escape")
    until(page, lambda: column(page, "params.`dataset`") == ["breast_cancer"] * 12)


def sort_by_f1(page):
    def is_sorted():
        scores = [float(text) for text in column(page, "metrics.`test/f1`")]
        return len(set(scores)) > 3 and scores == sorted(scores, reverse=True)

    assert not is_sorted()
    page.get_by_role("columnheader", name="test/f1").last.click()
    until(page, is_sorted)


def toggle_grouping_by_method(page):
    page.get_by_role("button", name="Group by").click()
    page.get_by_role("menuitemcheckbox", name="method", exact=True).click()
    page.keyboard.press("Escape")


def compare_in_charts(page):
    page.get_by_role("radiogroup").locator("label").nth(1).click()
    axes = page.locator(".parcoords .dimension")
    expect(axes).to_have_count(4)
    # As text, 10 would come before 2, and no tick would lie between them.
    for name in ("param/C", "param/npRatio"):
        expect(axes.filter(has_text=name).locator(".tick")).to_have_text(["2", "4", "6", "8", "10"])
    expect(axes.filter(has_text="param/gamma").locator(".tick").first).to_have_text(
        re.compile(r"0\.\d+")
    )
    expect(page.locator(".scatterlayer .point")).to_have_count(12)


def see_curves_side_by_side(page):
    def corners():
        return page.locator("img[src^='blob:']").evaluate_all(
            "images => images.filter(image => image.naturalWidth > 300)"
            ".map(image => image.getBoundingClientRect()).map(box => [box.x, box.y])"
        )

    page.get_by_text("Image grid").scroll_into_view_if_needed()
    until(page, lambda: len(corners()) == 2 * 10)
    lefts, tops = zip(*corners(), strict=True)
    assert (len(set(lefts)), len(set(tops))) == (10, 2)


@pytest.mark.slow
def test_a_researcher_compares_runs(folder, monkeypatch, capsys):
    with link_to_ui(folder) as link, browser_page(width=2200, height=1400) as page:
        hosts = set()
        page.on("request", lambda sent: hosts.update(re.findall("^https?://([^:/]+)", sent.url)))
        open_on_the_training_runs(page, link)
        filter_to_a_data_set(page)
        sort_by_f1(page)
        toggle_grouping_by_method(page)
        for method in ("plain", "cost"):
            expect(page.get_by_text(f"Group: {method}")).to_be_visible()
        toggle_grouping_by_method(page)
        compare_in_charts(page)
        see_curves_side_by_side(page)
        assert hosts == {"127.0.0.1"}

        # With a server for a store, there is nothing to start.
        server = link.partition("/#")[0].replace("//", "//ada:s3cret@")
        monkeypatch.setenv("MLFLOW_TRACKING_URI", server)
        assert ui(None) == 0
        assert capsys.readouterr().out == link + "\n"


@pytest.mark.slow
def test_no_server_outlives_a_killed_command(folder):
    with started(folder, "ui", "--port", str(free_port())) as command:
        wait_for(lambda: len(descendants(command.pid)) >= 2)
        servers = descendants(command.pid)
        command.kill()
    wait_for(lambda: not living(servers))


def test_without_a_store_none_is_made(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(UserError, match=r"There is no store at .*mlflow\.db"):
        ui(None)
    assert list(tmp_path.iterdir()) == []


def test_a_port_that_cannot_be_had_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    open_store()
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(UserError, match=f"Port {port} is taken"):
            ui(port)
    with pytest.raises(UserError, match="from 1 to 65535"):
        ui(70000)
