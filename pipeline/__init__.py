"""Everything that touches the world: config, plan, data, train, evaluate, track, report.

Its interface is the `smolab` command. Only the names in `__all__` are for programs to import.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from smolab.pipeline.execute.dask.svc import fit_sharded

__all__ = ["fit_sharded"]


def __getattr__(name: str) -> object:
    """Dask is an extra, and slow to import, so it waits until it is asked for."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from smolab.pipeline.execute.dask.extra import require_dask

    require_dask(name)
    from smolab.pipeline.execute.dask.svc import fit_sharded

    return fit_sharded
