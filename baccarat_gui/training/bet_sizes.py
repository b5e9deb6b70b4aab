"""Bet sizes as real bettors choose them: whole chips, at three levels up to the table's maximum.

All amounts are in cents.
"""

from collections import defaultdict
from enum import IntEnum
from functools import lru_cache
from random import Random

from baccarat_gui.core.money import DOLLAR, in_chips, payout_pieces
from baccarat_gui.core.outcome import HANDS
from baccarat_gui.core.rules import Rules

MOST_COLOURS = 3  # a bet with more colours of chip is grouped with the bets that have this many
_MOST_CHIPS_IN_A_BET = 14
_MOST_OF_THE_LARGEST_CHIP = 10
_MOST_STAKES_AT_A_LEVEL = 2000
# A level is divided into roughly this many bet sizes, unless the table's minimum asks for a larger step.
_SIZES_ON_PLAYER_OR_BANKER = 200
_SIZES_ON_OTHER_BETS = 20
_SIZES_NEAR_THE_MINIMUM = 16


class BetSizeLevel(IntEnum):
    """A range of bet sizes. Its largest bet is the table's maximum divided by its value.

    The members' names are stored in topics and with best scores.
    """

    LOW = 50
    MIDDLE = 5
    HIGH = 1


def largest_stake_at(bet: str, rules: Rules, level: BetSizeLevel) -> int:
    """Return a level's largest bet size. It is in whole dollars, and never below the table's minimum."""
    table_minimum, table_maximum = rules.limits(bet)
    # Beyond this, the table has no chip that is large enough, and nobody could count the stack.
    countable_maximum = min(table_maximum, _MOST_OF_THE_LARGEST_CHIP * rules.rack[-1])
    whole_dollars = countable_maximum // level // DOLLAR
    return max(table_minimum, whole_dollars * DOLLAR)


def _step_between_stakes(bet: str, rules: Rules, largest_stake: int) -> int:
    """Return the chip of which every bet size at a level is a multiple."""
    table_minimum, _ = rules.limits(bet)
    size_count = _SIZES_ON_PLAYER_OR_BANKER if bet in HANDS else _SIZES_ON_OTHER_BETS
    widest_step = max(
        largest_stake // size_count,
        min(table_minimum, largest_stake // _SIZES_NEAR_THE_MINIMUM),
        min(table_minimum, rules.rack[0]),
        DOLLAR,
    )
    return max(chip for chip in payout_pieces(rules.rack) if chip <= widest_step)


def _chip_count(stake: int, rules: Rules) -> int:
    return sum(count for _, count in in_chips(stake, rules.rack))


def _stakes_at(bet: str, rules: Rules, level: BetSizeLevel) -> list[int]:
    """Return a level's bet sizes, largest first. There is always at least one."""
    table_minimum, _ = rules.limits(bet)
    largest_stake = largest_stake_at(bet, rules, level)
    lower_levels = [other for other in BetSizeLevel if other > level]  # a larger divisor means smaller bets
    top_of_lower_levels = max((largest_stake_at(bet, rules, other) for other in lower_levels), default=0)
    largest_excluded = max(top_of_lower_levels, table_minimum - 1)

    step = _step_between_stakes(bet, rules, largest_stake)
    first_stake = largest_stake // step * step
    stakes = list(range(first_stake, largest_excluded, -step)[:_MOST_STAKES_AT_A_LEVEL])
    if not stakes:
        return [largest_stake]
    easily_counted = [stake for stake in stakes if _chip_count(stake, rules) <= _MOST_CHIPS_IN_A_BET]
    return easily_counted or stakes


def colours_in(cents: int, rules: Rules) -> int:
    """Return how many colours of chip an amount takes, up to `MOST_COLOURS`."""
    return min(len(in_chips(cents, rules.rack)), MOST_COLOURS)


@lru_cache(maxsize=256)
def stakes_by_colours(bet: str, rules: Rules, level: BetSizeLevel) -> dict[int, list[int]]:
    """Return every bet size of a level, grouped by how many colours of chip it takes."""
    groups = defaultdict(list)
    for stake in _stakes_at(bet, rules, level):
        groups[colours_in(stake, rules)].append(stake)
    return dict(sorted(groups.items()))


def level_of(cents: int, bet: str, rules: Rules) -> BetSizeLevel:
    """Return the lowest level that reaches this bet size, or the highest level if none does."""
    for level in BetSizeLevel:
        if cents <= largest_stake_at(bet, rules, level):
            return level
    return BetSizeLevel.HIGH


def random_stake(bet: str, rules: Rules, level: BetSizeLevel, rng: Random) -> int:
    """Return one of a level's bet sizes. All are equally likely."""
    stakes = []
    for group in stakes_by_colours(bet, rules, level).values():
        stakes += group
    return rng.choice(stakes)
