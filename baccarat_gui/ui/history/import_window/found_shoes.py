"""A record's cells, and the shoes that they give."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from baccarat_gui.core.outcome import Side
from baccarat_gui.core.roads import ROWS, bead_cell, results_of
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import HAND_A_ROW, Answers
from baccarat_gui.importer.sheets import NEW_SHOE, Sheet
from baccarat_gui.importer.words import meaning_of
from baccarat_gui.ui.art.base import RIGHT, elided, saved, write
from baccarat_gui.ui.history.import_window.answer_bar import column_role_names
from baccarat_gui.ui.history.import_window.preview import FoundShoe
from baccarat_gui.ui.history.shoes.shoe_list import NAME_LINE, draw_shoe
from baccarat_gui.ui.history.wording import winner_counts_text
from baccarat_gui.ui.roads.marks import bead, draw_bead_plate, sign
from baccarat_gui.ui.theme import BRIGHT_GOLD, SANS, SIDE_TEXT, font
from baccarat_gui.ui.widgets.gallery import Gallery

_COLUMNS_SHOWN = 40
_LONGEST_CELL = 300
_TALL, _TALL_ALONE = 136, 390


def _draw_beads(painter: QPainter, area: QRectF, letters: str) -> None:
    """As many of the first hands as fit."""
    cell = area.height() / ROWS
    draw_bead_plate(painter, area, ())
    for hand, result in enumerate(results_of(letters[: ROWS * int(area.width() / cell)])):
        across, down = bead_cell(hand)
        with saved(painter, area.left() + (across + 0.5) * cell, area.top() + (down + 0.5) * cell):
            bead(cell, result.winner, sign(result.winner), False, False, False).paint(painter)


class FoundShoeList(Gallery[FoundShoe]):
    """The shoes that a record gives, or the readings of it to choose from."""

    narrowest = 380
    shapes = False

    def show_found(self, shoes: list[FoundShoe]) -> None:
        """A lone shoe has room for its bead plate too."""
        self.tall = _TALL_ALONE if len(shoes) == 1 else _TALL
        self.show_items(shoes)

    def words(self, item: FoundShoe) -> str:
        counts = winner_counts_text(item.letters) if item.answers is None else ""
        return ". ".join(filter(None, (item.name, item.note.removesuffix("."), counts, item.status)))

    def draw(self, painter: QPainter, area: QRectF, row: int) -> None:
        shoe = self.items[row]
        status = tr("Choose this reading") if shoe.answers else shoe.status
        status_font = font(SANS, 14, 600)
        status = elided(status, status_font, area.width() / 2)
        status_width = QFontMetricsF(status_font).horizontalAdvance(status)
        write(painter, status, area.width() - 12, NAME_LINE, status_font, BRIGHT_GOLD, RIGHT)
        if shoe.is_left_out:
            painter.setOpacity(0.7)
        if len(self.items) == 1:
            beads = area.adjusted(10, _TALL - 2, -10, -10)
            _draw_beads(painter, beads, shoe.letters)
            area = QRectF(0, 0, area.width(), beads.top() + 2)
        draw_shoe(painter, area, shoe.name, shoe.note, shoe.letters, self.shapes, status_width + 8)


class RecordCellsTable(QTableWidget):
    """The first rows of a record, as they are written in it."""

    def __init__(self) -> None:
        super().__init__()
        self.setWordWrap(False)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.horizontalHeader().setHighlightSections(False)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.setAccessibleName(tr("The file's cells"))
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.horizontalHeader().setMinimumSectionSize(30)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)

    def show_sheet(self, sheet: Sheet | None, labels: list[str], how: Answers) -> None:
        if sheet is None:
            self.setRowCount(0)
            self.setColumnCount(0)
            return
        rows = (
            [(number, [line]) for number, line in sheet.head().lines()] if sheet.is_unsplit else sheet.sample
        )
        rows = [*[(NEW_SHOE, sheet.keys or [])] * bool(sheet.keys), *rows]
        self.clear()
        self.setRowCount(len(rows))
        self.setColumnCount(min(max((len(cells) for _, cells in rows), default=0), _COLUMNS_SHOWN))
        roles = {how.columns[role]: name for role, name in column_role_names().items() if role in how.columns}
        self.setHorizontalHeaderLabels([roles.get(each, str(index)) for index, each in enumerate(labels, 1)])
        self.setVerticalHeaderLabels([str(number or "") for number, _ in rows])
        for line, (_, cells) in enumerate(rows):
            for place, cell in enumerate(cells[:_COLUMNS_SHOWN]):
                self.setItem(line, place, item := QTableWidgetItem(cell[:_LONGEST_CELL].replace("\n", " ")))
                is_read = how.layout != HAND_A_ROW or labels[place : place + 1] == [how.columns.get("winner")]
                if is_read and isinstance(side := meaning_of(cell, how.codes), Side):
                    item.setForeground(QColor(SIDE_TEXT[side]))
        self.resizeColumnsToContents()
        self.scrollToTop()

    def point_at(self, row: int) -> None:
        """Select the record's row that has this number, if it is among those shown."""
        for line in range(self.rowCount()):
            heading = self.verticalHeaderItem(line)
            if heading and heading.text() == str(row):
                self.setCurrentCell(line, 0)
                self.scrollTo(self.currentIndex(), QTableWidget.ScrollHint.PositionAtCenter)
