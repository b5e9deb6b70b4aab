from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from baccarat_gui.core import Side
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.coach import advise
from baccarat_gui.tournament.evaluator import last_hand
from baccarat_gui.tournament.format import OpponentStrength, TournamentFormat
from tests.support import cli, cli_error, cli_json
from tests.tournament import brute_force
from tests.tournament.positions import random_bet, random_format, random_stacks

RIVALS = "5100:banker:1000,3900:player:3900,6000:banker:100"
PAYS = {"player": 1, "banker": Fraction(19, 20), "tie": 8}
CHANCES = {result.winner: result.chance for result in TournamentFormat().results}


def by_trying_every_bet(stack, rivals, advance, most):
    def after(stack, bet, stake, winner):
        return stack + (stake * PAYS[bet] if bet == winner else 0 if winner == "tie" else -stake)

    found = {}
    for bet in PAYS:
        for stake in range(100, min(stack, most or stack) + 1, 20):
            found[bet, stake] = 0
            for winner, likely in CHANCES.items():
                mine = after(stack, bet, stake, winner)
                ranked = sorted([mine, *(after(*each, winner) for each in rivals)], reverse=True)
                found[bet, stake] += likely * Fraction(ranked[:advance].count(mine), ranked.count(mine))
    return found


def check_against_every_bet(rng, positions, tie_beside, most_steps):
    """Return how often each kind of bet was the best."""
    seen = Counter()
    for _ in range(positions):
        format = random_format(rng, tie_beside)
        stack, *others = random_stacks(rng, format, rng.randint(2, 7), most_steps)
        places = rng.randint(1, len(others))
        opponents = [(other, random_bet(rng, format, other)) for other in others]
        view = last_hand.view_of_last_seat(format, places, stack, opponents)
        plain_opponents = [(other, brute_force.plain(bet)) for other, bet in opponents]
        truth = brute_force.last_hand_chances(format, places, stack, plain_opponents)

        best = last_hand.best_bet(view)
        assert truth[brute_force.plain(best)] == max(truth.values()), view
        assert best.total == brute_force.smallest_best_total(truth), view
        for bet in (best, random_bet(rng, format, stack)):
            assert last_hand.chance_to_advance(view, bet) == truth[brute_force.plain(bet)], view
        seen[best.side, bool(best.tie_beside)] += 1
    return seen


@pytest.mark.parametrize(("tie_beside", "most_steps", "kinds"), [(False, 40, 3), (True, 14, 5)])
def test_any_format_agrees_with_trying_every_bet(tie_beside, most_steps, kinds):
    assert len(check_against_every_bet(Random(1), 150, tie_beside, most_steps)) == kinds


@pytest.mark.slow
@pytest.mark.parametrize(
    ("positions", "tie_beside", "most_steps"), [(1000, False, 100), (1500, True, 12), (300, True, 40)]
)
def test_many_formats_agree_with_trying_every_bet(positions, tie_beside, most_steps):
    check_against_every_bet(Random(2), positions, tie_beside, most_steps)


def test_the_worked_example():
    answer = cli_json("last-hand", "--stack", 4200, "--rivals", RIVALS)
    assert answer == {"chance": pytest.approx(0.458597, abs=1e-6), "bet": "banker", "stake": 1960}
    assert cli("last-hand", "--stack", 4200, "--rivals", RIVALS)[1].startswith(
        "Bet 1,960 on Banker. Your chance of advancing is 45.86%"
    )


def test_the_command_agrees_with_trying_every_bet():
    rng, seen = Random(5), Counter()
    for _ in range(120):
        # Coarse amounts make level stacks, and fine ones make odd commissions.
        grain, most, advance = rng.choice((1, 100, 500)), rng.choice((0, 0, 600)), rng.randint(1, 3)
        stack, *stacks = (rng.randint(500 // grain, 2500 // grain) * grain for _ in range(rng.randint(2, 6)))
        rivals = [(each, rng.choice(list(PAYS)), rng.randint(0, each // grain) * grain) for each in stacks]
        listed = ",".join(":".join(map(str, each)) for each in rivals)
        answer = cli_json(
            "last-hand", "--stack", stack, "--rivals", listed, "--advance", advance, "--maximum", most
        )
        found = by_trying_every_bet(stack, rivals, advance, most)
        best = max(found.values())
        assert found[answer["bet"], answer["stake"]] == best and answer["chance"] == float(best)
        assert answer["stake"] == min(stake for (_, stake), chance in found.items() if chance == best)
        seen[answer["bet"], answer["stake"] > 100] += 1
    assert all(seen[bet, True] for bet in PAYS)


def test_rivals_may_be_typed_loosely():
    typed = " 5100 : Banker : 1000, 3900:P:3900；6000:b:100, "
    assert cli_json("last-hand", "--stack", 4200, "--rivals", typed)["stake"] == 1960


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--stack", "80", "--rivals", RIVALS), "less than the minimum"),
        (("--stack", "4,200", "--rivals", RIVALS), "no separators"),
        (("--stack", "4200", "--rivals", "5,100:banker:1000"), "no commas in the numbers"),
        (("--stack", "9" * 5000, "--rivals", RIVALS), "too large"),
        (("--stack", "4200", "--rivals", ""), "chips:side:bet"),
        (("--stack", "4200", "--rivals", "500:dragon:100"), "use player, banker or tie"),
        (("--stack", "4200", "--rivals", "500:tie:600"), "more chips than they have"),
        (("--stack", "4200", "--rivals", RIVALS, "--advance", "0"), "at least 1"),
        (("--stack", "4200", "--rivals", RIVALS, "--step", "0"), "multiples of --step"),
    ],
)
def test_a_bad_ending_gets_one_clear_line(options, said):
    assert said in cli_error("last-hand", *options)


def test_the_coach_is_exact_there_and_says_why():
    rivals = [
        (5100, TournamentBet(Side.BANKER, 1000)),
        (3900, TournamentBet(Side.PLAYER, 3900)),
        (6000, TournamentBet(Side.BANKER, 100)),
    ]
    sight = last_hand.view_of_last_seat(TournamentFormat(), 2, 4200, rivals)
    advice = advise(sight, OpponentStrength.EXPERT)
    assert (advice.best, advice.exact) == (
        TournamentBet(Side.BANKER, 1960),
        True,
    ) and "6,050" in advice.reason
    assert round(float(last_hand.chance_to_advance(sight, TournamentBet(Side.PLAYER, 1720))), 4) == 0.4462
    assert last_hand.chance_to_advance(sight, TournamentBet(Side.PLAYER, 1700)) == CHANCES[Side.PLAYER] / 2
