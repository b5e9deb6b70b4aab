"""The tournament bet that the person is putting together. Amounts are in tournament chips."""

from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.outcome import Side
from baccarat_gui.files.typed_values import read_whole_amount
from baccarat_gui.game.betting import ActionRefused
from baccarat_gui.i18n import tr
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.format import TournamentFormat


class DraftLine:
    """One side and its bet size, either of which may still be missing."""

    def __init__(self, minimum: int) -> None:
        self._minimum = minimum
        self.side: Side | None = None
        self.typed = ""  # the bet size as it stands in the field. An empty field means the minimum

    @property
    def stake(self) -> int:
        """The bet size. It raises `ActionRefused` if the field does not hold a whole amount."""
        if not self.typed.strip():
            return self._minimum
        try:
            cents = read_whole_amount(self.typed, "")
        except ValueError:
            raise ActionRefused(tr("Type a whole amount, such as 250 or 20k")) from None
        return cents // DOLLAR

    @property
    def is_begun(self) -> bool:
        """Whether it has a side or a bet size."""
        return self.side is not None or bool(self.typed.strip())

    @property
    def chips_used(self) -> int:
        """The chips that it takes from the stack. That is none until it is begun and can be read."""
        try:
            return self.stake if self.is_begun else 0
        except ActionRefused:
            return 0

    def clear(self) -> None:
        """Forget the side and the bet size."""
        self.side = None
        self.typed = ""


class TournamentBetDraft:
    """A bet that may still be incomplete or invalid.

    It starts with no side, so that a key pressed twice cannot make a bet that cannot be taken back.

    Most events use only the `main` line, for any of the three sides. Where a Tie may go beside the main
    bet, every Tie is on the `tie` line, and either line or both can be bet. Chips, digits, Minimum and
    All in change the `selected` line, which is the one that was chosen last.

    A change to one line leaves the other as it is, with two exceptions. Both happen as a line gets its side:

    - An amount that was typed before any side was chosen moves to that line. So "300, Tie" is 300 on Tie.
    - The other bet shrinks if the stack cannot pay for it and for a minimum bet too. So "Banker, All in, Tie"
      leaves the minimum for Tie. A stack that is too small for two bets loses the other bet altogether.
    """

    def __init__(self, format: TournamentFormat, stack: int) -> None:
        self.format = format
        self.stack = stack  # all the chips that the person has
        self.main = DraftLine(format.min_bet)
        self.tie = DraftLine(format.min_bet)
        self.selected = self.main
        self.secret = False

    # What has been chosen

    @property
    def side(self) -> Side | None:
        """The side of the main bet, or of a Tie that stands alone."""
        return self._leading_line.side

    @property
    def stake(self) -> int:
        """The size of the bet on `side`. It raises `ActionRefused` if that is not a whole amount."""
        return self._leading_line.stake

    def checked(self) -> TournamentBet:
        """Return the bet, or raise `ActionRefused` to say what is wrong with it."""
        self._check_sizes()
        if self.side is not None:
            return self._as_bet_on(self.side)
        if self.tie.side:
            raise ActionRefused(tr("Choose Player or Banker for your main bet, or remove that bet"))
        raise ActionRefused(tr("Choose Player, Banker or Tie first"))

    @property
    def bet(self) -> TournamentBet | None:
        """The bet, or None while it is incomplete or invalid."""
        try:
            return self.checked()
        except ActionRefused:
            return None

    @property
    def problem(self) -> str:
        """What is wrong with the bet sizes, or "" if nothing is."""
        try:
            self._check_sizes()
        except ActionRefused as refusal:
            return str(refusal)
        return ""

    @property
    def _leading_line(self) -> DraftLine:
        """The line that gives a `TournamentBet` its side and stake. It is `main`, unless Tie is alone."""
        tie_stands_alone = self.tie.side is not None and not self.main.is_begun
        return self.tie if tie_stands_alone else self.main

    @property
    def _has_two_bets(self) -> bool:
        return self.tie.side is not None and self.main.is_begun

    def _as_bet_on(self, side: Side) -> TournamentBet:
        return TournamentBet(side, self.stake, self.secret, self.tie.stake if self._has_two_bets else 0)

    def _check_sizes(self) -> None:
        # The limits are the same for every side, so any will do until one is chosen.
        self.format.check_bet(self._as_bet_on(self.side or Side.BANKER), self.stack)
        if self._has_two_bets:
            # A `TournamentBet` takes a Tie of 0 for no Tie at all, so the check above lets it pass.
            self.format.check_stake(self.tie.stake, self.stack)

    def _line_for(self, side: Side) -> DraftLine:
        return self.tie if side is Side.TIE and self.format.tie_beside else self.main

    def _other_line(self, line: DraftLine) -> DraftLine:
        return self.main if line is self.tie else self.tie

    # Choosing sides

    def choose_side(self, side: Side) -> None:
        """Bet on a side, and select its line. A bet on the other line stays, if the stack allows."""
        line = self._line_for(side)
        is_new_bet = line.side is None
        if is_new_bet:
            self._move_amount_without_side_to(line)
            self._make_room_for(line)
        line.side = side
        self.selected = line

    def _move_amount_without_side_to(self, line: DraftLine) -> None:
        """If the other line has an amount but no side, move that amount to this line."""
        other = self._other_line(line)
        if other.side is None and other.typed:
            line.typed = other.typed
            other.clear()

    def _make_room_for(self, line: DraftLine) -> None:
        """Reduce or remove the other line's bet, if it leaves less than a minimum bet for this line."""
        other = self._other_line(line)
        most_for_other = self.stack - self.format.min_bet
        if other.chips_used <= most_for_other:
            return
        if most_for_other < self.format.min_bet:
            other.clear()
        else:
            other.typed = f"{self.format.max_stake(most_for_other):,}"

    def remove(self, side: Side) -> None:
        """Take the bet on a side off the felt. An event with one bet keeps its size for the next side."""
        line = self._line_for(side)
        if not self.format.tie_beside:
            line.side = None
        elif line.side in (side, None):
            line.clear()
            self.selected = self.tie if self.tie.side else self.main

    def move(self, source: Side, target: Side) -> None:
        """Move the bet on one side to another, in place of any bet that is there."""
        source_line = self._line_for(source)
        target_line = self._line_for(target)
        if source_line is not target_line and source_line.side is source:
            target_line.typed = source_line.typed
            source_line.clear()
        self.choose_side(target)

    # Choosing the size of the selected line

    def select(self, line: DraftLine) -> None:
        """Make a line the one whose size is being chosen."""
        self.selected = line

    def type_stake(self, text: str) -> None:
        """Take the field's text as it is, even if it is not an amount."""
        if self.selected is self.tie and self.tie.side is None:
            # The Tie line can have no other side, so giving it a size makes the bet.
            self._make_room_for(self.tie)
            self.tie.side = Side.TIE
        self.selected.typed = text

    def set_stake(self, stake: int) -> None:
        """Set the bet size, or as much of it as can be bet with the chips that the other line leaves."""
        available = max(self.stack - self._other_line(self.selected).chips_used, self.format.min_bet)
        self.type_stake(f"{min(stake, self.format.max_stake(available)):,}")

    def add(self, chip: int) -> None:
        """Add a chip to the amount in the field, which is first rounded down to the format's step."""
        amount = self.selected.chips_used if self.selected.typed.strip() else 0
        amount -= amount % self.format.bet_step
        self.set_stake(amount + chip)

    def take(self, bet: TournamentBet) -> None:
        """Copy a whole bet, such as the one that the coach advises, in place of all that was chosen."""
        self.main.clear()
        self.tie.clear()
        for side, stake in bet.stakes.items():
            line = self._line_for(side)
            line.side = side
            line.typed = f"{stake:,}"
        self.selected = self._line_for(bet.side)
        self.secret = bet.secret
