from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import permutations
from random import Random

import numpy as np
import pytest
from baccarat_gui.analysis.systems import STANDARD, Backing, Step, System, standard
from baccarat_gui.analysis.trip import Terms, play_trip

from baccarat_gui.analysis import estimates, simulation
from baccarat_gui.analysis.dealer import packed, shuffled
from baccarat_gui.analysis.odds import fresh_odds
from baccarat_gui.analysis.simulation import Run, one_trip, simulate
from baccarat_gui.analysis.summary import summarise
from baccarat_gui.core import PRESETS, Rules
from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.core.facts import FACTS
from baccarat_gui.core.roads import results_of
from baccarat_gui.core.rules import usual_side_bets
from baccarat_gui.progress import Cancelled
from tests.support import cli_error, cli_json, random_bet

TERMS = Terms(Rules(), 10_00, 1000_00)
LADDER = (Step(1, 1, 2), Step(3, 0, 0), Step(7, 1, 2))
OWN = (
    System("follow", ladder=LADDER, backing=Backing.FOLLOW, stop_win=150_00),
    System("oppose", ladder=LADDER, backing=Backing.OPPOSE, streak=3, stop_loss=100_00),
)


def stakes(system, letters, terms=TERMS):
    return [
        each.stake // terms.unit for each in play_trip(system, terms, [results_of(letters)], len(letters))
    ]


@pytest.mark.parametrize(
    ("staking", "letters", "units"),
    [
        ("flat", "PBTP", [1, 1, 1, 1]),
        ("martingale", "BBTBPB", [1, 2, 4, 4, 8, 1]),
        ("paroli", "PPPPBP", [1, 2, 4, 1, 2, 1]),
        ("dalembert", "BBPPPP", [1, 2, 3, 2, 1, 1]),
        ("fibonacci", "BBBBPPPP", [1, 1, 2, 3, 5, 2, 1, 1]),
        ("labouchere", "BPPPP", [5, 6, 6, 3, 5]),
        ("oscar", "BBBPBPPP", [1, 1, 1, 1, 2, 2, 3, 1]),
        ("oscar", "BPPP", [1, 1, 1, 1]),
        ("1-3-2-6", "PPPPPBP", [1, 3, 2, 6, 1, 3, 1]),
    ],
)
def test_each_system_stakes_as_described(staking, letters, units):
    assert stakes(standard(staking, "player"), letters) == units


def test_waiting_for_a_streak_and_stopping():
    played = list(play_trip(replace(OWN[1], ladder=(Step(5, 0, 0),)), TERMS, [results_of("BBTBBBBB")], 8))
    assert [each.bet for each in played] == [None] * 4 + ["player"] * 2


def given(results, *more, system="martingale", unit=25):
    return ("simulate", "--system", system, "--bet", "banker", "--unit", unit, "--results", results, *more)


def test_a_martingale_does_not_double_after_a_tie():
    assert cli_json(*given("TTB")) == {"rounds_bet": 3, "wagered_cents": 75_00, "net_cents": 23_75, "ruin": 0}


def test_a_stake_is_cut_to_the_maximum_and_to_the_dollars_left():
    assert cli_json(*given("PPP", "--bankroll", 100_000, unit=2000))["wagered_cents"] == 11_000_00
    assert cli_json(*given("BPPPP", "--bankroll", 60)) == {
        "rounds_bet": 4,
        "wagered_cents": 108_00,
        "net_cents": -59_25,
        "ruin": 1,
    }


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--trips", 1_000_001), "1,000,000 trips"),
        (("--trips", 0), "1,000,000 trips"),
        (("--rounds", 10**12), "10,000 rounds"),
        (("--rounds", 10_000, "--trips", 10**6), "at most"),
        (("--unit", 2), "limits"),
        (("--unit", 7.5), "whole amount"),
        (("--bankroll", -5), "bankroll"),
        (("--bet", "big"), "no bet 'big'"),
        (("--results", "BX"), "result 2"),
        (("--results", "B", "--table", "commission-free"), "depends on the cards"),
    ],
)
def test_impossible_input_is_named(arguments, message):
    assert message in cli_error("simulate", "--system", "flat", *arguments)


def assert_agrees(trips, trip, played):
    peaks = np.maximum.accumulate([played[0].bankroll - played[0].net] + [each.bankroll for each in played])[
        1:
    ]
    assert trips.net[trip] == sum(each.net for each in played)
    assert trips.wagered[trip] == np.float32(sum(each.stake for each in played))
    assert trips.largest[trip] == max(each.stake for each in played)
    assert trips.drawdown[trip] == max(peak - each.bankroll for peak, each in zip(peaks, played, strict=True))


TABLES = [
    Rules(decks=1, cut_card=26, commission=Fraction("2.75"), main_limits=(5_00, 120_00)),
    PRESETS["commission-free"],
    replace(PRESETS["three-card-7"], decks=12),
]


@pytest.mark.parametrize("rules", TABLES)
@pytest.mark.parametrize(
    "system", [*map(standard, STANDARD), standard("oscar", "tie"), standard("labouchere", "tie"), *OWN]
)
def test_the_engine_gives_the_same_cents_as_the_core(system, rules):
    run = Run((system,), Terms(rules, 7_00, 400_50), 260, 12, seed=3)
    (trips,) = simulate(run)
    plain = [one_trip(run, system, trip) for trip in range(run.trips)]
    for trip, played in enumerate(plain):
        assert_agrees(trips, trip, played)
    assert trips.rounds_bet == sum(each.stake > 0 for played in plain for each in played)


RANDOM_BETS = tuple(random_bet(fact, Random(fact)) for fact in FACTS)
EVERY_BET = Rules(decks=2, side_bets=usual_side_bets(*CATALOGUE), own_bets=RANDOM_BETS)


def test_every_side_bet_gives_the_same_cents_as_the_core():
    terms = Terms(EVERY_BET, 3_00, 50_000_00)
    run = Run(tuple(standard("paroli", bet) for bet in EVERY_BET.side_bet_ids), terms, 900, 2)
    # Every system meets the same cards, so the core need deal them only once.
    shoe = [each.result for each in one_trip(replace(run, systems=run.systems[:1]), run.systems[0], 1)]
    stored = simulate(Run.over([packed(shoe)], run.systems, terms))
    for trips, replayed in zip(simulate(run), stored, strict=True):
        played = list(play_trip(trips.system, terms, [shoe], 900))
        assert_agrees(trips, 1, played)
        assert_agrees(replayed, 0, played)


def test_stored_shoes_of_different_lengths():
    shoes = [results_of(letters) for letters in ("BPPPTB", "T", "PPPPPPPPPBBBB")]
    for trips in simulate(Run.over([packed(shoe) for shoe in shoes], (standard("martingale"), *OWN), TERMS)):
        for trip, shoe in enumerate(shoes):
            assert_agrees(trips, trip, list(play_trip(trips.system, TERMS, [shoe], 99)))


def test_a_seed_gives_one_answer_on_any_number_of_cores(monkeypatch):
    monkeypatch.setattr(simulation, "_BATCH_TRIPS", 100)
    run = Run((standard("martingale"),), TERMS, 100, 750, seed=9)
    one, three, other = (
        simulate(each, workers=n)[0] for each, n in ((run, 1), (run, 3), (replace(run, seed=8), 1))
    )
    assert np.array_equal(one.net, three.net) and np.array_equal(one.bankrolls, three.bankrolls)
    assert not np.array_equal(one.net, other.net)
    assert not np.array_equal(one.net[:100], one.net[100:200])
    assert np.array_equal(one.bankrolls[-1], one.net + TERMS.bankroll)


def test_a_run_can_be_cancelled():
    def stop(share):
        if share > 0.0001:
            raise Cancelled

    with pytest.raises(Cancelled):
        simulate(Run((standard("flat"),), TERMS, 2000, 1_000_000), stop)


def test_the_fast_shuffle_is_uniform():
    shoes = shuffled(np.random.SFC64(1), np.arange(4, dtype=np.uint32), 48_000)
    counts = Counter(map(tuple, shoes.tolist()))
    assert sum((counts[order] - 2000) ** 2 / 2000 for order in permutations(range(4))) < 55


def test_the_loss_per_dollar_finds_the_exact_edge():
    run = Run((standard("flat"), standard("paroli", "tie")), TERMS, 160, 30_000)
    for trips in simulate(run):
        loss = summarise(trips, run).loss_per_dollar
        assert loss.low < fresh_odds(Rules())[trips.system.bet].edge < loss.high < loss.low + 0.01


def test_the_intervals_cover_the_truth_about_19_times_in_20():
    rng, covered = np.random.default_rng(0), Counter()
    for _ in range(1000):
        sample, weights = rng.normal(3, 2, 200), rng.uniform(1, 3, 200)
        for name, estimate, truth in (
            ("mean", estimates.mean(sample[:6]), 3),
            ("share", estimates.share(sample > 3), 0.5),
            ("median", estimates.quantile(np.sort(sample), 0.5), 3),
            ("ratio", estimates.ratio(sample * weights, weights), 3),
        ):
            covered[name] += estimate.low <= truth <= estimate.high
    assert all(925 < count < 985 for count in covered.values()), covered
