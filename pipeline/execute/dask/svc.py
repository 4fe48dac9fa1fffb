"""One `SVC`, fitted across the workers of a Dask cluster."""

from numbers import Integral
from typing import Any

from distributed import Client

from smolab.pipeline.execute.dask.actors import actors_on
from smolab.pipeline.execute.dask.waiting import ready_workers
from smolab.solver.interface import SVC, fit_on_shards


def fit_sharded(
    model: SVC,
    X: Any,
    y: Any,
    sample_weight: Any = None,
    *,
    client: Client,
    shards: int | None = None,
) -> SVC:
    """Fit `model` as its `fit` does, with the rows in `shards` parts: one a worker by default.

    `model.cache_size` is the size of all the shards' caches together. Returns `model`, which from
    then on needs no cluster.
    """
    if not isinstance(model, SVC):
        raise TypeError(f"model must be a smolab.solver.SVC; got {type(model)}.")
    if not isinstance(client, Client) or client.asynchronous:
        raise TypeError(f"client must be a blocking distributed.Client; got {client!r}.")
    if shards is None:
        shards = len(ready_workers(client))
    if not isinstance(shards, Integral) or shards < 1:
        raise ValueError(f"shards must be a whole number above 0, or None; got {shards!r}.")
    return fit_on_shards(model, X, y, sample_weight, int(shards), actors_on(client))
