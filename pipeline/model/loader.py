"""The `loader_module` of every saved model. Stored `MLmodel` files name it, so it never moves."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from smolab.pipeline.model.model import Model
from smolab.pipeline.model.saved import read_folder


@dataclass(frozen=True)
class _PyFunc:
    model: Model

    def predict(self, data: Any, params: dict[str, Any] | None = None) -> pd.DataFrame:
        columns = self.model.columns(self.model.rows_of(data), self.model.typed_classes())
        return pd.DataFrame(columns, index=data.index if isinstance(data, pd.DataFrame) else None)


def _load_pyfunc(path: str) -> _PyFunc:
    """Return what `mlflow.pyfunc.load_model` serves."""
    return _PyFunc(read_folder(Path(path)))
