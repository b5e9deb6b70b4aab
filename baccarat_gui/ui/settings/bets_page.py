"""The Bets page of Settings, where side bets are chosen from the catalogue or invented."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from baccarat_gui.analysis.odds import fresh_bet_odds
from baccarat_gui.core.bets import Bet
from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.validation import DECKS, MAX_SIDE_BETS
from baccarat_gui.i18n import tr
from baccarat_gui.ui.settings.bet_detail import BetDetail
from baccarat_gui.ui.settings.bet_list import BetItem, BetSearchBox, make_bet_list
from baccarat_gui.ui.settings.edited_bets import EditedBets
from baccarat_gui.ui.settings.fields import PAGE_TOP_MARGIN
from baccarat_gui.ui.settings.own_bet_dialog import OwnBetDialog, starting_bet
from baccarat_gui.ui.widgets.controls import button
from baccarat_gui.ui.widgets.labels import label, show_or_hide_note
from baccarat_gui.ui.widgets.layouts import STRETCH, column, row
from baccarat_gui.ui.widgets.messages import ask_to_confirm, show_message
from baccarat_gui.ui.widgets.number_fields import typing_problem

_DEFAULT_SELECTION = "banker"  # every table has this bet


class BetsPage(QWidget):
    """A searchable list of every bet on the left, and the details of the selected bet on the right.

    After each change the page emits `edited`. The `RulesEditor` then calls `read`, puts the whole table
    together, and passes it to `show_odds`.
    """

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        # The whole table, which supplies the decks, the currency, the main bets and the usual limits.
        self._rules = Rules()
        self._bets = EditedBets(self._rules)
        self.items: dict[str, BetItem] = {}  # the rows of the list, by the bet's id
        self.detail: BetDetail | None = None

        self.search = BetSearchBox()
        self.bet_list = make_bet_list()
        self._no_matches_note = label(
            tr("No bet matches your search. You can create your own."), "note", wrap=True
        )
        self._no_matches_note.hide()
        self._count_note = label(role="note")
        self._detail_area = QScrollArea(widgetResizable=True)
        self._detail_area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(self._make_layout())

        self.search.textChanged.connect(self._apply_search)
        self.bet_list.itemChanged.connect(self._on_check_box_changed)
        self.bet_list.currentItemChanged.connect(self._show_detail)

    def _make_layout(self) -> QLayout:
        create_button = button(tr("Create a bet…"), self.open_own_bet_dialog)
        footer = row(self._count_note, STRETCH, create_button)
        left_half = column(self.search, self._no_matches_note, self.bet_list, footer, spacing=6)
        layout = row(left_half, self._detail_area, spacing=14)
        layout.setStretchFactor(left_half, 10)
        layout.setStretchFactor(self._detail_area, 11)
        layout.setContentsMargins(0, PAGE_TOP_MARGIN, 0, 0)
        return layout

    def load(self, rules: Rules) -> None:
        """Start to edit a table's bets, with its first side bet selected."""
        # A table that was left half edited may have a number of decks for which there are no odds.
        decks = rules.decks if rules.decks in DECKS else self._rules.decks
        self._rules = replace(rules, decks=decks)
        self._bets = EditedBets(rules)
        selected_id = rules.side_bet_ids[0] if rules.side_bet_ids else _DEFAULT_SELECTION
        self._refill_list(selected_id)

    def read(self) -> dict[str, Any]:
        """Return the fields of `Rules` that this page edits."""
        return self._bets.rules_fields()

    def show_odds(self, rules: Rules, *, has_odds: bool) -> None:
        """Show the odds of every bet, even one that is off the table, so that it can be judged first.

        Without `has_odds`, a mistake in the rules prevents the odds from being worked out. The list then
        shows dashes, and the details go by the last rules that had odds.
        """
        if has_odds:
            self._rules = rules
        else:
            self._rules = replace(self._rules, currency=rules.currency)
        # Qt reports a change to a row's text with the same signal as a click on its check box.
        with QSignalBlocker(self.bet_list):
            for bet_id, item in self.items.items():
                bet = self._bet(bet_id)
                name = self._bets.printed_names.get(bet_id) or bet.title
                odds = fresh_bet_odds(bet, rules.decks) if has_odds else None
                item.show_bet(name, odds)
        self._show_side_bet_count(len(rules.side_bet_ids))
        self._show_cost_of_selected_bet()

    def _show_side_bet_count(self, count: int) -> None:
        text = tr("Side bets: {count} (up to {most})", count=count, most=MAX_SIDE_BETS)
        role = "error" if count > MAX_SIDE_BETS else "note"
        show_or_hide_note(self._count_note, text, role)

    def _bet(self, bet_id: str) -> Bet:
        return self._bets.bet(bet_id, self._rules)

    # The list

    def _refill_list(self, selected_id: str) -> None:
        """Make the rows afresh, clear the search, and select a bet."""
        with QSignalBlocker(self.bet_list):
            self.bet_list.clear()
            self.items = {}
            for bet_id in self._bets.all_ids():
                self.items[bet_id] = BetItem(self.bet_list, bet_id, on_table=self._bets.is_on_table(bet_id))
        self.search.clear()
        self.bet_list.setCurrentItem(self.items[selected_id])

    def _apply_search(self) -> None:
        """Hide the bets that do not match the search. If the selected bet is one, select the first match."""
        matching_items = []
        for bet_id, item in self.items.items():
            matches = item.matches(self.search.text(), self._bet(bet_id))
            item.setHidden(not matches)
            if matches:
                matching_items.append(item)
        self._no_matches_note.setVisible(not matching_items)
        self._detail_area.viewport().setVisible(bool(matching_items))
        if matching_items and self.bet_list.currentItem() not in matching_items:
            self.bet_list.setCurrentItem(matching_items[0])

    def _on_check_box_changed(self, item: BetItem) -> None:
        """Put a side bet on the table, or take it off."""
        if item.bet_id in self._bets.own_bets:
            # An own bet exists only on this table, so taking it off deletes it. That needs a question first.
            with QSignalBlocker(self.bet_list):
                item.set_checked(checked=True)
            self._confirm_delete(item.bet_id)
            return
        self._bets.set_offered(item.bet_id, offered=item.is_checked())
        self.bet_list.setCurrentItem(item)
        self.edited.emit()

    # The details of the selected bet

    def _show_detail(self, item: BetItem | None) -> None:
        """Replace the details with those of the bet that has just been selected."""
        if item is None:
            return
        self._warn_of_unreadable_number()
        self.detail = self._make_detail(item.bet_id)
        old_detail = self._detail_area.takeWidget()
        if old_detail is not None:
            # One of its own signals may have led here, so it has to live until the event is over.
            old_detail.setParent(self)
            old_detail.deleteLater()
        self._detail_area.setWidget(self.detail)
        self._show_cost_of_selected_bet()

    def _warn_of_unreadable_number(self) -> None:
        """Tell the person if the details that are about to go hold typing that could not be read."""
        if self.detail is None:
            return
        problem = typing_problem(self.detail)
        if problem:
            warning = tr("Your last change to {bet} could not be used.", bet=self.detail.bet.title)
            show_message(self, f"{warning}\n\n{problem}")

    def _make_detail(self, bet_id: str) -> BetDetail:
        """Make the details for a bet, filled in with the changes that have been made to it so far."""
        catalogue_entry = None if bet_id in self._bets.own_bets else CATALOGUE.get(bet_id)
        rules_without_own_limits = replace(self._rules, bet_limits=())
        detail = BetDetail(
            self._bet(bet_id),
            catalogue_entry=catalogue_entry,
            payouts=self._bets.payouts[bet_id] if catalogue_entry else (),
            printed_name=self._bets.printed_names.get(bet_id, ""),
            own_limits=self._bets.own_limits.get(bet_id),
            usual_limits=rules_without_own_limits.limits(bet_id),
        )
        detail.changed.connect(self._on_detail_changed)
        detail.edit_wanted.connect(lambda: self.open_own_bet_dialog(self._bets.own_bets[bet_id]))
        detail.delete_wanted.connect(lambda: self._confirm_delete(bet_id))
        return detail

    def _show_cost_of_selected_bet(self) -> None:
        if self.detail is not None:
            self.detail.show_cost(self._bet(self.detail.bet.id), self._rules)

    def _on_detail_changed(self) -> None:
        """Copy the fields of the selected bet into the edited bets."""
        if self.detail is None:
            return
        bet_id = self.detail.bet.id
        if self.detail.payouts:
            self._bets.payouts[bet_id] = self.detail.payouts
        self._bets.set_printed_name(bet_id, self.detail.printed_name)
        self._bets.set_own_limits(bet_id, self.detail.own_limits)
        self.edited.emit()

    # Bets that the person invents

    def open_own_bet_dialog(self, bet: Bet | None = None) -> OwnBetDialog:
        """Open the dialog that edits an own bet. Without a `bet`, the dialog creates a new one."""
        dialog = OwnBetDialog(self, bet or starting_bet(), self._rules, self._put_own_bet)
        dialog.open()
        return dialog

    def _put_own_bet(self, bet: Bet) -> None:
        bet_id = self._bets.put_own_bet(bet)
        self._refill_list(bet_id)
        self.edited.emit()

    def _confirm_delete(self, bet_id: str) -> None:
        question = tr("Delete “{name}” from this table?", name=self._bets.own_bets[bet_id].name)
        ask_to_confirm(self, question, tr("Delete"), lambda: self._delete_own_bet(bet_id))

    def _delete_own_bet(self, bet_id: str) -> None:
        self._bets.delete_own_bet(bet_id)
        self._refill_list(_DEFAULT_SELECTION)
        self.edited.emit()
