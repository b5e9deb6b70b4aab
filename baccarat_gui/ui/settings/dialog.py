"""The settings dialog. Rules and preferences take effect at OK."""

from PySide6.QtWidgets import QDialog, QTabWidget, QWidget

from baccarat_gui.i18n import tr
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.settings.preferences_page import PreferencesPage
from baccarat_gui.ui.settings.rules_editor import RulesEditor
from baccarat_gui.ui.settings.table_chooser import TableChooser
from baccarat_gui.ui.widgets.kit import (
    STRETCH,
    column,
    fit_to_screen,
    keep_room,
    label,
    row,
    scrolling,
    set_role,
)
from baccarat_gui.ui.widgets.messages import ask, ok_and_cancel, tell


class SettingsDialog(QDialog):
    def __init__(self, parent: QWidget, context: Context, *, building: bool = False) -> None:
        super().__init__(parent, modal=True)
        self.setWindowTitle(tr("Settings"))
        self._presenter, self._model = context.presenter, context.preferences
        self.rules = RulesEditor(self)
        self.chooser = TableChooser(self.rules, context, building=building)
        self.preferences = PreferencesPage(context.preferences.now)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.rules.table_page, tr("Rules"))
        self.tabs.addTab(self.rules.bets, tr("Bets"))
        self.tabs.addTab(scrolling(column(self.rules.money)), tr("Money and chips"))
        self.tabs.addTab(scrolling(column(self.preferences)), tr("Play, look and sound"))
        self._hint = (
            tr("Choose any table, change what you like, then press “Save as…” to keep it.")
            if building
            else ""
        )
        self._problem = label(self._hint, "note", wrap=True)
        if building:
            self.tabs.setCurrentWidget(self.rules.bets)
        buttons = ok_and_cancel(self, self._submit)
        self._ok = buttons.buttons()[0]
        footer = row(self._problem, buttons)
        footer.setStretch(0, 1)
        top = row(label(tr("Settings"), "title"), STRETCH, self.chooser, spacing=24)
        top.setStretch(2, 2)
        keep_room(self.chooser)
        layout = column(top, row(self.tabs, self.rules.cost_panel, spacing=16), footer, margin=16, spacing=8)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.preferences.felt.changed.connect(self._show_cloth)
        self._show_cloth()
        self.tabs.currentChanged.connect(self._follow_the_tab)
        self.rules.edited.connect(self._review)
        self.chooser.chosen.connect(self._review)
        fit_to_screen(self, 1100, 580)

    def _follow_the_tab(self) -> None:
        """Preferences belong to no table."""
        for part in (self.chooser, self.rules.cost_panel):
            part.setHidden(self.tabs.currentWidget().isAncestorOf(self.preferences))

    def _show_cloth(self) -> None:
        self.rules.cost_panel.show_cloth(self.preferences.felt.chosen)

    def _review(self) -> None:
        _, problems = self.rules.read()
        if problems:
            text, role = next(iter(problems.values())), "error"
        elif warning := self._what_ok_does():
            text, role = warning, "warning"
        else:
            text, role = self._hint, "note"
        self._problem.setText(text)
        set_role(self._problem, role)
        self._ok.setEnabled(not problems)

    def _what_ok_does(self) -> str:
        said = []
        if self.chooser.changes_a_saved_table:
            text = tr(
                "Pressing OK saves these changes to “{name}”. To keep that table as it is, choose “Save as…”."
            )
            said.append(text.format(name=self.chooser.rules.name))
        if names := self.chooser.changes_left_behind:
            said.append(tr("Pressing OK will not save your changes to {names}.", names=tr(", ").join(names)))
        return " ".join(said)

    def _submit(self) -> None:
        if self.chooser.rules.decks == self._presenter.game.rules.decks:
            return self._apply()
        question = tr("Changing the number of decks ends this shoe and starts a new one.")
        return ask(self, question, tr("Start a new shoe"), self._apply)

    def _apply(self) -> None:
        try:
            self.chooser.save_changes()
        except StorageError as error:
            return tell(self, str(error))
        rules = self.chooser.rules
        if rules == self._presenter.game.rules or self._presenter.attempt(
            lambda flow: flow.change_rules(rules)
        ):
            self.accept()
            self._model.change(**self.preferences.read())
        return None
