"""The welcome to a new game, and offers such as the tour. They never block play."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.cards import parse_cards
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import art, box, centred, downward, saved, write
from baccarat_gui.ui.art.cards import card_face
from baccarat_gui.ui.scene.hotspot import dark_sprite, gold_sprite, plain_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.parts.part import GamePart, GameTableContext
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, IVORY, MUTED, SANS, SERIF, colour, font

OfferResponse = Callable[[], object]

# The welcome has two rows, measured from its centre: a sentence, and then the offer's buttons.
_UPPER_ROW, _LOWER_ROW = -27, 22
_ACCEPT_WIDTH, _DECLINE_WIDTH, _BUTTON_HEIGHT, _BUTTON_GAP = 330, 130, 44, 12
_LOWEST_WITH_PICTURE = 360
_PICTURE_HEIGHT = 200


def _text_offset(height: float) -> float:
    """How far the two rows move down, to make room for the picture that a tall welcome has."""
    return _PICTURE_HEIGHT / 2 if height >= _LOWEST_WITH_PICTURE else 0


@art(lambda width, height, *_: centred(width, height, 2))
def _welcome(painter: QPainter, width: float, height: float, sentence: str, note: str) -> None:
    rect = centred(width, height)
    box(painter, rect, 14, downward(rect, "#1a2122", "#101515"), colour(GOLD, 0.22))
    offset = _text_offset(height)
    if offset:
        for card, lean in zip(parse_cards("KS 9D"), (-1, 1), strict=True):
            with saved(painter, 36 * lean, -80, 9 * lean, 0.8):
                card_face(card, False).paint(painter)
        write(painter, tr("Welcome to the table"), 0, 28, font(SERIF, 30, 700, 1), BRIGHT_GOLD)
    write(painter, sentence, 0, offset + _UPPER_ROW, font(SANS, 19, 500), IVORY, room=width - 40)
    write(painter, note, 0, offset + _LOWER_ROW, font(SANS, 16), MUTED, room=width - 40)


def _aim_of_the_game() -> str:
    return tr(
        "Two sides get cards: Player and Banker. Neither one is you. Bet on the side whose "
        "total you think will be closer to 9."
    )


class Invitation(GamePart):
    """Shows the first open offer, with a button to accept it and one to decline.

    Until a new game's first hand, the roads are empty, so a welcome stands in their place and holds the
    offer. After that the offer is a small button in a corner.
    """

    def __init__(self, context: GameTableContext) -> None:
        super().__init__(context)
        self._is_open: dict[str, Callable[[], bool]] = {}
        self._shown: str | None = None

    def offer(
        self, name: str, text: str, is_open: Callable[[], bool], accept: OfferResponse, decline: OfferResponse
    ) -> None:
        """Add an offer. An earlier one is shown before a later one."""
        self._is_open[name] = is_open
        self.controls.place(name, QRectF(), accept).describe(text)
        self.controls.place(f"no-{name}", QRectF(), decline).describe(
            tr("No, thanks"), text, tr("No, thanks")
        )
        self.refresh()

    @property
    def is_welcoming(self) -> bool:
        """Whether the welcome is in the roads' place. A table with no offers has no welcome."""
        return bool(self._is_open) and not self.view.has_dealt and not self.layout.large_roads

    def _button_areas(self) -> tuple[QRectF, QRectF]:
        if not self.is_welcoming:
            return self.layout.areas["offer"], self.layout.areas["decline-offer"]
        centre = self.layout.roads.center()
        left = centre.x() - (_ACCEPT_WIDTH + _BUTTON_GAP + _DECLINE_WIDTH) / 2
        top = centre.y() + _text_offset(self.layout.roads.height()) + _LOWER_ROW - _BUTTON_HEIGHT / 2
        accept = QRectF(left, top, _ACCEPT_WIDTH, _BUTTON_HEIGHT)
        return accept, QRectF(accept.right() + _BUTTON_GAP, top, _DECLINE_WIDTH, _BUTTON_HEIGHT)

    def refresh(self) -> None:
        self._shown = None
        # The rebuy button needs the same corner.
        if not self.view.needs_rebuy(self.presenter.seat):
            self._shown = next((name for name, is_open in self._is_open.items() if is_open()), None)
        if self._shown:
            accept, decline = self.controls[self._shown], self.controls[f"no-{self._shown}"]
            accept_area, decline_area = self._button_areas()
            accept.move_to(accept_area)
            decline.move_to(decline_area)
            accept.describe(accept.accessibleName(), _aim_of_the_game() if self.is_welcoming else "")
        for name in self._is_open:
            self.controls.set_visible(name, name == self._shown)
            self.controls.set_visible(f"no-{name}", name == self._shown)

    def still_sprites(self) -> Iterator[Sprite]:
        if self.is_welcoming:
            area = self.layout.roads
            note = "" if self._shown else tr("The result of each hand will be recorded here.")
            drawing = _welcome(area.width(), area.height(), _aim_of_the_game(), note)
            yield Sprite(drawing, *area.center().toTuple(), once=True)
        if not self._shown:
            return
        accept, decline = self.controls[self._shown], self.controls[f"no-{self._shown}"]
        if self.is_welcoming:
            # Once a chip is down, Deal is the only gold button.
            yield plain_sprite(accept) if self.view.chips_are_down else gold_sprite(accept)
            yield plain_sprite(decline)
        else:
            yield plain_sprite(accept)
            yield dark_sprite(decline, "clear", "")
