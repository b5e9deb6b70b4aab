"""The standings at a tournament's table: every seat's chips and bet, and where each result would leave it.

`standings_of` works out what to show, and `standings_sprites` draws it. The seats are listed by rank,
with a dashed line at the cutoff. The seats above that line would advance if the stage ended there.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from baccarat_gui.core.outcome import Side
from baccarat_gui.game.seats import FIRST_SEAT_NAME, figure_name
from baccarat_gui.i18n import tr
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.hand_flow import seat_colour_index
from baccarat_gui.tournament.results import PossibleResult
from baccarat_gui.tournament.stage_state import StageState
from baccarat_gui.tournament.tournament import PERSON, place_words
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.painting import CENTRE, LEFT, RIGHT, centred_rect, draw_box, draw_text
from baccarat_gui.ui.art.portraits import portrait
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.theme.art_colours import PLACE_ABOVE_CUTOFF, PLACE_BELOW_CUTOFF
from baccarat_gui.ui.theme.colours import (
    BRIGHT_GOLD,
    GAIN,
    GOLD,
    IVORY,
    LOSS,
    MUTED,
    SEAT_COLOURS,
    SIDE_FILL,
    SIDE_TEXT,
    colour,
)
from baccarat_gui.ui.theme.fonts import SANS, font

# The three results, in the order of their columns.
RESULTS = (Side.PLAYER, Side.TIE, Side.BANKER)
# This is shown in place of a stack that depends on a secret bet.
_UNKNOWN = "?"


_HEADER_HEIGHT = 32  # In layout units.
# The edges of the columns, as shares of the width.
_STACKS_RIGHT = 0.345
_BETS_LEFT = 0.365
_RESULTS_LEFT = 0.565
# The opacity of a seat that is not in this hand.
_IDLE_SEAT_OPACITY = 0.45


class CutoffPosition(Enum):
    """Where a result would leave the person, in relation to the cutoff."""

    ABOVE = auto()
    LEVEL = auto()  # At the end of a stage, this means an extra hand.
    BELOW = auto()


_STACK_COLOURS = {CutoffPosition.ABOVE: GAIN, CutoffPosition.LEVEL: IVORY, CutoffPosition.BELOW: LOSS}
# These are paler, because a place is written on the colour of its result.
_PLACE_COLOURS = {
    CutoffPosition.ABOVE: PLACE_ABOVE_CUTOFF,
    CutoffPosition.LEVEL: "white",
    CutoffPosition.BELOW: PLACE_BELOW_CUTOFF,
}


class Prospect(NamedTuple):
    """The place that the person would have after one result."""

    place: str  # Such as "2nd", or "=2nd" if it would be shared.
    position: CutoffPosition


class StandingsRow(NamedTuple):
    """What the standings show of one seat."""

    figure: str  # The opponent's court card, or `PERSON`.
    face: str  # The opponent's court card, or the person's portrait.
    seat_colour: str
    stack: int
    bet_text: str  # The bet, or a word such as "Secret" or "Out".
    bet_colour: str
    stacks_after: tuple[str, ...]  # The stack after each of `RESULTS`. They are "" until the seat has a bet.
    is_playing: bool  # A seat that is not playing is dimmed.

    @property
    def is_person(self) -> bool:
        return self.figure == PERSON

    @property
    def name(self) -> str:
        return tr(FIRST_SEAT_NAME) if self.is_person else figure_name(self.figure)


class Standings(NamedTuple):
    """All that the standings show."""

    rows: tuple[StandingsRow, ...]  # From first place to last.
    advancing: int  # How many seats are above the cutoff.
    persons_prospects: tuple[Prospect, ...]  # One for each of `RESULTS`, or none until the person has a bet.
    winner: Side | None  # The hand's result, once it has been shown.

    @property
    def prospects_text(self) -> str:
        """The person's chips and place after each result, as sentences for a screen reader."""
        persons_row = next(row for row in self.rows if row.is_person)
        sentences = []
        for result, prospect, stack in zip(
            RESULTS, self.persons_prospects, persons_row.stacks_after, strict=False
        ):
            sentences.append(
                tr("If {bet}: {stack}, {place}.", bet=result.label, stack=stack, place=prospect.place)
            )
        return " ".join(sentences)

    @property
    def words(self) -> str:
        """The whole of the standings, as sentences for a screen reader."""
        sentences = []
        for place, row in enumerate(self.rows, 1):
            sentences.append(f"{place_words(place)} {row.name} {row.stack:,}, {row.bet_text}.")
        return " ".join([*sentences, self.prospects_text])


def standings_of(
    figures: Sequence[str],
    state: StageState,
    draft: TournamentBet | None,
    concealed: Sequence[int],
    winner: Side | None,
    persons_portrait: str = "",
) -> Standings:
    """Return the standings of `state`, whose bets have not been paid yet.

    `figures` says who is in each seat. `draft` is a bet that the person is considering, which is shown as
    if it had been made. The bets of the `concealed` seats are not shown. Once there is a `winner`, the rows
    have the stacks and the order that follow from it.
    """
    persons_seat = figures.index(PERSON)
    shown_bets = [None if seat in concealed else bet for seat, bet in enumerate(state.bets)]
    if shown_bets[persons_seat] is None:
        shown_bets[persons_seat] = draft
    paid_as = {result.winner: result for result in state.format.results[:3]}
    stacks_if = {result: _stacks_after(state.stacks, shown_bets, paid_as[result]) for result in RESULTS}
    shown_stacks = stacks_if[winner] if winner else state.stacks
    ranking = state.after(paid_as[winner]).ranking if winner else state.ranking
    stage_is_over = not state.playing

    rows = []
    for seat in ranking:
        bet = shown_bets[seat]
        if bet:
            stacks_after = tuple(f"{stacks_if[result][seat]:,}" for result in RESULTS)
        else:
            placeholder = _UNKNOWN if seat in concealed else ""
            stacks_after = (placeholder,) * len(RESULTS)
        bet_text, bet_colour = _bet_text_and_colour(state, seat, bet, is_concealed=seat in concealed)
        rows.append(
            StandingsRow(
                figure=figures[seat],
                face=figures[seat] or persons_portrait,
                seat_colour=SEAT_COLOURS[seat_colour_index(figures, seat)],
                stack=shown_stacks[seat],
                bet_text=bet_text,
                bet_colour=bet_colour,
                stacks_after=stacks_after,
                is_playing=stage_is_over or seat in state.playing,
            )
        )

    prospects: tuple[Prospect, ...] = ()
    if shown_bets[persons_seat]:
        prospects = tuple(_prospect(state, persons_seat, stacks_if[result]) for result in RESULTS)
    return Standings(rows=tuple(rows), advancing=state.advancing, persons_prospects=prospects, winner=winner)


def _stacks_after(
    stacks: Sequence[int], bets: Sequence[TournamentBet | None], result: PossibleResult
) -> list[int]:
    """Return each seat's stack after `result`. A seat with no bet to show keeps the stack that it has."""
    return [stack + bet.net(result) if bet else stack for stack, bet in zip(stacks, bets, strict=True)]


def _bet_text_and_colour(
    state: StageState, seat: int, bet: TournamentBet | None, *, is_concealed: bool
) -> tuple[str, str]:
    if bet:
        return bet.words, SIDE_TEXT[bet.side]
    if is_concealed:
        return tr("Secret"), BRIGHT_GOLD
    if state.stacks[seat] < state.format.min_bet:
        return tr("Out"), MUTED
    if seat == state.turn:
        return tr("Betting…"), IVORY
    return "", IVORY


def _prospect(state: StageState, persons_seat: int, stacks: Sequence[int]) -> Prospect:
    """Return where the person would stand if the seats had these stacks."""
    persons_stack = stacks[persons_seat]
    other_stacks = [stacks[seat] for seat in state.playing if seat != persons_seat]
    # In an extra hand, the seats that have already advanced stay ahead, whatever the stacks are.
    already_advanced = state.advancing - state.places
    seats_ahead = sum(1 for stack in other_stacks if stack > persons_stack)
    seats_level = other_stacks.count(persons_stack)
    place = already_advanced + seats_ahead + 1

    if place > state.advancing:
        position = CutoffPosition.BELOW
    elif place + seats_level > state.advancing:
        position = CutoffPosition.LEVEL
    else:
        position = CutoffPosition.ABOVE
    prefix = "=" if seats_level else ""
    return Prospect(prefix + place_words(place), position)


def standings_sprites(area: QRectF, standings: Standings) -> Iterator[Sprite]:
    """Yield the sprites that draw the standings in `area`: a header, the rows and the cutoff."""
    left = area.left()
    width = area.width()
    rows_top = area.top() + _HEADER_HEIGHT
    row_height = (area.height() - _HEADER_HEIGHT) / len(standings.rows)
    persons_positions = tuple(prospect.position for prospect in standings.persons_prospects)

    yield Sprite(
        _header(width, standings.persons_prospects, standings.winner), left, area.top(), uncached=True
    )
    for index, row in enumerate(standings.rows):
        middle = rows_top + row_height * (index + 0.5)
        positions = persons_positions if row.is_person else ()
        opacity = 1 if row.is_playing else _IDLE_SEAT_OPACITY
        yield Sprite(_row(width, row_height, row, positions, standings.winner), left, middle, uncached=True)
        yield Sprite(portrait(row.face, row.seat_colour, 12), left + 18, middle, opacity=opacity)
    yield Sprite(_cutoff_line(width), left, rows_top + row_height * standings.advancing)


def _result_column(width: float, index: int) -> QRectF:
    """Return the left and right edges of the column for one of `RESULTS`, as a rectangle with no height."""
    pitch = width * (1 - _RESULTS_LEFT) / len(RESULTS)
    gap = 3
    return QRectF(width * _RESULTS_LEFT + index * pitch, 0, pitch - gap, 0)


@art(lambda width, *_: QRectF(0, 0, width, _HEADER_HEIGHT))
def _header(painter: QPainter, width: float, prospects: tuple[Prospect, ...], winner: Side | None) -> None:
    """Draw the column headings. Once there is a winner, the other two results are dimmed."""
    heading_font = font(SANS, 14, 600, 0.8)
    text_y = _HEADER_HEIGHT / 2 - 2
    draw_text(painter, tr("Standings").upper(), 6, text_y, heading_font, MUTED, LEFT)
    draw_text(painter, tr("Bet").upper(), width * _BETS_LEFT, text_y, heading_font, MUTED, LEFT)

    result_font = font(SANS, 14, 600)
    for index, result in enumerate(RESULTS):
        cell = _result_column(width, index).adjusted(0, 1, 0, _HEADER_HEIGHT - 5)
        painter.setOpacity(1 if winner in (None, result) else 0.4)
        draw_box(painter, cell, 6, colour(SIDE_FILL[result]).darker(150))
        if prospects:
            # The result's name is on the left of the cell, and the person's place is on the right.
            place, position = prospects[index]
            name_width = cell.width() / 2 + 2
            place_width = cell.width() / 2 - 12
            place_font = font(SANS, 15, 800)
            draw_text(painter, result.label, cell.left() + 6, text_y, result_font, "white", LEFT, name_width)
            draw_text(
                painter,
                place,
                cell.right() - 6,
                text_y,
                place_font,
                _PLACE_COLOURS[position],
                RIGHT,
                place_width,
            )
        else:
            heading = tr("If {bet}", bet=result.label)
            draw_text(
                painter, heading, cell.center().x(), text_y, result_font, "white", CENTRE, cell.width() - 6
            )


@art(lambda width, height, *_: QRectF(0, -height / 2, width, height))
def _row(
    painter: QPainter,
    width: float,
    height: float,
    row: StandingsRow,
    positions: tuple[CutoffPosition, ...],
    winner: Side | None,
) -> None:
    """Draw one seat's row, centred on y = 0. Only the person's row has `positions`, which colour it."""
    if row.is_person:
        highlight = QRectF(0, 1.5 - height / 2, width - 3, height - 3)
        draw_box(painter, highlight, 6, colour(GOLD, 0.17))
    painter.setOpacity(1 if row.is_playing else _IDLE_SEAT_OPACITY)
    plain_font = font(SANS, 15, 500)
    bold_font = font(SANS, 16, 700)

    # The name lies between the portrait, which is a sprite of its own, and the stack.
    name_left = 38
    stack_width = 66
    name_width = width * _STACKS_RIGHT - (name_left + stack_width + 4)
    bet_width = width * (_RESULTS_LEFT - _BETS_LEFT) - 4
    draw_text(painter, row.name, name_left, 0, plain_font, row.seat_colour, LEFT, name_width)
    draw_text(painter, f"{row.stack:,}", width * _STACKS_RIGHT, 0, bold_font, IVORY, RIGHT, stack_width)
    draw_text(painter, row.bet_text, width * _BETS_LEFT, 0, plain_font, row.bet_colour, LEFT, bet_width)

    result_font = bold_font if positions else plain_font
    for index, result in enumerate(RESULTS):
        text = row.stacks_after[index]
        if text == _UNKNOWN:
            text_colour = MUTED
        elif positions:
            text_colour = _STACK_COLOURS[positions[index]]
        else:
            text_colour = IVORY
        cell = _result_column(width, index)
        painter.setOpacity(1 if winner in (None, result) else 0.35)
        draw_text(painter, text, cell.right() - 6, 0, result_font, text_colour, RIGHT, cell.width() - 10)


@art(lambda width: centred_rect(2 * width, 6))
def _cutoff_line(painter: QPainter, width: float) -> None:
    painter.setPen(QPen(colour(BRIGHT_GOLD), 1.6, Qt.PenStyle.DashLine))
    painter.drawLine(QPointF(0, 0), QPointF(width - 4, 0))
