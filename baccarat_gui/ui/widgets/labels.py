"""Labels in the game's style, and help with the text that widgets show.

A widget's appearance comes from its role, a word that the style sheets match. The roles in
assets/style.qss, such as "title", "note" and "error", work everywhere. Those in assets/page.qss, such as
"section" and "tile-title", work inside a `ScrollingPage`.

Text is always shown as it is, and never as HTML, because people can type names that contain anything.
"""

import html
import re

from PySide6.QtCore import QDateTime, Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

_WORD_JOINER = "\u2060"  # an invisible character at which a line is never broken


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    """Return a label of plain text, styled by `role`. With `wrap`, a long text runs on to more lines."""
    widget = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setText(text)
    widget.setProperty("role", role)
    return widget


def set_role(widget: QWidget, role: str) -> None:
    """Change the role by which the style sheets style a widget, and restyle the widget at once."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        # A widget that has never been shown will be styled when it is.
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)


def show_or_hide_note(note_label: QLabel, text: str, role: str = "error") -> None:
    """Show a text in a label, or hide the label if the text is empty. The default role is for an error."""
    note_label.setText(text)
    set_role(note_label, role)
    note_label.setVisible(bool(text))


def shrinkable(widget: QLabel) -> QLabel:
    """Let a label be narrower than its text, so that a long text cannot widen the window. Return it."""
    widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return widget


def plain_tooltip(text: str) -> str:
    """Return what to give to `setToolTip` so that it shows exactly `text`.

    Qt guesses whether a tooltip is HTML, so the only safe tooltip is HTML with the text escaped.
    """
    if not text:
        return ""
    return f"<p style='white-space: pre'>{html.escape(text)}</p>"


def attach_signs_to_amounts(text: str) -> str:
    """Return the text, changed so that no line can break between a sign and its amount, as in "+$25"."""
    return re.sub(r"([+−])(?=\D)", r"\1" + _WORD_JOINER, text)


def iso_date_text(unix_time: int) -> str:
    """Return the local date of a Unix time, as in "2024-03-07"."""
    return QDateTime.fromSecsSinceEpoch(unix_time).date().toString(Qt.DateFormat.ISODate)


def announce(widget: QWidget, text: str) -> None:
    """Have a screen reader speak the text, if one is running."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
