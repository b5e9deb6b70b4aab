"""Play a hand in the real window, and film it as table.webp for the README.

.venv/bin/pip install pillow
.venv/bin/python docs/animation.py
"""

import os
import tempfile
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from baccarat_gui.core import PRESETS
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.storage.store import Store
from baccarat_gui.ui.shell.application import make_application
from baccarat_gui.ui.shell.window import MainWindow

OUT = Path(__file__).with_name("table.webp")
SIZE, FRAME_SECONDS = (1280, 720), 0.04
SEED, HANDS_BEFORE = 141, 51  # then Banker has a pair of nines


class Film:
    def __init__(self, window: MainWindow) -> None:
        self.window, self.presenter = window, window.presenter
        self.frames: list[QImage] = []

    def roll(self, seconds: float, each_frame: Callable[[float], object] = float) -> None:
        count = round(seconds / FRAME_SECONDS)
        for frame in range(count):
            each_frame((frame + 1) / count)
            self.presenter.clock.advance(FRAME_SECONDS)
            QApplication.processEvents()
            self.frames.append(self.window.grab().toImage().convertToFormat(QImage.Format.Format_RGB888))

    def roll_until_still(self) -> None:
        while self.presenter.is_moving:
            self.roll(FRAME_SECONDS)

    def press(self, *names: str) -> None:
        for name in names:
            self.window.table.findChild(QAbstractButton, name).click()
            self.roll(0.36)

    def squeeze(self, grip: complex, pull: complex) -> None:
        """Take the card that waits at this point from its middle, and draw it open."""
        table, place = self.window.table, self.presenter.playback.current_moment.moving_cards[0][1]

        def at(share: float) -> QPoint:
            point = table.parts.squeeze.point_on_card(place, grip + pull * share * share * (3 - 2 * share))
            return table.to_widget().map(point).toPoint()

        handle, left, plain = (
            self.window.windowHandle(),
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.NoModifier,
        )
        QTest.mousePress(handle, left, plain, at(0))
        self.roll(1.3, lambda share: QTest.mouseMove(handle, at(share)))
        QTest.mouseRelease(handle, left, plain, at(1))
        QTest.mouseMove(handle, QPoint(SIZE[0] - 4, 4))
        self.roll_until_still()


def play(film: Film) -> None:
    film.presenter.clock.is_manual = True
    film.presenter.attempt(lambda flow: flow.skip_hands(HANDS_BEFORE))
    film.presenter.finish()
    film.roll(0.4)
    film.press("banker", "banker", "chip-500", "banker_pair", "deal")
    film.roll_until_still()
    film.squeeze(-116 + 0j, 220 + 0j)
    film.squeeze(163j, -290j)
    film.roll(2)


def write(frames: list[QImage]) -> None:
    from PIL import Image

    pictures = [Image.frombytes("RGB", SIZE, bytes(each.constBits())) for each in frames]
    # It opens on the result, for wherever only the first frame is shown.
    pictures[-1].save(
        OUT, save_all=True, append_images=pictures, duration=FRAME_SECONDS * 1000, quality=86, kmax=0
    )


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    make_application()
    with tempfile.TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        store.save_preferences(replace(store.preferences, squeeze=True, muted=True, tour_offered=True))
        window = MainWindow(
            store, store.open_game(Shuffler(SEED), PRESETS["classic"], computer_player_count=4)
        ).start()
        window.resize(*SIZE)
        play(film := Film(window))
        window.close()
    write(film.frames)
    print(f"{OUT.name}: {len(film.frames)} frames, {OUT.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
