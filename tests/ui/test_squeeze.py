import math
from itertools import product

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from baccarat_gui.core import PRESETS, Rules, format_cards, parse_cards
from baccarat_gui.core.cards import DECK
from baccarat_gui.core.shoe import open_shoe
from baccarat_gui.game.game_flow import GameAction
from baccarat_gui.game.reveal import Beat
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.ui.table.felt.motion import BEAT_SECONDS
from baccarat_gui.ui.table.parts.grip import fold_and_slide
from tests.support import BANKER_WINS, PLAYER_WINS, SIX_CARDS, dealt, slow_but
from tests.ui.driving import RIGHT

FIRST_CARD, SECOND_CARD = (634, 468), (966, 468)


@pytest.fixture
def squeezing(sit):
    table = sit(BANKER_WINS, squeeze=True)
    table.keys("B Space")
    assert table.presenter.playback.waits_for_squeeze
    return table


def face_up(table):
    return format_cards(filter(None, table.presenter.playback.known_moment.banker))


@pytest.mark.parametrize("way", [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)])
def test_any_edge_or_corner_bends_lies_back_and_turns(squeezing, way):
    def along(share):
        return FIRST_CARD[0] + way[0] * 103 * (1 - 2 * share), FIRST_CARD[1] + way[1] * 146 * (1 - 2 * share)

    squeezing.hold(along(0))
    squeezing.move(along(0.5))
    assert squeezing.shown("bent_card")
    squeezing.release(along(0.5))
    assert (squeezing.shown("bent_card"), face_up(squeezing)) == ([], "")
    squeezing.drag(along(0), along(0.8))
    assert face_up(squeezing) == "2D"


def test_the_grip_stays_under_the_pointer():
    for grip, pull in ((125 + 175j, -90 - 140j), (125 + 0j, -80 + 0j)):
        fold, slide = fold_and_slide(grip, pull)
        assert abs(fold.projection()(fold.to_fold_coordinates(grip)) + slide - (grip + pull)) < 1e-6


def test_a_third_of_the_pull_shows_the_side_pips_but_not_the_middle_ones():
    fold, _ = fold_and_slide(125 + 0j, -250 / 3 + 0j)
    over_the_curl = 125 - fold.origin.real - math.pi * fold.radius / 2
    assert 125 - 49 + 18 < over_the_curl < 125 - 22


def test_either_card_comes_first_and_the_line_says_what_is_needed(sit):
    table = sit("4S KD 3H 9S", squeeze=True)
    table.keys("B Space")
    table.drag((SECOND_CARD[0], 615), (SECOND_CARD[0], 350))
    assert face_up(table) == "9S" and table.call() == "You win outright with a 9, 10 or picture card"
    table.keys("Space")
    assert table.game.seats[1].balance == 1023_75


def test_a_card_turned_sideways_is_peeled_by_its_side_and_the_keys_choose_too(squeezing):
    squeezing.keys("Z X Up")
    ((fold, card, *_),) = squeezing.shown("bent_card")
    assert (abs(fold.grip), str(card)) == (125, "AS")
    squeezing.click("other-card")
    squeezing.click(FIRST_CARD, button=RIGHT)
    squeezing.drag((FIRST_CARD[0], 570), (FIRST_CARD[0], 400))
    assert face_up(squeezing) == "2D"


def test_however_far_it_is_pulled_a_card_turns_only_when_let_go(squeezing):
    squeezing.hold((634, 615))
    squeezing.move((634, 20))
    assert face_up(squeezing) == "" and "Let go to turn it over" in squeezing.tags()
    squeezing.move((634, 560))
    squeezing.release((634, 560))
    assert face_up(squeezing) == ""


def test_no_click_reveals_a_squeezed_card_at_any_point_of_the_round(sit):
    table = sit(BANKER_WINS, speed="normal", company=6)
    table.click("banker", "squeeze", "deal")
    for turned in ("", "2D", "2D AS"):
        table.click("chip-10000", "type-amount", "player", "seat--1", "shoe-menu", "free", (1300, 60))
        table.keys("B 3 F S")
        assert table.presenter.playback.waits_for_squeeze and face_up(table) == turned
        table.keys("Space")


def test_by_touch(squeezing):
    device, handle = QTest.createTouchDevice(), squeezing.window.windowHandle()
    start, end = squeezing.point((634, 615)), squeezing.point((634, 350))
    QTest.touchEvent(handle, device).press(0, start).commit()
    QTest.touchEvent(handle, device).move(0, start - QPoint(0, 40)).commit()
    assert squeezing.shown("bent_card")
    QTest.touchEvent(handle, device).move(0, end).commit()
    QTest.touchEvent(handle, device).release(0, end).commit()
    assert face_up(squeezing) == "2D"


def test_by_keyboard_and_a_stray_click_spoils_nothing(squeezing):
    squeezing.click((200, 450), (1300, 60))
    squeezing.keys("Up Up")
    assert squeezing.shown("bent_card")
    squeezing.keys("Up Up Up")
    assert face_up(squeezing) == "2D"
    squeezing.keys("Space Space")
    assert squeezing.game.seats[1].balance == 1023_75


def everything_shown(table):
    """The pixels and every text of the window, of the large roads and of the lobby."""
    QApplication.processEvents()
    pictures = [table.window.grab().toImage(), table.window.windows["roads"].grab().toImage()]
    for page in ("play", "history"):
        table.open(page).reload() if page == "history" else table.open(page)
        for _ in range(4):  # a layout passes one level down with each turn of the event loop
            QApplication.processEvents()
        pictures.append(table.page.grab().toImage())
    table.window.run("lobby")
    controls = table.window.findChildren(QAbstractButton)
    return (
        pictures,
        [
            (each.accessibleName(), each.accessibleDescription(), each.toolTip(), each.isEnabled())
            for each in controls
        ],
        [each.text() for each in table.window.findChildren(QLabel)],
    )


@pytest.mark.parametrize(
    ("cards", "backed"), slow_but(product([PLAYER_WINS, BANKER_WINS, SIX_CARDS], "PB"), (BANKER_WINS, "B"))
)
def test_nothing_in_the_window_depends_on_a_face_down_card(sit, monkeypatch, cards, backed):
    """Twin tables differ in one card and all after it. They must look alike until that card turns."""
    true = dealt(cards)
    base = Shuffler(1).make_shoe(Rules(), 1).cards
    turned_order = sorted(
        range(len(true.cards)), key=lambda i: (i >= 4, i if i >= 4 else ("PB"[i % 2] == backed, i))
    )

    opened = []

    def walk(name, order):
        rest = list(base)
        for card in (*parse_cards("AC 2C"), *order):
            rest.remove(card)
        shoe = open_shoe([*parse_cards("AC 2C"), *order, *rest], 14)
        monkeypatch.setattr(Shuffler, "make_shoe", lambda *_: shoe)
        table = sit(folder=name, squeeze=True, speed="normal", replacing=opened.pop() if opened else None)
        opened.append(table.window)
        table.window.preferences.change(show_odds=True, show_chart=True)
        table.open("roads").resize(700, 420)
        table.activate()
        table.keys(f"{backed} T")
        table.presenter.finish()
        table.presenter.halt()
        table.keys("Space")
        playback = table.presenter.playback
        for _ in range(60):
            up = sum(card is not None for card in playback.known_moment.player + playback.known_moment.banker)
            yield up, everything_shown(table)
            moment = playback.current_moment
            if playback.waits_for_squeeze:
                table.table.send(GameAction.TURN_CARD)
            table.presenter.clock.advance(BEAT_SECONDS[moment.beat] + 1e-9)
            if playback.known_moment.beat is Beat.RESULT:
                return
        pytest.fail("the round never came to its result")

    real = list(walk("real", true.cards))
    for known in range(len(true.cards)):
        hidden = turned_order[known:]
        other = [
            DECK[(DECK.index(card) + 17) % 52] if i in hidden else card for i, card in enumerate(true.cards)
        ]
        twin = walk(f"twin{known}", other)
        for (up, seen), (_, twin_seen) in zip(real, twin, strict=False):
            if up > known:
                assert seen != twin_seen, "the comparison must notice a card once it is face up"
                break
            assert seen == twin_seen


def test_no_button_ends_a_squeeze_with_its_cards_unseen(sit):
    table = sit(BANKER_WINS, squeeze=True)
    table.keys("B Space")
    table.click("double", "rebet", "free")
    assert table.presenter.playback.waits_for_squeeze and table.game.pending_round


def test_the_menus_offer_no_way_past_a_squeeze_until_it_is_over(squeezing):
    commands = [squeezing.window.commands[name] for name in ("company", "skip", "new-shoe")]
    assert not any(each.isEnabled() for each in commands)
    squeezing.presenter.finish()
    assert all(each.isEnabled() for each in commands)


def test_a_squeeze_waits_while_the_bettor_is_away_at_a_lesson(squeezing):
    squeezing.open("tour")
    squeezing.open("table")
    assert (squeezing.presenter.playback.waits_for_squeeze, face_up(squeezing), squeezing.game.results) == (
        True,
        "",
        (),
    )


def test_a_squeeze_that_a_change_of_table_ends_has_its_cards_and_result_told(squeezing):
    squeezing.presenter.attempt(lambda flow: flow.change_rules(PRESETS["bonus"]))
    (told,) = squeezing.window.banner.warnings
    assert told.endswith("Banker wins, 8 over 7. Your result: +$23.75.") and "of hearts" in told.lower()
