"""The tables of results that `run` and `sweep` print. Each comes with its captions."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rich.console import RenderableType

from smolab.pipeline.analysis import published
from smolab.pipeline.analysis.metrics import with_balanced_accuracy
from smolab.pipeline.analysis.selection import MethodRuns, scenarios_of, spelled
from smolab.pipeline.cli.terminal import figure, table
from smolab.pipeline.core.runs import Run

FEW_POINTS = 20
FEW_ROWS = 40
MOST_COLUMNS = 10
SHOWN = ("recall", "precision", "fpr", "f1", "balanced_accuracy", "roc_auc")
COUNTS = ("tp", "fp", "fn", "tn")

Best = dict[str, dict[str, MethodRuns]]
"""By data set, then by method and whatever else sets a row apart, such as `max_fpr=0.1`."""


def run_table(run: Run) -> RenderableType:
    """Return every metric of one run, apart from those of single classes."""
    metrics, folds = with_balanced_accuracy(run).metrics, run.params["cv"]
    heads = ["test"] if folds == "0" else ["test", f"mean of {folds} folds", "std"]
    rows = table(["metric"], heads)
    names = [key.removeprefix("test/") for key in metrics if key.startswith("test/")]
    first = [name for name in (*COUNTS, *SHOWN) if name in names]
    for name in first + sorted(name for name in names if name not in first and "/" not in name):
        keys = [f"test/{name}", f"cv/{name}", f"cv_std/{name}"]
        values = [metrics[key] for key in keys if key in metrics]
        texts = (f"{round(v, 1):,.10g}" if name in COUNTS else figure(v, 4) for v in values)
        rows.add_row(name, *texts)
    return rows


def results(finished: Sequence[Run], metric: str) -> Iterator[RenderableType]:
    """Yield a sweep's runs if they are few, or else the best of each data set and method."""
    finished = [with_balanced_accuracy(run) for run in finished]
    if len(finished) <= FEW_POINTS:
        yield from _every_point(finished, metric)
        return
    best = best_runs(finished, metric)
    rows = [method for methods in best.values() for method in methods]
    is_bounded = any("max_fpr" in run.params for run in finished)
    if len(rows) > FEW_ROWS and len(set(rows)) <= MOST_COLUMNS and not is_bounded:
        yield f"Test {metric} of the best run of each method:"
        yield _side_by_side(best, list(dict.fromkeys(rows)), metric)
    else:
        yield "Test metrics of the best run of each method:"
        yield _row_by_row(best, _columns(metric))
    yield _how_chosen(finished, best, metric)


def best_runs(finished: Sequence[Run], metric: str) -> Best:
    """Choose runs as a report does by default."""
    # Within one sweep the params tell the data apart, so that no row needs a digest.
    runs = [replace(run, tags={"warnings": "\n".join(run.warnings)}) for run in finished]
    best: Best = {}
    for each in scenarios_of(runs, metric):
        for method, own in each.methods.items():
            label = f"{method} {spelled(each.setting, each.own_keys)}".rstrip()
            best.setdefault(each.dataset, {})[label] = own
    return best


def beside_published(repeats: Sequence[published.Replication]) -> Iterator[RenderableType]:
    rows = table(["data set"], published.METRICS)
    for each in repeats:
        ours = (figure(each.run.metrics[f"test/{name}"], 4) for name in published.METRICS)
        theirs = (figure(each.row.metrics[name], 4) for name in published.METRICS)
        rows.add_row(each.row.label, *ours)
        rows.add_row(f"  article: {each.verdict}", *theirs, style="dim")
    yield "Our test metrics, with the article's under each row:"
    yield rows
    same = ", ".join(each.row.label for each in repeats if not each.note)
    yield f"\nThe same in all {published.PRINTED_DIGITS} printed digits: {same or 'none'}."
    yield from published.numbered_notes(repeats)
    yield published.F_SCORES


def _columns(metric: str) -> list[str]:
    """Return the metrics to show. One that is not among the usual takes the default's place."""
    is_usual = metric in SHOWN
    return [name if is_usual or name != "balanced_accuracy" else metric for name in SHOWN]


def _narrow(names: Sequence[str]) -> list[str]:
    """Return headings, with the long ones on several lines."""
    return [name.replace("_", "_\n") if len(name) > 10 else name for name in names]


def _every_point(finished: Sequence[Run], metric: str) -> Iterator[RenderableType]:
    """Yield a row for each run. The words that all their names share move to the heading."""
    names = [run.name.split(" ") for run in finished]
    shared = [word for word in names[0] if len(names) > 1 and all(word in each for each in names)]
    has_folds = any(run.params["cv"] != "0" for run in finished)
    shown = _columns(metric)
    rows = table(["run"], _narrow([*shown, f"cv/{metric}"] if has_folds else shown))
    for run, name in zip(finished, names, strict=True):
        label = " ".join(word for word in name if word not in shared) or run.params["method"]
        keys = [*(f"test/{each}" for each in shown), *[f"cv/{metric}"] * has_folds]
        cells = [figure(run.metrics[key]) if key in run.metrics else "" for key in keys]
        rows.add_row(label if run.converged else f"{label} (unconverged)", *cells)
    yield f"Test metrics of {' '.join(shared)}:" if shared else "Test metrics:"
    yield rows


def _row_by_row(best: Best, shown: Sequence[str]) -> RenderableType:
    rows = table(["data set", "method"], _narrow(shown))
    for dataset, methods in best.items():
        for index, (method, own) in enumerate(methods.items()):
            first = "" if index else dataset
            if own.chosen:
                rows.add_row(first, method, *(figure(own.mean(f"test/{name}")) for name in shown))
            else:
                rows.add_row(first, f"{method} (none converged)")
    return rows


def _side_by_side(best: Best, names: Sequence[str], metric: str) -> RenderableType:
    rows = table(["data set"], [name.replace("_", "_\n").replace("+", "+\n") for name in names])
    rows.padding = 0  # nine methods then fit in 80 columns
    for dataset, methods in best.items():
        cells = {m: figure(own.mean(f"test/{metric}")) for m, own in methods.items() if own.chosen}
        rows.add_row(dataset, *(cells.get(name, "-") for name in names))
    return rows


def _how_chosen(finished: Sequence[Run], best: Best, metric: str) -> str:
    measures = {"recall within max_fpr" if "max_fpr" in run.params else metric for run in finished}
    by, folds = " or ".join(sorted(measures)), {run.params["cv"] for run in finished}
    sentences = [f"Chosen by cross-validated {by}."] if folds != {"0"} else []
    every = (own for methods in best.values() for own in methods.values())
    grids = (runs for own in every for runs in own.candidates.values())
    if "0" in folds and any(len(runs) > 1 for runs in grids):
        opening = "Without folds, chosen" if sentences else "Chosen"
        sentences.append(f"{opening} by {by} on the test set, and so optimistic: add cv=5.")
    seeds = {len(own.chosen) for methods in best.values() for own in methods.values()} - {0}
    if (most := max(seeds, default=0)) > 1:
        sentences.append(f"Averaged over {f'up to {most}' if len(seeds) > 1 else most} seeds.")
    return "\n" + " ".join(sentences)
