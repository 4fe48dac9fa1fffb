"""Letters that matplotlib's own font lacks come from the machine's."""

import io

import numpy as np
import pytest
from matplotlib import font_manager
from PIL import Image

from smolab.pipeline.report.figures import drawing
from smolab.pipeline.report.fonts import shortened, text_mask, width, wrapped

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture
def chinese_font():
    fonts = map(font_manager.get_font, font_manager.findSystemFonts())
    if not any(ord("猫") in font.get_charmap() for font in fonts):
        pytest.skip("needs a Chinese font")


def test_a_runs_plot_has_the_characters(chinese_font):
    # A Chinese character is one em wide, and its escape several.
    assert width("猫狗", 20) == pytest.approx(40, abs=2)
    assert not np.array_equal(text_mask("猫", 20), text_mask("狗", 20))


def test_a_figure_has_the_characters(chinese_font, caplog):
    def inked(label):
        with drawing.default_settings():
            figure = drawing.Drawing("", [40])
            figure.blank_axes().text(10, 30, drawing.fitted(label, 100))
            png = drawing.render(figure).panels[0].png
        return np.asarray(Image.open(io.BytesIO(png))) != 0

    cat, dog = inked("猫"), inked("狗")
    assert 0.7 < np.ptp(np.nonzero(cat)[1]) / (drawing.TEXT * drawing.DPI / 72) < 1.1
    assert not np.array_equal(cat, dog)
    assert not caplog.records


def test_text_is_not_markup_and_missing_letters_stay_distinct():
    assert width("$x$", 14) > 2 * width("x", 14)
    assert not np.array_equal(text_mask("猫", 14), text_mask("狗", 14))


def test_long_text_is_wrapped_or_loses_its_middle():
    title = "adult rbf gamma=0.25x C=100 npRatio=3 imbalance=kernel_smote"
    lines = wrapped(title, 17, 300)
    assert " ".join(lines) == title
    assert all(width(line, 17) <= 300 for line in lines)
    start, end = shortened(title, 14, 120).split("…")
    assert (start, end) == (title[: len(start)], title[-len(end) :])


def test_arabic_letters_are_joined():
    letter, word = (text_mask("\N{ARABIC LETTER BEH}" * n, 20) for n in (1, 4))
    assert word.shape[1] < 3 * letter.shape[1]
