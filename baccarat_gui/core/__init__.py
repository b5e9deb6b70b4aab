"""The rules of baccarat, in the form that casinos call punto banco.

Two hands are dealt, called Player and Banker. They are only names: nobody holds the cards or makes a
choice. Each gets two cards, and fixed rules decide whether it gets a third. The total nearer to 9 wins.
People bet on Player, on Banker or on a Tie, and can add side bets on details such as a pair.

In this code a "round" is one deal of both hands, through to its result. The screens call that a hand.

A good order to read the modules in is `cards`, `drawing`, `hands`, `outcome`, `shoe`, `bets`, `rules` and
`settlement`. The names below, as docs/api.md describes them, are the whole public API.
"""

from baccarat_gui.core.cards import Card, format_cards, parse_cards, total
from baccarat_gui.core.drawing import banker_draws, player_draws
from baccarat_gui.core.hands import Deal, deal
from baccarat_gui.core.main_bets import BankerRule
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import PRESETS, Rules
from baccarat_gui.core.settlement import settle
from baccarat_gui.core.shoe import Shoe, shuffled_shoe

__all__ = [
    "PRESETS",
    "BankerRule",
    "Card",
    "Deal",
    "Rules",
    "Shoe",
    "Side",
    "banker_draws",
    "deal",
    "format_cards",
    "parse_cards",
    "player_draws",
    "settle",
    "shuffled_shoe",
    "total",
]
