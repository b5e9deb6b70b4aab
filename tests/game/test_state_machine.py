"""Any run of actions on a real saved game, reopened at any point."""

import shutil
import tempfile
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from baccarat_gui.core import PRESETS, Rules, settle
from baccarat_gui.core.money import CHIPS
from baccarat_gui.game.betting import Refused
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.storage.history import stored_rounds, stored_seats
from baccarat_gui.storage.store import Store

picks = st.integers(0, 50)
tables = st.sampled_from(
    [*(replace(rules, decks=1) for rules in PRESETS.values()), Rules(decks=2, main_limits=(500_00, 600_00))]
)


class Table(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.store = Store(self.folder)
        self.game = self.store.open_game(Shuffler(5), Rules(decks=1))
        self.paid_in = 1000_00

    def teardown(self):
        self.store.database.close()
        shutil.rmtree(self.folder)

    def seat(self, pick):
        return list(self.game.seats)[pick % len(self.game.seats)]

    @rule(pick=picks, chip=st.sampled_from(CHIPS), times=st.integers(-1, 3))
    def chips(self, pick, chip, times):
        bet = self.game.rules.bets[pick % len(self.game.rules.bets)]
        with suppress(Refused):
            for _ in range(abs(times)):
                (self.game.add_chip if times > 0 else self.game.take_chip)(bet, chip)

    @rule(action=st.sampled_from(["clear", "rebet", "double", "rebet_all", "undo"]))
    def button(self, action):
        with suppress(Refused):
            getattr(self.game.draft if action == "undo" else self.game, action)()

    @rule(finish=st.booleans(), skip=st.integers(0, 6))
    def deal(self, finish, skip):
        self.game.finish_round()
        if self.game.shoe.finished:
            self.game.new_shoe()
        with suppress(Refused):
            self.game.skip(skip) if skip > 4 else self.game.deal()
        if finish:
            self.game.finish_round()

    @rule(rules=tables)
    def change_rules(self, rules):
        with suppress(Refused):
            self.game.change_rules(rules)

    @precondition(lambda self: self.game.needs_rebuy)
    @rule()
    def rebuy(self):
        self.game.rebuy()
        self.paid_in += 1000_00

    @rule(pick=picks, action=st.integers(0, 3))
    def seats(self, pick, action):
        with suppress(Refused):
            if action == 0:
                self.game.add_seat(f"Seat {pick}")
                self.paid_in += 1000_00
            elif action == 1:
                self.game.activate(self.seat(pick))
            elif action == 2:
                self.game.sit_out(self.seat(pick), pick % 2 == 0)
            else:
                self.game.remove_seat(self.seat(pick))

    @rule()
    def reopen(self):
        old = self.game
        self.store.database.close()
        self.store = Store(self.folder)
        self.game = new = self.store.open_game(Shuffler(5))
        assert (new.seats, new.shoe, new.results, new.rules) == (old.seats, old.shoe, old.results, old.rules)
        assert [new.last_stakes.get(seat) for seat in new.seats] == [
            old.last_stakes.get(seat) for seat in new.seats
        ]
        assert (new.pending and set(new.pending.wagers)) == (old.pending and set(old.pending.wagers))

    @invariant()
    def money_is_conserved_limits_hold_and_no_card_comes_twice(self):
        rounds, won, cards = list(stored_rounds(self.store.database)), 0, Counter()
        for stored in rounds:
            cards.update((stored.shoe, card) for card in stored.result.deal.cards)
            assert all(cards[stored.shoe, card] <= stored.rules.decks for card in stored.result.deal.cards)
            for wager in stored.wagers:
                least, most = stored.rules.limits(wager.bet)
                assert least <= wager.stake <= most
                won += settle(wager.bet, wager.stake, stored.result.deal, stored.rules)
        balances = {seat.id: seat.balance for seat in stored_seats(self.store.database)}
        assert sum(balances.values()) == self.paid_in + won
        for seat in self.game.seats.values():
            unshown = self.game.pending.net(seat.id) if self.game.pending else 0
            assert balances[seat.id] == seat.balance + unshown
            assert self.game.in_hand(seat.id) >= 0


TestTable = Table.TestCase
TestTable.settings = settings(max_examples=40, stateful_step_count=60)
