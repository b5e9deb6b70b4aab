"""Bet sizes as bettors choose them: whole chips, at three levels up to the table's maximum."""

from collections import defaultdict
from enum import IntEnum
from functools import lru_cache
from random import Random

from baccarat_gui.core.money import DOLLAR, in_chips, payout_pieces
from baccarat_gui.core.outcome import HANDS
from baccarat_gui.core.rules import Rules

MOST_COLOURS = 3  # more are counted with these
_TALLEST = 14  # chips


class Level(IntEnum):
    """A range of bet sizes. Its largest bet is the table's maximum divided by its value."""

    LOW = 50
    MIDDLE = 5
    HIGH = 1


def highest(bet: str, rules: Rules, level: Level) -> int:
    least, most = rules.limits(bet)
    # Beyond this the rack has no chip large enough, and nobody could count the stack.
    return max(least, min(most, 10 * rules.rack[-1]) // level // DOLLAR * DOLLAR)


def _all_at(bet: str, rules: Rules, level: Level) -> list[int]:
    least, top = rules.limits(bet)[0], highest(bet, rules, level)
    below = max((highest(bet, rules, each) for each in Level if each > level), default=0)
    finest = max(
        top // (200 if bet in HANDS else 20), min(least, top // 16), min(least, rules.rack[0]), DOLLAR
    )
    step = max(piece for piece in payout_pieces(rules.rack) if piece <= finest)
    stakes = list(range(top // step * step, max(below, least - 1), -step)[:2000])
    countable = [each for each in stakes if sum(count for _, count in in_chips(each, rules.rack)) <= _TALLEST]
    return countable or stakes or [top]


def colours_in(cents: int, rules: Rules) -> int:
    return min(len(in_chips(cents, rules.rack)), MOST_COLOURS)


@lru_cache(maxsize=256)
def stakes_by_colours(bet: str, rules: Rules, level: Level) -> dict[int, list[int]]:
    """Every stake of a level, by how many colours of chip it takes."""
    found = defaultdict(list)
    for stake in _all_at(bet, rules, level):
        found[colours_in(stake, rules)].append(stake)
    return dict(sorted(found.items()))


def level_of(cents: int, bet: str, rules: Rules) -> Level:
    return next((level for level in Level if cents <= highest(bet, rules, level)), Level.HIGH)


def some_stake(bet: str, rules: Rules, level: Level, rng: Random) -> int:
    return rng.choice([each for same in stakes_by_colours(bet, rules, level).values() for each in same])
