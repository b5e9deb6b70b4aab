"""A count's tags, each under the card that it is for."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from baccarat_gui.core.cards import Card, parse_cards
from baccarat_gui.i18n import tr
from baccarat_gui.systems.system import MAX_TAG
from baccarat_gui.ui.art.base import art, saved
from baccarat_gui.ui.art.cards import CARD_HEIGHT, CARD_WIDTH, card_face
from baccarat_gui.ui.art.tiles import sized, tile_bounds
from baccarat_gui.ui.widgets.kit import grid, number
from baccarat_gui.ui.widgets.tiles import ArtView

_RANKS = ("A", *map(str, range(2, 11)))
_CARDS = parse_cards("AS 2H 3C 4D 5S 6H 7C 8D 9S TH")
_ACROSS = 5


@art(tile_bounds)
def _standing_card(painter: QPainter, width: float, height: float, card: Card) -> None:
    """As large as fits, and at the bottom of its room, so that it stands on its own field."""
    shadow_room = 10
    scale = min(height / (CARD_HEIGHT + shadow_room), width / (CARD_WIDTH + shadow_room))
    with saved(painter, width / 2, height - (CARD_HEIGHT + shadow_room) / 2 * scale, scale=scale):
        card_face(card, False).paint(painter)


class CountValueFields(QWidget):
    """A field for what each card adds to the running count. Picture cards count as tens."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.fields = [
            number(-MAX_TAG, MAX_TAG, name=tr("Count value for {rank}", rank=rank)) for rank in _RANKS
        ]
        layout = grid(6, 4)
        layout.setContentsMargins(0, 0, 0, 0)
        for index, (card, field) in enumerate(zip(_CARDS, self.fields, strict=True)):
            line, place = divmod(index, _ACROSS)
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            field.valueChanged.connect(self.changed)
            layout.addWidget(ArtView(sized(_standing_card, card), least=(40, 64)), 2 * line, place)
            layout.addWidget(field, 2 * line + 1, place)
            layout.setColumnStretch(place, 1)
        self.setLayout(layout)

    @property
    def values(self) -> tuple[Fraction, ...]:
        return tuple(Fraction(field.value()) for field in self.fields)

    def show_values(self, values: Sequence[Fraction]) -> None:
        for field, value in zip(self.fields, values, strict=True):
            field.setValue(int(value))
