import pytest

from baccarat_gui.core import Side
from baccarat_gui.storage.learning import LearningProgress
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.evaluator import last_hand
from baccarat_gui.tournament.format import OpponentStrength
from baccarat_gui.tournament.puzzles import PERSONS_SEAT, PUZZLE_DRILL
from tests.ui.driving import wait_for
from tests.ui.test_tournament import last_to_bet, said, seated, state_where


def test_the_coach_is_exact_only_when_it_can_be_and_can_be_switched_off(sit):
    table = sit()
    page = seated(
        table,
        state_where(
            lambda each: last_to_bet(each) and each.current_table.state.hands_left == 1,
            strength=OpponentStrength.CASUAL,
        ),
    )
    wait_for(lambda: page.coach.advice)
    table.keys("U")
    wait_for(lambda: page.coach.has_answered)
    sight = page.tournament.current_table.state.view_of(page.tournament.current_table.persons_seat)
    assert page.draft.bet == last_hand.best_bet(sight) and said(table, "note").startswith("Exact")
    table.keys("I")
    assert said(table, "note").startswith("The coach is off")
    table.keys("I")
    page = seated(
        table, state_where(lambda each: last_to_bet(each) and each.current_table.state.hands_left == 2)
    )
    wait_for(lambda: said(table, "note").startswith("Estimate"))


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
