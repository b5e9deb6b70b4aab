"""What each bet returns. The felt's print, the odds, the lab and the drills all derive from `pay`."""

from fractions import Fraction

from baccarat_gui.core.hands import Deal
from baccarat_gui.core.money import net_cents
from baccarat_gui.core.outcome import HANDS, Facts, Outcome, Side
from baccarat_gui.core.rules import BankerRule, Rules
from baccarat_gui.core.side_bets import EVEN_MONEY, LOSE, PUSH, SIDE_BETS, wins_with


def pay(bet: str, outcome: Outcome, rules: Rules) -> Fraction:
    """The net result of a unit stake: -1 for a loss, 0 for a push."""
    if bet == Side.TIE:
        return Fraction(rules.tie_pays) if outcome.winner is Side.TIE else LOSE
    if bet in HANDS:
        if outcome.winner != bet:
            return PUSH if outcome.winner is Side.TIE else LOSE
        return EVEN_MONEY if bet == Side.PLAYER else _winning_banker_pay(outcome, rules)
    for side_bet, pays in rules.side_bets:
        if side_bet == bet:
            return SIDE_BETS[bet].settle(outcome, pays)
    raise ValueError(f"this table has no bet {bet!r}")


def _winning_banker_pay(outcome: Outcome, rules: Rules) -> Fraction:
    if rules.banker == BankerRule.SIX_PAYS_HALF:
        return Fraction(1, 2) if wins_with(outcome, Side.BANKER, 6) else EVEN_MONEY
    if rules.banker == BankerRule.THREE_CARD_7_PUSHES:
        return PUSH if wins_with(outcome, Side.BANKER, 7, cards=3) else EVEN_MONEY
    return 1 - Fraction(rules.commission) / 100


def settle(bet: str, stake: int, dealt: Deal, rules: Rules) -> int:
    """The net cents won or lost by `stake` cents. The stake itself is returned on top of a win.

    >>> from baccarat_gui.core import PRESETS, deal, parse_cards
    >>> settle("banker", 100_00, deal(parse_cards("4S 2D 3H AS 5H")), PRESETS["classic"])
    9500
    """
    return net_cents(stake, pay(bet, dealt.outcome, rules))


def commission_taken(bet: str, stake: int, net: int, rules: Rules) -> int:
    charged = bet == Side.BANKER and rules.banker == BankerRule.COMMISSION and net > 0
    return stake - net if charged else 0


def facts_needed(bet: str, rules: Rules) -> Facts:
    """What a record must hold for this bet to be settled from it."""
    if bet in SIDE_BETS:
        return SIDE_BETS[bet].needs
    return Facts.SCORE if bet == Side.BANKER and rules.banker != BankerRule.COMMISSION else Facts.WINNER
