"""Building a system as a sentence, while it plays a sample shoe."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from baccarat_gui.core.money import DOLLAR, currency_prefix
from baccarat_gui.core.validation import MAX_NAME_LENGTH
from baccarat_gui.files.settings_text import one_line
from baccarat_gui.files.system_file import write_system
from baccarat_gui.files.writing import write_text
from baccarat_gui.i18n import tr
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.systems.system import MAX_BANKROLL, System
from baccarat_gui.ui.lab.clauses import pick_part, staking_part
from baccarat_gui.ui.lab.findings import Settings
from baccarat_gui.ui.lab.sample import Sample, sample_trip
from baccarat_gui.ui.lab.sentence import Sentence
from baccarat_gui.ui.lab.shelf import Shelf
from baccarat_gui.ui.lab.words import trip_words
from baccarat_gui.ui.widgets.files import save_file
from baccarat_gui.ui.widgets.kit import (
    STRETCH,
    announce,
    button,
    column,
    fit_to_screen,
    grid,
    label,
    number,
    row,
    say,
    scrolling,
)
from baccarat_gui.ui.widgets.messages import ask, ok_and_cancel
from baccarat_gui.ui.widgets.numbers import number_fields, typing_problem


class Builder(QDialog):
    """It changes one of the shelf's own systems, and copies any other, to be compared `in_place_of` one."""

    def __init__(
        self,
        parent: QWidget,
        shelf: Shelf,
        system: System,
        settings: Settings,
        in_place_of: System | None = None,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Your system"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._shelf, self._settings, self._shoe = shelf, settings, 0
        self._in_place_of = in_place_of
        self._original = system if system in shelf.own.values() else None
        name = system.name if self._original else shelf.free_name(system.title)
        self.name = QLineEdit(name, maxLength=MAX_NAME_LENGTH)
        self.name.setAccessibleName(tr("Name"))
        self.name.selectAll()
        self.pick, self.staking = pick_part(system.pick, settings.rules), staking_part(system.staking)
        self.stop_win, self.stop_loss = (
            number(0, MAX_BANKROLL // DOLLAR, cents // DOLLAR, currency_prefix(settings.rules.currency), name)
            for cents, name in (
                (system.stop_win, tr("Stop when ahead by")),
                (system.stop_loss, tr("Stop when behind by")),
            )
        )
        stops = Sentence(
            tr("Stop when you are {win} ahead or {loss} behind. Use 0 for no limit."),
            {"win": self.stop_win, "loss": self.stop_loss},
        )
        parts = grid(16, 12)
        for line, (heading, part) in enumerate(
            (
                (tr("Name"), self.name),
                (tr("What to bet on"), self.pick),
                (tr("How much to bet"), self.staking),
                (tr("When to stop"), stops),
            )
        ):
            title = label(heading, "heading")
            title.setMinimumHeight(self.name.sizeHint().height())
            parts.addWidget(title, line, 0, Qt.AlignmentFlag.AlignTop)
            parts.addWidget(part, line, 1, Qt.AlignmentFlag.AlignTop)
        parts.setColumnStretch(1, 1)
        self.sample, self.story = Sample(), label(wrap=True)
        told = row(self.story, button(tr("Another shoe"), self._deal_another))
        told.setStretch(0, 1)
        body = column(parts, self.sample, spacing=14)
        body.setStretch(1, 1)
        delete = [button(tr("Delete…"), partial(self._confirm_delete, system))] if self._original else []
        footer = row(
            button(tr("Export…"), self._export),
            *delete,
            STRETCH,
            ok_and_cancel(self, self._submit, tr("Save")),
        )
        self.setLayout(column(scrolling(body), told, footer, margin=18))
        for part in (self.pick, self.staking, stops):
            part.changed.connect(self._play)
        for field in number_fields(self):
            field.typing.changed.connect(self._play)
        self._play()
        fit_to_screen(self, 1040, 590)

    def _system(self, name: str) -> System:
        if typed_wrongly := typing_problem(self):
            raise ValueError(typed_wrongly)
        win, loss = (field.value() * DOLLAR for field in (self.stop_win, self.stop_loss))
        system = System(name, self.pick.clause.read(), self.staking.clause.read(), win, loss)
        for problem in system.problems():
            raise ValueError(problem.text)
        return system

    def _play(self) -> None:
        try:
            system = self._system(one_line(self.name.text()) or tr("Your system"))
            terms = self._settings.terms([system])
            terms.check(system)
        except ValueError as error:
            self.sample.dim()
            return say(self.story, str(error))
        played = sample_trip(system, terms, self._shoe)
        self.sample.show_trip(played, terms.unit)
        self.sample.setAccessibleDescription(told := trip_words(played, system, terms))
        return say(self.story, told, "")

    def _deal_another(self) -> None:
        self._shoe += 1
        self._play()
        announce(self, self.story.text())

    def _finished_system(self) -> System | None:
        try:
            return self._system(one_line(self.name.text()))
        except ValueError as error:
            self._refuse(error)
        return None

    def _refuse(self, error: Exception) -> None:
        say(self.story, str(error))
        announce(self, str(error))

    def _submit(self) -> None:
        try:
            if system := self._finished_system():
                self._shelf.save(system, self._original or self._in_place_of)
                self.accept()
        except (ValueError, StorageError) as error:
            self._refuse(error)

    def _export(self) -> None:
        if system := self._finished_system():
            text = write_system(system)
            save_file(
                self, tr("Export the system"), f"{system.name}.toml", lambda path: write_text(path, text)
            )

    def _confirm_delete(self, system: System) -> None:
        def delete() -> None:
            try:
                self._shelf.delete(system)
                self.reject()
            except StorageError as error:
                self._refuse(error)

        ask(
            self,
            tr("Delete the system “{name}”? A backup is made first.", name=system.name),
            tr("Delete"),
            delete,
        )
