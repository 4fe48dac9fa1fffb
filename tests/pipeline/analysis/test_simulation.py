"""A small part of scripts/simulate: the intervals of real studies of fresh data."""

from importlib import import_module
from pathlib import Path

import pytest


@pytest.mark.slow
def test_at_six_positives_the_intervals_and_the_best_set_keep_their_promise(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "scripts" / "simulate")
    cell = import_module("judging").judged_cell("overlapping", 6, replications=40, keep=None)
    claims = ["values", "differences", "all differences", "best set", "max_loss", "figure"]
    assert cell[claims].min().min() >= 0.93
    assert cell[["width of values", "width of differences"]].max().max() <= 1.6
    aucb = cell.set_index("metric").loc["aucb"]
    assert abs(aucb["bias of figure"]) < aucb["bias of highest"] / 2
    assert "| overlapping |" in import_module("tables").tables(cell)
