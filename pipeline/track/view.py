"""How an experiment presents itself in MLflow's UI."""

import json

_VIEW = "smolab"
_PARAMS = ("dataset", "method")
_SETTINGS = ("param/C", "param/gamma", "param/npRatio")
_METRICS = ("test/f1", "test/aucb", "test/recall", "test/precision", "test/roc_auc")
_CURVES = ("roc", "pr")

GUIDE = (
    "One run for each point of a smolab sweep. The saved view `smolab` has the main columns and "
    "charts. Group by `method`; sort and plot by the metrics `param/C`, `param/gamma` and "
    "`param/npRatio`, which are numbers. The charts include the ROC and PR curves of the first "
    "ten visible runs."
)


def experiment_tags(description: str) -> dict[str, str]:
    view = {"name": _VIEW, "createdAt": 0, "state": json.dumps(_view_state())}
    return {
        "mlflow.note.content": f"{description}\n\n{GUIDE}".strip(),
        # Without it the UI may open on its view of language-model traces, which is empty.
        "mlflow.experimentKind": "custom_model_development",
        f"mlflow.sharedViewState.{_VIEW}": json.dumps(view),
    }


def description_in(tags: dict[str, str]) -> str:
    """Return an experiment's description, as it was given or edited in the UI, less the guide."""
    return tags.get("mlflow.note.content", "").partition(GUIDE[:40])[0].strip()


def runs_page(experiment_id: str) -> str:
    """Return the list of an experiment's training runs, relative to the UI's address."""
    query = f"workflowType=machine_learning&viewStateShareKey={_VIEW}"
    return f"/#/experiments/{experiment_id}/runs?{query}"


def gallery(artifacts: dict[str, bytes]) -> dict[str, bytes]:
    """Return the curves under the names of `mlflow.log_image`: only those show side by side."""
    return {
        f"images/{key}+step+0+timestamp+0+plot{size}.png": artifacts[f"{key}.png"]
        for key in _CURVES
        for size in ("", "+compressed")
        if f"{key}.png" in artifacts
    }


def _view_state() -> dict[str, object]:
    """Return the saved view. Without it the UI lists no metric, and cuts the names short."""
    columns = [f"params.`{key}`" for key in _PARAMS] + [f"metrics.`{key}`" for key in _METRICS]
    widths = {"attributes.`Run Name`": 360} | dict.fromkeys(columns, 105)
    return {
        "selectedColumns": [*columns, "tags.`warnings`"],
        "columnOrder": list(widths),
        "columnWidths": widths,
        "runsHiddenMode": "SHOW_ALL",
        "isAccordionReordered": True,  # Or else the sections are sorted by name.
        "compareRunSections": [
            {"uuid": "grid", "name": "Settings and results", "display": True, "columns": 2},
            {"uuid": "curves", "name": "Curves", "display": True, "columns": 1, "cardHeight": 480},
        ],
        "compareRunCharts": [
            _chart("grid", "PARALLEL", selectedParams=[], selectedMetrics=[*_SETTINGS, "test/f1"]),
            _chart(
                "grid",
                "SCATTER",
                xaxis={"type": "METRIC", "key": "param/npRatio"},
                yaxis={"type": "METRIC", "key": "test/recall"},
                runsCountToCompare=100,
            ),
            _chart("curves", "IMAGE", imageKeys=_CURVES, step=0, showRunParams=False),
        ],
    }


def _chart(section: str, kind: str, **settings: object) -> dict[str, object]:
    return {"uuid": kind, "type": kind, "metricSectionId": section, "deleted": False, **settings}
