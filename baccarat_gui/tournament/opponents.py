"""Chooses an opponent's bet.

The choice depends on a `SeatView` and a random generator, and on nothing else. So an opponent cannot know the
next cards or another seat's secret bet.
"""

from numpy.random import Generator

from baccarat_gui.core.outcome import Side
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.evaluator.judge import estimator_for, solved_bet
from baccarat_gui.tournament.expert import expert_bets
from baccarat_gui.tournament.format import OpponentStrength
from baccarat_gui.tournament.habits import HABITS, Characters
from baccarat_gui.tournament.positions import Positions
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
    characters = Characters.of([character], view.format.hands)
    if strength is OpponentStrength.EXPERT:
        bet = (
            solved_bet(view, strength)
            or expert_bets(estimator_for(view, strength), characters, rng).real_bet()
        )
    else:
        bet = HABITS[strength](Positions.of(view), characters, rng).real_bet()

    # Level seats that kept copying each other would play extra hands for ever, so the last one changes side.
    copies_all_others = view.is_exact and set(view.bets) == {None, bet}
    if is_extra_hand and copies_all_others:
        other_side = Side.PLAYER if bet.side is Side.BANKER else Side.BANKER
        return bet._replace(side=other_side)
    return bet
