"""The values of the chips that suit an event's minimum, step and stacks."""

from baccarat_gui.core.money import DOLLAR, MAX_CHIP_VALUES, USUAL_CHIPS
from baccarat_gui.tournament.format import TournamentFormat

_USUAL_VALUES = tuple(cents // DOLLAR for cents in USUAL_CHIPS)
_CHIPS_TO_CLICK = 4
# Where too few of the usual values can be bet, there are also chips worth this many minimum bets.
_MULTIPLES_OF_THE_MINIMUM = (2, 5, 10)
# The dealer's largest chip is worth no more than this many starting stacks.
_LARGEST_CHIP_IN_STACKS = 5


def chips_to_click(format: TournamentFormat) -> tuple[int, ...]:
    """Return up to four chips, from the minimum upwards, of which any sum is a multiple of the step.

    >>> chips_to_click(TournamentFormat())
    (100, 500, 1000, 5000)
    """
    largest = format.max_stake(format.starting_chips // 2)

    def playable(values: tuple[int, ...]) -> set[int]:
        return {
            value for value in values if format.min_bet <= value <= largest and not value % format.bet_step
        }

    chips = playable((format.min_bet, *_USUAL_VALUES))
    if len(chips) < _CHIPS_TO_CLICK:
        chips |= playable(tuple(format.min_bet * multiple for multiple in _MULTIPLES_OF_THE_MINIMUM))
    in_order = sorted(chips)
    # Keep the smallest and the largest, and spread the others evenly between them.
    spacing = (len(in_order) - 1) / (_CHIPS_TO_CLICK - 1)
    return tuple(sorted({in_order[round(index * spacing)] for index in range(_CHIPS_TO_CLICK)}))


def dealers_chips(format: TournamentFormat) -> tuple[int, ...]:
    """Return the chips in the dealer's tray. Bets are drawn in these, with smaller ones for any remainder.

    >>> dealers_chips(TournamentFormat())
    (100, 500, 1000, 5000, 25000)
    """
    largest = _LARGEST_CHIP_IN_STACKS * format.starting_chips
    suitable = [value for value in _USUAL_VALUES if format.min_bet <= value <= largest]
    return tuple(suitable[-MAX_CHIP_VALUES:])
