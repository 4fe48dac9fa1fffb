"""Hydra configs: the defaults, the data sets, the experiments and the launchers."""

import csv
from importlib.resources import files
from typing import Any

import yaml


def keel_datasets() -> dict[str, dict[str, Any]]:
    """Return the `dataset` node of each KEEL set, by name. `positive` is its minority class."""
    table = (files(__name__) / "dataset/keel.csv").read_text(encoding="utf-8")
    rows = csv.DictReader(table.splitlines())
    return {row["name"]: row | {"package": "common-datasets"} for row in rows}


def datasets() -> dict[str, dict[str, Any]]:
    """Return the `dataset` node of each data set that ships with smolab, by name."""
    paths = (path for path in (files(__name__) / "dataset").iterdir() if path.name.endswith("yaml"))
    nodes = (yaml.safe_load(path.read_bytes()) for path in paths)
    return {node["name"]: node for node in nodes} | keel_datasets()
