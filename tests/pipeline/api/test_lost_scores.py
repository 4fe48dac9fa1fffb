"""A finished run whose scores are lost, as by a power cut, is trained again."""

from pathlib import Path

import pytest

from smolab.pipeline.track.store import existing_store
from support.commands import call


@pytest.mark.parametrize("lose", [Path.unlink, lambda file: file.write_bytes(b"")])
def test_the_same_sweep_trains_that_run_alone(tmp_path, lose):
    words = "sweep", "C=1,10", "workers=1", "save_plots=false"
    call(tmp_path, *words)
    lose(next(tmp_path.rglob("scores.npz")))
    for _ in range(2):
        call(tmp_path, *words)
    store = existing_store(f"sqlite:///{tmp_path}/mlflow.db")
    runs = store.runs("smolab")
    assert len(runs) == 3
    assert sorted(run.params["C"] for run in runs if store.scores(run)) == ["1", "10"]
