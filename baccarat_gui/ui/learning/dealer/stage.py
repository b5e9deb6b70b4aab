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
from baccarat_gui.training.dealing import DealerShift
from baccarat_gui.training.exercise import PickBetStep
from baccarat_gui.training.questions import stacks_of, stacks_text
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.art.buttons import ControlState
from baccarat_gui.ui.art.chips import chip_stack
from baccarat_gui.ui.art.labels import highlight_ring, tag
from baccarat_gui.ui.commands import key_name
from baccarat_gui.ui.learning import scenes
from baccarat_gui.ui.learning.dealer import felt
from baccarat_gui.ui.learning.dealer.layout import (
    MIN_NARROW_FELT_HEIGHT,
    MIN_WIDE_FELT_HEIGHT,
    MIN_WIDE_FELT_WIDTH,
    DealerLayout,
    spot_side,
)
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.scene.clock import Clock
from baccarat_gui.ui.scene.hotspot import focus_ring_sprites
from baccarat_gui.ui.scene.hotspots import Hotspots
from baccarat_gui.ui.scene.stage import FluidStage, Sprite
from baccarat_gui.ui.sound.cues import cue_for
from baccarat_gui.ui.table.felt import motion
from baccarat_gui.ui.table.felt.card_sprites import hand_sprites, opening_sprites, shoe_sprites, sweep_glides
from baccarat_gui.ui.table.felt.motion import Glide
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD, GOLD, IVORY

# The least room that each of the felt's two layouts needs, in units.
_MIN_WIDE_SIZE = QSizeF(MIN_WIDE_FELT_WIDTH + 20, MIN_WIDE_FELT_HEIGHT)
_MIN_NARROW_SIZE = QSizeF(920, MIN_NARROW_FELT_HEIGHT)
# A stage that is at least this many times as wide as it is tall is scaled for the wide layout.
_WIDE_STAGE_RATIO = 1.5
_MIN_SCALE = 0.01  # so that a stage with no size yet does not divide by zero

_MAX_CHIP_SCALE = 1.1
_COMMISSION_CHIP_SCALE = 0.56
_BET_NAME_HEIGHT = 17  # the room under a Tie or side bet's chips
_NO_SEAT = 0  # sounds are chosen for a seat's wins and losses, and the dealer has none


def _ring_around(area: QRectF) -> Sprite:
    return Sprite(
        highlight_ring(area.width(), area.height(), 8, BRIGHT_GOLD), area.center().x(), area.center().y()
    )


def _command_for(bet: Wager) -> str:
    """Return the id of the command whose key chooses a bet."""
    if bet.bet in HANDS:
        return f"seat-{bet.seat}"
    return f"side-{bet.seat}"


def _empty_playback() -> Playback:
    return Playback(Moment(Beat.REST, call=""))


class DealerStage(FluidStage):
    """Draws a `DealerShift` from the dealer's side, and animates its cards and chips.

    The shift holds the state of the table. The stage only reads it, and reports which bet is chosen.
    """

    cards_at_rest = Signal()  # it may be emitted several times for one animation

    def __init__(self, context: PageContext, page: QWidget, choose_bet: Callable[[Wager], object]) -> None:
        """`page` is given the keyboard's focus when the bet that had it can no longer be chosen."""
        super().__init__()
        self._context = context
        self._choose_bet = choose_bet
        self._shift: DealerShift | None = None
        self._close_up_groups: tuple[scenes.ChipGroup, ...] = ()
        self._glides: list[Glide] = []  # the cards and chips that are sliding off the felt
        self._bets_last_seen: list[Wager] = []  # compared with the shift's, to find the bets that were taken
        self._layout = DealerLayout(_MIN_WIDE_SIZE.width(), _MIN_WIDE_SIZE.height())
        self.playback = _empty_playback()
        self.hotspots = Hotspots(self, page)
        self.clock = Clock(self)
        self.clock.ticked.connect(self._advance)

    @property
    def _preferences(self) -> Preferences:
        return self._context.preferences.current

    @property
    def _time_factor(self) -> float:
        """What the chosen speed multiplies every duration by. It is 0 if animation is off."""
        return motion.pace(self._preferences.speed)

    @property
    def _sweep_seconds(self) -> float:
        """How long cards or chips take to slide off the felt."""
        return motion.SWEEP_SECONDS * self._time_factor

    def begin(self, shift: DealerShift) -> None:
        """Clear the felt for a new shoe."""
        self._shift = shift
        self._glides = []
        self._bets_last_seen = []
        self.playback = _empty_playback()

    def refresh(self, close_up_groups: tuple[scenes.ChipGroup, ...]) -> None:
        """Bring the felt up to date with the shift, with a close-up of these chips if there are any."""
        self._close_up_groups = close_up_groups
        self._place_hotspots()
        self.redraw()

    # Motion

    def play(self, moments: Sequence[Moment]) -> None:
        """Animate the shuffle, the burn or some dealing. A new hand first sweeps the old cards away."""
        seconds = self._sweep_seconds
        last_moment = self.playback.known_moment
        starts_new_hand = bool(last_moment.player) and not moments[0].player
        if seconds and starts_new_hand:
            start_time = self.clock.keep_moving(seconds)
            self._glides += sweep_glides(self._layout, last_moment, self._preferences, start_time, seconds)
        self.playback.play(moments)
        self._play_sound_for(self.playback.current_moment)
        self._bets_last_seen = list(self._shift.bets_on_felt) if self._shift else []
        self._advance(seconds=0)

    def sweep_taken_bets(self) -> None:
        """Slide any bets that have just left the felt into the dealer's tray."""
        shift = self._shift
        if shift is None:
            return
        taken_bets = [bet for bet in self._bets_last_seen if bet not in shift.bets_on_felt]
        self._bets_last_seen = list(shift.bets_on_felt)
        # When commission is collected after the last hand, the bets that go are not losing ones.
        is_working_on_commission = shift.commission_seat is not None
        if not taken_bets or is_working_on_commission:
            return
        self._context.presenter.sounded.emit("chips")
        seconds = self._sweep_seconds
        if seconds:
            for bet in taken_bets:
                on_spot = self._chips_sprite(shift, bet, bet.stake)
                in_tray = Sprite(on_spot.art, *self._layout.chip_tray, opacity=0)
                start_time = self.clock.keep_moving(seconds)
                self._glides.append(Glide(on_spot, in_tray, start_time, seconds))
        self._advance(seconds=0)

    def skip_animation(self) -> None:
        self.playback.finish()
        self._advance(seconds=0)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.skip_animation()

    def _play_sound_for(self, moment: Moment) -> None:
        """Play a moment's sound, unless animation is off."""
        if not self._time_factor:
            return
        sound = cue_for(moment, _NO_SEAT, motionless=False)
        if sound:
            self._context.presenter.sounded.emit(sound)

    def _duration_of(self, moment: Moment) -> float:
        return motion.BEAT_SECONDS[moment.beat] * self._time_factor

    def _advance(self, seconds: float) -> None:
        """Move the animation on and redraw. With 0 seconds, this starts or stops the clock after a change."""
        for moment in self.playback.advance(seconds, self._duration_of):
            self._play_sound_for(moment)
        if not self.playback.is_running:
            self.playback.progress = 1  # the felt rests on the end of a beat, while the learner makes a call
        self._glides = [glide for glide in self._glides if glide.start_time + glide.seconds > self.clock.now]
        self.clock.set_running(self.playback.is_running or self.clock.busy)
        self.redraw()
        if not self.playback.is_running:
            self.cards_at_rest.emit()

    # Layout

    def standalone_scale(self) -> float:
        """Return the largest scale at which the felt fits, in the layout that suits the stage's shape."""
        is_wide = self.width() >= _WIDE_STAGE_RATIO * self.height()
        min_size = _MIN_WIDE_SIZE if is_wide else _MIN_NARROW_SIZE
        scale = min(self.width() / min_size.width(), self.height() / min_size.height())
        return max(_MIN_SCALE, scale)

    def arrange(self, size: QSizeF) -> None:
        self._layout = DealerLayout(size.width(), size.height())
        self._place_hotspots()

    def _area_of(self, bet: Wager) -> QRectF:
        """Return a bet's spot, without the gaps between it and its neighbours."""
        return self._layout.spot(bet.seat, bet.bet).adjusted(3, 0, -3, -4)

    def _place_hotspots(self) -> None:
        """Put a hotspot on each unpaid bet, but only while the learner is taking or paying the bets.

        A hotspot is named after the command whose key chooses its bet.
        """
        shift = self._shift
        command_ids = []
        if shift is not None and isinstance(shift.step, PickBetStep):
            for bet in shift.unpaid_from_the_right():
                command_id = _command_for(bet)
                hotspot = self.hotspots.place(command_id, self._area_of(bet), partial(self._choose_bet, bet))
                chips_text = stacks_text(stacks_of(bet.stake, shift.rules), shift.rules)
                hotspot.describe(shift.name_of(bet), chips_text, key_name(command_id))
                command_ids.append(command_id)
        self.hotspots.keep_only(command_ids)
        for first, second in pairwise(self.hotspots):
            QWidget.setTabOrder(first, second)

    # The picture

    def backdrop(self, view: tuple[float, float, float, float]) -> Art:
        occupied_seats = range(0)
        has_commission_boxes = False
        if self._shift is not None:
            occupied_seats = self._shift.seats
            has_commission_boxes = self._shift.rules.commission_marked
        preferences = self._preferences
        cloth = preferences.felt_at(self._shift.rules) if self._shift else preferences.felt
        return felt.dealer_felt(
            self._layout, occupied_seats, has_commission_boxes, cloth, preferences.card_back
        )

    def sprites(self) -> Iterator[Sprite]:
        shift = self._shift
        if shift is None:
            return
        yield from shoe_sprites(self._layout, self.playback, shift.shoe, self._preferences)
        yield from self._spot_name_sprites(shift)
        yield from self._bet_sprites(shift)
        yield from self._commission_sprites(shift)
        yield from self._highlight_sprites(shift)
        yield from hand_sprites(self._layout, self.playback, self._preferences)
        yield from opening_sprites(self._layout, self.playback, self._preferences)
        for glide in self._glides:
            yield glide.sprite_at(self.clock.now)
        yield from self._close_up_sprites(shift)

    def _spot_name_sprites(self, shift: DealerShift) -> Iterator[Sprite]:
        """Yield the name of each empty spot. A spot is too small to hold both its name and chips."""
        covered_spots = {(bet.seat, spot_side(bet.bet)) for bet in shift.bets_on_felt}
        for seat, side in product(range(1, MAX_SEATS + 1), Side):
            if (seat, side) not in covered_spots:
                centre = self._layout.spot(seat, side).center()
                yield Sprite(felt.spot_name(side, self._layout.seat_width), centre.x(), centre.y())

    def _chips_sprite(self, shift: DealerShift, bet: Wager, cents: int, x_offset: float = 0) -> Sprite:
        """Return a stack of chips worth `cents`, on a bet's spot."""
        spot = self._layout.spot(bet.seat, bet.bet)
        # At a scale of 1, a stack is allowed 66 units of the spot's height.
        scale = min(_MAX_CHIP_SCALE, (spot.height() - 14) / 66)
        bottom_y = spot.bottom() - 9
        if bet.bet not in HANDS:  # leave room for the bet's name
            scale *= 0.8
            bottom_y -= _BET_NAME_HEIGHT
        return Sprite(chip_stack(cents, scale, shift.rules.rack), spot.center().x() + x_offset, bottom_y)

    def _bet_sprites(self, shift: DealerShift) -> Iterator[Sprite]:
        """Yield each bet's chips, with any payout beside them. A Tie or side bet also has a name tag."""
        for bet in shift.bets_on_felt:
            spot = self._layout.spot(bet.seat, bet.bet)
            if bet in shift.payouts:
                x_offset = min(42, spot.width() / 4)
                yield self._chips_sprite(shift, bet, bet.stake, -x_offset)
                yield self._chips_sprite(shift, bet, shift.payouts[bet], x_offset)
            else:
                yield self._chips_sprite(shift, bet, bet.stake)
            if bet.bet not in HANDS:
                name_tag = tag(bet_name(bet.bet, shift.rules), 14, spot.width() - 14, IVORY, GOLD)
                yield Sprite(name_tag, spot.center().x(), spot.bottom() - _BET_NAME_HEIGHT)

    def _commission_sprites(self, shift: DealerShift) -> Iterator[Sprite]:
        """Yield the chips that mark how much commission each seat owes."""
        for seat, owed_cents in shift.commission_owed.items():
            area = self._layout.commission_box(seat)
            chips = chip_stack(owed_cents, _COMMISSION_CHIP_SCALE, shift.rules.rack)
            yield Sprite(chips, area.center().x() + 12, area.bottom() - 4)

    def _highlight_sprites(self, shift: DealerShift) -> Iterator[Sprite]:
        """Yield rings round the bet and the box that are being worked on, and any bet pointed at."""
        if shift.current_bet:
            yield _ring_around(self._area_of(shift.current_bet))
        if shift.commission_seat:
            yield _ring_around(self._layout.commission_box(shift.commission_seat))
        for hotspot in self.hotspots:
            if hotspot.control_state in (ControlState.HOVERED, ControlState.PRESSED):
                yield _ring_around(hotspot.rect_on_stage)
        yield from focus_ring_sprites(self.hotspots)

    def _close_up_sprites(self, shift: DealerShift) -> Iterator[Sprite]:
        """Yield the enlarged chips of the seat that is being worked on, and the mat under them."""
        seat = shift.current_bet.seat if shift.current_bet else shift.commission_seat
        if not self._close_up_groups or not seat:
            return
        mat_area = self._layout.close_up_area(seat)
        yield Sprite(felt.close_up_mat(mat_area.width(), mat_area.height()), mat_area.left(), mat_area.top())
        chips_area = mat_area.adjusted(4, 2, -4, -2)
        chips = scenes.chips_close_up(chips_area.width(), chips_area.height(), self._close_up_groups)
        yield Sprite(chips, chips_area.left(), chips_area.top())
