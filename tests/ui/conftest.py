from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from baccarat_gui.core import parse_cards
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.storage.store import Store
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.shell.input_habits import InputHabits
from baccarat_gui.ui.shell.window import MainWindow
from baccarat_gui.ui.theme.style import WIDGET_STYLE, apply_theme
from tests.ui.driving import Driver
from tests.ui.mac import imitate_a_mac


@pytest.fixture(scope="session", autouse=True)
def themed(qapp, pytestconfig):
    qapp.setStyle(WIDGET_STYLE)
    apply_theme(qapp)
    if pytestconfig.getoption("as_a_mac"):
        imitate_a_mac(qapp)
    InputHabits(qapp)


@pytest.fixture
def sit(qtbot, tmp_path):
    """Open a real window on a real saved game."""
    opened = []

    def close(window):
        opened.remove(window)
        window.close()
        window.store.close()
        for other in window.windows.values():
            other.deleteLater()
        window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def open_window(cards="", rules=None, folder="game", replacing=None, company=0, **preferences):
        if replacing:
            close(replacing)
        (tmp_path / folder).mkdir(exist_ok=True)
        store = Store(tmp_path / folder)
        store.save_preferences(
            replace(store.preferences, **{"speed": "instant", "muted": True, **preferences})
        )
        window = MainWindow(store, store.open_game(Shuffler(1), rules, parse_cards(cards), company)).start()
        window.resize(1280, 720)
        opened.append(window)
        driver = Driver(window)
        driver.activate()
        return driver

    yield open_window
    for window in list(opened):
        close(window)


@pytest.fixture
def alone(store):
    """A page or a dialog with no window round it. Give it what makes the widget from a `PageContext`."""
    made = []

    def make(maker, rules=None):
        store.save_preferences(replace(store.preferences, speed="instant", muted=True))
        context = PageContext(store, store.open_game(Shuffler(1), rules))
        made.append(widget := maker(context))
        context.setParent(widget)
        widget.resize(1100, 580)
        return widget

    yield make
    for widget in made:
        widget.close()
        widget.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
