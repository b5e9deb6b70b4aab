"""What the benchmarks share."""

import tempfile
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from PySide6.QtTest import QTest

from baccarat_gui.core import Rules
from baccarat_gui.core.rules import usual_side_bets
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.storage.store import Store
from baccarat_gui.ui.shell.window import MainWindow

FULL_TABLE = Rules(
    name="Full table",
    side_bets=usual_side_bets(
        "player_pair",
        "banker_pair",
        "suited_pair",
        "banker_six",
        "big",
        "player_bonus",
        "banker_bonus",
        "player_7_over_6",
        "player_seven",
        "banker_three_card_7",
        "tie_7",
        "pair_ladder",
    ),
)


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


@contextmanager
def open_window(size=(1920, 1080), rules=None, folder=None, company=None, seed=1, **preferences):
    with tempfile.TemporaryDirectory() as scratch:
        store = Store(Path(folder or scratch))
        size = {"window_width": size[0], "window_height": size[1]}
        store.save_preferences(replace(store.preferences, starting_bankroll=10**9, **size, **preferences))
        window = MainWindow(
            store, store.open_game(Shuffler(seed), rules, computer_player_count=company)
        ).start()
        try:
            QTest.qWait(900)
            window.presenter.finish()
            yield window
        finally:
            window.close()
            store.close()
