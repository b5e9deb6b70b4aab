"""The exact chance of advancing, and the best bet, in the last hand when every other bet is known.

Only the hand's result is then left to chance, and there are only three or four results to try.
"""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.format import TournamentFormat
from baccarat_gui.tournament.results import SIDES, PossibleResult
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
    )


def share_of_a_place(view: SeatView, bet: TournamentBet, result: PossibleResult) -> Fraction:
    """Return 1 if `bet` advances after this result, and 0 if it does not.

    Stacks that are level at the cutoff share the places that are left, which gives a fraction.
    """
    final_stack = view.stack + bet.net(result)
    other_stacks = view.other_stacks_after(result)
    seats_ahead = sum(1 for stack in other_stacks if stack > final_stack)
    places_left = max(view.places - seats_ahead, 0)
    seats_level = 1 + other_stacks.count(final_stack)
    return min(Fraction(places_left, seats_level), Fraction(1))


def chance_to_advance(view: SeatView, bet: TournamentBet) -> Fraction:
    """Return the exact chance of advancing with `bet`."""
    total = Fraction(0)
    for result in view.format.results:
        total += result.chance * share_of_a_place(view, bet, result)
    return total


def best_bet(view: SeatView) -> TournamentBet:
    """Return the bet with the best chance. Of several that are as good, return the smallest."""
    return max(_candidate_bets(view), key=lambda bet: (chance_to_advance(view, bet), -bet.total))


def _candidate_bets(view: SeatView) -> Iterator[TournamentBet]:
    """Yield the few bets among which the best one must be."""
    for side in SIDES:
        for stake in _stakes_worth_trying(view, side, other_bet_loses=0):
            yield TournamentBet(side, stake)
    if not view.format.tie_beside:
        return
    # A tie returns the main bet, so the Tie bet can be sized first. The main bet must then make up for it.
    for tie_stake in _stakes_worth_trying(view, Side.TIE, other_bet_loses=0):
        for side in reversed(HANDS):
            for stake in _stakes_worth_trying(view, side, other_bet_loses=tie_stake):
                yield TournamentBet(side, stake, tie_beside=tie_stake)


def _stakes_worth_trying(view: SeatView, side: Side, other_bet_loses: int) -> list[int]:
    """Return the minimum, and the smallest stakes on `side` whose win equals or passes each opponent.

    Any other stake would risk more chips without passing anybody else.
    """
    format = view.format
    stack = view.stack - other_bet_loses
    stakes = {format.min_bet}
    for result in format.results:
        payout = result.payout(side)
        if payout <= 0:
            continue
        for other_stack in view.other_stacks_after(result):
            for chips_to_win in (other_stack - stack, other_stack - stack + 1):
                steps = math.ceil(chips_to_win / payout / format.bet_step)
                stakes.add(steps * format.bet_step)
    return [stake for stake in sorted(stakes) if format.min_bet <= stake <= format.max_stake(stack)]
