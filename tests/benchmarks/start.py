"""Time to the felt and to the whole table beside an empty PySide6 window's, then memory and CPU at rest."""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

import psutil

RUNS = int(os.environ.get("BACCARAT_STARTS", 41))
EMPTY = """
from PySide6.QtWidgets import QApplication, QWidget
class Empty(QWidget):
    def paintEvent(self, event): print(flush=True)
app = QApplication([]); window = Empty(); window.resize(1600, 900); window.show(); app.exec()
"""
GAME = """
import sys
from baccarat_gui.__main__ import garbage_collection_paused, load_qt, main
with garbage_collection_paused():  # as main would
    load_qt()
    from PySide6.QtCore import QTimer
    from baccarat_gui.ui.scene.stage import Stage
paint, painted = Stage.paintEvent, set()
def play(table):
    from baccarat_gui.ui.table.intents import PressSpot
    table.send(PressSpot("banker"))
    table.presenter.attempt(lambda flow: flow.repeat_hands(10))
def watched(self, event):
    paint(self, event)
    if (name := type(self).__name__) in {"BareFelt", "GameTable"} - painted:
        painted.add(name)
        print(flush=True)
        if name == "GameTable":
            self.window().resize(1920, 1080)
            QTimer.singleShot(1000, lambda: self.window().preferences.change(speed="fast", show_odds=True))
            QTimer.singleShot(1500, lambda: play(self))
Stage.paintEvent = watched
main(["--data-dir", sys.argv[1]])
"""


def start(code, *arguments):
    return subprocess.Popen([sys.executable, "-c", code, *arguments], stdout=subprocess.PIPE)


def seconds_to_frames(count, code, *arguments):
    began, process = time.perf_counter(), start(code, *arguments)
    seconds = [process.stdout.readline() and time.perf_counter() - began for _ in range(count)]
    process.kill()
    process.communicate()
    return seconds


if __name__ == "__main__":
    # As for any installed program, the timed starts find their bytecode cached.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as folder:
        seconds_to_frames(2, GAME, folder)
        runs = [seconds_to_frames(1, EMPTY) + seconds_to_frames(2, GAME, folder) for _ in range(RUNS)]
        empty, felt, table = (median(times) for times in zip(*runs, strict=True))
        print(f"empty window {empty:.3f} s")
        print(f"first frame, the felt, {felt:.3f} s: ratio {felt / empty:.2f}")
        print(f"the whole table {table:.3f} s: ratio {table / empty:.2f}")
        process = start(GAME, folder)
        time.sleep(30)
        watched = psutil.Process(process.pid)
        print(
            f"resident after ten rounds at 1080p with the odds open: {watched.memory_info().rss / 1e6:.0f} MB"
        )
        print(f"CPU at rest over five seconds: {watched.cpu_percent(5):.1f}%")
        process.kill()
        process.communicate()
