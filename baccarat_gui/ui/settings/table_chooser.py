"""Choosing among the presets and a person's own tables, and saving, renaming and deleting their own."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QMenu, QWidget

from baccarat_gui.core.names import free_name, is_among
from baccarat_gui.core.rules import PRESETS, Rules
from baccarat_gui.files.table_file import read_table, write_table
from baccarat_gui.files.writing import write_text
from baccarat_gui.i18n import tr
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.ui.page.context import Context
from baccarat_gui.ui.settings.rules_editor import RulesEditor
from baccarat_gui.ui.widgets.files import choose_file, save_file
from baccarat_gui.ui.widgets.kit import button, label, menu_button, row
from baccarat_gui.ui.widgets.messages import ask, ask_name, tell
from baccarat_gui.ui.widgets.numbers import typing_problem


class _ListedTable(NamedTuple):
    """One line of the list: a table, or the changes that have been made to one."""

    text: str
    original: Rules
    rules: Rules


class TableChooser(QWidget):
    """The list of tables above the editor.

    Editing never touches a saved table: the changes are a line of their own in the list, until
    `save_changes`. Saving under a new name, renaming, deleting and importing are stored at once.
    """

    chosen = Signal()  # another table has been put in the editor

    def __init__(self, editor: RulesEditor, context: Context, *, building: bool = False) -> None:
        """When `building`, changes always make a new table and never replace the one that they began as."""
        super().__init__()
        self._building = building
        self._editor = editor
        self._context = context
        self._tables = context.store.tables
        self.own = self._tables.load()
        self._original = context.game.rules  # the table that is being edited, as it was
        self._changes: dict[Rules, Rules] = {}  # by the table that they were made to
        self._entries: list[_ListedTable] = []
        self.table_list = QComboBox(
            maxVisibleItems=20,
            sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon,
        )
        self.table_list.activated.connect(self._choose_entry)
        self._save = button(tr("Save as…"), self._ask_for_a_name)
        self.more = QMenu(self)
        self._rename = self.more.addAction(
            tr("Rename…"), lambda: ask_name(self, tr("Rename table"), self._original.name, self.rename)
        )
        self._delete = self.more.addAction(tr("Delete…"), self.confirm_delete)
        self.more.addSeparator()
        self.more.addAction(
            tr("Import…"),
            lambda: choose_file(self, tr("Import a table"), "TOML (*.toml *.txt)", self.import_file),
        )
        self._export = self.more.addAction(tr("Export…"), self._choose_export_file)
        self.table_list.setAccessibleName(tr("Table"))
        layout = row(
            label(tr("Table"), "note"), self.table_list, self._save, menu_button(tr("More…"), self.more)
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)
        editor.edited.connect(self._note_edit)
        self._edit(self._original, self._original)

    @property
    def rules(self) -> Rules:
        """The table as it stands in the editor. If that is a new table, it has a name of its own."""
        rules = self._in_the_editor
        if rules == self._original or self.changes_a_saved_table:
            return rules
        for preset in PRESETS.values():
            if replace(rules, name=preset.name) == preset:
                return preset
        if self._building or self._original in PRESETS.values():
            taken = [*self.own, self._in_play.name]
            return replace(rules, name=free_name(tr("Custom Table"), taken))
        return rules

    @property
    def changes_a_saved_table(self) -> bool:
        return self._original_is_saved and self._in_the_editor != self._original and not self._building

    @property
    def changes_left_behind(self) -> list[str]:
        """The names of the other tables that have changes in the list, which OK would not save."""
        changed = (entry.original for entry in self._entries if entry.rules != entry.original)
        return [rules.title for rules in changed if rules != self._original]

    @property
    def _in_the_editor(self) -> Rules:
        rules, _ = self._editor.read()
        return replace(rules, name=self._original.name)

    @property
    def _in_play(self) -> Rules:
        return self._context.game.rules

    @property
    def _original_is_saved(self) -> bool:
        return self._original in self.own.values()

    # The list

    def _edit(self, original: Rules, rules: Rules) -> None:
        self._original = original
        self._editor.load(rules)
        if self._in_the_editor != original:
            self._changes[original] = self._in_the_editor
        self._show_list()
        self.chosen.emit()

    def _choose_entry(self, index: int) -> None:
        entry = self._entries[index]
        self._edit(entry.original, entry.rules)

    def _note_edit(self) -> None:
        if self._in_the_editor != self._original:
            self._changes[self._original] = self._in_the_editor
        else:
            self._changes.pop(self._original, None)
        self._show_list()

    def _show_list(self) -> None:
        titles = {rules: rules.title for rules in (*PRESETS.values(), *self.own.values())}
        if self._in_play not in titles:
            titles[self._in_play] = tr("{name} (not saved)", name=self._in_play.name)
        self._entries = []
        for rules, title in titles.items():
            self._entries.append(_ListedTable(title, rules, rules))
            if rules in self._changes:
                changed = tr("{name} (changed)", name=rules.title)
                self._entries.append(_ListedTable(changed, rules, self._changes[rules]))
        self.table_list.clear()
        self.table_list.addItems([entry.text for entry in self._entries])
        listed = [(entry.original, entry.rules) for entry in self._entries]
        self.table_list.setCurrentIndex(listed.index((self._original, self._in_the_editor)))
        _, problems = self._editor.read()
        self._save.setEnabled(not problems)
        self._export.setEnabled(not problems)
        self._rename.setEnabled(self._original_is_saved)
        self._delete.setEnabled(self._original_is_saved)

    # Changes that are stored

    def save_changes(self) -> None:
        """Store what OK stores: the changes to a saved table, and an unsaved table that is being left."""
        rules = self.rules
        only_changes_the_table_in_play = self._original == self._in_play and rules.name == self._in_play.name
        if not only_changes_the_table_in_play:
            self._tables.keep(self._in_play)
        if self.changes_a_saved_table:
            self._tables.save(rules)
        self._context.tables_changed.emit()

    def _numbers_are_readable(self) -> bool:
        if problem := typing_problem(self.window(), go_there=True):
            tell(self, problem)
        return not problem

    def _choose_export_file(self) -> None:
        if self._numbers_are_readable():
            save_file(self, tr("Export this table"), f"{self.rules.title}.toml", self.export_file)

    def _ask_for_a_name(self) -> None:
        if not self._numbers_are_readable():
            return
        suggested = free_name(self.rules.title, self._tables.taken_names())
        ask_name(self, tr("Save table"), suggested, self.save_as)

    def _store(self, rules: Rules, replacing: str = "") -> None:
        """Raises ValueError, which says why, if the table cannot be saved under its name."""
        if problem := rules.problems().get("name"):
            raise ValueError(problem)
        if is_among(rules.name, (name for name in self._tables.taken_names() if name != replacing)):
            raise ValueError(tr("Another table has that name. Choose a different one."))
        try:
            self._tables.save(rules, replacing)
        except StorageError as error:
            raise ValueError(str(error)) from error
        self._reload()

    def _reload(self) -> None:
        self.own = self._tables.load()
        self._context.tables_changed.emit()

    def _move_to(self, rules: Rules) -> bool:
        return self._context.presenter.attempt(lambda flow: flow.change_rules(rules))

    def save_as(self, name: str) -> None:
        """Save what is in the editor as a new table. The table that it began as stays as it was."""
        rules = replace(self._in_the_editor, name=name)
        self._store(rules)
        self._changes.pop(self._original, None)
        self._edit(self.own[name], self.own[name])

    def rename(self, name: str) -> None:
        """Only the name is stored. Any changes in the editor still wait for OK."""
        if name == self._original.name:
            return
        self._store(replace(self._original, name=name), replacing=self._original.name)
        if self._original == self._in_play:
            self._move_to(self.own[name])
        self._edit(self.own[name], replace(self._in_the_editor, name=name))

    def confirm_delete(self) -> None:
        question = tr(
            "Delete the table “{name}”? Your game will be backed up first.", name=self._original.name
        )
        if self._original == self._in_play:
            question += "\n\n" + tr(
                "You are playing at this table, so you will move to {table}.", table=Rules().title
            )
            if self._in_play.decks != Rules().decks:
                question += " " + tr("Changing the number of decks ends this shoe and starts a new one.")
        ask(self, question, tr("Delete"), self._delete_table)

    def _delete_table(self) -> None:
        try:
            self._tables.delete(self._original.name)
        except StorageError as error:
            tell(self, str(error))
            return
        if self._original == self._in_play:
            self._move_to(Rules())
        self._reload()
        self._edit(self._in_play, self._in_play)

    def import_file(self, path: Path) -> None:
        try:
            rules = read_table(path)
            if rules not in (*PRESETS.values(), *self.own.values()):
                name = free_name(rules.name, self._tables.taken_names())
                self._store(replace(rules, name=name))
                rules = self.own[name]
        except ValueError as error:
            tell(self, f"{path.name}\n\n{error}")
            return
        self._edit(rules, rules)

    def export_file(self, path: Path) -> None:
        write_text(path, write_table(self.rules))
