"""Fitted estimators as a skops file, which another version of scikit-learn may have written."""

import io
import re
import warnings
from collections.abc import Callable
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import sklearn
import skops.io
from sklearn._loss.loss import CyHalfBinomialLoss
from sklearn.exceptions import InconsistentVersionWarning

from smolab.pipeline.core.errors import Notice, UserError
from smolab.pipeline.model.components import imported, require_trusted

_SCHEMA = "schema.json"
_VERSION = re.compile(rb'"_sklearn_version": \{[^{}]*"content": "\\"([\w.+]+)')
_LOSSES = re.compile(rb'(?<="__module__": ")(sklearn\._loss\.)?_loss(?=")')
"""The module of boosting's losses, which calls itself `_loss` in scikit-learn 1.6."""


def dumps(estimators: list[Any]) -> bytes:
    return skops.io.dumps(estimators, compression=ZIP_DEFLATED, compresslevel=1)


def loads(saved: bytes, trust: bool, try_out: Callable[[list[Any]], None]) -> list[Any]:
    """Return the estimators. Those of another version are tried out, as they may fail only then."""
    with ZipFile(io.BytesIO(saved)) as archive:
        schema = archive.read(_SCHEMA)
    if (renamed := _LOSSES.sub(CyHalfBinomialLoss.__module__.encode(), schema)) != schema:
        saved = _with_schema(saved, renamed)
    found = _VERSION.search(schema)
    version = found[1].decode() if found else sklearn.__version__
    mismatch = (
        f"This model was fitted by scikit-learn {version}, and you have {sklearn.__version__}"
    )
    try:
        named = skops.io.get_untrusted_types(data=saved)
        for path in named:
            _require_importable(path, trust)
        with warnings.catch_warnings(action="ignore", category=InconsistentVersionWarning):
            estimators = skops.io.loads(saved, trusted=named)
        if version != sklearn.__version__:
            try_out(estimators)
            warnings.warn(f"{mismatch}, which may predict otherwise.", Notice, stacklevel=1)
        return estimators
    except Exception as error:
        if version == sklearn.__version__:
            raise
        raise UserError(
            f"{error}\n{mismatch}. If that is the cause, use the model where its requirements.txt "
            f"is installed, with scikit-learn=={version}, or train it again."
        ) from None


def _require_importable(path: str, trust: bool) -> None:
    if not trust:
        require_trusted(path, "This model")
    try:
        imported(path)
    except UserError as error:
        raise UserError(
            f"{error}\nThe model needs that code. Define it at the top level of a module."
        ) from None


def _with_schema(saved: bytes, schema: bytes) -> bytes:
    buffer = io.BytesIO()
    with ZipFile(io.BytesIO(saved)) as old, ZipFile(buffer, "w") as new:
        for name in old.namelist():
            new.writestr(name, schema if name == _SCHEMA else old.read(name))
    return buffer.getvalue()
