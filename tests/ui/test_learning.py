import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from baccarat_gui.core import PRESETS, Rules
from baccarat_gui.core.money import format_money, in_chips
from baccarat_gui.ui.learning.dealer_page import DealerPage
from tests.support import BANKER_WINS, PLAYER_WINS, SIX_CARDS, cli_json
from tests.ui.driving import press


def test_the_tour_teaches_each_thing_and_touches_nothing(sit, tmp_path):
    table = sit()
    before = table.game.shoe, cli_json("history", "--data-dir", tmp_path / "game")
    table.click("tour")
    page = table.window.practice
    assert (len(table.shown("card_face")), table.shown("total_badge")) == (2, [])
    press(page, "15")
    table.keys("P F")
    assert (page.story.text()[:10], table.game.results) == ("Not quite.", ())
    press(page, "5")
    table.keys("F")
    assert table.shown("toast") == [("For this step, put a chip on Player",)]
    calls = []
    for keys in ("P Space", "Space", "B Space", "Space", "Space"):
        table.keys(keys)
        calls.append(table.call().partition("  ·  ")[2])
    assert calls == [
        "Player wins, natural 9 over 5",
        "Player wins, 8 over 7",
        "Banker wins, 8 over 7",
        "Tie, 6 each  ·  One more hand",
        "Banker wins, 4 over 2  ·  End of the shoe",
    ]
    press(page, "Return to my table")
    assert (table.game.shoe, cli_json("history", "--data-dir", tmp_path / "game")) == before
    assert not table.control("tour").isVisible()


def test_the_help_quotes_the_table_in_play(sit):
    table = sit()
    table.keys("F1")
    window = table.window.windows["help"]
    window.contents.setCurrentRow(5)
    assert "1.06%" in window.page.toPlainText()
    table.presenter.attempt(
        lambda flow: flow.change_rules(Rules(name="<b>Mine", banker=PRESETS["commission-free"].banker))
    )
    assert all(text in window.page.toPlainText() for text in ("<b>Mine", "1.46%", "a winning 6 pays 1 to 2"))


def test_the_chart_lights_the_cell_that_decided_the_hand(sit):
    table = sit(f"{PLAYER_WINS} {BANKER_WINS} {SIX_CARDS}")
    table.keys("G")
    lit = []
    for _ in range(3):
        table.keys("F")
        lit.append(table.table.panels["chart"].lit)
    assert lit == [(True, None, None), (False, 7, (3, None)), (False, 5, (3, 2))]


def drill(table, name):
    table.open("learn").go_back()
    table.click(f"drill-{name}")
    return table.page.drills


def type_into(window, text):
    for letter in text:
        QTest.keyClick(
            window.window().windowHandle(), Qt.Key_Return if letter == "\n" else Qt.Key(ord(letter))
        )


@pytest.mark.parametrize("name", ["totals", "draws", "hard-draws", "roads"])
def test_a_drill_by_keyboard(sit, name):
    window = drill(sit(), name)
    type_into(window, window.panel.question.answer)
    assert "Right" in window.panel.feedback.text()
    question = window.panel.question
    type_into(window, next(key for key in question.options if key != question.answer))
    assert question.why in window.panel.feedback.text()
    type_into(window, "\n")
    assert window.panel.question is not None


def click_chips(panel, cents):
    for piece, count in in_chips(cents, Rules().rack):
        (button,) = (
            each
            for each in panel.findChildren(type(panel.next))
            if each.accessibleName() == f"{format_money(piece, '$')} chip"
        )
        for _ in range(count):
            button.click()
    press(panel, "Pay")


def test_a_payout_is_typed_or_built_from_chips(sit):
    table = sit()
    window = drill(table, "payouts")
    type_into(window, f"{window.panel.question.answer / 100}\n")
    click_chips(window.panel, window.panel.question.answer)
    type_into(window, "X\n")
    assert table.window.store.database.rows("SELECT correct FROM answers") == [(1,), (1,)]


def test_the_timed_test_ends_and_progress_is_kept(sit):
    table = sit()
    window = drill(table, "hard-draws")
    press(window, "One-minute test")
    _, total, third = window.panel.question.topic.split(":")
    window.panel.give("P")
    for _ in range(60):
        window.tick()
    assert (window.panel.prompt.text(), window.panel.question) == ("Time is up: 0 of 1 right.", None)
    window = drill(table, "draws")
    window.tabs.setCurrentIndex(1)
    assert window.progress.heat.cells[int(total), int(third)].text().startswith("0%")
    assert "Answers: 1." in window.progress.summary.text()


def deal_a_shoe(table, rules, careless):
    page = DealerPage(rules, table.window.preferences, seed=2)
    table.window.practise(page)
    for _ in range(2000):
        table.run_until(lambda: not table.presenter.moving)
        if page.summary.isVisible():
            return page
        if question := page.panel.question:
            assert question.topic != "winner" or table.shown("total_badge") == []
            assert "+$" not in table.control("banker").accessibleDescription()
            page.panel.give(-1 if careless else question.answer)
            continue
        if page.untaken is not None:
            wagers = table.presenter.playback.known.wagers
            table.click(*{wager.bet for wager in wagers if (wager.net < 0) != careless})
        page.panel.next.click()
    raise AssertionError("the shoe never ended")


@pytest.mark.parametrize("speed", ["instant", "fast"])
def test_a_careful_dealer_makes_no_mistakes(sit, speed):
    page = deal_a_shoe(sit(speed=speed), Rules(decks=1, side_bets=PRESETS["bonus"].side_bets), careless=False)
    assert page.game.shoe.finished
    assert page.report.tries["winner"] == page.report.tries["take"] == page.game.shoe.hands_dealt
    assert "No mistakes." in page.summary.toPlainText()


def test_a_careless_dealer_is_caught_in_every_duty(sit):
    page = deal_a_shoe(sit(), Rules(decks=1), careless=True)
    assert {duty for _, duty, _ in page.report.mistakes} == {"draw", "winner", "take", "pay"}
    assert all(
        text in page.summary.toPlainText()
        for text in ("did not lose", "Left on the felt", "Paying the winners: 0 of")
    )
