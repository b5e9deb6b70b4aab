"""The Settings dialog, which edits the table's rules and the person's preferences."""

from functools import partial

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QTabWidget, QWidget

from baccarat_gui.game.game_flow import GameFlow
from baccarat_gui.i18n import tr
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.saving import try_saving
from baccarat_gui.ui.settings.preferences_page import PreferencesPage
from baccarat_gui.ui.settings.rules_editor import RulesEditor
from baccarat_gui.ui.settings.table_chooser import TableChooser
from baccarat_gui.ui.widgets.labels import label, set_role
from baccarat_gui.ui.widgets.layouts import (
    STRETCH,
    column,
    fit_to_screen,
    keep_space_when_hidden,
    row,
    scroll_area_for,
)
from baccarat_gui.ui.widgets.messages import ask_to_confirm, ok_and_cancel_buttons, show_message


class SettingsDialog(QDialog):
    """Four tabs that edit a table, and one for preferences. Edits take effect when OK is pressed.

    The list of tables is above the tabs, and the costs of the table's bets are beside them.
    """

    def __init__(self, parent: QWidget, context: PageContext, *, building: bool = False) -> None:
        """With `building`, the dialog opens on Bets, and edits make a new table instead of changing one."""
        super().__init__(parent, modal=True)
        self.setWindowTitle(tr("Settings"))
        self._presenter = context.presenter
        self._preference_model = context.preferences
        self.rules = RulesEditor(self)
        self.chooser = TableChooser(self.rules, context, building=building)
        self.preferences = PreferencesPage(context.preferences.current)
        self.tabs = self._make_tabs()

        self._hint = ""  # what the footer says while there is no problem and no warning
        if building:
            self._hint = tr("Choose any table, change what you like, then press “Save as…” to keep it.")
            self.tabs.setCurrentWidget(self.rules.bets)
        self._footer_note = label(self._hint, "note", wrap=True)
        buttons = ok_and_cancel_buttons(self, self._submit)
        self._ok_button = buttons.buttons()[0]
        self.setLayout(self._make_layout(buttons))

        self.preferences.felt.changed.connect(self._show_usual_felt)
        self._show_usual_felt()
        self.tabs.currentChanged.connect(self._show_or_hide_table_controls)
        self.rules.edited.connect(self._update_footer)
        self.chooser.table_loaded.connect(self._update_footer)
        fit_to_screen(self, 1100, 580)

    def _make_tabs(self) -> QTabWidget:
        tabs = QTabWidget()
        tabs.addTab(self.rules.rules_page, tr("Rules"))
        tabs.addTab(self.rules.bets, tr("Bets"))
        tabs.addTab(scroll_area_for(column(self.rules.money)), tr("Money and chips"))
        tabs.addTab(scroll_area_for(column(self.rules.felt)), tr("Felt"))
        tabs.addTab(scroll_area_for(column(self.preferences)), tr("Play, look and sound"))
        return tabs

    def _make_layout(self, buttons: QDialogButtonBox) -> QLayout:
        header = row(label(tr("Settings"), "title"), STRETCH, self.chooser, spacing=24)
        header.setStretchFactor(self.chooser, 2)
        keep_space_when_hidden(self.chooser)
        body = row(self.tabs, self.rules.cost_panel, spacing=16)
        footer = row(self._footer_note, buttons)
        footer.setStretchFactor(self._footer_note, 1)
        layout = column(header, body, footer, margin=16, spacing=8)
        layout.setStretchFactor(body, 1)
        return layout

    def _show_or_hide_table_controls(self) -> None:
        """Hide the list of tables and the costs on the tab of preferences, which belong to no table."""
        showing_preferences = self.tabs.currentWidget().isAncestorOf(self.preferences)
        self.chooser.setHidden(showing_preferences)
        self.rules.cost_panel.setHidden(showing_preferences)

    def _show_usual_felt(self) -> None:
        """Give the editor the usual felt that is selected in the preferences."""
        self.rules.show_usual_felt(self.preferences.felt.chosen)

    def _update_footer(self) -> None:
        """Show the first problem with the rules, or else a warning or the hint. A problem disables OK."""
        problems = list(self.rules.problems.values())
        if problems:
            self._show_in_footer(problems[0], role="error")
        elif warning := self._warning_about_ok():
            self._show_in_footer(warning, role="warning")
        else:
            self._show_in_footer(self._hint, role="note")
        self._ok_button.setEnabled(not problems)

    def _show_in_footer(self, text: str, role: str) -> None:
        self._footer_note.setText(text)
        set_role(self._footer_note, role)

    def _warning_about_ok(self) -> str:
        """Say whether OK would overwrite a saved table or discard changes. If neither, return ""."""
        sentences = []
        if self.chooser.changes_a_saved_table:
            text = tr(
                "Pressing OK saves these changes to “{name}”. To keep that table as it is, choose “Save as…”."
            )
            sentences.append(text.format(name=self.chooser.rules.name))
        other_titles = self.chooser.titles_of_other_changed_tables
        if other_titles:
            names = tr(", ").join(other_titles)
            sentences.append(tr("Pressing OK will not save your changes to {names}.", names=names))
        return " ".join(sentences)

    def _submit(self) -> None:
        """Act on OK. If that would end the shoe (the cards that are being dealt from), ask first."""
        keeps_decks = self.chooser.rules.decks == self._presenter.game.rules.decks
        if keeps_decks or not self.chooser.edits_table_in_play:
            self._save_and_apply()
            return
        question = tr("Changing the number of decks ends this shoe and starts a new one.")
        ask_to_confirm(self, question, tr("Start a new shoe"), self._save_and_apply)

    def _save_and_apply(self) -> None:
        try_saving(self.chooser.save_changes, report=partial(show_message, self), then=self._apply)

    def _apply(self) -> None:
        """Change the table in play or move to another, close the dialog, and change the preferences.

        If that fails, the presenter reports why. The dialog stays open, and no preference changes.
        """
        rules = self.chooser.rules
        if rules != self._presenter.game.rules:
            play_at = GameFlow.change_rules if self.chooser.edits_table_in_play else GameFlow.move_to_table
            was_changed = self._presenter.attempt(lambda flow: play_at(flow, rules))
            if not was_changed:
                return
        self.accept()
        self._preference_model.change(**self.preferences.read())
