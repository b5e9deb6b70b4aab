"""Player, Tie, and Banker in its three forms."""

from enum import StrEnum
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from baccarat_gui.core.bets import Bet, Line, line
from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import translatable


class BankerRule(StrEnum):
    COMMISSION = "commission"
    SIX_PAYS_HALF = "six-pays-half"
    THREE_CARD_7_PUSHES = "three-card-7-pushes"


class BankerForm(NamedTuple):
    exceptions: tuple[Line, ...]  # to a win at even money
    printed: str
    terms: str  # in a few words
    remark: str  # the dealer's, when a win is paid short


BANKER_FORMS = {
    BankerRule.COMMISSION: BankerForm(
        (),
        translatable("pays 1 to 1 less {percent}% commission"),
        translatable("{percent}% commission"),
        translatable("{amount} commission"),
    ),
    BankerRule.SIX_PAYS_HALF: BankerForm(
        (line("1/2", winner="banker", banker_total=6),),
        translatable("pays 1 to 1; a winning 6 pays 1 to 2"),
        translatable("Banker 6 pays half"),
        translatable("A winning 6 pays half"),
    ),
    BankerRule.THREE_CARD_7_PUSHES: BankerForm(
        (line(0, winner="banker", banker_total=7, banker_cards=3),),
        translatable("pays 1 to 1; a winning three-card 7 pushes"),
        translatable("A three-card 7 pushes"),
        translatable("A three-card 7 pushes"),
    ),
}
MAIN_BETS = tuple(side.value for side in Side)


@lru_cache(maxsize=32)
def main_bets(banker: BankerRule, commission: Fraction, tie_pays: int) -> tuple[Bet, ...]:
    """`commission` is the percentage that is really taken."""
    push = line(0, winner="tie")
    lines = {
        Side.PLAYER: (line(1, winner="player"), push),
        Side.BANKER: (*BANKER_FORMS[banker].exceptions, line(1 - commission / 100, winner="banker"), push),
        Side.TIE: (line(tie_pays, winner="tie"),),
    }
    return tuple(Bet(side.value, side.value.title(), side, lines[side], own=False) for side in Side)
