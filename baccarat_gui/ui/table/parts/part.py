"""The base class of a table's parts. Each part draws one piece of the table and owns its controls."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from PySide6.QtGui import QKeyEvent

from baccarat_gui.game.game_view import GameView
from baccarat_gui.game.reveal import Moment
from baccarat_gui.game.table_flow import TableFlow
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.scene.hotspot import Hotspot
from baccarat_gui.ui.scene.hotspots import Hotspots
from baccarat_gui.ui.scene.stage import Sprite, Stage
from baccarat_gui.ui.table.felt.layout import Layout
from baccarat_gui.ui.table.game_presenter import GamePresenter
from baccarat_gui.ui.table.intents import Intent, Mode
from baccarat_gui.ui.table.presenter import Presenter

_PresenterT = TypeVar("_PresenterT", bound=Presenter[TableFlow], covariant=True)


@dataclass(frozen=True)
class PartContext(Generic[_PresenterT]):
    """What every part is given by its table."""

    stage: Stage  # the table's widget, on which the part's controls lie
    presenter: _PresenterT
    layout: Layout
    refresh_table: Callable[[], None]  # refreshes every part, and redraws
    send: Mode  # takes an intent: something that the person asks for, such as a bet


AnyTableContext = PartContext[Presenter[TableFlow]]
GameTableContext = PartContext[GamePresenter]


class TablePart:
    """One piece of a table in any mode, such as the name plates.

    A part draws what `view` says, keeps its hotspots in `controls`, and gives the person's intents to `send`.
    A subclass overrides whichever methods it needs. When something changes, the table calls `refresh` and
    then `still_sprites`. It calls `sprites` in every frame, so that method has to be quick.
    """

    # A hand is shown as a series of beats, such as dealing one card. Set this if the part must be refreshed
    # at every beat. Otherwise a beat that only moves a card, a call or some chips does not refresh it.
    refreshes_every_beat = False

    def __init__(self, context: AnyTableContext) -> None:
        self.stage = context.stage
        self.layout = context.layout
        self.presenter = context.presenter
        self.view = context.presenter.view
        self.send = context.send
        self.refresh_table = context.refresh_table
        self.controls = Hotspots(context.stage)

    def arrange(self, layout: Layout) -> None:
        """Take a new layout, and move each control for whose name it has an area. A refresh follows."""
        self.layout = layout
        for control in self.controls:
            area = layout.areas.get(control.objectName())
            if area:
                control.move_to(area)

    def refresh(self) -> None:
        """Bring the controls up to date with the view."""

    def still_sprites(self) -> Iterable[Sprite]:
        """Return the sprites that change only with a refresh. They are drawn below the cards and chips."""
        return ()

    def sprites(self) -> Iterable[Sprite]:
        """Return the sprites that may change in any frame. They are drawn above the cards and chips."""
        return ()

    def upcoming_art(self, moment: Moment) -> Iterable[Art]:
        """Return the art that a future squeeze or result will need, so that it can be drawn ahead."""
        return ()

    def press_key(self, event: QKeyEvent) -> bool:
        """Act on a key that was pressed at the table, and return whether this part used it."""
        return False

    def sender_for(self, intent: Intent) -> Callable[[], None]:
        """Return a function that sends an intent, for a control to call when it is pressed."""
        return lambda: self.send(intent)

    def add_button(self, name: str, press: Callable[[], object]) -> Hotspot:
        """Add a control in the area that the layout has for this name."""
        return self.controls.place(name, self.layout.areas[name], press)


class GameTablePart(TablePart):
    """A part that only an ordinary game's table has, such as the chip rack."""

    presenter: GamePresenter
    view: GameView

    def __init__(self, context: GameTableContext) -> None:
        super().__init__(context)
