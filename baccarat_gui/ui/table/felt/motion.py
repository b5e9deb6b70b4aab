"""The timings of the table's animations, and the arithmetic of moving a sprite.

Times are in seconds at the normal speed. A progress runs from 0 at the start of a movement to 1 at its end.
"""

from typing import NamedTuple

from baccarat_gui.game.reveal import Beat, Moment
from baccarat_gui.i18n import translatable
from baccarat_gui.ui.scene.stage import Sprite


class DealingSpeed(NamedTuple):
    """A speed that can be chosen in Settings."""

    name: str
    time_factor: float  # what the timings are multiplied by


class TimeSpan(NamedTuple):
    """The seconds at which a part of an animation starts and ends."""

    start: float
    end: float


# The keys are stored in the preferences.
SPEEDS = {
    "relaxed": DealingSpeed(translatable("Relaxed"), 1.7),
    "normal": DealingSpeed(translatable("Normal"), 1.0),
    "fast": DealingSpeed(translatable("Fast"), 0.37),
    "instant": DealingSpeed(translatable("Instant (no motion)"), 0.0),
}
# A hand is shown as a series of beats, such as dealing one card or paying the winners.
BEAT_SECONDS = {
    Beat.REST: 0.0,
    Beat.SHUFFLE: 1.5,
    Beat.SHUFFLE_FOR_CUT: 1.2,
    Beat.SHOW_BURN: 1.1,
    Beat.BURN: 1.1,
    Beat.CLOSE_BETS: 0.15,
    Beat.CUTTING_CARD: 0.8,
    Beat.DEAL: 0.26,
    Beat.FLIP: 0.3,
    Beat.SQUEEZE: 0.65,  # once the person has turned the card
    Beat.PEEL: 0.0,  # `peel_seconds` gives its length
    Beat.CALL: 0.2,
    Beat.RESULT: 0.4,
    Beat.TAKE_LOSSES: 0.4,
    Beat.PAY_WINS: 0.8,
    Beat.RETURN_CHIPS: 0.35,
}
CHIP_SECONDS = 0.24  # for a chip to fly to or from a spot
SWEEP_SECONDS = 0.36  # for the last hand's cards to be swept away
BEND_SECONDS = 0.28  # for a squeezed card to bend or spring back by itself
PASS_SECONDS = 0.3  # for cards to slide to the seat that squeezes them, or back
TOAST_SECONDS = 3.0  # for which a short message stays on the felt
REPEAT_PAUSE_SECONDS = 0.6  # between two hands while bets are being repeated
PLAQUE_SECONDS = 0.3  # for the plaque that announces a win to appear
BURST_SECONDS = 2.0  # for the celebration of a big win
COMPUTER_BETS_SECONDS = 0.45  # over which the computer players' bets are spread
OPPONENT_BET_SECONDS = 0.6  # between one bet of a tournament and the next

# How long the console takes to count a win up. The index is the size of the reward in `game/reward.py`:
# none, an ordinary win, a bonus or a long shot.
COUNT_UP_SECONDS = (0.0, 0.45, 0.8, 1.4)
# Paying a bet at long odds takes this many times as long as an ordinary payout.
LONG_SHOT_TIME_FACTOR = 2.2

# How the other seats' bets are settled, timed from the result.
OTHER_SEATS_TAKE_SPAN = TimeSpan(0.4, 0.8)  # the dealer takes the losing bets
OTHER_SEATS_PAY_SPAN = TimeSpan(0.8, 1.2)  # the dealer pays the winning bets
OTHER_SEATS_RETURN_SPAN = TimeSpan(1.6, 1.95)  # the chips that are left return to their seats

# The most time that computer players spend squeezing, in all, from the deal to the result.
_PEELING_SECONDS = 2.99
# A hand's share of that is divided among its three cards. The first is only glanced at.
_PEELING_SHARE_BY_CARD = (0.2, 0.45, 0.35)
_FASTEST_PEELING = 0.6  # as a factor of the timings. Any faster, and the pips could not be seen

_GLIDE_LIFT = 14  # in layout units


def pace(speed: str) -> float:
    """Return what the timings are multiplied by at a speed. An unknown speed counts as normal."""
    return SPEEDS.get(speed, SPEEDS["normal"]).time_factor


def peel_seconds(moment: Moment, time_factor: float) -> float:
    """Return how long a computer player takes over a card. It does not depend on any card, seen or not."""
    if not time_factor:
        return 0
    _, index = moment.moving_cards[0]
    hands_peeled = sum(not holder.is_person for holder in moment.holders)
    longest_seconds = _PEELING_SECONDS / hands_peeled * _PEELING_SHARE_BY_CARD[index]
    return longest_seconds * min(1, max(time_factor, _FASTEST_PEELING))


def progress_between(progress: float, start: float, end: float) -> float:
    """Return how far `progress` has come from `start` to `end`. It is 0 before `start`, and 1 after `end`."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def ease_out(progress: float) -> float:
    """Reshape a steady progress so that it starts quickly and slows to a stop."""
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    """Reshape a steady progress so that it starts and ends slowly."""
    return progress * progress * (3 - 2 * progress)


def sprite_between(start: Sprite, end: Sprite, progress: float, lift: float = 0) -> Sprite:
    """Return a sprite that is part of the way from `start` to `end`, and has the art of `end`.

    The path bows upwards, by `lift` layout units at its middle.
    """
    if progress >= 1:
        return end
    rise = lift * 4 * progress * (1 - progress)
    x = start.x + (end.x - start.x) * progress
    y = start.y + (end.y - start.y) * progress - rise
    angle = start.angle + (end.angle - start.angle) * progress
    scale = start.scale + (end.scale - start.scale) * progress
    opacity = start.opacity + (end.opacity - start.opacity) * progress
    return Sprite(end.art, x, y, angle, scale, opacity)


class Glide(NamedTuple):
    """A card or some chips moving across the felt by the clock, and not as one of the beats of a hand."""

    start: Sprite
    end: Sprite
    start_time: float  # the clock's time at the start, in seconds
    seconds: float  # how long the movement takes
    # For a bet's chips: the seat's id, the bet's id, and the cents that have yet to land on the spot.
    # The cents are 0 for chips that are leaving the spot.
    carried_chips: tuple[int, str, int] | None = None

    def sprite_at(self, now: float) -> Sprite:
        """Return the sprite as it is at this time on the clock."""
        progress = progress_between(now, self.start_time, self.start_time + self.seconds)
        return sprite_between(self.start, self.end, ease_out(progress), _GLIDE_LIFT)
