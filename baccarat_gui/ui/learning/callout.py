"""Words on the felt that point at what they speak of, with their answers beside them."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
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
from baccarat_gui.ui.learning.callout_places import Placing, area_of, place
from baccarat_gui.ui.scene.hotspot import Hotspot, gold_sprite, plain_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt import spot_light
from baccarat_gui.ui.table.part import Part
from baccarat_gui.ui.theme import GOLD, INK, PAPER, SANS, colour, font
from baccarat_gui.ui.widgets.kit import announce

_WIDTHS = (330, 470, 640)
_PAD, _SIZE, _BUTTON_HEIGHT = 20, 18, 42
_LIGHT, _BRONZE = "#ffffff", "#7a5a14"


class Saying(NamedTuple):
    points_at: tuple[str, ...]
    heading: str
    words: str
    progress: float = 0  # through the lesson, if it has an end
    buttons: tuple[str, ...] = ()


def _button_width(text: str) -> float:
    return max(text_width(text, font(SANS, 17, 700)) + 40, 92)


@lru_cache(maxsize=4)
def _sizes(saying: Saying) -> tuple[tuple[float, float], ...]:
    """Narrow and tall, or wide and low: never wider than its words, nor narrower than its buttons."""
    face, buttons = font(SANS, _SIZE), sum(_button_width(each) + 8 for each in saying.buttons)
    widths = (max(min(each, text_width(saying.words, face) + 2 * _PAD + 4), _WIDTHS[0]) for each in _WIDTHS)
    return tuple(
        (width, 56 + lines * _SIZE * 1.36 + (_BUTTON_HEIGHT + 8) * bool(buttons))
        for width in sorted({max(each, buttons + 2 * _PAD) for each in widths})
        for lines in [len(wrapped(saying.words, face, width - 2 * _PAD))]
    )


def _bounds(_: Saying, width: float, height: float, pointer: tuple[float, ...]) -> QRectF:
    return grown(QRectF(0, 0, width, height) | centred(2, 2).translated(*pointer[2:]), 18)


@art(_bounds)
def _callout(
    painter: QPainter, saying: Saying, width: float, height: float, pointer: tuple[float, float, float, float]
) -> None:
    rect, line, room = QRectF(0, 0, width, height), QLineF(*pointer), width - 2 * _PAD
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
    way_out: str  # the area of the button that it must leave in view

    def build(self) -> None:
        self.saying: Saying | None = None
        self._presses: Mapping[str, Callable[[], object]] = {}
        self._body = self.add(Hotspot(self.stage, "callout", QRectF(), int))
        self._body.setCursor(Qt.CursorShape.ArrowCursor)
        self._buttons: dict[str, Hotspot] = {}

    def say(self, saying: Saying | None, presses: Mapping[str, Callable[[], object]] | None = None) -> None:
        """With a button for each of `presses`."""
        saying, self._presses = saying and saying._replace(buttons=tuple(presses or ())), presses or {}
        if saying == self.saying:
            return
        # Dropping a button moves the pointer onto another control, which refreshes the table.
        gone, self._buttons, self.saying = self._buttons, {}, saying
        self.drop(gone.values())
        self._buttons = {
            text: self.add(Hotspot(self.stage, f"callout-{index}", QRectF(), partial(self._press, text)))
            for index, text in enumerate(self._presses)
        }
        if saying:
            announce(self.stage, f"{saying.heading}. {saying.words}")
        self.refresh_table()

    def _press(self, text: str) -> None:
        self._presses.get(text, int)()

    @property
    def _drew(self) -> tuple[Side, ...]:
        return tuple(side for side in HANDS if len(self.presenter.playback.known.hand(side)) == 3)

    def _placing(self, saying: Saying) -> Placing:
        return place(
            self.layout, saying.points_at, self.way_out, self._drew, len(self.game.sitters), _sizes(saying)
        )

    def refresh(self) -> None:
        self.show_control(self._body, self.saying is not None)
        if (saying := self.saying) is None:
            return
        area = self._placing(saying).rect
        self._body.move_to(area)
        self._body.describe(saying.heading, saying.words)
        self._body.raise_()
        right = area.right() - _PAD
        for text, control in reversed(self._buttons.items()):
            width = _button_width(text)
            control.move_to(QRectF(right - width, area.bottom() - 14 - _BUTTON_HEIGHT, width, _BUTTON_HEIGHT))
            control.describe(text, saying.words)
            control.raise_()
            right -= width + 8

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
        # Of two, the first is the way out. Of more, each is an answer.
        for index, control in enumerate(self._buttons.values()):
            yield plain_sprite(control) if len(self._buttons) == 2 and not index else gold_sprite(control)
