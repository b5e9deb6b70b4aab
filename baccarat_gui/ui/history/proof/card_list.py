"""Every card of a finished shoe in order, with a box for each hand."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.cards import Card
from baccarat_gui.core.hands import Result
from baccarat_gui.core.wording import card_name, cards_text, result_call
from baccarat_gui.game.card_runs import CardFate, CardRun
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.cards import CARD_HEIGHT, cutting_card, suit_ink
from baccarat_gui.ui.art.painting import (
    LEFT,
    RIGHT,
    centred_rect,
    draw_box,
    draw_text,
    saved_painter,
    vertical_gradient,
)
from baccarat_gui.ui.art.suits import draw_suit
from baccarat_gui.ui.history.drawing import ITEM_PADDING, paint_cached, result_bead
from baccarat_gui.ui.history.wording import join_sentences
from baccarat_gui.ui.theme.art_colours import (
    CARD_STOCK_EDGE,
    CARD_STOCK_LIT,
    CARD_STOCK_SHADED,
)
from baccarat_gui.ui.theme.colours import GOLD, IVORY, MUTED, SIDE_COLOURS
from baccarat_gui.ui.theme.fonts import SANS, font
from baccarat_gui.ui.widgets.gallery import Gallery

# Lengths are in the gallery's units.
_CARD = centred_rect(30, 42)
_CARD_SPACING = 33
_TITLE_Y = 16
_CARDS_Y = 52
_SIDE_BAR = QRectF(-13, _CARD.bottom() + 3, 26, 4)  # under a card, in the colour of the side that got it
_BEAD_SIZE = 19
_UNPLAYED_OPACITY = 0.62


@art(centred_rect(_CARD.width(), _CARD.height(), 1))
def _small_card(painter: QPainter, card: Card, four_colours: bool) -> None:
    """A card that shows only its rank and its suit, so that it can be read at a small size."""
    ink = suit_ink(card, four_colours)
    draw_box(painter, _CARD, 4, vertical_gradient(_CARD, CARD_STOCK_LIT, CARD_STOCK_SHADED), CARD_STOCK_EDGE)
    rank = cards_text([card]).removesuffix(card.suit)
    draw_text(painter, rank, 0, -9, font(SANS, 17, 700), ink, max_width=_CARD.width() - 6)
    draw_suit(painter, card.suit, 0, 9, size=15, fill=ink)


def _title(run: CardRun) -> str:
    if run.fate is CardFate.BURNED:
        return tr("Burned")
    if run.fate is CardFate.NEVER_DEALT:
        return tr("Never dealt")
    return tr("Hand {hand}", hand=run.hand)


def _places(run: CardRun) -> str:
    """Return the places of a run's cards in the shoe, counted from 1, such as "12–17"."""
    first = run.start + 1
    last = run.start + len(run.cards)
    return str(first) if first == last else f"{first}–{last}"


class ShoeCardList(Gallery[CardRun]):
    """Lists the burned cards, each hand's cards and those that were never dealt, as they lay in the shoe."""

    item_height = 88
    min_item_width = 226

    def __init__(self, four_colours: bool) -> None:
        super().__init__(tr("All the cards"))
        self._four_colours = four_colours

    def item_text(self, item: CardRun) -> str:
        names = [card_name(card) for card in item.cards]
        if item.deal:
            names = [f"{name} ({side.label})" for name, (side, _) in zip(names, item.deal.order, strict=True)]
        if item.cutting_card_before is not None:
            names.insert(item.cutting_card_before, tr("Cutting card"))
        return join_sentences(
            _title(item),
            tr("Place in the shoe: {places}", places=_places(item)),
            *names,
            result_call(item.deal.outcome) if item.deal else "",
        )

    def draw_item(self, painter: QPainter, area: QRectF, row: int) -> None:
        run = self.items[row]
        self._draw_heading(painter, area, run)
        # The cards overlap a little if the cutting card leaves too little room for them.
        gaps = len(run.cards) if run.cutting_card_before is not None else len(run.cards) - 1
        room = area.width() - 2 * ITEM_PADDING - _CARD.width()
        spacing = min(_CARD_SPACING, room / max(gaps, 1))
        x = ITEM_PADDING + _CARD.width() / 2
        for index in range(len(run.cards)):
            if index == run.cutting_card_before:
                with saved_painter(painter, x, _CARDS_Y, scale=_CARD.height() / CARD_HEIGHT):
                    cutting_card().paint(painter)
                x += spacing
            with saved_painter(painter, x, _CARDS_Y):
                self._draw_card(painter, run, index)
            x += spacing

    def _draw_heading(self, painter: QPainter, area: QRectF, run: CardRun) -> None:
        """Draw the run's title, after the winner's bead if it is a hand, and its cards' places."""
        left: float = ITEM_PADDING
        if run.deal:
            paint_cached(
                painter, result_bead(Result.of(run.deal), _BEAD_SIZE), left + _BEAD_SIZE / 2, _TITLE_Y
            )
            left += _BEAD_SIZE + 6
        draw_text(
            painter, _title(run), left, _TITLE_Y, font(SANS, 14, 600), IVORY if run.deal else GOLD, LEFT
        )
        draw_text(painter, _places(run), area.width() - ITEM_PADDING, _TITLE_Y, font(SANS, 13), MUTED, RIGHT)

    def _draw_card(self, painter: QPainter, run: CardRun, index: int) -> None:
        if run.deal:
            side, _ = run.deal.order[index]
            draw_box(painter, _SIDE_BAR, _SIDE_BAR.height() / 2, SIDE_COLOURS[side])
        else:
            painter.setOpacity(_UNPLAYED_OPACITY)
        paint_cached(painter, _small_card(run.cards[index], self._four_colours), 0, 0)
