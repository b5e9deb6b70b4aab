"""The dealer's felt in motion: the cards, the bets that can be clicked, and a close-up of the chips."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise, product

from PySide6.QtCore import QRectF, QSizeF, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.game.betting import Wager
from baccarat_gui.game.playback import Playback
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.game.reveal import Beat, Moment
from baccarat_gui.game.seats import MAX_SEATS
from baccarat_gui.training.dealing import Shift
from baccarat_gui.training.exercise import Choosing
from baccarat_gui.training.questions import stacks_of, stacks_text
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.art.chips import chip_stack
from baccarat_gui.ui.art.labels import Touch, ring, tag
from baccarat_gui.ui.commands import key_name
from baccarat_gui.ui.learning import scenes
from baccarat_gui.ui.learning.dealer import felt
from baccarat_gui.ui.learning.dealer.felt import DealerLayout
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.scene.clock import Clock
from baccarat_gui.ui.scene.hotspot import focus_ring
from baccarat_gui.ui.scene.hotspots import Hotspots
from baccarat_gui.ui.scene.stage import Fluid, Sprite
from baccarat_gui.ui.sound.cues import cue_for
from baccarat_gui.ui.table.felt import motion
from baccarat_gui.ui.table.felt.card_sprites import hand_sprites, opening_sprites, shoe_sprites, sweep
from baccarat_gui.ui.table.felt.motion import Glide
from baccarat_gui.ui.theme import BRIGHT_GOLD, GOLD, IVORY

# The least room that each of the felt's two layouts needs, in units.
_WIDE = QSizeF(felt.NARROW_BELOW + 20, felt.WIDE_HEIGHT)
_NARROW = QSizeF(920, felt.NARROW_HEIGHT)
_WIDEST_NARROW_FELT = 1.5  # times its height


def _ring_round(area: QRectF) -> Sprite:
    return Sprite(ring(area.width(), area.height(), 8, BRIGHT_GOLD), *area.center().toTuple())


class DealerStage(Fluid):
    """Draws a `Shift` from the dealer's side. Each bet's hotspot is named after its key's command."""

    shown = Signal()  # no cards are moving any more

    def __init__(self, context: Context, page: QWidget, choose: Callable[[Wager], object]) -> None:
        """`page` takes the focus from a bet that goes."""
        super().__init__()
        self._context = context
        self._choose = choose
        self._shift: Shift | None = None
        self._panes: tuple[scenes.ChipGroup, ...] = ()
        self._glides: list[Glide] = []
        self._bets_on_felt: list[Wager] = []
        self.places = DealerLayout(_WIDE.width(), _WIDE.height())
        self.playback = Playback(Moment(Beat.REST, ""))
        self.hotspots = Hotspots(self, page)
        self.clock = Clock(self)
        self.clock.ticked.connect(self._let_time_pass)

    @property
    def _look(self) -> Preferences:
        return self._context.preferences.now

    @property
    def _pace(self) -> float:
        return motion.pace(self._look.speed)

    def begin(self, shift: Shift) -> None:
        self._shift = shift
        self._glides = []
        self._bets_on_felt = []
        self.playback = Playback(Moment(Beat.REST, ""))

    def show_panes(self, panes: tuple[scenes.ChipGroup, ...]) -> None:
        """Redraw the felt, with a close-up of these chips if there are any."""
        self._panes = panes
        self._place_hotspots()
        self.redraw()

    # Motion

    def play(self, moments: Sequence[Moment]) -> None:
        seconds = motion.SWEEP_SECONDS * self._pace
        starts_a_new_hand = self.playback.known.player and not moments[0].player
        if seconds and starts_a_new_hand:
            began = self.clock.keep_moving(seconds)
            self._glides += sweep(self.places, self.playback.known, self._look, began, seconds)
        self.playback.play(moments)
        self._sound(self.playback.current)
        self._bets_on_felt = list(self._shift.stacks) if self._shift else []
        self._let_time_pass(0)

    def sweep_taken_bets(self) -> None:
        """Slide any bets that have just left the felt into the dealer's tray."""
        shift = self._shift
        if shift is None:
            return
        taken = [bet for bet in self._bets_on_felt if bet not in shift.stacks]
        self._bets_on_felt = list(shift.stacks)
        if not taken or shift.box is not None:
            return
        self._context.presenter.sounded.emit("chips")
        if seconds := motion.SWEEP_SECONDS * self._pace:
            for bet in taken:
                start = self._chips_sprite(shift, bet, bet.stake)
                end = Sprite(start.art, *self.places.tray, opacity=0)
                self._glides.append(Glide(start, end, self.clock.keep_moving(seconds), seconds))
        self._let_time_pass(0)

    def hurry(self) -> None:
        self.playback.finish()
        self._let_time_pass(0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hurry()

    def _sound(self, moment: Moment) -> None:
        if self._pace and (cue := cue_for(moment, 0, motionless=False)):
            self._context.presenter.sounded.emit(cue)

    def _seconds_of(self, moment: Moment) -> float:
        return motion.BEAT_SECONDS[moment.beat] * self._pace

    def _let_time_pass(self, seconds: float) -> None:
        for moment in self.playback.advance(seconds, self._seconds_of):
            self._sound(moment)
        if not self.playback.running:
            self.playback.progress = 1  # the felt rests on the end of a beat, while the learner makes a call
        self._glides = [glide for glide in self._glides if glide.began + glide.seconds > self.clock.now]
        self.clock.run(self.playback.running or self.clock.busy)
        self.redraw()
        if not self.playback.running:
            self.shown.emit()

    # Layout

    def own_unit(self) -> float:
        needed = _NARROW if self.width() < _WIDEST_NARROW_FELT * self.height() else _WIDE
        return max(0.01, min(self.width() / needed.width(), self.height() / needed.height()))

    def arrange(self, size: QSizeF) -> None:
        self.places = DealerLayout(size.width(), size.height())
        self._place_hotspots()

    def _area_of(self, bet: Wager) -> QRectF:
        return self.places.spot(bet.seat, bet.bet).adjusted(3, 0, -3, -4)

    def _place_hotspots(self) -> None:
        """Bets can be chosen only while the learner is taking or paying them."""
        shift = self._shift
        names = []
        if shift is not None and isinstance(shift.step, Choosing):
            for bet in shift.unpaid_from_the_right():
                command = f"seat-{bet.seat}" if bet.bet in HANDS else f"side-{bet.seat}"
                hotspot = self.hotspots.place(command, self._area_of(bet), partial(self._choose, bet))
                chips = stacks_text(stacks_of(bet.stake, shift.rules), shift.rules)
                hotspot.describe(shift.name_of(bet), chips, key_name(command))
                names.append(command)
        self.hotspots.keep_only(names)
        for first, second in pairwise(self.hotspots):
            QWidget.setTabOrder(first, second)

    # The picture

    def backdrop(self, view: tuple[float, float, float, float]) -> Art:
        seats = self._shift.seats if self._shift else range(0)
        has_boxes = self._shift is not None and self._shift.rules.commission_marked
        return felt.felt(self.places, seats, has_boxes, self._look.felt, self._look.card_back)

    def sprites(self) -> Iterator[Sprite]:
        shift = self._shift
        if shift is None:
            return
        yield from shoe_sprites(self.places, self.playback, shift.shoe, self._look)
        yield from self._empty_spot_names(shift)
        yield from self._bet_sprites(shift)
        yield from self._highlights(shift)
        yield from hand_sprites(self.places, self.playback, self._look)
        yield from opening_sprites(self.places, self.playback, self._look)
        for glide in self._glides:
            yield glide.at(self.clock.now)
        yield from self._close_up(shift)

    def _empty_spot_names(self, shift: Shift) -> Iterator[Sprite]:
        """A spot is too small to hold both its name and chips."""
        covered = {(bet.seat, bet.bet if bet.bet in HANDS else Side.TIE) for bet in shift.stacks}
        for seat, side in product(range(1, MAX_SEATS + 1), Side):
            if (seat, side) not in covered:
                name = felt.spot_name(side, self.places.seat_width)
                yield Sprite(name, *self.places.spot(seat, side).center().toTuple())

    def _chips_sprite(self, shift: Shift, bet: Wager, cents: int, aside: float = 0) -> Sprite:
        spot = self.places.spot(bet.seat, bet.bet)
        size = min(1.1, (spot.height() - 14) / 66)
        y = spot.bottom() - 9
        if bet.bet not in HANDS:  # leave room for the bet's name
            size *= 0.8
            y -= 17
        return Sprite(chip_stack(cents, size, shift.rules.rack), spot.center().x() + aside, y)

    def _bet_sprites(self, shift: Shift) -> Iterator[Sprite]:
        for bet in shift.stacks:
            spot = self.places.spot(bet.seat, bet.bet)
            if bet in shift.paid:
                apart = min(42, spot.width() / 4)
                yield self._chips_sprite(shift, bet, bet.stake, -apart)
                yield self._chips_sprite(shift, bet, shift.paid[bet], apart)
            else:
                yield self._chips_sprite(shift, bet, bet.stake)
            if bet.bet not in HANDS:
                name = tag(bet_name(bet.bet, shift.rules), 14, spot.width() - 14, IVORY, GOLD)
                yield Sprite(name, spot.center().x(), spot.bottom() - 17)
        for seat, owed in shift.owed.items():
            box = self.places.commission_box(seat)
            yield Sprite(chip_stack(owed, 0.56, shift.rules.rack), box.center().x() + 12, box.bottom() - 4)

    def _highlights(self, shift: Shift) -> Iterator[Sprite]:
        if shift.at:
            yield _ring_round(self._area_of(shift.at))
        if shift.box:
            yield _ring_round(self.places.commission_box(shift.box))
        for hotspot in self.hotspots:
            if hotspot.touch in (Touch.HOVERED, Touch.PRESSED):
                yield _ring_round(hotspot.rect_on_table)
        yield from focus_ring(self.hotspots)

    def _close_up(self, shift: Shift) -> Iterator[Sprite]:
        seat = shift.at.seat if shift.at else shift.box
        if self._panes and seat:
            area = self.places.close_up(seat)
            yield Sprite(felt.mat(area.width(), area.height()), area.left(), area.top())
            area.adjust(4, 2, -4, -2)
            yield Sprite(scenes.close_up(area.width(), area.height(), self._panes), area.left(), area.top())
