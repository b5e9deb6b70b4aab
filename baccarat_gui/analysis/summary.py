"""Reduces each system's simulated trips to the figures that the lab shows."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from baccarat_gui.analysis.estimates import Estimate, Observations, estimate_quantile, estimate_share
from baccarat_gui.analysis.simulation import SimulatedTrips, SimulationRun, shuffled_as_good, simulate
from baccarat_gui.core.money import DOLLAR
from baccarat_gui.progress import Progress, ignore_progress, progress_of_part

PERCENTILES = (5, 25, 50, 75, 95)
# A loss per dollar whose interval reaches further than this either way rests on too few wins to have one.
_WIDEST_MARGIN = 0.5
# The long run is estimated from about this many shuffled trips, or from fewer if they exceed the hands.
_LONG_RUN_TRIPS = 10_000
_LONG_RUN_HANDS = 10_000_000


class SystemSummary(NamedTuple):
    """How one system did. Money is in cents, and amounts and counts are for one trip."""

    net: Estimate  # the average result of these trips
    expected: Estimate  # the average result in the long run
    loss_per_dollar: Estimate  # of all the money bet
    ahead: Estimate  # the share of trips that ended ahead
    ruin: Estimate  # the share that ended with less than the minimum bet
    ever_capped: Estimate  # the share in which the table's maximum reduced a bet
    drawdown: Estimate  # the median of each trip's largest fall from a peak
    median_largest_bet: Estimate  # the median of each trip's largest bet
    median_losing_streak: Estimate  # the median of each trip's longest losing streak
    behind: float  # the share of trips that ended behind
    average_win: float  # the average win of the trips that ended ahead
    average_loss: float  # the average loss of the trips that ended behind
    largest_bet: float  # the largest bet of any trip
    longest_losing_streak: int  # of any trip
    bets: float  # the average number of bets
    strike_rate: float  # the share of bets that won, leaving out pushes
    wagered: float  # the average total of all bets
    expected_wagered: float  # the same in the long run
    edge: float  # the exact house edge of the bets that were placed, from a fresh shoe
    worst_trip: int  # its number, from 0
    worst_net: int
    net_percentiles: Sequence[float]  # the PERCENTILES of the result
    bands: Sequence[Sequence[float]]  # for each of the PERCENTILES, the bankroll at the run's checkpoints
    average_bankroll: Sequence[float]  # at the same checkpoints
    as_good: float | None = None  # for recorded shoes: how often shuffled ones do at least as well

    @property
    def cost(self) -> float:
        """What a trip loses on average in the long run."""
        return -self.expected.value


def simulate_and_summarise(run: SimulationRun, progress: Progress = ignore_progress) -> list[SystemSummary]:
    """Simulate a run, and return a summary of each of its systems.

    A few trips may lack the rare bust in which most of the money is bet. So if the run is small, or is on
    recorded shoes, its long-run figures come from a second run on shuffled shoes. Recorded shoes are also
    compared with shuffled ones, in a third stage.
    """
    run.check()
    long_run_trips = min(_LONG_RUN_TRIPS, _LONG_RUN_HANDS // run.rounds)
    repeats = max(1, long_run_trips // run.trips)
    if run.recorded:
        stages = 3
    elif repeats > 1:
        stages = 2
    else:
        stages = 1

    results = simulate(run, progress_of_part(progress, 0, stages))
    summaries = [summary_of(trips) for trips in results]
    if stages > 1:
        long_run = simulate(run.shuffled(repeats, run.seed), progress_of_part(progress, 1, stages))
        for index, trips in enumerate(long_run):
            summaries[index] = summaries[index]._replace(
                expected=_expected_net(trips), expected_wagered=_average_wagered(trips)
            )
    if run.recorded:
        for index, as_good in enumerate(
            shuffled_as_good(run, results, progress_of_part(progress, 2, stages))
        ):
            summaries[index] = summaries[index]._replace(as_good=as_good)
    return summaries


def summary_of(trips: SimulatedTrips) -> SystemSummary:
    """Summarise one system from these trips alone, even for the long-run figures."""
    nets = np.sort(trips.net)
    bankrolls_by_checkpoint = np.sort(trips.bankrolls)
    totals = trips.totals
    loss = loss_per_dollar(trips)
    bands = []
    for percentile in PERCENTILES:
        bands.append([_percentile(bankrolls, percentile) for bankrolls in bankrolls_by_checkpoint])
    return SystemSummary(
        net=_average_net(trips, loss),
        expected=_expected_net(trips),
        loss_per_dollar=loss,
        ahead=estimate_share(trips.net > 0),
        ruin=estimate_share(trips.ruined),
        ever_capped=estimate_share(trips.capped_bets > 0),
        drawdown=_median(trips.drawdown),
        median_largest_bet=_median(trips.largest_bet),
        median_losing_streak=_median(trips.losing_streak),
        behind=estimate_share(nets < 0).value,
        average_win=_average(nets[nets > 0]),
        average_loss=_average(-nets[nets < 0]),
        largest_bet=float(trips.largest_bet.max()),
        longest_losing_streak=int(trips.losing_streak.max()),
        bets=totals.bets / len(nets),
        strike_rate=totals.wins / max(totals.wins + totals.losses, 1),
        wagered=_average_wagered(trips),
        expected_wagered=_average_wagered(trips),
        edge=trips.edge,
        worst_trip=trips.worst_trip,
        worst_net=int(nets[0]),
        net_percentiles=[_percentile(nets, percentile) for percentile in PERCENTILES],
        bands=bands,
        average_bankroll=[_average(bankrolls) for bankrolls in bankrolls_by_checkpoint],
    )


def loss_per_dollar(trips: SimulatedTrips) -> Estimate:
    """Estimate the share of the money bet that the system loses."""
    wagered = trips.wagered_cents
    if wagered == 0:
        return Estimate(0)
    loss = Estimate.around(-trips.net_cents / wagered, _deviation_of_total_net(trips) / wagered)
    if loss.high - loss.value <= _WIDEST_MARGIN:
        return loss
    return Estimate(loss.value)


def _deviation_of_total_net(trips: SimulatedTrips) -> float:
    """Return the standard deviation of the result of all the trips together, in cents.

    It comes from each bet's known variance, because the spread between trips misses a bust that has yet to
    come. If bets at long odds have in fact varied by more, the larger figure is used.
    """
    return math.sqrt(max(trips.totals.variance, trips.totals.squared_nets)) * DOLLAR


def _average_net(trips: SimulatedTrips, loss: Estimate) -> Estimate:
    """Estimate the average result of a trip from what these trips won and lost. `loss` is per dollar."""
    count = len(trips.net)
    average = trips.net_cents / count
    if not loss.has_interval:
        return Estimate(average)
    deviation_from_luck = _deviation_of_total_net(trips) / count
    # The amount that is bet varies too, and the house edge is taken on that.
    deviation_from_wagers = abs(loss.value) * float(trips.wagered.std(dtype=np.float64)) / math.sqrt(count)
    net = Estimate.around(average, deviation_from_luck + deviation_from_wagers)
    return net._replace(low=max(net.low, -trips.most_to_lose))


def _expected_net(trips: SimulatedTrips) -> Estimate:
    """Estimate the average result of a trip in the long run.

    A card count changes the edge, so its result must be read from the trips. For any other system the edge
    is exact, and only the amount that is bet has to be estimated, which varies far less.
    """
    if trips.system.counts_cards:
        return _average_net(trips, loss_per_dollar(trips))
    count = len(trips.net)
    deviation_of_wagered = float(trips.wagered.std(dtype=np.float64)) / math.sqrt(count)
    return Estimate.around(-trips.edge * trips.wagered_cents / count, abs(trips.edge) * deviation_of_wagered)


def _average_wagered(trips: SimulatedTrips) -> float:
    return trips.wagered_cents / len(trips.net)


def _average(amounts: Observations) -> float:
    return float(amounts.mean()) if len(amounts) else 0


def _median(amounts: Observations) -> Estimate:
    return estimate_quantile(np.sort(amounts), 0.5)


def _percentile(ordered: Observations, percentile: int) -> float:
    return estimate_quantile(ordered, percentile / 100).value
