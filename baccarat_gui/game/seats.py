"""Those who sit at the table."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from baccarat_gui.core.money import DOLLAR, DOLLARS
from baccarat_gui.core.rules import Rules
from baccarat_gui.i18n import tr, translatable

MAX_SEATS = 7
MAX_SEAT_NAME_LENGTH = 24
STARTING_BANKROLL = 1000 * DOLLAR
MAX_BANKROLL = 2_000_000_000 * DOLLAR
FIRST_SEAT_NAME, NUMBERED_SEAT_NAME = translatable("You"), translatable("Seat {number}")
FIGURES = tuple(rank + suit for rank in "KQJ" for suit in "SHDC")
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
    id: int
    name: str
    colour: int  # an index into the table's seat colours
    balance: int  # in the table's currency, with any commission already taken off
    sitting_out: bool = False
    owed: int = 0  # marked commission, which still lies among the seat's chips
    elsewhere: tuple[tuple[str, int], ...] = ()  # what it has in other currencies
    figure: str = ""  # a computer player's court card

    @property
    def chips(self) -> int:
        """The balance as the felt shows it, before marked commission is collected."""
        return self.balance + self.owed

    @property
    def title(self) -> str:
        return figure_name(self.figure) if self.figure else shown_name(self.name)


def shown_name(name: str) -> str:
    """A name that the game gave is stored in English, and follows the language."""
    if numbered := re.fullmatch(NUMBERED_SEAT_NAME.format(number=r"(\d+)"), name):
        return tr(NUMBERED_SEAT_NAME, number=numbered[1])
    return tr(name) if name == FIRST_SEAT_NAME else name


def figure_seat(figure: str) -> int:
    """People's seats count up from 1, and computer players' down from -1."""
    return -1 - FIGURES.index(figure)


def figure_name(figure: str) -> str:
    """The translated name of the computer player or opponent on a court card: "KS" is David."""
    return tr(_FIGURE_NAMES[figure])


def usual_buy_in(rules: Rules, starting_bankroll: int) -> int:
    """The starting bankroll is in dollars. Where it would not do, it is made up to a hundred minimum bets."""
    least = rules.hand_limits[0]
    if rules.currency == DOLLARS and starting_bankroll >= least:
        return starting_bankroll
    return min(max(starting_bankroll, 100 * least), MAX_BANKROLL)


def held_in(currency: str, balances: Mapping[str, int], seat: Seat) -> Seat:
    """The seat at a table of this currency, given all that it has."""
    others = tuple(sorted((each, cents) for each, cents in balances.items() if cents and each != currency))
    return replace(seat, balance=balances.get(currency, 0), elsewhere=others)
