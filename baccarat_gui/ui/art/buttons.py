"""The pictures of the buttons on the felt. Each is centred on its origin.

A button here is only a picture. The `Hotspot` that lies over it takes the clicks.
"""

from enum import Enum, auto

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.icons import draw_icon
from baccarat_gui.ui.art.painting import LEFT, centred_rect, draw_box, draw_disc, draw_text, vertical_gradient
from baccarat_gui.ui.theme.art_colours import (
    DARK_BUTTON_DISABLED_GRADIENT,
    DARK_BUTTON_DISABLED_TEXT,
    DARK_BUTTON_GRADIENT,
    DARK_BUTTON_HOVERED_GRADIENT,
    DARK_BUTTON_PRESSED_GRADIENT,
    GOLD_BUTTON_GRADIENT,
    GOLD_BUTTON_TEXT,
)
from baccarat_gui.ui.theme.colours import (
    BRIGHT_GOLD,
    FIELD,
    GOLD,
    INK,
    IVORY,
    LINE,
    MUTED,
    NIGHT,
    colour,
)
from baccarat_gui.ui.theme.fonts import SANS, font

_MAIN_BUTTON_RADIUS = 11


class ControlState(Enum):
    """The state that decides how a control looks: at rest, under the pointer, held down or unavailable."""

    IDLE = auto()
    HOVERED = auto()
    PRESSED = auto()
    DISABLED = auto()


_DARK_BUTTON_GRADIENTS = {
    ControlState.IDLE: DARK_BUTTON_GRADIENT,
    ControlState.HOVERED: DARK_BUTTON_HOVERED_GRADIENT,
    ControlState.PRESSED: DARK_BUTTON_PRESSED_GRADIENT,
    ControlState.DISABLED: DARK_BUTTON_DISABLED_GRADIENT,
}
_GOLD_BUTTON_BRIGHTNESS_PERCENT = {
    ControlState.IDLE: 100,
    ControlState.HOVERED: 108,
    ControlState.PRESSED: 90,
}


def _button_bounds(width: float, height: float, *_: object) -> QRectF:
    return centred_rect(width, height, margin=2)


def _draw_dark_background(painter: QPainter, rect: QRectF, radius: float, state: ControlState) -> None:
    if state is ControlState.DISABLED:
        border = colour("white", 0.07)
    elif state is ControlState.IDLE:
        border = colour(GOLD, 0.28)
    else:
        border = colour(GOLD, 0.8)
    draw_box(painter, rect, radius, vertical_gradient(rect, *_DARK_BUTTON_GRADIENTS[state]), outline=border)


def _text_colour_on_dark(state: ControlState) -> str:
    return DARK_BUTTON_DISABLED_TEXT if state is ControlState.DISABLED else IVORY


@art(_button_bounds)
def dark_button(
    painter: QPainter, width: float, height: float, icon: str, text: str, state: ControlState
) -> None:
    """An ordinary button with an icon, some text, or an icon above some text. Either one may be empty."""
    radius = 10 if icon and text else height / 2
    _draw_dark_background(painter, centred_rect(width, height), radius, state)
    text_colour = _text_colour_on_dark(state)
    if icon:
        icon_y = -9 if text else 0
        draw_icon(painter, icon, 0, icon_y, min(22, height * 0.7), text_colour)
        text_y = 16
        font_size = 14
    else:
        text_y = 0
        font_size = 15 if height > 30 else 14
    draw_text(painter, text, 0, text_y, font(SANS, font_size, 500), text_colour, max_width=width - 6)


@art(_button_bounds)
def switch(painter: QPainter, width: float, height: float, text: str, on: bool, state: ControlState) -> None:
    """A button with a sliding on-off switch to the left of its text."""
    _draw_dark_background(painter, centred_rect(width, height), height / 2, state)
    track = centred_rect(25, 14).translated(22 - width / 2, 0)
    knob_offset = 5.5
    knob_radius = 4.8
    if on:
        draw_box(painter, track, 7, GOLD)
        draw_disc(painter, track.center().x() + knob_offset, 0, knob_radius, INK)
    else:
        draw_box(painter, track, 7, NIGHT, outline=MUTED)
        draw_disc(painter, track.center().x() - knob_offset, 0, knob_radius, MUTED)
    text_colour = _text_colour_on_dark(state)
    draw_text(
        painter, text, track.right() + 6, 0, font(SANS, 14, 500), text_colour, LEFT, max_width=width - 48
    )


@art(_button_bounds)
def option_button(
    painter: QPainter, width: float, height: float, text: str, selected: bool, state: ControlState
) -> None:
    """One of several options. The selected one is gold."""
    fill = GOLD if selected else FIELD
    border = BRIGHT_GOLD if selected or state is not ControlState.IDLE else LINE
    text_colour = INK if selected else IVORY
    draw_box(painter, centred_rect(width, height), 9, fill, outline=border, outline_width=1.2)
    draw_text(painter, text, 0, 0, font(SANS, 16, 600), text_colour, max_width=width - 10)


@art(_button_bounds)
def gold_button(
    painter: QPainter, width: float, height: float, text: str, hint: str, state: ControlState
) -> None:
    """The main button, which takes the next step. `hint` is a smaller second line, or empty."""
    rect = centred_rect(width, height)
    if state is ControlState.DISABLED:
        _draw_dark_background(painter, rect, _MAIN_BUTTON_RADIUS, state)
        text_colour = DARK_BUTTON_DISABLED_TEXT
    else:
        brightness = _GOLD_BUTTON_BRIGHTNESS_PERCENT[state]
        golds = [QColor(gold).lighter(brightness) for gold in GOLD_BUTTON_GRADIENT]
        draw_box(painter, rect, _MAIN_BUTTON_RADIUS, vertical_gradient(rect, *golds), outline=BRIGHT_GOLD)
        text_colour = GOLD_BUTTON_TEXT
    _draw_main_button_text(painter, width, text, hint, text_colour)


@art(_button_bounds)
def quiet_button(
    painter: QPainter, width: float, height: float, text: str, hint: str, state: ControlState
) -> None:
    """The main button in dark colours, for while pressing it is not the next step."""
    _draw_dark_background(painter, centred_rect(width, height), _MAIN_BUTTON_RADIUS, state)
    _draw_main_button_text(painter, width, text, hint, _text_colour_on_dark(state))


def _draw_main_button_text(painter: QPainter, width: float, text: str, hint: str, text_colour: str) -> None:
    inner_width = width - 20
    if hint:
        draw_text(painter, text, 0, -8, font(SANS, 20, 700), text_colour, max_width=inner_width)
        draw_text(painter, hint, 0, 16, font(SANS, 14, 500), text_colour, max_width=inner_width)
    else:
        draw_text(painter, text, 0, 0, font(SANS, 17, 700), text_colour, max_width=inner_width)
