"""The lobby, which takes the table's place in the main window and holds the pages listed in `places.py`."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QPushButton, QSizePolicy, QStackedWidget, QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.storage.lobby_pages import PageStates
from baccarat_gui.ui.commands import command_title, is_key, title_with_key
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.page.page import Page
from baccarat_gui.ui.shell.places import PAGES
from baccarat_gui.ui.theme.colours import SEAT_COLOURS
from baccarat_gui.ui.widgets.controls import button
from baccarat_gui.ui.widgets.labels import announce, label, plain_tooltip, set_role
from baccarat_gui.ui.widgets.layouts import STRETCH, column, row
from baccarat_gui.ui.widgets.portrait_buttons import PortraitButton

# These commands have links at the right of the bar. The menu has them too.
_LINKED_COMMANDS = ("help", "settings")
# These are in pixels.
_PORTRAIT_SIZE = 48
_BAR_MARGIN = 32
_NARROW_BAR_MARGIN = 6
# The lobby's own state, which says which page was open, is stored beside the pages' states under this name.
_LOBBY_STATE_NAME = "lobby"


def _describe_bar_button(bar_button: QAbstractButton, command_id: str) -> None:
    """Give a button of the bar its command's name and key. Clicking it leaves the keyboard with the page."""
    bar_button.setObjectName(f"to-{command_id}")
    bar_button.setAccessibleName(command_title(command_id))
    bar_button.setToolTip(plain_tooltip(title_with_key(command_id)))
    bar_button.setAccessibleDescription(title_with_key(command_id))
    bar_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    bar_button.setCursor(Qt.CursorShape.PointingHandCursor)


class Lobby(QWidget):
    """A bar with a tab for each page, above the page that is open.

    A page's id is the id of the command that opens it. Each page is made when it is first shown, and its
    state is stored, so that it looks the same after a restart.
    """

    leave_wanted = Signal()

    def __init__(self, context: PageContext) -> None:
        super().__init__()
        self.setAccessibleName(command_title("lobby"))
        self._context = context
        self._page_states = PageStates(context.store)
        self._pages: dict[str, Page] = {}  # those that have been made, by id
        self.page_id = self._last_open_page_id()  # the id of the current page

        self._stack = QStackedWidget()
        # No page may force the window to grow.
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._tabs = {page_id: self._make_tab(page_id) for page_id in PAGES}
        self._back_button = button("", self.leave_wanted.emit)
        self._links = [self._make_bar_button(command_id, role="link") for command_id in _LINKED_COMMANDS]
        self._portrait = PortraitButton()
        self._portrait.setFixedSize(_PORTRAIT_SIZE, _PORTRAIT_SIZE)
        self._portrait.clicked.connect(lambda: context.run("seats"))
        _describe_bar_button(self._portrait, "seats")
        self._game_name = label(tr("Baccarat"), "title")
        self._bar = self._make_bar()

        layout = column(self._bar, self._stack, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._show_active_player()
        context.presenter.changed.connect(self._show_active_player)

    def _last_open_page_id(self) -> str:
        """Return the id of the page that was open last time, or of the first page if that is unknown."""
        stored_id = str(self._page_states.get(_LOBBY_STATE_NAME).get("place"))
        if stored_id in PAGES:
            return stored_id
        return next(iter(PAGES))

    # The bar

    def _make_bar(self) -> QFrame:
        layout = row(
            self._game_name,
            *self._tabs.values(),
            STRETCH,
            *self._links,
            self._back_button,
            self._portrait,
            spacing=6,
        )
        self._game_name.setContentsMargins(0, 0, 26, 0)
        bar = QFrame()
        bar.setProperty("role", "bar")
        bar.setLayout(layout)
        return bar

    def _make_tab(self, page_id: str) -> QPushButton:
        tab = self._make_bar_button(page_id, role="place")
        tab.setCheckable(True)
        tab.setAutoExclusive(False)
        tab.toggled.connect(partial(self._on_tab_toggled, page_id))
        return tab

    def _make_bar_button(self, command_id: str, *, role: str) -> QPushButton:
        """Return a button that runs a command. `role` chooses its look in the style sheet."""
        bar_button = button(command_title(command_id), partial(self._context.run, command_id))
        _describe_bar_button(bar_button, command_id)
        set_role(bar_button, role)
        return bar_button

    def _show_active_player(self) -> None:
        seat = self._context.active_player
        self._portrait.show_face(seat.face, SEAT_COLOURS[seat.colour])

    def _on_tab_toggled(self, page_id: str, is_checked: bool) -> None:
        """Keep the tabs and the page in step. A screen reader's Toggle changes a tab without a click."""
        should_be_checked = page_id == self.page_id
        if is_checked != should_be_checked:
            self.show_page(page_id)

    def set_back_button_text(self, text: str) -> None:
        """Name the button that leaves the lobby, which may lead to the real table or to a practice table."""
        text_with_key = title_with_key("lobby", text)
        self._back_button.setText(text)
        self._back_button.setToolTip(plain_tooltip(text_with_key))
        self._back_button.setAccessibleDescription(text_with_key)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """If the bar is too wide for the window, hide the game's name, and then the links one by one.

        If that is not enough, narrow its margins.
        """
        self._bar.setContentsMargins(_BAR_MARGIN, 0, _BAR_MARGIN, 0)
        optional_widgets = [self._game_name, *self._links]
        for widget in optional_widgets:
            widget.show()
        for widget in optional_widgets:
            if self._bar.sizeHint().width() > self.width():
                widget.hide()
        if self._bar.sizeHint().width() > self.width():
            self._bar.setContentsMargins(_NARROW_BAR_MARGIN, 0, _NARROW_BAR_MARGIN, 0)

    # The pages

    @property
    def page(self) -> Page:
        """The current page. There is none until `show_page` has been called."""
        return self._pages[self.page_id]

    def show_page(self, page_id: str) -> None:
        """Make a page the current one, give it the keyboard, and announce it to screen readers."""
        self.save_states()
        self.page_id = page_id
        if page_id not in self._pages:
            self._add_page(page_id)
        self._stack.setCurrentWidget(self.page)
        for tab_id, tab in self._tabs.items():
            tab.setChecked(tab_id == page_id)
        self.page.take_focus()
        announce(self, command_title(page_id))

    def _add_page(self, page_id: str) -> None:
        make_page = PAGES[page_id]
        page = make_page(self._context)
        self._pages[page_id] = page
        page.setAccessibleName(command_title(page_id))
        page.restore(self._page_states.get(page_id))
        self._stack.addWidget(page)

    def save_states(self) -> None:
        """Store the state of every page that has been made, and which page is the current one."""
        for page_id, page in self._pages.items():
            self._page_states.save(page_id, page.state())
        self._page_states.save(_LOBBY_STATE_NAME, {"place": self.page_id})

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Make Esc go back within the page or, if the page has nothing to go back to, leave the lobby."""
        if not is_key(event, "back"):
            super().keyPressEvent(event)
            return
        went_back = self.page.go_back()
        if not went_back:
            self.leave_wanted.emit()
