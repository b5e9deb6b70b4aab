"""Any run of actions on a real saved game, with any settings, reopened or restored at any point."""

import shutil
import tempfile
from collections import Counter, defaultdict
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field, replace
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from baccarat_gui.core import PRESETS, Rules, settle
from baccarat_gui.game.betting import ActionRefused
from baccarat_gui.game.game_flow import GameAction, GameFlow
from baccarat_gui.game.seats import usual_buy_in
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.game.table_flow import FlowWatcher
from baccarat_gui.importer.reader import read_record
from baccarat_gui.progress import ignore_progress
from baccarat_gui.storage import backups
from baccarat_gui.storage.clearing import clear_history, delete_recorded_shoe
from baccarat_gui.storage.folder import GAME_FILE
from baccarat_gui.storage.history import HistoryFilter, stored_rounds, stored_seats
from baccarat_gui.storage.recorded import save_import
from baccarat_gui.storage.saved_game import SavedGame
from baccarat_gui.storage.store import Store
from tests.support import OWN_TABLE

picks = st.integers(0, 50)
bankrolls = st.sampled_from([3_00, 40_00, 1000_00, 2500_00])
tables = st.sampled_from(
    [
        *(
            replace(rules, decks=1, cut_card=14 + 3 * (step % 5))
            for step, rules in enumerate(PRESETS.values())
        ),
        Rules(decks=2, cut_card=52, main_limits=(500_00, 600_00)),
        Rules(decks=2, cut_card=30, both_sides=False, side_needs_main=True),
        replace(OWN_TABLE, decks=1),
        Rules(decks=1, commission_marked=True),
        replace(PRESETS["commission-free"], decks=1, commission_marked=True),
    ]
)


@dataclass
class Expected:
    bankroll: int
    paid_in: Counter  # by currency
    imports: list = field(default_factory=list)
    # A change of currency drops these seats' last bets, which reopening in the old currency finds again.
    forgotten: set = field(default_factory=set)


class Table(RuleBasedStateMachine):
    @initialize(bankroll=bankrolls, rules=tables)
    def begin(self, bankroll, rules):
        self.folder = Path(tempfile.mkdtemp())
        self.store = Store(self.folder)
        self.store.save_preferences(replace(self.store.preferences, starting_bankroll=bankroll))
        self.game = self.store.open_game(Shuffler(5), rules)
        self.expected = Expected(bankroll, Counter({"$": bankroll}))
        self.backups_made, self.chosen = Counter(), 0
        self.check_the_new_shoe()

    def teardown(self):
        if hasattr(self, "store"):
            self.store.database.close()
            shutil.rmtree(self.folder)

    @property
    def active(self):
        return self.seat(self.chosen)

    def seat(self, pick):
        return list(self.game.seats)[pick % len(self.game.seats)]

    def bet(self, pick):
        return self.game.rules.bets[pick % len(self.game.rules.bets)]

    def check_the_new_shoe(self):
        assert not any(seat.commission_owed for seat in self.game.seats.values())
        shoe = self.game.shoe
        assert (shoe.cut_card, shoe.position) == (self.game.rules.cut_card, 1 + (shoe.cards[0].value or 10))

    @rule(pick=picks, chip=picks, times=st.integers(-1, 3))
    def chips(self, pick, chip, times):
        bet, rack = self.bet(pick), self.game.rules.rack
        with suppress(ActionRefused):
            for _ in range(abs(times)):
                (self.game.add_chip if times > 0 else self.game.take_chip)(
                    self.active, bet, rack[chip % len(rack)]
                )

    @rule(start=picks, end=picks)
    def move_a_stake(self, start, end):
        draft = self.game.drafts[self.active]
        before = Counter(draft.stakes)
        source, target = [*before, "tie"][start % max(len(before), 1)], self.bet(end)
        try:
            self.game.move_stake(self.active, source, target)
        except ActionRefused:
            assert draft.stakes == before
        else:
            moved = before.pop(source, 0)
            assert draft.stakes == before + Counter({target: moved})

    @rule(times=st.integers(1, 3), finish=st.booleans())
    def back_banker(self, times, finish):
        """So that commission is often owed, in any currency."""
        for _ in range(times):
            self.game.finish_round()
            if self.game.needs_rebuy(self.active):
                self.rebuy()
            with suppress(ActionRefused):
                self.game.place_bets(self.active, {"banker": self.game.rules.limits("banker")[0]})
            self.deal(finish, 0)

    @rule(action=st.sampled_from(["clear", "rebet", "double", "rebet_all", "undo"]))
    def button(self, action):
        with suppress(ActionRefused):
            self.game.rebet_all() if action == "rebet_all" else getattr(self.game, action)(self.active)

    @rule(finish=st.booleans(), skip=st.integers(0, 6))
    def deal(self, finish, skip):
        self.game.finish_round()
        if self.game.shoe.finished:
            self.cut(0)
        with suppress(ActionRefused):
            self.game.skip_hands(skip) if skip > 4 else self.game.deal()
        if finish:
            self.game.finish_round()

    @rule(at=picks)
    def cut(self, at):
        self.game.finish_round()
        self.game.new_shoe(cut_at=at)
        self.check_the_new_shoe()

    @rule(rules=tables)
    def change_rules(self, rules):
        currency = self.game.rules.currency
        with suppress(ActionRefused):
            self.game.change_rules(rules)
        if self.game.rules.currency != currency:
            self.expected.forgotten |= set(self.game.seats)

    @rule(bankroll=bankrolls)
    def choose_a_bankroll(self, bankroll):
        self.store.save_preferences(replace(self.store.preferences, starting_bankroll=bankroll))
        self.expected.bankroll = bankroll

    @precondition(lambda self: self.game.needs_rebuy(self.active))
    @rule()
    def rebuy(self):
        flow = GameFlow(self.game)
        flow.attach(lambda: self.store.preferences, FlowWatcher())
        flow.perform(GameAction.REBUY, self.active)
        rules = self.game.rules
        self.expected.paid_in[rules.currency] += usual_buy_in(rules, self.expected.bankroll)
        assert not self.game.needs_rebuy(self.active)

    @rule(bankroll=bankrolls)
    def run_dry_and_rebuy(self, bankroll):
        """Play alone seldom gets here."""
        self.game.finish_round()
        self.choose_a_bankroll(bankroll)
        self.expected.paid_in[self.game.rules.currency] += 1_00 - self.game.seats[self.active].balance
        self.game.reset_seat(self.active, 1_00)
        self.rebuy()

    @rule(pick=picks, action=st.integers(0, 4))
    def seats(self, pick, action):
        seat = self.seat(pick)
        with suppress(ActionRefused):
            if action == 0:
                self.game.seats.add(f"Seat {pick}", self.expected.bankroll)
                self.expected.paid_in["$"] += self.expected.bankroll
            elif action == 1:
                self.chosen = pick
            elif action == 2:
                self.game.sit_out(seat, pick % 2 == 0)
            elif action == 3:
                before = self.game.seats[seat].balance
                self.game.reset_seat(seat, self.expected.bankroll)
                self.expected.paid_in[self.game.rules.currency] += self.expected.bankroll - before
            else:
                self.game.remove_seat(seat)

    @rule(records=st.lists(st.text("BPT", min_size=3, max_size=6), min_size=1, max_size=3))
    def import_records(self, records):
        for letters in records:
            save_import(self.store.database, read_record(letters.encode()).shoes, "record", ignore_progress)
            self.expected.imports.append(letters)

    @precondition(lambda self: self.expected.imports)
    @rule(pick=picks)
    def delete_a_record(self, pick):
        ids = self.store.database.rows("SELECT id FROM shoes WHERE kind = 'imported' ORDER BY id")
        delete_recorded_shoe(self.store.database, ids[pick % len(ids)][0])
        del self.expected.imports[pick % len(ids)]
        self.backups_made["before-delete"] += 1

    @rule()
    def clear(self):
        self.game.finish_round()
        clear_history(self.store.database)
        self.expected.imports = []
        self.expected.paid_in = sum(self.held().values(), Counter())
        self.backups_made["before-clear"] += 1
        self.store.database.close()
        self.open()

    @rule(times=st.sampled_from([1, 6]))
    def back_up(self, times):
        for _ in range(times):
            backups.make_backup(self.folder / GAME_FILE, "routine")
        self.backups_made["routine"] += times

    @rule(bankroll=bankrolls)
    def crash_and_restore(self, bankroll):
        """Play on after a backup, die with the log unfolded, and go back to that backup."""
        self.back_up(1)
        then, expected = self.position(), deepcopy(self.expected)
        self.store.save_preferences(replace(self.store.preferences, starting_bankroll=bankroll))
        self.deal(finish=True, skip=5)
        left_behind = {path: path.read_bytes() for path in self.folder.glob(f"{GAME_FILE}*")}
        self.store.database.close()
        for path, content in left_behind.items():
            path.write_bytes(content)
        backups.set_aside(self.folder / GAME_FILE, backups.newest_good_backup(self.folder / GAME_FILE))
        self.open()
        self.expected = expected
        assert self.position() == then

    def open(self):
        self.store = Store(self.folder)
        self.game = self.store.open_game(Shuffler(5))

    def held(self):
        """What each seat has in each currency."""
        seats = stored_seats(self.store.database, include_face_down=True)
        return {seat.id: Counter({"$": seat.balance, **dict(seat.other_balances)}) for seat in seats}

    def position(self):
        game = self.game
        return (
            (dict(game.seats), game.shoe, game.results, game.rules),
            [game.last_stakes.get(seat) for seat in game.seats if seat not in self.expected.forgotten],
            game.pending_round and set(game.pending_round.wagers),
        )

    @rule()
    def reopen(self):
        before = self.position()
        self.store.database.close()
        self.open()
        assert self.position() == before

    @invariant()
    def money_is_conserved_limits_hold_and_no_card_comes_twice(self):
        database, won, cards = self.store.database, Counter(), Counter()
        for stored in (
            each for each in stored_rounds(database, HistoryFilter(include_face_down=True)) if each.rules
        ):
            cards.update((stored.shoe, card) for card in stored.result.deal.cards)
            assert all(cards[stored.shoe, card] <= stored.rules.decks for card in stored.result.deal.cards)
            for wager in stored.wagers:
                least, most = stored.rules.limits(wager.bet)
                assert least <= wager.stake <= most
                won[stored.currency] += settle(wager.bet, wager.stake, stored.result.deal, stored.rules)
        held = self.held()
        cash = Counter(dict(database.rows("SELECT currency, sum(cents) FROM cash GROUP BY currency")))
        assert cash == self.expected.paid_in
        won.update(cash)
        assert sum(held.values(), Counter()) == won
        for seat in self.game.seats.values():
            unshown = self.game.pending_round.net(seat.id) if self.game.pending_round else 0
            here = {self.game.rules.currency: seat.balance + unshown}
            assert held[seat.id] == Counter({**dict(seat.other_balances), **here})
            assert self.game.available_to_bet(seat.id) >= 0

    @invariant()
    def what_is_owed_is_stored_and_never_outlives_the_shoe(self):
        assert list(self.game.seats.values()) == list(SavedGame(self.store.database).load().seats)
        if self.game.shoe.finished or not self.game.rules.commission_marked:
            assert not any(seat.commission_owed for seat in self.game.seats.values())

    @invariant()
    def records_and_backups_stay_until_they_are_meant_to_go(self):
        imports = defaultdict(str)
        for stored in (each for each in stored_rounds(self.store.database) if not each.rules):
            imports[stored.shoe] += stored.result.winner.letter
        assert list(imports.values()) == self.expected.imports
        for kind, made in self.backups_made.items():
            assert len(list(self.folder.glob(f"backups/*{kind}.sqlite3"))) == min(made, 6)


@pytest.mark.parametrize("runs", [10, pytest.param(60, marks=pytest.mark.slow)])
def test_any_run_of_actions(runs):
    run_state_machine_as_test(Table, settings=settings(max_examples=runs, stateful_step_count=35))
