"""How an experiment looks in MLflow's UI: its description, saved view, colours and image grid."""

import colorsys
import json
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from smolab.pipeline.analysis.metrics import LOWER_IS_BETTER
from smolab.pipeline.analysis.question import ASKED, latest_study
from smolab.pipeline.core.runs import Run
from smolab.pipeline.data.labels import is_number

LOADED_RUNS = 100
"""The UI loads this many runs at a time, and its groups and charts cover only those."""
GUIDE = (
    "One run for each point of a smolab sweep, coloured by `method`. Choose by the folds' `cv/` "
    "metrics, and quote the `test/` ones. Sort and plot by the metrics `param/C`, `param/gamma` "
    "and `param/npRatio`, which are numbers. Charts and group means cover only the loaded runs, "
    f"{LOADED_RUNS} at first; `smolab report` covers all. The saved view `smolab` has the main "
    "columns and charts."
)
KIND = {"mlflow.experimentKind": "custom_model_development"}
"""Without this tag the UI may open on its view of language-model traces, which is empty."""

_VIEW = "smolab"
_VIEW_TAG = f"mlflow.sharedViewState.{_VIEW}"
_UNEDITED = f'{{"name": "{_VIEW}", "createdAt": 0, "state": '
"""How the view's tag begins until a user saves it in the UI."""
_SETTINGS = ("param/C", "param/gamma", "param/npRatio")
_REDUNDANT_PARAMS = {"C", "gamma", "npRatio", "learner", "imbalance", "decision", "calibration"}
"""These are already shown by a metric above, or by `method`."""
_LATER_COLUMNS = (
    *("param/C", "param/npRatio", "cv/f1", "test/f1"),
    *("test/recall", "test/precision", "test/roc_auc", "param/gamma"),
)
_NOTE, _NOTE_CHECKSUM = "mlflow.note.content", "mlflow.note.given"
"""The description, and the checksum of the original, which shows whether a user edited it."""
_CURVES = ("roc", "pr")
_COLOURS = {
    "plain": "#7f7f7f",
    "cost": "#d62728",
    "over": "#1f77b4",
    "under": "#17becf",
    "smote": "#2ca02c",
    "smote+cost": "#bcbd22",
    "kernel_smote": "#8c564b",
    "conformal": "#e377c2",
    "best_aucb": "#9467bd",
    "best_f1": "#ff7f0e",
}
_TABLE_WIDTH = 890
"""The pixels that are left for columns on a screen of 1280."""
_MAX_AXES = 5
_MAX_AXIS_LABELS = 30
"""With more labels than this on an axis, the UI drops runs."""


@dataclass(frozen=True)
class Page:
    """The UI's page that lists an experiment's runs."""

    experiment: str
    experiment_id: str
    runs: int

    @property
    def path(self) -> str:
        return f"/#/experiments/{self.experiment_id}/runs?workflowType=machine_learning"

    @property
    def shared_path(self) -> str:
        """The path that brings the saved view to a browser which does not have it yet."""
        return f"{self.path}&viewStateShareKey={_VIEW}"


def experiment_tags(description: str) -> dict[str, str]:
    return _note(description) | KIND | {_VIEW_TAG: _view([])}


def view_changes(
    tags: dict[str, str], runs: Sequence[Run], description: str = ""
) -> dict[str, str]:
    """Return the tags that adapt an experiment to its latest study, except any a user edited."""
    wanted = (
        {_VIEW_TAG: _view(runs)} if tags.get(_VIEW_TAG, _UNEDITED).startswith(_UNEDITED) else {}
    )
    if description and tags.get(_NOTE_CHECKSUM) == _note(description_in(tags))[_NOTE_CHECKSUM]:
        wanted |= _note(description)
    return {key: value for key, value in wanted.items() if tags.get(key) != value}


def _note(description: str) -> dict[str, str]:
    checksum = zlib.crc32(description.strip().encode())
    return {_NOTE: f"{description}\n\n{GUIDE}".strip(), _NOTE_CHECKSUM: str(checksum)}


def run_tags(params: dict[str, str]) -> dict[str, str]:
    """Return the tag that gives all runs of a method one colour, in every sweep."""
    method = params.get("method", "")
    hue, shade = divmod(zlib.crc32(method.encode()) % 1080, 3)
    parts = colorsys.hsv_to_rgb(hue / 360, 0.7, 0.6 + 0.17 * shade)
    own = "#" + bytes(round(255 * part) for part in parts).hex()
    return {"mlflow.runColor": _COLOURS.get(method, own)}


def description_in(tags: dict[str, str]) -> str:
    """Return an experiment's description, as given or as edited in the UI, without the guide."""
    return tags.get(_NOTE, "").partition(GUIDE[:40])[0].strip()


def gallery(artifacts: dict[str, bytes]) -> dict[str, bytes]:
    """Return the curves under the names of `mlflow.log_image`: only those show side by side."""
    return {
        f"images/{key}+step+0+timestamp+0+plot{size}.png": artifacts[f"{key}.png"]
        for key in _CURVES
        for size in ("", "+compressed")
        if f"{key}.png" in artifacts
    }


def _view(runs: Sequence[Run]) -> str:
    """Return the saved view that suits these runs. Without one the UI lists no metric."""
    study = latest_study(runs)
    measured = [run for run in study.runs if "test/aucb" in run.metrics]
    metric = study.question.metric_for(measured)
    if metric == "balanced_accuracy" and not _is_in_all(f"test/{metric}", measured):
        metric = "aucb"  # smolab 0.1 and 0.2 logged only that.
    state = _table(measured, metric) | _order(measured, metric) | _charts(measured, metric)
    if study.earlier and {run.tags.get(ASKED) for run in measured} == {str(study.question.asked)}:
        state["searchFilter"] = f"tags.`{ASKED}` = '{study.question.asked}'"
    return _UNEDITED + json.dumps(json.dumps(state, separators=(",", ":"))) + "}"


def _order(runs: Sequence[Run], metric: str) -> dict[str, Any]:
    """Return the order that puts the best first: by the folds, if any run has them."""
    part = "cv" if any(f"cv/{metric}" in run.metrics for run in runs) else "test"
    return {"orderByKey": f"metrics.`{part}/{metric}`", "orderByAsc": metric in LOWER_IS_BETTER}


def _table(runs: Sequence[Run], metric: str) -> dict[str, Any]:
    """Return the columns. Run names get the width that the main ones leave on a small screen."""
    methods = [run.params.get("method", "") for run in runs]
    first = {"params.`method`": min(_width("Parameters", *methods), 170)}
    first |= {f"metrics.`{key}`": _width(key) for key in (f"cv/{metric}", f"test/{metric}")}
    later = {
        f"metrics.`{key}`": _width(key) for key in _LATER_COLUMNS if not key.endswith(f"/{metric}")
    }
    params = dict.fromkeys(["dataset", *_varied_params(runs)][:10])
    later |= {f"params.`{key}`": max(_width(key), 120) for key in params if key != "method"}
    room = _TABLE_WIDTH - sum(first.values())
    name = min(_width(*(run.name for run in runs)), room) if runs else room
    # "Created" cannot be moved or hidden, so it is cut to its icon, which shows the status.
    widths = {"attributes.`Run Name`": name, "runDateAndNestInfo": 44} | first | later
    return {
        "selectedColumns": [*first, *later, "tags.`warnings`", "attributes.`Models`"],
        "columnOrder": list(widths),
        "columnWidths": widths,
    }


def _width(*texts: str) -> int:
    return 30 + 7 * max(map(len, texts))


def _charts(runs: Sequence[Run], metric: str) -> dict[str, Any]:
    params = [key for key in _varied_params(runs) if _is_axis(key, runs)][:_MAX_AXES]
    settings = [
        key for key in _SETTINGS if len({run.metrics.get(key) for run in runs} - {None}) > 1
    ]
    wanted = dict.fromkeys([f"cv/{metric}", f"test/{metric}", "test/f1"])
    results = [key for key in wanted if _is_in_all(key, runs)]
    common = [key for key in settings if _is_in_all(key, runs)]
    sections = {"grid": "Settings and results", "costs": "By npRatio"}
    charts = [
        _chart("grid", "PARALLEL", selectedParams=params, selectedMetrics=common + results),
        *(_scatter(key) for key in dict.fromkeys([results[0], "test/recall"])),
        _chart("curves", "IMAGE", imageKeys=_CURVES, step=0, showRunParams=False),
    ]
    # Parallel coordinates leave out a run that lacks an axis, as a linear one lacks gamma.
    if rare := [key for key in settings if key not in common]:
        sections["some"] = f"Only the runs that have {' and '.join(rare)}"
        axes = {"selectedParams": [], "selectedMetrics": settings + results}
        charts.append(_chart("some", "PARALLEL", uuid="some", **axes))
    sections["curves"] = "Curves of the first ten visible runs"
    layouts = {"costs": {"columns": 2}, "curves": {"cardHeight": 480}}
    return {
        "runsHiddenMode": "SHOW_ALL",
        "useGroupedValuesInCharts": False,  # Or else a group is one point, at its mean setting.
        "isAccordionReordered": True,  # Or else the sections are sorted by name.
        "compareRunSections": [
            {"uuid": key, "name": name, "display": True, "columns": 1} | layouts.get(key, {})
            for key, name in sections.items()
        ],
        "compareRunCharts": charts,
    }


def _chart(section: str, kind: str, **settings: object) -> dict[str, object]:
    return {"uuid": kind, "type": kind, "metricSectionId": section, "deleted": False, **settings}


def _scatter(metric: str) -> dict[str, object]:
    x, y = ({"type": "METRIC", "key": key} for key in ("param/npRatio", metric))
    return _chart("costs", "SCATTER", uuid=metric, xaxis=x, yaxis=y)


def _varied_params(runs: Sequence[Run]) -> list[str]:
    """Return the params that tell the runs apart, with `method` first."""
    values: dict[str, set[str]] = {"method": set()}
    for run in runs:
        for key, value in run.params.items():
            values.setdefault(key, set()).add(value)
    return [
        key
        for key, found in values.items()
        if len(found) > 1 and key not in _REDUNDANT_PARAMS and not key.startswith("dataset.")
    ]


def _is_in_all(metric: str, runs: Sequence[Run]) -> bool:
    return all(metric in run.metrics for run in runs)


def _is_axis(param: str, runs: Sequence[Run]) -> bool:
    """Return whether the UI draws every run on this axis: it holds numbers, or else a few texts."""
    if not all(param in run.params for run in runs):
        return False
    values = {run.params[param] for run in runs}
    texts = [value for value in values if not is_number(value)]
    return not texts or len(texts) == len(values) <= _MAX_AXIS_LABELS
