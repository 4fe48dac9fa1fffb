"""A small part of scripts/simulate: the intervals of real studies of fresh data."""

from importlib import import_module
from pathlib import Path

from scipy.stats import binomtest


def test_at_six_positives_the_intervals_and_the_best_set_keep_their_promise(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "scripts" / "simulate")
    cell = import_module("judging").judged_cell("overlapping", 6, replications=40, keep=None)
    claims = ["values", "differences", "all differences", "best set", "max_loss"]
    assert cell[claims].min().min() >= 0.93
    assert cell[["width of values", "width of differences"]].max().max() <= 1.6
    aucb = cell.set_index("metric").loc["aucb"]
    # Only a third of the studies quote a figure, which is too few to tell 93% from 95%.
    quoted = round(40 * aucb["recommends"])
    assert binomtest(round(quoted * aucb["figure"]), quoted, 0.95, "less").pvalue > 0.05
    assert abs(aucb["bias of figure"]) < aucb["bias of highest"] / 2
    assert "| overlapping |" in import_module("tables").tables(cell)
