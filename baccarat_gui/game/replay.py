"""A recorded shoe, played again on a practice bankroll."""

from collections.abc import Sequence

from baccarat_gui.core.hands import Result
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.game import Game
from baccarat_gui.game.ledger import Position, PracticeLedger
from baccarat_gui.game.rounds import Round
from baccarat_gui.game.seats import Seat
from baccarat_gui.game.sources import FromRecord
from baccarat_gui.i18n import tr

SEAT = 1


class _NetsByHand(PracticeLedger):
    def __init__(self) -> None:
        super().__init__()
        self.nets: dict[int, int] = {}

    def save_rounds(self, rounds: Sequence[Round], *, shown: bool) -> None:
        self.nets |= {played.after.hands_dealt: played.net(SEAT) for played in rounds}


class Replay:
    def __init__(self, record: Sequence[Result], rules: Rules, bankroll: int) -> None:
        self._record, self._ledger = tuple(record), _NetsByHand()
        self.game = Game(Position(rules, FromRecord(self._record), _seated_with(bankroll)), self._ledger)

    def go_to(self, hands: int) -> Round | None:
        """Stand as after so many hands, and give the last of them. Going back undoes practice bets."""
        game, nets = self.game, self._ledger.nets
        game.finish_round()
        undone = sum(nets.pop(hand) for hand in list(nets) if hand > hands)
        seats, source = (
            _seated_with(max(0, game.seats[SEAT].balance - undone)),
            FromRecord(self._record, hands),
        )
        game.stand_at(
            Position(
                game.rules, source, seats, 1, self._record[:hands], game.last_stakes, bet_last=game.bet_last
            )
        )
        game.since_sitting[SEAT] = sum(nets.values())
        return Round(self._record[hands - 1], (), game.rules, source) if hands else None


def _seated_with(cents: int) -> list[Seat]:
    return [Seat(SEAT, tr("Practice"), 0, cents)]
