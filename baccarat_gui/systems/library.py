"""The well-known systems that come with the game, to run as they are or to copy and change.

Each system's key is its name on the command line, and is stored in saved games, so it must not change.
"""

from fractions import Fraction

from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import DerivedRoad
from baccarat_gui.i18n import translatable
from baccarat_gui.systems.picks import (
    CountPick,
    EchoPick,
    FixedPick,
    PatternsPick,
    Pick,
    RoadPick,
    StreakPick,
    SwitchPick,
    TemplatePick,
)
from baccarat_gui.systems.staking import PLANS, PercentPlan, Progression, StakingPlan
from baccarat_gui.systems.system import System

_ALWAYS_BANKER = FixedPick(Side.BANKER.value)


def _shipped(
    name: str,
    pick: Pick = _ALWAYS_BANKER,
    staking: StakingPlan = PLANS["flat"],
    stop_win: int = 0,
    stop_loss: int = 0,
) -> System:
    return System(name, pick, staking, stop_win, stop_loss, shipped=True)


def _count(bet: str, tags: tuple[int, ...], true_count: int) -> CountPick:
    return CountPick(bet, tuple(map(Fraction, tags)), Fraction(true_count))


# The name to show for each of PLANS.
PLAN_NAMES = {
    "flat": translatable("Flat"),
    "martingale": translatable("Martingale"),
    "paroli": translatable("Paroli"),
    "dalembert": translatable("D'Alembert"),
    "fibonacci": translatable("Fibonacci"),
    "labouchere": translatable("Labouchere"),
    "oscar": translatable("Oscar's Grind"),
    "1-3-2-6": translatable("1-3-2-6"),
}

# Systems that always bet on Banker, and differ in how much they bet.
STAKING_SYSTEMS = {
    **{plan: _shipped(name, staking=PLANS[plan]) for plan, name in PLAN_NAMES.items()},
    "grand-martingale": _shipped(
        translatable("Grand Martingale"), staking=Progression((1, 3, 7, 15, 31, 63)).ladder
    ),
    "two-on-paper": _shipped(translatable("Two on Paper"), staking=Progression((0, 0, 1, 2)).ladder),
    "three-percent": _shipped(translatable("Three Percent"), staking=PercentPlan(Fraction(3))),
    "hit-and-run": _shipped(
        translatable("Hit and Run"),
        staking=Progression((1, 3, 2, 4), on_wins=True).ladder,
        stop_win=100 * DOLLAR,
        stop_loss=200 * DOLLAR,
    ),
}
# Systems that choose a side from the results so far.
PICKING_SYSTEMS = {
    "follow-the-shoe": _shipped(translatable("Follow the Shoe"), EchoPick(1, same=True)),
    "avant-dernier": _shipped(translatable("Avant-Dernier"), EchoPick(2, same=True)),
    "ride-the-dragon": _shipped(translatable("Ride the Dragon"), StreakPick(4, follows=True)),
    "break-the-streak": _shipped(
        translatable("Break the Streak"), StreakPick(3, follows=False), Progression((1, 2, 4)).ladder
    ),
    "two-strikes": _shipped(translatable("Two Strikes"), SwitchPick(Side.BANKER, losses=2)),
    "six-in-turn": _shipped(translatable("Six in Turn"), TemplatePick("PBPPBB"), PLANS["martingale"]),
    "follow-the-chop": _shipped(
        translatable("Follow the Chop"), PatternsPick((("BPB", Side.PLAYER), ("PBP", Side.BANKER)))
    ),
    "big-eye-red": _shipped(translatable("Big Eye Red"), RoadPick(DerivedRoad.BIG_EYE, red=True)),
}
# Systems that count cards for a side bet. The tags and true counts are Eliot Jacobson's.
COUNTING_SYSTEMS = {
    "count-7": _shipped(
        translatable("Three-Card 7 Count"),
        _count("banker_three_card_7", (0, 0, 0, -1, -1, -1, -1, 2, 2, 0), true_count=4),
    ),
    "count-8": _shipped(
        translatable("Three-Card 8 Count"),
        _count("player_three_card_8", (1, 1, -2, -2, -2, -1, -1, -2, 4, 1), true_count=11),
    ),
    "count-9-over-7": _shipped(
        translatable("9 over 7 Count"),
        _count("natural_9_over_7", (0, 1, 1, 1, 1, 1, -5, 1, -5, 1), true_count=6),
    ),
}
LIBRARY = STAKING_SYSTEMS | PICKING_SYSTEMS | COUNTING_SYSTEMS
