"""Resident memory over 10,000 animated rounds, each painted at about twenty points."""

import os

import psutil
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from baccarat_gui.ui.shell.application import make_application
from baccarat_gui.ui.table.intents import PressSpot, Proceed
from tests.benchmarks.harness import open_window

ROUNDS = int(os.environ.get("BACCARAT_ROUNDS", 10_000))
WARM_UP = 200

if __name__ == "__main__":
    app = make_application()
    with open_window((1280, 720)) as window:
        presenter, resident = window.presenter, []
        presenter.clock.is_manual = True
        for played in range(WARM_UP + ROUNDS + 1):
            if played >= WARM_UP and (played - WARM_UP) % (ROUNDS // 5) == 0:
                resident.append(psutil.Process().memory_info().rss / 1e6)
            for bet in ("banker", "tie", "player_pair")[: 1 + played % 3]:
                window.table.send(PressSpot(bet))
            window.table.send(Proceed())
            while presenter.is_moving:
                presenter.clock.advance(0.23)
                QApplication.processEvents()
            # The program's event loop does this, and processEvents does not.
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    print("resident MB:", *(f"{each:.1f}" for each in resident), f"growth {resident[-1] - resident[0]:.1f}")
