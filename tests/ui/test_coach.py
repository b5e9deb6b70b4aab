"""The coach's note at the table, the review, and the puzzles."""

import re
import threading
from random import Random

import pytest

from baccarat_gui.core import Side
from baccarat_gui.core.main_bets import BankerRule
from baccarat_gui.storage.learning import LearningProgress
from baccarat_gui.storage.tournaments import SavedTournaments
from baccarat_gui.tournament import coach
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.coach import Advice, ReviewedBet
from baccarat_gui.tournament.evaluator import last_hand
from baccarat_gui.tournament.evaluator.judge import JudgedBet
from baccarat_gui.tournament.format import OpponentStrength, TournamentFormat
from baccarat_gui.tournament.puzzles import PERSONS_SEAT, PUZZLE_DRILL
from baccarat_gui.tournament.tournament import Tournament
from baccarat_gui.ui.theme.colours import IVORY
from baccarat_gui.ui.tournament import coaching, note, review
from baccarat_gui.ui.tournament.note import CoachNote, advice_bar, persons_bar
from tests.ui.driving import wait_for


def random_play(format, number, strength=OpponentStrength.CASUAL):
    """Yield every state of a tournament in which everybody bets openly and at random."""
    event, rng = Tournament.new(1, 0, format, strength, number), Random(number)
    yield event
    while not event.finish:
        now = event.current_table
        if now.is_over:
            event = event.at_next_stage()
        elif now.state.turn is None:
            event = event.with_current_table(now.settled())
        else:
            stack = now.state.stacks[now.state.turn]
            stake = max(format.max_stake(rng.randrange(stack // 2)), format.min_bet)
            tie = format.min_bet if format.tie_beside and stake + format.min_bet <= stack else 0
            bet = TournamentBet(rng.choice((Side.PLAYER, Side.BANKER)), stake, tie_beside=tie)
            event = event.with_current_table(now.with_bet(bet))
        yield event


def state_where(holds, format, strength=OpponentStrength.CASUAL):
    return next(
        each for number in range(300) for each in random_play(format, number, strength) if holds(each)
    )


def open_seated_last(table, hands_left):
    """Open a tournament in which the person is the last to bet."""

    def holds(event):
        state = event.current_table.state
        return (
            state.hands_left == hands_left
            and state.turn == event.current_table.persons_seat == state.playing[-1]
        )

    SavedTournaments(table.window.store).save(state_where(holds, TournamentFormat(hands=3)))
    table.open("tournament")
    return table.window.practice


def seated_last(table, hands_left):
    """Open such a tournament, and wait for the coach."""
    page = open_seated_last(table, hands_left)
    wait_for(lambda: page.coach.advice)
    return page


def said(table, name):
    return table.control(name).accessibleDescription()


def test_the_coach_is_exact_only_when_it_can_be_and_can_be_switched_off(sit):
    table = sit()
    page = seated_last(table, hands_left=1)
    table.keys("U")
    wait_for(lambda: page.coach.has_answered)
    view = page.tournament.current_table.state.view_of(page.tournament.current_table.persons_seat)
    assert page.draft.bet == last_hand.best_bet(view) and said(table, "note").startswith("Exact")
    table.keys("I")
    assert said(table, "note").startswith("The coach is off")
    table.keys("I")
    seated_last(table, hands_left=3)
    assert said(table, "note").startswith("Estimate") and "The coach's bet gives you" in said(table, "note")


def test_a_screen_reader_hears_the_advice_once_and_then_only_the_bet_that_was_typed(sit, monkeypatch):
    heard = []
    monkeypatch.setattr(coaching, "announce", lambda _, text: heard.append(text))
    monkeypatch.setattr(coaching, "_TYPING_PAUSE_MILLISECONDS", 60_000)
    table = sit()
    page = seated_last(table, hands_left=1)
    for key in "B1000":
        table.keys(key)
        wait_for(lambda: not page.coach.task.busy)
    assert len(heard) == 1 and page.coach.advice.outlook.rstrip(".") in heard[0]
    page.coach._typing_pause.start(0)
    wait_for(lambda: len(heard) == 2)
    assert heard[1].startswith("You: 1,000 on Banker ") and "Coach" not in heard[1]


@pytest.mark.parametrize(
    ("chance", "exact", "figure"),
    [
        (0.336, False, "As good"),  # It would round to more than the coach's 33%.
        (0.330, False, "As good"),
        (0.324, False, "32%"),
        (0.334, True, "As good"),
        (0.333, True, "33.30%"),
    ],
)
def test_the_persons_bar_never_looks_better_than_the_coachs(chance, exact, figure):
    advice = Advice(TournamentBet(Side.PLAYER, 1050, secret=True, tie_beside=100), 0.334, exact, (), "")
    bar = persons_bar(
        JudgedBet(TournamentBet(Side.BANKER, 100, secret=True), chance, (), exact), advice, IVORY
    )
    assert bar.words == f"You: 100 on Banker, in secret {figure}" and bar.chance <= advice.chance
    assert advice_bar(advice).name == "Coach: 1,050 on Player and 100 on Tie, in secret"


@pytest.mark.parametrize(
    "format",
    [
        TournamentFormat(seats=2, advancing=1, hands=2, stages=5),
        TournamentFormat(seats=7, hands=4, stages=1, tie_beside=True, banker=BankerRule.SIX_PAYS_HALF),
    ],
)
def test_every_stage_of_any_event_is_reviewed_at_its_own_strength(sit, monkeypatch, format):
    strengths, advise = set(), coach.advise

    def watched_advise(view, strength, wording):
        strengths.add(strength)
        return advise(view, strength, wording)

    ended = state_where(lambda each: each.finish and each.is_at_last_stage, format, OpponentStrength.EXPERT)
    table = sit()
    SavedTournaments(table.window.store).save(ended)
    page = table.open("tournaments")
    monkeypatch.setattr(coach, "advise", watched_advise)
    page.overview.past.setFocus()
    table.keys("Home Return")
    for stage in reversed(range(format.stages)):
        if stage < ended.stage:
            table.click(f"stage-{stage}")
        wait_for(lambda: page.review.reviewed_bets)
        played = ended.tables[stage]
        assert page.review.title.text().startswith(format.stage_name(stage))
        assert [each.judged.bet for each in page.review.reviewed_bets] == [
            hand.with_all_bets.bets[played.persons_seat] for hand in played.hands
        ]
        ends = page.review.chart.series[-1].ends
        assert [end.y for end in ends] == list(played.state.stacks)
        assert ("and 100 on Tie" in page.review.notes[0].accessibleDescription()) == format.tie_beside
    assert strengths == {OpponentStrength.EXPERT}


def test_the_advice_is_worked_out_once_however_the_bet_changes_meanwhile(sit, monkeypatch):
    asked, may_answer = [], threading.Event()

    def slow_advise(view, strength, wording):
        asked.append(view)
        may_answer.wait(30)
        return coach.advise(view, strength, wording)

    monkeypatch.setattr(coaching, "advise", slow_advise)
    table = sit()
    page = open_seated_last(table, hands_left=1)
    wait_for(lambda: asked)
    table.keys("B 1 0 0 0")
    may_answer.set()
    wait_for(lambda: page.coach.has_answered)
    assert len(asked) == 1 and re.search(r"You: 1,000 on Banker (\d|As good)", said(table, "note"))


def test_a_heat_with_one_place_is_not_a_final(sit):
    format = TournamentFormat(seats=3, advancing=1, hands=1, stages=3)
    table = sit()
    saved = SavedTournaments(table.window.store)
    saved.save(state_where(lambda each: each.finish and each.stage == 0, format))
    page = table.open("tournaments")
    page.overview.past.setFocus()
    table.keys("Home Return")
    wait_for(lambda: page.review.reviewed_bets)
    assert "clearly lowered your chance of advancing" in page.review.verdict.text()
    assert not re.search("you (cannot )?win", page.review.reviewed_bets[0].advice.outlook)

    def is_persons_turn(event):
        return event.current_table.state.turn == event.current_table.persons_seat

    saved.save(state_where(is_persons_turn, format))
    table.open("tournament")
    wait_for(lambda: table.window.practice.coach.advice)
    assert "chance to advance" in said(table, "note")


@pytest.mark.parametrize(
    ("stake", "chance", "caption"),
    [
        (800, 0.2, "You made the coach's bet"),
        (500, 0.198, "A good bet"),
        (500, 0.184, "Too close for the coach to be sure"),
        (500, 0.17, "This cut your chance from 20% to 17%"),
    ],
)
def test_a_reviewed_bet_is_called_good_only_if_it_is_as_good_as_the_coachs(stake, chance, caption):
    advice = Advice(TournamentBet(Side.BANKER, 800), 0.2, False, (), "")
    judged = JudgedBet(TournamentBet(Side.BANKER, stake), chance, (), False)
    assert review._note_on(ReviewedBet(1, judged, advice)).caption == caption


def test_a_note_leaves_out_its_last_sentences_before_it_shrinks_its_type(qapp):
    details = tuple(
        f"This is detail {number}, which takes more than a line of the note." for number in (1, 2, 3)
    )
    full = CoachNote("Coach", reason="The coach's bet gives you 20% whatever the result.", details=details)
    spacing, lines = note._fit(full, width=300, height=105)
    assert spacing.reason_size >= 14 and lines[-1].endswith("note.")
    assert "detail 1" in " ".join(lines) and "detail 3" not in " ".join(lines) and "detail 3" in full.words
    assert "detail 3" in " ".join(note._fit(full, width=300, height=300)[1])


def test_a_puzzle_is_graded_against_the_exact_answer(sit):
    table = sit()
    table.open("puzzles")
    page = table.window.practice
    for right in (True, False):
        sight = page.state.view_of(PERSONS_SEAT)
        assert "Banker 45.86%" in said(table, "note") and table.control("secret") is None
        bets = [TournamentBet(side, stake) for side in Side for stake in (100, sight.stack)]
        bet = (
            last_hand.best_bet(sight)
            if right
            else min(bets, key=lambda each: last_hand.chance_to_advance(sight, each))
        )
        table.keys(" ".join([*str(bet.stake), bet.side.letter, "Return"]))
        assert re.search("(With the|The) coach's bet", said(table, "note"))
        assert table.control("note").accessibleName() == ("Correct" if right else "Not quite")
        assert [each.correct for each in LearningProgress(table.window.store).answers(PUZZLE_DRILL)] == [
            True,
            False,
        ][: 2 - right]
        table.keys("Space")
        assert page.state.view_of(PERSONS_SEAT) != sight and page.draft.side is None


@pytest.mark.parametrize(("places", "aim"), [(1, "chance to win"), (2, "chance to advance")])
def test_a_puzzle_says_whether_the_aim_is_to_win_or_to_advance(sit, places, aim):
    table = sit()
    table.open("puzzles")
    page = table.window.practice
    for _ in range(200):
        if page.state.advancing == places:
            break
        table.keys("B Return Space")
    assert aim in said(table, "note")
    table.keys("B Return")
    assert said(table, "note").startswith(f"Exact {aim}")
