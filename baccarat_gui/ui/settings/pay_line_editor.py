"""The fields for one pay line of a bet that a person is inventing.

A pay line, which the screen calls a payout rule, is a payout and the conditions that a hand must meet to win
it. A condition names a fact about the hand, such as Player's total, and the values that the fact may have.
"""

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
from baccarat_gui.ui.widgets.controls import button, drop_down
from baccarat_gui.ui.widgets.labels import label, set_role
from baccarat_gui.ui.widgets.layouts import STRETCH, column, row


class _MultiSelectMenu(QMenu):
    """A menu that stays open when an entry is clicked, so that several entries can be selected."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        clicked_action = self.actionAt(event.position().toPoint())
        if clicked_action is not None:
            clicked_action.trigger()
        else:
            super().mouseReleaseEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The key that deals at the table, Space, selects or clears the highlighted entry."""
        highlighted_action = self.activeAction()
        if is_key(event, "deal") and highlighted_action is not None:
            highlighted_action.trigger()
        else:
            super().keyPressEvent(event)


class ConditionRow(QWidget):
    """One condition: a drop-down list of facts, and a menu of the values that the chosen fact can have."""

    changed = Signal()
    remove_wanted = Signal()

    def __init__(self, fact_key: str, values: Sequence[Value]) -> None:
        """Start with the fact that has this key in `FACTS`, and with these values selected."""
        super().__init__()
        self.opening_word = label(role="note")  # "When" in a line's first condition, and "and" in the others
        self.opening_word.setMinimumWidth(self.fontMetrics().horizontalAdvance(tr("When")) + 6)
        fact_names = {key: tr(fact.name) for key, fact in FACTS.items()}
        self.fact_list = drop_down(fact_names, fact_key, accessible_name=tr("Condition"))
        self.values_menu = _MultiSelectMenu(self)
        self._values_button = QPushButton(autoDefault=False)
        set_role(self._values_button, "drop-down")
        self._values_button.setMenu(self.values_menu)
        self._values_button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        remove_button = button("×", self.remove_wanted.emit)
        remove_button.setAccessibleName(tr("Remove this condition"))

        layout = row(self.opening_word, self.fact_list, self._values_button, remove_button, spacing=6)
        layout.setStretchFactor(self._values_button, 1)
        self.setLayout(layout)

        self._fill_values_menu(selected_values=values)
        self.values_menu.triggered.connect(self._on_values_changed)
        self.fact_list.currentIndexChanged.connect(self._on_fact_changed)

    @property
    def fact_key(self) -> str:
        """The chosen fact's key in `FACTS`."""
        return str(self.fact_list.currentData())

    @property
    def values(self) -> list[Value]:
        """The values that are selected in the menu."""
        values_and_actions = zip(FACTS[self.fact_key].values, self.values_menu.actions(), strict=True)
        return [value for value, action in values_and_actions if action.isChecked()]

    def _fill_values_menu(self, selected_values: Sequence[Value]) -> None:
        self.values_menu.clear()
        for value in FACTS[self.fact_key].values:
            action = self.values_menu.addAction(value_words(self.fact_key, [value]))
            action.setCheckable(True)
            action.setChecked(value in selected_values)
        self._show_selected_values()

    def _show_selected_values(self) -> None:
        text = value_words(self.fact_key, self.values) or tr("Choose…")
        # The spaces stand in for a style sheet's padding, which does not reach a button that has a menu.
        self._values_button.setText("  " + text)

    def _on_fact_changed(self) -> None:
        self._fill_values_menu(selected_values=())
        self.changed.emit()

    def _on_values_changed(self) -> None:
        self._show_selected_values()
        self.changed.emit()


class PayLineEditor(QFrame):
    """A panel with one pay line's payout, and a row for each of its conditions."""

    changed = Signal()
    remove_wanted = Signal()
    move_up_wanted = Signal()

    def __init__(self, line: Line) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._title = label(role="bold")
        self.payout_field = PayoutField(tr("Payout"), line.pays)
        # A payout of 0 is a push: the bet neither wins nor loses.
        self.payout_field.setSpecialValueText(tr("Push"))
        self.payout_field.valueChanged.connect(self.changed)
        self._add_condition_button = button(tr("Add a condition"), self._add_unused_condition)
        self.move_up_button = button(tr("Move up"), self.move_up_wanted.emit)
        self.remove_button = button(tr("Remove"), self.remove_wanted.emit)
        self.conditions: list[ConditionRow] = []
        self._conditions_layout = column(spacing=4)
        self.summary = label(wrap=True)  # the dialog puts the line in words here, or what is wrong with it

        buttons = (self._add_condition_button, self.move_up_button, self.remove_button)
        header = row(self._title, self.payout_field, STRETCH, *buttons, spacing=6)
        self.setLayout(column(header, self._conditions_layout, self.summary, margin=10, spacing=6))
        for fact_key, values in line.when:
            self.add_condition(fact_key, values)

    def show_position(self, index: int, line_count: int) -> None:
        """Number the line. The first line cannot be moved up, and a bet's only line cannot be removed."""
        self._title.setText(tr("Rule {number} pays", number=index + 1))
        self.move_up_button.setVisible(index > 0)
        self.remove_button.setVisible(line_count > 1)

    def add_condition(self, fact_key: str, values: Sequence[Value] = ()) -> ConditionRow:
        """Add a row below the other conditions, without emitting `changed`."""
        condition = ConditionRow(fact_key, values)
        condition.changed.connect(self.changed)
        condition.remove_wanted.connect(lambda: self._remove_condition(condition))
        self.conditions.append(condition)
        self._conditions_layout.addWidget(condition)
        self._show_opening_words()
        return condition

    def _add_unused_condition(self) -> None:
        """Add a condition on the first fact that can join this line, if there is one.

        A line uses each fact only once, and cannot mix facts about pairs with other facts.
        """
        used_keys = [condition.fact_key for condition in self.conditions]
        is_about_pairs = any(FACTS[key].is_about_pairs for key in used_keys)
        for key, fact in FACTS.items():
            if key not in used_keys and fact.is_about_pairs == is_about_pairs:
                condition = self.add_condition(key)
                condition.fact_list.setFocus()
                self.changed.emit()
                return

    def _remove_condition(self, condition: ConditionRow) -> None:
        # A double-click can reach a row that has just been removed.
        if condition not in self.conditions:
            return
        self.conditions.remove(condition)
        self._add_condition_button.setFocus()
        condition.hide()
        condition.deleteLater()
        self._show_opening_words()
        self.changed.emit()

    def _show_opening_words(self) -> None:
        for index, condition in enumerate(self.conditions):
            condition.opening_word.setText(tr("When") if index == 0 else tr("and"))

    def read(self) -> Line:
        """Return the line in the fields, or raise `ValueError` with a sentence on what is left to do."""
        values_by_fact = {condition.fact_key: condition.values for condition in self.conditions}
        repeats_a_fact = len(values_by_fact) < len(self.conditions)
        if repeats_a_fact:
            raise ValueError(
                tr(
                    "A rule can use each condition only once. To accept several values, select them all in "
                    "one condition."
                )
            )
        for fact_key, values in values_by_fact.items():
            if not values:
                raise ValueError(tr("Choose a value for “{fact}”.", fact=tr(FACTS[fact_key].name)))
        return Line.of(self.payout_field.exact, values_by_fact)
