"""A seat at the table, which a person or a computer player occupies: its name, colour and money."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from baccarat_gui.core.money import DOLLAR, DOLLARS
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.portraits import PORTRAIT_NAMES
from baccarat_gui.i18n import tr, translatable

MAX_SEATS = 7
MAX_SEAT_NAME_LENGTH = 24
STARTING_BANKROLL = 1000 * DOLLAR
MAX_BANKROLL = 2_000_000_000 * DOLLAR
_MINIMUM_BETS_IN_A_BUY_IN = 100

# The names that the game gives to people's seats.
FIRST_SEAT_NAME = translatable("You")
NUMBERED_SEAT_NAME = translatable("Seat {number}")

# A figure is the court card that stands for a computer player, such as "KS" for the king of spades.
# Their order gives the computer players' seat ids, which are stored.
FIGURES = ("KS", "KH", "KD", "KC", "QS", "QH", "QD", "QC", "JS", "JH", "JD", "JC")
# The traditional names of the French court cards.
_FIGURE_NAMES = {
    "KS": translatable("David"),
    "KH": translatable("Charles"),
    "KD": translatable("Caesar"),
    "KC": translatable("Alexander"),
    "QS": translatable("Pallas"),
    "QH": translatable("Judith"),
    "QD": translatable("Rachel"),
    "QC": translatable("Argine"),
    "JS": translatable("Ogier"),
    "JH": translatable("La Hire"),
    "JD": translatable("Hector"),
    "JC": translatable("Lancelot"),
}


@dataclass(frozen=True, slots=True)
class Seat:
    """One person or computer player at the table. Amounts are in cents.

    The casino usually takes a commission from a winning Banker bet. Some tables "mark" it: the dealer pays
    the win in full, notes the commission as owed, and collects it later.
    """

    id: int  # positive for a person, and negative for a computer player, except in a tournament
    name: str  # as it is stored, which is not always as it is shown
    colour: int  # an index into the table's seat colours
    balance: int  # in the table's currency, with any commission already taken off
    sitting_out: bool = False
    commission_owed: int = 0  # marked commission, which still lies among the seat's chips
    other_balances: tuple[tuple[str, int], ...] = ()  # each other currency that the seat has, with the amount
    figure: str = ""  # a computer player's court card; empty for a person
    portrait: str = ""  # the id of the picture that a person has chosen, if any

    @property
    def chips(self) -> int:
        """The balance as the felt shows it, before marked commission is collected."""
        return self.balance + self.commission_owed

    @property
    def face(self) -> str:
        """What to draw for the seat: its court card, a portrait's id, or "" for a silhouette.

        A stored portrait that this version does not have counts as none.
        """
        if self.figure:
            return self.figure
        return self.portrait if self.portrait in PORTRAIT_NAMES else ""

    @property
    def display_name(self) -> str:
        """The name to show, in the person's language."""
        return figure_name(self.figure) if self.figure else shown_name(self.name)


def shown_name(name: str) -> str:
    """Return a stored name as it is shown. One that the game gave is stored in English, and is translated."""
    numbered_pattern = NUMBERED_SEAT_NAME.format(number=r"(\d+)")
    numbered = re.fullmatch(numbered_pattern, name)
    if numbered:
        return tr(NUMBERED_SEAT_NAME, number=numbered[1])
    if name == FIRST_SEAT_NAME:
        return tr(name)
    return name


def figure_seat_id(figure: str) -> int:
    """Return a computer player's seat id. People's count up from 1, and computer players' down from -1."""
    return -1 - FIGURES.index(figure)


def figure_name(figure: str) -> str:
    """Return the translated name of the computer player or opponent on a court card: "KS" is David."""
    return tr(_FIGURE_NAMES[figure])


def usual_buy_in(rules: Rules, starting_bankroll: int) -> int:
    """Return the cents with which to sit down at this table.

    The starting bankroll is meant for a table in dollars. If the table has another currency, or the
    bankroll is below its minimum bet, the amount is made up to a hundred minimum bets.
    """
    table_minimum, _ = rules.hand_limits
    if rules.currency == DOLLARS and starting_bankroll >= table_minimum:
        return starting_bankroll
    enough_to_play = max(starting_bankroll, _MINIMUM_BETS_IN_A_BUY_IN * table_minimum)
    return min(enough_to_play, MAX_BANKROLL)


def seat_in_currency(currency: str, balances: Mapping[str, int], seat: Seat) -> Seat:
    """Return the seat as it is at a table of this currency. `balances` is all its money, by currency."""
    other_balances = []
    for other_currency, cents in sorted(balances.items()):
        if other_currency != currency and cents != 0:
            other_balances.append((other_currency, cents))
    return replace(seat, balance=balances.get(currency, 0), other_balances=tuple(other_balances))
