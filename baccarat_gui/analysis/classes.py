"""Rounds sorted into the few classes that bets can tell apart, by running the core's own rules."""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from baccarat_gui.core.cards import total_of_values
from baccarat_gui.core.drawing import dealt_positions
from baccarat_gui.core.outcome import Facts, Outcome, Pair, Score, Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.settlement import facts_needed

VALUES = range(10)
_SCORES = [Score(total, cards) for total in VALUES for cards in (2, 3)]
SCORE_CLASSES = [Outcome.of(player, banker) for player in _SCORES for banker in _SCORES]
PAIR_CLASSES = [Outcome.of(Score(pair=player), Score(pair=banker)) for player in Pair for banker in Pair]
# A record may give only the winner, and a stored shoe may be over.
ROUND_CLASSES = [*SCORE_CLASSES, *map(Outcome, Side)]
NO_ROUND, NO_PAIR_ROUND = len(ROUND_CLASSES), len(PAIR_CLASSES)


def goes_by_pairs(bet: str, rules: Rules) -> bool:
    needs = facts_needed(bet, rules)
    if Facts.PAIRS in needs and needs & (Facts.SCORE | Facts.WINNER):
        raise NotImplementedError(f"{bet} depends on pairs and totals together, which has no classes yet")
    return Facts.PAIRS in needs


def score_class(outcome: Outcome) -> int:
    player, banker = (score.total * 2 + score.cards - 2 for score in (outcome.player, outcome.banker))
    return player * len(_SCORES) + banker


def round_class(outcome: Outcome) -> int:
    if Facts.SCORE in outcome.known:
        return score_class(outcome)
    return len(SCORE_CLASSES) + list(Side).index(outcome.winner)


def pair_class(outcome: Outcome) -> int:
    return outcome.player.pair * len(Pair) + outcome.banker.pair


@cache
def two_card_totals() -> NDArray[np.uint8]:
    return np.array([[total_of_values(a, b) for b in VALUES] for a in VALUES], np.uint8)


@cache
def score_class_table() -> NDArray[np.int16]:
    """Indexed by Player's two-card total, Banker's, and the values of the fifth and sixth cards."""
    classes = []
    for player, banker, fifth, sixth in product(VALUES, repeat=4):
        values = (player, banker, 0, 0, fifth, sixth)
        player_score, banker_score = (
            Score(total_of_values(*[values[i] for i in hand]), len(hand)) for hand in dealt_positions(values)
        )
        classes.append(score_class(Outcome.of(player_score, banker_score)))
    return np.array(classes, np.int16).reshape(10, 10, 10, 10)
