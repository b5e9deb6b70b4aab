"""The form in which the person builds or edits an event, for example from a real event's rule sheet."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QLabel, QLayout, QLineEdit, QWidget

from baccarat_gui.core.main_bets import BankerRule
from baccarat_gui.core.validation import TIE_PAYS
from baccarat_gui.files.settings_text import one_line
from baccarat_gui.i18n import tr
from baccarat_gui.tournament.format import MAX_BET_LIMIT, MIN_SECONDS, TournamentFormat
from baccarat_gui.ui.saving import try_saving
from baccarat_gui.ui.widgets.controls import checkbox, drop_down
from baccarat_gui.ui.widgets.labels import announce, label, show_or_hide_note
from baccarat_gui.ui.widgets.layouts import (
    STRETCH,
    column,
    fit_to_screen,
    form_layout,
    grid_layout,
    row,
    scroll_area_for,
    titled_box,
)
from baccarat_gui.ui.widgets.messages import ok_and_cancel_buttons, show_message
from baccarat_gui.ui.widgets.number_fields import (
    DecimalSpinBox,
    WholeNumberSpinBox,
    decimal_field,
    whole_number_field,
)
from baccarat_gui.ui.widgets.options import OptionButtons

# Every field accepts more than is allowed. A wrong number is then explained, and not silently changed.
_FIELD_LIMIT = 2 * MAX_BET_LIMIT
_COMMISSION_STEP = 0.25  # percent
_CHIPS_STEP = 500  # what an arrow key adds to the starting chips
_WHOLE_NUMBERS = (
    "seats",
    "advancing",
    "stages",
    "hands",
    "seconds",
    "starting_chips",
    "min_bet",
    "max_bet",
    "bet_step",
    "secret_bets",
)
_SIZE = (780, 560)  # in pixels, with room for a message or two


class EventDialog(QDialog):
    """A field for each rule of an event. What is wrong with a field is shown under it as the person types.

    Fields and their messages are kept under the names of the fields of `TournamentFormat`.
    """

    def __init__(
        self,
        parent: QWidget,
        title: str,
        event: TournamentFormat,
        name_problem: Callable[[str], str],
        save: Callable[[TournamentFormat], object],
    ) -> None:
        """Start the form from `event`. `name_problem` says why a name cannot be used, or returns "".

        `save` stores the finished event. If it fails, the form stays open.
        """
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._original = event
        self._name_problem = name_problem
        self._save = save
        self._has_typed_step = False
        self._fields: dict[str, QWidget] = {}
        self.notes: dict[str, QLabel] = {}

        self._make_fields(event)
        name_form = self._form(name=(tr("Name"), self.name))
        self._scroll_area = scroll_area_for(self._make_boxes())
        buttons = ok_and_cancel_buttons(self, self._submit, tr("Save"))
        heading = label(title, "title")
        top_row = row(heading, name_form, spacing=24)
        top_row.setAlignment(heading, Qt.AlignmentFlag.AlignTop)
        top_row.setStretchFactor(name_form, 1)
        layout = column(top_row, self._scroll_area, buttons, margin=18)
        layout.setStretchFactor(self._scroll_area, 1)
        self.setLayout(layout)
        self._connect_fields()
        self._check()
        self.name.setFocus()
        self.name.selectAll()
        fit_to_screen(self, *_SIZE)

    # Making the form

    def _make_fields(self, event: TournamentFormat) -> None:
        self.name = QLineEdit(event.name)
        self.numbers = {
            key: whole_number_field(0, _FIELD_LIMIT, getattr(event, key)) for key in _WHOLE_NUMBERS
        }
        self.numbers["max_bet"].setSpecialValueText(tr("None"))
        self.numbers["seconds"].setSpecialValueText(tr("No clock"))
        self.numbers["seconds"].setSingleStep(MIN_SECONDS)
        self.numbers["starting_chips"].setSingleStep(_CHIPS_STEP)
        banker_rules = {
            BankerRule.COMMISSION.value: tr("Commission"),
            BankerRule.SIX_PAYS_HALF.value: tr("Banker 6 pays half"),
            BankerRule.THREE_CARD_7_PUSHES.value: tr("A three-card 7 pushes"),
        }
        self.banker = drop_down(banker_rules, event.banker.value)
        self.commission = decimal_field(0, _FIELD_LIMIT, float(event.commission), _COMMISSION_STEP, "%")
        self.tie_pays = OptionButtons({pay: tr("{pay} to 1", pay=pay) for pay in TIE_PAYS}, event.tie_pays)
        self.tie_beside = checkbox(tr("Allow a Tie bet beside Player or Banker"), event.tie_beside)

    def _make_boxes(self) -> QLayout:
        numbers = self.numbers
        table = self._form(
            seats=(tr("Players at the table"), numbers["seats"]),
            advancing=(tr("Players who advance"), numbers["advancing"]),
            stages=(tr("Stages, including the final"), numbers["stages"]),
            hands=(tr("Hands in each stage"), numbers["hands"]),
            seconds=(tr("Seconds to bet"), numbers["seconds"]),
        )
        bets = self._form(
            starting_chips=(tr("Starting chips"), numbers["starting_chips"]),
            min_bet=(tr("Minimum bet"), numbers["min_bet"]),
            max_bet=(tr("Maximum bet"), numbers["max_bet"]),
            bet_step=(tr("Bets in steps of"), numbers["bet_step"]),
            secret_bets=(tr("Secret bets in each stage"), numbers["secret_bets"]),
        )
        banker = self._form(
            banker=(tr("Rule for a Banker win"), self.banker), commission=(tr("Commission"), self.commission)
        )
        tie = self._form(tie_pays=(tr("Tie pays"), self.tie_pays))
        grid = grid_layout(column_gap=10, row_gap=10)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.addWidget(titled_box(tr("Players and hands"), table, STRETCH), 0, 0)
        grid.addWidget(titled_box(tr("Chips and bets"), bets, STRETCH), 0, 1)
        grid.addWidget(titled_box(tr("Banker"), banker, STRETCH), 1, 0)
        grid.addWidget(titled_box(tr("Tie"), tie, self.tie_beside, STRETCH), 1, 1)
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(0, 1)
        return grid

    def _form(self, **rows: tuple[str, QWidget]) -> QFormLayout:
        """Return a layout of captions and fields, in which each field has a hidden message under it."""
        layout = form_layout(*rows.values())
        for index, (key, (_, field)) in enumerate(rows.items()):
            self._fields[key] = field
            self.notes[key] = label(wrap=True)
            self.notes[key].hide()
            # Each earlier field has taken two rows.
            layout.insertRow(2 * index + 1, self.notes[key])
        return layout

    @property
    def _number_fields(self) -> dict[str, WholeNumberSpinBox | DecimalSpinBox]:
        return {**self.numbers, "commission": self.commission}

    def _connect_fields(self) -> None:
        self.numbers["min_bet"].valueChanged.connect(self._fit_step_to_limits)
        self.numbers["max_bet"].valueChanged.connect(self._fit_step_to_limits)
        self.numbers["bet_step"].valueChanged.connect(self._on_step_changed)
        for field in self._number_fields.values():
            field.valueChanged.connect(self._check)
            field.typing.changed.connect(self._check)
            # A number field clears its description for screen readers when it is left.
            field.editingFinished.connect(self._check)
        self.name.textChanged.connect(self._check)
        self.banker.currentIndexChanged.connect(self._check)

    # Reading and checking the form

    @property
    def entered(self) -> TournamentFormat:
        """The event that the fields describe, even if it could not be played."""
        numbers: dict[str, Any] = {key: field.value() for key, field in self.numbers.items()}
        event = replace(
            self._original,
            name=one_line(self.name.text()),
            banker=BankerRule(self.banker.currentData()),
            tie_pays=self.tie_pays.chosen,
            tie_beside=self.tie_beside.isChecked(),
            **numbers,
        )
        # A commission that is not taken cannot be corrected, so whatever was typed there is left out.
        if event.banker is BankerRule.COMMISSION:
            return replace(event, commission=self.commission.exact)
        return event

    def _problems(self) -> dict[str, str]:
        """Return a message for each field that is wrong, in the order of the form."""
        event = self.entered
        problems = event.problems()
        problems["name"] = self._name_problem(event.name)
        for key, field in self._number_fields.items():
            if field.isEnabled() and field.typing.problem:
                problems[key] = field.typing.problem
        return {key: problems[key] for key in self._fields if problems.get(key)}

    def _check(self) -> None:
        """Show each problem under its field, and tell a screen reader of any that is new."""
        self.commission.setEnabled(self.entered.banker is BankerRule.COMMISSION)
        problems = self._problems()
        for key, note in self.notes.items():
            text = problems.get(key) or self._remark(key)
            if text and text != note.text():
                announce(self, text)
            show_or_hide_note(note, text, "error" if key in problems else "note")
            self._fields[key].setAccessibleDescription(text)

    def _remark(self, key: str) -> str:
        """Return an explanation of a value that is allowed, but whose effect may be a surprise."""
        event = self.entered
        if key == "bet_step" and not self._has_typed_step and event.bet_step != self._original.bet_step:
            return tr("The step was changed to suit your bet limits.")
        if key == "seconds" and event.seconds:
            return tr("If your time runs out, you bet the minimum on Banker.")
        return ""

    def _fit_step_to_limits(self) -> None:
        """Until the person sets the step, keep it at one that the minimum and the maximum allow."""
        if self._has_typed_step:
            return
        event = self.entered
        step = self._original.bet_step
        if event.min_bet % step or event.max_bet % step:
            step = event.fitting_step
        with QSignalBlocker(self.numbers["bet_step"]):
            self.numbers["bet_step"].setValue(step)

    def _on_step_changed(self) -> None:
        self._has_typed_step = True

    def _submit(self) -> None:
        """Save the event and close, or else go to the first field that is wrong."""
        problems = self._problems()
        if not problems:
            save = partial(self._save, self.entered)
            try_saving(save, report=partial(show_message, self), then=self.accept, refusals=(ValueError,))
            return
        key, problem = next(iter(problems.items()))
        self._fields[key].setFocus(Qt.FocusReason.TabFocusReason)  # This selects the field's text.
        self._scroll_area.ensureWidgetVisible(self.notes[key])
        announce(self, problem)
