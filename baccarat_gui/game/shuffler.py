"""Where a game's shoes come from."""

from collections.abc import Sequence
from typing import NamedTuple

from baccarat_gui.core.cards import Card
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.shoe import Shoe, arranged_shoe, cut_shoe, shuffled_shoe


class Shuffler(NamedTuple):
    seed: int | None = None

    def shoe(self, rules: Rules, number: int, first: Sequence[Card] = (), cut_at: int = 0) -> Shoe:
        seed = None if self.seed is None else f"{self.seed}/{number}"
        shoe = cut_shoe(shuffled_shoe(rules.decks, cut_card=rules.cut_card, seed=seed), cut_at)
        return arranged_shoe(shoe, first) if first else shoe
