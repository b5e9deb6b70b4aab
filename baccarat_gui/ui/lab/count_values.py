"""The ten fields that hold a card count's values, each under a picture of the card that it is for."""

from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from baccarat_gui.core.cards import Card, parse_cards
from baccarat_gui.i18n import tr
from baccarat_gui.systems.picks import MAX_TAG
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.cards import CARD_HEIGHT, CARD_WIDTH, card_face
from baccarat_gui.ui.art.painting import saved_painter
from baccarat_gui.ui.art.tiles import sized_drawing, tile_bounds
from baccarat_gui.ui.widgets.layouts import grid_layout
from baccarat_gui.ui.widgets.number_fields import whole_number_field
from baccarat_gui.ui.widgets.tiles import ArtView

# Both are in the order of a `CountPick`'s values, which it calls tags.
_RANK_NAMES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")
_PICTURED_CARDS = parse_cards("AS 2H 3C 4D 5S 6H 7C 8D 9S TH")
_CARDS_PER_ROW = 5
_SHADOW_MARGIN = 10  # the room that a card's shadow adds to its width and to its height


@art(tile_bounds)
def _card_picture(painter: QPainter, width: float, height: float, card: Card) -> None:
    """Draw a card as large as fits, at the bottom of its area, so that it stands on the field below."""
    full_width = CARD_WIDTH + _SHADOW_MARGIN
    full_height = CARD_HEIGHT + _SHADOW_MARGIN
    scale = min(height / full_height, width / full_width)
    centre_y = height - full_height / 2 * scale
    with saved_painter(painter, width / 2, centre_y, scale=scale):
        card_face(card, four_colours=False).paint(painter)


class CountValueFields(QWidget):
    """A field for what each card adds to the running count. Picture cards count as tens."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.fields = [
            whole_number_field(-MAX_TAG, MAX_TAG, accessible_name=tr("Count value for {rank}", rank=rank))
            for rank in _RANK_NAMES
        ]
        layout = grid_layout(6, 4)
        layout.setContentsMargins(0, 0, 0, 0)
        for index, (card, field) in enumerate(zip(_PICTURED_CARDS, self.fields, strict=True)):
            field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            field.valueChanged.connect(self.changed)
            # A row of cards takes two rows of the grid: the pictures, and then their fields.
            card_row, grid_column = divmod(index, _CARDS_PER_ROW)
            picture = ArtView(sized_drawing(_card_picture, card), min_size=(40, 64))
            layout.addWidget(picture, 2 * card_row, grid_column)
            layout.addWidget(field, 2 * card_row + 1, grid_column)
            layout.setColumnStretch(grid_column, 1)
        self.setLayout(layout)

    @property
    def values(self) -> tuple[Fraction, ...]:
        """The value of each card, from the ace to the ten."""
        return tuple(Fraction(field.value()) for field in self.fields)

    def show_values(self, values: Sequence[Fraction]) -> None:
        """Fill in the fields, which hold only whole numbers."""
        for field, value in zip(self.fields, values, strict=True):
            field.setValue(int(value))
