import pytest

from smolab.pipeline.report import page
from smolab.pipeline.report.figures.drawing import Images


@pytest.fixture
def unsaved_figures(monkeypatch):
    """Make figures without saving them, which is most of a report's time."""
    monkeypatch.setattr(page, "render", lambda drawing: Images(b"", b"", []))
