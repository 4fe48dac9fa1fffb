import io
import json

import numpy as np
import pytest
from scipy import sparse

from smolab.pipeline.core.errors import UserError
from smolab.pipeline.model.saved import FORMAT_VERSION, read_model
from support.training import dataset_of, run


@pytest.fixture
def files():
    X = sparse.random_array((60, 400), density=0.05, format="csr", rng=0)
    artifacts = run(dataset_of(X, np.arange(60) % 2)).artifacts
    return {path.removeprefix("model/"): content for path, content in artifacts.items()}


def with_arrays(files, change):
    arrays = dict(np.load(io.BytesIO(files["arrays.npz"])))
    np.savez(changed := io.BytesIO(), **arrays | change(arrays))
    return files | {"arrays.npz": changed.getvalue()}


def test_a_newer_format_is_refused_with_the_way_out(files):
    description = json.loads(files["model.json"]) | {"format_version": FORMAT_VERSION + 1}
    with pytest.raises(UserError, match="Upgrade smolab"):
        read_model(files | {"model.json": json.dumps(description).encode()})


@pytest.mark.parametrize(
    "damage",
    [
        lambda files: files | {"arrays.npz": files["arrays.npz"][:-50]},
        lambda files: files | {"model.json": b""},
        lambda files: with_arrays(files, lambda a: {"bias": np.array([print], object)}),
        lambda files: with_arrays(files, lambda a: {"indices": a["indices"] + 400}),
        lambda files: with_arrays(files, lambda a: {"coef": a["coef"][1:]}),
    ],
    ids=["cut off", "empty", "pickled", "index out of range", "shapes"],
)
def test_damaged_files_are_refused(files, damage):
    with pytest.raises(UserError, match="damaged"):
        read_model(damage(files))
