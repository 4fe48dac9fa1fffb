"""A model's files: JSON and arrays, never a pickle."""

import io
import json
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

import numpy as np

from smolab.pipeline.core.dataset import Schema
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.model.bagging import BaggedScorer
from smolab.pipeline.model.learners.estimators import Estimator
from smolab.pipeline.model.learners.svm.learner import Svm
from smolab.pipeline.model.mlmodel import mlflow_files, without_inputs
from smolab.pipeline.model.model import PREPROCESSOR, Arrays, Model, prefixed
from smolab.pipeline.model.preprocessor import packed, unpacked
from smolab.pipeline.model.registry import component_type

FORMAT_VERSION = 5
FILES = ("model.json", "arrays.npz")


def model_files(model: Model, limit: float = np.inf) -> dict[str, bytes]:
    """Return the model's files by name; none if they would take `limit` bytes or more."""
    description, arrays = model.export()
    if sum(array.nbytes for array in arrays.values()) >= limit:
        return {}
    description["format_version"] = FORMAT_VERSION
    files = {
        "model.json": json.dumps(description, indent=1).encode(),
        "arrays.npz": npz(arrays),
    }
    return files | mlflow_files(model) if sum(map(len, files.values())) < limit else {}


def read_model(files: Mapping[str, bytes], trust: bool = False) -> Model:
    """Return the model in these files. Only with `trust` may it use any code that it names."""
    try:
        return _read(files, trust)
    except UserError:
        raise
    except Exception as error:
        raise UserError(f"The model's files are damaged: {error}") from error


def read_folder(folder: Path, trust: bool = False) -> Model:
    try:
        files = {name: (folder / name).read_bytes() for name in FILES}
    except OSError as error:
        raise UserError(
            f"{folder} holds no smolab model: {error}.\n"
            "Give a run's id of 32 digits and letters, a models:/ address, or a model's folder."
        ) from error
    return read_model(files, trust)


def _read(files: Mapping[str, bytes], trust: bool) -> Model:
    description = json.loads(files["model.json"], object_hook=_with_integer_keys)
    if (version := description["format_version"]) > FORMAT_VERSION:
        raise UserError(
            f"This model has format version {version}, and this smolab reads up to "
            f"{FORMAT_VERSION}. Upgrade smolab."
        )
    arrays = dict(np.load(io.BytesIO(files["arrays.npz"]), allow_pickle=False))
    if version < 5:
        schema = arrays[f"{PREPROCESSOR}schema"] = _upgraded_schema(prefixed(arrays, PREPROCESSOR))
        is_0_1 = unpacked(schema)["keeps_quotes"]
        arrays[f"{PREPROCESSOR}scales_indicators"] = np.array(is_0_1)
    if description.get("keys"):
        learner = component_type("learner", description["keys"]["learner"])
    else:
        learner = Estimator if description.get("scorer") == "estimator" else Svm
    scorer = partial(BaggedScorer.restore, partial(learner.restore, trust=trust))
    return Model.restore(description, arrays, scorer)


def upgraded_mlmodel(folder: Path) -> bytes:
    """Return the MLmodel of an earlier release's model, with today's signature if that is safe."""
    mlmodel = (folder / "MLmodel").read_bytes()
    try:
        with np.load(folder / "arrays.npz", allow_pickle=False) as arrays:
            schema = unpacked(_upgraded_schema(prefixed(arrays, PREPROCESSOR)))
        return without_inputs(mlmodel, Schema.model_validate(schema))
    except Exception:  # Damaged files are reported when the model is loaded.
        return mlmodel


def _with_integer_keys(node: dict[str, Any]) -> dict[Any, Any]:
    """Undo what JSON does to an argument such as `class_weight={1: 5}`."""
    return {int(key) if key.isdecimal() else key: value for key, value in node.items()}


def npz(arrays: Mapping[str, Any]) -> bytes:
    """Return an .npz file, compressed at the fastest level and only where that saves much."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", compresslevel=1) as archive:
        for name, array in arrays.items():
            archive.compression = ZIP_DEFLATED if np.asarray(array).nbytes > 512 else ZIP_STORED
            with archive.open(f"{name}.npy", "w", force_zip64=True) as file:
                np.save(file, array, allow_pickle=False)
    return buffer.getvalue()


def _upgraded_schema(arrays: Arrays) -> np.ndarray:
    """Return the schema of a preprocessor of formats 1 to 4. What it did not record stays unset."""
    schema = unpacked(arrays["layout"])
    schema |= unpacked(arrays["types"]) if "types" in arrays else {"legacy": True}
    schema.pop("revised", None)
    schema["keeps_quotes"] = schema.pop("legacy", False)
    schema["formats"] = {name: _format(**old) for name, old in schema.pop("spellings", {}).items()}
    if schema["keeps_quotes"] and "medians" in arrays:
        # 0.1.0 kept no formats, but a large median shows that it took `7.250` for 7250.
        medians = zip(schema["columns"], np.abs(arrays["medians"]).tolist(), strict=True)
        schema["formats"] = {name: {"typical": size} for name, size in medians if size >= 1000}
    return packed(schema)


def _format(grouped: bool = False, **rest: Any) -> dict[str, Any]:
    return rest | ({"thousands": ".,".replace(rest["decimal"], "")} if grouped else {})
