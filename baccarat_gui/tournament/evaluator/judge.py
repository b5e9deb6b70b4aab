"""Judges a bet, and finds the best one.

| The position | The method |
|---|---|
| The last hand, with every other bet known | `last_hand.py`, which is exact |
| Two players, at most two hands, and an Expert opponent | `heads_up.py`, which searches for perfect play |
| Any other | `estimate.py`, which asks a trained network |

None of them draws random numbers, so the same question always gets the same answer.
"""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple, SupportsFloat

from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.evaluator import heads_up, last_hand
from baccarat_gui.tournament.evaluator.estimate import Estimator
from baccarat_gui.tournament.evaluator.long_list import long_list
from baccarat_gui.tournament.evaluator.network import trained_networks
from baccarat_gui.tournament.evaluator.plainness import scores_favouring_plain_bets
from baccarat_gui.tournament.evaluator.shortlist import shortlist
from baccarat_gui.tournament.format import OpponentStrength
from baccarat_gui.tournament.positions import BetArrays, Positions
from baccarat_gui.tournament.stage_state import SeatView


class JudgedBet(NamedTuple):
    """A bet with its chance of advancing, from 0 to 1, if the seat goes on to play as an Expert does."""

    bet: TournamentBet
    chance: float
    chance_by_result: tuple[float, ...]  # The chance after each of the format's `results`.
    exact: bool  # Whether the chances are exact. They are when no unknown bet can change them.


def judge_bet(view: SeatView, strength: OpponentStrength, bet: TournamentBet) -> JudgedBet:
    """Return the chance of advancing with `bet`, against opponents of this strength."""
    if view.is_exact:
        shares = [last_hand.share_of_a_place(view, bet, result) for result in view.format.results]
        return _judged(view, bet, shares, exact=True)
    if _is_searched(view, strength):
        return _judged(view, bet, heads_up.chances_by_result(view, bet), exact=False)
    estimator = estimator_for(view, strength)
    forms = [bet]
    if bet.secret and not estimator.positions.can_hide_a_bet.any():
        # A secret that hides nothing cannot do better than the same bet in the open.
        forms.append(bet._replace(secret=False))
    estimates = estimator.estimate(BetArrays.at_one_table(forms))
    is_certain = bool((estimates.least == estimates.most).all())
    return _judged(view, bet, estimates.by_result[:, 0].min(axis=1), exact=is_certain)


def find_best_bet(view: SeatView, strength: OpponentStrength) -> JudgedBet:
    """Return the bet with the best chance. Of bets that are all but equal, it is the plainest."""
    bet = solved_bet(view, strength)
    if bet is None:
        estimator = estimator_for(view, strength)
        bets = BetArrays.joined([shortlist(estimator.rivals), long_list(estimator.rivals)])
        scores = scores_favouring_plain_bets(estimator.positions, bets, estimator.estimate(bets).overall)
        bet = bets.real_bet(int(scores.argmax()))
    return judge_bet(view, strength, bet)


def solved_bet(view: SeatView, strength: OpponentStrength) -> TournamentBet | None:
    """Return the best bet if it can be found without an estimate, and otherwise None."""
    if view.is_exact:
        return last_hand.best_bet(view)
    if _is_searched(view, strength):
        return heads_up.best_bet(view)
    return None


def estimator_for(view: SeatView, strength: OpponentStrength) -> Estimator:
    """Return an estimator for one real table, which uses the networks that come with the game."""
    return Estimator(Positions.of(view), strength, trained_networks())


def _is_searched(view: SeatView, strength: OpponentStrength) -> bool:
    """The search assumes a perfect opponent, which only an Expert is."""
    return strength is OpponentStrength.EXPERT and heads_up.can_search(view)


def _judged(
    view: SeatView, bet: TournamentBet, by_result: Iterable[SupportsFloat], *, exact: bool
) -> JudgedBet:
    chances = tuple(float(chance) for chance in by_result)
    # Adding fractions makes a certainty come to exactly 1.
    overall = sum(
        result.chance * Fraction(chance) for result, chance in zip(view.format.results, chances, strict=True)
    )
    return JudgedBet(bet, float(overall), chances, exact)
