"""Stored shoes and hands in words."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from typing import NamedTuple

from baccarat_gui.core.bet_wording import bet_name
from baccarat_gui.core.hands import Result
from baccarat_gui.core.money import format_money
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.wording import result_call
from baccarat_gui.game.betting import Wager
from baccarat_gui.game.scorecard import MARKS
from baccarat_gui.i18n import tr, tr_plural, translatable
from baccarat_gui.storage.history import StoredRound
from baccarat_gui.storage.review import ListedShoe
from baccarat_gui.ui.commands import title

SEPARATOR = " · "
KINDS = {"imported": translatable("Imported"), "scorecard": translatable("Scorecard")}


def day_text(seconds: int) -> str:
    day = date.fromtimestamp(seconds)
    return {0: tr("Today"), 1: tr("Yesterday")}.get((date.today() - day).days, day.isoformat())


def result_text(result: Result) -> str:
    """With whatever was noted of a hand that has no cards."""
    noted = [
        f"{side.label} {total}"
        for side, total in zip(HANDS, result.written, strict=False)
        if total is not None
    ]
    noted = [title("score-seven")] if result.written == MARKS["seven"] else noted
    return SEPARATOR.join((result_call(result.outcome), *noted))


def hand_title(stored: StoredRound) -> str:
    return tr("Hand {hand}: {result}", hand=stored.hand, result=result_text(stored.result))


def nets_text(nets: Iterable[tuple[str, int]]) -> str:
    """Of each currency."""
    return SEPARATOR.join(format_money(cents, currency, signed=True) for currency, cents in nets)


def bets_on(hand: StoredRound, seat: int | None = None) -> tuple[list[Wager], Rules | None]:
    """One seat's bets or everyone's, and the rules that paid them. A scorecard's bets have seat 0."""
    if hand.own_bets:
        wagers = [Wager(0, own.bet, own.stake, own.net) for own in hand.own_bets]
        return wagers, hand.own_bets[0].rules
    return [wager for wager in hand.wagers if seat in (None, wager.seat)], hand.rules


class BetsSummary(NamedTuple):
    """The bets on one hand, for a list of hands."""

    words: str
    net: int | None  # None if there were no bets
    currency: str


def summarise_bets(hand: StoredRound, names: Mapping[int, str], seat: int | None = None) -> BetsSummary:
    wagers, rules = bets_on(hand, seat)
    words = wagers_text(wagers, {} if hand.own_bets else names, rules)
    net = sum(wager.net for wager in wagers) if wagers else None
    return BetsSummary(words, net, rules.currency if rules else "")


def date_and_time_text(seconds: int) -> str:
    return f"{datetime.fromtimestamp(seconds):%Y-%m-%d %H:%M}"


def shoe_name(shoe: ListedShoe) -> str:
    return shoe.title or (
        tr("Scorecard") if shoe.kind == "scorecard" else tr("Shoe {number}", number=shoe.id)
    )


def hand_count_text(count: int) -> str:
    return tr_plural("{count} hand", "{count} hands", count)


def shoe_count_text(count: int) -> str:
    return tr_plural("{count} shoe", "{count} shoes", count)


def winner_counts_text(letters: str) -> str:
    return SEPARATOR.join(
        f"{side.label} {letters.count(side.letter):,}" for side in (Side.BANKER, Side.PLAYER, Side.TIE)
    )


def wagers_text(
    wagers: Sequence[Wager], names: Mapping[int, str], rules: Rules | None, between: str = ", "
) -> str:
    """Names are given only where there are several players. A hand that was not dealt here has no bets."""
    if rules is None:
        return ""
    return between.join(
        (f"{names[wager.seat]}: " if len(names) > 1 else "")
        + f"{bet_name(wager.bet, rules)} {rules.money(wager.stake)} ({rules.money(wager.net, signed=True)})"
        for wager in wagers
    )
