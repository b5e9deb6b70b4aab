"""An example of a hand that wins a bet, drawn as cards."""

from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from baccarat_gui.core.bet_wording import payout_words
from baccarat_gui.core.bets import Bet
from baccarat_gui.core.cases import COLOURS, PAIR_CASES, cases_by_pay, dealt_score_cases, score_cases
from baccarat_gui.core.hands import Deal
from baccarat_gui.core.outcome import Outcome, Side
from baccarat_gui.core.wording import card_name
from baccarat_gui.i18n import tr
from baccarat_gui.training.examples import deal_for
from baccarat_gui.ui.art.cards import both_hands
from baccarat_gui.ui.art.painting import draw_text, saved_painter
from baccarat_gui.ui.art.tiles import inside_tile
from baccarat_gui.ui.theme.colours import IVORY
from baccarat_gui.ui.theme.fonts import SERIF, font
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import column
from baccarat_gui.ui.widgets.picture import DialogPicture

# The stretch factor for an example in a layout. It is so large that the example takes all the spare height.
EXAMPLE_STRETCH = 1000

# The picture at a scale of 1, in pixels. Positions are measured from its centre.
_PICTURE_WIDTH = 660
_PICTURE_HEIGHT = 260
_TITLE_X = {Side.PLAYER: -158, Side.BANKER: 158}
_TITLE_Y = -102
_CARDS_Y = 16


class WinningHand(NamedTuple):
    """Cards that win a bet, and the payout (to 1) that they win."""

    payout: Fraction
    deal: Deal


class _WayToWin(NamedTuple):
    """The hands that win one payout when the cards have one colouring."""

    payout: Fraction
    colour: str  # one of `COLOURS`: the cards are all red, all black or mixed
    cases: int  # a set of case numbers, with one bit for each. core/cases.py explains cases


def best_paying_hand(bet: Bet) -> WinningHand | None:
    """Return a hand that wins the highest payout that the bet can win, or None if no hand wins it.

    The same bet always gives the same cards.
    """
    for way in _ways_to_win(bet):
        outcome = _middle_outcome(bet, way.cases)
        if outcome is not None:
            deal = deal_for(replace(outcome, colour=way.colour), Random(0))
            return WinningHand(way.payout, deal)
    return None


def _ways_to_win(bet: Bet) -> list[_WayToWin]:
    """List the ways to win from the highest payout down. For equal payouts, mixed colours come first."""
    ways = []
    for colour in COLOURS:
        for payout, cases in cases_by_pay(bet, colour).items():
            if payout > 0:
                ways.append(_WayToWin(payout, colour, cases))
    return sorted(ways, key=lambda way: (way.payout, way.colour == "mixed"), reverse=True)


def _middle_outcome(bet: Bet, cases: int) -> Outcome | None:
    """Of the cases in a set that can really be dealt, return the middle one's outcome, if there are any."""
    outcomes = PAIR_CASES if bet.depends_on_pairs else score_cases()
    dealable_numbers = range(len(PAIR_CASES)) if bet.depends_on_pairs else dealt_score_cases()
    numbers_in_set = [number for number in dealable_numbers if (cases >> number) & 1]
    if not numbers_in_set:
        return None
    middle_number = numbers_in_set[len(numbers_in_set) // 2]
    return outcomes[middle_number]


class ExampleHand(QWidget):
    """A picture of the hand that pays best for a bet, under a caption that gives the payout."""

    def __init__(self) -> None:
        super().__init__()
        self._caption = label(role="note")
        self._picture = DialogPicture(self._draw_hand, min_height=110)
        self._deal: Deal | None = None
        self.setLayout(column(self._caption, self._picture, spacing=4))

    def show_bet(self, bet: Bet | None) -> None:
        """Show the example for a bet. The widget hides itself if there is no bet, or no hand wins it."""
        example = best_paying_hand(bet) if bet else None
        self.setVisible(example is not None)
        if example is None:
            return
        self._deal = example.deal
        self._caption.setText(tr("For example, this hand pays {pay}.", pay=payout_words(example.payout)))
        player_cards = ", ".join(card_name(card) for card in example.deal.player)
        banker_cards = ", ".join(card_name(card) for card in example.deal.banker)
        self._caption.setAccessibleDescription(f"{player_cards}; {banker_cards}")
        self._picture.update()

    def _draw_hand(self, painter: QPainter, area: QRectF) -> None:
        """Draw Player's and Banker's cards on green felt. Only the cards grow with the area."""
        scale = min(area.width() / _PICTURE_WIDTH, area.height() / _PICTURE_HEIGHT)
        centre = area.center()
        with (
            inside_tile(painter, area.width(), area.height(), "green"),
            saved_painter(painter, centre.x(), centre.y()),
        ):
            for side, title_x in _TITLE_X.items():
                draw_text(
                    painter, side.label, title_x * scale, _TITLE_Y * scale - 2, font(SERIF, 15, 700), IVORY
                )
            if self._deal is not None:
                with saved_painter(painter, y=_CARDS_Y * scale):
                    both_hands(self._deal, scale, four_colours=False).paint(painter)
