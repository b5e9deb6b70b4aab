"""Each system's trips boiled down to the figures that the lab shows."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from baccarat_gui.analysis.estimates import Estimate, Observations, quantile, share
from baccarat_gui.analysis.simulation import Run, Trips, shuffled_as_good, simulate
from baccarat_gui.core.money import DOLLAR
from baccarat_gui.progress import Progress, part_of, unwatched

PERCENTILES = (5, 25, 50, 75, 95)
# An interval that reaches further than this share of the stakes, either way, rests on too few wins.
_WIDEST_REACH = 0.5
# The long run is taken from so many shuffled trips, or as many as so many rounds allow.
_LONG_RUN_TRIPS, _LONG_RUN_ROUNDS = 10_000, 10_000_000


class Summary(NamedTuple):
    """Money is in cents, and amounts and counts are per trip."""

    net: Estimate
    expected: Estimate  # the net in the long run
    loss_per_dollar: Estimate
    ahead: Estimate
    ruin: Estimate
    ever_cut: Estimate  # by the table's maximum
    drawdown: Estimate  # this and the next two are medians
    largest_stake: Estimate
    losing_run: Estimate
    behind: float
    usual_win: float  # the average of the trips that end ahead
    usual_loss: float
    largest_seen: float
    longest_losing_run: int
    bets: float
    strike_rate: float  # of the bets that won or lost
    wagered: float
    expected_wagered: float  # the same in the long run
    edge: float  # exact, for the bets that it placed, off a fresh shoe
    worst_trip: int
    worst_net: int
    final: Sequence[float]  # PERCENTILES of the net
    bands: Sequence[Sequence[float]]  # PERCENTILES of the bankroll, each at the run's checkpoints
    average_bankroll: Sequence[float]  # at the same checkpoints
    as_good: float | None = None  # for recorded shoes: how often shuffled ones do as well

    @property
    def cost(self) -> float:
        return -self.expected.value


def _deviation(trips: Trips) -> float:
    """Of the total net, in cents.

    It comes from each bet's known variance: the spread between trips misses a bust that has yet to come.
    """
    return math.sqrt(max(trips.totals.variance, trips.totals.squared_nets)) * DOLLAR


def loss_per_dollar(trips: Trips) -> Estimate:
    if not (wagered := trips.wagered_cents):
        return Estimate(0)
    found = Estimate.around(-trips.net_cents / wagered, _deviation(trips) / wagered)
    return found if found.high - found.value <= _WIDEST_REACH else Estimate(found.value)


def _average_net(trips: Trips, loss: Estimate) -> Estimate:
    count = len(trips.net)
    if not loss.has_interval:
        return Estimate(trips.net_cents / count)
    # What is wagered varies too, and the edge is taken on that.
    of_wagers = abs(loss.value) * float(trips.wagered.std(dtype=np.float64)) / math.sqrt(count)
    found = Estimate.around(trips.net_cents / count, _deviation(trips) / count + of_wagers)
    return found._replace(low=max(found.low, -trips.most_to_lose))


def _expected_net(trips: Trips) -> Estimate:
    """A count changes the edge, so its result must be read off the trips.

    For any other system the edge is exact, and only the amount wagered is estimated, which varies far less.
    """
    if trips.system.counts_cards:
        return _average_net(trips, loss_per_dollar(trips))
    count = len(trips.net)
    deviation = float(trips.wagered.std(dtype=np.float64)) / math.sqrt(count)
    return Estimate.around(-trips.edge * trips.wagered_cents / count, abs(trips.edge) * deviation)


def _average(amounts: Observations) -> float:
    return float(amounts.mean()) if len(amounts) else 0


def summary_of(trips: Trips) -> Summary:
    """From these trips alone."""
    nets, over_time, totals = np.sort(trips.net), np.sort(trips.bankrolls), trips.totals
    loss = loss_per_dollar(trips)
    return Summary(
        net=_average_net(trips, loss),
        expected=_expected_net(trips),
        loss_per_dollar=loss,
        ahead=share(trips.net > 0),
        ruin=share(trips.ruined),
        ever_cut=share(trips.cuts > 0),
        drawdown=quantile(np.sort(trips.drawdown), 0.5),
        largest_stake=quantile(np.sort(trips.largest), 0.5),
        losing_run=quantile(np.sort(trips.losing_run), 0.5),
        behind=share(nets < 0).value,
        usual_win=_average(nets[nets > 0]),
        usual_loss=_average(-nets[nets < 0]),
        largest_seen=float(trips.largest.max()),
        longest_losing_run=int(trips.losing_run.max()),
        bets=totals.bets / len(nets),
        strike_rate=totals.wins / max(totals.wins + totals.losses, 1),
        wagered=trips.wagered_cents / len(nets),
        expected_wagered=trips.wagered_cents / len(nets),
        edge=trips.edge,
        worst_trip=trips.worst,
        worst_net=int(nets[0]),
        final=[quantile(nets, point / 100).value for point in PERCENTILES],
        bands=[[quantile(moment, point / 100).value for moment in over_time] for point in PERCENTILES],
        average_bankroll=[_average(moment) for moment in over_time],
    )


def study(run: Run, progress: Progress = unwatched) -> list[Summary]:
    """Run the systems, and sum each up.

    A few trips may lack the bust in which most is wagered, so their long run comes from many more.
    """
    run.check()
    times = max(1, min(_LONG_RUN_TRIPS, _LONG_RUN_ROUNDS // run.rounds) // run.trips)
    parts = 3 if run.recorded else 1 + (times > 1)
    found = simulate(run, part_of(progress, 0, parts))
    summaries = [summary_of(trips) for trips in found]
    if parts > 1:
        many = simulate(run.shuffled(times, run.seed), part_of(progress, 1, parts))
        summaries = [
            each._replace(
                expected=_expected_net(trips), expected_wagered=trips.wagered_cents / len(trips.net)
            )
            for each, trips in zip(summaries, many, strict=True)
        ]
    if run.recorded:
        shares = shuffled_as_good(run, found, part_of(progress, 2, parts))
        summaries = [each._replace(as_good=own) for each, own in zip(summaries, shares, strict=True)]
    return summaries
