"""The table with nothing on it, which is shown while the code of its parts is loading."""

from PySide6.QtCore import QSizeF, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent

from baccarat_gui.core.rules import Rules
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.scene.stage import Sprite, Stage
from baccarat_gui.ui.table.felt.cloth import felt
from baccarat_gui.ui.table.felt.layout import layout_for
from baccarat_gui.ui.table.felt.spots import side_bets_of
from baccarat_gui.ui.table.panels.registry import open_panels


class BareFelt(Stage):
    painted = Signal()

    def __init__(self, rules: Rules, look: Preferences) -> None:
        super().__init__(QSizeF(1, 1))
        self._rules, self._look = rules, look

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._places = layout_for(
            self.width(), self.height(), open_panels(self._look), side_bets_of(self._rules)
        )
        self.rescale(QSizeF(self._places.whole_width, self._places.height))

    def backdrop(self, view: tuple[float, float, float, float]) -> Art:
        return felt(self._places, self._rules, self._look.felt, self._look.card_back)

    def sprites(self) -> tuple[Sprite, ...]:
        return ()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.painted.emit()
