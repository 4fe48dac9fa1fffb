"""A model's files: JSON and arrays, never a pickle."""

import io
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.model.calibrators import Calibration
from smolab.pipeline.model.learners.estimators import EstimatorScorer
from smolab.pipeline.model.learners.svm.scorer import PairsScorer, SvmScorer
from smolab.pipeline.model.mlmodel import described
from smolab.pipeline.model.model import Model
from smolab.pipeline.model.preprocessor import Preprocessor, packed, unpacked

FORMAT_VERSION = 5
FILES = ("model.json", "arrays.npz")
MLMODEL = """\
artifact_path: model
flavors:
  python_function:
    loader_module: smolab.pipeline.model.loader
    python_version: {python}
    env:
      conda: conda.yaml
      virtualenv: python_env.yaml
mlflow_version: {mlflow}
saved_input_example_info: {example}
signature: {signature}
"""
SCORERS: dict[str, Any] = {"svm": SvmScorer, "pairs": PairsScorer, "estimator": EstimatorScorer}
_PREPROCESSOR = "preprocessor."


def model_files(model: Model, limit: float = np.inf) -> dict[str, bytes]:
    """Return the model's files by name; none if they would take `limit` bytes or more."""
    description, arrays = model.scorer.export()
    preprocessor, fitted = model.preprocessor.export()
    arrays |= {_PREPROCESSOR + name: array for name, array in fitted.items()}
    if sum(array.nbytes for array in arrays.values()) >= limit:
        return {}
    if model.calibration:
        description["calibration"] = model.calibration.export()
    description |= {
        "format_version": FORMAT_VERSION,
        "classes": model.classes,
        "positive": model.positive,
        "threshold": model.threshold,
        "preprocessor": preprocessor,
    }
    files = {
        "model.json": json.dumps(description, indent=1).encode(),
        "arrays.npz": npz(arrays),
    }
    return files | described(model, MLMODEL) if sum(map(len, files.values())) < limit else {}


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
        raise UserError(f"{folder} holds no smolab model: {error}.") from error
    return read_model(files, trust)


def _read(files: Mapping[str, bytes], trust: bool) -> Model:
    description = json.loads(files["model.json"])
    if (version := description["format_version"]) > FORMAT_VERSION:
        raise UserError(
            f"This model has format version {version}, and this smolab reads up to "
            f"{FORMAT_VERSION}. Upgrade smolab."
        )
    arrays = dict(np.load(io.BytesIO(files["arrays.npz"]), allow_pickle=False))
    fitted = {
        name.removeprefix(_PREPROCESSOR): array
        for name, array in arrays.items()
        if name.startswith(_PREPROCESSOR)
    }
    if version < 5:
        fitted = upgraded(fitted)
    return Model(
        Preprocessor.restore(description["preprocessor"], fitted),
        SCORERS[description.get("scorer", "svm")].restore(description, arrays, trust),
        tuple(description["classes"]),
        description["positive"],
        description["threshold"],
        Calibration.restore(description["calibration"]) if "calibration" in description else None,
    )


def npz(arrays: Mapping[str, Any]) -> bytes:
    """Return what `np.savez_compressed` would, at a level that takes half its time."""
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as file:
                np.save(file, array, allow_pickle=False)
    return buffer.getvalue()


def upgraded(arrays: Mapping[str, np.ndarray]) -> dict[str, np.ndarray]:
    """Return a preprocessor's arrays. What they did not record stays open, as it was then."""
    schema = unpacked(arrays["layout"])
    schema |= unpacked(arrays["types"]) if "types" in arrays else {"legacy": True}
    schema.pop("revised", None)
    schema["scales_indicators"] = schema["keeps_quotes"] = schema.pop("legacy", False)
    schema["formats"] = {name: _format(**old) for name, old in schema.pop("spellings", {}).items()}
    if schema["scales_indicators"] and "medians" in arrays:
        # 0.1.0 kept no formats, but a large median shows that it took `7.250` for 7250.
        medians = zip(schema["columns"], np.abs(arrays["medians"]).tolist(), strict=True)
        schema["formats"] = {name: {"typical": size} for name, size in medians if size >= 1000}
    return {**arrays, "schema": packed(schema)}


def _format(grouped: bool = False, **rest: Any) -> dict[str, Any]:
    return rest | ({"thousands": ".,".replace(rest["decimal"], "")} if grouped else {})
