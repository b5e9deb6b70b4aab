"""The casino floor: the tables at which the person is not sitting, each with a shoe of its own.

The floor has a clock, which counts the hands that are dealt at the person's table. Every other table deals
one hand at each tick. Those hands are not worked out until somebody looks at the table, so a hand costs the
same however many tables there are.
"""

import random
from typing import NamedTuple

from baccarat_gui.core.hands import Result
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.game.shuffler import Shuffler

# When a table is first seen, it is between these two shares of the way through its shoe.
_EARLIEST_FIRST_SIGHT = 0.15
_LATEST_FIRST_SIGHT = 0.8


class ShoeInProgress(NamedTuple):
    """A shoe as far as it has been dealt, with the result of each of its hands."""

    shoe: Shoe
    results: tuple[Result, ...] = ()


class FloorShoe(NamedTuple):
    """The shoe at one table of the floor, and the times on the floor's clock between which it is dealt."""

    undealt: Shoe
    began_at: int  # when it had dealt no hand
    ends_at: int  # when it deals its last hand, and the table's next shoe begins

    def at(self, clock: int) -> ShoeInProgress:
        """Return the shoe as it is at this time. From `ends_at` on, it is finished."""
        shoe = self.undealt
        results = []
        for _ in range(self.began_at, min(clock, self.ends_at)):
            dealt, shoe = shoe.deal()
            results.append(Result.of(dealt))
        return ShoeInProgress(shoe, tuple(results))


def _count_hands(undealt: Shoe) -> int:
    shoe = undealt
    while not shoe.finished:
        _, shoe = shoe.deal()
    return shoe.hands_dealt


def left_shoe(shoe: Shoe, clock: int) -> FloorShoe:
    """Return the person's shoe as one that goes on without them from this time."""
    began_at = clock - shoe.hands_dealt
    return FloorShoe(shoe.undealt(), began_at, ends_at=began_at + _count_hands(shoe))


def first_shoe(rules: Rules, shuffler: Shuffler, clock: int) -> FloorShoe:
    """Return a shoe for a table that is seen for the first time. It is partly dealt, as in a real casino."""
    shoe = shuffler.make_shoe_for_other_table(rules, clock)
    hand_count = _count_hands(shoe)
    share_dealt = random.Random(shoe.salt).uniform(_EARLIEST_FIRST_SIGHT, _LATEST_FIRST_SIGHT)
    began_at = clock - int(share_dealt * hand_count)
    return FloorShoe(shoe, began_at, ends_at=began_at + hand_count)


def later_shoe(ended: FloorShoe, rules: Rules, shuffler: Shuffler, clock: int) -> FloorShoe:
    """Return the shoe that a table has at this time, when the last one that was seen there has ended.

    Whole shoes may have come and gone since. Nobody saw them, so they are not shuffled. Each is taken to
    have had as many hands as this one.
    """
    shoe = shuffler.make_shoe_for_other_table(rules, ended.ends_at)
    hand_count = _count_hands(shoe)
    hands_dealt = (clock - ended.ends_at) % hand_count
    began_at = clock - hands_dealt
    return FloorShoe(shoe, began_at, ends_at=began_at + hand_count)
