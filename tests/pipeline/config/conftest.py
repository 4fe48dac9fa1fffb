from copy import deepcopy

import pytest

from smolab.pipeline.config.files import ConfigFiles


@pytest.fixture(scope="package")
def _composed():
    return {}


@pytest.fixture
def shared_composition(monkeypatch, _composed):
    """Hydra composes smolab's own files once for each set of its overrides, not once a test."""
    compose = ConfigFiles._compose

    def shared(files, name, overrides, paths):
        if paths.entries:
            return compose(files, name, overrides, paths)
        if (key := (name, *overrides)) not in _composed:
            _composed[key] = compose(files, name, overrides, paths)
        return deepcopy(_composed[key])

    monkeypatch.setattr(ConfigFiles, "_compose", shared)
