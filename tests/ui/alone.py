"""A page or a dialog with no window round it, for tests that never look at the table."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.ui.page.context import Context


@pytest.fixture
def alone(store):
    """Give it what makes the widget from a `Context`."""
    made = []

    def make(maker, rules=None):
        store.save_preferences(replace(store.preferences, speed="instant", muted=True))
        context = Context(store, store.open_game(Shuffler(1), rules))
        made.append(widget := maker(context))
        context.setParent(widget)
        widget.resize(1100, 580)
        return widget

    yield make
    for widget in made:
        widget.close()
        widget.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
