"""The widget that shows a baccarat table, in any mode."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from PySide6.QtCore import QSizeF, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent, QShowEvent

from baccarat_gui.core.hands import Result
from baccarat_gui.game.game_flow import GameAction
from baccarat_gui.game.table_flow import TableFlow
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.scene.hotspot import Hotspot
from baccarat_gui.ui.scene.stage import Sprite, Stage
from baccarat_gui.ui.table.art_ahead import ArtAhead
from baccarat_gui.ui.table.felt.cloth import felt
from baccarat_gui.ui.table.felt.layout import Layout, layout_for
from baccarat_gui.ui.table.felt.spots import side_bets_of
from baccarat_gui.ui.table.intents import Mode, StopAfterThisHand
from baccarat_gui.ui.table.keys import handle_key
from baccarat_gui.ui.table.part_sets import TableParts
from baccarat_gui.ui.table.parts.part import PartContext
from baccarat_gui.ui.table.picture import CHIP_BEATS, TablePicture
from baccarat_gui.ui.table.presenter import Presenter
from baccarat_gui.ui.table.tab_order import TabOrder

PresenterT = TypeVar("PresenterT", bound=Presenter[TableFlow])

# In pixels. The parts are made for the first size, and are moved when the widget learns its real one.
_PROVISIONAL_SIZE = (1600, 900)
_SMALLEST_SIZE = (560, 400)


class TableWidget(Stage):
    """Keeps a table's parts laid out, and in step with the presenter.

    The parts draw what the presenter's view says, and send what the person asks for to the mode.
    `GameTable` adds the roads and the side panels of an ordinary game.
    """

    possible_panels: tuple[str, ...] = ()  # the side panels that may be opened

    def __init__(
        self, presenter: PresenterT, mode: Mode, make_parts: Callable[[PartContext[PresenterT]], TableParts]
    ) -> None:
        """`mode` is given every intent. `make_parts` is one of the functions in `part_sets`."""
        self.felt_layout = layout_for(*_PROVISIONAL_SIZE)
        super().__init__(QSizeF(self.felt_layout.window_width, self.felt_layout.height))
        self.presenter: Presenter[TableFlow] = presenter
        self.send = mode
        presenter.setParent(self)
        self.setAccessibleName(tr("Baccarat table"))
        self.setMinimumSize(*_SMALLEST_SIZE)
        # The table itself holds the focus, so that no control has it until Tab gives it.
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._is_arranged = False
        self._is_refreshing = False
        # The pointer leaves one control as it enters the next. This timer lets one refresh serve both.
        self._restyle_timer = QTimer(self, singleShot=True, interval=0)
        self._restyle_timer.timeout.connect(self.refresh)

        self.parts = make_parts(self.part_context())
        self._picture = TablePicture(presenter, self.parts, self.felt_layout)
        self._art_ahead = ArtAhead(self, presenter, self._picture, self.parts.calls, self.prepare_roads)
        self._tab_order = TabOrder(self)
        presenter.moved_on.connect(self._follow_presenter)
        presenter.ticked.connect(self._show_next_frame)

    def part_context(self) -> PartContext[Any]:
        """Return what a part of this table is made from. A mode adds its own part with `parts.add`."""
        return PartContext(self, self.presenter, self.felt_layout, self.refresh, self.send)

    @property
    def controls(self) -> list[Hotspot]:
        """Every hotspot of the table, in the order of Tab."""
        return [control for part in self.parts.in_order for control in part.controls]

    # Following the presenter

    def refresh(self) -> None:
        """Bring the layout, every part and the picture up to date."""
        self._follow_presenter(mere_beat=False)

    def restyle(self) -> None:
        self._restyle_timer.start()

    def _follow_presenter(self, mere_beat: bool) -> None:
        """Refresh and redraw. With `mere_beat`, only a card, a call or some chips have moved on."""
        # Showing or hiding a control under the pointer asks for a refresh of its own.
        if self._is_refreshing:
            return
        self._is_refreshing = True
        try:
            if mere_beat:
                self._refresh_for_beat()
            else:
                self._refresh_everything()
            self._picture.update_chips()
        finally:
            self._is_refreshing = False
        self.redraw()

    def _refresh_for_beat(self) -> None:
        """Refresh only the parts that show each card and call of a hand."""
        parts = [part for part in self.parts.in_order if part.refreshes_every_beat]
        for part in parts:
            part.refresh()
        self._picture.update_parts(parts)

    def _refresh_everything(self) -> None:
        """Lay the table out again if need be, and refresh every part, the roads and the order of Tab."""
        self._restyle_timer.stop()
        layout = self.wanted_layout()
        if not self._is_arranged or layout != self.felt_layout:
            self.apply_layout(layout)
        self._picture.start_afresh()
        for part in self.parts.in_order:
            part.refresh()
        self._picture.update_parts(self.parts.in_order)
        self.refresh_roads()
        controls = self.controls
        self._tab_order.update(controls)
        # The roads and the panels are stages of their own, which draw their own rings.
        self._picture.update_focus_ring(control for control in controls if control.parent() is self)

    def _show_next_frame(self) -> None:
        view = self.presenter.view
        chips_landed = self.parts.flights.remove_landed()
        if chips_landed or view.playback.current_moment.beat in CHIP_BEATS:
            self._picture.update_chips()
        elif view.is_dealing:
            self._art_ahead.work()
        self.redraw()

    # What `GameTable` extends

    def wanted_layout(self) -> Layout:
        """Return where everything belongs, for the widget's size and the table's side bets."""
        side_bets = side_bets_of(self.presenter.view.table_rules)
        return layout_for(self.width(), self.height(), (), side_bets)

    def apply_layout(self, layout: Layout) -> None:
        """Move everything to its place in a new layout."""
        self.felt_layout = layout
        self._picture.layout = layout
        self._is_arranged = True
        self.rescale(QSizeF(layout.window_width, layout.height))
        for part in self.parts.in_order:
            part.arrange(layout)

    def refresh_roads(self) -> None:
        """Bring the roads up to date. The felt alone has none."""

    def prepare_roads(self, result: Result) -> Iterable[None]:
        """Return the steps that draw the roads ahead, as they will be with one more result."""
        return ()

    def step_back(self) -> None:
        """Put away whatever Escape closes."""
        self.presenter.preference_model.change(large_roads=False)

    # Drawing, and Qt's events

    def backdrop(self, view: tuple[float, float, float, float]) -> Art:
        preferences = self.presenter.preferences
        rules = self.presenter.view.table_rules
        return felt(self.felt_layout, rules, preferences.felt_at(rules), preferences.card_back)

    def sprites(self) -> Iterator[Sprite]:
        return self._picture.sprites()

    def showEvent(self, event: QShowEvent) -> None:
        self.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on the bare felt skips what is being shown."""
        if not self.presenter.playback.waits_for_squeeze:
            self.send(GameAction.SKIP)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key(event, "back"):
            self.setFocus()
            self.send(StopAfterThisHand())
            self.step_back()
            event.ignore()  # so that the window can act on it too
        elif not handle_key(event, self.send, self.parts.in_order):
            super().keyPressEvent(event)
