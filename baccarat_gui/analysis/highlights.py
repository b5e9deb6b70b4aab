"""A shoe's highlights, and the personal records that are the best of them."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from baccarat_gui.core.cards import format_cards
from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.core.rules import Rules

STREAK = "streak"
LONGEST_ODDS = "odds"
# One of each for every currency, under `in_currency`.
BEST_HAND = "hand"
BEST_SHOE = "best"
WORST_SHOE = "worst"
_STREAK_WITH_TIES = re.compile("B[BT]*|P[PT]*")


class PlayedHand(NamedTuple):
    """A hand that was dealt in the game, as one player saw it."""

    played_at: int
    result: Result
    rules: Rules
    wagers: Sequence[tuple[str, int]]  # one seat's bets, and their nets


class Highlight(NamedTuple):
    """A hand, streak or shoe that stands out, and where it is in the history."""

    score: float  # the higher, the more of a record
    shoe: int
    played_at: int
    hand: int
    cards: str = ""  # in the order dealt
    about: str = ""  # the bet's name, or the winners of the shoe as letters


Highlights = Mapping[str, Highlight]


def in_currency(kind: str, currency: str) -> str:
    return f"{kind} {currency}"


def record_key(kind: str, currency: str) -> str:
    """Where a kind of record is found in `Highlights`. Only amounts of money depend on the currency."""
    return in_currency(kind, currency) if kind in (BEST_HAND, BEST_SHOE, WORST_SHOE) else kind


def _hand_candidates(shoe: int, hands: Sequence[PlayedHand]) -> Iterator[tuple[str, Highlight]]:
    for number, (played_at, result, rules, wagers) in enumerate(hands, 1):
        winning_bets = [bet for bet, net in wagers if net > 0]
        if not winning_bets:
            continue
        assert result.deal is not None
        here = Highlight(0, shoe, played_at, number, format_cards(result.deal.cards))
        for bet in (rules.bet(name) for name in winning_bets if name not in HANDS):
            yield LONGEST_ODDS, here._replace(score=float(bet.pay(result.outcome)), about=bet.title)
        total = sum(net for _, net in wagers)
        if total > 0:
            yield in_currency(BEST_HAND, rules.currency), here._replace(score=total)


def _shoe_candidates(
    shoe: int, hands: Sequence[PlayedHand], finished: bool
) -> Iterator[tuple[str, Highlight]]:
    letters = "".join(hand.result.winner.letter for hand in hands)
    whole_shoe = Highlight(0, shoe, hands[-1].played_at, len(hands), about=letters)
    for streak in _STREAK_WITH_TIES.finditer(letters):
        wins = len(streak[0].replace(Side.TIE.letter, ""))
        yield STREAK, whole_shoe._replace(score=wins, about=letters[: streak.end()])
    if not finished:
        return
    nets = Counter[str]()
    for hand in hands:
        nets[hand.rules.currency] += sum(net for _, net in hand.wagers)
    for currency, net in nets.items():
        if net:
            kind = BEST_SHOE if net > 0 else WORST_SHOE
            yield in_currency(kind, currency), whole_shoe._replace(score=abs(net))


def highlights_of(shoe: int, hands: Sequence[PlayedHand], *, finished: bool) -> Highlights:
    """A shoe's net counts only once no more of it will be dealt."""
    if not hands:
        return {}
    best: dict[str, Highlight] = {}
    for kind, found in (*_hand_candidates(shoe, hands), *_shoe_candidates(shoe, hands, finished)):
        if kind not in best or found.score > best[kind].score:
            best[kind] = found
    return best


def best_of(earlier: Highlights, later: Highlights) -> Highlights:
    """A later highlight replaces an earlier one only if it beats it."""
    beaten = {
        kind: each for kind, each in later.items() if kind not in earlier or each.score > earlier[kind].score
    }
    return {**earlier, **beaten}


def streak_side(streak: Highlight) -> Side:
    return Side.PLAYER if streak.about.rstrip(Side.TIE.letter).endswith(Side.PLAYER.letter) else Side.BANKER
