"""Measures the tournament opponents: their order of strength, their styles, and simple ways to beat them.

Usage: python -m tests.benchmarks.opponents [TABLES [strengths] [styles] [simple]]
"""

import sys
from multiprocessing import Pool

import numpy as np

from baccarat_gui.tournament.format import OpponentStrength, TournamentFormat
from baccarat_gui.tournament.shipped_events import SHIPPED_EVENTS
from tests.benchmarks.strategies import MEASURED_SEAT, SIMPLE_STRATEGIES, opponent, play_tables, with_margin

CASUAL, SOLID, EXPERT = OpponentStrength
MATCHES = ((SOLID, CASUAL), (CASUAL, SOLID), (EXPERT, CASUAL), (EXPERT, SOLID), (SOLID, EXPERT))


def measure_match(table_count, own, field):
    tables = play_tables(TournamentFormat(), opponent(own, field), opponent(field), table_count)
    return f"One {own.label} among five {field.label}: {with_margin(tables.shares[:, MEASURED_SEAT])}"


def measure_spread(table_count, strength):
    format = TournamentFormat()
    strategy = opponent(strength)
    tables = play_tables(format, strategy, strategy, table_count, until_hands_left=format.hands // 2)
    low, median = np.percentile(np.ptp(tables.stacks, axis=1), (10, 50))
    return f"{strength.label}, half way, first less last: median {median:,.0f}, tenth percentile {low:,.0f}"


def measure_simple_strategy(table_count, event, name):
    format = SHIPPED_EVENTS[event]
    tables = play_tables(format, SIMPLE_STRATEGIES[name], opponent(EXPERT), table_count)
    fair_share = format.advancing / format.seats
    return f"{event} (fair share {fair_share:.1%}), {name}: {with_margin(tables.shares[:, MEASURED_SEAT])}"


MEASUREMENTS = {
    "strengths": [(measure_match, *match) for match in MATCHES],
    "styles": [(measure_spread, strength) for strength in OpponentStrength],
    "simple": [
        (measure_simple_strategy, event, name) for event in SHIPPED_EVENTS for name in SIMPLE_STRATEGIES
    ],
}

if __name__ == "__main__":
    table_count = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    with Pool(2) as pool:
        jobs = [
            pool.apply_async(measure, (table_count, *arguments))
            for name in sys.argv[2:] or MEASUREMENTS
            for measure, *arguments in MEASUREMENTS[name]
        ]
        for job in jobs:
            print(job.get(), flush=True)
