"""The tables of results that `run` and `sweep` print. Each comes with its captions."""

from collections.abc import Iterator, Sequence

from rich.console import RenderableType

from smolab.pipeline.api.runner import Finished
from smolab.pipeline.cli.best import Best, best_runs
from smolab.pipeline.cli.terminal import figure, table
from smolab.pipeline.report import published
from smolab.pipeline.report.choice import has_converged

FEW_POINTS = 20
FEW_ROWS = 40
MOST_COLUMNS = 10
SHOWN = ("recall", "precision", "fpr", "f1", "aucb", "roc_auc")
COUNTS = ("tp", "fp", "fn", "tn")


def run_table(run: Finished) -> RenderableType:
    """Every metric of one run, apart from those of single classes."""
    metrics, folds = run.metrics, run.point.spec.cv
    rows = table(["metric"], ["test", *([f"mean of {folds} folds", "std"] if folds else [])])
    names = [key.removeprefix("test/") for key in metrics if key.startswith("test/")]
    first = [name for name in (*COUNTS, *SHOWN) if name in names]
    for name in first + sorted(name for name in names if name not in first and "/" not in name):
        keys = [f"test/{name}", f"cv/{name}", f"cv_std/{name}"]
        values = [metrics[key] for key in keys if key in metrics]
        rows.add_row(
            name,
            *(
                f"{round(value, 1):,.10g}" if name in COUNTS else figure(value, 4)
                for value in values
            ),
        )
    return rows


def results(finished: Sequence[Finished]) -> Iterator[RenderableType]:
    if len(finished) <= FEW_POINTS:
        yield from _every_point(finished)
        return
    best = best_runs(finished)
    methods = list(dict.fromkeys(row.method for row in best))
    bounded = [run.point.spec.uses("max_fpr") for run in finished]
    if len(best) > FEW_ROWS and len(methods) <= MOST_COLUMNS and not any(bounded):
        yield "Test aucb of the best run of each method:"
        yield _side_by_side(best, methods)
    else:
        yield "Test metrics of the best run of each method:"
        yield _row_by_row(best)
    yield _how_chosen(finished, best, bounded)


def beside_published(pairs: Sequence[tuple[published.Row, Finished]]) -> Iterator[RenderableType]:
    rows = table(["data set"], published.METRICS)
    differing = [row.standing for row, run in pairs if not row.is_met_by(run.metrics)]
    notes = list(dict.fromkeys(differing))
    for row, run in pairs:
        met = row.is_met_by(run.metrics)
        verdict = "the same" if met else f"differs ({notes.index(row.standing) + 1})"
        ours = (figure(run.metrics[f"test/{name}"], 4) for name in published.METRICS)
        theirs = (figure(row.metrics[name], 4) for name in published.METRICS)
        rows.add_row(row.label, *ours)
        rows.add_row(f"  article: {verdict}", *theirs, style="dim")
    yield "Our test metrics, with the article's under each row:"
    yield rows
    same = ", ".join(row.label for row, run in pairs if row.is_met_by(run.metrics))
    yield f"\nThe same in all {published.DIGITS} printed digits: {same or 'none'}."
    for number, standing in enumerate(notes, start=1):
        yield f"({number}) {published.KNOWN[standing]}"
    yield published.F_SCORES


def _every_point(finished: Sequence[Finished]) -> Iterator[RenderableType]:
    """The words that all the names share move to the heading, which keeps the rows short."""
    names = [run.point.name.split(" ") for run in finished]
    shared = [word for word in names[0] if len(names) > 1 and all(word in each for each in names)]
    folds = any(run.point.spec.cv for run in finished)
    rows = table(["run"], [*SHOWN, *(["cv/aucb"] if folds else [])])
    for run, name in zip(finished, names, strict=True):
        label = " ".join(word for word in name if word not in shared) or run.point.spec.method
        keys = [*(f"test/{metric}" for metric in SHOWN), "cv/aucb"]
        cells = [figure(run.metrics[key]) for key in keys if key in run.metrics]
        rows.add_row(label + ("" if has_converged(run.warnings) else " (unconverged)"), *cells)
    yield f"Test metrics of {' '.join(shared)}:" if shared else "Test metrics:"
    yield rows


def _row_by_row(best: Sequence[Best]) -> RenderableType:
    rows = table(["data set", "method"], SHOWN)
    for previous, row in zip([None, *best], best, strict=False):
        dataset = "" if previous and previous.dataset == row.dataset else row.dataset
        if row.runs:
            rows.add_row(dataset, row.method, *(figure(row.mean(f"test/{name}")) for name in SHOWN))
        else:
            rows.add_row(dataset, f"{row.method} (none converged)")
    return rows


def _side_by_side(best: Sequence[Best], methods: Sequence[str]) -> RenderableType:
    rows = table(["data set"], [name.replace("_", "_\n").replace("+", "+\n") for name in methods])
    rows.padding = 0  # nine methods then fit in 80 columns
    cells = {(row.dataset, row.method): figure(row.mean("test/aucb")) for row in best if row.runs}
    for dataset in dict.fromkeys(row.dataset for row in best):
        rows.add_row(dataset, *(cells.get((dataset, method), "-") for method in methods))
    return rows


def _how_chosen(finished: Sequence[Finished], best: Sequence[Best], bounded: list[bool]) -> str:
    measures = {False: "aucb", True: "recall within max_fpr"}
    by = " or ".join(measures[each] for each in sorted(set(bounded)))
    with_folds = {bool(run.point.spec.cv) for run in finished}
    sentences = []
    if True in with_folds:
        sentences.append(f"Chosen by cross-validated {by}.")
    if False in with_folds:
        opening = "Without folds, chosen" if True in with_folds else "Chosen"
        sentences.append(f"{opening} by {by} on the test set, and so optimistic: add cv=5.")
    seeds = [len(row.runs) for row in best if row.runs]
    if max(seeds, default=0) > 1:
        most = "" if min(seeds) == max(seeds) else "up to "
        sentences.append(f"Averaged over {most}{max(seeds)} seeds.")
    return "\n" + " ".join(sentences)
