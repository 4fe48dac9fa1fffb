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
        return pd.DataFrame(columns, index=data.index if isinstance(data, pd.DataFrame) else None)


def _load_pyfunc(path: str) -> _PyFunc:
    """What `mlflow.pyfunc.load_model` calls."""
    return _PyFunc(Model.read({name: (Path(path) / name).read_bytes() for name in FILES}))
