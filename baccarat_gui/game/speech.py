"""What the dealer says aloud. It is English in every language, because each phrase is a recorded clip."""

import re
from itertools import product

from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.core.drawing import is_natural
from baccarat_gui.core.outcome import HANDS, Outcome, Score, Side

NO_MORE_BETS = "No more bets"
NEW_SHOE = "Shuffling a new shoe"
LAST_HAND = "The next hand is the last"
END_OF_SHOE = "That is the end of the shoe"
_OWN_BET = "The side bet wins"
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def total(side: Side, count: int, cards: int) -> str:
    natural = "a natural " * (cards == 2 and is_natural(count))
    return f"{side.title()} has {natural}{_NUMBERS[count]}"


def card_for(side: Side) -> str:
    return f"Card for the {side.title()}"


def result(outcome: Outcome) -> str:
    if outcome.winner is Side.TIE:
        return f"It is a tie, {_NUMBERS[outcome.player.total]} each"
    high, low = (outcome.score(side).total for side in (outcome.winner, outcome.winner.other))
    return f"{outcome.winner.title()} wins, {_NUMBERS[high]} over {_NUMBERS[low]}"


def side_bet(bet: str) -> str:
    """By its usual name, whatever the table prints."""
    if bet not in CATALOGUE:
        return _OWN_BET
    name = re.sub(r"\d", lambda digit: _NUMBERS[int(digit[0])], CATALOGUE[bet].bet.name)
    return f"We have a winner: {name.lower().replace('-', ' ')}"


def every_phrase() -> list[str]:
    counts = range(len(_NUMBERS))
    phrases = [
        NO_MORE_BETS,
        NEW_SHOE,
        LAST_HAND,
        END_OF_SHOE,
        _OWN_BET,
        *map(card_for, HANDS),
        *(total(*each) for each in product(HANDS, counts, (2, 3))),
        *(result(Outcome.of(Score(player), Score(banker))) for player, banker in product(counts, counts)),
        *map(side_bet, CATALOGUE),
    ]
    return list(dict.fromkeys(phrases))


def clip_name(phrase: str) -> str:
    return "-".join(re.findall(r"\w+", phrase.lower()))
