import pytest

from smolab.pipeline.report import page
from smolab.pipeline.report.figures.drawing import Picture


@pytest.fixture
def unsaved_figures(monkeypatch):
    """Make figures without saving them, which is most of a report's time."""

    def unsaved(drawing, name, caption):
        return Picture(name, drawing.title, caption, b"", b"", [], drawing.legend)

    monkeypatch.setattr(page, "render", unsaved)
