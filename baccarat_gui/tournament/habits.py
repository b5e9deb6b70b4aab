"""How casual and sound rivals bet, for many imagined tables at once.

An amount is an array with one entry for each table, and a side or a result is an index of `SIDES`.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from baccarat_gui.core.outcome import Side
from baccarat_gui.tournament.format import PAYS, SIDES, Format
from baccarat_gui.tournament.table import CLOSING_HANDS, SMALL_BET

TableArray = NDArray[Any]
_GAINS = np.array([[float(PAYS[side, winner]) for side in SIDES] for winner in SIDES])
_BANKER, _PLAYER, _TIE = map(SIDES.index, (Side.BANKER, Side.PLAYER, Side.TIE))
# As shares of a rival's stack: what a bet not seen may gain, and the lead to aim for with one hand to spare.
_UNSEEN_GAIN, _LEAD = 0.06, 0.08


class ImaginedBets(NamedTuple):
    sides: TableArray  # indices of SIDES
    stakes: TableArray

    def gains(self, result: int | TableArray) -> TableArray:
        # A hundredth of a chip keeps 0.95 of a whole stake from rounding down.
        gained: TableArray = np.floor(_GAINS[result, self.sides] * self.stakes + 0.01)
        return gained


class ImaginedTables(NamedTuple):
    format: Format
    places: int
    hands_left: int
    stacks: Sequence[TableArray]
    rng: Generator
    tables: int  # so many are drawn at random: the last axis of every array


def _allowed(format: Format, stack: TableArray, wanted: TableArray) -> TableArray:
    """Rounded up to a step, within the limits. A seat that is out stakes nothing."""
    most = np.floor(np.minimum(stack, format.most or np.inf) / format.step) * format.step
    stake = np.minimum(np.maximum(np.ceil(wanted / format.step) * format.step, format.least), most)
    allowed: TableArray = stake * (stack >= format.least)
    return allowed


def _line(others: Sequence[TableArray], places: int) -> TableArray:
    """The stack to beat: the `places`-th largest."""
    best: list[TableArray] = []
    for stack in others:
        for index, held in enumerate(best):
            best[index], stack = np.maximum(held, stack), np.minimum(held, stack)
        best += [stack] * (len(best) < places)
    return best[-1]


def casual_bets(at: ImaginedTables, seat: int) -> ImaginedBets:
    """Player or Banker at random, with a stake from the minimum to a fifth of the stack."""
    least, step, stack = at.format.least, at.format.step, at.stacks[seat]
    choices = np.maximum(np.floor((stack / 5 - least) / step), 0) + 1
    wanted = least + np.floor(at.rng.random(at.tables) * choices) * step
    return ImaginedBets(at.rng.integers(0, 2, at.tables), _allowed(at.format, stack, wanted))


def solid_bets(at: ImaginedTables, seat: int, seen: Sequence[ImaginedBets | None]) -> ImaginedBets:
    """Small until the closing hands. Then enough to be over the line, on the side where that costs least.

    So a leader copies the nearest chaser, and a chaser does what the leader does not.
    """
    format, stack, whim = at.format, at.stacks[seat], at.rng.random(at.tables)
    if at.hands_left > CLOSING_HANDS:
        wanted = format.least * np.floor(1 + SMALL_BET * whim**2)
        return ImaginedBets((at.rng.random(at.tables) < 0.3).astype(int), _allowed(format, stack, wanted))
    unseen, lead = 1 + 2 * _UNSEEN_GAIN * whim, 1 + _LEAD * (at.hands_left - 1) ** 0.5
    others = [
        (each, bet) for other, (each, bet) in enumerate(zip(at.stacks, seen, strict=True)) if other != seat
    ]
    targets = [
        1
        + lead
        * _line([each + bet.gains(result) if bet else each * unseen for each, bet in others], at.places)
        for result in (_BANKER, _PLAYER)
    ]
    stakes, merits = [], []
    for side, target, other in zip((_BANKER, _PLAYER), targets, targets[::-1], strict=True):
        wanted = (target - stack) / _GAINS[side, side]
        stakes.append(stake := _allowed(format, stack, wanted))
        merits.append(np.minimum(stake - wanted, 0) * 9 + np.minimum(stack - stake - other, stack / 50))
    on_player = merits[_PLAYER] > merits[_BANKER] + (at.rng.random(at.tables) - 0.4) * stack / 25
    sides, stake = on_player.astype(int), np.where(on_player, stakes[_PLAYER], stakes[_BANKER])
    if at.hands_left == 1:
        # With nothing to fall back on, all goes in: on Tie, if nothing else would get there.
        all_in, needed = _allowed(format, stack, stack), np.minimum(*targets)
        stake = np.where(stack < needed / unseen, all_in, stake)
        sides = np.where(stack + all_in < needed / unseen, _TIE, sides)
    return ImaginedBets(sides, stake)
