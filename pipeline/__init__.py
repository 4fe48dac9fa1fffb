"""Studies of class imbalance, from Python or by the `smolab` command.

Only the names in `__all__` are for programs to import. docs/architecture.md describes the rest.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from smolab.pipeline.api.python import compare, sweep
    from smolab.pipeline.api.sharded import fit_sharded
    from smolab.pipeline.api.stored_runs import load_model

__all__ = ["compare", "fit_sharded", "load_model", "sweep"]

_MODULES = {
    "compare": "python",
    "fit_sharded": "sharded",
    "load_model": "stored_runs",
    "sweep": "python",
}


def __getattr__(name: str) -> object:
    """Import a name when it is first asked for, so that the command starts fast."""
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.api.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
