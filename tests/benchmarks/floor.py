"""CPU to open the casino floor, and to deal a hand, with eight tables and with 200."""

import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from baccarat_gui.core import PRESETS, Rules
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.storage.store import Store
from baccarat_gui.ui.shell.application import make_application
from tests.benchmarks.harness import open_window
from tests.benchmarks.pages import milliseconds, settle

TABLE_COUNTS = (8, 200)
SIZES = ((1280, 650), (1920, 1080))
PROCESSES, REOPENINGS, HANDS = 5, 5, 2000


def add_tables(store, count):
    """Save own tables until there are this many tables in all."""
    for number in range(count - len(PRESETS)):
        store.tables.save(Rules(name=f"Table {number}", decks=1 + number % 8))


def print_openings(count, size):
    """Open the floor for the first time in this process, and then again when every table needs a new shoe."""
    make_application()
    with open_window(size, seed=None) as window:
        window.resize(*size)
        add_tables(window.store, count)
        settle()
        first = milliseconds(lambda: window.run("play"))
        again = []
        for _ in range(REOPENINGS):
            window.run("table")
            for _ in range(2):
                window.presenter.attempt(lambda flow: flow.skip_hands(200))
            window.table.shoe_card.dismiss()
            time.sleep(0.3)
            settle()
            again.append(milliseconds(lambda: window.run("play")))
    print(first, median(again))


def compare_openings():
    for size in SIZES:
        for count in TABLE_COUNTS:
            command = [sys.executable, "-m", "tests.benchmarks.floor", str(count), *map(str, size)]
            runs = [subprocess.check_output(command, stderr=subprocess.DEVNULL) for _ in range(PROCESSES)]
            firsts, agains = zip(*(map(float, run.split()) for run in runs), strict=True)
            first = f"{median(firsts):.0f} ms ({min(firsts):.0f} to {max(firsts):.0f})"
            print(f"{size}, {count} tables: first {first}; again {median(agains):.0f}")


def compare_hands():
    """The two games take turns, so that they share any drift in the machine's speed."""
    games, seconds = {}, dict.fromkeys(TABLE_COUNTS, 0.0)
    with ExitStack() as stack:
        for count in TABLE_COUNTS:
            store = stack.enter_context(
                closing(Store(Path(stack.enter_context(tempfile.TemporaryDirectory()))))
            )
            games[count] = store.open_game(Shuffler(1))
            add_tables(store, count)
            for rules in (*list(PRESETS.values())[1:], *store.tables.load().values()):
                store.look_at_table(rules, Shuffler(1))
        for _ in range(HANDS):
            for count, game in games.items():
                start = time.thread_time()
                if game.source.finished:
                    game.new_shoe()
                game.deal()
                game.finish_round()
                seconds[count] += time.thread_time() - start
    few, many = (1000 * seconds[count] / HANDS for count in TABLE_COUNTS)
    print(f"A hand: {few:.2f} ms with eight tables, {many:.2f} ms with 200, a ratio of {many / few:.2f}")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        count, *size = map(int, sys.argv[1:])
        print_openings(count, tuple(size))
    else:
        compare_hands()
        compare_openings()
