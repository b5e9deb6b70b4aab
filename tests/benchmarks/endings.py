"""How the coach's bets compare with perfect play on the last hand, and heads-up with two hands left.

Perfect play comes from trying every bet where there are few enough bets. Elsewhere it comes from the
heads-up search with no limit on the ranges that it keeps, which the tests check against trying every bet.
With a Tie beside, that search shares the coach's value of the last hand, so it tests only the limit.
"""

import time
from functools import cache
from random import Random
from statistics import mean
from unittest.mock import patch

from baccarat_gui.core import BankerRule, Side
from baccarat_gui.tournament.bet import TournamentBet
from baccarat_gui.tournament.evaluator import heads_up, heads_up_search, judge, last_hand
from baccarat_gui.tournament.format import OpponentStrength, TournamentFormat
from tests.tournament import brute_force
from tests.tournament.positions import heads_up_view, random_bet, random_format, random_stacks

POSITIONS = 120
TRIED_BETS = 3
solver_for = cache(brute_force.HeadsUp)


def last_hands(rng):
    for _ in range(3 * POSITIONS):
        format = random_format(rng, tie_beside=rng.random() < 0.5)
        stack, *others = random_stacks(rng, format, rng.randint(2, 7), most_steps=30)
        opponents = [(other, random_bet(rng, format, other)) for other in others]
        yield last_hand.view_of_last_seat(format, rng.randint(1, len(others)), stack, opponents)


def two_hands(rng, least, most, banker_rules=tuple(BankerRule), **terms):
    """Yield views of each seat in turn. In a fifth of them, the stacks are within three steps of level."""
    for number in range(POSITIONS):
        format = TournamentFormat(banker=rng.choice(banker_rules), advancing=1, secret_bets=0, **terms)
        first, second = (rng.randrange(least, most, format.bet_step) for _ in range(2))
        if rng.random() < 0.2:
            second = first + format.bet_step * rng.randint(-3, 3)
        yield heads_up_view(
            format, 2, (first, second), random_bet(rng, format, first) if number % 2 else None
        )


def by_trying_every_bet(view):
    """Return the best chance, and a function that gives any bet's true chance."""
    bets_down = [brute_force.plain(bet) for bet in view.bets if bet]
    if view.hands_left == 1:
        opponents = list(zip(view.stacks[:-1], bets_down, strict=True))
        chances = brute_force.last_hand_chances(view.format, view.places, view.stack, opponents)
    else:
        chances = solver_for(view.format).chances(view.hands_left, view.stacks, *bets_down)
    return float(max(chances.values())), lambda bet: float(chances[brute_force.plain(bet)])


def by_unlimited_search(view):
    def true_chance(bet):
        with no_limit:
            chances = zip(view.format.results, heads_up.chances_by_result(view, bet), strict=True)
        return sum(float(result.chance) * chance for result, chance in chances)

    no_limit = patch.multiple(heads_up_search, MOST_RANGES_KEPT=10**9, MOST_RANGES_KEPT_WITH_A_TIE=10**9)
    with no_limit:
        best = heads_up.best_bet(view)
    return true_chance(best), true_chance


def report(title, views, solve, rng):
    given_up, errors, tried_better, seconds = [], [], [0], []
    for view in views:
        start = time.process_time()
        advised = judge.find_best_bet(view, OpponentStrength.EXPERT)
        seconds.append(time.process_time() - start)
        best_chance, true_chance = solve(view)
        given_up.append(abs(best_chance - true_chance(advised.bet)))
        errors.append(abs(advised.chance - true_chance(advised.bet)))
        for bet in (random_bet(rng, view.format, view.stack) for _ in range(TRIED_BETS)):
            tried_better.append(judge.judge_bet(view, OpponentStrength.EXPERT, bet).chance - advised.chance)
    print(
        f"{title} ({len(seconds)} positions)\n"
        f"  points given up: mean {100 * mean(given_up):.2f}, worst {100 * max(given_up):.2f};"
        f" error in the stated chance: mean {100 * mean(errors):.2f}, worst {100 * max(errors):.2f}\n"
        f"  a tried bet's best lead: {100 * max(tried_better):.2f} points;"
        f" CPU: mean {mean(seconds):.3f} s, slowest {max(seconds):.3f} s",
        flush=True,
    )


if __name__ == "__main__":
    rng = Random(1)
    # The first call pays for loading, which is no part of a decision.
    judge.judge_bet(
        heads_up_view(TournamentFormat(), 9, (900, 700)),
        OpponentStrength.EXPERT,
        TournamentBet(Side.BANKER, 100),
    )
    print("Required: the last hand exact; with two hands left, 0.5 and 5 given up, an error of 2, and 0.5 s")
    report("Last hand, any format", last_hands(rng), by_trying_every_bet, rng)
    standard_pays = (BankerRule.COMMISSION,)
    for title, views, solve in (
        ("600 to 1,600 chips, standard", two_hands(rng, 600, 1600, standard_pays), by_unlimited_search),
        ("600 to 1,600 chips, step 100", two_hands(rng, 600, 1600, bet_step=100), by_trying_every_bet),
        ("5,000 to 40,000 chips", two_hands(rng, 5000, 40_000), by_unlimited_search),
        ("the same, maximum 2,000", two_hands(rng, 5000, 40_000, max_bet=2000), by_unlimited_search),
        ("2,000 to 8,000 chips, step 1", two_hands(rng, 2000, 8000, bet_step=1), by_unlimited_search),
        (
            "200,000 to 1,000,000 chips, step 250",
            two_hands(rng, 200_000, 1_000_000, bet_step=250, min_bet=250),
            by_unlimited_search,
        ),
        (
            "a Tie beside, 600 to 1,600 chips, step 100, maximum 600",
            two_hands(rng, 600, 1600, standard_pays, bet_step=100, max_bet=600, tie_beside=True),
            by_trying_every_bet,
        ),
        (
            "a Tie beside, 400 to 1,200 chips, step 100, maximum 500, any payouts",
            two_hands(rng, 400, 1200, bet_step=100, max_bet=500, tie_beside=True),
            by_trying_every_bet,
        ),
        (
            "a Tie beside, 2,000 to 15,000 chips, step 25",
            two_hands(rng, 2000, 15_000, standard_pays, bet_step=25, min_bet=25, tie_beside=True),
            by_unlimited_search,
        ),
    ):
        report(f"Two hands, {title}", views, solve, rng)
