"""Measures how often one seat advances from a table of five others, and how long it takes to decide.

Usage: python -m tests.benchmarks.opponents [TABLES [SEAT/FIELD ...]], such as `5000 expert/casual`.
SEAT is how the measured seat plays, and FIELD is how the other five do. Each is the stored value of a
strength, or "minimum" for always betting the minimum on Banker.
"""

import math
import sys
import time
from multiprocessing import Pool

from numpy.random import default_rng

from baccarat_gui.core import Side, shuffled_shoe
from baccarat_gui.tournament.format import (
    SEATS,
    OpponentStrength,
    TournamentBet,
    TournamentFormat,
    fresh_shoe_chances,
)
from baccarat_gui.tournament.opponents import decide_bet
from baccarat_gui.tournament.stage_state import StageState

MATCHES = ("casual/casual", "minimum/casual", "sound/casual", "expert/casual", "expert/sound")
MEASURED_SEAT = 0
PLACES = 2


def choose_bet(style, state: StageState, seat, rng):
    if style == "minimum":
        return TournamentBet(Side.BANKER, state.format.min_bet)
    return decide_bet(state.view_of(seat), OpponentStrength(style), rng, is_extra_hand=state.is_extra_hand)


def play_table(job):
    """Play one stage from a seeded shoe. Return whether the seat advanced, and its slowest decision."""
    seed, seat_style, field_style = job
    # The odds are worked out on first use, which must not be timed as part of a decision.
    fresh_shoe_chances()
    rng = default_rng(seed)
    shoe = shuffled_shoe(seed=seed)
    slowest_seconds = 0
    state = StageState.new(TournamentFormat(), PLACES, button=seed % SEATS, careful=field_style != "casual")
    while MEASURED_SEAT in state.playing:
        while state.turn is not None:
            if state.turn == MEASURED_SEAT:
                start = time.thread_time()
                bet = choose_bet(seat_style, state, state.turn, rng)
                slowest_seconds = max(slowest_seconds, time.thread_time() - start)
            else:
                bet = choose_bet(field_style, state, state.turn, rng)
            state = state.with_bet(bet)
        dealt, shoe = shoe.deal()
        state = state.after(dealt.winner)
    return state.place(MEASURED_SEAT) <= PLACES, slowest_seconds


def measure(pool, match, table_count):
    seat_style, field_style = match.split("/")
    jobs = [(seed, seat_style, field_style) for seed in range(table_count)]
    results = pool.map(play_table, jobs, chunksize=20)
    share = sum(1 for advanced, _ in results if advanced) / table_count
    margin = 1.96 * math.sqrt(share * (1 - share) / table_count)
    slowest_seconds = max(seconds for _, seconds in results)
    print(
        f"{match:16}{share:.1%} ± {margin:.1%}  slowest decision {slowest_seconds * 1000:.0f} ms", flush=True
    )


if __name__ == "__main__":
    table_count = int(sys.argv[1]) if len(sys.argv) > 1 else 5000
    with Pool(2) as pool:
        for match in sys.argv[2:] or MATCHES:
            measure(pool, match, table_count)
