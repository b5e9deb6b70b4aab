"""Finds a shoe's highlights, such as its longest streak and the player's biggest win.

A personal record is the best highlight of its kind in all the shoes that a player has played.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from baccarat_gui.core.cards import format_cards
from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.core.rules import Rules

# The kinds of highlight. Each comment says what its score is. The values are stored in saved games.
STREAK = "streak"  # How many hands in a row Banker won, or Player did. A tie does not end a streak.
LONGEST_ODDS = "odds"  # The highest payout won on Tie or a side bet, such as 8 for 8 to 1.
# These three are in cents, so there is one of each for every currency. `in_currency` gives their keys.
BEST_HAND = "hand"  # The most that was won on one hand.
BEST_SHOE = "best"  # The most that was won over a whole shoe.
WORST_SHOE = "worst"  # The most that was lost over a whole shoe, as a positive number.

_STREAK_WITH_TIES = re.compile("B[BT]*|P[PT]*")


class PlayedHand(NamedTuple):
    """A hand that was dealt in the game, as one player saw it."""

    played_at: int  # In seconds since the Unix epoch.
    result: Result
    rules: Rules
    wagers: Sequence[tuple[str, int]]  # The id of each of the player's bets, with its net result in cents.


class Highlight(NamedTuple):
    """A hand, streak or shoe that stands out, and where it is in the history."""

    score: float  # A higher score beats a lower one of the same kind.
    shoe: int
    played_at: int
    hand: int  # The hand's number, counting from 1. For a streak or a shoe, it is the latest hand played.
    cards: str = ""  # The hand's cards, in the order that they were dealt.
    # The bet's name, or the shoe's winners as the letters B, P and T. For a streak, they stop at its end.
    detail: str = ""


# The best highlight of each kind, under the key that `record_key` gives.
Highlights = Mapping[str, Highlight]


def in_currency(kind: str, currency: str) -> str:
    """Return the key in `Highlights` of a kind of highlight whose score is money."""
    return f"{kind} {currency}"


def record_key(kind: str, currency: str) -> str:
    """Return the key in `Highlights` of any kind. Only amounts of money depend on the currency."""
    if kind in (BEST_HAND, BEST_SHOE, WORST_SHOE):
        return in_currency(kind, currency)
    return kind


def highlights_of(shoe: int, hands: Sequence[PlayedHand], *, finished: bool) -> Highlights:
    """Return the best highlight of each kind in a shoe. Of two that are equal, the earlier one is kept.

    The net result of the whole shoe counts only if it is `finished`, so that no more of it will be dealt.
    """
    if not hands:
        return {}
    candidates = [*_hand_candidates(shoe, hands), *_shoe_candidates(shoe, hands, finished=finished)]
    best: dict[str, Highlight] = {}
    for key, candidate in candidates:
        _keep_if_better(best, key, candidate)
    return best


def best_of(earlier: Highlights, later: Highlights) -> Highlights:
    """Merge two sets of highlights. A later highlight replaces an earlier one only if it beats it."""
    best = dict(earlier)
    for key, candidate in later.items():
        _keep_if_better(best, key, candidate)
    return best


def streak_side(streak: Highlight) -> Side:
    """Return whose streak it was: Player's or Banker's."""
    up_to_last_win = streak.detail.rstrip(Side.TIE.letter)
    return Side.PLAYER if up_to_last_win.endswith(Side.PLAYER.letter) else Side.BANKER


def _keep_if_better(best: dict[str, Highlight], key: str, candidate: Highlight) -> None:
    if key not in best or candidate.score > best[key].score:
        best[key] = candidate


def _hand_candidates(shoe: int, hands: Sequence[PlayedHand]) -> Iterator[tuple[str, Highlight]]:
    """Yield every win that might be the shoe's longest odds or its best hand, with its key."""
    for number, hand in enumerate(hands, 1):
        winning_bet_ids = [bet_id for bet_id, net in hand.wagers if net > 0]
        if not winning_bet_ids:
            continue
        assert hand.result.deal is not None
        cards = format_cards(hand.result.deal.cards)
        this_hand = Highlight(score=0, shoe=shoe, played_at=hand.played_at, hand=number, cards=cards)
        for bet_id in winning_bet_ids:
            if bet_id not in HANDS:
                bet = hand.rules.bet(bet_id)
                payout = float(bet.pay(hand.result.outcome))
                yield LONGEST_ODDS, this_hand._replace(score=payout, detail=bet.title)
        hand_net = sum(net for _, net in hand.wagers)
        if hand_net > 0:
            yield in_currency(BEST_HAND, hand.rules.currency), this_hand._replace(score=hand_net)


def _shoe_candidates(
    shoe: int, hands: Sequence[PlayedHand], *, finished: bool
) -> Iterator[tuple[str, Highlight]]:
    """Yield every streak, and a finished shoe's net result in each currency, with their keys."""
    letters = "".join(hand.result.winner.letter for hand in hands)
    whole_shoe = Highlight(score=0, shoe=shoe, played_at=hands[-1].played_at, hand=len(hands), detail=letters)
    for streak in _STREAK_WITH_TIES.finditer(letters):
        wins = len(streak.group().replace(Side.TIE.letter, ""))
        yield STREAK, whole_shoe._replace(score=wins, detail=letters[: streak.end()])
    if not finished:
        return
    net_by_currency = Counter[str]()
    for hand in hands:
        net_by_currency[hand.rules.currency] += sum(net for _, net in hand.wagers)
    for currency, net in net_by_currency.items():
        if net:
            kind = BEST_SHOE if net > 0 else WORST_SHOE
            yield in_currency(kind, currency), whole_shoe._replace(score=abs(net))
