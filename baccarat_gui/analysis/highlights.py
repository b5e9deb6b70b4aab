"""A shoe's highlights, and the personal records that are the best of them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from baccarat_gui.core.cards import format_cards
from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.core.roads import build_roads
from baccarat_gui.core.rules import Rules

STREAK = "streak"
LONGEST_ODDS = "odds"
# One of each for every currency, under `in_currency`.
BEST_HAND = "hand"
BEST_SHOE = "best"
WORST_SHOE = "worst"


class PlayedHand(NamedTuple):
    played_at: int
    result: Result
    rules: Rules
    wagers: Sequence[tuple[str, int]]  # one seat's bets, and their nets


class Highlight(NamedTuple):
    score: float  # the higher, the more of a record
    shoe: int
    played_at: int
    hand: int
    cards: str = ""  # in the order dealt
    about: str = ""  # the bet's name, or the winners of the shoe as letters


Highlights = Mapping[str, Highlight]


def in_currency(kind: str, currency: str) -> str:
    return f"{kind} {currency}"


def _candidates(shoe: int, hands: Sequence[PlayedHand], finished: bool) -> Iterator[tuple[str, Highlight]]:
    nets = Counter[str]()
    for number, (played_at, result, rules, wagers) in enumerate(hands, 1):
        assert result.deal is not None
        here = Highlight(0, shoe, played_at, number, format_cards(result.deal.cards))
        for bet in (rules.bet(bet) for bet, net in wagers if net > 0 and bet not in HANDS):
            yield LONGEST_ODDS, here._replace(score=float(bet.pay(result.outcome)), about=bet.title)
        if wagers:
            nets[rules.currency] += (net := sum(net for _, net in wagers))
            if net > 0:
                yield in_currency(BEST_HAND, rules.currency), here._replace(score=net)
    results = [hand.result for hand in hands]
    whole = Highlight(
        0, shoe, hands[-1].played_at, len(hands), "", "".join(each.winner.letter for each in results)
    )
    for ring in (each for each in build_roads(results).big if each.side):
        yield STREAK, whole._replace(score=ring.depth + 1, about=whole.about[: ring.hands.stop])
    for currency, net in nets.items() if finished else ():
        if net:
            yield in_currency(BEST_SHOE if net > 0 else WORST_SHOE, currency), whole._replace(score=abs(net))


def highlights_of(shoe: int, hands: Sequence[PlayedHand], *, finished: bool) -> Highlights:
    """A shoe's net counts only once no more of it will be dealt."""
    best: dict[str, Highlight] = {}
    for kind, found in _candidates(shoe, hands, finished) if hands else ():
        if kind not in best or found.score > best[kind].score:
            best[kind] = found
    return best


def best_of(earlier: Highlights, later: Highlights) -> Highlights:
    """To equal a record is not to take it."""
    beaten = {
        kind: each for kind, each in later.items() if kind not in earlier or each.score > earlier[kind].score
    }
    return {**earlier, **beaten}


def streak_side(streak: Highlight) -> Side:
    return Side.PLAYER if streak.about.rstrip(Side.TIE.letter).endswith(Side.PLAYER.letter) else Side.BANKER
