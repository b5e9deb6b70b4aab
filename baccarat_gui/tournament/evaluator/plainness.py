"""Chooses between bets whose estimates are all but equal. The smaller and simpler bet is preferred."""

import numpy as np

from baccarat_gui.tournament.positions import TIE, BetArrays, Positions, TableArray, largest_stakes

# A bet has to gain this much chance to be worth each complication. Together they are less than one point.
_COST_OF_A_SECRET = 0.002
_COST_OF_A_TIE_BET = 0.0015
_COST_OF_AN_ODD_SIZE = 0.0005  # A size is odd if it is not a multiple of the minimum.
_COST_OF_THE_LARGEST_SIZE = 0.003  # A smaller size costs less, in proportion to its square root.
# Within this distance of 0 or 1, the costs shrink, so that a small chance is never given up for none.
_NEARLY_DECIDED = 0.1
_LEAST_WEIGHT = 1e-6  # This still orders bets whose chances are exactly 0 or exactly 1.


def scores_favouring_plain_bets(positions: Positions, bets: BetArrays, chances: TableArray) -> TableArray:
    """Return each bet's chance, less a little for whatever makes the bet large or complicated."""
    format = positions.format
    total = bets.stakes.sum(axis=0)
    largest = largest_stakes(format, positions.own_stack)
    is_odd = (total % format.min_bet != 0) & (total != largest)
    costs = (
        _COST_OF_A_SECRET * bets.secret
        + _COST_OF_A_TIE_BET * (bets.stakes[TIE] > 0)
        + _COST_OF_AN_ODD_SIZE * is_odd
        + _COST_OF_THE_LARGEST_SIZE * np.sqrt((total - format.min_bet) / largest)
    )
    weights = np.clip(np.minimum(chances, 1 - chances) / _NEARLY_DECIDED, _LEAST_WEIGHT, 1)
    scores: TableArray = chances - weights * costs
    return scores
