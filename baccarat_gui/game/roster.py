"""Who is seated, and with how much. A change is stored first and made second."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from baccarat_gui.core.money import DOLLARS
from baccarat_gui.game.betting import Refused
from baccarat_gui.game.ledger import Ledger
from baccarat_gui.game.rounds import Round
from baccarat_gui.game.seats import MAX_SEAT_NAME_LENGTH, MAX_SEATS, Seat, held_in
from baccarat_gui.i18n import tr


class Roster(Mapping[int, Seat]):
    """The seats by id, in their order round the table."""

    def __init__(self, seats: Iterable[Seat], ledger: Ledger, currency: str) -> None:
        self._seats = {seat.id: seat for seat in seats}
        self._ledger, self._currency = ledger, currency

    def __getitem__(self, seat: int) -> Seat:
        return self._seats[seat]

    def __iter__(self) -> Iterator[int]:
        return iter(self._seats)

    def __len__(self) -> int:
        return len(self._seats)

    @property
    def playing(self) -> list[Seat]:
        return [seat for seat in self._seats.values() if not seat.sitting_out]

    def add(self, name: str, bankroll: int) -> Seat:
        """Seat someone, in the first free colour, with a bankroll in dollars."""
        if len(self) >= MAX_SEATS:
            raise Refused(tr("All {most} seats at the table are taken", most=MAX_SEATS))
        name = self._checked_name(name)
        colour = min(set(range(MAX_SEATS)) - {seat.colour for seat in self.values()})
        seat = Seat(self._ledger.add_seat(name, colour, bankroll), name, colour, bankroll)
        self._seats[seat.id] = held_in(self._currency, {DOLLARS: bankroll}, seat)
        return self[seat.id]

    def rename(self, seat: int, name: str) -> None:
        self._save(replace(self[seat], name=self._checked_name(name, seat)))

    def recolour(self, seat: int, colour: int) -> None:
        """Take a colour; whoever had it gets this seat's old one."""
        others = (replace(each, colour=self[seat].colour) for each in self.values() if each.colour == colour)
        self._save(*others, replace(self[seat], colour=colour))

    def sit_out(self, seat: int, out: bool) -> None:
        if out:
            self._require_another_player(seat)
        self._save(replace(self[seat], sitting_out=out))

    def remove(self, seat: int) -> None:
        self._require_another_player(seat)
        self._ledger.remove_seat(seat)
        del self._seats[seat]

    def pay_in(self, seat: int, payments: Mapping[str, int]) -> None:
        """Money from outside the game, in cents by kind of payment. All is stored, or none.

        Whoever comes to the cashier settles their marked commission first.
        """
        self._ledger.add_cash(seat, payments)
        self._credit(seat, sum(payments.values()), -self[seat].owed)

    def pay_out(self, played: Round) -> None:
        """Let a stored round's money through."""
        for seat in self:
            self._credit(seat, played.net(seat), played.marked(seat))

    def collect(self) -> int:
        """Take all marked commission, and say how much. No balance changes."""
        owed = {seat.id: seat.owed for seat in self.values()}
        for seat, cents in owed.items():
            self._credit(seat, 0, -cents)
        return sum(owed.values())

    def change_currency(self, currency: str) -> None:
        """Nothing is converted."""
        for seat in list(self.values()):
            self._seats[seat.id] = held_in(
                currency, {**dict(seat.elsewhere), self._currency: seat.balance}, seat
            )
        self._currency = currency

    def _credit(self, seat: int, cents: int, owed: int = 0) -> None:
        self._seats[seat] = replace(
            self[seat], balance=self[seat].balance + cents, owed=self[seat].owed + owed
        )

    def _save(self, *seats: Seat) -> None:
        self._ledger.save_seats(seats)
        self._seats |= {seat.id: seat for seat in seats}

    def _require_another_player(self, seat: int) -> None:
        if all(other.id == seat for other in self.playing):
            raise Refused(tr("At least one player must stay in the game"))

    def _checked_name(self, name: str, owner: int | None = None) -> str:
        name = " ".join(name.split())
        if not 0 < len(name) <= MAX_SEAT_NAME_LENGTH:
            raise Refused(tr("Enter a name of 1 to {most} characters", most=MAX_SEAT_NAME_LENGTH))
        if any(name in (seat.name, seat.title) and seat.id != owner for seat in self.values()):
            raise Refused(tr("Another player already has that name"))
        return name
