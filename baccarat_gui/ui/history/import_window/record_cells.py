"""The left half of the import window, which shows a record as it is written."""

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem

from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import HAND_PER_ROW, Answers
from baccarat_gui.importer.sheets import NumberedRow, Sheet
from baccarat_gui.importer.words import meaning_of
from baccarat_gui.ui.history.import_window.answer_bar import column_role_names
from baccarat_gui.ui.theme.colours import SIDE_TEXT

_MAX_COLUMNS_SHOWN = 40
_MAX_CHARACTERS_IN_CELL = 300
_UNNUMBERED = 0  # A record's rows are numbered from 1, and a row with this number is shown without one.


class RecordCellsTable(QTableWidget):
    """Shows the first rows of a record. A cell that is read as a winner has that side's colour."""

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

    def show_sheet(self, sheet: Sheet | None, column_labels: list[str], how_read: Answers) -> None:
        """Show the beginning of one sheet of a record, or nothing if `sheet` is None."""
        if sheet is None:
            self.setRowCount(0)
            self.setColumnCount(0)
            return
        rows = _rows_to_show(sheet)
        cells_in_longest_row = max((len(cells) for _number, cells in rows), default=0)
        self.clear()
        self.setRowCount(len(rows))
        self.setColumnCount(min(cells_in_longest_row, _MAX_COLUMNS_SHOWN))
        self.setHorizontalHeaderLabels(_column_headings(column_labels, how_read))
        self.setVerticalHeaderLabels(
            ["" if number == _UNNUMBERED else str(number) for number, _cells in rows]
        )

        for row_index, (_number, cells) in enumerate(rows):
            for column_index, text in enumerate(cells[:_MAX_COLUMNS_SHOWN]):
                item = QTableWidgetItem(text[:_MAX_CHARACTERS_IN_CELL].replace("\n", " "))
                if _holds_winners(column_index, column_labels, how_read):
                    meaning = meaning_of(text, how_read.codes)
                    if isinstance(meaning, Side):
                        item.setForeground(QColor(SIDE_TEXT[meaning]))
                self.setItem(row_index, column_index, item)
        self.resizeColumnsToContents()
        self.scrollToTop()

    def select_record_row(self, number: int) -> None:
        """Select the row that has this number in the record, if it is among those shown."""
        for row_index in range(self.rowCount()):
            heading = self.verticalHeaderItem(row_index)
            if heading and heading.text() == str(number):
                self.setCurrentCell(row_index, 0)
                self.scrollTo(self.currentIndex(), QTableWidget.ScrollHint.PositionAtCenter)


def _rows_to_show(sheet: Sheet) -> list[NumberedRow]:
    """Return a sheet's first rows, each as its number and its cells."""
    rows: list[NumberedRow] = []
    if sheet.keys:  # JSON names its columns apart from its rows.
        rows.append((_UNNUMBERED, sheet.keys))
    if sheet.is_unsplit:  # A text with no separators is shown with each whole line in one cell.
        rows += [(number, [line]) for number, line in sheet.head().lines()]
    else:
        rows += sheet.sample
    return rows


def _column_headings(column_labels: list[str], how_read: Answers) -> list[str]:
    """Return a heading for each column: its role, such as "Winner", or else its number."""
    role_names_by_label = {}
    for role, role_name in column_role_names().items():
        if role in how_read.columns:
            role_names_by_label[how_read.columns[role]] = role_name
    return [
        role_names_by_label.get(label, str(number)) for number, label in enumerate(column_labels, start=1)
    ]


def _holds_winners(column_index: int, column_labels: list[str], how_read: Answers) -> bool:
    """Return whether winners are read from a column. With one hand in each row, only one column has them."""
    if how_read.layout != HAND_PER_ROW:
        return True
    if column_index >= len(column_labels):
        return False
    return column_labels[column_index] == how_read.columns.get("winner")
