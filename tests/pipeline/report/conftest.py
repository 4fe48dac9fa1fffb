import pytest

from smolab.pipeline.report import page
from smolab.pipeline.report.blocks import Picture


@pytest.fixture
def unsaved_figures(monkeypatch):
    """Make figures without saving them, which is most of a report's time."""
    monkeypatch.setattr(page, "render", lambda _, *names: Picture(*names, b"", b"", (1, 1)))
