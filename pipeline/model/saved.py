"""Everything between a raw row and a label, and its files: JSON and arrays, never code."""

import io
import json
from collections.abc import Callable, Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any
from zipfile import BadZipFile

import numpy as np
from scipy import sparse

from smolab.pipeline.core.dataset import Rows
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.methods.preprocessor import Preprocessor
from smolab.pipeline.model.classifier import Classifier, Conformal, decide, score_all
from smolab.solver.expansion import Expansion
from smolab.solver.kernels import Kernel
from smolab.solver.threads import team_of, thread_count
from smolab.solver.vectors import Matrix

FORMAT_VERSION = 1
FILES = ("model.json", "arrays.npz")
MLMODEL = """\
artifact_path: model
flavors:
  python_function:
    loader_module: smolab.pipeline.model.loader
"""
_PREPROCESSOR = "preprocessor."


@dataclass(frozen=True, eq=False)
class Model:
    preprocessor: Preprocessor
    classifier: Classifier
    classes: tuple[str, ...]
    positive: int | None
    threshold: float

    def predict(
        self, rows: Rows, progress: Callable[[float], None] = lambda share: None
    ) -> dict[str, np.ndarray]:
        """The columns `prediction` and `score`, or without a positive class, `score_<class>`."""
        Z = self.preprocessor.transform(rows)
        widened = tuple(_as_wide_as(Z, each) for each in self.classifier.expansions)
        with team_of(thread_count(None)) as team:
            (scores,) = score_all([replace(self.classifier, expansions=widened)], Z, team, progress)
        prediction = np.array(self.classes, object)[decide(scores, self.threshold, self.positive)]
        if self.positive is not None:
            return {"prediction": prediction, "score": scores}
        names = [f"score_{label}" for label in self.classes]
        return {"prediction": prediction, **dict(zip(names, scores.T, strict=True))}

    def as_trained(self, labels: np.ndarray) -> np.ndarray:
        """The user's labels, with all others as one where a class stood against the rest."""
        if self.positive is None or self.classes == self.preprocessor.schema.classes:
            return labels
        kept = (labels == self.classes[self.positive]) | (labels == "")
        return np.where(kept, labels, self.classes[1 - self.positive])

    def files(self, limit: float = np.inf) -> dict[str, bytes]:
        """The model's files by name; none if they would take `limit` bytes or more."""
        expansion = Expansion.joined(self.classifier.expansions)
        preprocessor, fitted = self.preprocessor.export()
        arrays = {"coef": expansion.coef, "bias": expansion.bias, **_packed(expansion.vectors)}
        arrays |= {_PREPROCESSOR + name: array for name, array in fitted.items()}
        if sum(array.nbytes for array in arrays.values()) >= limit:
            return {}
        description = {
            "format_version": FORMAT_VERSION,
            "classes": self.classes,
            "positive": self.positive,
            "threshold": self.threshold,
            "kernel": asdict(expansion.kernels[0]),
            "precision": np.dtype(expansion.dtype).name,
            "conformal": [asdict(conformal) for conformal in self.classifier.conformal],
            "preprocessor": preprocessor,
        }
        files = {
            "MLmodel": MLMODEL.encode(),
            "model.json": json.dumps(description, indent=1).encode(),
            "arrays.npz": npz(arrays),
        }
        return files if sum(map(len, files.values())) < limit else {}

    @classmethod
    def read(cls, files: Mapping[str, bytes]) -> "Model":
        try:
            return cls._read(files)
        except (BadZipFile, EOFError, KeyError, ValueError) as error:
            raise UserError(f"The model's files are damaged: {error}") from error

    @classmethod
    def _read(cls, files: Mapping[str, bytes]) -> "Model":
        description = json.loads(files["model.json"])
        if (version := description["format_version"]) > FORMAT_VERSION:
            raise UserError(
                f"This model has format version {version}, and this smolab reads up to "
                f"{FORMAT_VERSION}. Upgrade smolab."
            )
        arrays = dict(np.load(io.BytesIO(files["arrays.npz"]), allow_pickle=False))
        expansion = Expansion(
            _unpacked(arrays),
            arrays["coef"],
            arrays["bias"],
            [Kernel(**description["kernel"])] * len(arrays["bias"]),
            np.dtype(description["precision"]).type,
        )
        if expansion.coef.shape != (expansion.vectors.shape[0], len(expansion.bias)):
            raise ValueError("the coefficients do not match the support vectors")
        fitted = {
            name.removeprefix(_PREPROCESSOR): array
            for name, array in arrays.items()
            if name.startswith(_PREPROCESSOR)
        }
        return cls(
            Preprocessor.restore(description["preprocessor"], fitted),
            Classifier((expansion,), tuple(Conformal(**c) for c in description["conformal"])),
            tuple(description["classes"]),
            description["positive"],
            description["threshold"],
        )


def _as_wide_as(Z: Matrix, expansion: Expansion) -> Expansion:
    """Index:value rows may have features that training never saw, and that are 0 there."""
    vectors = expansion.vectors
    if vectors.shape[1:] == Z.shape[1:]:
        return expansion
    if sparse.issparse(vectors):
        arrays = vectors.data, vectors.indices, vectors.indptr
        vectors = sparse.csr_array(arrays, shape=(vectors.shape[0], Z.shape[1]))
    else:
        vectors = np.pad(vectors, [(0, 0), (0, Z.shape[1] - vectors.shape[1])])
    return replace(expansion, vectors=vectors)


def npz(arrays: Mapping[str, Any]) -> bytes:
    buffer = io.BytesIO()
    np.savez(buffer, **arrays)
    return buffer.getvalue()


def _packed(vectors: Matrix) -> dict[str, np.ndarray]:
    if vectors.ndim == 1:
        return {"strings": np.frombuffer(json.dumps(list(vectors)).encode(), np.uint8)}
    if not sparse.issparse(vectors):
        return {"vectors": _narrowed(vectors)}
    return {
        "data": _narrowed(vectors.data),
        "indices": vectors.indices.astype(np.int32),
        "indptr": vectors.indptr,
        "shape": np.array(vectors.shape),
    }


def _unpacked(arrays: Mapping[str, np.ndarray]) -> Matrix:
    if "strings" in arrays:
        return np.array(json.loads(arrays["strings"].tobytes()), object)
    if "vectors" in arrays:
        return arrays["vectors"].astype(np.float64)
    parts = arrays["data"].astype(np.float64), arrays["indices"], arrays["indptr"]
    vectors = sparse.csr_array(parts, shape=tuple(arrays["shape"]))
    vectors.check_format(full_check=True)  # the compiled loops trust the indices
    return vectors


def _narrowed(values: np.ndarray) -> np.ndarray:
    """In float32, where that loses nothing."""
    with np.errstate(over="ignore"):
        narrow = values.astype(np.float32)
    return narrow if np.array_equal(narrow, values) else values
