"""The list of bets on the Bets page, and the search box above it."""

import re
import unicodedata

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem

from baccarat_gui.analysis.odds import BetOdds
from baccarat_gui.core.bet_wording import wins_when
from baccarat_gui.core.bets import Bet
from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.core.main_bets import MAIN_BETS
from baccarat_gui.core.money import format_percent
from baccarat_gui.i18n import tr
from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.theme.colours import GAIN, IVORY

_NAME_COLUMN = 0
_WINS_COLUMN = 1
_EDGE_COLUMN = 2
_ALIGN_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_COLUMN_PADDING = 10  # in pixels
_ROW_PADDING = 9  # in pixels


class BetItem(QTreeWidgetItem):
    """One row of the list: a bet's name, how often the bet wins, and its house edge.

    A side bet has a check box, which says whether it is on the table. A main bet is always on the table.
    """

    def __init__(self, bet_list: QTreeWidget, bet_id: str, *, on_table: bool) -> None:
        """Add the row at the end of `bet_list`. It has no text until `show_bet` is called."""
        super().__init__(bet_list)
        self.bet_id = bet_id
        self.setSizeHint(_NAME_COLUMN, QSize(0, bet_list.fontMetrics().height() + _ROW_PADDING))
        self.setTextAlignment(_WINS_COLUMN, _ALIGN_RIGHT)
        self.setTextAlignment(_EDGE_COLUMN, _ALIGN_RIGHT)
        if bet_id not in MAIN_BETS:
            self.set_checked(checked=on_table)

    def is_checked(self) -> bool:
        return self.checkState(_NAME_COLUMN) == Qt.CheckState.Checked

    def set_checked(self, *, checked: bool) -> None:
        self.setCheckState(_NAME_COLUMN, Qt.CheckState.Checked if checked else Qt.CheckState.Unchecked)

    def show_bet(self, name: str, odds: BetOdds | None) -> None:
        """Fill in the row. Without odds, the figures are dashes."""
        win_chance = format_percent(odds.win_chance) if odds else "–"
        house_edge = format_percent(odds.edge) if odds else "–"
        favours_the_bettor = odds is not None and odds.edge < 0
        self.setText(_NAME_COLUMN, name)
        # The space keeps a figure away from the edge of its column.
        self.setText(_WINS_COLUMN, win_chance + " ")
        self.setText(_EDGE_COLUMN, house_edge + " ")
        self.setForeground(_EDGE_COLUMN, QColor(GAIN if favours_the_bettor else IVORY))

    def matches(self, search_text: str, bet: Bet) -> bool:
        """Return whether the text is in any name of this row's bet, or in the description of when it wins."""
        texts = [self.text(_NAME_COLUMN), bet.title, bet.name, self.bet_id, wins_when(bet)]
        if self.bet_id in CATALOGUE:
            casino_names = tr(CATALOGUE[self.bet_id].known_as)
            texts.extend(casino_names.split(","))
        wanted = _simplify(search_text)
        return any(wanted in _simplify(text) for text in texts)


def _simplify(text: str) -> str:
    """Remove case, accents, spaces and punctuation, so that “egalite” finds “Égalité”."""
    with_accents_apart = unicodedata.normalize("NFKD", text)
    return re.sub(r"[\W_]", "", with_accents_apart.casefold())


def make_bet_list() -> QTreeWidget:
    """Make an empty list with the three columns that a `BetItem` fills."""
    bet_list = QTreeWidget()
    bet_list.setRootIsDecorated(False)
    bet_list.setUniformRowHeights(True)
    bet_list.setAccessibleName(tr("Bets"))
    bet_list.setHeaderLabels([tr("Bet"), tr("Wins"), tr("House edge")])
    bet_list.header().setStretchLastSection(False)
    bet_list.header().setSectionResizeMode(_NAME_COLUMN, QHeaderView.ResizeMode.Stretch)
    _fit_figure_column(bet_list, _WINS_COLUMN, widest_figure="00.00% ")
    _fit_figure_column(bet_list, _EDGE_COLUMN, widest_figure="−000.00% ")
    return bet_list


def _fit_figure_column(bet_list: QTreeWidget, column: int, widest_figure: str) -> None:
    """Make a column wide enough for both its heading and its figures, and align the heading with them."""
    header = bet_list.header()
    figure_width = bet_list.fontMetrics().horizontalAdvance(widest_figure) + _COLUMN_PADDING
    header.resizeSection(column, max(figure_width, header.sectionSizeHint(column)))
    bet_list.headerItem().setTextAlignment(column, _ALIGN_RIGHT)


class BetSearchBox(QLineEdit):
    """The search box. Enter and Down move the focus to the list of results, so Enter closes no dialog."""

    def __init__(self) -> None:
        super().__init__(placeholderText=tr("Search for a bet, such as Dragon 7"))
        self.setAccessibleName(tr("Search the bets"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key(event, "press") or is_key(event, "down"):
            self.focusNextChild()
        else:
            super().keyPressEvent(event)
