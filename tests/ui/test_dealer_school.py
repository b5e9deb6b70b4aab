"""The trainee's path: drills, a shoe, the audition and progress."""

from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from baccarat_gui.core import PRESETS, Rules
from baccarat_gui.core.money import in_chips
from baccarat_gui.core.outcome import HANDS
from baccarat_gui.storage.learning import Learning
from baccarat_gui.training import dealing
from baccarat_gui.training.exercise import Asking, Choosing, Correcting, Showing
from baccarat_gui.ui.theme import GAIN, LOSS
from tests.training.answering import right_reply
from tests.ui.driving import message_box, press


def drill(table, name):
    table.open("learn")
    while table.page.go_back():
        pass
    table.click(f"step-{name}")
    return table.page.drills


def drawn(sheet, name):
    QApplication.processEvents()
    return [each.art.args for each in sheet.showing if each.art.draw.__name__ == name]


def give(table, answer):
    table.keys(answer if isinstance(answer, str) else " ".join(f"{answer / 100:.2f}") + " Return")


def miss(table, question):
    give(table, next((key for key in question.options if key != question.answer), 1))


def test_a_drill_by_keyboard_with_a_summary_on_leaving(sit):
    table = sit()
    for name in ("draws", "payouts"):
        desk = drill(table, name)
        give(table, desk.question.answer)
        assert desk.praise.startswith("✓ Right")
        miss(table, question := desk.question)
        assert (table.control("prompt").accessibleDescription(), desk.praise) == (question.why, "")
        table.keys("Return")
        assert isinstance(desk.step, Asking)
        table.keys("Esc")
        assert table.control("score").accessibleName() == "1 of 2 right"
        assert f"The answer is: {question.answer_text}." in table.control("mistake-0").accessibleDescription()


def test_chips_appear_as_clicked_and_a_miss_shows_the_right_ones(sit):
    table = sit()
    desk = drill(table, "payouts")
    table.click("level-2")
    question = desk.question
    table.click("chip-1", "chip-500", *["chip-100"] * 6)
    assert drawn(desk, "close_up")[0][2][1].stacks == ((500, 1), (100, 6), (1, 1))
    table.keys("Return")
    _, given, right = drawn(desk, "close_up")[0][2]
    assert (given.name, given.shade, right.shade) == ("✗ $11.01", LOSS, GAIN)
    assert list(right.stacks) == in_chips(question.answer, Rules().rack)


def test_the_mouse_and_the_keyboard_share_an_answer_and_a_double_click_gives_one(sit):
    table = sit()
    desk = drill(table, "commission")
    table.click("chip-2500", "clear")
    table.keys("X Return")
    assert desk.problem
    table.click("clear")
    table.keys("3")
    table.click("chip-500")
    assert (desk.amount.text(), desk.amount.hasFocus()) == ("$8", True)
    desk = drill(table, "totals")
    table.double_click(
        next(name for name in desk.controls if name.startswith(f"answer-{desk.question.answer}"))
    )
    give(table, desk.question.answer)
    assert desk.exercise.report.right() == desk.exercise.report.tries.total() == 2


def test_the_minute_ends_in_a_score_that_enter_cannot_wipe(sit, monkeypatch):
    table = sit()
    desk = drill(table, "hard-draws")
    table.click("test")
    give(table, desk.question.answer)
    miss(table, question := desk.question)
    monkeypatch.setattr(desk, "seconds", lambda: 60)
    desk.tick()
    table.keys("Return Space Return P")
    assert table.control("score").accessibleName() == "1 of 2 right"
    assert "your best yet" in table.control("score").accessibleDescription()
    table.open("progress")
    sheet = table.page.progress
    assert "Best minute: 1" in sheet.controls["month"].accessibleName()
    _, total, third = question.topic.split(":")
    weak = sheet.controls["weak"]
    assert weak.accessibleDescription().startswith(f"Banker {total} against a third card of {third}")
    table.click("reset")
    press(message_box(), "Reset")
    assert sheet.controls["untried"].accessibleName() == "No answers yet."


def test_a_mastered_drill_is_ticked_and_the_next_is_marked(sit):
    table = sit()
    desk = drill(table, "totals")
    for _ in range(20):
        desk.reply(desk.question.answer)
    assert drawn(desk, "pips") == [((True,) * 20,)]
    table.keys("Esc Esc")
    said = [table.control(f"step-{name}").accessibleDescription() for name in ("totals", "draws", "chips")]
    assert said == ["Done. 20 of the last 20 right", "Next. Get 18 of 20 right", "Get 18 of 20 right"]


@pytest.fixture
def two_hands(monkeypatch):
    monkeypatch.setattr(dealing, "SHORT_SHOE", 2)


def deal(table, careless=False):
    """Wholly by keyboard."""
    desk = table.page.dealer
    desk.rng = Random(2)
    table.click("start")
    for _ in range(3000):
        if desk.shift is None:
            return
        step, reply = desk.step, right_reply(desk.shift)
        if isinstance(step, Showing):
            assert desk.controls["prompt"].accessibleName() == step.doing
            desk.clock.advance(0.6)
        elif isinstance(step, Asking):
            cards = len(step.question.player + step.question.banker)
            assert step.question.topic != "winner" or (len(drawn(desk, "total_badge")), len(faces(desk))) == (
                0,
                cards,
            )
            told = desk.controls["prompt"].accessibleDescription()
            assert step.question.topic != "way-on" or ("cutting card" in told) == (reply != "N")
            assert step.question.topic != "burn" or faces(desk) == list(step.question.player)
            miss(table, step.question) if careless and step.question.topic == "winner" else give(table, reply)
        elif isinstance(step, Choosing) and reply:
            known = desk.playback.known
            assert set(faces(desk)) >= {*known.player, *known.banker}
            table.keys(f"{'' if reply.bet in HANDS else 'Ctrl+'}{reply.seat}")
        else:
            assert isinstance(step, Choosing) or (careless and isinstance(step, Correcting))
            table.keys("Return")
    raise AssertionError("the shoe never ended")


def faces(desk):
    return [args[0] for args in drawn(desk, "card_face")]


@pytest.mark.parametrize(
    ("speed", "preset"), [pytest.param("instant", "bonus", marks=pytest.mark.slow), ("fast", "classic")]
)
def test_a_careful_dealer_makes_no_mistakes_and_leaves_the_real_table_alone(sit, two_hands, speed, preset):
    table = sit(rules=PRESETS[preset], speed=speed)
    shoe = table.game.shoe
    table.open("deal-a-shoe")
    table.click("bettors-3")
    deal(table)
    assert table.control("score").accessibleDescription().startswith("No mistakes.")
    assert "Calling the winner: 2 / 2" in table.control("duties").accessibleName()
    assert (table.game.shoe, table.game.results) == (shoe, ())


def test_an_audition_is_kept_with_each_mistake(sit, two_hands):
    table = sit()
    table.open("audition")
    deal(table, careless=True)
    table = sit(replacing=table.window)
    table.open("audition")
    table.click("past-0")
    assert table.control("score").accessibleDescription().startswith("Not passed. The pass mark is 95%")
    assert table.control("mistake-1").accessibleName() == "Hand 2 · Who wins?"
    table.keys("Esc")
    assert not table.control("step-audition").accessibleDescription().startswith("Done")


@pytest.mark.slow
def test_a_whole_audition_without_a_mistake_is_passed(sit):
    table = sit()
    table.open("audition")
    deal(table)
    table.keys("Esc")
    assert table.control("step-audition").accessibleDescription().startswith("Done")


def test_a_shoe_waits_with_its_clock_stopped_while_the_dealer_is_away(sit):
    table = sit()
    desk = table.open("audition").dealer
    table.click("start")
    table.keys("5 Ctrl+L F")
    step, seconds = desk.step, desk.seconds()
    table.keys("F")
    assert desk.seconds() == seconds
    assert (table.open("audition").sheet, desk.step) == (desk, step)
    table.click("finish")
    assert table.control("score").accessibleDescription().startswith("Not finished")


def test_a_missed_road_is_shown_with_its_mark_and_told_to_a_screen_reader(sit):
    table = sit()
    desk = drill(table, "roads")
    question = desk.question
    told = [each.split(" × ") for each in table.control("prompt").accessibleDescription().split(", ")]
    assert [side for side, run in told for _ in range(int(run))] == [
        each.winner.label for each in question.results[:-1]
    ]
    assert drawn(desk, "road_scene")[0][3:5] == (question.results, False)
    miss(table, question)
    assert drawn(desk, "road_scene")[0][3:5] == (question.results, True)


def test_resizing_reads_no_record(sit, monkeypatch):
    table, read = sit(), []
    for name in ("answers", "auditions", "done", "best"):
        original = getattr(Learning, name)
        monkeypatch.setattr(Learning, name, lambda *args, own=original: read.append(args) or own(*args))
    for step, command in enumerate(("learn", "progress", "audition")):
        sheet = table.open(command).sheet
        room, before = sheet.room, len(read)
        table.window.resize(1100 + 40 * step, 640)
        QApplication.processEvents()
        assert sheet.room != room and len(read) == before > 0
