"""The table is made of parts, each of which draws itself and owns its controls."""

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

    stage: Stage
    presenter: _PresenterT
    layout: Layout
    refresh_table: Callable[[], None]
    send: Mode


AnyTableContext = PartContext[Presenter[TableFlow]]
GameTableContext = PartContext[GamePresenter]


class Part:
    """One piece of a table in any mode, such as the name plates.

    It draws what `view` says, keeps its hotspots in `controls`, and gives the person's intents to `send`.
    """

    follows_beats = False  # whether it needs a refresh at every beat, and not only when the phase changes

    def __init__(self, context: AnyTableContext) -> None:
        self.stage = context.stage
        self.layout = context.layout
        self.presenter = context.presenter
        self.view = context.presenter.view
        self.send = context.send
        self.refresh_table = context.refresh_table
        self.controls = Hotspots(context.stage)

    def arrange(self, layout: Layout) -> None:
        """The window has changed its size. A refresh follows."""
        self.layout = layout
        for control in self.controls:
            if area := layout.areas.get(control.objectName()):
                control.move_to(area)

    def refresh(self) -> None:
        """The state has changed: bring the controls up to date."""

    def still_sprites(self) -> Iterable[Sprite]:
        """What changes only with a refresh."""
        return ()

    def sprites(self) -> Iterable[Sprite]:
        """What may change in any frame. It is drawn above the cards and chips."""
        return ()

    def coming(self, moment: Moment) -> Iterable[Art]:
        """What it will draw at a squeeze or a result that is still to come, so that it can be made ready."""
        return ()

    def sending(self, intent: Intent) -> Callable[[], None]:
        return lambda: self.send(intent)

    def button(self, name: str, press: Callable[[], object]) -> Hotspot:
        """A control in the place that the layout has for this name."""
        return self.controls.place(name, self.layout.areas[name], press)

    def press_key(self, event: QKeyEvent) -> bool:
        """Act on a key that was pressed at the table, and return whether it was this part's."""
        return False


class GamePart(Part):
    """A part that only an ordinary game's table has, such as the chip rack."""

    presenter: GamePresenter
    view: GameView

    def __init__(self, context: GameTableContext) -> None:
        super().__init__(context)
