"""A table looked back on: the stacks over the hands, and the choices that cost most."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from baccarat_gui.i18n import tr
from baccarat_gui.tournament.coach import Choice, review
from baccarat_gui.tournament.event import Sitting, Tournament, given_up_words, place_words, stage_name
from baccarat_gui.ui.art.base import LEFT, RIGHT, art, disc, ink, saved, write
from baccarat_gui.ui.art.labels import paragraph
from baccarat_gui.ui.art.portraits import draw_portrait
from baccarat_gui.ui.art.tiles import heading, round_step, tile, tile_bounds
from baccarat_gui.ui.scene.hotspot import plain_sprite
from baccarat_gui.ui.scene.tiles import GAP, MARGIN, Tiles
from baccarat_gui.ui.theme import (
    GAIN,
    IVORY,
    LINE,
    LOSS,
    MUTED,
    NIGHT,
    SANS,
    SEAT_COLOURS,
    colour,
    font,
)
from baccarat_gui.ui.tournament.note import Bar, Note, advised, note_tile
from baccarat_gui.ui.tournament.standings import colour_of
from baccarat_gui.ui.widgets.kit import announce
from baccarat_gui.ui.widgets.tasks import Task, complain

_SHOWN = 3
_FACE = 17


class _Course(NamedTuple):
    figure: str
    shade: str
    stacks: tuple[int, ...]


def _courses(sitting: Sitting) -> tuple[_Course, ...]:
    """Through the table's own hands: an extra hand may have had fresh chips."""
    hands = [hand for hand in sitting.hands if not hand.closed.extra]
    steps = [hands[0].closed.stacks] + [
        tuple(
            stack + (bet.net(hand.result.winner) if bet else 0)
            for stack, bet in zip(hand.closed.stacks, hand.closed.bets, strict=True)
        )
        for hand in hands
    ]
    courses = (
        _Course(figure, SEAT_COLOURS[colour_of(sitting.figures, seat)], tuple(step[seat] for step in steps))
        for seat, figure in enumerate(sitting.figures)
    )
    return tuple(sorted(courses, key=lambda course: -course.stacks[-1]))


@art(tile_bounds)
def _chart(
    painter: QPainter, width: float, height: float, courses: Sequence[_Course], marked: Sequence[int]
) -> None:
    with tile(painter, width, height):
        plot, hands = QRectF(84, 30, width - 226, height - 84), len(courses[0].stacks) - 1
        highest = max(max(course.stacks) for course in courses)
        step = round_step(highest / 6)
        top, small = -(-highest // step) * step, font(SANS, 14)

        def at(hand: int, stack: int) -> QPointF:
            return QPointF(
                plot.left() + plot.width() * hand / hands, plot.bottom() - plot.height() * stack / top
            )

        for stack in range(0, top + 1, step):
            ink(painter, None, colour(LINE, 0.7))
            painter.drawLine(at(0, stack), at(hands, stack))
            write(painter, f"{stack:,}", plot.left() - 10, at(0, stack).y(), small, MUTED, RIGHT, 66)
        for hand in range(1, hands + 1, 1 + hands // 25):
            write(painter, str(hand), at(hand, 0).x(), plot.bottom() + 24, small, MUTED)
        write(painter, tr("Hand"), plot.left() - 10, plot.bottom() + 24, small, MUTED, RIGHT)
        for course in sorted(courses, key=lambda each: not each.figure):
            ink(
                painter, None, colour(course.shade, 0.75 if course.figure else 1), 1.8 if course.figure else 4
            )
            painter.drawPolyline(QPolygonF([at(*each) for each in enumerate(course.stacks)]))
            for hand in (each for each in marked if not course.figure and each <= hands):
                disc(painter, *at(hand, course.stacks[hand]).toTuple(), 7, LOSS, NIGHT, 2.5)
        y = -99.0
        for below, course in zip(reversed(range(len(courses))), courses, strict=True):
            end, pitch = at(hands, course.stacks[-1]), 2 * _FACE + 4
            y = min(max(end.y(), y + pitch), plot.bottom() - below * pitch)
            ink(painter, None, colour(course.shade, 0.5))
            painter.drawLine(QLineF(end.x(), end.y(), end.x() + 20, y))
            with saved(painter, end.x() + 20 + _FACE, y):
                draw_portrait(painter, course.figure, course.shade, _FACE)
            write(
                painter,
                f"{course.stacks[-1]:,}",
                end.x() + 28 + 2 * _FACE,
                y,
                font(SANS, 15, 600),
                IVORY,
                LEFT,
                70,
            )


def _judgement(choice: Choice) -> Note:
    advice = choice.advice
    # An estimate's cost is the difference of the two chances as they are shown.
    points = (
        f"{100 * choice.cost:.2f}"
        if advice.exact
        else round(100 * advice.chance) - round(100 * choice.chance)
    )
    cost = tr("Cost {points} points") if advice.exact else tr("Cost about {points} points")
    shade = LOSS if choice.cost else GAIN
    own = Bar(tr("Yours: {bet}", bet=choice.bet.words), choice.chance, advice.exact, shade)
    # The coach's reason is for the coach's bet, which need not be shown twice.
    bars = (own,) if choice.bet == advice.best else (own, advised(advice))
    verdict = cost.format(points=points) if choice.cost else tr("Well chosen")
    return Note(tr("Hand {hand}", hand=choice.hand), verdict, bars, advice.reason, shade)


class Review(Tiles):
    def __init__(self, back: Callable[[], object]) -> None:
        super().__init__()
        self._back, self.task = back, Task(self)
        self._sittings: list[Sitting] = []
        self._stage = 0
        self.choices: list[Choice] | None = None

    def show_tournament(self, tournament: Tournament) -> bool:
        """At its latest table that has been played to the end or given up. False if there is none."""
        self._sittings = [
            each for each in tournament.sittings if each.hands and (each.is_over or tournament.given_up)
        ]
        if self._sittings:
            self._show_stage(len(self._sittings) - 1)
        return bool(self._sittings)

    def _show_stage(self, stage: int) -> None:
        self._stage, self.choices = stage, None
        self.task.start(partial(review, self._sittings[stage]), self._judged, partial(complain, self))
        self.refresh()

    def _judged(self, choices: list[Choice]) -> None:
        self.choices = choices
        self.refresh()
        announce(self, self._verdict())

    def _verdict(self) -> str:
        if self.choices is None:
            return tr("The coach is going through your choices…")
        costly = [each for each in self.choices if each.cost]
        luck = tr("Each is judged on what you could see, and not on the cards that came.")
        if not costly:
            return f"{tr('The coach found no choice that cost you anything.')} {luck}"
        counts = {"count": len(costly), "hands": len(self.choices)}
        return f"{tr('Choices that lowered your chance: {count} of {hands}.', **counts)} {luck}"

    def lay_out(self, width: float, height: float) -> float:
        if not self._sittings:
            return 0
        sitting, inner, upright = self._sittings[self._stage], width - 2 * MARGIN, width < 1200
        title = tr("{stage}: {place}", stage=stage_name(self._stage), place=place_words(sitting.place))
        if not sitting.is_over:
            title = given_up_words(self._stage)
        back = self.button("back", QRectF(MARGIN, 15, 170, 40), self._back, plain_sprite)
        back.describe("‹  " + tr("Tournaments"), tip=tr("Go back"))
        self.picture(heading(title), MARGIN + 192, 35)
        self.picture(paragraph(self._verdict(), inner, 50, 18, IVORY), MARGIN, 70)
        if (count := len(self._sittings)) > 1:
            stages = {stage: stage_name(stage) for stage in range(count)}
            place = QRectF(width - MARGIN - 136 * count, 15, 136 * count, 40)
            self.options("stage", place, tr("Table"), stages, self._stage, self._show_stage)
        tall = min(max(height - 140, 570), 760)
        chart = QRectF(MARGIN, 116, inner if upright else inner * 0.64, 540 if upright else tall)
        cards = (
            QRectF(MARGIN, chart.bottom() + GAP, inner, 590)
            if upright
            else QRectF(chart.right() + GAP, 116, inner - chart.width() - GAP, tall)
        )
        # The costliest, and to fill the room, the closing hands.
        shown = sorted(self.choices or (), key=lambda each: (each.cost, each.hand), reverse=True)[:_SHOWN]
        courses = _courses(sitting)
        self.picture(
            _chart(chart.width(), chart.height(), courses, tuple(each.hand for each in shown if each.cost)),
            chart.left(),
            chart.top(),
        )
        mine = next(course for course in courses if not course.figure)
        said = tr(
            "Your stack, hand by hand: {stacks}", stacks="; ".join(f"{stack:,}" for stack in mine.stacks)
        )
        self.told("stacks", chart, title, f"{self._verdict()} {said}")
        pitch = (cards.height() + 10) / _SHOWN
        for index, note in enumerate(map(_judgement, shown)):
            cell = QRectF(cards.left(), cards.top() + index * pitch, cards.width(), pitch - 10)
            self.picture(note_tile(cell.width(), cell.height(), note, 0, 1.18), cell.left(), cell.top())
            self.told(f"choice-{index}", cell, note.heading, note.words)
        return cards.bottom() + 24
