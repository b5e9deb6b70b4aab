"""The trainee's path: drills, a shoe, the audition and progress."""

from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from baccarat_gui.core import PRESETS, Rules
from baccarat_gui.core.money import in_chips
from baccarat_gui.core.outcome import HANDS
from baccarat_gui.storage.learning import LearningProgress
from baccarat_gui.training import dealing
from baccarat_gui.training.exercise import AnimationStep, CorrectionStep, PickBetStep, QuestionStep
from baccarat_gui.ui.theme.colours import GAIN, LOSS
from tests.training.answering import right_reply
from tests.ui.driving import message_box, press


def drill(table, name):
    table.open("learn")
    while table.page.go_back():
        QApplication.processEvents()
    if name != "roads":
        click(table, "dealer-school")
    click(table, f"step-{name}")
    return table.page.drills


def click(table, *names):
    """Let the page be laid out after each click."""
    for name in names:
        table.click(name)
        QApplication.processEvents()


def drawn(dealer, name):
    QApplication.processEvents()
    return [each.art.args for each in dealer.stage.shown_sprites if each.art.draw.__name__ == name]


def pictured(view):
    """What a view's drawing was given, apart from its size."""
    assert view.isVisible()
    return view.drawing(400, 300).args[2:]


def give(table, answer):
    table.keys(answer if isinstance(answer, str) else " ".join(f"{answer / 100:.2f}") + " Return")


def wrong_answer(question):
    return next((key for key in question.options if key != question.answer), 1)


def miss(table, question):
    give(table, wrong_answer(question))


def test_a_drill_by_keyboard_with_a_summary_on_leaving(sit):
    table = sit()
    for name in ("draws", "payouts"):
        page = drill(table, name)
        give(table, page.question.answer)
        assert page.panel.feedback.text().startswith("✓ Correct")
        miss(table, question := page.question)
        assert (
            page.panel.explanation.text() == page.panel.prompt.accessibleDescription() == question.explanation
        )
        assert page.panel.feedback.text() == ""
        table.keys("Return")
        assert isinstance(page.step, QuestionStep)
        table.keys("Esc")
        assert table.page.review.score.accessibleName() == "1 of 2 right"
        assert f"The correct answer is “{question.answer_text}”." in table.page.review.mistakes.text()[0]


def test_chips_appear_as_clicked_and_a_miss_shows_the_right_ones(sit):
    table = sit()
    page = drill(table, "payouts")
    table.click("level-2")
    question = page.question
    table.click("chip-1", "chip-500", *["chip-100"] * 6)
    assert pictured(page.scene.chips)[0][1].stacks == ((500, 1), (100, 6), (1, 1))
    table.keys("Return")
    _, given, right = pictured(page.scene.chips)[0]
    assert given.stacks == ((500, 1), (100, 6), (1, 1))
    correction = f"✗ You paid $11.01. The correct payout is {question.answer_text}."
    assert page.panel.prompt.accessibleName() == correction
    assert (given.name, given.name_colour, right.name_colour) == ("✗ $11.01", LOSS, GAIN)
    assert list(right.stacks) == in_chips(question.answer, Rules().rack)


def test_the_mouse_and_the_keyboard_share_an_answer_and_a_double_click_gives_one(sit):
    table = sit()
    page = drill(table, "commission")
    table.click("chip-2500", "clear")
    table.keys("X Return")
    assert page.panel.feedback.text() == "Type an amount such as 33.25"
    table.click("clear")
    table.keys("3")
    table.click("chip-500")
    assert (page.panel.amount.text(), page.panel.amount.hasFocus()) == ("$8", True)
    page = drill(table, "totals")
    table.double_click(f"answer-{page.question.answer}")
    give(table, page.question.answer)
    assert page.exercise.report.right_answers() == page.exercise.report.tries.total() == 2


def test_the_minute_ends_in_a_score_that_enter_cannot_wipe(sit, monkeypatch):
    table = sit()
    page = drill(table, "hard-draws")
    table.click("test")
    give(table, page.question.answer)
    miss(table, question := page.question)
    monkeypatch.setattr(page, "seconds", lambda: 60)
    page.tick()
    table.keys("Return Space Return P")
    assert table.page.review.score.accessibleName() == "1 of 2 right"
    assert "your best score yet" in table.page.review.score.accessibleDescription()
    table.open("progress")
    progress = table.page.progress
    assert "Best one-minute test: 1" in progress.figures.accessibleName()
    assert [series.y.tolist() for series in progress.chart.series] == [[2], [1]]
    _, total, third = question.topic.split(":")
    weak = progress.weak_cases_tile
    assert weak.accessibleDescription().startswith(f"Banker {total} against a third card of {third}")
    table.click("reset")
    press(message_box(), "Reset")
    assert progress.no_answers_tile.isVisible() and not progress.chart.isVisible()


def test_a_mastered_drill_is_ticked_and_the_next_is_marked(sit):
    table = sit()
    page = drill(table, "totals")
    for _ in range(20):
        page.reply(page.question.answer)
    assert pictured(page.recent_marks)[0].args == ((True,) * 20,)
    table.keys("Esc Esc")
    said = [table.control(f"step-{name}").accessibleDescription() for name in ("totals", "draws", "chips")]
    assert said == [
        "Done. Add up the cards at a glance. Your recent score is 20 out of 20.",
        "Next. Decide who gets a third card. Get 18 of 20 right to pass.",
        "Say what stacks of chips are worth. Get 18 of 20 right to pass.",
    ]


@pytest.fixture
def two_hands(monkeypatch):
    monkeypatch.setattr(dealing, "SHORT_SHOE_HANDS", 2)


def deal(table, careless=False):
    """Wholly by keyboard."""
    page = table.page.dealer
    page.rng = Random(2)
    table.click("start")
    for _ in range(3000):
        if page.shift is None:
            return
        step, reply = page.step, right_reply(page.shift)
        if isinstance(step, AnimationStep):
            assert page.panel.prompt.accessibleName() == step.caption
            page.stage.clock.advance(0.6)
        elif isinstance(step, QuestionStep):
            cards = len(step.question.player + step.question.banker)
            assert step.question.topic != "winner" or (len(drawn(page, "total_badge")), len(faces(page))) == (
                0,
                cards,
            )
            told = page.panel.prompt.accessibleDescription()
            assert step.question.topic != "way-on" or ("cutting card" in told) == (reply != "N")
            assert step.question.topic != "burn" or faces(page) == list(step.question.player)
            miss(table, step.question) if careless and step.question.topic == "winner" else give(table, reply)
        elif isinstance(step, PickBetStep) and reply:
            known = page.stage.playback.known_moment
            assert set(faces(page)) >= {*known.player, *known.banker}
            table.keys(f"{'' if reply.bet in HANDS else 'Ctrl+'}{reply.seat}")
        else:
            assert isinstance(step, PickBetStep) or (careless and isinstance(step, CorrectionStep))
            table.keys("Return")
    raise AssertionError("the shoe never ended")


def faces(page):
    return [args[0] for args in drawn(page, "card_face")]


@pytest.mark.parametrize(
    ("speed", "preset"), [pytest.param("instant", "bonus", marks=pytest.mark.slow), ("fast", "classic")]
)
def test_a_careful_dealer_makes_no_mistakes_and_leaves_the_real_table_alone(sit, two_hands, speed, preset):
    table = sit(rules=PRESETS[preset], speed=speed)
    shoe = table.game.shoe
    table.open("deal-a-shoe")
    table.click("bettors-3")
    deal(table)
    assert table.page.review.score.accessibleDescription().startswith("You made no mistakes.")
    assert "Calling the winner: 2 / 2" in table.page.review.duties.accessibleName()
    assert (table.game.shoe, table.game.results) == (shoe, ())


def test_an_audition_is_kept_with_each_mistake(sit, two_hands):
    table = sit()
    table.open("audition")
    deal(table, careless=True)
    table = sit(replacing=table.window)
    table.open("audition")
    past = table.page.audition.past_auditions
    click(table, past.mapTo(table.window, past.visualRect(past.model().index(0)).center()))
    assert table.page.review.score.accessibleDescription().startswith(
        "You did not pass this time. To pass, get at least 95% right"
    )
    assert table.page.review.mistakes.text()[1].startswith("Hand 2 · Who wins?")
    table.keys("Esc Esc")
    assert not table.control("step-audition").accessibleDescription().startswith("Done")


@pytest.mark.slow
def test_a_whole_audition_without_a_mistake_is_passed(sit):
    table = sit()
    table.open("audition")
    deal(table)
    table.keys("Esc Esc")
    assert table.control("step-audition").accessibleDescription().startswith("Done")


def test_a_shoe_waits_with_its_clock_stopped_while_the_dealer_is_away(sit):
    table = sit()
    page = table.open("audition").dealer
    table.click("start")
    table.keys("5 Ctrl+L F")
    step, seconds = page.step, page.seconds()
    table.keys("F")
    assert page.seconds() == seconds
    assert (table.open("audition").current_page, page.step) == (page, step)
    table.click("finish")
    assert table.page.review.score.accessibleDescription().startswith("You did not finish")


def test_a_missed_road_is_shown_with_its_mark_and_told_to_a_screen_reader(sit):
    table = sit()
    page = drill(table, "roads")
    question = page.question
    told = [each.split(" × ") for each in page.panel.prompt.accessibleDescription().split(", ")]
    assert [side for side, run in told for _ in range(int(run))] == [
        each.winner.label for each in question.results[:-1]
    ]
    assert pictured(page.scene.road)[1:3] == (question.results, False)
    miss(table, question)
    assert pictured(page.scene.road)[1:3] == (question.results, True)


def test_going_back_leads_up_one_level_at_a_time(sit):
    table = sit()
    page = table.open("learn")
    assert table.control("step-totals") is None
    click(table, "dealer-school", "open-progress", "drill-chips", "practise")
    assert (page.current_page, page.drills.drill_name) == (page.drills, "chips")
    for above in (page.progress, page.school, page.beginner_path):
        table.keys("Esc")
        assert page.current_page is above

    click(table, "dealer-school", "step-deal-a-shoe", "start")
    table.keys("5")
    for button, above in (
        ("finish", page.review),
        ("back", page.practice_shoe),
        ("back", page.school),
        ("back", page.beginner_path),
    ):
        click(table, button)
        assert page.current_page is above

    click(table, "step-roads", "finish")
    assert page.current_page is page.beginner_path


def test_a_long_result_opens_at_its_headline(sit, two_hands):
    table = sit()
    table.window.resize(1024, 600)
    table.open("audition")
    for _ in range(2):
        click(table, "start")
        dealer = table.page.dealer
        while dealer.shift:
            dealer.reply(wrong_answer(dealer.question) if dealer.question else None)
        QApplication.processEvents()
        bar = table.page.review.verticalScrollBar()
        assert bar.value() == 0 < bar.maximum()
        bar.setValue(bar.maximum())
        table.keys("Esc")


def test_bets_can_be_taken_with_the_mouse_or_with_tab(sit):
    table = sit()
    dealer = table.open("audition").dealer
    dealer.rng = Random(2)
    click(table, "start")
    while not isinstance(dealer.step, PickBetStep):
        dealer.reply(right_reply(dealer.shift))
    QApplication.processEvents()
    first = right_reply(dealer.shift)
    click(table, f"seat-{first.seat}")
    assert first not in dealer.shift.bets_on_felt

    second = right_reply(dealer.shift)
    for _ in range(30):
        if QApplication.focusWidget().accessibleName() != dealer.shift.name_of(second):
            table.keys("Tab")
    table.keys("Return")
    assert second not in dealer.shift.bets_on_felt
    assert dealer.hasFocus() and not dealer.shift.report.mistakes


def test_resizing_reads_no_record(sit, monkeypatch):
    table, read = sit(), []
    for name in ("answers", "auditions", "lessons_done", "best_score"):
        original = getattr(LearningProgress, name)
        monkeypatch.setattr(
            LearningProgress, name, lambda *args, own=original: read.append(args) or own(*args)
        )
    for step, command in enumerate(("learn", "dealer-school", "progress", "audition")):
        part = table.open(command).current_page
        size = part.size()
        before = len(read)
        table.window.resize(1100 + 40 * step, 640)
        QApplication.processEvents()
        assert part.size() != size and len(read) == before > 0
