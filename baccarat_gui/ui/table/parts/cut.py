"""The bettor places the cut in a new shoe."""

from collections.abc import Iterator

from PySide6.QtCore import QLineF
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from baccarat_gui.game.flow import Action
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import art, box, centred, downward, draw_lines, grown, ink, shadow
from baccarat_gui.ui.art.labels import mat
from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.scene.hotspot import Hotspot
from baccarat_gui.ui.scene.stage import Sprite
from baccarat_gui.ui.table.intents import MoveCut
from baccarat_gui.ui.table.parts.part import GamePart, GameTableContext

_BLOCK = centred(620, 120)
_KEY_STEPS = {"left": -0.025, "right": 0.025}


@art(grown(_BLOCK, 24))
def _pack_on_edge(painter: QPainter) -> None:
    shadow(painter, _BLOCK, 4, 10, 8, 0.7)
    box(painter, _BLOCK, 4, downward(_BLOCK, "#cfc9b8", "#fbf8ee", "#e9e4d4", "#aaa493"))
    ink(painter, None, "#9d9785", 0.7)
    draw_lines(painter, [QLineF(x, _BLOCK.top(), x, _BLOCK.bottom()) for x in range(-307, 310, 3)])


@art(centred(30, 200))
def _cutting_card_on_edge(painter: QPainter) -> None:
    edge = centred(8, 170)
    shadow(painter, edge, 3, 6, 3, 0.6)
    box(painter, edge, 3, downward(edge, "#ffe373", "#e9ad17"), "#a97b06")


class _Surface(Hotspot):
    cut: "Cut"

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x = self.cut.stage.to_logical(self.mapToParent(event.position())).x()
        self.cut.move_to((x - self.cut.layout.middle - _BLOCK.left()) / _BLOCK.width())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        super().mousePressEvent(event)


class Cut(GamePart):
    """The pack on its edge, while the player chooses where to cut it."""

    def __init__(self, context: GameTableContext) -> None:
        super().__init__(context)
        surface = _Surface(self.stage, "cut", self.layout.areas["cut"], self.sending(Action.CUT))
        surface.cut = self
        surface.setMouseTracking(True)
        surface.describe(tr("Cut the cards"))
        self.controls.add(surface)

    def refresh(self) -> None:
        self.controls.set_visible("cut", self.view.is_waiting_for_cut)

    def move_to(self, share: float) -> None:
        self.send(MoveCut(share))

    def press_key(self, event: QKeyEvent) -> bool:
        step = next((step for arrow, step in _KEY_STEPS.items() if is_key(event, arrow)), None)
        if step is None or self.view.cut_share is None:
            return False
        self.move_to(self.view.cut_share + step)
        return True

    def sprites(self) -> Iterator[Sprite]:
        if (share := self.view.cut_share) is not None and not self.controls["cut"].isHidden():
            x, y = self.layout.areas["cut"].center().toTuple()
            yield Sprite(mat(720, 240), x, y)
            yield Sprite(_pack_on_edge(), x, y)
            yield Sprite(_cutting_card_on_edge(), x + _BLOCK.left() + share * _BLOCK.width(), y - 12)
