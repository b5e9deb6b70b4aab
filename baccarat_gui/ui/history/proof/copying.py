"""The button that copies a text to the clipboard."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QPushButton

from baccarat_gui.i18n import tr
from baccarat_gui.ui.widgets.controls import button
from baccarat_gui.ui.widgets.labels import announce

_CONFIRMATION_MILLISECONDS = 1500


def copy_button(title: str, text_to_copy: Callable[[], str]) -> QPushButton:
    """Return a button that copies a text, and says for a moment that it has done so."""

    def copy() -> None:
        QApplication.clipboard().setText(text_to_copy())
        widget.setMinimumWidth(widget.width())  # so that its neighbours do not move
        widget.setText(tr("Copied"))
        announce(widget, tr("Copied"))
        timer.start()

    widget = button(title, copy)
    timer = QTimer(widget, singleShot=True, interval=_CONFIRMATION_MILLISECONDS)
    timer.timeout.connect(lambda: widget.setText(title))
    return widget
