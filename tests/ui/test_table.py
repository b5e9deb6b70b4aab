import pytest
from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QApplication, QCheckBox

from baccarat_gui.core import PRESETS, Rules
from baccarat_gui.game.reveal import Beat
from baccarat_gui.ui.art.chips import STACK_HEIGHT
from baccarat_gui.ui.art.labels import tag
from baccarat_gui.ui.table.felt.layout import layout_for
from baccarat_gui.ui.table.felt.motion import BEAT_SECONDS
from baccarat_gui.ui.table.felt.spots import active_stack_place, side_bets_of
from tests.support import BANKER_WINS, PLAYER_WINS, TIE
from tests.ui.driving import RIGHT, message_box, press, wait_for


def test_a_round_by_mouse(sit):
    table = sit(BANKER_WINS)
    table.click("chip-10000", "banker", "chip-500", "player_pair", "player_pair", "tie")
    table.click("tie", button=RIGHT)
    assert table.chips() == [10_00, 100_00]
    table.click("deal")
    assert table.game.seats[1].balance == 1085_00
    assert sorted(table.tags()) == ["+$95", "−$10"]
    assert table.call() == "You win $85  ·  Banker wins, 8 over 7"
    assert len(table.shown("card_face")) == 5
    assert QApplication.focusWidget() is table.table


def test_a_chip_can_be_dragged_to_a_spot(sit):
    table = sit()
    table.drag("chip-10000", "player")
    table.drag("chip-500", (800, 100))
    assert table.game.drafts[1].stakes == {"player": 100_00}


def test_the_keys(sit):
    table = sit(f"{PLAYER_WINS} {PLAYER_WINS}")
    table.keys("2 P P B Shift+B T D Ctrl+Z")
    assert table.game.drafts[1].stakes == {"player": 10_00, "tie": 5_00}
    table.keys("Space Space R")
    assert (table.game.seats[1].balance, table.chips()) == (1010_00, [5_00, 10_00])
    table.keys("C F")
    assert (table.game.seats[1].balance, len(table.game.results)) == (1010_00, 3)


def test_tab_reaches_every_control_and_then_space_presses_it(sit):
    table = sit()
    table.keys("Tab Space Return")
    assert table.game.drafts[1].stakes == {"player": 50_00}
    reached = set()
    for _ in range(60):
        reached.add(QApplication.focusWidget())
        table.keys("Tab")
    live = {control for control in table.table.controls if control.isEnabled() and control.isVisible()}
    assert live <= reached
    assert all(control.accessibleName() for control in table.table.controls)


def test_a_refused_chip_says_why_in_place(sit):
    table = sit()
    table.keys("5 T T")
    assert (table.shown("toast"), table.chips()) == ([("The maximum bet on Tie is $500",)], [500_00])


def test_fast_adding_and_removing_leaves_chips_equal_to_the_stake(sit):
    table = sit(speed="normal")
    table.keys("B B Shift+B B Shift+B Shift+B B")
    table.run_until(lambda: not table.presenter.is_moving)
    assert table.chips() == [25_00] == list(table.game.drafts[1].stakes.values())


def test_a_tie_does_not_rake_in_a_player_bet(sit):
    table = sit(TIE, speed="normal")
    table.keys("P 2 T 1")
    table.click("banker_pair", "deal")
    table.run_until(lambda: table.presenter.playback.known_moment.beat is Beat.PAY_WINS)
    assert table.chips() == [5_00, 25_00, 40_00]
    assert "Push" in table.tags()


def test_one_press_finishes_the_round_and_a_betting_key_then_acts(sit):
    table = sit(f"{BANKER_WINS} {BANKER_WINS}", speed="relaxed")
    table.keys("4 B Space")
    assert table.game.pending_round
    table.keys("Space")
    assert (table.game.pending_round, table.game.seats[1].balance) == (None, 1095_00)
    table.keys("Space P")
    assert (table.game.seats[1].balance, table.game.drafts[1].stakes) == (1190_00, {"player": 100_00})


def test_resizing_mid_deal_keeps_the_spots_under_the_mouse(sit):
    table = sit(BANKER_WINS, speed="normal")
    table.keys("B Space")
    table.run_until(lambda: table.presenter.playback.current_moment.beat is Beat.FLIP)
    table.window.resize(1500, 1100)
    QApplication.processEvents()
    table.click(table.table.felt_layout.arcs.at(-0.2, table.table.felt_layout.arcs.main_band[1] - 40))
    assert (table.game.seats[1].balance, table.game.drafts[1].stakes) == (1023_75, {"player": 25_00})


def test_a_round_left_unfinished_is_shown_again_and_settled_once(sit):
    first = sit(BANKER_WINS, speed="normal")
    first.keys("4 B Space")
    first.window.close()
    again = sit(speed="normal")
    assert (again.game.available_to_bet(1), again.chips()) == (900_00, [100_00])
    again.keys("Space")
    assert (again.game.seats[1].balance, len(again.game.results)) == (1095_00, 1)


def test_a_broke_bettor_is_offered_a_rebuy(sit):
    table = sit(PLAYER_WINS)
    assert not table.control("rebuy").isVisible()
    table.keys("6 B Space")
    table.click("rebuy")
    assert (table.game.seats[1].balance, len(table.game.results)) == (1000_00, 1)
    assert table.window.store.database.rows("SELECT kind FROM cash") == [("buy-in",), ("rebuy",)]


def test_a_failed_save_shows_no_card(sit):
    table = sit()
    table.window.store.database.rows("PRAGMA query_only = 1")
    table.keys("B Space")
    assert "read-only" in message_box().text()
    assert (table.shown("card_face"), table.chips()) == ([], [25_00])


def test_whole_shoes_follow_one_another(sit):
    table = sit(rules=Rules(decks=1))
    calls = []
    while table.game.shoe_number == 1:
        table.keys("F")
        calls.append(table.call())
    assert calls[-3].endswith("One more hand")
    assert calls[-2].endswith("End of the shoe")
    assert len(table.game.results) == 1


def test_skipping_and_repeating(sit, qtbot):
    table = sit()
    table.presenter.attempt(lambda flow: flow.skip_hands(7))
    table.keys("2 B")
    table.presenter.attempt(lambda flow: flow.repeat_hands(4))
    qtbot.waitUntil(lambda: not table.presenter.flow.rounds_to_repeat)
    assert len(table.game.results) == 11
    table.window.preferences.change(speed="relaxed")
    table.presenter.attempt(lambda flow: flow.repeat_hands(50))
    table.click("stop")
    table.run_until(lambda: not table.presenter.is_moving)
    assert (len(table.game.results), table.presenter.flow.rounds_to_repeat) == (12, 0)
    table.keys("Shift+K")
    assert table.game.shoe.finished


def test_the_bettor_places_the_cut(sit):
    plain, table = sit(folder="plain"), sit(place_cut=True)
    plain.presenter.attempt(lambda flow: flow.new_shoe())
    table.keys("Ctrl+N")
    assert table.game.shoe_number == 1
    table.keys("Left " * 10 + "Space")
    assert table.game.shoe.cards[:9] == plain.game.shoe.cards[104:113]


def test_seven_seats_are_each_paid_and_names_stay_text(sit):
    table = sit(BANKER_WINS, speed="normal")
    for number in range(6):
        table.presenter.between_rounds(lambda game, number=number: game.seats.add(f"<b>{number}&", 1000_00))
    table.keys("B S " * 7)
    table.click("seat-3", "banker", "deal")
    table.run_until(lambda: table.presenter.playback.known_moment.beat is Beat.RETURN_CHIPS)
    assert table.tags() == ["+$47.50"]
    # A plate with no room for the currency leaves it to the balance below.
    assert sorted(args[1].replace("$", "") for args in table.shown("seat_result")) == ["+23.75"] * 6 + [
        "+47.50"
    ]
    assert "&lt;b&gt;0&amp;" in table.control("banker").toolTip()


def test_another_seats_stack_is_tagged_only_while_its_plate_is_pointed_at(sit):
    table = sit()
    table.presenter.between_rounds(lambda game: game.seats.add("Ann", 1000_00))
    table.keys("B B S T")
    assert table.tags() == ["$25"]
    table.move("seat-1")
    assert table.tags() == ["$25", "$50"]


def test_an_idle_table_does_not_repaint(sit, qtbot):
    class Watcher(QObject):
        paints = 0

        def eventFilter(self, _, event):
            self.paints += event.type() == QEvent.Type.Paint
            return False

    table, watcher = sit(speed="fast"), Watcher()
    table.table.installEventFilter(watcher)
    table.keys("B Space")
    qtbot.waitUntil(lambda: not table.presenter.is_moving, timeout=30_000)
    qtbot.wait(50)
    while_dealing = watcher.paints
    qtbot.wait(300)
    assert watcher.paints == while_dealing > 0


@pytest.mark.parametrize("rules", PRESETS.values())
def test_stacks_stay_on_their_spot_and_off_its_print(rules):
    for spot in layout_for(1600, 900, (), side_bets_of(rules)).spots.values():
        reach = (spot.width / 2 if spot.is_main else 85) / spot.inner
        printed: QPainterPath = spot._replace(
            left=spot.angle - reach, right=spot.angle + reach, outer=spot.inner + spot.print_depth - 3
        ).outline()
        place = active_stack_place(spot)
        for x, y in (place.stake, place.stake_beside_payout, place.payout):
            assert spot.outline().contains(QPointF(x, y))
            assert not printed.contains(QPointF(x, y - STACK_HEIGHT * place.scale))


def test_the_clock_follows_the_screen(sit):
    presenter = sit().presenter
    presenter.clock.follow_screen(144)
    assert presenter.clock.frame_milliseconds == 6


def test_every_beat_has_a_timing():
    assert set(BEAT_SECONDS) == set(Beat)


def test_one_seat_changing_its_bet_leaves_the_others_in_and_clear_takes_one_out(sit):
    def seats_in_the_last_round():
        return sorted(wager.seat for wager in table.presenter.playback.known_moment.wagers)

    table = sit()
    for number in range(6):
        table.presenter.between_rounds(lambda game, number=number: game.seats.add(str(number), 1000_00))
    table.keys("B S " * 7 + "Space 2 P")
    assert (table.chips(), table.control("deal").accessibleName()) == ([5_00], "Rebet & Deal")
    assert [args[0] for args in table.shown("ringed_chip")] == [25_00] * 6
    for _ in range(2):
        table.keys("Space")
        assert seats_in_the_last_round() == [1, 2, 3, 4, 5, 6, 7]
    table.keys("P S C Ctrl+Z S C Space")
    assert seats_in_the_last_round() == [1, 2, 4, 5, 6, 7]


def test_art_takes_its_arguments_by_name_too():
    assert tag("$5", 12, border_colour="red", text_colour="blue", max_width=40) == tag(
        "$5", 12, 40, "blue", "red"
    )


def test_where_nothing_can_be_counted_the_panel_shows_a_count_and_leads_to_the_tables(sit):
    table = sit(show_count=True)
    said = [each.accessibleName() for each in table.table.panels["count"].controls]
    assert any("Three-Card 7" in each for each in said) and any(each.startswith("A: 0") for each in said)
    table.click("change-table")
    assert table.window.lobby.page_id == "play" and table.page


def test_the_menu_shows_whether_computer_players_are_seated(sit):
    table = sit(company=2)
    entry = table.window.commands["company"]
    assert entry.isChecked()
    table.keys("Y")
    assert not (entry.isChecked() or table.game.computer_players.seated_count)


def test_a_chip_in_the_air_does_not_outlast_an_instant_round(sit):
    table = sit(speed="normal")
    table.presenter.clock.is_manual = True
    table.presenter.finish()
    table.keys("B")
    assert table.table.parts.flights.glides
    table.window.preferences.change(speed="instant")
    table.keys("Space")
    assert table.game.results and not table.chips()


def visible_controls(table):
    return {
        control.objectName(): control.geometry() for control in table.table.controls if control.isVisible()
    }


def gold_buttons(table):
    return [args[2] for args in table.shown("gold_button")]


def test_a_new_game_shows_one_next_step_at_a_time(sit):
    table = sit(company=4)
    waiting = {"undo", "clear", "rebet", "double", "squeeze", "shoe-menu"}
    assert gold_buttons(table) == [table.control("tour").accessibleName()]
    assert not waiting & visible_controls(table).keys()
    assert not table.table.roads.isVisible() and not table.shown("ringed_chip")
    table.click("banker")
    assert gold_buttons(table) == ["Deal"]
    assert table.shown("dealer_line")[0][1] == "Press Deal when you are ready."
    assert waiting <= visible_controls(table).keys() and table.shown("ringed_chip")
    table.click("deal")
    assert table.table.roads.isVisible() and table.control("tour").isVisible()


def test_controls_that_appear_move_nothing_and_take_no_focus(sit):
    table = sit(company=4)
    table.keys("Tab")
    before = visible_controls(table)
    table.keys("Return")
    assert before.items() <= visible_controls(table).items()
    table.keys("Ctrl+Z")
    assert table.control("undo").isVisible()
    assert QApplication.focusWidget() is table.control("player")


def test_the_dimmed_deal_button_says_what_is_missing(sit):
    table = sit()
    table.click("deal")
    assert table.shown("toast")[0][0].startswith("Place a bet first")


def test_keys_work_on_the_first_screen_without_their_buttons(sit):
    table = sit()
    table.keys("Q V Y E")
    chosen = table.window.preferences.current
    assert chosen.squeeze and chosen.voice and table.game.computer_players.seated_count
    assert table.control("squeeze").isVisible() and table.table.roads.isVisible()
    table.keys("E")
    assert not table.table.roads.isVisible()


def test_a_saved_game_opens_with_all_its_controls(sit):
    first = sit()
    first.keys("F")
    again = sit(replacing=first.window)
    assert {"undo", "squeeze", "shoe-menu", "road-big"} <= visible_controls(again).keys()


def test_the_explanation_of_the_draws_can_be_turned_off(sit):
    def line_under_the_call():
        return table.shown("dealer_line")[0][1]

    table = sit(f"{BANKER_WINS} {BANKER_WINS}")
    table.keys("B Space")
    explained = line_under_the_call()
    dialog = table.open("settings")
    (switch,) = (each for each in dialog.findChildren(QCheckBox) if each.text().startswith("Explain why"))
    assert switch.isChecked()
    switch.click()
    press(dialog, "OK")
    table = sit(replacing=table.window)
    table.keys("B Space")
    assert line_under_the_call() == "$1.25 commission."
    assert explained.startswith("$1.25 commission. ") and "Banker has 3 and draws" in explained
    table.keys("B")
    assert line_under_the_call()


@pytest.mark.parametrize(("size", "roads_stay"), [((1280, 650), False), ((800, 1200), True)])
def test_the_last_hand_stays_in_view_beside_the_end_of_shoe_card(sit, size, roads_stay):
    table = sit(rules=Rules(decks=1))
    table.window.resize(*size)
    table.keys("F")
    table.control("road-big").setFocus()
    table.keys("Shift+K")
    wait_for(lambda: table.table.shoe_card.is_showing)
    assert len(table.shown("card_face")) == len(table.game.results[-1].deal.order)
    assert table.table.roads.isVisible() == roads_stay
    assert QApplication.focusWidget() is table.control("road-big" if roads_stay else "shoe-card")
    table.keys("Esc")
    assert table.table.roads.isVisible() and table.control("shoe-card").isHidden()
