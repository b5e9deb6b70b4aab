"""The small line under the shoe that shows the start of its fingerprint, and opens the whole of it."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.game.coming_shoe import coming_shoe, fingerprint_of_shoe
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.buttons import ControlState
from baccarat_gui.ui.art.icons import draw_icon
from baccarat_gui.ui.art.painting import LEFT, centred_rect, draw_box, draw_text, text_width
from baccarat_gui.ui.commands import command_title
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.parts.part import GameTableContext, GameTablePart
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD, IVORY, NIGHT, colour
from baccarat_gui.ui.theme.fonts import SANS, font

_DIGITS_SHOWN = 8

# Lengths are in layout units.
_HEIGHT = 24
_MAX_WIDTH = 152  # any wider, and it would reach the corner of a betting area
_PADDING = 8
_ICON_SIZE = 18
_TEXT_INDENT = _PADDING + _ICON_SIZE + 4
_FONT_SIZE = 14
# Where the line's right end is, from the middle of the shoe's caption.
_FROM_CAPTION = (112, 23)
# An arranged shoe has a tag in that place, so the line ends above the shoe's mouth instead.
_LEFT_OF_SHOE = 48
_Y_ABOVE_SHOE = 18

_QUIET_OPACITY = 0.78


@art(lambda width, *_: centred_rect(width, _HEIGHT, 2))
def _fingerprint_line(painter: QPainter, width: float, text: str, is_lit: bool) -> None:
    """An icon and a few words. They look like a button only while they are pointed at."""
    rect = centred_rect(width, _HEIGHT)
    if is_lit:
        draw_box(painter, rect, _HEIGHT / 2, colour(NIGHT, 0.6), outline=GOLD)
    else:
        painter.setOpacity(_QUIET_OPACITY)
    draw_icon(painter, "fingerprint", rect.left() + _PADDING + _ICON_SIZE / 2, 0, _ICON_SIZE, BRIGHT_GOLD)
    text_left = rect.left() + _TEXT_INDENT
    room = width - _TEXT_INDENT - _PADDING
    draw_text(painter, text, text_left, 0, font(SANS, _FONT_SIZE, 500), IVORY, LEFT, max_width=room)


class FingerprintLine(GameTablePart):
    """Shows the first digits of the fingerprint of the shoe that the next bet will be dealt from."""

    def __init__(self, context: GameTableContext, show_fingerprint: Callable[[], object]) -> None:
        super().__init__(context)
        self._button = self.controls.place("fingerprint", QRectF(), show_fingerprint)
        self._text = ""
        # The fingerprint is kept, with the cards that it is of, so that a refresh does not work it out again.
        self._cards: object = None
        self._fingerprint: str | None = None

    def refresh(self) -> None:
        self._text = self._words()
        self._button.move_to(self._area())
        tip = tr("With its fingerprint, you can check that a shoe's cards are not changed during play.")
        self._button.describe(command_title("fingerprint"), f"{self._text}. {tip}", tip)

    def _words(self) -> str:
        shoe = coming_shoe(self.view, self.presenter.preferences)
        if shoe is None:
            return tr("After the cut")
        if shoe.cards is not self._cards:
            self._cards = shoe.cards
            self._fingerprint = fingerprint_of_shoe(shoe)
        if self._fingerprint is None:
            return tr("No fingerprint")
        digits = self._fingerprint[:_DIGITS_SHOWN]
        if self.view.shoe_is_finished:
            return tr("Next: {digits}", digits=digits)
        return digits

    def _area(self) -> QRectF:
        width = _TEXT_INDENT + text_width(self._text, font(SANS, _FONT_SIZE, 500)) + _PADDING
        width = min(width, _MAX_WIDTH)
        if self.view.shoe and self.view.shoe.arranged:
            shoe_x, _ = self.layout.shoe
            right = shoe_x - _LEFT_OF_SHOE
            y: float = _Y_ABOVE_SHOE
        else:
            caption_x, caption_y = self.layout.shoe_caption
            across, down = _FROM_CAPTION
            right = caption_x + across
            y = caption_y + down
        return QRectF(right - width, y - _HEIGHT / 2, width, _HEIGHT)

    def still_sprites(self) -> Iterator[Sprite]:
        rect = self._button.rect_on_stage
        is_lit = self._button.control_state is not ControlState.IDLE
        yield Sprite(_fingerprint_line(rect.width(), self._text, is_lit), *rect.center().toTuple())
