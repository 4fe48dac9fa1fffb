"""Dask is optional."""

from importlib.util import find_spec

from smolab.pipeline.core.errors import UserError


def require_dask(setting: str) -> None:
    if find_spec("distributed") is None:
        raise UserError(f"{setting} needs Dask. In smolab's checkout, run: pip install '.[dask]'")
