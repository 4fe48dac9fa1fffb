"""The `loader_module` of every saved model. Stored `MLmodel` files name it, so it never moves."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd
import yaml

from smolab.pipeline.core.dataset import Schema
from smolab.pipeline.core.errors import UserError
from smolab.pipeline.model.mlmodel import categories_read_as_missing, columns_misread_as_numbers
from smolab.pipeline.model.model import Model
from smolab.pipeline.model.saved import read_folder


@dataclass(frozen=True)
class _PyFunc:
    model: Model
    declares_inputs: bool
    """If the signature does not, pandas guesses the column types of a CSV request."""

    def predict(self, data: Any, params: dict[str, Any] | None = None) -> pd.DataFrame:
        schema, index = self.model.preprocessor.schema, None
        if isinstance(data, pd.DataFrame):
            self._refuse_lost_cells(data, schema)
            if list(data.columns) == [0] and schema.kind == "table" and schema.width > 1:
                data = list(data[0])  # By the signature of 0.2.0, MLflow makes a bare row a column.
            else:
                index = data.index
        rows = self.model.rows_of(data)
        columns = self.model.columns(rows, self.model.typed_classes())
        if any(warnings := self.model.far_rows().by_row(rows)):  # A client sees no server's log.
            return pd.DataFrame(columns | {"warning": warnings}, index=index)
        return pd.DataFrame(columns, index=index)

    def _refuse_lost_cells(self, data: pd.DataFrame, schema: Schema) -> None:
        """Raise `UserError` if MLflow's CSV reader may have changed what a cell means."""
        texts = schema.columns if schema.kind == "text" else schema.names("text")
        for name in [] if self.declares_inputs else [*texts, *columns_misread_as_numbers(schema)]:
            if name in data and data[name].dtype.kind in "biuf" and data[name].notna().any():
                raise UserError(
                    f"The column {name!r} arrived as numbers, which loses how its cells were "
                    "written. Send them as text, in JSON."
                )
        for name, category in categories_read_as_missing(schema).items():
            # Declared as text, a CSV's column is of objects with NaN, and JSON's is not.
            is_from_csv = name in data and (data[name].dtype == object or not self.declares_inputs)
            if is_from_csv and any(
                isinstance(cell, float) and pd.isna(cell) for cell in data[name]
            ):
                raise UserError(
                    f"The column {name!r} has a missing value that may have been the category "
                    f'{category!r}: MLflow reads both alike in CSV. Send JSON, with "" for a '
                    "missing value."
                )


def _load_pyfunc(path: str) -> _PyFunc:
    """Return what `mlflow.pyfunc.load_model` serves."""
    signature = yaml.safe_load(Path(path, "MLmodel").read_bytes()).get("signature") or {}
    return _PyFunc(read_folder(Path(path)), bool(signature.get("inputs")))
