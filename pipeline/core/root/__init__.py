"""Which way of handling class imbalance works best on your data? Start at `smolab.pipeline`."""

# pyproject.toml installs this file as smolab/__init__.py, beside the four top-level folders.

__version__: str


def __getattr__(name: str) -> str:
    """Read the version when it is first asked for, so that every import stays fast."""
    if name != "__version__":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib.metadata import version

    return version("smolab")
