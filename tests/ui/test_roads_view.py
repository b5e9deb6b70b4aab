import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QLabel

from baccarat_gui.core import PRESETS
from baccarat_gui.core.roads import BIG, DerivedRoad, results_of
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.ui.commands import COMMANDS
from baccarat_gui.ui.roads.view import RoadsView, roads_image
from tests.support import BANKER_WINS, PLAYER_WINS
from tests.ui.driving import wait_for


def marks(table, drawing):
    QApplication.processEvents()
    return [sprite for sprite in table.table.roads.shown_sprites if sprite.art.draw.__name__ == drawing]


def test_the_bead_plate_cycles_its_lettering_and_remembers_it(sit):
    table = sit(BANKER_WINS)
    table.keys("F")
    texts = []
    for _ in range(3):
        table.click("road-bead")
        texts.append(marks(table, "bead")[0].art.args[2])
    table.click("road-bead")
    assert (texts, table.window.store.preferences.bead_style) == (["8", "庄", "B"], "totals")


def test_a_derived_mark_explains_itself(sit):
    table = sit(f"{BANKER_WINS} {PLAYER_WINS} {BANKER_WINS}")
    table.keys("F F F")
    x, y = table.table.roads.scrollers[DerivedRoad.BIG_EYE].board.centre((0, 0), 0)
    corner = table.table.felt_layout.roads_area.topLeft()
    table.move((corner.x() + x, corner.y() + y))
    said = [label.text() for label in table.table.roads.findChildren(QLabel)]
    assert said == [
        "Hand 3: Banker wins, 8 over 7",
        "This mark is red because a new column began, "
        "and the two columns that are compared have the same length, 1.",
    ]
    assert len(marks(table, "cell_light")) == 4


def test_asking_puts_a_ghost_on_each_board(sit):
    table = sit()
    table.presenter.attempt(lambda flow: flow.skip_hands(30))
    table.move("ask-banker")
    ghosts = [
        sprite
        for name in ("bead", "big_ring", "derived_mark")
        for sprite in marks(table, name)
        if sprite.opacity < 1
    ]
    assert len(ghosts) == 5


def test_a_board_follows_the_newest_mark_and_scrolls_back(sit):
    table = sit()
    table.keys("Shift+K")
    wait_for(lambda: table.table.shoe_card.is_showing)
    table.click("close-card")
    big = table.table.roads.scrollers[BIG]
    newest = big.first_column
    assert newest > 8
    assert big.shows(big.marks[-1])
    turn = QWheelEvent(
        QPointF(), QPointF(), QPoint(), QPoint(0, 120), Qt.NoButton, Qt.NoModifier, Qt.NoScrollPhase, False
    )
    QApplication.sendEvent(big, turn)
    table.drag((500, 800), (500 + 27 * 5, 800))
    assert big.first_column == newest - 7
    table.keys("Shift+E")
    assert table.window.windows["roads"].view.content.results == table.game.results


def test_the_picture_of_a_long_shoe_is_wide_enough_for_all_of_it(sit):
    look = sit().presenter.preferences
    assert (
        roads_image(results_of("BP" * 40), look).width()
        > 80 * 60
        > roads_image(results_of("BP"), look).width()
    )


@pytest.mark.parametrize("moving_on", ["F", "another shoe", "Ctrl+L Ctrl+L", "another table"])
def test_a_question_that_was_clicked_lasts_only_while_the_roads_stay_as_they_are(sit, moving_on):
    def ghosts():
        return [sprite for sprite in marks(table, "bead") if sprite.opacity < 1]

    table = sit()
    table.presenter.attempt(lambda flow: flow.skip_hands(10))
    table.click("ask-banker")
    table.move("banker")
    assert len(ghosts()) == 1
    if moving_on == "another table":
        table.presenter.attempt(lambda flow: flow.change_rules(PRESETS["bonus"]))
    elif moving_on == "another shoe":
        table.presenter.attempt(lambda flow: flow.new_shoe())
    else:
        table.keys(moving_on)
    assert ghosts() == []


def test_a_derived_road_is_named_only_once_it_has_a_mark(sit):
    def names():
        return [sprite.art.args[0] for sprite in marks(table, "board_name")]

    table = sit(f"{BANKER_WINS} {PLAYER_WINS} {BANKER_WINS}")
    table.keys("F")
    assert names() == ["Bead plate", "Big road"]
    table.keys("F F")
    assert names() == ["Bead plate", "Big road", "Big eye boy"]


@pytest.mark.parametrize(
    ("command", "usual_key", "hand_index"),
    [
        ("left", Qt.Key_Left, 1),
        ("right", Qt.Key_Right, 3),
        ("first-mark", Qt.Key_Home, 0),
        ("last-mark", Qt.Key_End, 4),
    ],
)
def test_the_keys_that_move_along_a_road_come_from_the_registry(
    qtbot, monkeypatch, command, usual_key, hand_index
):
    def hand_reached_from_the_third(key):
        beads.pointed_mark = beads.marks[2]
        qtbot.keyClick(beads, key)
        return beads.pointed_mark.hand_index

    view = RoadsView(Preferences())
    qtbot.addWidget(view)
    view.show_results(results_of("BPBPB"))
    beads = view.scrollers["bead"]
    assert hand_reached_from_the_third(usual_key) == hand_index
    monkeypatch.setitem(COMMANDS, command, COMMANDS[command]._replace(keys=("J",)))
    assert hand_reached_from_the_third(Qt.Key_J) == hand_index
    assert hand_reached_from_the_third(usual_key) == 2
