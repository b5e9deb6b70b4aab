"""The character of each opponent. Its suit sets how it bets early on, and its rank sets when it stops."""

from enum import Enum, auto
from typing import NamedTuple


class EarlyStyle(Enum):
    """How an opponent bets until its closing hands begin."""

    EARLY_LEAD = auto()  # It makes large bets until it is well ahead.
    SHADOW = auto()  # It copies the leader's bet.
    WAIT = auto()  # It bets the minimum.
    TIE_HUNTER = auto()  # It often puts a little on Tie.


class OpponentCharacter(NamedTuple):
    """How one court figure plays a tournament."""

    style: EarlyStyle
    closing_hands: int  # With this many hands left, it drops its style and plays for the cutoff.

    def closing_hands_of(self, hands: int) -> int:
        """Return how many closing hands it has in a stage of `hands` hands. They are half of it at most."""
        return max(min(self.closing_hands, hands // 2), 1)


_STYLE_OF_SUIT = {
    "H": EarlyStyle.EARLY_LEAD,
    "C": EarlyStyle.SHADOW,
    "S": EarlyStyle.WAIT,
    "D": EarlyStyle.TIE_HUNTER,
}
_CLOSING_HANDS_OF_RANK = {"J": 7, "Q": 5, "K": 3}


def character_of(figure: str) -> OpponentCharacter:
    """Return the character of a court figure, such as "KH" for the king of hearts."""
    rank = figure[0]
    suit = figure[1]
    return OpponentCharacter(_STYLE_OF_SUIT[suit], _CLOSING_HANDS_OF_RANK[rank])
