"""Makes a game's shoes. A shoe is several decks that are shuffled together."""

import random
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from baccarat_gui.core.cards import Card
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.shoe import Shoe, arranged_shoe, shuffled_shoe

_SALT_BYTES = 16


class Shuffler(NamedTuple):
    """Shuffles each new shoe, and gives it the salt for its proof. With a seed, both can be repeated."""

    seed: int | None = None

    def make_shoe(self, rules: Rules, number: int, first_cards: Sequence[Card] = ()) -> Shoe:
        """Return the person's shoe with this number. Any `first_cards` are arranged to be dealt first."""
        return self._shuffle(rules, str(number), first_cards)

    def make_shoe_on_arrival(self, rules: Rules, number: int, first_cards: Sequence[Card] = ()) -> Shoe:
        """Return the shoe for a table that the person moves to.

        It differs from their shoe with this number, which may be waiting at the table that they leave.
        """
        return self._shuffle(rules, f"arrival {number}", first_cards)

    def make_shoe_for_other_table(self, rules: Rules, clock: int) -> Shoe:
        """Return the shoe that a table shuffles at this time on the floor's clock, without the person."""
        return self._shuffle(rules, label=f"{rules.name}/{clock}")

    def _shuffle(self, rules: Rules, label: str, first_cards: Sequence[Card] = ()) -> Shoe:
        """Return a new shoe. With a seed, the same label always gives the same shoe."""
        if self.seed is None:
            shoe_seed = None
            salt = random.SystemRandom().randbytes(_SALT_BYTES)
        else:
            shoe_seed = f"{self.seed}/{label}"
            salt = random.Random(f"salt for {shoe_seed}").randbytes(_SALT_BYTES)
        shoe = shuffled_shoe(
            rules.decks, cut_card=rules.cut_card, seed=shoe_seed, one_more_hand=rules.one_more_hand
        )
        if first_cards:
            shoe = arranged_shoe(shoe, first_cards)
        return replace(shoe, salt=salt.hex())
