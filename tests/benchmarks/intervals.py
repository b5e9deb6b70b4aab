"""How often the lab's 95% intervals hold the true value, for every shipped system that ignores the cards."""

import sys
from collections import Counter
from dataclasses import replace

from baccarat_gui.analysis.simulation import SimulationRun, simulate
from baccarat_gui.analysis.summary import simulate_and_summarise, summary_of
from baccarat_gui.core import Rules
from baccarat_gui.systems.library import LIBRARY
from baccarat_gui.systems.trip import TripSetup

SYSTEMS = tuple(each for each in LIBRARY.values() if not each.counts_cards)


def truths(run):
    return [
        {"loss_per_dollar": each.edge, "net": -each.cost, "ruin": each.ruin.value, "ahead": each.ahead.value}
        for each in simulate_and_summarise(replace(run, trips=400_000, seed=-1))
    ]


def report(run, true, runs):
    given, held = Counter(), Counter()
    for seed in range(runs):
        summaries = [summary_of(trips) for trips in simulate(replace(run, seed=seed))]
        for system, summary, values in zip(SYSTEMS, summaries, true, strict=True):
            for figure, value in values.items():
                if (estimate := getattr(summary, figure)).has_interval:
                    given[figure, system.name] += 1
                    held[figure, system.name] += estimate.low <= value <= estimate.high
    worst = (min((held[key] / given[key], *key) for key in given if key[0] == figure) for figure in true[0])
    withheld = 1 - min(given["loss_per_dollar", each.name] for each in SYSTEMS) / runs
    print(
        f"${run.setup.bankroll // 100:,}, {run.trips:,} trips, {runs} runs. Lowest coverage:",
        "; ".join(f"{figure} {share:.1%} ({name})" for share, figure, name in worst),
        f"; most withheld {withheld:.0%}",
        flush=True,
    )


if __name__ == "__main__":
    runs = int(sys.argv[1]) if len(sys.argv) > 1 else 400
    for bankroll in (1000_00, 10_000_00):
        run = SimulationRun(SYSTEMS, TripSetup(Rules(), 10_00, bankroll), 80, 1, detailed_trips=1)
        true = truths(run)
        for trips in (5, 20, 50, 10_000):
            report(replace(run, trips=trips), true, runs)
