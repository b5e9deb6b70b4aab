"""The frame of a lobby page: its scrolling body, its columns and its headings."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from baccarat_gui.i18n import tr
from baccarat_gui.ui.widgets.kit import STRETCH, button, label, row, set_role
from baccarat_gui.ui.widgets.zoom import page_style, zoom_layouts, zoom_of

GAP = 18  # between tiles, in units
_SIDE_MARGIN = 40
_END_MARGIN = 20


class ScrollingPage(QScrollArea):
    """A column of widgets, styled by assets/page.qss. It scrolls only if the column does not fit.

    Add the contents to `body`. Anything inside that has a stretch takes up the spare height.
    The margins and spacing of every layout inside are in units, which grow with the window.
    """

    def __init__(self, name: str) -> None:
        """`name` is what a screen reader calls the page."""
        super().__init__(widgetResizable=True)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._contents = QWidget()
        self._contents.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._zoom = 0.0
        self._noted_focus: QWidget | None = None
        self.body = QVBoxLayout(self._contents)
        self.body.setContentsMargins(_SIDE_MARGIN, _END_MARGIN, _SIDE_MARGIN, _END_MARGIN)
        self.body.setSpacing(12)
        self.setWidget(self._contents)

    def note_focus(self) -> None:
        """Call this before showing another page. `restore_focus` then comes back to the same control."""
        focused = self.window().focusWidget()
        self._noted_focus = focused if focused is not None and self.isAncestorOf(focused) else None

    def restore_focus(self) -> None:
        noted = self._noted_focus
        self._noted_focus = None
        (noted if noted is not None and noted.isVisible() else self).setFocus()

    def scroll_to_top(self) -> None:
        self.verticalScrollBar().setValue(0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom = zoom_of(self)
        if zoom != self._zoom:
            self._zoom = zoom
            self._contents.setStyleSheet(page_style(zoom))
            zoom_layouts(self._contents, zoom)
        super().resizeEvent(event)


class Columns(QWidget):
    """Widgets side by side. Where there is too little room, they wrap into rows of equal length."""

    def __init__(self, *widgets: QWidget, narrowest: int, shares: Sequence[int] = ()) -> None:
        """`narrowest` is the least average width of a column, in units.

        `shares` divides the width among the widgets while they are all in one row.
        """
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._widgets = widgets
        self._narrowest = narrowest
        self._shares = shares
        self._column_count = 0
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(GAP)
        for widget in widgets:
            # Then the columns keep their shares, whatever is in them.
            policy = widget.sizePolicy()
            policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
            widget.setSizePolicy(policy)
        self._arrange(len(widgets))

    def resizeEvent(self, event: QResizeEvent) -> None:
        # The window's width decides, because a scroll bar coming and going must not change the columns.
        room = self.window().width() / zoom_of(self) - 2 * _SIDE_MARGIN
        count = max(1, min(int(room / self._narrowest), len(self._widgets)))
        while len(self._widgets) % count:
            count -= 1
        if count != self._column_count:
            self._arrange(count)

    def _arrange(self, column_count: int) -> None:
        self._column_count = column_count
        shares = [1] * column_count
        if self._shares and column_count == len(self._widgets):
            shares = list(self._shares)
        for index, widget in enumerate(self._widgets):
            self._grid.removeWidget(widget)
            self._grid.addWidget(widget, *divmod(index, column_count))
            self._grid.setColumnStretch(index, shares[index] if index < column_count else 0)
            self._grid.setRowStretch(index, 1 if index * column_count < len(self._widgets) else 0)


def page_button(name: str, text: str, press: Callable[[], object], *, main: bool = False) -> QPushButton:
    """A page's button: gold if it is the `main` thing to do. `name` is its object name."""
    made = button(text, press)
    made.setObjectName(name)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    set_role(made, "gold" if main else "pill")
    return made


def back_button(destination: str, go_back: Callable[[], object]) -> QPushButton:
    made = page_button("back", f"‹  {destination}", go_back)
    made.setAccessibleName(destination)
    made.setAccessibleDescription(tr("Go back"))
    return made


def heading_row(text: str, *buttons: QWidget) -> QHBoxLayout:
    """A section's heading, with its buttons at the far end."""
    return row(label(text, "section"), STRETCH, *buttons)
