"""The drawing rules, which decide who gets a third card. Nothing else in the program states them.

1. Player and Banker each get two cards, one at a time, starting with Player.
2. A two-card total of 8 or 9 is a "natural". If either hand has one, no more cards are dealt.
3. Otherwise Player "draws" a third card on 0 to 5, and "stands" (takes no card) on 6 or 7.
4. If Player stood, Banker follows the same rule. If Player drew, Banker follows `BANKER_DRAWS_AGAINST`.
"""

from collections.abc import Sequence

from baccarat_gui.core.cards import total_of_values

_LOWEST_NATURAL = 8
_HIGHEST_TOTAL_THAT_DRAWS = 5
_ANY_CARD = frozenset(range(10))

# For each two-card total of Banker's, the values of Player's third card that make Banker draw.
BANKER_DRAWS_AGAINST: dict[int, frozenset[int]] = {
    0: _ANY_CARD,
    1: _ANY_CARD,
    2: _ANY_CARD,
    3: _ANY_CARD - {8},
    4: frozenset({2, 3, 4, 5, 6, 7}),
    5: frozenset({4, 5, 6, 7}),
    6: frozenset({6, 7}),
    7: frozenset(),
}


def is_natural(two_card_total: int) -> bool:
    """Return whether a hand's first two cards total 8 or 9, which ends the round at once."""
    return two_card_total >= _LOWEST_NATURAL


def player_draws(player_total: int) -> bool:
    """Return whether Player takes a third card, when neither hand is a natural.

    >>> player_draws(5), player_draws(6)
    (True, False)
    """
    return player_total <= _HIGHEST_TOTAL_THAT_DRAWS


def banker_draws(banker_total: int, player_third: int | None) -> bool:
    """Return whether Banker takes a third card, when neither hand is a natural.

    `player_third` is the value of Player's third card, or None if Player stood.

    >>> banker_draws(5, None), banker_draws(4, 0), banker_draws(6, 7)
    (True, False, True)
    """
    if player_third is None:
        return player_draws(banker_total)
    return player_third in BANKER_DRAWS_AGAINST.get(banker_total, ())


def dealt_positions(values: Sequence[int]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Given the values of the next cards, return the positions of Player's cards and then of Banker's.

    Here Player has 7 and stands, so the fifth card goes to Banker, who has 3:

    >>> dealt_positions([4, 2, 3, 1, 5])
    ((0, 2), (1, 3, 4))
    """
    player_positions = (0, 2)
    banker_positions = (1, 3)
    player_total = total_of_values(values[0], values[2])
    banker_total = total_of_values(values[1], values[3])
    if is_natural(player_total) or is_natural(banker_total):
        return player_positions, banker_positions

    fifth = 4
    sixth = 5
    if player_draws(player_total):
        if banker_draws(banker_total, player_third=values[fifth]):
            return (*player_positions, fifth), (*banker_positions, sixth)
        return (*player_positions, fifth), banker_positions
    if banker_draws(banker_total, player_third=None):
        return player_positions, (*banker_positions, fifth)
    return player_positions, banker_positions
