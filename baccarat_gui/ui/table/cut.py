"""The bettor places the cut in a new shoe."""

from collections.abc import Iterator

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter

from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import art, box, centred, downward, grown, ink, shadow
from baccarat_gui.ui.art.labels import mat
from baccarat_gui.ui.table import layout
from baccarat_gui.ui.table.hotspot import Hotspot
from baccarat_gui.ui.table.part import Part
from baccarat_gui.ui.table.stage import Sprite

_BLOCK = centred(620, 120)
_CENTRE = (layout.MIDDLE, 450)
_KEY_STEPS = {Qt.Key.Key_Left: -0.025, Qt.Key.Key_Right: 0.025}


@art(grown(_BLOCK, 24))
def _pack_on_edge(painter: QPainter) -> None:
    shadow(painter, _BLOCK, 4, 10, 8, 0.7)
    box(painter, _BLOCK, 4, downward(_BLOCK, "#cfc9b8", "#fbf8ee", "#e9e4d4", "#aaa493"))
    ink(painter, None, "#9d9785", 0.7)
    painter.drawLines([QLineF(x, _BLOCK.top(), x, _BLOCK.bottom()) for x in range(-307, 310, 3)])


@art(centred(30, 200))
def _cutting_card_on_edge(painter: QPainter) -> None:
    edge = centred(8, 170)
    shadow(painter, edge, 3, 6, 3, 0.6)
    box(painter, edge, 3, downward(edge, "#ffe373", "#e9ad17"), "#a97b06")


class _Surface(Hotspot):
    cut: "Cut"

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x = self.cut.stage.to_logical(self.mapToParent(event.position())).x()
        self.cut.move_to((x - _CENTRE[0] - _BLOCK.left()) / _BLOCK.width())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        super().mousePressEvent(event)


class Cut(Part):
    def build(self) -> None:
        self._surface = _Surface(
            self.stage, "cut", QRectF(centred(720, 240)).translated(*_CENTRE), self.croupier.cut
        )
        self._surface.cut = self
        self._surface.setMouseTracking(True)
        self._surface.describe(tr("Place the cut"))
        self.add(self._surface)

    def refresh(self) -> None:
        self.show_control(self._surface, self.croupier.cut_share is not None)

    def move_to(self, share: float) -> None:
        if self.croupier.cut_share is not None:
            self.croupier.cut_share = min(max(share, 0.1), 0.9)
            self.stage.redraw()

    def press_key(self, key: int) -> bool:
        step = next((step for arrow, step in _KEY_STEPS.items() if arrow == key), None)
        if step is None or self.croupier.cut_share is None:
            return False
        self.move_to(self.croupier.cut_share + step)
        return True

    def sprites(self) -> Iterator[Sprite]:
        if (share := self.croupier.cut_share) is not None:
            x, y = _CENTRE
            yield Sprite(mat(720, 240), x, y)
            yield Sprite(_pack_on_edge(), x, y)
            yield Sprite(_cutting_card_on_edge(), x + _BLOCK.left() + share * _BLOCK.width(), y - 12)
