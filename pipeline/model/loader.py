"""The `loader_module` of every saved model. Stored `MLmodel` files name it, so it never moves."""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import pandas as pd

from smolab.pipeline.model.model import Model
from smolab.pipeline.model.saved import read_folder

_SERVER = "mlflow.pyfunc.scoring_server"


@dataclass(frozen=True)
class _PyFunc:
    model: Model

    def predict(self, data: Any, params: dict[str, Any] | None = None) -> pd.DataFrame:
        schema = self.model.preprocessor.schema
        is_one_column = isinstance(data, pd.DataFrame) and list(data.columns) == [0]
        if is_one_column and schema.kind == "table" and schema.width > 1:
            data = list(data[0])  # MLflow has made a column of one bare row.
        columns = self.model.columns(self.model.rows_of(data), self.model.typed_classes())
        return pd.DataFrame(columns, index=data.index if isinstance(data, pd.DataFrame) else None)


def _load_pyfunc(path: str) -> _PyFunc:
    """Return what `mlflow.pyfunc.load_model` serves."""
    if f"{_SERVER}.app" in sys.modules:  # `mlflow models serve`: a process for this model alone
        vars(sys.modules[_SERVER])["parse_csv_input"] = _read_csv
    return _PyFunc(read_folder(Path(path)))


def _read_csv(csv_input: IO[str], schema: Any = None) -> pd.DataFrame:
    """Read a request's CSV with its cells as written, as `smolab predict` reads a file.

    MLflow's own reader refuses every CSV if the signature has a tensor, or a column of any type.
    """
    is_matrix = schema is not None and schema.is_tensor_spec()
    return pd.read_csv(csv_input, dtype=float if is_matrix else str, keep_default_na=False)
