"""How large the lobby's pages are drawn. They grow with the window, as the felt does.

Lengths on a page are given in units. The zoom is the number of pixels in one unit, and depends on the size
of the window. A `ScrollingPage` applies it to its style sheet and its layouts, and a tile to its drawing.
"""

import re
from functools import cache

from PySide6.QtWidgets import QApplication, QFormLayout, QGridLayout, QLayout, QWidget

from baccarat_gui.ui.theme.style import style_sheet

# A window of this size, in pixels, shows a page at a zoom of 1. In an upright one, only the width counts.
_USUAL_WIDTH = 1600
_USUAL_HEIGHT = 800
_USUAL_UPRIGHT_WIDTH = 1000
_WIDEST_UPRIGHT_SHAPE = 1.05  # a window's width divided by its height
_SMALLEST_ZOOM = 0.75
# The zoom grows more slowly than the window, so a large window gets more room as well as larger text.
_GROWTH_EXPONENT = 0.8
# Pages keep up with a system font that is larger than this, in points.
_USUAL_SYSTEM_FONT = 15
# Each change of zoom restyles the whole page, so the zoom changes in steps of one twentieth.
_ZOOM_STEPS = 20
# The Qt property in which a layout keeps the lengths that it was made with.
_UNZOOMED_LENGTHS = "units"


def is_upright(widget: QWidget) -> bool:
    """Return whether the widget's window is about as tall as it is wide, or taller."""
    window = widget.window()
    return window.width() < _WIDEST_UPRIGHT_SHAPE * window.height()


def zoom_of(widget: QWidget) -> float:
    """Return the number of pixels in one unit, in the widget's window."""
    window = widget.window()
    if is_upright(window):
        zoom = window.width() / _USUAL_UPRIGHT_WIDTH
    else:
        zoom = min(window.width() / _USUAL_WIDTH, window.height() / _USUAL_HEIGHT)
    if zoom > 1:
        zoom **= _GROWTH_EXPONENT
    zoom_for_font = QApplication.font().pointSizeF() / _USUAL_SYSTEM_FONT
    zoom = max(zoom, _SMALLEST_ZOOM, zoom_for_font)
    return round(zoom * _ZOOM_STEPS) / _ZOOM_STEPS


@cache
def page_style(zoom: float) -> str:
    """Return the style sheet assets/page.qss, with each length in units, such as `16u`, put in pixels."""

    def in_pixels(length: re.Match[str]) -> str:
        units = int(length[1])
        return f"{round(units * zoom)}px"

    return re.sub(r"\b(\d+)u\b", in_pixels, style_sheet("page.qss"))


def zoom_layouts(widget: QWidget, zoom: float) -> None:
    """Set the margins and spacing of every layout in a widget to `zoom` times what it was made with."""
    for layout in widget.findChildren(QLayout):
        if layout.property(_UNZOOMED_LENGTHS) is None:
            layout.setProperty(_UNZOOMED_LENGTHS, _lengths_of(layout))
        lengths = [_zoomed(length, zoom) for length in layout.property(_UNZOOMED_LENGTHS)]
        _set_lengths(layout, lengths)


def _zoomed(length: int, zoom: float) -> int:
    if length < 0:  # A negative spacing asks Qt for its default.
        return length
    return round(length * zoom)


def _lengths_of(layout: QLayout) -> list[int]:
    """Return a layout's left, top, right and bottom margins, and its horizontal and vertical spacing."""
    margins = layout.contentsMargins()
    lengths = [margins.left(), margins.top(), margins.right(), margins.bottom()]
    if isinstance(layout, QGridLayout | QFormLayout):
        return [*lengths, layout.horizontalSpacing(), layout.verticalSpacing()]
    return [*lengths, layout.spacing(), layout.spacing()]


def _set_lengths(layout: QLayout, lengths: list[int]) -> None:
    """Give a layout six lengths, in the order in which `_lengths_of` lists them."""
    left, top, right, bottom, horizontal_spacing, vertical_spacing = lengths
    layout.setContentsMargins(left, top, right, bottom)
    if isinstance(layout, QGridLayout | QFormLayout):
        layout.setHorizontalSpacing(horizontal_spacing)
        layout.setVerticalSpacing(vertical_spacing)
    else:
        layout.setSpacing(horizontal_spacing)
