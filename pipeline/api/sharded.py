"""`fit_sharded`: one `SVC`, fitted across the workers of a Dask cluster."""

from numbers import Integral
from typing import Any

from smolab.pipeline.execute.dask.launcher import require_dask
from smolab.solver.estimators.classifiers import SVC, fit_on_shards


def fit_sharded(
    model: Any, X: Any, y: Any, sample_weight: Any = None, *, client: Any, shards: int | None = None
) -> Any:
    """Fit a `smolab.solver.SVC` with its rows in `shards` parts: one a worker by default.

    `client` is a `distributed.Client`, and `model.cache_size` the size of all the shards' caches
    together. Returns `model`, which from then on needs no cluster.

    Examples
    --------
    >>> from distributed import Client
    >>> from sklearn.datasets import make_blobs
    >>> from smolab.pipeline import fit_sharded
    >>> from smolab.solver import SVC
    >>> X, y = make_blobs(200, centers=[[0, 0], [9, 9]], random_state=0)
    >>> local = {"host": "127.0.0.1", "processes": False, "dashboard_address": None}
    >>> with Client(n_workers=2, protocol="tcp://", **local) as client:
    ...     model = fit_sharded(SVC(), X, y, client=client)
    >>> model.score(X, y)
    1.0
    """
    require_dask("fit_sharded")
    from smolab.pipeline.execute.dask.actors import actors_on
    from smolab.pipeline.execute.dask.cluster import ready_workers

    start = actors_on(client)
    shards = len(ready_workers(client)) if shards is None else shards
    if not isinstance(model, SVC):
        raise TypeError(f"model must be a smolab.solver.SVC; got {type(model)}.")
    if not isinstance(shards, Integral) or shards < 1:
        raise ValueError(f"shards must be a whole number above 0, or None; got {shards!r}.")
    return fit_on_shards(model, X, y, sample_weight, int(shards), start)
