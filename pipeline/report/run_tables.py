"""The tables that `run` and `sweep` end with. They need no statistics, and import nothing heavy."""

from collections.abc import Sequence
from dataclasses import replace

from smolab.pipeline.analysis import published
from smolab.pipeline.analysis.metrics import with_balanced_accuracy
from smolab.pipeline.analysis.selection import MethodRuns, Scenario, scenarios_of, spelled
from smolab.pipeline.core.runs import Run
from smolab.pipeline.report.table import Cell, ReportTable, Row
from smolab.pipeline.report.text import heading, number, worded

FEW_POINTS = 20
FEW_ROWS = 40
MOST_COLUMNS = 10
SHOWN = ("recall", "precision", "fpr", "f1", "balanced_accuracy", "roc_auc")
COUNTS = ("tp", "fp", "fn", "tn")


def run_table(run: Run) -> ReportTable:
    """Return every metric of one run, apart from those of single classes."""
    metrics, folds, rows = with_balanced_accuracy(run).metrics, run.params["cv"], []
    heads = ["test"] if folds == "0" else ["test", f"mean of {folds} folds", "std"]
    names = [key.removeprefix("test/") for key in metrics if key.startswith("test/")]
    first = [name for name in (*COUNTS, *SHOWN) if name in names]
    for name in first + sorted(name for name in names if name not in first and "/" not in name):
        keys = [f"test/{name}", f"cv/{name}", f"cv_std/{name}"]
        values = [metrics[key] for key in keys if key in metrics]
        texts = (f"{round(v, 1):,.10g}" if name in COUNTS else number(v, 4) for v in values)
        rows.append([name, *texts])
    return ReportTable(["metric"], heads, rows)


def sweep_table(finished: Sequence[Run], metric: str) -> ReportTable:
    """Return a sweep's runs if they are few, or else the best of each data set and method."""
    finished = [with_balanced_accuracy(run) for run in finished]
    shown = [m if metric in SHOWN or m != "balanced_accuracy" else metric for m in SHOWN]
    if len(finished) <= FEW_POINTS:
        return _every_point(finished, metric, shown)
    scenarios = sweep_scenarios(finished, metric)
    best, caption = best_runs(scenarios), worded("selection", "how_chosen", scenarios, metric)
    labels = [label for methods in best.values() for label in methods]
    names, is_bounded = list(dict.fromkeys(labels)), any(each.bound for each in scenarios)
    rows: list[Row] = []
    if len(labels) > FEW_ROWS and len(names) <= MOST_COLUMNS and not is_bounded:
        for dataset, methods in best.items():
            values = {m: own.mean(f"test/{metric}") for m, own in methods.items() if own.chosen}
            rows.append([dataset, *(values.get(name, "-") for name in names)])
        title = f"Test {metric} of the best run of each method"
        return ReportTable(["data set"], names, rows, caption, title)
    for dataset, methods in best.items():
        for index, (method, own) in enumerate(methods.items()):
            first, means = "" if index else dataset, (own.mean(f"test/{name}") for name in shown)
            rows.append(
                [first, method, *means] if own.chosen else [first, f"{method} (none converged)"]
            )
    title = "Test metrics of the best run of each method"
    return ReportTable(["data set", "method"], shown, rows, caption, title)


def sweep_scenarios(finished: Sequence[Run], metric: str) -> list[Scenario]:
    """Group and choose the runs as a report does."""
    # Within one sweep the params tell the data apart, so that no row needs a digest.
    runs = [replace(run, tags={"warnings": "\n".join(run.warnings)}) for run in finished]
    return scenarios_of(runs, metric)


def best_runs(scenarios: Sequence[Scenario]) -> dict[str, dict[str, MethodRuns]]:
    """Return the runs by data set, and then by a label such as `neyman_cost max_fpr=0.1`."""
    best: dict[str, dict[str, MethodRuns]] = {}
    for each in scenarios:
        for method, own in each.methods.items():
            label = f"{method} {spelled(each.setting, each.own_keys)}".rstrip()
            best.setdefault(each.dataset, {})[label] = own
    return best


def beside_article(replications: Sequence[published.Replication]) -> ReportTable:
    """Return our results, with the article's under them."""
    rows = []
    for each in replications:
        verdict = Cell(f"differs ({each.note})") if each.note else Cell("the same", kind="better")
        cells = [Cell(each.row.label), verdict, Cell(each.run.run_id, kind="id")]
        for name in published.METRICS:
            ours, theirs = each.run.metrics[f"test/{name}"], each.row.metrics[name]
            cells.append(Cell(number(ours, 4), (number(theirs, 4),), run_ids=(each.run.run_id,)))
        rows.append(cells)
    missing = published.missing_rows(replications)
    caption = worded("article", "caption", replications, missing, published.PRINTED_DIGITS)
    heads = [heading(name.replace("aucb", "balanced_accuracy")) for name in published.METRICS]
    title = "Our test metrics, with the article's under them"
    return ReportTable(["Data set", "Result", "Run id"], heads, rows, caption, title)


def _every_point(finished: Sequence[Run], metric: str, shown: list[str]) -> ReportTable:
    """Return a row for each run. The words that all their names share move to the title."""
    names = [run.name.split(" ") for run in finished]
    shared = [word for word in names[0] if len(names) > 1 and all(word in each for each in names)]
    keys, rows = {name: f"test/{name}" for name in shown}, list[Row]()
    if any(run.params["cv"] != "0" for run in finished):
        keys[f"cv/{metric}"] = f"cv/{metric}"
    for run, name in zip(finished, names, strict=True):
        label = " ".join(word for word in name if word not in shared) or run.params["method"]
        values = (number(run.metrics[key]) if key in run.metrics else "" for key in keys.values())
        rows.append([label if run.converged else f"{label} (unconverged)", *values])
    title = f"Test metrics of {' '.join(shared)}" if shared else "Test metrics"
    return ReportTable(["run"], list(keys), rows, title=title)
