"""Each bet's chance and edge for the next round, beside the felt."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.cards import Card
from baccarat_gui.core.money import MINUS, format_percent
from baccarat_gui.core.outcome import Side
from baccarat_gui.game.reveal import Beat
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import LEFT, RIGHT, art, box, disc, edges, elided, text_width, write
from baccarat_gui.ui.art.labels import paragraph
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.game_presenter import GamePresenter
from baccarat_gui.ui.table.panels.side_panel import SidePanel
from baccarat_gui.ui.theme import (
    BRIGHT_GOLD,
    GAIN,
    GOLD,
    IVORY,
    MUTED,
    NIGHT,
    SANS,
    SIDE_COLOURS,
    colour,
    font,
)

if TYPE_CHECKING:
    from baccarat_gui.analysis.odds import BetOdds

_BASIS, _HEADINGS, _COST, _EXPLANATION = 42, 26, 62, 84
_TWO_LINES, _WITH_A_BAR, _TALLEST = 44, 64, 104
_AFTER_FIRST_FRAME_MILLISECONDS = 100


class _Line(NamedTuple):
    name: str
    side: Side
    chance: str
    edge: str
    fresh_chance: str
    fresh_edge: str
    edge_share: float  # of the table's largest


def _columns(width: float) -> tuple[float, float]:
    return width - max(88, width * 0.24), width - 8


@art(lambda width: QRectF(0, -12, width, 24))
def _headings(painter: QPainter, width: float) -> None:
    chance_right, edge_right = _columns(width)
    face = font(SANS, 14, 600)
    edge_left = edge_right - text_width(tr("House edge"), face)
    write(painter, tr("Chance"), min(chance_right, edge_left - 12), 0, face, GOLD, RIGHT)
    write(painter, tr("House edge"), edge_right, 0, face, GOLD, RIGHT)


@art(lambda line, width, height: QRectF(0, 0, width, height))
def _bet_line(painter: QPainter, line: _Line, width: float, height: float) -> None:
    box(painter, QRectF(0, 1.5, width, height - 3), 7, colour("white", 0.045))
    two, bar, columns = height >= _TWO_LINES, height >= _WITH_A_BAR, _columns(width)
    size = 17 if bar else 15
    y = height / 2 - 10 * two - 7 * bar
    disc(painter, 13, y, 5, SIDE_COLOURS[line.side])
    face = font(SANS, size - 1, 600)
    write(painter, elided(line.name, face, columns[0] - 88), 25, y, face, IVORY, LEFT)
    for x, text, shade in zip(
        columns,
        (line.chance, line.edge),
        (IVORY, GAIN if line.edge.startswith(MINUS) else BRIGHT_GOLD),
        strict=True,
    ):
        write(painter, text, x, y, font(SANS, size, 600), shade, RIGHT)
    if two:
        write(painter, tr("In a new shoe"), 25, y + 21, font(SANS, 14), MUTED, LEFT)
        for x, text in zip(columns, (line.fresh_chance, line.fresh_edge), strict=True):
            write(painter, text, x, y + 21, font(SANS, 14), MUTED, RIGHT)
    if bar:
        track = QRectF(25, y + 37, width - 33, 4)
        box(painter, track, 2, NIGHT)
        track.setWidth(max(4, track.width() * abs(line.edge_share)))
        box(painter, track, 2, GAIN if line.edge_share < 0 else GOLD)


@art(lambda note, amount, width: QRectF(-1, -1, width + 2, _COST))
def _cost(painter: QPainter, note: str, amount: str, width: float) -> None:
    box(painter, QRectF(0, 4, width, _COST - 6), 8, NIGHT, colour(GOLD, 0.35))
    write(painter, note, 12, 20 if amount else 32, font(SANS, 14), MUTED, LEFT, width - 24)
    write(painter, amount, 12, 43, font(SANS, 21, 700), IVORY, LEFT)


class OddsPanel(SidePanel):
    """A line for each bet, and the average cost of the chips that are on the table."""

    def __init__(self, parent: QWidget, presenter: GamePresenter, command: str) -> None:
        self.odds: dict[str, BetOdds] = {}
        self._worked_out_for: object = None
        self._bets: list[_Line] = []
        self._basis = ""
        self._drawn: list[Sprite] = []
        # Loading NumPy must not hold up the window's first frame.
        self._ready = parent.isVisible()
        super().__init__(parent, presenter, command)
        if not self._ready:
            QTimer.singleShot(_AFTER_FIRST_FRAME_MILLISECONDS, self, self._begin)

    def _begin(self) -> None:
        self._ready = True
        self.presenter.refresh()

    def _seen(self) -> tuple[Card, ...]:
        shoe = self.presenter.view.shoe
        before_the_burn = self.presenter.view.playback.known.beat in (Beat.SHUFFLE, Beat.SHOW_BURN)
        return () if shoe is None or shoe.finished or before_the_burn else shoe.seen

    def _work_out(self) -> None:
        from baccarat_gui.analysis.odds import fresh_odds, table_odds, unseen_counts

        rules, seen = self.presenter.view.table_rules, self._seen()
        if (rules, seen) == self._worked_out_for:
            return
        self._worked_out_for, counts = (rules, seen), unseen_counts(rules.decks, seen)
        self.odds, fresh = table_odds(rules, counts), fresh_odds(rules)
        self._basis = tr(
            "Exact odds for the next hand, from the {count} cards not yet seen (including burned cards).",
            count=sum(counts),
        )
        largest = max(abs(each.edge) for each in self.odds.values()) or 1
        self._bets = []
        for bet, now in self.odds.items():
            figures = map(format_percent, (now.win_chance, now.edge, fresh[bet].win_chance, fresh[bet].edge))
            self._bets.append(
                _Line._make(
                    (bet_name(bet, rules), rules.bet(bet).spot, *figures, round(now.edge / largest, 2))
                )
            )

    def _cost_words(self) -> tuple[str, str]:
        view = self.presenter.view
        stakes = [each for seat in view.people for each in view.stakes(seat).items()]
        if not stakes:
            return tr("Place a bet to see what it costs on average"), ""
        cost = round(sum(self.odds[bet].expected_cost(stake) for bet, stake in stakes))
        note = (
            tr("On average, betting {down} like this wins")
            if cost < 0
            else tr("On average, betting {down} like this costs")
        )
        return note.format(
            down=view.table_rules.money(sum(stake for _, stake in stakes))
        ), view.table_rules.money(abs(cost), always_cents=True)

    def refresh(self) -> None:
        if not self._ready or self.room.isEmpty():
            return
        self._work_out()
        left, top, width, height = edges(self.room)
        # With many bets and little room, the bets come first.
        cost_height = _COST if (height - _BASIS - _HEADINGS - _COST) / len(self._bets) >= 21 else 0
        spare = height - _BASIS - _HEADINGS - cost_height
        explains = spare - _EXPLANATION >= _TWO_LINES * len(self._bets)
        pitch = min((spare - _EXPLANATION * explains) / len(self._bets), _TALLEST)
        self._drawn = [Sprite(paragraph(self._basis, width, _BASIS, 14, MUTED), left, top, once=True)]
        lines = [(QRectF(left, top, width, _BASIS), self._basis, "")]
        top += _BASIS + _HEADINGS
        self._drawn.append(Sprite(_headings(width), left, top - 12))
        for bet in self._bets:
            self._drawn.append(Sprite(_bet_line(bet, width, pitch), left, top, once=True))
            said = tr(
                "The chance of winning is {chance}, and the house edge is {edge}. "
                "In a new shoe they are {fresh_chance} and {fresh_edge}.",
                **bet._asdict(),
            )
            lines.append((QRectF(left, top, width, pitch), tr("Odds: {bet}", bet=bet.name), said))
            top += pitch
        note, amount = self._cost_words()
        self._drawn += [Sprite(_cost(note, amount, width), left, top, once=True)] * bool(cost_height)
        explanation = tr("The house edge is the share of each bet that the casino keeps in the long run.")
        explanation += " " + tr("Lower is better for you.")
        lines.append((QRectF(left, top, width, cost_height), f"{note} {amount}".strip(), explanation))
        if explains:
            self._drawn.append(
                Sprite(paragraph(explanation, width, _EXPLANATION - 6, 14, MUTED), left, top + _COST + 8)
            )
        self.describe(lines)

    def contents(self) -> Iterator[Sprite]:
        return iter(self._drawn)
