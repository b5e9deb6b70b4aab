"""The audition: its pass mark, and each attempt against it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLineF, QPointF, QRectF, Signal
from PySide6.QtGui import QPainter, QPolygonF

from baccarat_gui.core.money import format_percent
from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr
from baccarat_gui.training.dealing import AUDITION, PASS_ACCURACY, PASS_HANDS_AN_HOUR, SHORT_SHOE, Audition
from baccarat_gui.training.stakes import highest
from baccarat_gui.ui.art.base import LEFT, RIGHT, art, box, disc, ink, write
from baccarat_gui.ui.art.tiles import tile, tile_bounds, write_note
from baccarat_gui.ui.learning.briefing import Briefing
from baccarat_gui.ui.learning.pictures import PAD
from baccarat_gui.ui.learning.sheet import foot_of
from baccarat_gui.ui.theme import BRIGHT_GOLD, GAIN, IVORY, LINE, LOSS, MUTED, NIGHT, SANS, colour, font
from baccarat_gui.ui.widgets.kit import day_words

_LISTED, _PITCH, _CHARTED = 3, 58, 12
_LEAST_ACCURACY, _MOST_HANDS = 0.7, 2 * PASS_HANDS_AN_HOUR  # the chart's edges, which hold all beyond


def _pass_mark() -> str:
    share = format_percent(PASS_ACCURACY, 0)
    return tr(
        "The pass mark is {share} right at {count} hands an hour.", share=share, count=PASS_HANDS_AN_HOUR
    )


def _result_of(audition: Audition) -> str:
    return tr("Passed") if audition.passed else tr("Not passed") if audition.finished else tr("Not finished")


def verdict_on(audition: Audition) -> str:
    return tr("{result}. {mark}", result=_result_of(audition), mark=_pass_mark())


@art(tile_bounds)
def _chart(
    painter: QPainter, width: float, height: float, tries: tuple[tuple[int, float, bool], ...]
) -> None:
    """Pace across and accuracy up, with the corner that passes. The latest try is first."""
    plot, small = QRectF(56, 10, width - 76, height - 58), font(SANS, 14)

    def at(hands: float, accuracy: float) -> QPointF:
        up = max(accuracy - _LEAST_ACCURACY, 0) / (1 - _LEAST_ACCURACY)
        return QPointF(
            plot.left() + plot.width() * min(hands / _MOST_HANDS, 1), plot.bottom() - plot.height() * up
        )

    for percent in range(round(100 * _LEAST_ACCURACY), 101, 10):
        y = at(0, percent / 100).y()
        ink(painter, None, colour(LINE, 0.7))
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
        or_less = "≤" * (percent / 100 == _LEAST_ACCURACY)
        write(painter, or_less + format_percent(percent / 100, 0), plot.left() - 10, y, small, MUTED, RIGHT)
    for hands in range(0, _MOST_HANDS + 1, PASS_HANDS_AN_HOUR // 3):
        write(
            painter,
            "≥" * (hands == _MOST_HANDS) + str(hands),
            at(hands, 0).x(),
            plot.bottom() + 16,
            small,
            MUTED,
        )
    write(painter, tr("Hands an hour"), plot.center().x(), plot.bottom() + 38, small, MUTED)
    corner = QRectF(at(PASS_HANDS_AN_HOUR, 1), at(_MOST_HANDS, PASS_ACCURACY))
    box(painter, corner, 4, colour(GAIN, 0.2), GAIN, 1.4)
    write(
        painter, tr("Pass mark"), corner.right() - 12, corner.center().y(), font(SANS, 15, 700), GAIN, RIGHT
    )
    ink(painter, None, colour(IVORY, 0.3), 1.5)
    painter.drawPolyline(QPolygonF([at(hands, accuracy) for hands, accuracy, _ in tries]))
    for age, (hands, accuracy, passed) in reversed(list(enumerate(tries))):
        rim = NIGHT if age else BRIGHT_GOLD
        disc(painter, *at(hands, accuracy).toTuple(), 6 if age else 9, GAIN if passed else LOSS, rim, 2.5)
    if not tries:
        words = tr("Each audition that you finish is marked here.")
        write(painter, words, *plot.center().toTuple(), font(SANS, 17), IVORY, room=plot.width())


@art(tile_bounds)
def _past(
    painter: QPainter, width: float, height: float, result: str, passed: bool, figures: str, day: str
) -> None:
    with tile(painter, width, height):
        write(painter, result, 20, height / 2, font(SANS, 18, 700), GAIN if passed else LOSS, LEFT, 130)
        write_note(painter, figures, 170, height / 2, 17, IVORY, width - 300)
        write(painter, day, width - 20, height / 2, font(SANS, 15), MUTED, RIGHT)


class AuditionSheet(Briefing):
    chosen = Signal(object)
    _auditions: Sequence[Audition] = ()
    _first = 0

    def read(self) -> None:
        self._auditions, self._first = self.learning.auditions(), 0

    def _turn_to(self, first: int) -> None:
        self._first = first if first < len(self._auditions) else 0
        self.refresh()

    def lay_out(self, width: float, height: float) -> float:
        rules = self.context.game.rules
        terms = tr(
            "{count} hands for {bettors} bettors, with stakes of up to {most}, against the clock.",
            count=SHORT_SHOE,
            bettors=AUDITION.bettors,
            most=rules.money(highest(Side.BANKER, rules, AUDITION.level)),
        )
        steps = (
            terms,
            tr("Nobody corrects you. Each mistake is shown at the end, and comes up again in the drills."),
            f"{_pass_mark()} {tr('Casinos set their own.')}",
        )
        area = self.brief("audition", width, height, steps, tr("Your auditions"))
        row = foot_of(area).translated(0, -12 - _PITCH * min(len(self._auditions), _LISTED))
        row.setHeight(_PITCH - 8)
        finished = [each for each in self._auditions if each.finished][:_CHARTED]
        tries = tuple((each.report.hands_an_hour, each.report.accuracy, each.passed) for each in finished)
        self.tile(
            _chart,
            QRectF(QPointF(area.left() + PAD, area.top() + 62), row.topRight()).adjusted(0, 0, 0, -8),
            tries,
        )
        later = self._first + _LISTED
        if len(self._auditions) > _LISTED:
            text = tr("Earlier") if later < len(self._auditions) else tr("Latest")
            self.plain(
                "earlier",
                QRectF(row.right() - 120, area.top() + 15, 120, 38),
                text,
                partial(self._turn_to, later),
            )
        for index, audition in enumerate(self._auditions[self._first : later]):
            self._lay_past(f"past-{index}", row.translated(0, index * _PITCH), audition)
        return area.bottom() + 24

    def _lay_past(self, name: str, area: QRectF, audition: Audition) -> None:
        report, result, day = audition.report, _result_of(audition), day_words(audition.given_at)
        pace = tr("{count} hands an hour", count=report.hands_an_hour)
        figures = f"{format_percent(report.accuracy, 1)} · {pace}"
        self.tile(_past, area, result, audition.passed, figures, day)
        self.button(name, area, partial(self.chosen.emit, audition)).describe(result, f"{figures}. {day}")
