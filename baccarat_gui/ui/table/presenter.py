"""Runs a flow against the clock, and holds what belongs to the interface: the active seat and its chip."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from baccarat_gui.core.rules import Rules
from baccarat_gui.game.betting import Refused, Stakes
from baccarat_gui.game.flow import Action, Flow, Watcher
from baccarat_gui.game.game import Game
from baccarat_gui.game.playback import Playback
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.game.reveal import Beat, Moment
from baccarat_gui.game.reward import Reward, Step, reward_for, step_of
from baccarat_gui.game.rounds import Round
from baccarat_gui.i18n import tr
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.ui.preference_model import PreferenceModel
from baccarat_gui.ui.scene.clock import Clock, Stopwatch
from baccarat_gui.ui.sound.cues import cue_for
from baccarat_gui.ui.sound.voice import seconds_to_say
from baccarat_gui.ui.table.felt import motion

_WAIT_FOR_THE_VOICE = (Beat.CALL, Beat.SHUFFLE, Beat.RIFFLE)


class Toast(NamedTuple):
    text: str
    bet: str | None


def _first_chip(rules: Rules) -> int:
    """Of those that Player and Banker take, the nearest to the third in the rack or to five minimums."""
    (least, most), rack = rules.hand_limits, rules.rack
    fitting = [chip for chip in rack if least <= chip <= most] or [least]
    return min(fitting, key=lambda chip: abs(chip - min(rack[:3][-1], 5 * least)))


class Presenter(QObject):
    changed = Signal()
    moved_on = Signal(bool)  # with each change: whether it was only a card, a call or chips that moved on
    ticked = Signal()
    hurried = Signal()
    showing_began = Signal()
    swept = Signal(object)  # the moment whose cards leave the felt
    chips_moved = Signal(int, object)  # the seat, and its stakes before
    sounded = Signal(object)  # an effect's name, or the dealer's phrases
    save_failed = Signal(str)
    halted = Signal()
    round_ended = Signal()
    shoe_began = Signal()
    squeeze_cut_short = Signal(object)  # the round, which was settled before its cards were turned

    def __init__(
        self,
        game: Game,
        model: PreferenceModel,
        overruled: Callable[[Preferences], Preferences] = lambda chosen: chosen,
    ) -> None:
        """`overruled` gives the preferences as this mode needs them."""
        super().__init__()
        self.game, self.model, self._overruled = game, model, overruled
        self.preferences = overruled(model.now)
        self.flow = Flow(game, lambda: self.preferences, _Relay(self))
        self.clock = Clock(self)
        self._chosen_chips: dict[object, int] = {}
        self.toast: Toast | None = None
        self._chosen_seat: int | None = None
        self._spoken: tuple[str, ...] = ()
        self._toast_timer, self._repeat_timer = QTimer(self, singleShot=True), QTimer(self, singleShot=True)
        self._toast_timer.timeout.connect(self._drop_toast)
        self._repeat_timer.timeout.connect(self._repeat_next)
        self.clock.ticked.connect(self._let_time_pass)
        model.changed.connect(self.follow_preferences)

    @property
    def playback(self) -> Playback:
        return self.flow.playback

    @property
    def seat(self) -> int:
        """The active seat: the chosen one while it is playing."""
        playing = [seat.id for seat in self.game.seats.playing]
        return self._chosen_seat if self._chosen_seat in playing else playing[0]

    @seat.setter
    def seat(self, seat: int) -> None:
        self._chosen_seat = seat

    @property
    def chip(self) -> int:
        """The amount in hand. Each kind of table has its own."""
        return self._chosen_chips.get(self._kind_of_table()) or _first_chip(self.game.rules)

    @chip.setter
    def chip(self, cents: int) -> None:
        self._chosen_chips[self._kind_of_table()] = cents

    def _kind_of_table(self) -> object:
        return self.game.rules.rack, self.game.rules.hand_limits

    @property
    def pace(self) -> float:
        return motion.pace(self.preferences.speed)

    @property
    def moving(self) -> bool:
        return (self.playback.running and not self.playback.waiting) or self.clock.busy

    def stopwatch(self) -> Stopwatch:
        return Stopwatch(self.clock, lambda: self.pace)

    def reward_in(self, moment: Moment) -> Reward | None:
        """What a round came to for the active seat, if it had a bet."""
        seat, seats = self.seat, self.game.seats
        if moment.result and (own := [wager for wager in moment.wagers if wager.seat == seat]):
            name = seats[seat].title if sum(not each.figure for each in seats.values()) > 1 else ""
            return reward_for(own, moment.result.outcome, self.game.table_rules, name)
        return None

    def attempt(self, action: Callable[[Flow], object]) -> bool:
        """Do something to the flow, and show what came of it. A refusal is shown in place."""
        self.toast = None
        try:
            action(self.flow)
        except Refused as refusal:
            self._chosen_seat = self._chosen_seat if refusal.seat is None else refusal.seat
            self._say(Toast(str(refusal), refusal.bet))
            return False
        except StorageError as error:
            self.save_failed.emit(str(error))
            return False
        finally:
            self.refresh()
        return True

    def between_rounds(self, change: Callable[[Game], object]) -> None:
        """Change seats or money. Raises what `change` raises, for the caller to explain."""
        self.drop_motions()
        try:
            with self.flow.between_rounds() as game:
                change(game)
        finally:
            self.refresh()

    def drop_motions(self) -> None:
        self.clock.drop_motions()
        self.hurried.emit()

    def hurry(self) -> None:
        """Finish, but stop at a card that is the bettor's to turn."""
        self.flow.do(Action.SKIP, self.seat)
        self.refresh()
        # After the refresh, which may have started what comes of the jump.
        self.drop_motions()
        self.refresh()

    def finish(self) -> None:
        self.flow.finish()
        self.hurry()

    def come_to_rest(self) -> None:
        self.flow.come_to_rest()
        self.finish()

    def step_away(self) -> None:
        """Come to rest, unless a hand is being squeezed. That waits for the bettor to come back."""
        if self.flow.squeezed:
            self.hurry()
        else:
            self.come_to_rest()

    def halt(self) -> None:
        """Stop for good. A round under way stays unshown, so the next start shows it."""
        self.clock.by_hand = True
        self.clock.run(False)
        self.flow.stop_repeating()
        self._toast_timer.stop()
        self.halted.emit()

    def refresh(self, *, mere_beat: bool = False) -> None:
        """Play what takes no time, run the clock only if something moves, and tell the view."""
        self._play_on(0)
        if collected := self.game.collected:
            self.game.collected = ""
            self._say(Toast(tr("Commission collected: {amount}", amount=collected), None))
        if self.flow.repeat_is_due and not self._repeat_timer.isActive():
            pause = max(motion.REPEAT_PAUSE_SECONDS * self.pace, self._time_to_say(self.playback.known) - 1)
            self._repeat_timer.start(int(pause * 1000))
        # New phrases cut the old ones short, so the voice is never behind the table.
        if (phrases := self._phrases(self.playback.known)) is not self._spoken:
            self._spoken = phrases
            self.sounded.emit(phrases)
        self.moved_on.emit(mere_beat)
        self.clock.run(self.moving)
        self.changed.emit()

    def _phrases(self, moment: Moment) -> tuple[str, ...]:
        """A quick table has time only for the result."""
        chosen = self.preferences
        audible = chosen.voice and chosen.volume and not chosen.muted
        return moment.spoken if audible and (moment.result or self.pace >= 1) else ()

    def _time_to_say(self, moment: Moment) -> float:
        return seconds_to_say(self._phrases(moment)) if self.pace >= 1 else 0

    def _length_of(self, moment: Moment) -> float:
        seconds = motion.BEAT_SECONDS[moment.beat] * self.pace
        if (
            moment.beat is Beat.PAY
            and step_of([each for each in moment.wagers if each.seat == self.seat]) is Step.LONG_SHOT
        ):
            return seconds * motion.LONG_SHOT_LINGERS
        return max(seconds, self._time_to_say(moment)) if moment.beat in _WAIT_FOR_THE_VOICE else seconds

    def sound(self, moment: Moment) -> None:
        if cue := cue_for(moment, self.seat, motionless=not self.pace):
            self.sounded.emit(cue)

    def follow_preferences(self) -> None:
        self.preferences = self._overruled(self.model.now)
        self.refresh()

    def _repeat_next(self) -> None:
        if self.flow.repeat_is_due:
            self.attempt(Flow.repeat_next)

    def _say(self, toast: Toast) -> None:
        self.toast = toast
        self._toast_timer.start(int(motion.TOAST_SECONDS * 1000))

    def _drop_toast(self) -> None:
        self.toast = None
        self.refresh()

    def _let_time_pass(self, seconds: float) -> None:
        stage = self.flow.phase, self.playback.known.result
        if self._play_on(seconds) or not self.moving:
            self.refresh(
                mere_beat=stage == (self.flow.phase, self.playback.known.result) and self.playback.running
            )
        else:
            self.ticked.emit()

    def _play_on(self, seconds: float) -> bool:
        pace = self.pace
        began = self.flow.advance(seconds, self._length_of)
        # With no motion a whole round passes at once, and one sound is enough.
        for moment in began if pace else [each for each in began if each.beat is Beat.RESULT]:
            self.sound(moment)
        return bool(began)


class _Relay(Watcher):
    def __init__(self, presenter: Presenter) -> None:
        self._presenter = presenter

    def began_showing(self, first: Moment) -> None:
        self._presenter.sound(first)
        self._presenter.showing_began.emit()

    def swept(self, felt: Moment) -> None:
        self._presenter.swept.emit(felt)

    def chips_moved(self, seat: int, before: Stakes) -> None:
        self._presenter.sounded.emit("chip")
        self._presenter.chips_moved.emit(seat, before)

    def round_ended(self) -> None:
        self._presenter.round_ended.emit()

    def shoe_began(self) -> None:
        self._presenter.shoe_began.emit()

    def squeeze_cut_short(self, played: Round) -> None:
        self._presenter.squeeze_cut_short.emit(played)
