"""The practice trip's table, with a casino's clock and a tip on manners whenever one is needed."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import SystemRandom

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.i18n import tr
from baccarat_gui.storage.learning import Learning
from baccarat_gui.training.etiquette import LEAVING_TIP, EtiquetteTip, leaving_tip, tip_due
from baccarat_gui.training.practice_trip import Evening, Plan, clock_minutes, time_text
from baccarat_gui.ui.art.base import LEFT, art, box, saved, write
from baccarat_gui.ui.learning.emblems import draw_clock
from baccarat_gui.ui.learning.tour.callout import CalloutContent
from baccarat_gui.ui.learning.tour.lesson import LessonPage
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.felt.layout import SIGN
from baccarat_gui.ui.table.intents import Intent, Proceed
from baccarat_gui.ui.table.ordinary_mode import play
from baccarat_gui.ui.table.parts.part import AnyTableContext, Part
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, IVORY, NIGHT, SANS, colour, font
from baccarat_gui.ui.widgets.messages import tell

_WATCH = QRectF(SIGN.left(), SIGN.bottom() + 48, SIGN.width(), 58)


@art(_WATCH.adjusted(-2, -2, 2, 2))
def _watch(painter: QPainter, minutes: int, time: str, limit: str) -> None:
    box(painter, _WATCH, 10, colour(NIGHT, 0.94), colour(GOLD, 0.6))
    with saved(painter, _WATCH.left() + 30, _WATCH.center().y()):
        draw_clock(painter, 21, minutes)
    left, room = _WATCH.left() + 60, _WATCH.width() - 68
    write(painter, time, left, _WATCH.top() + 19, font(SANS, 16, 700), BRIGHT_GOLD, LEFT, room)
    write(painter, limit, left, _WATCH.top() + 41, font(SANS, 14), IVORY, LEFT, room)


class _Watch(Part):
    """Shows the time and how much is left to lose. `reading` gives the arguments of `_watch`."""

    def __init__(self, context: AnyTableContext, reading: Callable[[], tuple[int, str, str]]) -> None:
        super().__init__(context)
        self.reading = reading
        self.controls.place("clock", _WATCH)

    def refresh(self) -> None:
        _, time, limit = self.reading()
        self.controls["clock"].describe(time, limit)

    def still_sprites(self) -> Iterator[Sprite]:
        yield Sprite(_watch(*self.reading()), once=True)


class PracticeTripPage(LessonPage):
    """Tips appear in a callout. Leaving goes by way of the cashier, and then to the review."""

    reopened_by = "night"

    def __init__(self, context: Context, evening: Evening) -> None:
        self.evening = evening
        overruled = partial(replace, place_cut=False)
        super().__init__(context, evening.game, overruled, ("leave", tr("End the trip")), ("odds", "chart"))
        self._note: EtiquetteTip | None = None
        self._leaving = False
        self.table.parts.add(_Watch(self.table.part_context(), self._reading))
        self.presenter.chip = evening.plan.stake
        self.presenter.save_failed.connect(partial(tell, self))
        self.presenter.changed.connect(self._refresh)
        self.presenter.attempt(lambda flow: flow.rest_after(evening.rounds[-1] if evening.rounds else None))

    @property
    def way_back(self) -> str:
        return tr("Back to your seat")

    def _reading(self) -> tuple[int, str, str]:
        evening = self.evening
        plan = evening.plan
        time = tr("{now}, leaving at {end}", now=time_text(evening.minutes), end=time_text(60 * plan.hours))
        limit = tr("Loss limit is {amount} away", amount=plan.rules.money(max(evening.left_to_lose, 0)))
        return clock_minutes(evening.minutes), time, limit

    @property
    def _is_over(self) -> bool:
        return self.evening.ending is not None and not self.presenter.playback.running

    def main_button_text(self) -> str:
        return tr("Go to the cashier") if self._is_over else ""

    def hear(self, intent: Intent) -> None:
        """Betting or dealing dismisses a tip. So does the main button, if it has nothing to deal."""
        if self._is_over and isinstance(intent, Proceed):
            return self._cash_out()
        note = self._note
        hands = len(self.evening.rounds)
        was_down = self.game.chips_are_down
        idle = not (was_down or self.game.repeating)
        if note and note.name != LEAVING_TIP and isinstance(intent, Proceed) and idle:
            return self._put_away(note)
        play(self.presenter, intent)
        dealt = len(self.evening.rounds) > hands
        placed_first_chip = self.game.chips_are_down and not was_down
        if note and (dealt or placed_first_chip):
            self._put_away(note)
        return None

    def _put_away(self, note: EtiquetteTip) -> None:
        self._leaving = False
        if note.name != LEAVING_TIP and note.name not in self.evening.night.told:
            self.evening.mark_tip_read(note.name)
        self._refresh()

    def leave(self) -> None:
        if self._is_over:
            return self._cash_out()
        self.presenter.come_to_rest()
        self._leaving = True
        return self._refresh()

    def _cash_out(self) -> None:
        def leave(_: object) -> None:
            if not self.evening.ending:
                self.evening.leave()

        if self.presenter.attempt(leave):
            if self.evening.night.bets:
                self.learning.tick_off("night-out")
            self.finished.emit()
            self.context.run("evening")

    def _refresh(self) -> None:
        evening = self.evening
        due = leaving_tip(evening) if self._leaving else tip_due(evening)
        note = self._note = None if self.presenter.playback.running else due
        if note is None:
            return self.callout.say(None)
        presses: dict[str, Callable[[], object]] = {tr("Got it"): partial(self._put_away, note)}
        if note.name == LEAVING_TIP:
            presses = {} if evening.ending else {tr("Stay"): partial(self._put_away, note)}
            presses[tr("Go to the cashier")] = self._cash_out
        return self.callout.say(CalloutContent((note.points_at,), note.heading, note.words), presses)


def begin_practice_trip(context: Context, plan: Plan) -> Evening:
    """Store a new practice trip in place of the last one. It may raise `StorageError`."""
    seed = SystemRandom().getrandbits(128) if context.seed is None else context.seed
    return Learning(context.store).begin_evening(plan, seed)


def open_practice_trip(context: Context) -> PracticeTripPage | None:
    """Continue the stored practice trip, or start the first. None if the stored one cannot be read."""
    learning = Learning(context.store)
    if not learning.has_evening:
        return PracticeTripPage(context, begin_practice_trip(context, Plan.usual(context.game.rules)))
    evening = learning.evening()
    return PracticeTripPage(context, evening) if evening else None
