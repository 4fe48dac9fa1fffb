"""The `dataset` node of a config."""

from smolab.pipeline.frozen import Frozen


class DatasetSpec(Frozen):
    name: str
    scale: str = "auto"
    positive: str | None = None
    chi2: float | None = None
