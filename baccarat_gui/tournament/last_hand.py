"""The exact chance of advancing, and the best bet, in the last hand when every other bet is known.

Only the hand's result is then left to chance, and there are just three results to try.
"""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

from baccarat_gui.core.outcome import Side
from baccarat_gui.tournament.format import PAYS, SIDES, Bet, Format, chances
from baccarat_gui.tournament.table import Sight


def view_of_last_seat(format: Format, places: int, stack: int, opponents: Sequence[tuple[int, Bet]]) -> Sight:
    """Return the last hand as a seat with `stack` chips sees it, when every opponent has bet.

    Each of `opponents` is a stack and its bet. `places` is how many seats advance.
    """
    opponents_stacks = [opponents_stack for opponents_stack, _ in opponents]
    opponents_bets = [bet for _, bet in opponents]
    seat_count = len(opponents) + 1
    return Sight(
        format=format,
        places=places,
        hands_left=1,
        me=seat_count - 1,
        stacks=(*opponents_stacks, stack),
        bets=(*opponents_bets, None),
        hidden=(False,) * seat_count,
        secrets=(0,) * seat_count,
        careful=(True,) * seat_count,
    )


def share(view: Sight, bet: Bet, winner: Side) -> Fraction:
    """Return 1 if `bet` advances when `winner` wins, and 0 if it does not.

    Stacks that are level at the cutoff share the places that are left, which gives a fraction.
    """
    final_stack = view.stack + bet.net(winner)
    other_stacks = view.others_after(winner)
    seats_ahead = sum(1 for stack in other_stacks if stack > final_stack)
    places_left = max(view.places - seats_ahead, 0)
    seats_level = 1 + other_stacks.count(final_stack)
    return min(Fraction(places_left, seats_level), Fraction(1))


def chance(view: Sight, bet: Bet) -> Fraction:
    """Return the exact chance of advancing with `bet`."""
    total = Fraction(0)
    for winner, chance_of_winner in chances().items():
        total += chance_of_winner * share(view, bet, winner)
    return total


def candidate_bets(view: Sight) -> Iterator[Bet]:
    """Yield the few bets among which the best one must be.

    On each side they are the minimum, and the smallest stakes whose win equals or passes each opponent.
    Any other stake would risk more chips without passing anybody else.
    """
    format = view.format
    largest_stake = format.all_in(view.stack)
    for side in SIDES:
        stakes = {format.least}
        for other_stack in view.others_after(side):
            gap = other_stack - view.stack
            stakes.add(_stake_to_win(gap, side, format))
            stakes.add(_stake_to_win(gap + 1, side, format))
        for stake in sorted(stakes):
            if format.least <= stake <= largest_stake:
                yield Bet(side, stake)


def _stake_to_win(chips: int, side: Side, format: Format) -> int:
    """Return the smallest multiple of the format's step that wins at least `chips` on `side`."""
    exact_stake = chips / PAYS[side, side]
    return math.ceil(exact_stake / format.step) * format.step


def best_bet(view: Sight) -> Bet:
    """Return the bet with the best chance. Of several that are as good, return the smallest."""
    return max(candidate_bets(view), key=lambda bet: (chance(view, bet), -bet.stake))
