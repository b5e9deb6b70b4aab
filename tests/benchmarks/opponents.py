"""How often one seat goes on from a table of five others, and how long it takes to decide.

Usage: rivals [TABLES [SEAT/FIELD ...]], such as `rivals 5000 expert/casual`.
"""

import math
import sys
import time
from multiprocessing import Pool

from numpy.random import default_rng

from baccarat_gui.core import Side, shuffled_shoe
from baccarat_gui.tournament.format import SEATS, Bet, Format, Strength, chances
from baccarat_gui.tournament.opponents import decide
from baccarat_gui.tournament.table import Table

MATCHES = ("casual/casual", "minimum/casual", "sound/casual", "expert/casual", "expert/sound")


def play_table(job):
    """Whether seat 0 went on, and its slowest decision. The cards are real, from a seeded shoe."""
    seed, own, field = job
    chances()
    rng, shoe, slowest = default_rng(seed), shuffled_shoe(seed=seed), 0
    table = Table.new(Format(), 2, seed % SEATS, careful=field != "casual")
    while 0 in table.playing:
        while (seat := table.turn) is not None:
            who, start = field if seat else own, time.thread_time()
            bet = Bet(Side.BANKER, 100)
            if who != "minimum":
                bet = decide(table.sight(seat), Strength(who), rng, extra=table.extra)
            slowest = max(slowest, (time.thread_time() - start) * (not seat))
            table = table.with_bet(bet)
        dealt, shoe = shoe.deal()
        table = table.after(dealt.winner)
    return table.place(0) <= 2, slowest


if __name__ == "__main__":
    tables = int(sys.argv[1]) if sys.argv[1:] else 5000
    with Pool(2) as pool:
        for match in sys.argv[2:] or MATCHES:
            went_on, times = zip(
                *pool.map(play_table, [(n, *match.split("/")) for n in range(tables)], 20), strict=True
            )
            share = sum(went_on) / tables
            error = 1.96 * math.sqrt(share * (1 - share) / tables)
            print(
                f"{match:16}{share:.1%} ± {error:.1%}  slowest decision {max(times) * 1000:.0f} ms",
                flush=True,
            )
