"""Makes a game's shoes. A shoe is several decks that are shuffled together."""

from collections.abc import Sequence
from typing import NamedTuple

from baccarat_gui.core.cards import Card
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.shoe import Shoe, arranged_shoe, cut_shoe, shuffled_shoe


class Shuffler(NamedTuple):
    """Shuffles each new shoe. With a seed, the shoe with a given number is always shuffled the same way."""

    seed: int | None = None

    def make_shoe(self, rules: Rules, number: int, first_cards: Sequence[Card] = (), cut_at: int = 0) -> Shoe:
        """Return the game's shoe with this number, ready to deal.

        The cut moves `cut_at` cards from the front to the back. Any `first_cards` are then arranged to be
        the first that are dealt.
        """
        shoe_seed = None if self.seed is None else f"{self.seed}/{number}"
        shuffled = shuffled_shoe(rules.decks, cut_card=rules.cut_card, seed=shoe_seed)
        shoe = cut_shoe(shuffled, cut_at)
        if first_cards:
            return arranged_shoe(shoe, first_cards)
        return shoe
