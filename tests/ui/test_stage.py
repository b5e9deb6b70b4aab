"""A stage's cache of art, and the keyboard focus of its hotspots."""

import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor

from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.scene.hotspots import Hotspots
from baccarat_gui.ui.scene.stage import Sprite, Stage

SQUARE = QRectF(0, 0, 10, 10)


class RecordingStage(Stage):
    """Shows the sprites in `frame`, and notes the colour of each square that it has to draw."""

    def __init__(self):
        super().__init__(QSizeF(100, 100))
        self.resize(100, 100)
        self.frame = []
        self.drawn = []

        @art(SQUARE)
        def square(painter, shade):
            self.drawn.append(shade)
            painter.fillRect(SQUARE, QColor(shade))

        self.square = square

    def backdrop(self, view):
        return self.square("black")

    def sprites(self):
        return self.frame


@pytest.mark.parametrize(("once", "times"), [(False, 1), (True, 2)])
def test_art_is_drawn_again_only_if_it_went_and_was_not_worth_keeping(qtbot, once, times):
    stage = RecordingStage()
    qtbot.addWidget(stage)
    for shade in ("red", "red", "blue", "red"):
        stage.frame = [Sprite(stage.square(shade), 50, 50, uncached=once)]
        stage.redraw()
        assert stage.grab().toImage().pixelColor(55, 55) == QColor(shade)
    assert stage.drawn.count("red") == times


def test_hotspots_that_are_placed_again_keep_the_focus_and_the_rest_give_it_back(sit):
    table = sit()
    hotspots = Hotspots(table.table)
    pressed = []
    hotspots.place("first", QRectF(0, 0, 10, 10), lambda: pressed.append("old")).setFocus()
    hotspots.place("second", QRectF(20, 0, 10, 10))
    hotspots.place("first", QRectF(40, 0, 10, 10), lambda: pressed.append("new"))
    hotspots.keep_only(["second", "first"])
    table.keys("Return")
    assert pressed == ["new"]
    assert [hotspot.objectName() for hotspot in hotspots] == ["second", "first"]
    hotspots.keep_only(["second"])
    assert table.control("first") is None and table.table.hasFocus()
