"""The lobby: a bar of places over the page that is open. Each page's state outlives the window."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QStackedWidget, QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.storage.lobby_pages import PageStates
from baccarat_gui.ui.commands import is_key, title, with_key
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.page.page import Page
from baccarat_gui.ui.shell.places import PAGES
from baccarat_gui.ui.widgets.kit import STRETCH, announce, button, column, label, plain_tooltip, row, set_role


class Lobby(QWidget):
    left = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.setAccessibleName(title("lobby"))
        self._context = context
        self._saved = PageStates(context.store, context.game.rules.currency)
        self.pages: dict[str, Page] = {}
        self.place = str(self._saved.get("lobby").get("place"))
        self.place = self.place if self.place in PAGES else next(iter(PAGES))
        self._stack = QStackedWidget()
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.places = {name: self._link(name, "place") for name in PAGES}
        for name, control in self.places.items():
            control.setCheckable(True)
            control.setAutoExclusive(False)
            # A screen reader's Toggle changes the state without a click.
            control.toggled.connect(partial(self._toggled, name))
        self._back = button("", self.left.emit)
        bar = QFrame()
        bar.setProperty("role", "bar")
        links = [self._link(name, "link") for name in ("help", "seats", "settings")]
        self._bar, self._spare = bar, [label(tr("Baccarat"), "title"), *links]
        across = row(self._spare[0], *self.places.values(), STRETCH, *links, self._back, spacing=6)
        across.insertSpacing(1, 26)
        across.setContentsMargins(32, 0, 32, 0)
        bar.setLayout(across)
        layout = column(bar, self._stack, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def set_back_button_text(self, text: str) -> None:
        self._back.setText(text)
        self._back.setToolTip(plain_tooltip(with_key("lobby", text)))
        self._back.setAccessibleDescription(with_key("lobby", text))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where the bar would be clipped, the name goes first, and then the links that the menu has too."""
        for each in self._spare:
            each.show()
        for each in self._spare:
            if self._bar.sizeHint().width() > self.width():
                each.hide()

    def _link(self, command: str, role: str) -> QPushButton:
        made = button(title(command), partial(self._context.run, command))
        made.setObjectName(f"to-{command}")
        made.setToolTip(plain_tooltip(with_key(command)))
        made.setAccessibleDescription(with_key(command))
        made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        made.setCursor(Qt.CursorShape.PointingHandCursor)
        set_role(made, role)
        return made

    def _toggled(self, name: str, checked: bool) -> None:
        if checked != (name == self.place):
            self.show_page(name)

    @property
    def page(self) -> Page:
        return self.pages[self.place]

    def show_page(self, name: str) -> None:
        self.save()
        self.place = name
        if name not in self.pages:
            self.pages[name] = PAGES[name](self._context)
            self.pages[name].setAccessibleName(title(name))
            self.pages[name].restore(self._saved.get(name))
            self._stack.addWidget(self.pages[name])
        self._stack.setCurrentWidget(self.page)
        for each, control in self.places.items():
            control.setChecked(each == name)
        self.page.take_focus()
        announce(self, title(name))

    def save(self) -> None:
        for name, page in self.pages.items():
            self._saved.save(name, page.state())
        self._saved.save("lobby", {"place": self.place})

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not is_key(event, "back"):
            super().keyPressEvent(event)
        elif not self.page.go_back():
            self.left.emit()
