from dataclasses import replace

import pytest

from baccarat_gui.analysis import luck
from baccarat_gui.analysis.luck import BetTotals, StakedRound, review_luck
from baccarat_gui.analysis.odds import fresh_odds
from baccarat_gui.core import Rules

TABLE = Rules()
WON, LOST, PUSHED = (("banker", 10_00, 9_50),), (("banker", 10_00, -10_00),), (("banker", 10_00, 0),)


def at(rules, *rounds):
    return [StakedRound(rules, wagers) for wagers in rounds]


@pytest.mark.parametrize("stretch", [1, 3, 100])
def test_totals_and_streaks_do_not_depend_on_how_rounds_are_grouped(monkeypatch, stretch):
    monkeypatch.setattr(luck, "_ROUNDS_PER_BATCH", stretch)
    found = review_luck(at(TABLE, WON, WON, PUSHED, WON, LOST, LOST, (*PUSHED, ("tie", 1_00, 8_00))))
    banker, tie = (fresh_odds(TABLE)[bet] for bet in ("banker", "tie"))
    assert found.bets["banker"] == BetTotals("Banker", 7, 3, 70_00, 8_50, pytest.approx(-70_00 * banker.edge))
    assert found.expected == pytest.approx(-70_00 * banker.edge - 1_00 * tie.edge)
    assert found.variance == pytest.approx(7 * 10_00**2 * banker.variance + 1_00**2 * tie.variance, rel=0.002)
    assert (found.commission, found.winning_streak, found.losing_streak) == (1_50, 3, 2)
    assert [each.net for each in found.points] == [0, 9_50, 19_00, 19_00, 28_50, 18_50, 8_50, 16_50]


def test_each_round_is_priced_at_its_own_table_and_a_bet_has_its_latest_name():
    other = replace(TABLE, commission=0, labels=(("banker", "Banco"),))
    found = review_luck(at(TABLE, LOST) + at(other, LOST) + at(TABLE, LOST))
    edges = [fresh_odds(each)["banker"].edge for each in (TABLE, other, TABLE)]
    assert (found.bets["banker"].name, found.expected) == ("Banker", pytest.approx(-10_00 * sum(edges)))


def test_a_long_history_is_thinned_evenly_and_ends_at_its_last_round():
    rounds = [each.rounds for each in review_luck(at(TABLE, WON) * 7001).points]
    assert rounds == [*range(0, 7001, 4), 7001]
