"""Every timing of the table, and how things move."""

from typing import NamedTuple

from baccarat_gui.game.reveal import Beat
from baccarat_gui.i18n import translatable
from baccarat_gui.ui.scene.stage import Sprite

# Each speed's name, and its multiple of the timings below.
SPEEDS = {
    "relaxed": (translatable("Relaxed"), 1.7),
    "normal": (translatable("Normal"), 1.0),
    "fast": (translatable("Fast"), 0.37),
    "instant": (translatable("Instant (no motion)"), 0.0),
}
BEAT_SECONDS = {
    Beat.REST: 0.0,
    Beat.SHUFFLE: 1.5,
    Beat.RIFFLE: 1.2,
    Beat.SHOW_BURN: 1.1,
    Beat.BURN: 1.1,
    Beat.CLOSE_BETS: 0.15,
    Beat.CUTTING_CARD: 0.8,
    Beat.DEAL: 0.26,
    Beat.FLIP: 0.3,
    Beat.SQUEEZE: 0.8,  # once the bettor has turned the card
    Beat.CALL: 0.2,
    Beat.RESULT: 0.4,
    Beat.TAKE: 0.4,
    Beat.PAY: 0.8,
    Beat.HOME: 0.35,
}
CHIP_SECONDS = 0.24
SWEEP_SECONDS = 0.36
BEND_SECONDS = 0.28
TOAST_SECONDS = 3.0
REPEAT_PAUSE_SECONDS = 0.6
PLAQUE_SECONDS, BURST_SECONDS = 0.3, 2.0
COUNT_SECONDS = (0.0, 0.45, 0.8, 1.4)  # by the step of the reward
LONG_SHOT_LINGERS = 2.2  # times the usual payout
COMPANY_BETS_SECONDS = 0.45
RIVAL_SECONDS = 0.6  # between one bet of a tournament and the next
# From the result: when the other seats' losers are taken, their winners paid, and all sent home.
OTHERS_TAKEN, OTHERS_PAID, OTHERS_HOME = (0.4, 0.8), (0.8, 1.2), (1.6, 1.95)


def pace(speed: str) -> float:
    return SPEEDS.get(speed, SPEEDS["normal"])[1]


def part(progress: float, start: float, end: float) -> float:
    """How far `progress` has come through the stretch from `start` to `end`."""
    return min(1.0, max(0.0, (progress - start) / (end - start)))


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


def between(start: Sprite, end: Sprite, progress: float, lift: float = 0) -> Sprite:
    """`end`'s art, part of the way from `start`, on a path that bows upwards by `lift`."""
    if progress >= 1:
        return end
    x, y, angle, scale, opacity = (a + (b - a) * progress for a, b in zip(start[1:6], end[1:6], strict=True))
    return Sprite(end.art, x, y - lift * 4 * progress * (1 - progress), angle, scale, opacity)


class Glide(NamedTuple):
    """Something on its way across the felt, outside any round."""

    start: Sprite
    end: Sprite
    began: float
    seconds: float
    carries: tuple[int, str, int] | None = None  # seat, bet and cents that have yet to land

    def at(self, now: float) -> Sprite:
        return between(self.start, self.end, ease_out(part(now, self.began, self.began + self.seconds)), 14)
