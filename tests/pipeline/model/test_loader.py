import pandas as pd
import pytest

from smolab.pipeline.data.load import load
from smolab.pipeline.data.spec import DatasetSpec
from smolab.pipeline.model.loader import _load_pyfunc
from support.training import run


@pytest.mark.parametrize(
    "labels", [(0, 1, 2), ("-1", "+1"), (0.5, 2), ("TRUE", "FALSE"), ("1", "b")]
)
def test_predictions_compare_equal_to_the_labels_that_pandas_reads(labels, tmp_path):
    path = tmp_path / "rows.csv"
    rows = [f"{k + n / 100},{label}" for n in range(12) for k, label in enumerate(labels)]
    path.write_text("\n".join(["x,label", *rows]))
    for name, content in run(load(DatasetSpec(train=str(path))), C=10).artifacts.items():
        (tmp_path / name.removeprefix("model/")).write_bytes(content)
    frame = pd.read_csv(path)[::-1]
    assert (_load_pyfunc(tmp_path).predict(frame)["prediction"] == frame["label"]).all()
