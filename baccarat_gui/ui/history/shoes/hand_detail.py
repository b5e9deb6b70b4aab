"""The card beside a shoe's hands. It shows the bets on the chosen hand, or else a summary of the shoe."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHeaderView

from baccarat_gui.core.bet_wording import bet_name, full_pay, limits_text
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.wording import decks_text
from baccarat_gui.game.betting import Wager
from baccarat_gui.i18n import tr
from baccarat_gui.storage.history import StoredRound
from baccarat_gui.storage.review import ListedShoe
from baccarat_gui.ui.history.wording import (
    SEPARATOR,
    bets_on,
    date_and_time_text,
    result_text,
    shoe_name,
    winner_counts_text,
)
from baccarat_gui.ui.theme import BRIGHT_GOLD, MUTED
from baccarat_gui.ui.widgets.kit import STRETCH, column, label, plain_tooltip, say, shrinkable
from baccarat_gui.ui.widgets.listing import Cell, Listing, net_cell
from baccarat_gui.ui.widgets.zoom import page_style, zoom_of

_LEAST_ZOOM = 0.8  # at which the print is as large as that of the buttons below
_ROW_HEIGHT = 1.6  # in lines of text
_BetRow = Sequence[str | Cell]


def _bet_rows(wagers: Sequence[Wager], rules: Rules, names: Mapping[int, str]) -> list[_BetRow]:
    """A row for each bet, under its player's name if there are several players, and then the total."""
    rows: list[_BetRow] = []
    by_seat = sorted(wagers, key=lambda wager: wager.seat)
    for seat, own_wagers in groupby(by_seat, lambda wager: wager.seat):
        if len(names) > 1 and seat in names:
            rows.append((Cell(names[seat], MUTED), "", ""))
        for wager in own_wagers:
            result = net_cell(wager.net, rules.currency) if wager.net else tr("Returned")
            rows.append((bet_name(wager.bet, rules), rules.money(wager.stake), result))
    total = net_cell(sum(wager.net for wager in wagers), rules.currency)
    return [*rows, (Cell(tr("Total"), BRIGHT_GOLD), "", total)]


def _payouts(rules: Rules) -> str:
    return "\n".join(f"{bet_name(bet, rules)}: {full_pay(bet, rules)}" for bet in rules.bets)


class HandDetail(QFrame):
    """`table` names the table at which the hand was played. Its tooltip lists that table's payouts."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.title = shrinkable(label(role="heading", wrap=True))
        self.summary = label(role="bold", wrap=True)
        self.note = label(role="note", wrap=True)
        headings = (tr("Bet"), f">{tr('Bet size')}", f">{tr('Result')}")
        self.bets = Listing[_BetRow](tr("Bets on this hand"), headings, lambda row: row)
        self.bets.setStyleSheet("QTableView:!focus { border-color: transparent; }")
        self.bets.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.bets.setMinimumHeight(3 * self.bets.verticalHeader().defaultSectionSize())
        for figures in (1, 2):
            self.bets.horizontalHeader().setSectionResizeMode(
                figures, QHeaderView.ResizeMode.ResizeToContents
            )
        self.table = shrinkable(label(role="note", wrap=True))
        layout = column(
            self.title, self.summary, self.note, self.bets, STRETCH, self.table, margin=12, spacing=4
        )
        layout.setStretchFactor(self.bets, 100)
        self.setLayout(layout)

    def follow_the_zoom(self) -> None:
        """Make the print grow with the window, as it does on the cards beside this one."""
        style = page_style(max(zoom_of(self), _LEAST_ZOOM))
        if style != self.styleSheet():
            self.setStyleSheet(style)
            self.summary.ensurePolished()
            row_height = round(self.summary.fontMetrics().height() * _ROW_HEIGHT)
            self.bets.verticalHeader().setDefaultSectionSize(row_height)

    def show_shoe(self, shoe: ListedShoe) -> None:
        self.title.setText(shoe_name(shoe))
        self.summary.setText(winner_counts_text(shoe.letters))
        hints = (
            tr("Choose a hand to see its bets."),
            tr("To export, test or see statistics for only some shoes, select them with their check boxes."),
        )
        say(self.note, "\n\n".join(hints), "note")
        self.bets.hide()
        self.table.hide()

    def show_hand(self, hand: StoredRound, names: Mapping[int, str], seat: int | None) -> None:
        """Only the bets of `seat` are shown, unless it is None."""
        self.title.setText(tr("Hand {hand}", hand=hand.hand))
        self.summary.setText(result_text(hand.result))
        wagers, rules = bets_on(hand, seat)
        say(self.note, "" if wagers else tr("There were no bets on this hand."), "note")
        self.bets.show_items(_bet_rows(wagers, rules, names) if wagers and rules else [])
        self.bets.setVisible(bool(wagers))

        lines = [date_and_time_text(hand.played_at)]
        if rules:
            limits = limits_text(rules.hand_limits, rules)
            lines.append(SEPARATOR.join((rules.title, decks_text(rules.decks), limits)))
        say(self.table, "\n".join(lines), "note")
        payouts = _payouts(rules) if rules else ""
        self.table.setToolTip(plain_tooltip(payouts))
        self.bets.setAccessibleDescription(f"{self.table.text()}\n{payouts}")
