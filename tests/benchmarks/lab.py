"""The simulator beside plain C, in rounds bet per CPU second. Needs a C compiler."""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from baccarat_gui.analysis.simulation import SimulationRun, simulate
from baccarat_gui.analysis.summary import simulate_and_summarise
from baccarat_gui.core import Rules
from baccarat_gui.core.rules import usual_side_bets
from baccarat_gui.systems.library import COUNTING_SYSTEMS, LIBRARY
from baccarat_gui.systems.trip import TripSetup

TRIPS, ROUNDS = 100_000, 800
TABLE = Rules(side_bets=usual_side_bets(*(each.bets[0] for each in COUNTING_SYSTEMS.values())))


def c_rate(program, bankroll):
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    bet, _, _, ruined = map(
        int, subprocess.check_output([program, str(TRIPS), str(ROUNDS), str(bankroll)]).split()
    )
    return bet / (resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before), ruined / TRIPS


def timed(work, *arguments):
    start = time.process_time()
    found = work(*arguments)
    return time.process_time() - start, found


def run_of(names, bankroll, rounds=ROUNDS, trips=TRIPS, unit=10):
    return SimulationRun(
        tuple(LIBRARY[name] for name in names), TripSetup(TABLE, unit * 100, bankroll * 100), rounds, trips
    )


def our_rate(bankroll):
    cpu, (trips,) = timed(simulate, run_of(["martingale"], bankroll))
    return trips.totals.bets / cpu, trips.ruined.mean()


def beside_c():
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "martingale"
        subprocess.check_call(
            ["cc", "-O3", "-march=native", "-o", program, Path(__file__).with_name("martingale.c")]
        )
        for bankroll in (1000, 1_000_000):
            c, c_ruin = max(c_rate(program, bankroll) for _ in range(3))
            ours, ruin = max(our_rate(bankroll) for _ in range(3))
            print(
                f"${bankroll:,}: C {c / 1e6:.0f} M, ours {ours / 1e6:.0f} M, ratio {ours / c:.2f};"
                f" ruin {c_ruin:.3f} and {ruin:.3f}"
            )


def beside_martingale():
    """With so much money that every system plays every round, and with no stops."""
    cpu = {
        name: min(timed(simulate, run_of([name], 10**7, 400))[0] for _ in range(2))
        for name, system in LIBRARY.items()
        if not system.stop_loss
    }
    print(*(f"{name} {each / cpu['martingale']:.1f}" for name, each in cpu.items()), sep=", ", end=" ")
    print("times Martingale's CPU")


def memory():
    for names in (
        ("martingale", "labouchere", "oscar", "big-eye-red", "follow-the-chop", "count-7"),
        ("labouchere",) * 6,
    ):
        simulate_and_summarise(run_of(names, 10**6, 400, 1_000_000))
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000
        print(f"{', '.join(names)}; a million trips: peak so far {peak:.0f} MB")


if __name__ == "__main__":
    for name, run in (
        ("comparison", run_of(["flat", "martingale", "paroli"], 1000, 160, 50_000)),
        ("trip planner", run_of(["flat"], 300, 140, 10_000, 25)),
    ):
        print(f"default {name}: {timed(simulate_and_summarise, run)[0]:.2f} CPU s")
    if "--memory" in sys.argv:
        memory()
    else:
        beside_c()
        beside_martingale()
