"""The intervals hold the truth. The `intervals` benchmark tries far more cases."""

from collections import Counter

import numpy as np
import pytest

from baccarat_gui.analysis import estimates
from baccarat_gui.analysis.odds import fresh_odds
from baccarat_gui.analysis.simulation import SimulationRun, simulate
from baccarat_gui.analysis.summary import loss_per_dollar, simulate_and_summarise
from baccarat_gui.core import Rules
from baccarat_gui.systems.staking import PLANS
from baccarat_gui.systems.trip import TripSetup
from tests.support import cli_json
from tests.systems.making import standard

EDGES = {bet: odds.edge for bet, odds in fresh_odds(Rules()).items()}


@pytest.mark.slow
@pytest.mark.parametrize("trips", [5, 20, 50])
def test_the_loss_per_dollar_holds_the_edge_nine_times_in_ten_though_busts_are_rare(trips):
    systems, given, held = tuple(map(standard, PLANS)), Counter(), Counter()
    for seed in range(150):
        run = SimulationRun(systems, TripSetup(Rules(), 10_00, 10_000_00), 80, trips, seed, detailed_trips=0)
        for found in simulate(run):
            if (loss := loss_per_dollar(found)).has_interval:
                given[found.system.name] += 1
                held[found.system.name] += loss.low <= EDGES["banker"] <= loss.high
    assert all(held[plan] >= 0.9 * given[plan] > 90 for plan in PLANS), (held, given)


def test_twenty_lucky_shoes_of_martingale_do_not_prove_it_a_winner():
    arguments = ("--system", "martingale", "--bankroll", 10000, "--rounds", 80, "--trips", 20, "--seed", 1)
    loss = cli_json("simulate", *arguments)["loss_per_dollar"]
    assert loss["estimate"] < 0 < EDGES["banker"] < loss["high"]


def test_many_trips_pin_the_edge_down():
    run = SimulationRun(
        (standard("flat"), standard("paroli", "tie")), TripSetup(Rules(), 10_00, 1000_00), 160, 30_000
    )
    for system, summary in zip(run.systems, simulate_and_summarise(run), strict=True):
        loss = summary.loss_per_dollar
        assert loss.low < EDGES[system.bets[0]] < loss.high < loss.low + 0.01
        assert summary.net.low < -summary.cost < summary.net.high
        assert summary.ruin.value <= summary.behind <= 1 - summary.ahead.value
        assert summary.cost == pytest.approx(summary.edge * summary.expected_wagered)


def test_shares_and_medians_cover_the_truth_about_19_times_in_20():
    rng, covered = np.random.default_rng(0), Counter()
    for _ in range(1000):
        sample = rng.normal(3, 2, 200)
        for name, estimate, truth in (
            ("share", estimates.estimate_share(sample > 3), 0.5),
            ("share of few", estimates.estimate_share(sample[:20] > 3), 0.5),
            ("median", estimates.estimate_quantile(np.sort(sample), 0.5), 3),
        ):
            covered[name] += estimate.low <= truth <= estimate.high
    assert all(925 < count < 990 for count in covered.values()), covered
