import pytest

from smolab.pipeline.report import dataset_section, page
from smolab.pipeline.report.blocks import Picture


@pytest.fixture
def unsaved_figures(monkeypatch):
    """Make figures without saving them, which is most of a report's time."""

    def unsaved(drawing, name, caption):
        return Picture(name, drawing.title, caption, b"", b"", [], drawing.legend)

    for module in (page, dataset_section):
        monkeypatch.setattr(module, "render", unsaved)
