"""Letters that matplotlib's own font lacks come from the machine's."""

import io

import numpy as np
import pytest
from matplotlib import font_manager
from PIL import Image

from smolab.pipeline.report import fonts as lettering
from smolab.pipeline.report.figures import drawing

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(autouse=True)
def chinese_font():
    fonts = map(font_manager.get_font, font_manager.findSystemFonts())
    if not any(ord("猫") in font.get_charmap() for font in fonts):
        pytest.skip("needs a Chinese font")


def test_a_runs_plot_has_the_characters():
    # A Chinese character is one em wide, and its escape several.
    assert lettering.width("猫狗", 20) == pytest.approx(40, abs=2)
    assert not np.array_equal(lettering.lettering("猫", 20), lettering.lettering("狗", 20))


def test_a_figure_has_the_characters(caplog):
    def inked(label):
        with drawing.default_settings():
            figure = drawing.Drawing("", [40])
            figure.blank_axes().text(10, 30, drawing.fitted(label, 100))
            png = drawing.render(figure, "", "").panels[0].png
        return np.asarray(Image.open(io.BytesIO(png))) != 0

    cat, dog = inked("猫"), inked("狗")
    assert 0.7 < np.ptp(np.nonzero(cat)[1]) / (drawing.TEXT * drawing.DPI / 72) < 1.1
    assert not np.array_equal(cat, dog)
    assert not caplog.records
