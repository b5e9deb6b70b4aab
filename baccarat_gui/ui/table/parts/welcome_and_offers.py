"""The welcome to a new game, and offers such as the tour. They never block play."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.cards import parse_cards
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.cards import card_face
from baccarat_gui.ui.art.painting import centred_rect, draw_box, draw_text, saved_painter, vertical_gradient
from baccarat_gui.ui.scene.hotspot import Hotspot, dark_button_sprite, gold_button_sprite, text_button_sprite
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.parts.part import GameTableContext, GameTablePart
from baccarat_gui.ui.theme.art_colours import TABLE_WELCOME_GRADIENT
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD, IVORY, MUTED, colour
from baccarat_gui.ui.theme.fonts import SANS, SERIF, font

# The welcome has two rows, measured from its centre: a sentence, and then a note or the offer's buttons.
_UPPER_ROW_Y = -27
_LOWER_ROW_Y = 22
_ACCEPT_WIDTH = 330
_DECLINE_WIDTH = 130
_BUTTON_HEIGHT = 44
_BUTTON_GAP = 12
_MIN_HEIGHT_FOR_PICTURE = 360
_PICTURE_HEIGHT = 200


def _text_offset(welcome_height: float) -> float:
    """Return how far the two rows move down, to make room for the picture that a tall welcome has."""
    if welcome_height >= _MIN_HEIGHT_FOR_PICTURE:
        return _PICTURE_HEIGHT / 2
    return 0


def _draw_cards_and_title(painter: QPainter) -> None:
    """Draw a King that leans left and a nine that leans right, above the greeting."""
    four_colours = False
    for card, direction in zip(parse_cards("KS 9D"), (-1, 1), strict=True):
        with saved_painter(painter, x=36 * direction, y=-80, angle=9 * direction, scale=0.8):
            card_face(card, four_colours).paint(painter)
    draw_text(painter, tr("Welcome to the table"), 0, 28, font(SERIF, 30, 700, 1), BRIGHT_GOLD)


@art(lambda width, height, *_: centred_rect(width, height, 2))
def _welcome(painter: QPainter, width: float, height: float, sentence: str, note: str) -> None:
    """The panel that greets a new player. It has a picture if it is tall enough."""
    rect = centred_rect(width, height)
    draw_box(painter, rect, 14, vertical_gradient(rect, *TABLE_WELCOME_GRADIENT), colour(GOLD, 0.22))
    if height >= _MIN_HEIGHT_FOR_PICTURE:
        _draw_cards_and_title(painter)
    offset = _text_offset(height)
    draw_text(painter, sentence, 0, offset + _UPPER_ROW_Y, font(SANS, 19, 500), IVORY, max_width=width - 40)
    draw_text(painter, note, 0, offset + _LOWER_ROW_Y, font(SANS, 16), MUTED, max_width=width - 40)


def _aim_of_the_game() -> str:
    return tr(
        "Two sides get cards: Player and Banker. Neither one is you. Bet on the side whose "
        "total you think will be closer to 9."
    )


class WelcomeAndOffers(GameTablePart):
    """Shows the first open offer, with a button to accept it and one to decline.

    Until a new game's first hand, the roads (the scoreboards) are empty, so a welcome stands in their place
    and holds the offer. After that the offer is a small button in a corner.
    """

    def __init__(self, context: GameTableContext) -> None:
        super().__init__(context)
        self._offers: dict[str, Callable[[], bool]] = {}  # by name: says whether the offer is open
        self._shown_offer: str | None = None

    def add_offer(
        self,
        name: str,
        text: str,
        is_open: Callable[[], bool],
        accept: Callable[[], object],
        decline: Callable[[], object],
    ) -> None:
        """Add an offer, which can be shown while `is_open` returns True. An earlier offer goes first."""
        self._offers[name] = is_open
        accept_button = self.controls.place(name, QRectF(), accept)
        accept_button.describe(text)
        decline_button = self.controls.place(f"no-{name}", QRectF(), decline)
        decline_button.describe(tr("No, thanks"), detail=text, tip=tr("No, thanks"))
        self.refresh()

    @property
    def is_welcoming(self) -> bool:
        """Whether the welcome is in the roads' place. A table with no offers has no welcome."""
        return bool(self._offers) and not self.view.has_dealt and not self.layout.has_large_roads

    def refresh(self) -> None:
        """Place and show the buttons of the first open offer, and hide all others."""
        self._shown_offer = self._offer_to_show()
        if self._shown_offer:
            accept_button, decline_button = self._buttons_of(self._shown_offer)
            accept_area, decline_area = self._button_areas()
            accept_button.move_to(accept_area)
            decline_button.move_to(decline_area)
            welcome_words = _aim_of_the_game() if self.is_welcoming else ""
            accept_button.describe(accept_button.accessibleName(), welcome_words)
        for name in self._offers:
            is_shown = name == self._shown_offer
            self.controls.set_visible(name, is_shown)
            self.controls.set_visible(f"no-{name}", is_shown)

    def _offer_to_show(self) -> str | None:
        # The Rebuy button needs the same corner.
        if self.view.needs_rebuy(self.presenter.seat):
            return None
        for name, is_open in self._offers.items():
            if is_open():
                return name
        return None

    def _buttons_of(self, offer_name: str) -> tuple[Hotspot, Hotspot]:
        """Return the button that accepts an offer, and the one that declines it."""
        return self.controls[offer_name], self.controls[f"no-{offer_name}"]

    def _button_areas(self) -> tuple[QRectF, QRectF]:
        """Return the area of the button that accepts, and that of the one that declines."""
        if not self.is_welcoming:
            return self.layout.areas["offer"], self.layout.areas["decline-offer"]
        welcome_area = self.layout.roads_area
        centre = welcome_area.center()
        left = centre.x() - (_ACCEPT_WIDTH + _BUTTON_GAP + _DECLINE_WIDTH) / 2
        top = centre.y() + _text_offset(welcome_area.height()) + _LOWER_ROW_Y - _BUTTON_HEIGHT / 2
        accept_area = QRectF(left, top, _ACCEPT_WIDTH, _BUTTON_HEIGHT)
        decline_area = QRectF(accept_area.right() + _BUTTON_GAP, top, _DECLINE_WIDTH, _BUTTON_HEIGHT)
        return accept_area, decline_area

    def still_sprites(self) -> Iterator[Sprite]:
        """Yield the welcome, if it is showing, and the offer's two buttons."""
        is_welcoming = self.is_welcoming
        if is_welcoming:
            area = self.layout.roads_area
            note = "" if self._shown_offer else tr("The result of each hand will be recorded here.")
            drawing = _welcome(area.width(), area.height(), _aim_of_the_game(), note)
            yield Sprite(drawing, *area.center().toTuple(), uncached=True)
        if not self._shown_offer:
            return
        accept_button, decline_button = self._buttons_of(self._shown_offer)
        if is_welcoming:
            # Once a chip is down, Deal is the only gold button.
            yield (
                text_button_sprite(accept_button)
                if self.view.chips_are_down
                else gold_button_sprite(accept_button)
            )
            yield text_button_sprite(decline_button)
        else:
            yield text_button_sprite(accept_button)
            yield dark_button_sprite(decline_button, icon="clear", text="")
