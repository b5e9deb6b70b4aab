"""The bets on a table, chosen from the catalogue or built by hand."""

import re
import unicodedata
from dataclasses import replace
from fractions import Fraction
from itertools import count
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QHeaderView, QLineEdit, QScrollArea, QTreeWidget, QTreeWidgetItem, QWidget

from baccarat_gui.analysis.odds import fresh_bet_odds
from baccarat_gui.core.bet_wording import wins_when
from baccarat_gui.core.bets import Bet
from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.core.main_bets import MAIN_BETS
from baccarat_gui.core.money import format_percent
from baccarat_gui.core.rules import Limits, Rules
from baccarat_gui.core.validation import MAX_SIDE_BETS
from baccarat_gui.i18n import tr
from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.settings.bet_detail import BetDetail
from baccarat_gui.ui.settings.cost_panel import describe_cost
from baccarat_gui.ui.settings.own_bet_dialog import OwnBetDialog, starting_bet
from baccarat_gui.ui.theme import GAIN, IVORY
from baccarat_gui.ui.widgets.kit import STRETCH, button, column, label, row, say
from baccarat_gui.ui.widgets.messages import ask, tell
from baccarat_gui.ui.widgets.numbers import typing_problem

_ID = Qt.ItemDataRole.UserRole


def _plain(text: str) -> str:
    """Without case, accents or spaces, so that “égalité” and “dragon7” are found."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", text).casefold())


class _Search(QLineEdit):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Here Enter goes to what was found, and must not close the dialog."""
        if is_key(event, "press") or is_key(event, "down"):
            self.focusNextChild()
        else:
            super().keyPressEvent(event)


class BetsPage(QWidget):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._table = Rules()  # the rest of the table, for prices and usual limits
        self._offered: list[str] = []  # in their order on the felt
        self._pays: dict[str, tuple[Fraction, ...]] = {}
        self._own: dict[str, Bet] = {}
        self._labels: dict[str, str] = {}
        self._limits: dict[str, Limits] = {}
        self.items: dict[str, QTreeWidgetItem] = {}
        self.detail: BetDetail | None = None
        self.search = _Search(placeholderText=tr("Search for a bet, such as Dragon 7"))
        self.search.setAccessibleName(tr("Search the bets"))
        self.list = QTreeWidget()
        self.list.setRootIsDecorated(False)
        self.list.setUniformRowHeights(True)
        self.list.setAccessibleName(tr("Bets"))
        self.list.setHeaderLabels([tr("Bet"), tr("Wins"), tr("House edge")])
        header = self.list.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for place, widest_figure in ((1, "00.00% "), (2, "−000.00% ")):
            figure_width = self.fontMetrics().horizontalAdvance(widest_figure) + 10
            header.resizeSection(place, max(figure_width, header.sectionSizeHint(place)))
            self.list.headerItem().setTextAlignment(
                place, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            )
        self._count, self._area = label(role="note"), QScrollArea(widgetResizable=True)
        self._nothing = label(tr("No bet matches your search. You can create your own."), "note", wrap=True)
        self._nothing.hide()
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        build = button(tr("Create a bet…"), self.build)
        layout = row(
            column(self.search, self._nothing, self.list, row(self._count, STRETCH, build), spacing=6),
            self._area,
            spacing=14,
        )
        layout.setStretch(0, 10)
        layout.setStretch(1, 11)
        layout.setContentsMargins(0, 10, 0, 0)
        self.setLayout(layout)
        self.search.textChanged.connect(self._filter)
        self.list.itemChanged.connect(self._ticked)
        self.list.currentItemChanged.connect(self._show_detail)

    def load(self, rules: Rules) -> None:
        self._table, self._offered = rules, [bet for bet, _ in rules.side_bets]
        self._pays = {bet: entry.usual_pays for bet, entry in CATALOGUE.items()} | dict(rules.side_bets)
        self._own = {bet.id: bet for bet in rules.own_bets}
        self._labels, self._limits = dict(rules.labels), dict(rules.bet_limits)
        self._list(next(iter(rules.side_bet_ids), "banker"))

    def read(self) -> dict[str, Any]:
        """The fields of `Rules` that this page edits."""
        present = (*MAIN_BETS, *self._offered, *self._own)
        return {
            "side_bets": tuple((bet, self._pays[bet]) for bet in self._offered),
            "own_bets": tuple(self._own.values()),
            "labels": tuple(each for each in self._labels.items() if each[0] in present),
            "bet_limits": tuple(each for each in self._limits.items() if each[0] in present),
        }

    def price(self, rules: Rules, *, possible: bool) -> None:
        """Every bet, on the table or not, so that it can be judged before it is chosen."""
        self._table = rules if possible else replace(self._table, currency=rules.currency)
        with QSignalBlocker(self.list):
            for name, item in self.items.items():
                bet = self._bet(name)
                odds = fresh_bet_odds(bet, rules.decks) if possible else None
                item.setText(0, self._labels.get(name) or bet.title)
                for place, share in enumerate((odds.win_chance, odds.edge) if odds else (None, None), 1):
                    item.setText(place, ("–" if share is None else format_percent(share)) + " ")
                item.setForeground(2, QColor(GAIN if odds and odds.edge < 0 else IVORY))
        sides = len(rules.side_bet_ids)
        say(
            self._count,
            tr("Side bets: {count} (up to {most})", count=sides, most=MAX_SIDE_BETS),
            "error" if sides > MAX_SIDE_BETS else "note",
        )
        self._price_detail()

    def _price_detail(self) -> None:
        if self.detail:
            odds = fresh_bet_odds(bet := self._bet(self.detail.bet.id), self._table.decks)
            say(self.detail.cost_note, *describe_cost(odds, self._table))
            self.detail.example.show_bet(bet if odds.win_chance else None)
            self.detail.limits.show_currency(self._table.currency)

    def _bet(self, bet: str) -> Bet:
        """With its usual name."""
        if bet in MAIN_BETS:
            return replace(self._table.bet(bet), name=bet.title(), own=False)
        return self._own.get(bet) or CATALOGUE[bet].paying(self._pays[bet])

    def _list(self, chosen: str) -> None:
        with QSignalBlocker(self.list):
            self.list.clear()
            self.items = {}
            for bet in dict.fromkeys([*MAIN_BETS, *self._own, *self._offered, *CATALOGUE]):
                item = self.items[bet] = QTreeWidgetItem(self.list)
                item.setData(0, _ID, bet)
                item.setSizeHint(0, QSize(0, self.fontMetrics().height() + 9))
                if bet not in MAIN_BETS:
                    present = bet in self._own or bet in self._offered
                    item.setCheckState(0, Qt.CheckState.Checked if present else Qt.CheckState.Unchecked)
                for place in (1, 2):
                    item.setTextAlignment(place, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.search.clear()
        self.list.setCurrentItem(self.items[chosen])

    def _filter(self) -> None:
        wanted, found = _plain(self.search.text()), []
        for name, item in self.items.items():
            bet, known_as = self._bet(name), tr(CATALOGUE[name].known_as) if name in CATALOGUE else ""
            texts = (item.text(0), bet.title, bet.name, name, *known_as.split(","), wins_when(bet))
            item.setHidden(not any(wanted in _plain(text) for text in texts))
            found += [] if item.isHidden() else [item]
        self._nothing.setVisible(not found)
        self._area.viewport().setVisible(bool(found))
        if found and self.list.currentItem() not in found:
            self.list.setCurrentItem(found[0])

    def _ticked(self, item: QTreeWidgetItem) -> None:
        bet = item.data(0, _ID)
        if bet in self._own:
            # It exists only on this table, so taking it off is deleting it.
            with QSignalBlocker(self.list):
                item.setCheckState(0, Qt.CheckState.Checked)
            self._confirm_delete(bet)
            return
        self._offered = [each for each in self._offered if each != bet]
        if item.checkState(0) == Qt.CheckState.Checked:
            self._offered.append(bet)
        self.list.setCurrentItem(item)
        self.edited.emit()

    def _show_detail(self, item: QTreeWidgetItem | None) -> None:
        if item is None:
            return
        if self.detail and (problem := typing_problem(self.detail)):
            tell(
                self,
                tr("Your last change to {bet} could not be used.", bet=self.detail.bet.title)
                + f"\n\n{problem}",
            )
        name = item.data(0, _ID)
        entry = None if name in self._own else CATALOGUE.get(name)
        usual = replace(self._table, bet_limits=()).limits(name)
        given = (self._pays[name] if entry else (), self._labels.get(name, ""), self._limits.get(name), usual)
        self.detail = BetDetail(self._bet(name), entry, *given)
        self.detail.changed.connect(self._take_detail)
        self.detail.edit_wanted.connect(lambda: self.build(self._own[name]))
        self.detail.delete_wanted.connect(lambda: self._confirm_delete(name))
        if old := self._area.takeWidget():
            old.setParent(self)
            old.deleteLater()
        self._area.setWidget(self.detail)
        self._price_detail()

    def _take_detail(self) -> None:
        if (detail := self.detail) is None:
            return
        name = detail.bet.id
        if detail.pays:
            self._pays[name] = tuple(field.exact for field in detail.pays)
        self._labels[name], self._limits[name] = (
            " ".join(detail.name_field.text().split()),
            detail.limits.limits,
        )
        if not self._labels[name]:
            del self._labels[name]
        if not detail.has_own_limits.isChecked():
            del self._limits[name]
        self.edited.emit()

    def build(self, bet: Bet | None = None) -> OwnBetDialog:
        dialog = OwnBetDialog(self, bet or starting_bet(), self._table, self._keep)
        dialog.open()
        return dialog

    def _keep(self, bet: Bet) -> None:
        if not bet.id:
            word = re.sub(r"[\W_]+", "_", bet.name.lower()).strip("_")[:30] or "bet"
            ids = (word if number == 1 else f"{word}_{number}" for number in count(1))
            # In a table file, a bet named like a setting would be taken for one that is out of place.
            bet = replace(
                bet, id=next(each for each in ids if each not in self.items and not hasattr(Rules, each))
            )
        self._own[bet.id] = bet
        self._list(bet.id)
        self.edited.emit()

    def _confirm_delete(self, bet: str) -> None:
        def delete() -> None:
            for kept in (self._own, self._labels, self._limits):
                kept.pop(bet, None)
            self._list("banker")
            self.edited.emit()

        ask(self, tr("Delete “{name}” from this table?", name=self._own[bet].name), tr("Delete"), delete)
