"""A system's trips boiled down to the figures that the lab shows."""

from dataclasses import dataclass

import numpy as np

from baccarat_gui.analysis.estimates import Estimate, mean, quantile, ratio, share
from baccarat_gui.analysis.odds import fresh_odds
from baccarat_gui.analysis.simulation import Run, Trips
from baccarat_gui.analysis.systems import System

PERCENTILES = (5, 25, 50, 75, 95)
_BINS = 44


@dataclass(frozen=True)
class Summary:
    """Money is in cents."""

    system: System
    net: Estimate
    ahead: Estimate
    ruin: Estimate
    final: dict[int, Estimate]  # percentiles of the net result
    drawdown: Estimate  # the median
    largest_stake: Estimate  # the median
    largest_seen: float
    ever_cut: Estimate
    wagered: Estimate
    loss_per_dollar: Estimate
    edges: tuple[float, ...]  # exact, for each bet that it places
    bands: dict[int, list[Estimate]]  # percentiles of the bankroll at the run's checkpoints
    bin_edges: list[float]
    bin_shares: list[float]


def summarise(trips: Trips, run: Run) -> Summary:
    nets, over_time = np.sort(trips.net), np.sort(trips.bankrolls)
    edges = _bin_edges(int(nets[len(nets) // 1000]), int(nets[-1 - len(nets) // 1000]), run.terms.unit)
    counts, _ = np.histogram(np.clip(nets, edges[0], edges[-1]), edges)
    return Summary(
        trips.system,
        mean(trips.net),
        share(trips.net > 0),
        share(trips.ruined),
        {point: quantile(nets, point / 100) for point in PERCENTILES},
        quantile(np.sort(trips.drawdown), 0.5),
        quantile(np.sort(trips.largest), 0.5),
        float(trips.largest.max()),
        share(trips.cuts > 0),
        mean(trips.wagered),
        ratio(-trips.net, trips.wagered),
        tuple(sorted(fresh_odds(run.terms.rules)[bet].edge for bet in trips.system.bets)),
        {point: [quantile(moment, point / 100) for moment in over_time] for point in PERCENTILES},
        edges,
        (counts / len(nets)).tolist(),
    )


def _bin_edges(low: int, high: int, unit: int) -> list[float]:
    """Bins a whole number of units wide, or results that come in units would look like a comb."""
    width = unit * max(1, round((high - low) / _BINS / unit))
    return [(index - 0.5) * width for index in range(round(low / width), round(high / width) + 2)]
