"""Words on the felt that point at what they speak of, with their answers beside them."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.ui.art.base import (
    LEFT,
    art,
    box,
    centred,
    edges,
    grown,
    ink,
    shadow,
    text_width,
    wrapped,
    write,
    write_lines,
)
from baccarat_gui.ui.art.labels import ring
from baccarat_gui.ui.learning.tour.callout_places import CalloutPlace, area_of, place
from baccarat_gui.ui.scene.hotspot import gold_sprite, plain_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.cloth import spot_light
from baccarat_gui.ui.table.parts.part import AnyTableContext, Part
from baccarat_gui.ui.theme import GOLD, INK, PAPER, SANS, colour, font
from baccarat_gui.ui.widgets.kit import announce

_WIDTHS = (330, 470, 640)
_PAD = 20
_SIZE = 18  # of the print
_LINE_HEIGHT = _SIZE * 1.36
_HEADING_AND_MARGINS = 56
_BUTTON_HEIGHT = 42
_BUTTON_GAP = 8
_BELOW_BUTTONS = 14
_LIGHT = "#ffffff"
_BRONZE = "#7a5a14"
_BODY = "callout"  # the name of the hotspot that a screen reader reads


class CalloutContent(NamedTuple):
    """What a callout says, and the names of the parts of the table that it points at."""

    points_at: tuple[str, ...]
    heading: str
    words: str
    progress: float = 0  # through the lesson, if it has an end
    buttons: tuple[str, ...] = ()


def _button_width(text: str) -> float:
    return max(text_width(text, font(SANS, 17, 700)) + 40, 92)


def _row_width(buttons: tuple[str, ...]) -> float:
    return sum(_button_width(text) + _BUTTON_GAP for text in buttons)


@lru_cache(maxsize=4)
def _sizes(saying: CalloutContent) -> tuple[tuple[float, float], ...]:
    """The widths and heights to choose from. None is wider than its words or narrower than its buttons."""
    face = font(SANS, _SIZE)
    on_one_line = text_width(saying.words, face) + 2 * _PAD + 4
    narrowest = max(_WIDTHS[0], _row_width(saying.buttons) + 2 * _PAD)
    widths = sorted({max(min(width, on_one_line), narrowest) for width in _WIDTHS})
    other_height = _HEADING_AND_MARGINS
    if saying.buttons:
        other_height += _BUTTON_HEIGHT + _BUTTON_GAP
    return tuple(
        (width, other_height + len(wrapped(saying.words, face, width - 2 * _PAD)) * _LINE_HEIGHT)
        for width in widths
    )


def _bounds(_: CalloutContent, width: float, height: float, pointer: tuple[float, ...]) -> QRectF:
    return grown(QRectF(0, 0, width, height) | centred(2, 2).translated(*pointer[2:]), 18)


@art(_bounds)
def _callout(
    painter: QPainter, saying: CalloutContent, width: float, height: float, pointer: tuple[float, float, float, float]
) -> None:
    rect = QRectF(0, 0, width, height)
    line = QLineF(*pointer)
    room = width - 2 * _PAD
    shadow(painter, rect, 12, 10, 5, 0.7)
    box(painter, rect, 12, PAPER, GOLD, 1.5)
    if line.length() > 30:
        aside = line.normalVector().unitVector()
        half = QPointF(aside.dx(), aside.dy()) * 18
        ink(painter, PAPER)
        painter.drawPolygon(QPolygonF([line.p1() + half, line.p2(), line.p1() - half]))
    write(painter, saying.heading, _PAD, 25, font(SANS, 16, 700), _BRONZE, LEFT, room)
    if saying.progress:
        box(painter, QRectF(width - _PAD - 120, 22, 120, 6), 3, colour(_BRONZE, 0.18))
        box(painter, QRectF(width - _PAD - 120, 22, 120 * saying.progress, 6), 3, _BRONZE)
    write_lines(painter, saying.words, QRectF(_PAD, 42, room, height), font(SANS, _SIZE), INK)


class Callout(Part):
    """Shows one `CalloutContent` at a time, and lights up what it points at."""

    def __init__(self, context: AnyTableContext, way_out: str) -> None:
        """`way_out` names the area of the button that the callout must leave in view."""
        super().__init__(context)
        self.way_out = way_out
        self.saying: CalloutContent | None = None
        self._presses: Mapping[str, Callable[[], object]] = {}
        self.controls.place(_BODY, QRectF())

    def say(self, saying: CalloutContent | None, presses: Mapping[str, Callable[[], object]] | None = None) -> None:
        """Show the saying, with a button for each of `presses`. None takes the callout away."""
        self._presses = presses or {}
        if saying is not None:
            saying = saying._replace(buttons=tuple(self._presses))
        if saying == self.saying:
            return
        # Removing a button can move the pointer onto another control, which refreshes the table.
        self.saying = None
        self.controls.keep_only([_BODY])
        self.saying = saying
        if saying is not None:
            announce(self.stage, f"{saying.heading}. {saying.words}")
        self.refresh_table()

    def _press(self, text: str) -> None:
        if press := self._presses.get(text):
            press()

    @property
    def _drew(self) -> tuple[Side, ...]:
        return tuple(side for side in HANDS if len(self.view.playback.known.hand(side)) == 3)

    def _placing(self, saying: CalloutContent) -> CalloutPlace:
        return place(
            self.layout, saying.points_at, self.way_out, self._drew, len(self.view.sitters), _sizes(saying)
        )

    def refresh(self) -> None:
        saying = self.saying
        self.controls.set_visible(_BODY, saying is not None)
        if saying is None:
            return
        area = self._placing(saying).rect
        body = self.controls.place(_BODY, area)
        body.describe(saying.heading, saying.words)
        body.raise_()
        left = area.right() - _PAD - _row_width(saying.buttons) + _BUTTON_GAP
        top = area.bottom() - _BELOW_BUTTONS - _BUTTON_HEIGHT
        for index, text in enumerate(saying.buttons):
            rect = QRectF(left, top, _button_width(text), _BUTTON_HEIGHT)
            button = self.controls.place(f"callout-{index}", rect, partial(self._press, text))
            button.describe(text, saying.words)
            button.raise_()
            left = rect.right() + _BUTTON_GAP

    def sprites(self) -> Iterator[Sprite]:
        if (saying := self.saying) is None:
            return
        for name in saying.points_at:
            if name in self.layout.spots:
                yield Sprite(spot_light(self.layout.spots[name], _LIGHT, 1))
            else:
                area = area_of(name, self.layout, self._drew)
                yield Sprite(ring(area.width(), area.height(), 12, _LIGHT), *area.center().toTuple())
        rect, pointer = self._placing(saying)
        left, top, width, height = edges(rect)
        line = pointer.translated(-left, -top)
        drawing = _callout(saying, width, height, (line.x1(), line.y1(), line.x2(), line.y2()))
        yield Sprite(drawing, left, top, once=True)
        buttons = [control for control in self.controls if control.objectName() != _BODY]
        # Of two buttons, the first is the way out. Three or more are answers, and all look the same.
        if len(buttons) == 2:
            yield plain_sprite(buttons.pop(0))
        yield from map(gold_sprite, buttons)
