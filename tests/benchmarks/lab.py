"""The simulator beside plain C, in rounds bet per CPU second. Needs a C compiler."""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from baccarat_gui.analysis.systems import STANDARD, standard
from baccarat_gui.analysis.trip import Terms

from baccarat_gui.analysis.simulation import Run, simulate
from baccarat_gui.analysis.summary import summarise
from baccarat_gui.core import Rules

TRIPS, ROUNDS = 100_000, 800


def c_rate(program, bankroll):
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    bet, _, _, ruined = map(
        int, subprocess.check_output([program, str(TRIPS), str(ROUNDS), str(bankroll)]).split()
    )
    return bet / (resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before), ruined / TRIPS


def our_rate(staking, bankroll):
    cpu, wall = time.process_time(), time.perf_counter()
    (trips,) = simulate(Run((standard(staking),), Terms(Rules(), 10_00, bankroll * 100), ROUNDS, TRIPS))
    cpu, wall = time.process_time() - cpu, time.perf_counter() - wall
    return trips.rounds_bet / cpu, trips.ruined.mean(), cpu / wall


if __name__ == "__main__":
    for label in ("first", "warm"):
        start = time.perf_counter()
        run = Run((standard("flat"),), Terms(Rules(), 25_00, 300_00), 140, 10_000)
        summarise(simulate(run)[0], run)
        print(f"default rehearsal, {label}: {time.perf_counter() - start:.3f} s")
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "martingale"
        subprocess.check_call(
            ["cc", "-O3", "-march=native", "-o", program, Path(__file__).with_name("martingale.c")]
        )
        for bankroll in (1000, 1_000_000):
            c, c_ruin = max(c_rate(program, bankroll) for _ in range(3))
            ours, ruin, cores = max(our_rate("martingale", bankroll) for _ in range(3))
            print(
                f"${bankroll:,}: C {c / 1e6:.0f} M, ours {ours / 1e6:.0f} M, "
                f"ratio {ours / c:.2f} on {cores:.1f} cores;"
                f" ruin {c_ruin:.3f} and {ruin:.3f}"
            )
    print(
        *(f"{name} {ours / our_rate(name, bankroll)[0]:.1f}" for name in STANDARD),
        "times Martingale's CPU",
        sep=", ",
    )
    if "--memory" in sys.argv:
        systems = tuple(map(standard, ("flat", "martingale", "labouchere", "oscar", "fibonacci")))
        run = Run(systems, Terms(Rules(), 10_00, 10**8), ROUNDS, 1_000_000)
        for trips in simulate(run):
            summarise(trips, run)
        print(
            "five systems, a million trips: peak "
            f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB"
        )
