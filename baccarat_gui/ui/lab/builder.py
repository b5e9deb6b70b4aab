"""The dialog in which a person builds a betting system from sentences, and sees it play a sample shoe."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLayout, QLineEdit, QWidget

from baccarat_gui.core.money import DOLLAR, currency_prefix
from baccarat_gui.core.validation import MAX_NAME_LENGTH
from baccarat_gui.files.settings_text import one_line
from baccarat_gui.files.system_file import write_system
from baccarat_gui.files.writing import write_text
from baccarat_gui.i18n import tr
from baccarat_gui.systems.system import MAX_BANKROLL, System
from baccarat_gui.ui.lab.findings import ComparisonSettings
from baccarat_gui.ui.lab.lab_systems import LabSystems
from baccarat_gui.ui.lab.pick_clauses import pick_chooser
from baccarat_gui.ui.lab.sample import SampleShoeView, sample_trip
from baccarat_gui.ui.lab.sentence import Sentence
from baccarat_gui.ui.lab.staking_clauses import staking_chooser
from baccarat_gui.ui.lab.words import trip_text
from baccarat_gui.ui.saving import try_saving
from baccarat_gui.ui.widgets.controls import button
from baccarat_gui.ui.widgets.file_dialogs import choose_file_to_save
from baccarat_gui.ui.widgets.labels import announce, label, show_or_hide_note
from baccarat_gui.ui.widgets.layouts import STRETCH, column, fit_to_screen, grid_layout, row, scroll_area_for
from baccarat_gui.ui.widgets.messages import ask_to_confirm, ok_and_cancel_buttons
from baccarat_gui.ui.widgets.number_fields import (
    WholeNumberSpinBox,
    number_fields,
    typing_problem,
    whole_number_field,
)


class SystemBuilder(QDialog):
    """Edits one of the person's saved systems. Given any other system, it edits a copy with a new name.

    A saved copy joins the lab's comparison. If `in_place_of` is given, the copy takes that system's place.
    """

    def __init__(
        self,
        parent: QWidget,
        lab_systems: LabSystems,
        system: System,
        settings: ComparisonSettings,
        in_place_of: System | None = None,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Your system"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._lab_systems = lab_systems
        self._settings = settings
        self._in_place_of = in_place_of
        self._saved_system = system if system in lab_systems.own_systems.values() else None
        self._sample_shoe_number = 0

        name = system.name if self._saved_system else lab_systems.free_name(system.title)
        self.name = QLineEdit(name, maxLength=MAX_NAME_LENGTH)
        self.name.setAccessibleName(tr("Name"))
        self.name.selectAll()
        self.pick = pick_chooser(system.pick, settings.rules)
        self.staking = staking_chooser(system.staking)
        self.stop_win = self._amount_box(system.stop_win, tr("Stop when ahead by"))
        self.stop_loss = self._amount_box(system.stop_loss, tr("Stop when behind by"))
        self._stops = Sentence(
            tr("Stop when you are {win} ahead or {loss} behind. Use 0 for no limit."),
            {"win": self.stop_win, "loss": self.stop_loss},
        )
        self.sample = SampleShoeView()
        # Says how the sample shoe went, or what is wrong with the system.
        self.message = label(wrap=True)
        self._lay_out()

        for part in (self.pick, self.staking, self._stops):
            part.changed.connect(self._play_sample)
        for field in number_fields(self):
            field.typing.changed.connect(self._play_sample)
        self._play_sample()
        fit_to_screen(self, 1040, 590)

    def _amount_box(self, cents: int, name: str) -> WholeNumberSpinBox:
        prefix = currency_prefix(self._settings.rules.currency)
        return whole_number_field(0, MAX_BANKROLL // DOLLAR, cents // DOLLAR, prefix, name)

    def _lay_out(self) -> None:
        body = column(self._form(), self.sample, spacing=14)
        body.setStretch(1, 1)
        message_row = row(self.message, button(tr("Another shoe"), self._deal_another_shoe))
        message_row.setStretch(0, 1)
        left_buttons = [button(tr("Export…"), self._export)]
        if self._saved_system:
            left_buttons.append(button(tr("Delete…"), partial(self._confirm_delete, self._saved_system)))
        footer = row(*left_buttons, STRETCH, ok_and_cancel_buttons(self, self._save, tr("Save")))
        self.setLayout(column(scroll_area_for(body), message_row, footer, margin=18))

    def _form(self) -> QLayout:
        """Put each part of the system beside its heading."""
        parts = (
            (tr("Name"), self.name),
            (tr("What to bet on"), self.pick),
            (tr("How much to bet"), self.staking),
            (tr("When to stop"), self._stops),
        )
        form = grid_layout(16, 12)
        for line, (title, part) in enumerate(parts):
            heading = label(title, "heading")
            heading.setMinimumHeight(self.name.sizeHint().height())
            form.addWidget(heading, line, 0, Qt.AlignmentFlag.AlignTop)
            form.addWidget(part, line, 1, Qt.AlignmentFlag.AlignTop)
        form.setColumnStretch(1, 1)
        return form

    def _read_system(self, name: str) -> System:
        """Return the system that the controls describe, or raise ValueError with its first problem."""
        if message := typing_problem(self):
            raise ValueError(message)
        system = System(
            name=name,
            pick=self.pick.clause.read(),
            staking=self.staking.clause.read(),
            stop_win=self.stop_win.value() * DOLLAR,
            stop_loss=self.stop_loss.value() * DOLLAR,
        )
        problem = next(system.problems(), None)
        if problem is not None:
            raise ValueError(problem.text)
        return system

    def _play_sample(self) -> None:
        """Play the system on the sample shoe, or say why it cannot be played. It needs no name for this."""
        try:
            system = self._read_system(one_line(self.name.text()) or tr("Your system"))
            setup = self._settings.trip_setup([system])
            setup.check(system)
        except ValueError as error:
            self.sample.dim()
            show_or_hide_note(self.message, str(error))
            return
        hands = sample_trip(system, setup, self._sample_shoe_number)
        self.sample.show_trip(hands, setup.unit)
        description = trip_text(hands, system, setup)
        self.sample.setAccessibleDescription(description)
        show_or_hide_note(self.message, description, role="")

    def _deal_another_shoe(self) -> None:
        self._sample_shoe_number += 1
        self._play_sample()
        announce(self, self.message.text())

    def _finished_system(self) -> System | None:
        """Return the system if it is fit to save. Otherwise show what is wrong, and return None."""
        try:
            return self._read_system(one_line(self.name.text()))
        except ValueError as error:
            self._show_error(str(error))
            return None

    def _show_error(self, message: str) -> None:
        show_or_hide_note(self.message, message)
        announce(self, message)

    def _save(self) -> None:
        system = self._finished_system()
        if system is None:
            return
        replacing = self._saved_system or self._in_place_of
        try_saving(
            partial(self._lab_systems.save, system, replacing),
            report=self._show_error,
            then=self.accept,
            refusals=(ValueError,),
        )

    def _export(self) -> None:
        system = self._finished_system()
        if system is None:
            return
        text = write_system(system)
        choose_file_to_save(
            self, tr("Export the system"), f"{system.name}.toml", lambda path: write_text(path, text)
        )

    def _confirm_delete(self, system: System) -> None:
        def delete() -> None:
            try_saving(partial(self._lab_systems.delete, system), report=self._show_error, then=self.reject)

        question = tr("Delete the system “{name}”? A backup is made first.", name=system.name)
        ask_to_confirm(self, question, tr("Delete"), delete)
