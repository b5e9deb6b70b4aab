"""Chooses an opponent's bet."""

from numpy.random import Generator

from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.evaluator.judge import find_best_bet
from baccarat_gui.tournament.format import OpponentStrength
from baccarat_gui.tournament.stage_state import SeatView
from baccarat_gui.tournament.styles import OpponentCharacter


def decide_bet(
    view: SeatView,
    strength: OpponentStrength,
    character: OpponentCharacter,
    rng: Generator,
    *,
    is_extra_hand: bool = False,
) -> TournamentBet:
    """Return the bet that an opponent of this strength and character makes."""
    if view.hands_left > 5 or is_extra_hand:
        stake = min(view.format.min_bet * int(rng.integers(1, 9)), view.format.max_stake(view.stack))
        secret = view.secrets_left[view.viewer] > 0 and rng.random() < 0.1
        return TournamentBet(view.format.results[int(rng.integers(2))].winner, stake, bool(secret))
    return find_best_bet(view, strength).bet
