"""The tournament bet that the person is putting together. Amounts are in tournament chips."""

from dataclasses import dataclass

from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.outcome import Side
from baccarat_gui.files.typed_values import read_whole_amount
from baccarat_gui.game.betting import ActionRefused
from baccarat_gui.i18n import tr
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.format import TournamentFormat

# The values of the chips on the desk, in minimum bets.
_CHIP_VALUES = (1, 5, 10, 50)


@dataclass
class TournamentBetDraft:
    """A bet that may still be incomplete or invalid.

    It starts with no side, so that a key pressed twice cannot make a bet that cannot be taken back.
    """

    format: TournamentFormat
    stack: int  # all the chips that the person has
    side: Side | None = None
    typed: str = ""  # the bet size as it stands in the field. An empty field means the minimum
    secret: bool = False

    @property
    def stake(self) -> int:
        """The bet size. It raises `ActionRefused` if the field does not hold a whole amount."""
        if not self.typed.strip():
            return self.format.min_bet
        try:
            cents = read_whole_amount(self.typed, "")
        except ValueError:
            raise ActionRefused(tr("Type a whole amount, such as 250 or 20k")) from None
        return cents // DOLLAR

    @property
    def chips(self) -> tuple[int, ...]:
        """The chips that can be clicked to add to the bet."""
        return tuple(self.format.min_bet * value for value in _CHIP_VALUES)

    def checked(self) -> TournamentBet:
        """Return the bet, or raise `ActionRefused` to say what is wrong with it."""
        self.format.check_stake(self.stake, self.stack)
        if self.side is None:
            raise ActionRefused(tr("Choose Player, Banker or Tie first"))
        return TournamentBet(self.side, self.stake, self.secret)

    @property
    def bet(self) -> TournamentBet | None:
        """The bet, or None while it is incomplete or invalid."""
        try:
            return self.checked()
        except ActionRefused:
            return None

    @property
    def problem(self) -> str:
        """What is wrong with the bet size, or "" if nothing is."""
        try:
            self.format.check_stake(self.stake, self.stack)
        except ActionRefused as refusal:
            return str(refusal)
        return ""

    def choose_side(self, side: Side | None) -> None:
        """Bet on Player, Banker or Tie, or with None leave the side open again."""
        self.side = side

    def type_stake(self, text: str) -> None:
        """Take the field's text as it is, even if it is not an amount."""
        self.typed = text

    def set_stake(self, stake: int) -> None:
        """Set the bet size, or as much of it as can be bet."""
        allowed = min(stake, self.format.max_stake(self.stack))
        self.typed = f"{allowed:,}"

    def add(self, chip: int) -> None:
        """Add a chip to the amount in the field, which is first rounded down to the format's step."""
        try:
            amount = self.stake if self.typed else 0
        except ActionRefused:
            amount = 0
        amount -= amount % self.format.bet_step
        self.set_stake(amount + chip)

    def take(self, bet: TournamentBet) -> None:
        """Copy a whole bet, such as the one that the coach advises."""
        self.side = bet.side
        self.secret = bet.secret
        self.set_stake(bet.stake)
