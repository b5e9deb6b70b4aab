"""CPU to open and to resize each page of the lobby, with 200 own tables and 500 past tournaments."""

import time
from dataclasses import replace
from functools import partial
from statistics import median

from PySide6.QtWidgets import QApplication

from baccarat_gui.core import Rules
from baccarat_gui.storage.tournaments import SavedTournaments
from baccarat_gui.tournament.format import OpponentStrength, TournamentFormat
from baccarat_gui.tournament.tournament import Tournament
from baccarat_gui.ui.shell.application import make_application
from baccarat_gui.ui.shell.places import PAGES, PARTS_OF_PAGES
from tests.benchmarks.harness import open_window
from tests.support import play_tournament

TABLES, TOURNAMENTS, REPEATS = 200, 500, 7


def settle():
    """A layout can ask for another, and the painting comes after the last."""
    for _ in range(5):
        QApplication.processEvents()


def milliseconds(action):
    """The main thread's CPU. Simulations and searches run on other threads."""
    start = time.thread_time()
    action()
    settle()
    return 1000 * (time.thread_time() - start)


def fill(store):
    for number in range(TABLES):
        store.tables.save(Rules(name=f"Table {number}", decks=1 + number % 8))
    *_, ended = play_tournament(Tournament.new(1, 0, TournamentFormat(), OpponentStrength.CASUAL, 1))
    for number in range(1, TOURNAMENTS + 1):
        SavedTournaments(store).save(replace(ended, number=number))


def measure(window, name, size):
    first = milliseconds(partial(window.run, name))
    for _ in range(100):
        time.sleep(0.01)
        QApplication.processEvents()
    again, resizes = [], []
    for repeat in range(REPEATS):
        # Play in between, so that no page can show just what it showed before.
        window.run("table")
        window.presenter.attempt(lambda flow: flow.skip_hands(9))
        settle()
        again.append(milliseconds(partial(window.run, name)))
        # Every resize changes the zoom, so the whole page is styled again.
        share = 1 if repeat % 2 else 0.9
        resizes.append(milliseconds(partial(window.resize, int(size[0] * share), int(size[1] * share))))
    window.resize(*size)
    settle()
    print(
        f"{size} {name}: first {first:.0f} ms; again {median(again):.0f}, worst {max(again):.0f}; "
        f"resize {median(resizes):.0f}, worst {max(resizes):.0f}"
    )


if __name__ == "__main__":
    app = make_application()
    for size in ((1280, 650), (1920, 1080)):
        with open_window(size) as window:
            window.resize(*size)
            fill(window.store)
            for name in (*PAGES, *PARTS_OF_PAGES):
                measure(window, name, size)
