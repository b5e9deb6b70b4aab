"""A round that wins a bet, drawn as cards."""

from dataclasses import replace
from fractions import Fraction
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from baccarat_gui.core.bet_wording import pay_words
from baccarat_gui.core.bets import Bet
from baccarat_gui.core.cases import COLOURS, PAIR_CASES, cases_by_pay, dealt_score_cases, score_cases
from baccarat_gui.core.hands import Deal
from baccarat_gui.core.outcome import HANDS
from baccarat_gui.core.wording import card_name
from baccarat_gui.i18n import tr
from baccarat_gui.training.examples import deal_for
from baccarat_gui.ui.art.base import saved, write
from baccarat_gui.ui.art.cards import both_hands
from baccarat_gui.ui.art.tiles import tile
from baccarat_gui.ui.theme import IVORY, SERIF, font
from baccarat_gui.ui.widgets.kit import column, label
from baccarat_gui.ui.widgets.picture import Picture


def best_paying_hand(bet: Bet) -> tuple[Fraction, Deal] | None:
    """The bet's highest pay, and cards that win it."""
    outcomes = PAIR_CASES if bet.goes_by_pairs else score_cases()
    possible = range(len(outcomes)) if bet.goes_by_pairs else dealt_score_cases()
    paying = [(pay, colour, cases) for colour in COLOURS for pay, cases in cases_by_pay(bet, colour).items()]
    for pay, colour, cases in sorted(paying, key=lambda each: (each[0], each[1] == "mixed"), reverse=True):
        if pay > 0 and (found := [case for case in possible if cases >> case & 1]):
            return pay, deal_for(replace(outcomes[found[len(found) // 2]], colour=colour), Random(0))
    return None


class ExampleHand(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._caption, self._picture = label(role="note"), Picture(self._draw, 110)
        self._dealt: Deal | None = None
        self.setLayout(column(self._caption, self._picture, spacing=4))

    def show_bet(self, bet: Bet | None) -> None:
        best = best_paying_hand(bet) if bet else None
        self.setVisible(best is not None)
        if best:
            pay, dealt = best
            self._caption.setText(tr("For example, this hand pays {pay}.", pay=pay_words(pay)))
            hands = (", ".join(map(card_name, hand)) for hand in (dealt.player, dealt.banker))
            self._caption.setAccessibleDescription("; ".join(hands))
            self._dealt = dealt
            self._picture.update()

    def _draw(self, painter: QPainter, area: QRectF) -> None:
        scale = min(area.width() / 660, area.height() / 260)
        with tile(painter, area.width(), area.height(), "green"), saved(painter, *area.center().toTuple()):
            for side, middle in zip(HANDS, (-158, 158), strict=True):
                write(painter, side.label, middle * scale, -102 * scale - 2, font(SERIF, 15, 700), IVORY)
            if self._dealt:
                with saved(painter, y=16 * scale):
                    both_hands(self._dealt, scale, False).paint(painter)
