"""What a round came to for one bettor, and how much should be made of it."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from baccarat_gui.core.bet_wording import bet_name, pay_words
from baccarat_gui.core.bets import LONG_SHOT_PAY
from baccarat_gui.core.outcome import HANDS, Outcome
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.betting import Wager
from baccarat_gui.i18n import tr


class Step(IntEnum):
    """It follows the odds, not the amount. A round that is not ahead overall has none."""

    NONE = 0
    WIN = 1
    BONUS = 2  # a Tie, or a side bet at short odds
    LONG_SHOT = 3


class Hit(NamedTuple):
    """A Tie or side bet that won."""

    words: str  # its name, and what it pays
    won: int


class Reward(NamedTuple):
    step: Step
    net: int
    headline: str
    hits: tuple[Hit, ...]  # at the longest odds first
    asides: str  # what became of this bettor's Player and Banker bets


def hits(wagers: Iterable[Wager]) -> list[Wager]:
    """The winning bets other than Player and Banker, at the longest odds first."""
    won = (wager for wager in wagers if wager.net > 0 and wager.bet not in HANDS)
    return sorted(won, key=lambda wager: wager.net / wager.stake, reverse=True)


def step_of(own: Sequence[Wager]) -> Step:
    if sum(wager.net for wager in own) <= 0:
        return Step.NONE
    if not (won := hits(own)):
        return Step.WIN
    return Step.LONG_SHOT if won[0].net >= LONG_SHOT_PAY * won[0].stake else Step.BONUS


def named_hits(wagers: Iterable[Wager], outcome: Outcome, rules: Rules) -> list[str]:
    return [
        tr("{bet} pays {pay}", bet=bet_name(bet, rules), pay=pay_words(rules.bet(bet).pay(outcome)))
        for bet in dict.fromkeys(wager.bet for wager in hits(wagers))
    ]


def reward_for(own: Sequence[Wager], outcome: Outcome, rules: Rules, name: str = "") -> Reward:
    """`name` is given where several people play."""
    net = sum(wager.net for wager in own)
    amount = rules.money(abs(net))
    if name:
        headline = tr("{name}: {net}", name=name, net=rules.money(net, signed=True) if net else tr("Push"))
    elif net:
        headline = (
            tr("You win {amount}", amount=amount) if net > 0 else tr("You lose {amount}", amount=amount)
        )
    else:
        headline = (
            tr("You break even") if any(wager.net for wager in own) else tr("Push: your bet is returned")
        )
    asides = (_aside(wager, rules) for wager in own if wager.bet in HANDS)
    won = zip(named_hits(own, outcome, rules), hits(own), strict=True)
    return Reward(
        step_of(own), net, headline, tuple(Hit(words, wager.net) for words, wager in won), " ".join(asides)
    )


def _aside(wager: Wager, rules: Rules) -> str:
    bet = bet_name(wager.bet, rules)
    if wager.net:
        return tr("Your {bet} bet wins.", bet=bet) if wager.net > 0 else tr("Your {bet} bet loses.", bet=bet)
    return tr("Your {bet} bet is returned.", bet=bet)
