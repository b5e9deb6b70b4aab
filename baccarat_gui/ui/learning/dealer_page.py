"""The learner deals a shoe to computer bettors: for practice, or as an audition."""

import time
from collections.abc import Iterator
from functools import partial
from itertools import product
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QKeyEvent, QMouseEvent

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.game.betting import Wager
from baccarat_gui.game.playback import Playback
from baccarat_gui.game.reveal import Beat, Moment
from baccarat_gui.game.seats import MAX_SEATS
from baccarat_gui.i18n import tr
from baccarat_gui.training.dealing import AUDITION, Audition, Shift, Terms
from baccarat_gui.training.exercise import Choosing, Showing
from baccarat_gui.training.questions import stacks_of, stacks_text
from baccarat_gui.ui.art.base import text_width
from baccarat_gui.ui.art.chips import chip_stack
from baccarat_gui.ui.art.labels import ring, tag
from baccarat_gui.ui.commands import is_chord, is_key, key_name, title
from baccarat_gui.ui.learning import scenes
from baccarat_gui.ui.learning.auditions import verdict_on
from baccarat_gui.ui.learning.dealers_felt import (
    NARROW_BELOW,
    NARROW_HEIGHT,
    WIDE_HEIGHT,
    DealersLayout,
    dealers_felt,
    mat,
    spot_name,
)
from baccarat_gui.ui.learning.desk import DESK_HEIGHT, Desk
from baccarat_gui.ui.learning.review import Reviewed, clock_text
from baccarat_gui.ui.learning.sheet import TOP
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.scene.clock import Clock
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.scene.tiles import MARGIN
from baccarat_gui.ui.sound.cues import cue_for
from baccarat_gui.ui.table import motion
from baccarat_gui.ui.table.card_sprites import hand_sprites, opening_sprites, shoe_sprites, sweep
from baccarat_gui.ui.table.motion import Glide
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, IVORY, SANS, font


class DealerSheet(Desk):
    usual_height = TOP + WIDE_HEIGHT + DESK_HEIGHT + 8

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.shift: Shift | None = None
        self.rng, self.clock, self.playback = Random(), Clock(self), Playback(Moment(Beat.REST, ""))
        self.places = DealersLayout(NARROW_BELOW, WIDE_HEIGHT)
        self._glides: list[Glide] = []
        self._on_felt: list[Wager] = []
        self._standing = ""
        self.clock.ticked.connect(self._let_time_pass)

    def start(self, terms: Terms | None) -> None:
        """Without terms, it is the audition."""
        keep, rules = partial(self.keep, self.learning.save_answer), self.context.game.rules
        self.shift = Shift(rules, terms or AUDITION, self.rng, self.seconds, keep, corrects=terms is not None)
        self.playback, self._glides, self._on_felt = Playback(Moment(Beat.REST, "")), [], []
        self.begin(self.shift)

    def leave(self) -> None:
        shift, self.shift, self.exercise = self.shift, None, None
        self.clock.run(False)
        if shift is None or not shift.report.tries:
            return self.ended.emit(None)
        finished = shift.step is None
        shift.stop()
        if shift.corrects:
            if finished:
                self.keep(self.learning.mark_done, "deal-a-shoe")
            return self.ended.emit(
                Reviewed("deal-a-shoe", shift.report, "", partial(self.start, shift.terms))
            )
        audition = Audition(int(time.time()), shift.report, finished)
        self.keep(self.learning.save_audition, audition)
        return self.ended.emit(self.review_of(audition))

    def review_of(self, audition: Audition) -> Reviewed:
        again = partial(self.start, None)
        return Reviewed("audition", audition.report, verdict_on(audition), again, not audition.passed)

    # Motion

    @property
    def _pace(self) -> float:
        return motion.pace(self.context.preferences.now.speed)

    def stepped(self) -> None:
        assert self.shift is not None
        seconds, look = motion.SWEEP_SECONDS * self._pace, self.context.preferences.now
        gone = [each for each in self._on_felt if each not in self.shift.stacks]
        if isinstance(self.step, Showing):
            if seconds and not self.step.moments[0].player and self.playback.known.player:
                self._glides += sweep(
                    self.places, self.playback.known, look, self.clock.keep_moving(seconds), seconds
                )
            self.playback.play(self.step.moments)
            self._sound(self.playback.current)
        elif gone and self.shift.box is None:
            self.context.presenter.sounded.emit("chips")
            for stack in map(partial(self._stake_sprite, self.shift), gone if seconds else ()):
                taken = Sprite(stack.art, *self.places.tray, opacity=0)
                self._glides.append(Glide(stack, taken, self.clock.keep_moving(seconds), seconds))
        self._on_felt = list(self.shift.stacks)
        self._let_time_pass(0)

    def _sound(self, moment: Moment) -> None:
        if self._pace and (cue := cue_for(moment, 0, motionless=False)):
            self.context.presenter.sounded.emit(cue)

    def _let_time_pass(self, seconds: float) -> None:
        for moment in self.playback.advance(
            seconds, lambda each: motion.BEAT_SECONDS[each.beat] * self._pace
        ):
            self._sound(moment)
        if not self.playback.running:
            self.playback.progress = 1  # the felt rests on the end of a beat, while the learner makes a call
        self._glides = [each for each in self._glides if each.began + each.seconds > self.clock.now]
        self.clock.run(self.playback.running or self.clock.busy)
        if isinstance(self.step, Showing) and not self.playback.running:
            self.reply(None)
        else:
            self.redraw()

    def _hurry(self) -> None:
        self.playback.finish()
        self._let_time_pass(0)

    def tick(self) -> None:
        if self._standing != self._standing_text():
            self.refresh()

    # The picture

    def scene_words(self) -> str:
        known, shift = self.playback.known, self.shift
        left = [shift.name_of(each) for each in shift.stacks if each not in shift.paid] if shift else []
        if isinstance(self.step, Choosing):
            return f"{known.call}. {'; '.join(reversed(left))}"
        return tr("The cutting card is out.") * known.cutting_card_out

    def _standing_text(self) -> str:
        if (shift := self.shift) is None:
            return ""
        parts = [tr("Hand {hand}", hand=shift.hand)] * bool(shift.hand)
        if shift.corrects:
            return "  ·  ".join([*parts, tr("Mistakes: {count}", count=len(shift.report.mistakes))])
        pace = [tr("{count} hands an hour", count=shift.report.hands_an_hour)] * bool(shift.report.hands)
        return "  ·  ".join([*parts, *pace, clock_text(self.seconds())])

    def lay_out(self, width: float, height: float) -> float:
        if (shift := self.shift) is None:
            return height
        inner, look = width - 2 * MARGIN, self.context.preferences.now
        height = max(height, TOP + (NARROW_HEIGHT if inner < NARROW_BELOW else WIDE_HEIGHT) + DESK_HEIGHT + 8)
        self.places = places = DealersLayout(inner, height - TOP - DESK_HEIGHT - 8)
        self.head(title("deal-a-shoe" if shift.corrects else "audition"))
        self._standing = self._standing_text()
        left = width - MARGIN - min(text_width(self._standing, font(SANS, 19, 500)), 420)
        self.note(self._standing, left, 35, 420, 19, IVORY)
        self.picture(
            dealers_felt(places, shift.seats, shift.rules.commission_marked, look.felt, look.card_back),
            MARGIN,
            TOP,
        )
        self.moving(
            lambda: (each._replace(x=each.x + MARGIN, y=each.y + TOP) for each in self._felt_sprites(shift))
        )
        for stack in (
            sorted(shift.stacks, key=lambda each: -each.seat) if isinstance(self.step, Choosing) else ()
        ):
            if stack not in shift.paid:
                self._lay_stack(shift, stack)
        if (panes := self.panes()) and (seat := shift.at.seat if shift.at else shift.box):
            area = places.close_up(seat).translated(MARGIN, TOP)
            self.tile(mat, area)
            self.tile(scenes.close_up, area.adjusted(4, 2, -4, -2), panes)
        self.lay_desk(QRectF(MARGIN, TOP + places.height + 4, inner, DESK_HEIGHT))
        return height

    def _lay_stack(self, shift: Shift, stack: Wager) -> None:
        command = f"{'seat' if stack.bet in HANDS else 'side'}-{stack.seat}"
        area = self.places.spot(stack.seat, stack.bet).adjusted(3, 0, -3, -4).translated(MARGIN, TOP)
        control = self.button(command, area, partial(self.reply, stack))
        chips = stacks_text(stacks_of(stack.stake, shift.rules), shift.rules)
        control.describe(shift.name_of(stack), chips, key_name(command))

    def _stake_sprite(self, shift: Shift, stack: Wager, cents: int = 0, aside: float = 0) -> Sprite:
        spot = self.places.spot(stack.seat, stack.bet)
        size = min(1.1, (spot.height() - 14) / 66) * (1 if stack.bet in HANDS else 0.8)
        y = spot.bottom() - (9 if stack.bet in HANDS else 26)
        return Sprite(chip_stack(cents or stack.stake, size, shift.rules.rack), spot.center().x() + aside, y)

    def _felt_sprites(self, shift: Shift) -> Iterator[Sprite]:
        places, look, rules = self.places, self.context.preferences.now, shift.rules
        yield from shoe_sprites(places, self.playback, shift.shoe, look)
        taken = {(each.seat, each.bet if each.bet in HANDS else Side.TIE) for each in shift.stacks}
        for seat, side in product(range(1, MAX_SEATS + 1), Side):
            if (seat, side) not in taken:  # a spot is too small for both its name and chips
                yield Sprite(spot_name(side, places.seat_width), *places.spot(seat, side).center().toTuple())
        for stack in shift.stacks:
            spot = places.spot(stack.seat, stack.bet)
            apart = min(42, spot.width() / 4) * (stack in shift.paid)
            yield self._stake_sprite(shift, stack, 0, -apart)
            if stack in shift.paid:
                yield self._stake_sprite(shift, stack, shift.paid[stack], apart)
            if stack.bet not in HANDS:
                name = tag(bet_name(stack.bet, rules), 14, spot.width() - 14, IVORY, GOLD)
                yield Sprite(name, spot.center().x(), spot.bottom() - 17)
        for seat, owed in shift.owed.items():
            box = places.commission_box(seat)
            yield Sprite(chip_stack(owed, 0.56, rules.rack), box.center().x() + 12, box.bottom() - 4)
        lit = [places.spot(shift.at.seat, shift.at.bet).adjusted(3, 0, -3, -4)] if shift.at else []
        for area in lit + ([places.commission_box(shift.box)] if shift.box else []):
            yield Sprite(ring(area.width(), area.height(), 8, BRIGHT_GOLD), *area.center().toTuple())
        yield from hand_sprites(places, self.playback, look)
        yield from opening_sprites(places, self.playback, look)
        yield from (glide.at(self.clock.now) for glide in self._glides)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._hurry()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        named = [
            name for name in self.controls if name.startswith(("seat-", "side-")) and is_chord(event, name)
        ]
        if named:
            self.controls[named[0]].click()
        elif isinstance(self.step, Showing) and (is_key(event, "deal") or is_key(event, "press")):
            self._hurry()
        else:
            super().keyPressEvent(event)
