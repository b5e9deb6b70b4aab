"""Perfect play between two seats for one place, with one or two hands left and every bet in the open.

Each seat makes its best bet, knowing that the other will too. The seat that bets first on the second-last
hand bets last on the last one. Where a Tie may go beside the main bet, the play is very nearly perfect.

| Module | What it finds |
|---|---|
| `heads_up_replies.py` | The second seat's best bet, from the stacks that it aims for, which are its goals |
| `heads_up_last_hand.py` | The goals on the last hand, and the chance of the seat that bets first on it |
| `heads_up_goals.py` | The goals on the hand before, which are the stacks at which that chance rises |
| `heads_up_search.py` | The first seat's best bet, given the best replies |
"""

from collections.abc import Callable

import numpy as np

from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.evaluator.heads_up_goals import GoalFinder
from baccarat_gui.tournament.evaluator.heads_up_last_hand import goals_at_the_end
from baccarat_gui.tournament.evaluator.heads_up_replies import (
    DECIMALS,
    Chances,
    Chips,
    StackGoals,
    best_reply,
    chances_of_best_replies,
)
from baccarat_gui.tournament.evaluator.heads_up_search import search_for_best_bet
from baccarat_gui.tournament.format import MAX_CHIPS
from baccarat_gui.tournament.stage_state import SeatView

# The two seats, by their order of betting in this hand.
_FIRST = 0
_SECOND = 1
# The search takes longer with each digit of the stacks, and this many keeps it under half a second.
_MAX_STACK = 10 * MAX_CHIPS
# With a Tie beside, the first bet of two hands takes about half a second if a stake can be this many steps.
_MAX_STEPS_WITH_A_TIE = 1_000


def can_search(view: SeatView) -> bool:
    """Return whether the other functions here can be used for this view."""
    is_heads_up_ending = len(view.stacks) == 2 and view.places == 1 and view.hands_left in (1, 2)
    if not is_heads_up_ending or max(view.stacks) > _MAX_STACK:
        return False
    # A secret bet matters only to a seat that has still to bet first on a hand.
    if view.hands_left == 2 and view.secrets_left[_SECOND]:
        return False
    if view.viewer == _FIRST:
        return not view.secrets_left[_FIRST] and not _has_too_many_pairs_of_stakes(view)
    return view.bets[_FIRST] is not None


def best_bet(view: SeatView) -> TournamentBet:
    """Return the bet with the best chance. Of several that are as good, return the smallest."""
    goals_against = _goals_of_the_second(view)
    if view.viewer == _SECOND:
        return best_reply(view.format, view.stack, goals_against(_first_stack_after(view)))

    def chances_of(firsts_after: Chips) -> Chances:
        seconds = np.full(firsts_after.shape[1], view.stacks[_SECOND])
        return 1 - chances_of_best_replies(view.format, seconds, goals_against(firsts_after))

    return search_for_best_bet(view.format, view.stack, chances_of)


def chances_by_result(view: SeatView, bet: TournamentBet) -> tuple[float, ...]:
    """Return the chance with `bet` after each of the format's `results`, once the opponent has replied."""
    first_after = _stack_after(view, _FIRST, bet) if view.viewer == _FIRST else _first_stack_after(view)
    goals = _goals_of_the_second(view)(first_after)
    reply = best_reply(view.format, view.stacks[_SECOND], goals) if view.viewer == _FIRST else bet
    is_reached = _stack_after(view, _SECOND, reply)[:, np.newaxis] >= goals.stacks
    seconds_chances = (is_reached * goals.gains).sum(axis=(1, 2)).round(DECIMALS)
    return tuple((1 - seconds_chances if view.viewer == _FIRST else seconds_chances).tolist())


def _has_too_many_pairs_of_stakes(view: SeatView) -> bool:
    steps = view.format.max_stake(max(view.stacks)) // view.format.bet_step
    return view.format.tie_beside and view.hands_left == 2 and steps > _MAX_STEPS_WITH_A_TIE


def _goals_of_the_second(view: SeatView) -> Callable[[Chips], StackGoals]:
    """Return a function that gives the second seat's goals, from what the first has after each result."""
    if view.hands_left == 1:
        return goals_at_the_end
    return GoalFinder(view.format, view.stacks[_SECOND]).goals


def _first_stack_after(view: SeatView) -> Chips:
    """Return what the first seat, whose bet is down, will have after each result."""
    bet = view.bets[_FIRST]
    assert bet is not None
    return _stack_after(view, _FIRST, bet)


def _stack_after(view: SeatView, seat: int, bet: TournamentBet) -> Chips:
    """Return a row for each result, which holds what the seat will have after making `bet`."""
    return np.array([[view.stacks[seat] + bet.net(result)] for result in view.format.results])
