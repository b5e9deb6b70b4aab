"""The table with nothing on it, which is shown at the start while the code of its parts is loading."""

from PySide6.QtCore import QSizeF, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent

from baccarat_gui.core.rules import Rules
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.ui.art.base import Art
from baccarat_gui.ui.scene.stage import Sprite, Stage
from baccarat_gui.ui.table.felt.cloth import felt
from baccarat_gui.ui.table.felt.layout import layout_for
from baccarat_gui.ui.table.felt.spots import side_bets_of
from baccarat_gui.ui.table.panels.registry import wanted_panels


class BareFelt(Stage):
    """Draws the same backdrop as the real table will, so that the table can take the picture over."""

    painted = Signal()

    def __init__(self, rules: Rules, preferences: Preferences) -> None:
        super().__init__(QSizeF(1, 1))  # the real size comes with the first resize
        self._rules = rules
        self._preferences = preferences

    def resizeEvent(self, event: QResizeEvent) -> None:
        panels = wanted_panels(self._preferences)
        self._felt_layout = layout_for(self.width(), self.height(), panels, side_bets_of(self._rules))
        self.rescale(QSizeF(self._felt_layout.window_width, self._felt_layout.height))

    def backdrop(self, view: tuple[float, float, float, float]) -> Art:
        cloth = self._preferences.felt_at(self._rules)
        return felt(self._felt_layout, self._rules, cloth, self._preferences.card_back)

    def sprites(self) -> tuple[Sprite, ...]:
        return ()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.painted.emit()
