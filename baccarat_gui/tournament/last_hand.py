"""The exact chance of advancing, and the best bet, in the last hand when every other bet is known.

Only the hand's result is then left to chance, and there are just three results to try.
"""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

from baccarat_gui.core.outcome import Side
from baccarat_gui.tournament.format import PAYOUTS, SIDES, TournamentBet, TournamentFormat, fresh_shoe_chances
from baccarat_gui.tournament.stage_state import SeatView


def view_of_last_seat(
    format: TournamentFormat, places: int, stack: int, opponents: Sequence[tuple[int, TournamentBet]]
) -> SeatView:
    """Return the last hand as a seat with `stack` chips sees it, when every opponent has bet.

    Each of `opponents` is a stack and its bet. `places` is how many seats advance.
    """
    opponents_stacks = [opponents_stack for opponents_stack, _ in opponents]
    opponents_bets = [bet for _, bet in opponents]
    seat_count = len(opponents) + 1
    return SeatView(
        format=format,
        places=places,
        hands_left=1,
        viewer=seat_count - 1,
        stacks=(*opponents_stacks, stack),
        bets=(*opponents_bets, None),
        hidden=(False,) * seat_count,
        secrets_left=(0,) * seat_count,
        careful=(True,) * seat_count,
    )


def share_of_a_place(view: SeatView, bet: TournamentBet, winner: Side) -> Fraction:
    """Return 1 if `bet` advances when `winner` wins, and 0 if it does not.

    Stacks that are level at the cutoff share the places that are left, which gives a fraction.
    """
    final_stack = view.stack + bet.net(winner)
    other_stacks = view.other_stacks_after(winner)
    seats_ahead = sum(1 for stack in other_stacks if stack > final_stack)
    places_left = max(view.places - seats_ahead, 0)
    seats_level = 1 + other_stacks.count(final_stack)
    return min(Fraction(places_left, seats_level), Fraction(1))


def chance_to_advance(view: SeatView, bet: TournamentBet) -> Fraction:
    """Return the exact chance of advancing with `bet`."""
    total = Fraction(0)
    for winner, chance_of_winner in fresh_shoe_chances().items():
        total += chance_of_winner * share_of_a_place(view, bet, winner)
    return total


def candidate_bets(view: SeatView) -> Iterator[TournamentBet]:
    """Yield the few bets among which the best one must be.

    On each side they are the minimum, and the smallest stakes whose win equals or passes each opponent.
    Any other stake would risk more chips without passing anybody else.
    """
    format = view.format
    largest_stake = format.max_stake(view.stack)
    for side in SIDES:
        stakes = {format.min_bet}
        for other_stack in view.other_stacks_after(side):
            gap = other_stack - view.stack
            stakes.add(_stake_to_win(gap, side, format))
            stakes.add(_stake_to_win(gap + 1, side, format))
        for stake in sorted(stakes):
            if format.min_bet <= stake <= largest_stake:
                yield TournamentBet(side, stake)


def _stake_to_win(chips: int, side: Side, format: TournamentFormat) -> int:
    """Return the smallest multiple of the format's step that wins at least `chips` on `side`."""
    exact_stake = chips / PAYOUTS[side, side]
    return math.ceil(exact_stake / format.bet_step) * format.bet_step


def best_bet(view: SeatView) -> TournamentBet:
    """Return the bet with the best chance. Of several that are as good, return the smallest."""
    return max(candidate_bets(view), key=lambda bet: (chance_to_advance(view, bet), -bet.stake))
