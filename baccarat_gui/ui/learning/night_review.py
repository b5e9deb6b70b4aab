"""How a night out went: its course, what its bets cost, and its place among evenings like it."""

from functools import partial
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr
from baccarat_gui.training.evenings import EVENINGS, Cost, Outlook, costs, peers_of
from baccarat_gui.training.night import SEAT, Ending, Evening, time_text
from baccarat_gui.ui.art.amounts import Amounts
from baccarat_gui.ui.art.base import LEFT, RIGHT, art, box, disc, ink, saved, write, write_lines
from baccarat_gui.ui.art.labels import figure
from baccarat_gui.ui.art.tiles import tile, tile_bounds, write_note
from baccarat_gui.ui.commands import title
from baccarat_gui.ui.learning.night_chart import evening_endings, evenings
from baccarat_gui.ui.learning.pictures import PAD
from baccarat_gui.ui.learning.sheet import Sheet, two_tiles
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.scene.tiles import MARGIN
from baccarat_gui.ui.theme import (
    BRIGHT_GOLD,
    GAIN,
    GOLD,
    IVORY,
    LOSS,
    NIGHT,
    SANS,
    colour,
    font,
    money_colour,
)
from baccarat_gui.ui.widgets.tasks import Task, complain

_MOST_LINES, _LINE_HEIGHT = 5, 36


class _Course(NamedTuple):
    nets: tuple[int, ...]  # on sitting down, and after each hand
    limit: int
    limit_words: str
    best_words: str
    times: tuple[str, str]


class _Line(NamedTuple):
    bet: str
    staked: str
    cost: str
    share: float  # of the dearest's cost


class _Story(NamedTuple):
    net: str
    played: str
    figures: tuple[tuple[str, str], ...]
    course: _Course
    bill: tuple[_Line, ...]
    compared: str


def _course(evening: Evening) -> _Course:
    nets = tuple(accumulate((each.net(SEAT) for each in evening.rounds), initial=0))
    limit, money = evening.plan.loss_limit, evening.plan.rules.money
    return _Course(
        nets,
        -limit,
        tr("Your limit: {amount}", amount=money(-limit, signed=True)),
        tr("At best: {amount}", amount=money(max(nets), signed=True)) * (max(nets) > 0),
        (time_text(0), time_text(evening.minutes)),
    )


def _bill(evening: Evening, spent: list[Cost]) -> tuple[_Line, ...]:
    rules = evening.plan.rules
    lines = [(bet_name(each.bet, rules), each.staked, each.cost) for each in spent]
    if len(lines) > _MOST_LINES:
        _, stakes, rest = zip(*lines[_MOST_LINES - 1 :], strict=True)
        lines[_MOST_LINES - 1 :] = [(tr("Other bets"), sum(stakes), sum(rest))]
    dearest = max((abs(cost) for *_, cost in lines), default=0) or 1
    return tuple(
        _Line(name, rules.money(staked), Amounts(rules.currency).plain(cost), max(cost, 0) / dearest)
        for name, staked, cost in lines
    )


def _story(evening: Evening) -> _Story:
    rules, spent, (hours, minutes) = evening.plan.rules, costs(evening), divmod(evening.minutes, 60)
    played = tr(
        "You bet on {count} of {hands} hands, in {time}.",
        count=sum(map(bool, evening.night.bets)),
        hands=len(evening.night.bets),
        time=tr("{hours} h {minutes} min", hours=hours, minutes=minutes)
        if hours
        else tr("{minutes} min", minutes=minutes),
    )
    money, signed = Amounts(rules.currency).plain, partial(rules.money, signed=True)
    cost, on_banker = round(sum(each.cost for each in spent)), sum(each.on_banker for each in spent)
    if not spent:
        compared = ""
    elif min(cost, on_banker) < 0:
        compared = tr(
            "On average your bets come to {net}, and the same money on Banker to {plain}.",
            net=signed(-cost),
            plain=signed(-round(on_banker)),
        )
    elif [each.bet for each in spent] == [Side.BANKER]:
        compared = tr(
            "You kept to Banker, which costs {cost} on average. The rest was luck.", cost=money(cost)
        )
    else:
        compared = tr(
            "Your bets cost {cost} on average. The same money on Banker costs {plain}.",
            cost=money(cost),
            plain=money(on_banker),
        )
    figures = (tr("House edge"), signed(-cost)), (tr("Luck"), signed(evening.net + cost))
    return _Story(signed(evening.net), played, figures, _course(evening), _bill(evening, spent), compared)


def _draw_course(painter: QPainter, area: QRectF, course: _Course) -> None:
    box(painter, area, 10, colour(NIGHT, 0.55))
    plot, small = area.adjusted(16, 32, -16, -30), font(SANS, 14, 500)
    top = max(*course.nets, -course.limit / 4)

    def at(hand: float, net: float) -> QPointF:
        down = (top - net) / (top - course.limit)
        across = hand / max(len(course.nets) - 1, 1)
        return QPointF(plot.left() + plot.width() * across, plot.top() + plot.height() * down)

    line, level = [at(*each) for each in enumerate(course.nets)], at(0, 0).y()
    ink(painter, None, colour(IVORY, 0.35))
    painter.drawLine(QLineF(plot.left(), level, plot.right(), level))
    painter.setPen(QPen(colour(LOSS, 0.8), 1.2, Qt.PenStyle.DashLine))
    painter.drawLine(QLineF(plot.bottomLeft(), plot.bottomRight()))
    above = QRectF(area.left(), area.top(), area.width(), level - area.top())
    for shade, half in ((GAIN, above), (LOSS, area.adjusted(0, above.height(), 0, 0))):
        with saved(painter):
            painter.setClipRect(half, Qt.ClipOperation.IntersectClip)
            ink(painter, colour(shade, 0.22))
            painter.drawPolygon(QPolygonF([*line, QPointF(line[-1].x(), level)]))
            ink(painter, None, shade, 2)
            painter.drawPolyline(QPolygonF(line))
    disc(painter, *line[-1].toTuple(), 5.5, BRIGHT_GOLD, NIGHT, 2)
    peak = line[course.nets.index(max(course.nets))]
    align = (peak.x() - plot.left()) / plot.width()
    write(painter, course.best_words, peak.x(), peak.y() - 16, small, GAIN, align)
    write(painter, course.limit_words, plot.center().x(), plot.bottom() + 16, small, LOSS)
    for time, x, side in zip(course.times, (plot.left(), plot.right()), (LEFT, RIGHT), strict=True):
        write(painter, time, x, plot.bottom() + 16, small, IVORY, side)


def _draw_bill(painter: QPainter, area: QRectF, bill: tuple[_Line, ...]) -> None:
    small, face, staked_x = font(SANS, 14, 600), font(SANS, 17, 500), area.right() - 140
    write(painter, tr("Staked"), staked_x, area.top() + 10, small, BRIGHT_GOLD, RIGHT)
    write(painter, tr("Average cost"), area.right(), area.top() + 10, small, BRIGHT_GOLD, RIGHT, 126)
    for index, line in enumerate(bill):
        y, track = area.top() + (index + 1.15) * _LINE_HEIGHT, area.width() - 450
        write(painter, line.bet, area.left(), y, face, IVORY, LEFT, 170)
        box(painter, QRectF(area.left() + 184, y - 5, max(track * line.share, 4), 10), 3, GOLD)
        write(painter, line.staked, staked_x, y, face, IVORY, RIGHT, 116)
        write(painter, line.cost, area.right(), y, face, IVORY, RIGHT, 126)


@art(tile_bounds)
def _evening(painter: QPainter, width: float, height: float, story: _Story) -> None:
    """The course has whatever room the bill leaves."""
    with tile(painter, width, height, "blue", colour(GOLD, 0.6).name()):
        room, shade = width - 2 * PAD, money_colour(story.course.nets[-1])
        write(painter, story.net, PAD, 54, font(SANS, 54, 700), shade, LEFT, room - 340)
        write_note(painter, story.played, PAD, 104, 17, IVORY, room)
        for index, (name, value) in enumerate(story.figures):
            with saved(painter, width - PAD - 310 + 160 * index, 56):
                figure(name.upper(), value, IVORY, 148).paint(painter)
        top = height - PAD - ((len(story.bill) + 1) * _LINE_HEIGHT + 52) * bool(story.bill)
        _draw_course(painter, QRectF(PAD, 128, room, top - 128), story.course)
        if story.bill:
            _draw_bill(painter, QRectF(PAD, top + 14, room, 0), story.bill)
            write_lines(
                painter, story.compared, QRectF(PAD, height - 60, room, 48), font(SANS, 17), BRIGHT_GOLD
            )


def _standing(peers: Outlook, at_the_limit: bool) -> str:
    """Evenings that the limit stops differ only by their last few chips, so none of them did better."""
    count, stopped, worse, better = (
        f"{round(share * EVENINGS):,}" for share in (1, peers.at_the_limit, peers.worse, peers.better)
    )
    if at_the_limit:
        return tr("Of {count} evenings, {stopped} also reached the limit.", count=count, stopped=stopped)
    same = round((1 - peers.worse - peers.better) * EVENINGS)
    if same:
        text = tr("Of {count} evenings, {worse} ended worse, {same} the same and {better} better.")
    else:
        text = tr("Of {count} evenings, {worse} ended worse and {better} better.")
    return text.format(count=count, worse=worse, same=f"{same:,}", better=better)


class EveningSheet(Sheet):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._story: _Story | None = None
        self.peers: Outlook | None = None
        self._at_the_limit = False
        self._task = Task(self)

    def show_evening(self, evening: Evening) -> None:
        self._story, self.peers = _story(evening), None
        self._at_the_limit = evening.ending is Ending.LIMIT
        self._task.start(partial(peers_of, evening), self._compared, partial(complain, self))
        self.refresh()

    def _compared(self, peers: Outlook | None) -> None:
        self.peers = peers
        self.refresh()

    def lay_out(self, width: float, height: float) -> float:
        if (story := self._story) is None:
            return height
        self.head(title("evening"))
        again = partial(self.context.run, "night-out")
        self.plain("plan", QRectF(width - MARGIN - 220, 15, 220, 40), tr("Plan another evening"), again)
        own, chart = two_tiles(width, height)
        self.tile(_evening, own, story)
        said = [f"{name}: {value}." for name, value in story.figures]
        said += [
            f"{each.bet}: {tr('Staked')} {each.staked}, {tr('Average cost')} {each.cost}."
            for each in story.bill
        ]
        self.told("bill", own, f"{story.net}. {story.played}", " ".join([*said, story.compared]))
        self._lay_peers(chart, story)
        return chart.bottom() + 24

    def _lay_peers(self, area: QRectF, story: _Story) -> None:
        lead, detail = "" if story.bill else tr("You made no bet, so the evening cost nothing."), ""
        endings, own = None, None
        if peers := self.peers:
            lead = _standing(peers, self._at_the_limit)
            detail = tr(
                "Each had your limit for losses, and up to {bets} bets on Banker of {stake}, your average.",
                bets=peers.bets,
                stake=peers.plan.rules.money(peers.plan.stake),
            )
            endings = evening_endings(peers)
            # Among the evenings with the same result, the person's is put in the middle.
            place = peers.at_the_limit / 2 if self._at_the_limit else (peers.worse + 1 - peers.better) / 2
            own = place, tr("You: {net}", net=story.net)
        self.tile(evenings, area, lead, detail, endings, own)
        shares = f" {endings.in_words}" if endings else ""
        self.told("peers", area, lead or title("evening"), detail + shares)
