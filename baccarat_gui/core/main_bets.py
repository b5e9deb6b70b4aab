"""The three main bets: Player, Banker and Tie.

Player and Banker pay 1 to 1 ("even money"), and a tie is a push for both. The drawing rules make Banker
win slightly more often, so every table pays a little less on Banker, in one of three ways.
"""

from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from baccarat_gui.core.bets import PUSH, Bet, Line, line
from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import translatable


class BankerRule(StrEnum):
    """How a table pays less than even money on Banker."""

    COMMISSION = "commission"  # the casino keeps a share of every win, usually 5%
    SIX_PAYS_HALF = "six-pays-half"  # a win with a total of 6 pays 1 to 2
    THREE_CARD_7_PUSHES = "three-card-7-pushes"  # a win with three cards that total 7 pays nothing


class BankerForm(NamedTuple):
    """The pay lines and the wording of one `BankerRule`. The texts are translated when they are shown."""

    exceptions: tuple[Line, ...]  # the wins that are not paid in the ordinary way
    printed: str  # what the felt says under Banker
    terms: str  # the rule in a few words
    remark: str  # what the dealer says when a win pays less than even money
    exception_name: str = ""  # a short name for the win that is not paid in the ordinary way


BANKER_FORMS = {
    BankerRule.COMMISSION: BankerForm(
        exceptions=(),
        printed=translatable("pays 1 to 1 less {percent}% commission"),
        terms=translatable("{percent}% commission"),
        remark=translatable("{amount} commission"),
    ),
    BankerRule.SIX_PAYS_HALF: BankerForm(
        exceptions=(line("1/2", winner="banker", banker_total=6),),
        printed=translatable("pays 1 to 1; a winning 6 pays 1 to 2"),
        terms=translatable("Banker 6 pays half"),
        remark=translatable("A winning 6 pays half"),
        exception_name=translatable("Banker 6"),
    ),
    BankerRule.THREE_CARD_7_PUSHES: BankerForm(
        exceptions=(line(PUSH, winner="banker", banker_total=7, banker_cards=3),),
        printed=translatable("pays 1 to 1; a winning three-card 7 pushes"),
        terms=translatable("A three-card 7 pushes"),
        remark=translatable("A three-card 7 pushes"),
        exception_name=translatable("Banker's three-card 7"),
    ),
}
MAIN_BETS = tuple(side.value for side in Side)  # their ids


@lru_cache(maxsize=32)
def main_bets(banker: BankerRule, commission: Fraction, tie_pays: int) -> tuple[Bet, ...]:
    """Return a table's Player, Banker and Tie bets. `commission` is the percentage that is really taken."""
    push_on_a_tie = line(PUSH, winner="tie")
    ordinary_banker_win = line(1 - commission / 100, winner="banker")
    lines = {
        Side.PLAYER: (line(1, winner="player"), push_on_a_tie),
        Side.BANKER: (*BANKER_FORMS[banker].exceptions, ordinary_banker_win, push_on_a_tie),
        Side.TIE: (line(tie_pays, winner="tie"),),
    }
    return tuple(
        Bet(id=side.value, name=side.value.title(), spot=side, lines=lines[side], own=False) for side in Side
    )
