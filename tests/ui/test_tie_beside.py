"""A bet on Tie beside the main bet."""

import pytest

from baccarat_gui.core import Side
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.format import TournamentFormat
from baccarat_gui.ui.tournament.draft import TournamentBetDraft
from tests.support import TIE
from tests.ui.driving import RIGHT
from tests.ui.events_at_the_table import event_with, said, seated

P, B, T = Side.PLAYER, Side.BANKER, Side.TIE


def offered(table):
    return table.control("proceed").accessibleName()


def test_the_keys_add_size_change_and_remove_each_bet(sit):
    table = sit(coach=False)
    seated(table, event_with(tie_beside=True))
    for keys, button in (
        ("B 1 0 0 0 T 2 0 0", "Bet 1,000 on Banker and 200 on Tie"),
        ("P", "Bet 1,000 on Player and 200 on Tie"),
        ("A", "Bet 9,800 on Player and 200 on Tie"),
        ("T C", "Bet 9,800 on Player and 100 on Tie"),
        ("P 5 0 0 T A S", "Bet 500 on Player and 9,500 on Tie, in secret"),
        ("S Shift+B Shift+P", "Bet 9,500 on Tie"),
        ("A B", "Bet 100 on Banker and 9,900 on Tie"),
        ("Shift+T", "Bet 100 on Banker"),
        ("Shift+B 3 0 0 T", "Bet 300 on Tie"),
        ("Shift+T", "Click Player, Banker or Tie on the table"),
    ):
        table.keys(keys)
        assert offered(table) == button, keys


def test_the_mouse_does_the_same(sit):
    table = sit(coach=False)
    seated(table, event_with(tie_beside=True))
    table.click("banker", "chip-2", "tie-line", "chip-1")
    assert offered(table) == "Bet 1,000 on Banker and 500 on Tie"
    assert table.chips() == [500_00, 1000_00]
    table.click("banker", "chip-0", "tie-line")
    assert offered(table) == "Bet 1,100 on Banker"
    table.drag("banker", "tie")
    assert offered(table) == "Bet 1,100 on Tie"
    table.click("player")
    table.click("tie", button=RIGHT)
    assert offered(table) == "Bet 100 on Player"
    table.click("tie", "main-line")
    assert offered(table) == "Bet 100 on Tie"


def test_a_screen_reader_can_fill_either_field_and_is_told_what_each_button_does(sit):
    table = sit(coach=False)
    fields = seated(table, event_with(tie_beside=True)).desk.bet_controls
    assert table.control("tie-line").accessibleName() == "Add a bet on Tie"
    fields.tie_field.setText("200")
    fields.main_field.setText("700")
    assert offered(table) == "Click Player or Banker on the table"
    table.control("player").click()
    assert offered(table) == "Bet 700 on Player and 200 on Tie"
    names = [table.control(name).accessibleName() for name in ("main-line", "tie-line")]
    assert names == ["Remove the bet on Player", "Remove the bet on Tie"]
    assert fields.main_field.accessibleName() != fields.tie_field.accessibleName()


def test_tab_reaches_each_field_and_selects_its_bet(sit):
    table = sit(coach=False)
    seated(table, event_with(tie_beside=True))
    table.keys("B 5 0 0 Tab Tab 2 0 0 Shift+Tab Shift+Tab A")
    assert offered(table) == "Bet 9,800 on Banker and 200 on Tie"


def test_two_bets_that_exceed_the_stack_are_refused_and_kept(sit):
    table = sit(coach=False)
    page = seated(table, event_with(tie_beside=True))
    table.keys("B 9 k T 2 k Return")
    assert table.presenter.toast.text == "The two bets come to more than your 10,000 chips"
    assert page.flow.is_persons_turn
    table.keys("B A")
    assert offered(table) == "Bet 8,000 on Banker and 2,000 on Tie"


def test_a_tie_of_nothing_is_refused_and_not_dropped(sit):
    table = sit(coach=False)
    page = seated(table, event_with(tie_beside=True))
    table.keys("P A T 0 Return")
    assert page.desk.contents.status == "The minimum here is 100" and page.flow.is_persons_turn


def test_everybodys_two_bets_are_shown_and_paid(sit):
    table = sit(coach=False)
    bet = TournamentBet(P, 640, tie_beside=220)
    page = seated(table, event_with([bet], TIE, seats=2, advancing=1, tie_beside=True))
    assert sorted(table.tags()) == ["220", "640"]
    assert bet.words in said(table, "standings") and bet.words in table.shown("dealer_line")[0][1]
    table.keys("B 5 0 0 T Space")
    assert sorted(page.tournament.current_table.state.stacks) == [10_800, 11_760]
    assert sorted(table.tags()) == ["+800", "Push"]


def test_an_event_with_one_bet_has_one_field_and_tie_replaces_the_side(sit):
    table = sit(coach=False)
    page = seated(table, event_with())
    assert table.control("tie-line") is None and not page.desk.bet_controls.tie_field.isVisible()
    table.keys("B 5 0 0 T")
    assert offered(table) == "Bet 500 on Tie"
    table.click("player", button=RIGHT)
    assert page.draft.side is None
    table.keys("Shift+P")
    assert offered(table) == "Bet 500 on Player"


@pytest.mark.parametrize(
    "advised",
    [TournamentBet(P, 300), TournamentBet(T, 10_000, True), TournamentBet(B, 9000, tie_beside=1000)],
)
def test_the_coachs_bet_replaces_both_of_the_persons(advised):
    draft = TournamentBetDraft(TournamentFormat(tie_beside=True), 10_000)
    draft.take(TournamentBet(P, 5000, True, 5000))
    draft.take(advised)
    assert draft.bet == advised


def test_a_stack_that_cannot_afford_two_bets_moves_its_one_bet():
    draft = TournamentBetDraft(TournamentFormat(tie_beside=True), 180)
    draft.choose_side(B)
    draft.choose_side(T)
    assert draft.bet == TournamentBet(T, 100)


def test_all_in_keeps_to_the_maximum_of_each_bet():
    draft = TournamentBetDraft(TournamentFormat(tie_beside=True, max_bet=1000), 1510)
    for side in (B, T):
        draft.choose_side(side)
        draft.set_stake(draft.stack)
    assert draft.bet == TournamentBet(B, 1000, tie_beside=500)
