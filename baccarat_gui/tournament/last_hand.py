"""The last hand, when every other bet is known. It is exact."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

from baccarat_gui.core.outcome import Side
from baccarat_gui.tournament.format import PAYS, SIDES, Bet, Format, chances
from baccarat_gui.tournament.table import Sight


def view_of_last_seat(format: Format, places: int, stack: int, rivals: Sequence[tuple[int, Bet]]) -> Sight:
    """As the last seat to bet sees it."""
    stacks, seats = (*(each for each, _ in rivals), stack), len(rivals) + 1
    bets = (*(bet for _, bet in rivals), None)
    return Sight(format, places, 1, seats - 1, stacks, bets, (False,) * seats, (0,) * seats, (True,) * seats)


def share(sight: Sight, bet: Bet, winner: Side) -> Fraction:
    """Of a place, on this result. Stacks level at the line share the places left."""
    mine, others = sight.stack + bet.net(winner), sight.others_after(winner)
    left = sight.places - sum(each > mine for each in others)
    return min(Fraction(max(left, 0), 1 + others.count(mine)), Fraction(1))


def chance(sight: Sight, bet: Bet) -> Fraction:
    return sum((likely * share(sight, bet, winner) for winner, likely in chances().items()), Fraction(0))


def candidate_bets(sight: Sight) -> Iterator[Bet]:
    """The minimum, and the least stake that equals or passes each rival. No other can do better."""
    format, most = sight.format, sight.format.all_in(sight.stack)
    for side in SIDES:
        gaps = (each - sight.stack + past for each in sight.others_after(side) for past in (0, 1))
        stakes = {math.ceil(gap / PAYS[side, side] / format.step) * format.step for gap in gaps}
        yield from (
            Bet(side, stake) for stake in sorted({format.least, *stakes}) if format.least <= stake <= most
        )


def best_bet(sight: Sight) -> Bet:
    """With the smallest stake that reaches the best chance."""
    return max(candidate_bets(sight), key=lambda bet: (chance(sight, bet), -bet.stake))
