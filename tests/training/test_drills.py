from collections import Counter
from dataclasses import replace
from datetime import date, datetime
from fractions import Fraction
from random import Random

import pytest

from baccarat_gui.analysis.odds import fresh_odds
from baccarat_gui.core import PRESETS, BankerRule, Deal, Rules, deal, parse_cards, settle, total
from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.core.rules import usual_side_bets
from baccarat_gui.training.bet_sizes import BetSizeLevel
from baccarat_gui.training.drills import DRILLS, DrillSetup
from baccarat_gui.training.performance import (
    SavedAnswer,
    is_mastered,
    next_topic,
    performance_by_day,
    weak_topics,
)
from baccarat_gui.training.road_questions import road_question
from tests.support import OWN_TABLE, PAIR_FACTS, SCORE_FACTS, random_bet

TABLES = [
    *PRESETS.values(),
    OWN_TABLE,
    Rules(decks=1, side_bets=usual_side_bets(*CATALOGUE), banker=BankerRule.SIX_PAYS_HALF),
    Rules(decks=2, side_bets=usual_side_bets(*CATALOGUE), commission=Fraction("2.75"), side_needs_main=True),
    Rules(
        side_bets=(),
        commission=Fraction(0),
        main_limits=(100_00, 100_00),
        side_limits=(10_00, 10_00),
        both_sides=False,
    ),
]


_QUICK = (PRESETS["classic"], PRESETS["macau"], min(TABLES, key=lambda each: each.decks))
EVERY_TABLE = [pytest.param(each, marks=() if each in _QUICK else pytest.mark.slow) for each in TABLES]


@pytest.mark.parametrize("name", DRILLS)
@pytest.mark.parametrize("rules", EVERY_TABLE)
def test_every_case_can_be_asked_with_cards_that_the_shoe_holds(name, rules):
    drill, rng = DRILLS[name], Random(0)
    settings = [DrillSetup(rules, level) for level in BetSizeLevel]
    for topic, setting in [(topic, each) for each in settings for topic in drill.topic_weights(each)]:
        question = drill.make_question(topic, setting, rng)
        assert question.topic == topic
        assert question.answer_text
        assert drill.describe_topic(topic, rules)
        assert max(Counter(question.player + question.banker).values(), default=0) <= rules.decks


def test_the_cases_are_all_that_there_are():
    counts = {name: len(drill.topic_weights(DrillSetup(Rules()))) for name, drill in DRILLS.items()}
    assert counts == {
        "totals": 20,
        "draws": 1 + 6 + 8 * 11,
        "hard-draws": 40,
        "chips": 6,
        "commission": 2,
        "payouts": 5,
        "roads": 2 + 4 + 3 * 5,
    }


@pytest.mark.parametrize("rules", EVERY_TABLE)
def test_payouts_cover_every_pay_that_the_odds_allow_and_agree_with_the_core(rules):
    drill, rng = DRILLS["payouts"], Random(1)
    possible = {
        f"{bet}:{net}" for bet, odds in fresh_odds(rules).items() for net, _ in odds.returns if net > 0
    }
    assert set(drill.topic_weights(DrillSetup(rules))) - {"banker:0"} == possible
    for topic in drill.topic_weights(DrillSetup(rules)):
        question = drill.make_question(topic, DrillSetup(rules), rng)
        (bet, stake), dealt = question.stake, Deal(question.player, question.banker)
        assert dealt.follows_rules
        assert rules.limits(bet)[0] <= stake <= rules.limits(bet)[1]
        in_full = replace(rules, commission=Fraction(0)) if rules.commission_marked else rules
        assert question.answer == settle(bet, stake, dealt, in_full)


def test_draws_and_totals_agree_with_a_real_deal():
    rng = Random(2)
    for topic in DRILLS["draws"].topic_weights(DrillSetup(Rules())):
        question = DRILLS["draws"].make_question(topic, DrillSetup(Rules()), rng)
        shown = Deal(question.player, question.banker).cards
        following = deal(shown + parse_cards("AS AS")).order[len(shown) :]
        assert question.answer == (following[0][0].letter if following else "N")
    for topic in DRILLS["totals"].topic_weights(DrillSetup(Rules())):
        question = DRILLS["totals"].make_question(topic, DrillSetup(Rules()), rng)
        assert question.answer == str(total(question.player))


@pytest.mark.parametrize(
    ("road", "letters", "answer"),
    [
        ("big_eye", "BPP", "B"),
        ("big_eye", "BPB", "R"),
        ("small", "BPB", "N"),
        ("big", "B" * 7, "R"),
        ("bead", "BPTBPTB", "C"),
    ],
)
def test_road_answers(road, letters, answer):
    assert road_question(road, letters).answer == answer


def test_questions_lean_towards_the_missed_and_the_slow_but_leave_none_out():
    topics, rng = dict.fromkeys("abcdef", 1), Random(3)
    answers = [SavedAnswer(topic, topic != "a", 4000 if topic == "b" else 1000) for topic in [*topics] * 3]
    asked = Counter(next_topic(topics, answers, rng) for _ in range(2000))
    assert asked["a"] > asked["b"] > 3 * asked["c"] > 0
    assert set(asked) == set("abcde")


def asked(name, setting, count):
    rng, topics = Random(6), DRILLS[name].topic_weights(setting)
    return [DRILLS[name].make_question(next_topic(topics, [], rng), setting, rng) for _ in range(count)]


def test_a_three_card_total_is_of_a_hand_that_could_have_drawn():
    starts = {
        total(each.player[:2]) for each in asked("totals", DrillSetup(Rules()), 600) if len(each.player) == 3
    }
    assert starts == set(range(6))


def test_naturals_are_asked_about_as_often_as_they_are_dealt():
    assert 0.2 < sum(each.topic == "natural" for each in asked("draws", DrillSetup(Rules()), 600)) / 600 < 0.4


def test_commission_is_asked_on_stakes_that_people_bet_up_to_the_maximum():
    questions = [
        each for level in BetSizeLevel for each in asked("commission", DrillSetup(Rules(), level), 700)
    ]
    stakes = {each.stake[1] for each in questions}
    assert all(each.answer * 20 == each.stake[1] and each.stake[1] % 5_00 == 0 for each in questions)
    assert {5_00, 1275_00, 3850_00, 5000_00} <= stakes
    assert max(stakes) == 5000_00


def test_a_table_without_commission_still_drills_the_usual_one():
    assert all(
        each.answer * 20 == each.stake[1] for each in asked("commission", DrillSetup(PRESETS["macau"]), 20)
    )


def test_chips_are_read_from_their_stacks_alone():
    for each in asked("chips", DrillSetup(Rules(), BetSizeLevel.HIGH), 50):
        assert each.answer == sum(piece * count for piece, count in each.stacks)
        assert not any(map(str.isdigit, each.prompt))


def test_a_month_by_day():
    def on(month, day, correct):
        return SavedAnswer("a", correct, 1000, int(datetime(2027, month, day, 23, 59).timestamp()))

    days = performance_by_day(
        [on(1, 29, True), on(1, 31, True), on(3, 1, True), on(3, 1, False)], date(2027, 3, 1)
    )
    assert len(days) == 30
    assert {str(day): own[:2] for day, own in days.items() if own} == {
        "2027-01-31": (1, 1),
        "2027-03-01": (2, 0.5),
    }


def test_weak_cases_are_those_missed_lately_or_slow():
    answers = [SavedAnswer("old", False, 900), *[SavedAnswer("old", True, 900)] * 10]
    answers += [SavedAnswer("slow", True, 5000), SavedAnswer("missed", False, 900)]
    assert [topic for topic, _ in weak_topics(answers)] == ["missed", "slow"]


@pytest.mark.parametrize(
    ("marks", "mastered"), [("1" * 19, False), ("00" + "1" * 18 + "0" * 9, True), ("111110" * 9, False)]
)
def test_a_drill_stays_learned_after_18_of_20(marks, mastered):
    assert is_mastered([SavedAnswer("a", mark == "1", 900) for mark in marks]) is mastered


def test_one_deck_can_show_every_pay_of_any_own_bet():
    rng = Random(5)
    rules = Rules(
        decks=1, own_bets=tuple(random_bet(fact, rng) for fact in ("colour", *SCORE_FACTS[:4], *PAIR_FACTS))
    )
    for topic in [*DRILLS["payouts"].topic_weights(DrillSetup(rules))] * 10:
        question = DRILLS["payouts"].make_question(topic, DrillSetup(rules), rng)
        cards = question.player + question.banker
        assert (question.topic, len(set(cards))) == (topic, len(cards))
