"""A folder of Parquet parts is one table."""

import numpy as np
import pandas as pd
import pytest

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.data.load import load
from smolab.pipeline.data.spec import DatasetSpec
from support.datasets import own, read_rows

FRAME = pd.DataFrame(
    {
        "site": ["New York"] * 12 + ["Oslo"] * 12,
        "x": np.arange(24) ** 2 / 4,
        "sick": ["yes", "no", "no"] * 8,
    }
)


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "sales.parquet"
    folder.mkdir()
    for number in range(12):
        FRAME[2 * number : 2 * number + 2].to_parquet(folder / f"part-{number}.snappy.parquet")
    for name in "_SUCCESS", ".part-0.snappy.parquet.crc", "README.md":
        (folder / name).write_text("no rows")
    return folder


def loaded(folder, **keys):
    return load(DatasetSpec(train=str(folder), **keys))


def test_the_parts_are_read_in_order_for_training_and_for_predictions(tmp_path, folder):
    data = loaded(f"{folder}/")
    assert (data.name, data.digest) == ("sales", own(tmp_path, FRAME.to_parquet()).digest)
    np.testing.assert_array_equal(read_rows(folder, data.schema, print)[0], data.train.X)


def test_the_cache_sees_a_part_that_is_changed_added_or_removed(folder):
    assert len(loaded(folder).train.y) == 24
    FRAME[:5].to_parquet(folder / "part-3.snappy.parquet")
    assert len(loaded(folder).train.y) == 27
    (folder / "more").mkdir()
    FRAME[:1].to_parquet(folder / "more" / "000000_0")
    assert len(loaded(folder).train.y) == 28
    (folder / "part-0.snappy.parquet").unlink()
    assert len(loaded(folder).train.y) == 26


def test_a_partition_is_a_column_and_not_taken_for_the_label(tmp_path):
    FRAME.to_parquet(tmp_path / "run=1" / "t", partition_cols=["site"])
    data = loaded(tmp_path / "run=1" / "t")
    assert (data.schema.label, data.digest) == ("sick", own(tmp_path, FRAME.to_parquet()).digest)


def test_a_part_may_hold_narrower_types(tmp_path):
    pd.DataFrame({"x": [None], "label": ["a"]}).to_parquet(tmp_path / "0.parquet")
    pd.DataFrame({"label": ["b"], "x": [1]}).to_parquet(tmp_path / "1.parquet")
    pd.DataFrame({"x": [2.5], "label": ["a"]}).to_parquet(tmp_path / "2.parquet")
    np.testing.assert_array_equal(loaded(tmp_path).train.X[:, 0], [np.nan, 1, 2.5])


def test_parts_that_are_not_one_table_are_refused(folder):
    FRAME.assign(z=1).to_parquet(folder / "part-5.snappy.parquet")
    with pytest.raises(UserError, match=r"part-5.*only one has 'z'"):
        loaded(folder)
    (folder / "part-5.snappy.parquet").write_text("PAR1")
    with pytest.raises(UserError, match="part-5"):
        loaded(folder)
    (folder / "_delta_log").mkdir()
    with pytest.raises(UserError, match="Delta"):
        loaded(folder)
