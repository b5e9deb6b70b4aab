"""How an exercise went: the score, each duty's share, and every mistake with what was answered."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from baccarat_gui.core.cards import stored_cards
from baccarat_gui.core.money import format_percent
from baccarat_gui.core.wording import cards_text
from baccarat_gui.i18n import tr
from baccarat_gui.training.dealing import DUTIES
from baccarat_gui.training.drills import DRILLS
from baccarat_gui.training.exercise import Mistake, Report
from baccarat_gui.ui.art.base import LEFT, RIGHT, art, centred, disc, ink, saved, write, write_lines
from baccarat_gui.ui.art.labels import figure
from baccarat_gui.ui.art.tiles import heading, tile, tile_bounds, write_note
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.learning import pictures, scenes
from baccarat_gui.ui.learning.emblems import EMBLEMS
from baccarat_gui.ui.learning.pictures import PAD
from baccarat_gui.ui.learning.sheet import NARROW, TOP, Sheet
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.scene.tiles import GAP, MARGIN, rows
from baccarat_gui.ui.theme import BRIGHT_GOLD, GAIN, GOLD, IVORY, LOSS, MUTED, NIGHT, SANS, colour, font
from baccarat_gui.ui.widgets.kit import announce

_AT_A_TIME, _MISTAKE_HEIGHT = 12, 176


class Reviewed(NamedTuple):
    name: str  # of the drill, or of the command
    report: Report
    verdict: str
    again: Callable[[], object]
    failed: bool = False


def score_text(report: Report) -> str:
    return tr("{right} of {tries} right", right=report.right(), tries=report.tries.total())


def clock_text(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def _figures(report: Report) -> tuple[tuple[str, str], ...]:
    dealt = [(tr("Hands"), str(report.hands)), (tr("Hands an hour"), str(report.hands_an_hour))]
    return ((tr("Time"), clock_text(report.seconds)), *dealt * bool(report.hands))


def _draw_dial(painter: QPainter, x: float, y: float, radius: float, accuracy: float) -> None:
    disc(painter, x, y, radius, colour(NIGHT, 0.5), colour(NIGHT, 0.7), radius / 6)
    ink(painter, None, GAIN, radius / 6)
    painter.drawArc(centred(2 * radius, 2 * radius).translated(x, y), 90 * 16, -round(360 * 16 * accuracy))
    share = format_percent(accuracy, 1).replace(".0", "")
    write(painter, share, x, y, font(SANS, round(radius * 0.42), 700), IVORY, room=1.5 * radius)


@art(tile_bounds)
def _score(
    painter: QPainter,
    width: float,
    height: float,
    name: str,
    accuracy: float,
    score: str,
    verdict: str,
    figures: tuple[tuple[str, str], ...],
    failed: bool,
) -> None:
    with tile(painter, width, height, "burgundy" if failed else "green", colour(GOLD, 0.6).name()):
        radius, y = min(height / 2 - 34, 78 if width < 1100 else 130), height / 2
        _draw_dial(painter, PAD + 10 + radius, y, radius, accuracy)
        left = 2 * (PAD + radius) + 24
        room = width - left - PAD
        if width > 1100:
            scale = min(height / 210, 1.7)
            room -= 260 * scale
            with saved(painter, width - PAD - 140 * scale, y, scale=scale):
                EMBLEMS[name](painter)
        write(painter, score, left, y - 66, font(SANS, 38, 700), IVORY, LEFT, room)
        write_lines(painter, verdict, QRectF(left, y - 38, room, 52), font(SANS, 18, 500), BRIGHT_GOLD)
        pitch = min(170, room / len(figures))
        for index, (label, value) in enumerate(figures):
            with saved(painter, left + index * pitch, y + 62):
                figure(label.upper(), value, IVORY, pitch - 8).paint(painter)


@art(tile_bounds)
def _duties(painter: QPainter, width: float, height: float, duties: tuple[tuple[str, int, int], ...]) -> None:
    with tile(painter, width, height):
        pitch = min((height - 24) / len(duties), 72)
        for index, (name, right, tries) in enumerate(duties):
            y = height / 2 + (index + 0.5 - len(duties) / 2) * pitch
            write(painter, name, PAD, y, font(SANS, 16), IVORY, LEFT, width * 0.36)
            pictures.draw_share(painter, QRectF(width * 0.43, y - 5, width * 0.57 - 120, 10), right / tries)
            write(painter, f"{right} / {tries}", width - PAD, y, font(SANS, 16, 600), IVORY, RIGHT)


def _asked(mistake: Mistake) -> str:
    return " · ".join((*[tr("Hand {hand}", hand=mistake.hand)] * bool(mistake.hand), mistake.prompt))


@art(tile_bounds)
def _mistake(painter: QPainter, width: float, height: float, mistake: Mistake, four: bool) -> None:
    with tile(painter, width, height):
        cards = min(330, width * 0.44) if mistake.player else 0
        if cards:
            with saved(painter, width - cards):
                player, banker = (tuple(stored_cards(each)) for each in (mistake.player, mistake.banker))
                scenes.hands(cards, height, player, banker, four).paint(painter)
        room = width - cards - 22 * (2 - bool(cards))
        write(painter, _asked(mistake), 22, 26, font(SANS, 15), MUTED, LEFT, room)
        write_note(painter, f"✗ {mistake.given}", 22, 56, 19, LOSS, room)
        write_note(painter, f"✓ {mistake.right}", 22, 84, 19, GAIN, room)
        write_lines(painter, mistake.why, QRectF(22, 104, room, height - 110), font(SANS, 15), IVORY)


class ReviewSheet(Sheet):
    repeated = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.reviewed = Reviewed("audition", Report(), "", int)
        self._first = 0

    def review(self, reviewed: Reviewed) -> None:
        self.reviewed, self._first = reviewed, 0
        self.refresh()
        announce(self, f"{score_text(reviewed.report)}. {reviewed.verdict}")

    def _turn_to(self, first: int) -> None:
        self._first = first
        self.refresh()

    def lay_out(self, width: float, height: float) -> float:
        name, report, verdict, _, failed = self.reviewed
        narrow, inner, figures = width < NARROW, width - 2 * MARGIN, _figures(report)
        self.head(tr(DRILLS[name].name) if name in DRILLS else title(name))
        self.gold("again", QRectF(width - MARGIN - 170, 13, 170, 44), tr("Once more"), self.repeated.emit)
        duties = tuple(
            (tr(words), report.right(duty), report.tries[duty])
            for duty, words in DUTIES.items()
            if report.tries[duty] and len(report.tries) > 1
        )
        shape = (1,) if not duties else (1, 1) if narrow else (2,)
        # The score has the room that the mistakes leave.
        lines = -(-len(report.mistakes) // (1 if narrow else 2))
        spare = height - TOP - 24 - lines * (_MISTAKE_HEIGHT + GAP) - 40 * bool(lines)
        cells = rows(QRectF(MARGIN, TOP, inner, max(spare, len(shape) * (220 + GAP) - GAP)), shape)
        verdict = verdict or (
            tr("Missed cases will come up more often.") if report.mistakes else tr("No mistakes.")
        )
        self.tile(_score, cells[0], name, report.accuracy, score_text(report), verdict, figures, failed)
        self.told(
            "score",
            cells[0],
            score_text(report),
            ". ".join(
                (verdict, f"{tr('Accuracy')}: {format_percent(report.accuracy, 1)}", *map(": ".join, figures))
            ),
        )
        if duties:
            self.tile(_duties, cells[1], duties)
            self.told("duties", cells[1], ". ".join(f"{name}: {right} / {of}" for name, right, of in duties))
        return self._lay_mistakes(QRectF(MARGIN, cells[-1].bottom() + 60, inner, 0), 1 if narrow else 2) + 24

    def _lay_mistakes(self, area: QRectF, across: int) -> float:
        every = self.reviewed.report.mistakes
        if not (shown := every[self._first : self._first + _AT_A_TIME]):
            return area.top() - 60
        self.picture(heading(tr("Mistakes")), MARGIN, area.top() - 28)
        if len(every) > _AT_A_TIME:
            place = QRectF(area.right() - 250, area.top() - 48, 120, 38)
            self.note(
                f"{self._first + 1}–{self._first + len(shown)} / {len(every)}",
                place.left() - 130,
                place.center().y(),
                120,
            )
            for name, text, way in (("earlier", tr("Earlier"), -1), ("later", tr("Later"), 1)):
                first = self._first + way * _AT_A_TIME
                turn = partial(self._turn_to, first if 0 <= first < len(every) else self._first)
                self.plain(name, place, text, turn).set_available(0 <= first < len(every))
                place = place.translated(130, 0)
        lines = -(-len(shown) // across)
        area.setHeight(lines * (_MISTAKE_HEIGHT + GAP) - GAP)
        four = self.context.preferences.now.four_colours
        for index, (mistake, cell) in enumerate(zip(shown, rows(area, (across,) * lines), strict=False)):
            self.tile(_mistake, cell, mistake, four)
            cards = (cards_text(stored_cards(hand)) for hand in (mistake.player, mistake.banker) if hand)
            self.told(
                f"mistake-{index}",
                cell,
                _asked(mistake),
                " ".join(("; ".join(cards), mistake.correction, mistake.why)),
            )
        return area.bottom()
