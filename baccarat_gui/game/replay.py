"""A recorded shoe, played again on a practice bankroll."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce
from operator import and_

from baccarat_gui.core.cards import Card
from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import Facts
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.settlement import facts_needed
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.game.betting import Refused, Stakes
from baccarat_gui.game.game import Game
from baccarat_gui.game.ledger import Position, PracticeLedger
from baccarat_gui.game.rounds import Round, settle_wagers
from baccarat_gui.game.seats import Seat
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.i18n import tr


class ReplayGame(Game):
    """Its shoe holds no cards: each round is whatever the record says, and no more."""

    def __init__(self, record: Sequence[Result], rules: Rules, bankroll: int) -> None:
        self.record = tuple(record)
        # Judged over the whole record, or the bets on offer would hint at the next hand.
        self._known = reduce(and_, (result.outcome.known for result in record), Facts.ALL)
        self._nets: dict[int, int] = {}
        position = Position(rules, self._shoe_after(0), [Seat(1, tr("Practice"), 0, bankroll)])
        super().__init__(position, PracticeLedger(), Shuffler())

    def _shoe_after(self, hands: int) -> Shoe:
        return Shoe((), 0, 0, hands, finished=hands == len(self.record))

    def offers(self, bet: str) -> bool:
        return super().offers(bet) and facts_needed(bet, self.rules) in self._known and not self.shoe.finished

    def _play(self, stakes: Mapping[int, Stakes]) -> Round:
        hand = self.shoe.hands_dealt
        wagers = settle_wagers(stakes, self.record[hand], self.rules)
        self._nets[hand] = sum(wager.net for wager in wagers)
        return Round(self.record[hand], wagers, self.rules, self._shoe_after(hand + 1))

    def new_shoe(self, rules: Rules | None = None, first: Sequence[Card] = (), cut_at: int = 0) -> None:
        raise Refused(tr("That was the last hand of this shoe"))

    def go_to(self, hands: int) -> Round | None:
        """Stand as after so many hands, and give the last of them. Going back undoes practice bets."""
        self.finish_round()
        undone = sum(self._nets.pop(hand) for hand in list(self._nets) if hand >= hands)
        self.seats[self.active] = replace(self.seat, balance=max(0, self.seat.balance - undone))
        self.shoe, self.results = self._shoe_after(hands), self.record[:hands]
        self.last_nets.clear()
        self._clear_drafts()
        return Round(self.record[hands - 1], (), self.rules, self.shoe) if hands else None
