"""What the dealer says aloud. It is English in every language, because each phrase is a recorded clip."""

import re

from baccarat_gui.core.catalogue import CATALOGUE, MACAU_NAMES
from baccarat_gui.core.drawing import is_natural
from baccarat_gui.core.outcome import HANDS, Outcome, Score, Side
from baccarat_gui.core.rules import PRESETS, Rules

NO_MORE_BETS = "No more bets"
NEW_SHOE = "Shuffling a new shoe"
LAST_HAND = "The next hand is the last"
END_OF_SHOE = "That is the end of the shoe"
_CUSTOM_BET_WINS = "The side bet wins"
_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def total_phrase(side: Side, points: int, card_count: int) -> str:
    """Return the phrase for a hand's total. An 8 or a 9 in two cards is called a natural."""
    if card_count == 2 and is_natural(points):
        return f"{side.title()} has a natural {_NUMBER_WORDS[points]}"
    return f"{side.title()} has {_NUMBER_WORDS[points]}"


def third_card_phrase(side: Side) -> str:
    """Return the phrase that announces a hand's third card."""
    return f"Card for the {side.title()}"


def result_phrase(outcome: Outcome) -> str:
    """Return the phrase that says who won, and with what totals."""
    winner = outcome.winner
    if winner is Side.TIE:
        return f"It is a tie, {_NUMBER_WORDS[outcome.player.total]} each"
    winning_total = outcome.score(winner).total
    losing_total = outcome.score(winner.other).total
    return f"{winner.title()} wins, {_NUMBER_WORDS[winning_total]} over {_NUMBER_WORDS[losing_total]}"


def side_bet_phrase(bet: str, rules: Rules) -> str:
    """Return the phrase for a side bet that won at a table. No label that a person wrote is spoken."""
    if bet not in CATALOGUE:
        return _CUSTOM_BET_WINS
    name = rules.catalogue_bet(bet).name
    without_digits = re.sub(r"\d", lambda digit: _NUMBER_WORDS[int(digit[0])], name)
    spoken_name = without_digits.lower().replace("-", " ")
    return f"We have a winner: {spoken_name}"


def every_phrase() -> list[str]:
    """Return each phrase that needs a clip, once."""
    totals = range(len(_NUMBER_WORDS))
    phrases = [NO_MORE_BETS, NEW_SHOE, LAST_HAND, END_OF_SHOE, _CUSTOM_BET_WINS]
    phrases.extend(third_card_phrase(side) for side in HANDS)
    for side in HANDS:
        for points in totals:
            phrases.append(total_phrase(side, points, card_count=2))
            phrases.append(total_phrase(side, points, card_count=3))
    for player_total in totals:
        for banker_total in totals:
            phrases.append(result_phrase(Outcome.of(Score(player_total), Score(banker_total))))
    phrases.extend(side_bet_phrase(bet, PRESETS["classic"]) for bet in CATALOGUE)
    phrases.extend(side_bet_phrase(bet, PRESETS["macau"]) for bet in MACAU_NAMES)
    return list(dict.fromkeys(phrases))


def clip_name(phrase: str) -> str:
    """Return the name of a phrase's sound file without its extension, such as "no-more-bets"."""
    words = re.findall(r"\w+", phrase.lower())
    return "-".join(words)
