"""Cutting a new shoe: the person pushes the cutting card into the shuffled pack, wherever they like."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter

from baccarat_gui.game.game_flow import GameAction
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.painting import (
    centred_rect,
    draw_box,
    draw_lines,
    draw_soft_shadow,
    grown_rect,
    set_fill_and_outline,
    vertical_gradient,
)
from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.scene.hotspot import Hotspot
from baccarat_gui.ui.scene.stage import Sprite, Stage
from baccarat_gui.ui.table.intents import MoveCut
from baccarat_gui.ui.table.parts.part import GameTableContext, GameTablePart
from baccarat_gui.ui.theme.art_colours import (
    UNCUT_PACK_GRADIENT,
    UNCUT_PACK_LINES,
    UPRIGHT_CUTTING_CARD_GRADIENT,
    UPRIGHT_CUTTING_CARD_OUTLINE,
)

_PACK = centred_rect(620, 120)
# How far each arrow key moves the cutting card, as a share of the pack.
_KEY_STEPS = {"left": -0.025, "right": 0.025}


@art(grown_rect(_PACK, 24))
def _pack_on_edge(painter: QPainter) -> None:
    """All the cards as one long block, with fine lines for their edges."""
    draw_soft_shadow(painter, _PACK, 4, 10, 8, 0.7)
    draw_box(painter, _PACK, 4, vertical_gradient(_PACK, *UNCUT_PACK_GRADIENT))
    set_fill_and_outline(painter, None, UNCUT_PACK_LINES, 0.7)
    card_edges = [QLineF(x, _PACK.top(), x, _PACK.bottom()) for x in range(-307, 310, 3)]
    draw_lines(painter, card_edges)


@art(centred_rect(30, 200))
def _cutting_card_on_edge(painter: QPainter) -> None:
    edge = centred_rect(8, 170)
    draw_soft_shadow(painter, edge, 3, 6, 3, 0.6)
    draw_box(
        painter,
        edge,
        3,
        vertical_gradient(edge, *UPRIGHT_CUTTING_CARD_GRADIENT),
        UPRIGHT_CUTTING_CARD_OUTLINE,
    )


class _PackHotspot(Hotspot):
    """The control over the pack. It gives `point_at` the pointer's x, in layout units, as it moves."""

    def __init__(
        self, stage: Stage, area: QRectF, press: Callable[[], object], point_at: Callable[[float], None]
    ) -> None:
        super().__init__(stage, "cut", area, press)
        self._table = stage
        self._point_at = point_at
        self.setMouseTracking(True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = self._table.to_logical(self.mapToParent(event.position()))
        self._point_at(point.x())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # A touch presses without having moved there first.
        self.mouseMoveEvent(event)
        super().mousePressEvent(event)


class CutChooser(GameTablePart):
    """Shows the pack on its edge while the person chooses where to cut it, by mouse or by key."""

    def __init__(self, context: GameTableContext) -> None:
        super().__init__(context)
        pack = _PackHotspot(
            self.stage, self.layout.areas["cut"], self.sender_for(GameAction.CUT), self._move_cutting_card_to
        )
        pack.describe(tr("Cut the cards"))
        self.controls.add(pack)

    def refresh(self) -> None:
        self.controls.set_visible("cut", self.view.is_waiting_for_cut)

    def _move_cutting_card_to(self, x: float) -> None:
        share_of_pack = (x - self.layout.middle - _PACK.left()) / _PACK.width()
        self.send(MoveCut(share_of_pack))

    def press_key(self, event: QKeyEvent) -> bool:
        share_of_pack = self.view.cut_share
        if share_of_pack is None:
            return False
        for arrow, step in _KEY_STEPS.items():
            if is_key(event, arrow):
                self.send(MoveCut(share_of_pack + step))
                return True
        return False

    def sprites(self) -> Iterator[Sprite]:
        share_of_pack = self.view.cut_share
        if share_of_pack is None or self.controls["cut"].isHidden():
            return
        x, y = self.layout.areas["cut"].center().toTuple()
        yield Sprite(_pack_on_edge(), x, y)
        cutting_card_x = x + _PACK.left() + share_of_pack * _PACK.width()
        yield Sprite(_cutting_card_on_edge(), cutting_card_x, y - 12)
