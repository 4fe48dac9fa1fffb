"""The results as Markdown tables."""

import pandas as pd

COVERAGE = {"values": "Values", "differences": "Each difference", "all differences": "All five"}
WIDTHS = {
    "width of values": "Value",
    "width of differences": "Difference",
    "width of all": "Of five",
}
NOISE = ("noise", "wide_noise")


def tables(cells: pd.DataFrame) -> str:
    usual = cells[cells.metric.isin(["aucb", "roc_auc"])]
    parts = [
        _intervals(usual.sort_values(["metric", "positives"]), ["metric", "positives"]),
        _intervals(usual, ["kind"]),
        _intervals(cells[~cells.metric.isin(usual.metric)], ["metric"]),
        _recommendations(cells[(cells.metric == "aucb") & ~cells.kind.isin(NOISE)]),
        _noise(cells[cells.kind.isin(NOISE)]),
    ]
    return "\n\n".join(_markdown(part) for part in parts if len(part))


def _intervals(cells: pd.DataFrame, by: list[str]) -> pd.DataFrame:
    """Return the shares that hold and, from 15 positives on, the widths."""
    cells = cells.assign(**{name: cells[name].where(cells.positives >= 15) for name in WIDTHS})
    groups = cells.groupby(by, sort=False)
    shares = groups[list(COVERAGE)].mean().map("{:.1%}".format).rename(columns=COVERAGE)
    widths = groups[list(WIDTHS)].mean().map("{:.2f}".format, na_action="ignore")
    return shares.join(widths.rename(columns=WIDTHS).add_prefix("Width: "))


def _recommendations(cells: pd.DataFrame) -> pd.DataFrame:
    """What is said of a recommendation is averaged over the studies that make one."""
    groups, weights = cells.groupby("positives"), cells.recommends
    own = cells[["max_loss", "figure", "bias of figure", "bias of highest"]].mul(weights, axis=0)
    own = own.groupby(cells.positives).sum().div(groups.recommends.sum(), axis=0)
    table = groups[["recommends", "best set"]].mean().join(own)
    return table.apply(
        lambda each: each.map(("{:+.3f}" if "bias" in each.name else "{:.1%}").format)
    )


def _noise(cells: pd.DataFrame) -> pd.DataFrame:
    return cells.groupby(["kind", "metric"])[["recommends", "verdict"]].mean().map("{:.1%}".format)


def _markdown(table: pd.DataFrame) -> str:
    table = table.reset_index().astype(object).fillna("").astype(str)
    rows = [table.columns, ["---"] * table.shape[1], *table.to_numpy()]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
