"""How large the lobby's pages are drawn. They grow with the window, as the felt does."""

import re
from functools import cache

from PySide6.QtWidgets import QApplication, QFormLayout, QGridLayout, QLayout, QWidget

from baccarat_gui.ui.theme import style_sheet

# A window of this size shows a page at a zoom of 1, where one unit is one pixel.
_USUAL_WIDTH = 1600
_USUAL_HEIGHT = 800
_USUAL_UPRIGHT_WIDTH = 1000
_SMALLEST_ZOOM = 0.75
# A large window gets more room as well as larger print.
_GROWTH_EXPONENT = 0.8
# Pages keep up with a system font that is larger than this, in points.
_USUAL_SYSTEM_FONT = 15
# Each change of zoom styles the page again, so it changes in steps.
_STEPS_PER_UNIT = 20


def is_upright(widget: QWidget) -> bool:
    """Whether the widget's window is about as tall as it is wide, or taller."""
    window = widget.window()
    return window.width() < 1.05 * window.height()


def zoom_of(widget: QWidget) -> float:
    """Pixels to the unit, in the widget's window."""
    window = widget.window()
    if is_upright(window):
        zoom = window.width() / _USUAL_UPRIGHT_WIDTH
    else:
        zoom = min(window.width() / _USUAL_WIDTH, window.height() / _USUAL_HEIGHT)
    if zoom > 1:
        zoom **= _GROWTH_EXPONENT
    zoom = max(zoom, _SMALLEST_ZOOM, QApplication.font().pointSizeF() / _USUAL_SYSTEM_FONT)
    return round(zoom * _STEPS_PER_UNIT) / _STEPS_PER_UNIT


@cache
def page_style(zoom: float) -> str:
    """assets/page.qss, with every length in units, such as `16u`, turned into pixels."""
    return re.sub(r"\b(\d+)u\b", lambda length: f"{round(int(length[1]) * zoom)}px", style_sheet("page.qss"))


def zoom_layouts(widget: QWidget, zoom: float) -> None:
    """Set the margins and spacing of every layout in the widget to `zoom` times what they were made with."""
    for layout in widget.findChildren(QLayout):
        if layout.property("units") is None:
            layout.setProperty("units", _lengths_of(layout))
        # A negative spacing asks Qt for its default.
        lengths = [round(length * zoom) if length > 0 else length for length in layout.property("units")]
        left, top, right, bottom, across, down = lengths
        layout.setContentsMargins(left, top, right, bottom)
        if isinstance(layout, QGridLayout | QFormLayout):
            layout.setHorizontalSpacing(across)
            layout.setVerticalSpacing(down)
        else:
            layout.setSpacing(across)


def _lengths_of(layout: QLayout) -> list[int]:
    margins = layout.contentsMargins()
    lengths = [margins.left(), margins.top(), margins.right(), margins.bottom()]
    if isinstance(layout, QGridLayout | QFormLayout):
        return [*lengths, layout.horizontalSpacing(), layout.verticalSpacing()]
    return [*lengths, layout.spacing(), layout.spacing()]
