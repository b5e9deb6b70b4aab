"""Judges a bet, and finds the best one."""

from typing import NamedTuple

from baccarat_gui.core.outcome import Side
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.evaluator import last_hand
from baccarat_gui.tournament.format import OpponentStrength
from baccarat_gui.tournament.stage_state import SeatView


class JudgedBet(NamedTuple):
    """A bet with its chance of advancing, from 0 to 1, if the seat makes the best bets afterwards."""

    bet: TournamentBet
    chance: float
    chance_by_result: tuple[float, ...]  # The chance after each of the format's `results`.
    exact: bool  # Whether the chances are exact. They are when no unknown bet can change them.


def judge_bet(view: SeatView, strength: OpponentStrength, bet: TournamentBet) -> JudgedBet:
    """Return the chance of advancing with `bet`, against opponents of this strength."""
    results = view.format.results
    by_result = [float(last_hand.share_of_a_place(view, bet, result)) for result in results]
    if not view.is_exact:
        by_result = [0.15 + 0.5 * share for share in by_result]
    chance = sum(float(result.chance) * share for result, share in zip(results, by_result, strict=True))
    return JudgedBet(bet, chance, tuple(by_result), view.is_exact)


def find_best_bet(view: SeatView, strength: OpponentStrength) -> JudgedBet:
    """Return the bet with the best chance, against opponents of this strength."""
    if view.hands_left > 5:
        return judge_bet(view, strength, TournamentBet(Side.BANKER, view.format.min_bet))
    return judge_bet(view, strength, last_hand.best_bet(view))
