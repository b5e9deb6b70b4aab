"""Counts the winners and streaks of some shoes, beside what chance predicts for shoes of those lengths.

A streak is a run of wins by Banker, or by Player. A tie does not end a streak, so ties are left out, and
the hands that remain are called decisions. The predictions treat hands as independent, with the chances of
a fresh eight-deck shoe.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from baccarat_gui.analysis.estimates import Z_95
from baccarat_gui.analysis.odds import fresh_odds
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import Rules

# Streaks of this length and all longer ones are counted together.
LONGEST_TALLIED = 8
_STREAK = re.compile("B+|P+")


class ChanceTally(NamedTuple):
    """How often something happened, beside what chance predicts."""

    seen: int
    expected: float
    margin: float  # About 19 results in 20 are within this distance of the expected one.

    @property
    def is_unusual(self) -> bool:
        """Whether the count is outside the range that chance usually gives."""
        # Counts are whole, so half a count is allowed. A rare thing that happened once is no surprise.
        return abs(self.seen - self.expected) > self.margin + 0.5


class StreakStatistics(NamedTuple):
    """The winners and the streaks of some shoes."""

    shoes: int
    hands: int
    shares: dict[Side, ChanceTally]  # How many hands Player won, Banker won, and were ties.
    streaks: list[ChanceTally]  # The streaks of one hand, of two, and so on up to `LONGEST_TALLIED`.
    longest: int  # The length of the longest streak.


def streak_statistics(shoes: Iterable[str]) -> StreakStatistics:
    """Return the statistics of some shoes, each of which is given as its winners, such as "BBPTB"."""
    wins = Counter[Side]()
    shoes_by_decisions = Counter[int]()
    streaks_by_length = Counter[int]()
    for letters in shoes:
        for side in Side:
            wins[side] += letters.count(side.letter)
        decisions = letters.replace(Side.TIE.letter, "")
        shoes_by_decisions[len(decisions)] += 1
        streaks_by_length.update(map(len, _STREAK.findall(decisions)))

    hands = wins.total()
    odds = fresh_odds(Rules())
    banker_share = odds[Side.BANKER].win_chance / (1 - odds[Side.TIE].win_chance)
    streaks = [
        _tally_streaks(length, streaks_by_length, shoes_by_decisions, banker_share)
        for length in range(1, LONGEST_TALLIED + 1)
    ]
    return StreakStatistics(
        shoes=shoes_by_decisions.total(),
        hands=hands,
        shares={side: _tally_wins(wins[side], hands, odds[side].win_chance) for side in Side},
        streaks=streaks,
        longest=max(streaks_by_length, default=0),
    )


def _tally_wins(wins: int, hands: int, chance: float) -> ChanceTally:
    variance = hands * chance * (1 - chance)
    return ChanceTally(seen=wins, expected=hands * chance, margin=Z_95 * math.sqrt(variance))


def _tally_streaks(
    length: int, streaks_by_length: Counter[int], shoes_by_decisions: Counter[int], banker_share: float
) -> ChanceTally:
    """Tally the streaks of one length. `banker_share` is the chance that Banker wins a decision."""
    expected = _expected_streaks_of_at_least(length, shoes_by_decisions, banker_share)
    # Streaks crowd each other out, which makes their variance smaller than their mean by the share
    # `crowding`. The formulas are those for a fair coin, which Banker against Player nearly is.
    if length == LONGEST_TALLIED:
        seen = sum(count for streak_length, count in streaks_by_length.items() if streak_length >= length)
        crowding = (2 * length - 1) / 2**length
    else:
        seen = streaks_by_length[length]
        expected -= _expected_streaks_of_at_least(length + 1, shoes_by_decisions, banker_share)
        crowding = (2 * length - 3) / 2 ** (length + 1)
    variance = max(expected, 0) * (1 - crowding)
    return ChanceTally(seen=seen, expected=expected, margin=Z_95 * math.sqrt(variance))


def _expected_streaks_of_at_least(
    length: int, shoes_by_decisions: Counter[int], banker_share: float
) -> float:
    """Return how many streaks of `length` or more the shoes have on average, counting both sides."""
    expected_counts = []
    for decisions, shoe_count in shoes_by_decisions.items():
        if decisions < length:
            continue
        for win_chance in (banker_share, 1 - banker_share):
            # Such a streak begins the shoe, or else follows a win by the other side at a later place.
            expected_starts = 1 + (decisions - length) * (1 - win_chance)
            expected_in_one_shoe = win_chance**length * expected_starts
            expected_counts.append(shoe_count * expected_in_one_shoe)
    return sum(expected_counts)
