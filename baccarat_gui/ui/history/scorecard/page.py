"""Entering a shoe by hand as it happens. Every entry is saved at once."""

import time
from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QDate, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from baccarat_gui.core.outcome import Side
from baccarat_gui.game.scorecard import MOST_HANDS, Card, Entry
from baccarat_gui.i18n import tr, tr_plural
from baccarat_gui.importer.limits import LONGEST_TITLE
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.history import StoredRound
from baccarat_gui.storage.scorecard_editor import ScorecardEditor
from baccarat_gui.ui.commands import is_key, key_name, title
from baccarat_gui.ui.history.scorecard.pad import ScorePad, keyed_button
from baccarat_gui.ui.history.shoes.shoe_list import ScorecardHandList
from baccarat_gui.ui.history.wording import nets_text
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.roads.view import RoadsView
from baccarat_gui.ui.widgets.dates import DayField
from baccarat_gui.ui.widgets.kit import (
    announce,
    button,
    column,
    label,
    row,
    say,
)
from baccarat_gui.ui.widgets.numbers import typing_problem


class ScorecardPage(QWidget):
    """The page on which a person writes down the hands of a real shoe."""

    left = Signal()

    def __init__(self, context: Context, shoe_id: int | None) -> None:
        super().__init__()
        self._context = context
        self._editor = ScorecardEditor(context.store.archive, shoe_id)
        self.title = QLineEdit(
            self.card.title, maxLength=LONGEST_TITLE, placeholderText=tr("Casino or table (optional)")
        )
        self.title.setAccessibleName(tr("Name"))
        self.date, self.pad = DayField(tr("Date")), ScorePad(context.game.rules.hand_limits[0])
        self.roads = RoadsView(context.preferences.now)
        self.roads.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.hands = ScorecardHandList()
        self.hands.setMinimumWidth(self.fontMetrics().horizontalAdvance("0") * 29)
        keys = {side.value: key_name(f"score-{side}") for side in Side}
        self.hands.when_empty = tr(
            "As each hand ends, press {player}, {banker} or {tie}.\n\n"
            "The hands are listed here. Choose one to change it.",
            **keys,
        )
        self._status, self._net = label(wrap=True), label(role="bold")
        self._editing = [
            keyed_button(self, "score-insert", self._insert),
            keyed_button(self, "score-delete", self._delete),
        ]
        self._editing.append(button(tr("Done editing"), self.stop_editing))
        self._undo = keyed_button(self, "score-undo", self.undo)
        self._redo = keyed_button(self, "score-redo", self.redo)
        top = row(
            button("‹ " + title("history"), self.left.emit),
            label(tr("Scorecard"), "title"),
            self.title,
            self.date,
            keyed_button(self, "score-next", self.next_shoe),
            spacing=14,
        )
        middle = row(self.roads, self.hands, spacing=12)
        middle.setStretch(0, 7)
        middle.setStretch(1, 2)
        foot = row(
            self._status,
            self._net,
            *self._editing,
            self._undo,
            self._redo,
            spacing=12,
        )
        foot.setStretch(0, 1)
        layout = column(top, middle, self.pad, foot, margin=16)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._show()
        self.title.textChanged.connect(self._retitle)
        self.date.changed.connect(self._redate)
        self.date.picked.connect(self.roads.setFocus)
        self.date.refused.connect(partial(say, self._status))
        self.hands.chosen.connect(self._load_the_chosen)
        self.pad.won.connect(self.enter)
        self.pad.changed.connect(self._revise)

    @property
    def card(self) -> Card:
        return self._editor.card

    @property
    def shoe_id(self) -> int | None:
        return self._editor.shoe_id

    @property
    def editing(self) -> int | None:
        """The place of the earlier hand that the keys now change."""
        return chosen.hand - 1 if (chosen := self.hands.selected) else None

    def _retitle(self, text: str) -> None:
        if text.strip() != self.card.title:
            self._attempt(partial(self._editor.retitle, text.strip()))

    def _redate(self) -> None:
        self._change(self.card.dated(date.fromisoformat(self.date.text())), tr("changing the date"))

    def _entry(self, winner: Side, old: Entry | None) -> Entry:
        entry = old or Entry(winner, self.card.time_of_a_new_hand(int(time.time())))
        return self.pad.filled_in(entry._replace(winner=winner), self._context.game.rules)

    def enter(self, winner: Side) -> None:
        if not self._bets_are_readable():
            return
        self.roads.setFocus()  # which takes in whatever was being typed
        at, count = self.editing, len(self.card.entries)
        if at is not None:
            corrected = self.card.spliced(at, at + 1, self._entry(winner, self.card.entries[at]))
            self._change(corrected, tr("changing hand {hand}", hand=at + 1))
        elif self._has_room():
            longer = self.card.spliced(count, count, self._entry(winner, None))
            self._change(longer, tr("entering hand {hand}", hand=count + 1))
        self.stop_editing()

    def _bets_are_readable(self) -> bool:
        if problem := typing_problem(self.pad, go_there=True):
            self._tell(problem, "error")
        return not problem

    def _has_room(self) -> bool:
        if full := len(self.card.entries) >= MOST_HANDS:
            text = tr(
                "A scorecard can hold up to {most} hands. Press Next shoe to start another.", most=MOST_HANDS
            )
            self._tell(text, "error")
        return not full

    def _revise(self) -> None:
        if (at := self.editing) is not None and self._bets_are_readable():
            old = self.card.entries[at]
            revised = self.card.spliced(at, at + 1, self._entry(old.winner, old))
            self._change(revised, tr("changing hand {hand}", hand=at + 1), choosing=at)

    def _insert(self) -> None:
        if (at := self.editing) is not None and self._has_room():
            longer = self.card.spliced(at, at, Entry(*self.card.entries[at][:2]))
            self._change(longer, tr("inserting hand {hand}", hand=at + 1), choosing=at)

    def _delete(self) -> None:
        if (at := self.editing) is not None:
            shorter = self.card.spliced(at, at + 1)
            self._change(shorter, tr("deleting hand {hand}", hand=at + 1))
            if self.card == shorter:
                self._tell(tr("Hand {hand} has been deleted. Undo brings it back.", hand=at + 1), "warning")

    def undo(self) -> None:
        if (change := self._editor.change_to_undo) and self._attempt(self._editor.undo):
            self._tell(tr("Undone: {change}.", change=change), "warning")

    def redo(self) -> None:
        if (change := self._editor.change_to_redo) and self._attempt(self._editor.redo):
            self._tell(tr("Redone: {change}.", change=change), "warning")

    def next_shoe(self) -> None:
        if self.card.entries:
            started_at = max(self.card.time_of_a_new_hand(int(time.time())), self.card.started_at)
            self._editor.start_another(Card(started_at, self.card.title), tr("starting the next shoe"))
            self._show()

    def stop_editing(self) -> bool:
        was_editing = self.editing is not None
        self.hands.select(-1)
        self.roads.setFocus()
        return was_editing

    def _tell(self, text: str, role: str) -> None:
        say(self._status, text, role)
        announce(self, text)

    def _change(self, card: Card, words: str, *, choosing: int = -1) -> None:
        if card != self.card:
            self._attempt(partial(self._editor.change, card, words), choosing)

    def _attempt(self, save: Callable[[], object], choosing: int = -1) -> bool:
        """Make a change and show the card, or say why the change could not be saved."""
        try:
            save()
        except StorageError as error:
            self._tell(str(error), "error")
            return False
        self._show(choosing)
        self._context.history_changed.emit()
        return True

    def _show(self, choosing: int = -1) -> None:
        card, results = self.card, self.card.results
        rounds = [
            StoredRound(0, hand, entry.at, result, None, (), entry.bets)
            for hand, (entry, result) in enumerate(zip(card.entries, results, strict=True), 1)
        ]
        self.roads.show_results(results)
        with QSignalBlocker(self.hands), QSignalBlocker(self.date):
            self.hands.show_items(rounds[::-1])
            self.hands.select(len(rounds) - 1 - choosing if choosing >= 0 else -1)
            self.date.set_day(QDate(card.day.year, card.day.month, card.day.day))
        if self.title.text().strip() != card.title:
            self.title.setText(card.title)
        # Disabling the focused control would throw the focus to its neighbour.
        self._undo.setEnabled(bool(self._editor.change_to_undo) or self._undo.hasFocus())
        self._redo.setEnabled(bool(self._editor.change_to_redo) or self._redo.hasFocus())
        nets = nets_text(card.nets.items())
        self._net.setText(tr("Your result: {net}", net=nets) if nets else "")
        self._load_the_chosen()

    def _load_the_chosen(self) -> None:
        """A new hand has no marks, and the last hand's bets."""
        at, entries, rules = self.editing, self.card.entries, self._context.game.rules
        entry = Entry(Side.TIE, 0, bets=entries[-1].bets if entries else ()) if at is None else entries[at]
        rules = entry.bets[0].rules if entry.bets and at is not None else rules
        self.pad.show_entry(entry, rules.currency)
        for control in self._editing:
            control.setVisible(at is not None)
        if at is None:
            saved = tr_plural("{count} hand is saved.", "{count} hands are saved.", len(entries))
            next_step = tr(
                "Mark your bet and anything special first, then press who won. Keys are in brackets. "
                "Bets use the payouts of the {table} table.",
                table=rules.title,
            )
            say(self._status, f"{saved} {next_step}" if entries else next_step, "note")
        else:
            say(self._status, tr("You are changing hand {hand}.", hand=at + 1), "warning")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """From a field, this gives the keys back to the card."""
        if is_key(event, "press"):
            self.roads.setFocus()
        else:
            super().keyPressEvent(event)
