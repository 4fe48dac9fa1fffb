"""What MLflow wants to know of a model: its signature, an input example and its environment.

These are written as text, because importing MLflow to do it takes seconds.
"""

import json
import platform
import re
from functools import cache
from importlib.metadata import distribution, version
from typing import Any

from smolab.pipeline.core.dataset import Schema
from smolab.pipeline.core.fingerprint import package_versions
from smolab.pipeline.model.model import Model

REQUIRED = (
    "imbalanced-learn", "mlflow", "numba", "numpy", "pandas", "scikit-learn", "scipy", "skops"
)  # fmt: skip
_MADE_UP = {"number": 0.0, "date": "2000-01-01", "duration": "1:00:00"}


def described(model: Model, template: str) -> dict[str, bytes]:
    """Return MLmodel, filled in from its template, and the files that it names."""
    schema = model.preprocessor.schema
    about, example = _example(schema)
    signature = {"inputs": json.dumps(_inputs(schema)), "outputs": json.dumps(_outputs(model))}
    mlmodel = template.format(
        python=platform.python_version(),
        mlflow=_version("mlflow"),
        example=json.dumps({"artifact_path": "input_example.json"} | about),
        signature=json.dumps(signature),
    )
    environment = _environment(_packages(model))
    files = {"input_example.json": json.dumps(example), **environment, "MLmodel": mlmodel}
    return {name: text.encode() for name, text in files.items()}


def _inputs(schema: Schema) -> list[dict[str, Any]]:
    """Return a schema by which MLflow passes a table's cells on as they are.

    It would refuse integers or `$20` for a double, and drop any column that is not listed. So each
    may hold anything, and is also listed by its position, for rows that come without names. The
    positions go first, since MLflow takes the name 0 for none, and puts its place in the list.
    """
    if schema.kind == "matrix" and not schema.as_text:
        return [
            {"type": "tensor", "tensor-spec": {"dtype": "float64", "shape": [-1, schema.width]}}
        ]
    positions = range(len(schema.header) or schema.width)
    # Also the label and what was dropped: MLflow refuses a bare record with an unlisted field.
    names = dict.fromkeys([*positions, *schema.columns, *schema.header])
    return [{"type": "any", "name": name, "required": False} for name in names]


def _outputs(model: Model) -> list[dict[str, Any]]:
    suffixes = [""] if model.positive is not None else [f"_{label}" for label in model.classes]
    outputs = [{"type": _label_type(model), "name": "prediction", "required": True}]
    outputs += [{"type": "double", "name": f"score{end}", "required": True} for end in suffixes]
    if model.calibration or model.scorer.has_probabilities:
        outputs += [
            {"type": "double", "name": f"probability{end}", "required": True} for end in suffixes
        ]
    return outputs


def _label_type(model: Model) -> str:
    """Return the type of `Model.typed_classes`, without the import of pandas."""
    if model.preprocessor.schema.text_labels:
        return "string"
    if {label.lower() for label in model.classes} == {"true", "false"}:
        return "boolean"
    patterns = {"long": r"[+-]?[0-9]+", "double": r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)(e[+-]?[0-9]+)?"}
    for name, pattern in patterns.items():
        if all(re.fullmatch(pattern, label.lower()) for label in model.classes):
            return name
    return "string"


def _example(schema: Schema) -> tuple[dict[str, str], Any]:
    """Return the form of one made-up row, and the row. MLflow shows it, so it is nobody's data."""
    if schema.as_text and schema.letters:
        return {"type": "json_object"}, [schema.letters[0] * schema.width]
    if schema.kind == "matrix" and schema.sparse:
        empty = {"data": [0.0], "indices": [0], "indptr": [0, 1], "shape": [1, schema.width]}
        return {"type": "sparse_matrix_csr"}, empty
    if schema.kind == "matrix":
        return {"type": "ndarray", "format": "tf-serving"}, [[0.0] * schema.width]
    usual = "text" if schema.kind == "text" else "number"
    cells = {
        name: _MADE_UP.get(schema.types.get(name, usual), "example") for name in schema.columns
    }
    cells |= {
        name: "2000-01-01T00:00Z" for name, its in schema.formats.items() if its.clock == "utc"
    }
    row = list(cells.values())
    about = {"type": "dataframe", "pandas_orient": "split"}
    return about, {"columns": schema.columns, "data": [row]}


def _packages(model: Model) -> frozenset[str]:
    """Return the packages of a classifier that the user brought, such as xgboost."""
    found = frozenset(module.partition(".")[0] for module in model.scorer.modules())
    return found - {"smolab", *REQUIRED}


@cache
def _environment(packages: frozenset[str]) -> dict[str, str]:
    python = platform.python_version()
    versions = {name: _version(name) for name in REQUIRED}
    for package in sorted(packages):
        versions |= package_versions(package) or {}
    requirements = [_smolab(), *(f"{name}=={number}" for name, number in versions.items())]
    conda = {
        "name": "mlflow-env",
        "channels": ["conda-forge"],
        "dependencies": [f"python={python}", "pip", {"pip": requirements}],
    }
    virtualenv = {
        "python": python,
        "build_dependencies": ["pip"],
        "dependencies": ["-r requirements.txt"],
    }
    return {
        "requirements.txt": "".join(f"{line}\n" for line in requirements),
        "conda.yaml": json.dumps(conda, indent=2),
        "python_env.yaml": json.dumps(virtualenv, indent=2),
    }


def _smolab() -> str:
    """Return the requirement that installs this smolab, from where it came (PEP 610)."""
    origin = json.loads(distribution("smolab").read_text("direct_url.json") or "{}")
    if vcs := origin.get("vcs_info"):
        return f"smolab @ {vcs['vcs']}+{origin['url']}@{vcs['commit_id']}"
    return f"smolab @ {origin['url']}" if origin else f"smolab=={_version('smolab')}"


_version = cache(version)
