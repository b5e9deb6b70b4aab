"""How a round ended. An `Outcome` holds all that a bet or a road may ask about it, without the cards."""

from dataclasses import dataclass
from enum import Flag, IntEnum, StrEnum, auto

from baccarat_gui.core.cards import total_of_values
from baccarat_gui.core.drawing import is_natural
from baccarat_gui.i18n import tr, translatable


class Side(StrEnum):
    """Who won a round. The values are also the ids of the three main bets.

    Player and Banker are the names of the two hands of cards. Neither is a person.
    """

    PLAYER = "player"
    BANKER = "banker"
    TIE = "tie"

    @property
    def letter(self) -> str:
        """P, B or T, in every language."""
        return self.name[0]

    @property
    def label(self) -> str:
        """The name to show, in the game's language."""
        return tr(_LABELS[self])

    @property
    def other(self) -> "Side":
        """The opposite hand. A tie has no opposite, so it gives itself."""
        return _OPPOSITES[self]


_LABELS = {
    Side.PLAYER: translatable("Player"),
    Side.BANKER: translatable("Banker"),
    Side.TIE: translatable("Tie"),
}
_OPPOSITES = {Side.PLAYER: Side.BANKER, Side.BANKER: Side.PLAYER, Side.TIE: Side.TIE}
HANDS = (Side.PLAYER, Side.BANKER)  # the two sides that get cards, in the order of dealing
SIDE_OF_LETTER = {side.letter: side for side in Side}


class Pair(IntEnum):
    """Whether a hand's first two cards match. A third card never makes a pair."""

    NONE = 0
    RANK = 1  # the same rank, such as two kings; a king and a queen are not a pair
    SUITED = 2  # the same rank and the same suit, which can happen because a shoe holds several decks


class KnownFacts(Flag):
    """Which details of a round are known. A dealt round has them all, but a person's record may not."""

    WINNER = auto()
    SCORE = auto()  # each hand's total, number of cards and third card
    PAIRS = auto()  # whether each hand has a pair
    SUITS = auto()  # the suits of the first four cards
    RANKS = auto()  # whether two pairs have the same rank
    COLOURS = auto()  # the colour of every card
    ALL = WINNER | SCORE | PAIRS | SUITS | RANKS | COLOURS


@dataclass(frozen=True, slots=True)
class Score:
    """How one of the two hands finished."""

    total: int = 0
    card_count: int = 2  # how many it has
    pair: Pair = Pair.NONE
    third: int | None = None  # the third card's value, or None if the hand stood

    @property
    def two_card_total(self) -> int:
        """The total of the first two cards."""
        if self.third is None:
            return total_of_values(self.total)
        return total_of_values(self.total, -self.third)

    @property
    def natural(self) -> bool:
        """Whether the hand made 8 or 9 with its first two cards."""
        return self.card_count == 2 and is_natural(self.total)


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a round ended. `known` says which of the other fields can be trusted."""

    winner: Side
    player: Score = Score()
    banker: Score = Score()
    known: KnownFacts = KnownFacts.WINNER
    colour: str = "mixed"  # or "red" or "black", if every card is that colour
    pairs_match: bool = False  # both hands are pairs, and of the same rank

    @classmethod
    def of(
        cls,
        player: Score,
        banker: Score,
        known: KnownFacts = KnownFacts.ALL,
        colour: str = "mixed",
        pairs_match: bool = False,
    ) -> "Outcome":
        """Make the outcome of two finished hands. The higher total wins."""
        if player.total > banker.total:
            winner = Side.PLAYER
        elif player.total < banker.total:
            winner = Side.BANKER
        else:
            winner = Side.TIE
        return cls(winner, player, banker, known, colour, pairs_match)

    def score(self, side: Side) -> Score:
        """Return how Player's or Banker's hand finished."""
        return self.player if side is Side.PLAYER else self.banker
