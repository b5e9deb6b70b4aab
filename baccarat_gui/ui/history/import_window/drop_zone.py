"""Where an import begins: the ways to hand over a record, and pictures of layouts that are understood."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel

from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import bead_cell, build_roads, results_of
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import BEAD_PLATE, BIG_ROAD, HAND_PER_ROW, SETTINGS, SHOE_PER_ROW
from baccarat_gui.ui.art.base import art
from baccarat_gui.ui.art.painting import draw_box, draw_text
from baccarat_gui.ui.art.tiles import fitted_drawing
from baccarat_gui.ui.roads.marks import side_character
from baccarat_gui.ui.theme.colours import INK, PAPER, SIDE_FILL
from baccarat_gui.ui.theme.fonts import SANS, font
from baccarat_gui.ui.widgets.controls import button
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import STRETCH, column, row
from baccarat_gui.ui.widgets.tiles import ArtView

_EXAMPLE_LETTERS = "BBPBBBBPPBPPPBPBBBPPBTPBBPBPPB"  # the winners of the hands in the examples
_SHEET_BOUNDS = QRectF(0, 0, 230, 150)

_ExampleCells = dict[tuple[int, int], str]  # each cell's text, by its column and its row


class DropZone(QFrame):
    """Fills the import window until it has been given a record. The window itself accepts the drop."""

    def __init__(self, choose_file: Callable[[], object], paste: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "drop")
        buttons = row(
            STRETCH, button(tr("Choose a file…"), choose_file, main=True), button(tr("Paste"), paste), STRETCH
        )
        note = tr(
            "You can import these layouts and others, from a text, CSV, spreadsheet or JSON file."
            " You will see a preview before anything is saved."
        )
        layout = column(
            STRETCH,
            _centred_label(tr("Drop a file here"), role="lead"),
            buttons,
            STRETCH,
            _make_examples_row(),
            _centred_label(note, role="note"),
            margin=26,
            spacing=14,
        )
        self.setLayout(layout)


def _centred_label(text: str, role: str) -> QLabel:
    centred_label = label(text, role, wrap=True)
    centred_label.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
    return centred_label


def _make_examples_row() -> QHBoxLayout:
    """Return a picture of each example, above the name of its layout."""
    examples_row = row(spacing=18)
    for record_layout in _EXAMPLES:
        picture = ArtView(fitted_drawing(_example_sheet(record_layout)), min_size=(170, 200))
        caption = _centred_label(tr(SETTINGS["layout"].values[record_layout]), role="bold")
        examples_row.addLayout(column(picture, caption, spacing=6), stretch=1)
    return examples_row


def _shoe_in_each_row_example() -> _ExampleCells:
    """Return three short shoes of ten hands."""
    cells = {}
    for hand_index, result in enumerate(results_of(_EXAMPLE_LETTERS)):
        row_index, column_index = divmod(hand_index, 10)
        cells[column_index, row_index] = side_character(result.winner)
    return cells


def _hand_in_each_row_example() -> _ExampleCells:
    """Return four hands, each with its number, Player's cards, Banker's cards and the winner."""
    hands = (
        ("1", "K 4", "9 Q", side_character(Side.BANKER)),
        ("2", "5 A", "3 4", side_character(Side.BANKER)),
        ("3", "8 J", "2 3", side_character(Side.PLAYER)),
        ("4", "7 Q", "4 4", side_character(Side.BANKER)),
    )
    cells = {}
    for row_index, texts in enumerate(hands):
        for column_index, text in enumerate(texts):
            cells[column_index, row_index] = text
    return cells


def _bead_plate_example() -> _ExampleCells:
    """Return winners that are written in order, down one column after another."""
    results = results_of(_EXAMPLE_LETTERS[:27])
    return {bead_cell(hand_index): side_character(result.winner) for hand_index, result in enumerate(results)}


def _big_road_example() -> _ExampleCells:
    """Return winners that are written with a column for each run of wins by one side."""
    rings = build_roads(results_of(_EXAMPLE_LETTERS[:18])).big
    return {ring.cell: side_character(ring.side) for ring in rings if ring.side}


# These are functions, because the sign for a winner depends on the language.
_EXAMPLES = {
    SHOE_PER_ROW: _shoe_in_each_row_example,
    HAND_PER_ROW: _hand_in_each_row_example,
    BEAD_PLATE: _bead_plate_example,
    BIG_ROAD: _big_road_example,
}


@art(_SHEET_BOUNDS)
def _example_sheet(painter: QPainter, record_layout: str) -> None:
    """Draw a sheet of paper with one example's cells spread evenly over it. Winners are bold and coloured."""
    cells = _EXAMPLES[record_layout]()
    column_count = max(column_index for column_index, _ in cells) + 1
    row_count = max(row_index for _, row_index in cells) + 1
    winner_colours = {side_character(side): SIDE_FILL[side] for side in Side}

    draw_box(painter, _SHEET_BOUNDS, radius=8, fill=PAPER)
    inside = _SHEET_BOUNDS.adjusted(12, 10, -12, -10)
    for (column_index, row_index), text in cells.items():
        x = inside.left() + (column_index + 0.5) * inside.width() / column_count
        y = inside.top() + (row_index + 0.5) * inside.height() / row_count
        if text in winner_colours:
            draw_text(painter, text, x, y, font(SANS, 15, weight=700), winner_colours[text])
        else:
            draw_text(painter, text, x, y, font(SANS, 15), INK)
