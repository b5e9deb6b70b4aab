"""Where an import begins: the ways to hand over a record, and pictures of those that are understood."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QLabel

from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import ROWS, build_roads, results_of
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import HAND_A_ROW, SETTINGS
from baccarat_gui.ui.art.base import art, box, write
from baccarat_gui.ui.art.tiles import fitted
from baccarat_gui.ui.roads.marks import sign
from baccarat_gui.ui.theme import INK, PAPER, SANS, SIDE_FILL, font
from baccarat_gui.ui.widgets.kit import STRETCH, button, column, label, row
from baccarat_gui.ui.widgets.tiles import ArtView

_SHOE = "BBPBBBBPPBPPPBPBBBPPBTPBBPBPPB"
_ExampleCells = dict[tuple[int, int], str]  # by column and row
_SHEET = QRectF(0, 0, 230, 150)


def _examples() -> dict[str, _ExampleCells]:
    """By the name of each one's layout."""
    results = results_of(_SHOE)
    signs = [sign(each.winner) for each in results]
    hands: Sequence[Sequence[str]] = (
        ("1", "K 4", "9 Q", signs[0]),
        ("2", "5 A", "3 4", signs[1]),
        ("3", "8 J", "2 3", signs[2]),
        ("4", "7 Q", "4 4", signs[3]),
    )
    return {
        "rows": {(place % 10, place // 10): each for place, each in enumerate(signs)},
        HAND_A_ROW: {
            (place, line): cell for line, cells in enumerate(hands) for place, cell in enumerate(cells)
        },
        "bead-plate": {divmod(place, ROWS): each for place, each in enumerate(signs[:27])},
        "big-road": {ring.cell: sign(ring.side) for ring in build_roads(results[:18]).big if ring.side},
    }


@art(_SHEET)
def _example_sheet(painter: QPainter, layout: str) -> None:
    cells = _examples()[layout]
    box(painter, _SHEET, 8, PAPER)
    inside = _SHEET.adjusted(12, 10, -12, -10)
    shades = {sign(side): SIDE_FILL[side] for side in Side}
    columns, lines = (max(sizes) + 1 for sizes in zip(*cells, strict=True))
    for (place, line), text in cells.items():
        x, y = (place + 0.5) * inside.width() / columns, (line + 0.5) * inside.height() / lines
        face = font(SANS, 15, 700 if text in shades else 400)
        write(painter, text, inside.left() + x, inside.top() + y, face, shades.get(text, INK))


def _centred(text: str, role: str) -> QLabel:
    made = label(text, role, wrap=True)
    made.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
    return made


class DropZone(QFrame):
    """Fills the import window until it has been given a record."""

    def __init__(self, choose: Callable[[], object], paste: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "drop")
        examples = row(spacing=18)
        for name in _examples():
            sheet = ArtView(fitted(_example_sheet(name)), least=(170, 200))
            examples.addLayout(
                column(sheet, _centred(tr(SETTINGS["layout"].values[name]), "bold"), spacing=6), 1
            )
        kinds = tr(
            "You can import these layouts and others, from a text, CSV, spreadsheet or JSON file."
            " You will see a preview before anything is saved."
        )
        ways = row(
            STRETCH, button(tr("Choose a file…"), choose, main=True), button(tr("Paste"), paste), STRETCH
        )
        layout = column(
            STRETCH,
            _centred(tr("Drop a file here"), "lead"),
            ways,
            STRETCH,
            examples,
            _centred(kinds, "note"),
            margin=26,
            spacing=14,
        )
        self.setLayout(layout)
