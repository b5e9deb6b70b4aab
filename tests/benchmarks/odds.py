"""Exact odds for every bet of a full table, on the depleted shoes that play meets."""

import time
from statistics import median

from baccarat_gui.analysis.odds import table_odds, unseen_counts
from baccarat_gui.core import deal, shuffled_shoe
from tests.benchmarks.harness import FULL_TABLE


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


if __name__ == "__main__":
    shoe, shoes = shuffled_shoe(seed=1), []
    while not shoe.finished:
        shoes.append(unseen_counts(8, shoe.seen))
        _, shoe = shoe.deal()
    first = seconds(table_odds, FULL_TABLE, shoes[0])
    warm = median(seconds(table_odds, FULL_TABLE, counts) for counts in shoes * 20)
    one_round = median(seconds(deal, shoe.cards[start:]) for start in range(400))
    print(f"first call {first * 1000:.0f} ms, warm median {warm * 1000:.3f} ms")
    print(f"as long as the core takes to deal {warm / one_round:.0f} rounds")
