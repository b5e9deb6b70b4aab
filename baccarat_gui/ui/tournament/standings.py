"""The standings, with where each of the three results would leave every seat."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from baccarat_gui.core.outcome import Side
from baccarat_gui.game.seats import FIRST_SEAT_NAME, figure_name
from baccarat_gui.i18n import tr
from baccarat_gui.tournament.event import PERSON, place_words
from baccarat_gui.tournament.format import SEATS, Bet
from baccarat_gui.tournament.table import Table
from baccarat_gui.ui.art.base import CENTRE, LEFT, RIGHT, art, box, centred, write
from baccarat_gui.ui.art.portraits import portrait
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.theme import (
    BRIGHT_GOLD,
    GAIN,
    GOLD,
    IVORY,
    LOSS,
    MUTED,
    SANS,
    SEAT_COLOURS,
    SIDE_FILL,
    SIDE_TEXT,
    colour,
    font,
)

RESULTS = (Side.PLAYER, Side.TIE, Side.BANKER)
_HEADER = 32
# As shares of the width: where the stack ends, the bet begins and the results begin.
_STACK, _BET, _FIRST_RESULT = 0.345, 0.365, 0.565


class Fate(Enum):
    OVER = auto()
    LEVEL = auto()  # at the line, which means an extra hand
    UNDER = auto()


_SHADES = {Fate.OVER: GAIN, Fate.LEVEL: IVORY, Fate.UNDER: LOSS}
_PALE_SHADES = {Fate.OVER: "#b9ffd2", Fate.LEVEL: "white", Fate.UNDER: "#ffd0cb"}


class StandingsRow(NamedTuple):
    figure: str
    shade: str
    stack: int
    bet: str
    bet_shade: str
    outcomes: tuple[str, ...]
    playing: bool

    @property
    def name(self) -> str:
        return figure_name(self.figure) if self.figure else tr(FIRST_SEAT_NAME)


class Board(NamedTuple):
    rows: tuple[StandingsRow, ...]
    advance: int
    places: tuple[tuple[str, Fate], ...]  # the person's on each result
    winner: Side | None

    @property
    def prospects(self) -> str:
        said = zip(
            RESULTS, self.places, next(row for row in self.rows if not row.figure).outcomes, strict=False
        )
        return " ".join(
            tr("If {bet}: {stack}, {place}.", bet=side.label, stack=stack, place=place)
            for side, (place, _), stack in said
        )

    @property
    def words(self) -> str:
        rows = (
            f"{place_words(place)} {row.name} {row.stack:,}, {row.bet}."
            for place, row in enumerate(self.rows, 1)
        )
        return " ".join([*rows, self.prospects])


def colour_of(figures: Sequence[str], seat: int) -> int:
    """The person is gold, as at the ordinary table."""
    return 0 if figures[seat] == PERSON else 1 + seat - (seat > figures.index(PERSON))


def board_of(
    figures: Sequence[str], table: Table, draft: Bet | None, concealed: Sequence[int], winner: Side | None
) -> Board:
    me = figures.index(PERSON)
    bets = [None if seat in concealed else bet for seat, bet in enumerate(table.bets)]
    bets[me] = bets[me] or draft
    after = {
        side: [stack + (bet.net(side) if bet else 0) for stack, bet in zip(table.stacks, bets, strict=True)]
        for side in RESULTS
    }

    def row(seat: int) -> StandingsRow:
        bet, playing = bets[seat], seat in table.playing or not table.playing
        if bet:
            words, shade = bet.words, SIDE_TEXT[bet.side]
        elif seat in concealed:
            words, shade = tr("Secret"), BRIGHT_GOLD
        elif table.stacks[seat] < table.format.least:
            words, shade = tr("Out"), MUTED
        else:
            words, shade = tr("Betting…") * (seat == table.turn), IVORY
        outcomes = tuple(f"{after[side][seat]:,}" if bet else "?" * (seat in concealed) for side in RESULTS)
        stack = after[winner][seat] if winner else table.stacks[seat]
        return StandingsRow(
            figures[seat],
            SEAT_COLOURS[colour_of(figures, seat)],
            stack,
            words,
            shade,
            outcomes,
            playing,
        )

    def place(side: Side) -> tuple[str, Fate]:
        others = [after[side][seat] for seat in table.playing if seat != me]
        number = table.advance - table.places + 1 + sum(each > after[side][me] for each in others)
        level = others.count(after[side][me])
        fate = (
            Fate.UNDER
            if number > table.advance
            else Fate.LEVEL
            if number + level > table.advance
            else Fate.OVER
        )
        return "=" * bool(level) + place_words(number), fate

    ranking = table.after(winner).ranking if winner else table.ranking
    return Board(
        tuple(map(row, ranking)), table.advance, tuple(map(place, RESULTS)) if bets[me] else (), winner
    )


def _column(width: float, index: int) -> QRectF:
    each = width * (1 - _FIRST_RESULT) / len(RESULTS)
    return QRectF(width * _FIRST_RESULT + index * each, 0, each - 3, 0)


@art(lambda width, *_: QRectF(0, 0, width, _HEADER))
def _header(
    painter: QPainter, width: float, places: tuple[tuple[str, Fate], ...], winner: Side | None
) -> None:
    small, y = font(SANS, 14, 600, 0.8), _HEADER / 2 - 2
    write(painter, tr("Standings").upper(), 6, y, small, MUTED, LEFT)
    write(painter, tr("Bet").upper(), width * _BET, y, small, MUTED, LEFT)
    for index, side in enumerate(RESULTS):
        cell = _column(width, index).adjusted(0, 1, 0, _HEADER - 5)
        painter.setOpacity(1 if winner in (None, side) else 0.4)
        box(painter, cell, 6, colour(SIDE_FILL[side]).darker(150))
        if places:
            write(
                painter,
                side.label,
                cell.left() + 6,
                y,
                font(SANS, 14, 600),
                "white",
                LEFT,
                cell.width() / 2 + 2,
            )
            shade = _PALE_SHADES[places[index][1]]
            write(
                painter,
                places[index][0],
                cell.right() - 6,
                y,
                font(SANS, 15, 800),
                shade,
                RIGHT,
                cell.width() / 2 - 12,
            )
        else:
            write(
                painter,
                tr("If {bet}", bet=side.label),
                cell.center().x(),
                y,
                font(SANS, 14, 600),
                "white",
                CENTRE,
                cell.width() - 6,
            )


@art(lambda width, height, *_: QRectF(0, -height / 2, width, height))
def _row(
    painter: QPainter,
    width: float,
    height: float,
    row: StandingsRow,
    over: tuple[Fate, ...],
    winner: Side | None,
) -> None:
    if not row.figure:
        box(painter, QRectF(0, 1.5 - height / 2, width - 3, height - 3), 6, colour(GOLD, 0.17))
    painter.setOpacity(1 if row.playing else 0.45)
    plain, strong = font(SANS, 15, 500), font(SANS, 16, 700)
    room = width * _STACK - 108
    write(painter, row.name, 38, 0, plain, row.shade, LEFT, room)
    write(painter, f"{row.stack:,}", width * _STACK, 0, strong, IVORY, RIGHT, 66)
    write(painter, row.bet, width * _BET, 0, plain, row.bet_shade, LEFT, width * (_FIRST_RESULT - _BET) - 4)
    for index, (side, text) in enumerate(zip(RESULTS, row.outcomes, strict=True)):
        cell, shade = _column(width, index), _SHADES[over[index]] if over else IVORY
        painter.setOpacity(1 if winner in (None, side) else 0.35)
        write(
            painter,
            text,
            cell.right() - 6,
            0,
            strong if over else plain,
            MUTED if text == "?" else shade,
            RIGHT,
            cell.width() - 10,
        )


@art(lambda width: centred(2 * width, 6))
def _line(painter: QPainter, width: float) -> None:
    painter.setPen(QPen(colour(BRIGHT_GOLD), 1.6, Qt.PenStyle.DashLine))
    painter.drawLine(QPointF(0, 0), QPointF(width - 4, 0))


def board_sprites(area: QRectF, board: Board) -> Iterator[Sprite]:
    pitch, left, top = (area.height() - _HEADER) / SEATS, area.left(), area.top() + _HEADER
    yield Sprite(_header(area.width(), board.places, board.winner), left, area.top(), once=True)
    for index, row in enumerate(board.rows):
        y, over = top + pitch * (index + 0.5), () if row.figure else tuple(each for _, each in board.places)
        yield Sprite(_row(area.width(), pitch, row, over, board.winner), left, y, once=True)
        yield Sprite(portrait(row.figure, row.shade, 12), left + 18, y, opacity=1 if row.playing else 0.45)
    yield Sprite(_line(area.width()), left, top + pitch * board.advance)
