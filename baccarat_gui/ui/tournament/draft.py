"""The bet that the person is putting together."""

from contextlib import suppress
from dataclasses import dataclass

from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.outcome import Side
from baccarat_gui.files.typed_values import read_whole_amount
from baccarat_gui.game.betting import Refused
from baccarat_gui.i18n import tr
from baccarat_gui.tournament.format import Bet, Format


@dataclass
class Draft:
    """It starts with no side, so that a key pressed twice cannot make a final bet."""

    format: Format
    stack: int
    side: Side | None = None
    typed: str = ""  # none is the minimum
    secret: bool = False

    @property
    def stake(self) -> int:
        try:
            return read_whole_amount(self.typed, "") // DOLLAR if self.typed.strip() else self.format.least
        except ValueError:
            raise Refused(tr("Type a whole amount, such as 250 or 20k")) from None

    @property
    def chips(self) -> tuple[int, ...]:
        return tuple(self.format.least * times for times in (1, 5, 10, 50))

    def checked(self) -> Bet:
        self.format.check(self.stake, self.stack)
        if self.side is None:
            raise Refused(tr("Choose Player, Banker or Tie first"))
        return Bet(self.side, self.stake, self.secret)

    @property
    def bet(self) -> Bet | None:
        with suppress(Refused):
            return self.checked()
        return None

    @property
    def problem(self) -> str:
        """What is wrong with the stake, if anything."""
        try:
            self.format.check(self.stake, self.stack)
        except Refused as error:
            return str(error)
        return ""

    def set_stake(self, stake: int) -> None:
        self.typed = f"{min(stake, self.format.all_in(self.stack)):,}"

    def add(self, chip: int) -> None:
        down = 0
        with suppress(Refused):
            down = self.stake if self.typed else 0
        self.set_stake(down - down % self.format.step + chip)

    def take(self, bet: Bet) -> None:
        self.side, self.secret = bet.side, bet.secret
        self.set_stake(bet.stake)
