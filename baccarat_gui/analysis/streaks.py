"""The shares and streaks of some shoes, beside what chance predicts for shoes of those lengths."""

import math
import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from baccarat_gui.analysis.estimates import Z_95
from baccarat_gui.analysis.odds import fresh_odds
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import Rules

LONGEST = 8  # longer streaks are counted with these
_STREAK = re.compile("B+|P+")


class Tally(NamedTuple):
    """How often something happened, beside what chance predicts."""

    seen: int
    expected: float
    reach: float  # about 19 results in 20 are this near to the expected one

    @property
    def is_unusual(self) -> bool:
        # Counts are whole, so a rare thing that happened once is no surprise.
        return abs(self.seen - self.expected) > self.reach + 0.5


class Statistics(NamedTuple):
    """The winners and the streaks of some shoes."""

    shoes: int
    hands: int
    shares: dict[Side, Tally]
    streaks: list[Tally]  # of one hand, of two, and so on
    longest: int


def _at_least(length: int, decisions: int, chance: float) -> float:
    """A side's streak of so many begins the shoe, or follows the other side."""
    return chance**length * (1 + (decisions - length) * (1 - chance)) if decisions >= length else 0


def statistics(shoes: Iterable[str]) -> Statistics:
    """Hands are taken as independent, at a fresh eight-deck shoe's chances. A tie ends no streak."""
    chances = {side: fresh_odds(Rules())[side].win_chance for side in Side}
    winners, sizes, streaks = Counter[Side](), Counter[int](), Counter[int]()
    for letters in shoes:
        winners.update({side: letters.count(side.letter) for side in Side})
        sizes[len(decisions := letters.replace(Side.TIE.letter, ""))] += 1
        streaks.update(map(len, _STREAK.findall(decisions)))
    hands, banker = winners.total(), chances[Side.BANKER] / (1 - chances[Side.TIE])

    def expected(length: int) -> float:
        return sum(
            count * _at_least(length, size, p) for size, count in sizes.items() for p in (banker, 1 - banker)
        )

    def of_length(length: int) -> Tally:
        last = length == LONGEST
        mean = expected(length) - (0 if last else expected(length + 1))
        seen = sum(count for own, count in streaks.items() if own == length or (last and own > length))
        # Streaks crowd each other out. This is the variance for a fair coin, which the two hands nearly are.
        crowding = (2 * length - 1) / 2**length if last else (2 * length - 3) / 2 ** (length + 1)
        return Tally(seen, mean, Z_95 * math.sqrt(max(mean, 0) * (1 - crowding)))

    shares = {
        side: Tally(winners[side], hands * p, Z_95 * math.sqrt(hands * p * (1 - p)))
        for side, p in chances.items()
    }
    return Statistics(
        sizes.total(), hands, shares, [*map(of_length, range(1, LONGEST + 1))], max(streaks, default=0)
    )
