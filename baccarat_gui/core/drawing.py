"""The drawing rules. Nothing else in the program states them."""

from collections.abc import Sequence

from baccarat_gui.core.cards import total_of_values

# Banker's total -> the values of Player's third card that Banker draws against.
BANKER_DRAWS_AGAINST: dict[int, frozenset[int]] = {
    0: frozenset(range(10)),
    1: frozenset(range(10)),
    2: frozenset(range(10)),
    3: frozenset(range(10)) - {8},
    4: frozenset(range(2, 8)),
    5: frozenset(range(4, 8)),
    6: frozenset({6, 7}),
    7: frozenset(),
}


def is_natural(two_card_total: int) -> bool:
    return two_card_total >= 8


def player_draws(player_total: int) -> bool:
    """Whether Player takes a third card when neither hand is a natural.

    >>> player_draws(5), player_draws(6)
    (True, False)
    """
    return player_total <= 5


def banker_draws(banker_total: int, player_third: int | None) -> bool:
    """Whether Banker takes a third card, given the value of Player's (None if Player stood).

    >>> banker_draws(5, None), banker_draws(4, 0), banker_draws(6, 7)
    (True, False, True)
    """
    if player_third is None:
        return player_draws(banker_total)
    return player_third in BANKER_DRAWS_AGAINST.get(banker_total, ())


def dealt_positions(values: Sequence[int]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Which of the next cards go to Player and which to Banker, given their values."""
    player, banker = total_of_values(values[0], values[2]), total_of_values(values[1], values[3])
    if is_natural(player) or is_natural(banker):
        return (0, 2), (1, 3)
    if player_draws(player):
        return (0, 2, 4), (1, 3, 5) if banker_draws(banker, values[4]) else (1, 3)
    return (0, 2), (1, 3, 4) if banker_draws(banker, None) else (1, 3)
