"""The exact house edge of the Banker bet from a fresh shoe, for the tiles of the casino floor.

`odds.fresh_bet_odds` gives the same figure, but it first builds tables that can settle any bet, and the
lobby would wait for them. Banker's payout depends only on each hand's total and number of cards, so a few
hundred kinds of round are enough here.
"""

from functools import cache, lru_cache

import numpy as np

from baccarat_gui.analysis.classes import Ints
from baccarat_gui.analysis.odds import unseen_counts
from baccarat_gui.analysis.sequences import score_counts
from baccarat_gui.core.bets import Bet
from baccarat_gui.core.cases import dealt_score_cases, hands_of_case
from baccarat_gui.core.outcome import Outcome


@lru_cache(maxsize=256)
def fresh_banker_edge(banker_bet: Bet, decks: int) -> float:
    """Return the house's average gain on a table's Banker bet, as a share of the stake."""
    outcomes, outcome_indices = _distinct_outcomes()
    payouts = np.array([float(banker_bet.pay(outcome)) for outcome in outcomes])
    sequences_by_case = score_counts(unseen_counts(decks), by_colour=False)[0]
    average_payout = np.average(payouts[outcome_indices], weights=sequences_by_case[dealt_score_cases()])
    return -float(average_payout)


@cache
def _distinct_outcomes() -> tuple[list[Outcome], Ints]:
    """Return each way that a round can end, and the index among those of each of `dealt_score_cases`."""
    index_by_ending: dict[tuple[int, int, int, int], int] = {}
    outcomes: list[Outcome] = []
    outcome_indices = []
    for case in dealt_score_cases():
        player, banker = hands_of_case(case)
        ending = (player.total, player.card_count, banker.total, banker.card_count)
        if ending not in index_by_ending:
            index_by_ending[ending] = len(outcomes)
            outcomes.append(Outcome.of(player, banker))
        outcome_indices.append(index_by_ending[ending])
    return outcomes, np.array(outcome_indices)
