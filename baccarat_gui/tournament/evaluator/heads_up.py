"""Perfect play between two seats for one place, with one or two hands left and every bet in the open.

Each seat makes its best bet, knowing that the other will too. The seat that bets first on the second-last
hand bets last on the last one. `heads_up_last_hand.py` values that last hand, and `heads_up_search.py`
finds the best bets before it.
"""

import numpy as np

from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.evaluator.heads_up_last_hand import (
    Chances,
    Chips,
    chances_betting_first,
    chances_betting_last,
    overall_chances,
    share_of_the_place,
)
from baccarat_gui.tournament.evaluator.heads_up_search import Indices, find_best_bets
from baccarat_gui.tournament.format import MAX_CHIPS
from baccarat_gui.tournament.results import SIDES
from baccarat_gui.tournament.stage_state import SeatView

# The two seats, by their order of betting in this hand.
_FIRST = 0
_SECOND = 1
# The search takes longer with each digit of the stacks, and this many keeps it under half a second.
_MAX_STACK = 10 * MAX_CHIPS


def can_search(view: SeatView) -> bool:
    """Return whether the other functions here can be used for this view.

    A format that allows a Tie beside the main bet has too many pairs of stakes to search.
    """
    is_heads_up_ending = len(view.stacks) == 2 and view.places == 1 and view.hands_left in (1, 2)
    if not is_heads_up_ending or view.format.tie_beside or max(view.stacks) > _MAX_STACK:
        return False
    # A secret bet matters only to a seat that has still to bet first on a hand.
    if view.hands_left == 2 and view.secrets_left[_SECOND]:
        return False
    if view.viewer == _FIRST:
        return not view.secrets_left[_FIRST]
    return view.bets[_FIRST] is not None


def best_bet(view: SeatView) -> TournamentBet:
    """Return the bet with the best chance. Of several that are as good, return the smallest."""

    def chances_of(_: Indices, after: Chips) -> Chances:
        if view.viewer == _FIRST:
            return 1 - _chances_of_the_best_replies(view, after)
        return overall_chances(view.format, _chances_of_the_second(view, after, _first_stack_after(view)))

    found = find_best_bets(view.format, np.array([view.stack]), chances_of, prefer_small=True)
    return TournamentBet(SIDES[found.sides[0]], int(found.stakes[0]))


def chances_by_result(view: SeatView, bet: TournamentBet) -> tuple[float, ...]:
    """Return the chance with `bet` after each of the format's `results`, once the opponent has replied."""
    if view.viewer == _FIRST:
        opponents_view = view._replace(viewer=_SECOND, bets=(bet, None))
        opponents_chances = chances_by_result(opponents_view, best_bet(opponents_view))
        return tuple(1 - chance for chance in opponents_chances)
    after = _stack_after(view, _SECOND, bet)
    return tuple(_chances_of_the_second(view, after, _first_stack_after(view)).ravel().tolist())


def _chances_of_the_best_replies(view: SeatView, firsts_after: Chips) -> Chances:
    """Return the second seat's chance against each of several bets, given what each leaves the first seat."""
    stacks = np.full(firsts_after.shape[1], view.stacks[_SECOND])
    if view.hands_left == 1:
        return chances_betting_last(view.format, stacks, firsts_after)

    def chances_of(positions: Indices, after: Chips) -> Chances:
        return overall_chances(view.format, _chances_of_the_second(view, after, firsts_after[:, positions]))

    return find_best_bets(view.format, stacks, chances_of, prefer_small=False).chances


def _chances_of_the_second(view: SeatView, seconds_after: Chips, firsts_after: Chips) -> Chances:
    """Return the second seat's chances once this hand has been paid, given both seats' stacks."""
    if view.hands_left == 1:
        return share_of_the_place(seconds_after, firsts_after)
    return chances_betting_first(view.format, *np.broadcast_arrays(seconds_after, firsts_after))


def _first_stack_after(view: SeatView) -> Chips:
    """Return what the first seat, whose bet is down, will have after each result."""
    bet = view.bets[_FIRST]
    assert bet is not None
    return _stack_after(view, _FIRST, bet)


def _stack_after(view: SeatView, seat: int, bet: TournamentBet) -> Chips:
    """Return a row for each result, which holds what the seat will have after making `bet`."""
    return np.array([[view.stacks[seat] + bet.net(result)] for result in view.format.results])
