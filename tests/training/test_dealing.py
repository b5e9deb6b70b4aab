from collections import Counter
from itertools import count
from random import Random

import pytest

from baccarat_gui.core import PRESETS, Rules
from baccarat_gui.game.betting import check_dealing
from baccarat_gui.training.bet_sizes import BetSizeLevel
from baccarat_gui.training.dealing import (
    DUTIES,
    LAST_HAND,
    NEXT_HAND,
    SHUFFLE,
    Audition,
    DealerShift,
    ShiftOptions,
    computer_stakes,
    may_run_out_early,
)
from baccarat_gui.training.exercise import (
    AnimationStep,
    CorrectionStep,
    ExerciseReport,
    Mistake,
    PickBetStep,
    QuestionStep,
)
from tests.training.answering import due, right_reply
from tests.training.test_drills import EVERY_TABLE


def begun(rules, terms, seed=1, corrects=True):
    kept = []
    shift = DealerShift(
        rules, terms, Random(seed), count().__next__, lambda *each: kept.append(each), gives_feedback=corrects
    )
    shift.reply()
    return shift, kept


def work(shift, reply=right_reply, until=lambda: False):
    for _ in range(20_000):
        if shift.step is None or until():
            return shift
        shift.reply(reply(shift))
    raise AssertionError("the shoe never ended")


@pytest.mark.parametrize("rules", EVERY_TABLE)
@pytest.mark.parametrize(
    "terms",
    [
        ShiftOptions(1),
        ShiftOptions(7, BetSizeLevel.HIGH, marks_commission=False),
        ShiftOptions(4, BetSizeLevel.MIDDLE),
    ],
)
def test_a_careful_dealer_ends_any_shoe_with_no_mistake_and_nothing_owed(rules, terms):
    shift = work(begun(rules, terms)[0])
    assert (shift.report.mistakes, shift.shoe.finished, shift.commission_owed) == ([], True, {})
    assert shift.report.hands == shift.report.tries["winner"] == shift.shoe.hands_dealt <= 10


def test_a_short_shoe_is_ten_hands_and_a_whole_one_ends_by_its_cutting_card():
    assert {work(begun(Rules(), ShiftOptions(1), seed)[0]).report.hands for seed in range(8)} == {10}
    assert work(begun(Rules(), ShiftOptions(1, short_shoe=False))[0]).report.hands > 70


def questions_asked(rules, terms, seed=1):
    questions = []

    def note_and_answer(shift):
        if isinstance(shift.step, QuestionStep):
            questions.append(shift.step.question)
        return right_reply(shift)

    work(begun(rules, terms, seed)[0], note_and_answer)
    return questions


@pytest.mark.parametrize(
    ("one_more_hand", "ending", "explanation"),
    [
        (True, [LAST_HAND, SHUFFLE], "That was the last hand"),
        (False, [NEXT_HAND, SHUFFLE], "does not deal one more"),
    ],
)
def test_what_follows_the_cutting_card_is_the_tables_rule(one_more_hand, ending, explanation):
    questions = questions_asked(Rules(one_more_hand=one_more_hand, cut_card=208), ShiftOptions(1))
    what_comes_next = [question for question in questions if question.topic == "way-on"]
    assert [question.answer for question in what_comes_next] == [NEXT_HAND] * 8 + ending
    assert explanation in what_comes_next[-1].explanation


def test_a_tie_is_paid_at_the_tables_odds():
    questions = questions_asked(
        Rules(tie_pays=7, side_bets=(), cut_card=208), ShiftOptions(7, short_shoe=False)
    )
    ties = [question for question in questions if question.topic.startswith("tie:")]
    assert ties
    for question in ties:
        _, stake = question.stake
        assert question.answer == 7 * stake
        assert "7 to 1" in question.explanation


def test_a_shoe_that_may_be_too_small_for_ten_hands_is_known_beforehand():
    smallest = Rules(decks=1, cut_card=26, one_more_hand=False)
    assert work(begun(smallest, ShiftOptions(1))[0]).report.hands < 10
    assert may_run_out_early(smallest)
    assert not may_run_out_early(Rules(decks=2))


@pytest.mark.parametrize("rules", EVERY_TABLE)
@pytest.mark.parametrize("corrects", [True, False])
def test_a_dealer_who_answers_at_random_still_comes_to_the_end(rules, corrects):
    rng = Random(2)

    def anything(shift):
        if isinstance(shift.step, QuestionStep):
            return rng.choice(list(shift.step.question.options) or [0, 500])
        return rng.choice([None, *shift.bets_on_felt]) if isinstance(shift.step, PickBetStep) else None

    report = work(begun(rules, ShiftOptions(7), corrects=corrects)[0], anything).report
    assert {each.duty for each in report.mistakes} >= set(DUTIES) - {"commission"}
    assert all(0 <= report.right_answers(duty) <= report.tries[duty] for duty in DUTIES)


def test_nothing_tells_the_winner_or_a_total_before_the_learner_does():
    shift, called = begun(Rules(), ShiftOptions())[0], 0
    while shift.step:
        for moment in shift.step.moments if isinstance(shift.step, AnimationStep) else ():
            assert (moment.result, moment.winning_bets) == (None, frozenset())
            if moment.shows_totals or moment.call:
                called += 1
                assert shift.report.tries["winner"] == shift.hand_number
        shift.reply(right_reply(shift))
    assert called == 10


def test_what_is_paid_less_what_is_collected_is_what_the_core_settled():
    shift, settled, asked = begun(Rules(), ShiftOptions(7, BetSizeLevel.HIGH))[0], {}, Counter()
    while shift.step:
        settled |= {(shift.hand_number, each): each.net for each in shift.bets_on_felt if each.net > 0}
        if isinstance(shift.step, QuestionStep) and not shift.step.question.options:
            asked[shift.step.question.record_name] += shift.step.question.answer
        shift.reply(right_reply(shift))
    assert asked["commission"] == asked["chips"] > 0
    assert asked["payouts"] - asked["chips"] == sum(settled.values())


def at_the_taking(losers):
    shift = begun(Rules(), ShiftOptions(7))[0]

    def ready():
        taking = isinstance(shift.step, PickBetStep) and shift.step.done_text == "All taken"
        return (
            taking
            and len({each.seat for each in due(shift)}) >= losers
            and len(due(shift)) < len(shift.bets_on_felt)
        )

    return work(shift, until=ready)


def test_one_wrong_stack_taken_thrice_is_one_mistake_and_stays_on_the_felt():
    shift = at_the_taking(1)
    winner = next(each for each in shift.bets_on_felt if each.net >= 0)
    for _ in range(3):
        shift.reply(winner)
        assert isinstance(shift.step, CorrectionStep)
        shift.reply()
    assert (len(shift.report.mistakes), winner in shift.bets_on_felt) == (1, True)


def test_seats_are_worked_from_the_right_and_a_loser_left_is_a_mistake():
    shift = at_the_taking(2)
    first, *_, last = due(shift)
    shift.reply(last)
    assert "highest number" in shift.step.mistake.explanation
    shift.reply()
    shift.reply(None)
    assert (shift.step.mistake.given_answer, shift.step.mistake.correct_answer) == (
        "All taken",
        shift.name_of(first),
    )


def test_an_audition_corrects_nothing_but_feeds_the_drills():
    def wrong_amounts(shift):
        assert not isinstance(shift.step, CorrectionStep)
        assert shift.correctly_answered is None
        return (
            1
            if isinstance(shift.step, QuestionStep) and not shift.step.question.options
            else right_reply(shift)
        )

    shift, kept = begun(PRESETS["classic"], ShiftOptions(5), corrects=False)
    work(shift, wrong_amounts)
    assert {record for record, answer in kept if not answer.correct} == {"payouts", "commission", "chips"}
    assert {each.given_answer for each in shift.report.mistakes} == {"$0.01"}


@pytest.mark.parametrize(
    ("mistakes", "seconds", "finished", "passed"),
    [(5, 600, True, True), (6, 600, True, False), (0, 601, True, False), (0, 60, False, False)],
)
def test_the_pass_mark(mistakes, seconds, finished, passed):
    report = ExerciseReport(Counter(pay=100), [Mistake("pay", 1, "", "", "", "")] * mistakes, 10, seconds)
    assert Audition(0, report, finished).passed is passed


@pytest.mark.parametrize("rules", EVERY_TABLE)
def test_computer_bettors_keep_the_table_rules(rules):
    rng = Random(4)
    placed = [
        computer_stakes(rules, level, rng) for level in BetSizeLevel for _ in range(20 * len(rules.bets))
    ]
    for stakes in placed:
        check_dealing(stakes, 10**12, rules)
    assert {bet for stakes in placed for bet in stakes} == set(rules.bets)
