"""One pay line of a bet, as drop-downs."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QSizePolicy, QWidget

from baccarat_gui.core.bet_wording import value_words
from baccarat_gui.core.bets import Line
from baccarat_gui.core.facts import FACTS, Value
from baccarat_gui.i18n import tr
from baccarat_gui.ui.commands import is_key
from baccarat_gui.ui.settings.fields import PayoutField
from baccarat_gui.ui.widgets.kit import (
    STRETCH,
    button,
    choice,
    column,
    label,
    row,
    set_role,
)


class _MultiSelectMenu(QMenu):
    """It stays open while values are ticked."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if entry := self.actionAt(event.position().toPoint()):
            entry.trigger()
        else:
            super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key(event, "deal") and (entry := self.activeAction()):
            entry.trigger()
        else:
            super().keyPressEvent(event)


class ConditionRow(QWidget):
    changed = Signal()
    removed = Signal()

    def __init__(self, fact: str, values: Sequence[Value]) -> None:
        super().__init__()
        self.fact_list = choice({name: tr(each.name) for name, each in FACTS.items()}, fact, tr("Condition"))
        self.values_menu, self._values = _MultiSelectMenu(self), QPushButton(autoDefault=False)
        set_role(self._values, "drop-down")
        self._values.setMenu(self.values_menu)
        self._values.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        remove = button("×", self.removed.emit)
        remove.setAccessibleName(tr("Remove this condition"))
        self.joint = label(role="note")
        self.joint.setMinimumWidth(self.fontMetrics().horizontalAdvance(tr("When")) + 6)
        layout = row(self.joint, self.fact_list, self._values, remove, spacing=6)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self._offer(values)
        self.values_menu.triggered.connect(self._ticked)
        self.fact_list.currentIndexChanged.connect(self._fact_chosen)

    @property
    def values(self) -> list[Value]:
        possible = FACTS[self.fact_list.currentData()].values
        return [
            value
            for value, entry in zip(possible, self.values_menu.actions(), strict=True)
            if entry.isChecked()
        ]

    def _offer(self, chosen: Sequence[Value]) -> None:
        fact = self.fact_list.currentData()
        self.values_menu.clear()
        for value in FACTS[fact].values:
            entry = self.values_menu.addAction(value_words(fact, [value]))
            entry.setCheckable(True)
            entry.setChecked(value in chosen)
        self._show_values()

    def _show_values(self) -> None:
        # A style sheet's padding does not reach the text of a button with a menu.
        self._values.setText("  " + (value_words(self.fact_list.currentData(), self.values) or tr("Choose…")))

    def _fact_chosen(self) -> None:
        self._offer(())
        self.changed.emit()

    def _ticked(self) -> None:
        self._show_values()
        self.changed.emit()


class PayLineEditor(QFrame):
    changed = Signal()
    removed = Signal()
    raised = Signal()

    def __init__(self, line: Line) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.conditions: list[ConditionRow] = []
        self.title, self.summary, self._rows = label(role="bold"), label(wrap=True), column(spacing=4)
        self.pay = PayoutField(tr("Payout"), line.pays)
        self.pay.setSpecialValueText(tr("Push"))
        self.pay.valueChanged.connect(self.changed)
        self.more = button(tr("Add a condition"), self._add_another)
        self.move_up_button, self.remove_button = (
            button(tr("Move up"), self.raised.emit),
            button(tr("Remove"), self.removed.emit),
        )
        top = row(
            self.title, self.pay, STRETCH, self.more, self.move_up_button, self.remove_button, spacing=6
        )
        self.setLayout(column(top, self._rows, self.summary, margin=10, spacing=6))
        for fact, values in line.when:
            self.add_condition(fact, values)

    def add_condition(self, fact: str, values: Sequence[Value] = ()) -> ConditionRow:
        added = ConditionRow(fact, values)
        added.changed.connect(self.changed)
        added.removed.connect(lambda: self._remove(added))
        self.conditions.append(added)
        self._rows.addWidget(added)
        return added

    def _add_another(self) -> None:
        used = [each.fact_list.currentData() for each in self.conditions]
        by_pairs = any(FACTS[fact].of_first_cards for fact in used)
        unused = (
            name for name, fact in FACTS.items() if name not in used and fact.of_first_cards == by_pairs
        )
        if fact := next(unused, None):
            self.add_condition(fact).fact_list.setFocus()
            self.changed.emit()

    def _remove(self, condition: ConditionRow) -> None:
        if condition in self.conditions:
            self.conditions.remove(condition)
            self.more.setFocus()
            condition.hide()
            condition.deleteLater()
            self.changed.emit()

    def read(self) -> Line:
        """Raises ValueError, with what is left to do."""
        facts = {each.fact_list.currentData(): each.values for each in self.conditions}
        for place, each in enumerate(self.conditions):
            each.joint.setText(tr("and") if place else tr("When"))
        if len(facts) < len(self.conditions):
            raise ValueError(
                tr(
                    "A rule can use each condition only once. To accept several values, select them all in "
                    "one condition."
                )
            )
        if empty := [fact for fact, values in facts.items() if not values]:
            raise ValueError(tr("Choose a value for “{fact}”.", fact=tr(FACTS[empty[0]].name)))
        return Line.of(self.pay.exact, facts)
