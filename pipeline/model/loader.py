"""The `loader_module` of every saved model. Stored `MLmodel` files name it, so it never moves."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from smolab.pipeline.model.saved import FILES, Model


@dataclass(frozen=True)
class _PyFunc:
    model: Model

    def predict(self, data: Any, params: dict[str, Any] | None = None) -> pd.DataFrame:
        columns = self.model.predict(self.model.preprocessor.rows_from(data))
        frame = pd.DataFrame(columns, index=data.index if isinstance(data, pd.DataFrame) else None)
        return frame.assign(prediction=frame["prediction"].map(_typed(self.model.classes)))


def _typed(classes: tuple[str, ...]) -> dict[str, Any]:
    """The labels as pandas reads them from a file: numbers or booleans where all of them are."""
    if {label.lower() for label in classes} == {"true", "false"}:
        return {label: label.lower() == "true" for label in classes}
    try:
        return dict(zip(classes, pd.to_numeric(list(classes)).tolist(), strict=True))
    except ValueError:
        return dict(zip(classes, classes, strict=True))


def _load_pyfunc(path: str) -> _PyFunc:
    """What `mlflow.pyfunc.load_model` calls."""
    return _PyFunc(Model.read({name: (Path(path) / name).read_bytes() for name in FILES}))
