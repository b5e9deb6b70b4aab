"""Stored shoes and rounds in words."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from baccarat_gui.core.bet_wording import bet_name, full_pay, limits_text
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.wording import decks_text
from baccarat_gui.game.betting import Wager
from baccarat_gui.i18n import tr
from baccarat_gui.storage.review import ListedShoe


def when(seconds: int) -> str:
    return f"{datetime.fromtimestamp(seconds):%Y-%m-%d %H:%M}"


def shoe_name(shoe: ListedShoe) -> str:
    return shoe.title or (
        tr("Scorecard") if shoe.kind == "scorecard" else tr("Shoe {number}", number=shoe.id)
    )


def tally(letters: str) -> str:
    return " · ".join(
        f"{side.label} {letters.count(side.letter):,}" for side in (Side.BANKER, Side.PLAYER, Side.TIE)
    )


def wagers_text(
    wagers: Sequence[Wager], names: Mapping[int, str], rules: Rules | None, between: str = ", "
) -> str:
    """Names are given only where there are several seats. A round that was not dealt here has no bets."""
    if rules is None:
        return ""
    return between.join(
        (f"{names[wager.seat]}: " if len(names) > 1 else "")
        + f"{bet_name(wager.bet, rules)} {rules.money(wager.stake)} ({rules.money(wager.net, signed=True)})"
        for wager in wagers
    )


def rules_text(rules: Rules) -> str:
    table = " · ".join((rules.title, decks_text(rules.decks), limits_text(rules.hand_limits, rules)))
    pays = (f"{bet_name(bet, rules)} · {full_pay(bet, rules)}" for bet in rules.bets if bet != Side.PLAYER)
    return "\n".join((table, *pays))
