"""A count's tags, each under the card that it is for."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from baccarat_gui.core.cards import Card, parse_cards
from baccarat_gui.i18n import tr
from baccarat_gui.systems.system import MAX_TAG
from baccarat_gui.ui.art.base import saved
from baccarat_gui.ui.art.cards import CARD_HEIGHT, CARD_WIDTH, card_face
from baccarat_gui.ui.widgets.kit import grid, number
from baccarat_gui.ui.widgets.picture import Picture

_RANKS = ("A", *map(str, range(2, 11)))
_CARDS = parse_cards("AS 2H 3C 4D 5S 6H 7C 8D 9S TH")
_ACROSS = 5


def _draw_card(card: Card, painter: QPainter, area: QRectF) -> None:
    scale = min(area.height() / (CARD_HEIGHT + 10), area.width() / (CARD_WIDTH + 10))
    with saved(painter, area.center().x(), area.bottom() - (CARD_HEIGHT / 2 + 2) * scale, scale=scale):
        card_face(card, False).paint(painter)


class Tags(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.fields = [number(-MAX_TAG, MAX_TAG, name=tr("Tag for {rank}", rank=rank)) for rank in _RANKS]
        layout = grid(6, 4)
        layout.setContentsMargins(0, 0, 0, 0)
        for index, (card, field) in enumerate(zip(_CARDS, self.fields, strict=True)):
            line, place = divmod(index, _ACROSS)
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            field.valueChanged.connect(self.changed)
            layout.addWidget(Picture(partial(_draw_card, card), 48), 2 * line, place)
            layout.addWidget(field, 2 * line + 1, place)
            layout.setColumnStretch(place, 1)
        self.setLayout(layout)

    @property
    def values(self) -> tuple[Fraction, ...]:
        return tuple(Fraction(field.value()) for field in self.fields)

    def show_values(self, values: Sequence[Fraction]) -> None:
        for field, value in zip(self.fields, values, strict=True):
            field.setValue(int(value))
