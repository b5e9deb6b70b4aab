"""The right half of the import window, which pictures the shoes that a record gives."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from baccarat_gui.core.roads import ROWS, bead_cell, results_of
from baccarat_gui.i18n import tr
from baccarat_gui.ui.art.painting import RIGHT, draw_text, elide_text, saved_painter, text_width
from baccarat_gui.ui.history.drawing import ITEM_PADDING, SHOE_NAME_Y, draw_shoe, result_bead
from baccarat_gui.ui.history.import_window.preview import FoundShoe
from baccarat_gui.ui.history.wording import join_sentences, winner_counts_text
from baccarat_gui.ui.roads.marks import draw_bead_plate
from baccarat_gui.ui.theme.colours import BRIGHT_GOLD
from baccarat_gui.ui.theme.fonts import SANS, font
from baccarat_gui.ui.widgets.gallery import Gallery

# Lengths are in the gallery's units.
_SHOE_HEIGHT = 136
_HEIGHT_WITH_BEAD_PLATE = 390
_LEFT_OUT_OPACITY = 0.7


class FoundShoeList(Gallery[FoundShoe]):
    """Lists the shoes that a record gives or, while a question is open, the readings to choose from.

    For example, a grid may be read across or down. Each way is then an item, with the `answers` that choose
    it. An ordinary shoe has no `answers`.

    Each is pictured as its big road. A lone shoe has room for its bead plate too, which is the chart that
    shows every hand in order, down one column after another.
    """

    min_item_width = 380

    def __init__(self, *, road_shapes: bool) -> None:
        super().__init__(tr("Preview"))
        self._road_shapes = road_shapes
        self.empty_text = tr("The shoes will appear here once the results can be read.")

    def show_shoes(self, shoes: list[FoundShoe]) -> None:
        self.item_height = _HEIGHT_WITH_BEAD_PLATE if len(shoes) == 1 else _SHOE_HEIGHT
        self.show_items(shoes)

    def item_text(self, item: FoundShoe) -> str:
        winner_counts = winner_counts_text(item.letters) if item.answers is None else ""
        return join_sentences(item.name, item.details.removesuffix("."), winner_counts, item.status)

    def draw_item(self, painter: QPainter, area: QRectF, row: int) -> None:
        shoe = self.items[row]
        status = tr("Choose this reading") if shoe.answers else shoe.status
        status_font = font(SANS, 14, weight=600)
        status = elide_text(status, status_font, area.width() / 2)
        draw_text(painter, status, area.width() - 12, SHOE_NAME_Y, status_font, BRIGHT_GOLD, RIGHT)

        if shoe.is_left_out:
            painter.setOpacity(_LEFT_OUT_OPACITY)
        if len(self.items) == 1:
            bead_plate_area = area.adjusted(ITEM_PADDING, _SHOE_HEIGHT - 2, -ITEM_PADDING, -ITEM_PADDING)
            _draw_first_beads(painter, bead_plate_area, shoe.letters)
        draw_shoe(
            painter,
            QRectF(0, 0, area.width(), _SHOE_HEIGHT),
            name=shoe.name,
            details=shoe.details,
            letters=shoe.letters,
            road_shapes=self._road_shapes,
            reserved_width=text_width(status, status_font) + 8,
        )


def _draw_first_beads(painter: QPainter, area: QRectF, letters: str) -> None:
    """Draw a bead plate with as many of a shoe's first hands as fit."""
    cell_size = area.height() / ROWS
    hands_that_fit = ROWS * int(area.width() / cell_size)
    # The plate is drawn empty, because its own beads would have no letters.
    draw_bead_plate(painter, area, results=())
    for hand_index, result in enumerate(results_of(letters[:hands_that_fit])):
        column, row = bead_cell(hand_index)
        x = area.left() + (column + 0.5) * cell_size
        y = area.top() + (row + 0.5) * cell_size
        with saved_painter(painter, x, y):
            result_bead(result, cell_size).paint(painter)
