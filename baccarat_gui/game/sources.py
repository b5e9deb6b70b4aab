"""Where a game's hands come from: a shoe of cards, or a record of a shoe that was played before."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol

from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import KnownFacts
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.game.shuffler import Shuffler


class RoundSource(Protocol):
    """Supplies the hands of one shoe. It is immutable, so drawing a hand returns a new source."""

    @property
    def shoe(self) -> Shoe | None:
        """The cards, or None if the hands are not dealt from any."""

    @property
    def shuffler(self) -> Shuffler | None:
        """What makes the next shoe. Without one, the game ends with this source."""

    @property
    def hands_dealt(self) -> int:
        """How many hands have been drawn."""

    @property
    def finished(self) -> bool:
        """Whether the last hand has been drawn."""

    @property
    def facts(self) -> KnownFacts:
        """What is known about every hand, which decides the bets that can be settled."""

    def draw(self) -> tuple[Result, "RoundSource"]:
        """Return the next hand's result, and the source as it is afterwards."""


@dataclass(frozen=True)
class ShoeSource:
    """A source that deals from a shoe of cards, so that everything is known about each hand."""

    shoe: Shoe
    shuffler: Shuffler | None = None
    facts = KnownFacts.ALL

    @property
    def hands_dealt(self) -> int:
        return self.shoe.hands_dealt

    @property
    def finished(self) -> bool:
        return self.shoe.finished

    def draw(self) -> tuple[Result, "ShoeSource"]:
        dealt, shoe_after = self.shoe.deal()
        return Result.of(dealt), replace(self, shoe=shoe_after)


@dataclass(frozen=True)
class RecordSource:
    """A source that repeats recorded results. A record may hold no more than who won each hand."""

    record: Sequence[Result]
    hands_dealt: int = 0
    shoe = None
    shuffler = None

    @property
    def finished(self) -> bool:
        return self.hands_dealt == len(self.record)

    @cached_property
    def facts(self) -> KnownFacts:
        # This is judged over the whole record, or the bets on offer would hint at the next hand.
        known_of_every_hand = KnownFacts.ALL
        for result in self.record:
            known_of_every_hand &= result.outcome.known
        return known_of_every_hand

    def draw(self) -> tuple[Result, "RecordSource"]:
        result = self.record[self.hands_dealt]
        return result, replace(self, hands_dealt=self.hands_dealt + 1)
