"""The list of tables at the top of Settings, with the commands that save, rename, delete, import and export.

A table is a preset, which comes with the game, or a saved table, which is the person's own. The table in play
is the one that the game is using. It may be neither, if the person changed a preset and did not save it.
"""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QMenu, QWidget

from baccarat_gui.core.names import free_name, is_among
from baccarat_gui.core.rules import PRESETS, Rules
from baccarat_gui.files.table_file import read_table, write_table
from baccarat_gui.files.writing import write_text
from baccarat_gui.i18n import tr
from baccarat_gui.ui.page.context import PageContext
from baccarat_gui.ui.saving import try_saving
from baccarat_gui.ui.settings.rules_editor import RulesEditor
from baccarat_gui.ui.widgets.controls import button, menu_button
from baccarat_gui.ui.widgets.file_dialogs import choose_file_to_open, choose_file_to_save
from baccarat_gui.ui.widgets.labels import label
from baccarat_gui.ui.widgets.layouts import row
from baccarat_gui.ui.widgets.messages import ask_for_name, ask_to_confirm, show_message
from baccarat_gui.ui.widgets.number_fields import typing_problem


class _ListedTable(NamedTuple):
    """One line of the list: a table as it is, or a changed version of one."""

    text: str
    original: Rules
    rules: Rules  # the same as `original`, unless this line is a changed version


class TableChooser(QWidget):
    """A drop-down list that puts a table in the `RulesEditor`, beside the "Save as…" and "More…" buttons.

    Editing never touches a saved table. The changed version is a separate line in the list until
    `save_changes` is called. Saving under a new name, renaming, deleting and importing are stored at once.
    """

    table_loaded = Signal()  # another table has been put in the editor

    def __init__(self, editor: RulesEditor, context: PageContext, *, building: bool = False) -> None:
        """With `building`, changes always make a new table, and never replace the table they started from."""
        super().__init__()
        self._building = building
        self._editor = editor
        self._context = context
        self._table_store = context.store.tables
        self.saved_tables = self._table_store.load()  # the saved tables, by name
        self._original = context.game.rules  # the table that is in the editor, as it was before any change
        self._changed_versions: dict[Rules, Rules] = {}  # keyed by the original
        self._listed_tables: list[_ListedTable] = []
        self._name_for_unsaved_table = ""  # the name under which an unsaved table in play has been saved

        self.table_list = QComboBox(
            maxVisibleItems=20,
            sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon,
        )
        self.table_list.setAccessibleName(tr("Table"))
        self._save_button = button(tr("Save as…"), self._ask_to_save_as)
        more_button = menu_button(tr("More…"), self._make_more_menu())
        layout = row(label(tr("Table"), "note"), self.table_list, self._save_button, more_button)
        layout.setStretchFactor(self.table_list, 1)
        self.setLayout(layout)

        self.table_list.activated.connect(self._on_table_selected)
        editor.edited.connect(self._on_edited)
        self._load_table(self._original)

    def _make_more_menu(self) -> QMenu:
        menu = QMenu(self)
        self._rename_action = menu.addAction(tr("Rename…"), self._ask_to_rename)
        self._delete_action = menu.addAction(tr("Delete…"), self.confirm_delete)
        menu.addSeparator()
        menu.addAction(tr("Import…"), self._choose_import_file)
        self._export_action = menu.addAction(tr("Export…"), self._choose_export_file)
        return menu

    # What is being edited

    @property
    def rules(self) -> Rules:
        """The table in the editor, under the name that it will have if OK is pressed.

        A new table that equals a preset becomes that preset. Otherwise a changed preset, or any changed
        table while building, is named "Custom Table", with a number if that name is taken.
        """
        rules = self._edited_rules
        if rules == self._original or self.changes_a_saved_table:
            return rules
        for preset in PRESETS.values():
            if replace(rules, name=preset.name) == preset:
                return preset
        if self._building or self._original in PRESETS.values():
            taken_names = [*self.saved_tables, self._table_in_play.name]
            return replace(rules, name=free_name(tr("Custom Table"), taken_names))
        return rules

    @property
    def edits_table_in_play(self) -> bool:
        """Whether OK would change the table in play, which keeps its shoe, and not move to another table."""
        if self._original.name == self._name_for_unsaved_table:
            return True
        versions_in_play = (self._table_in_play, self._table_store.as_listed(self._table_in_play))
        return self._original in versions_in_play and not self._building

    @property
    def changes_a_saved_table(self) -> bool:
        """Whether OK would overwrite a saved table with what is in the editor."""
        return self._original_is_saved and self._has_changes and not self._building

    @property
    def titles_of_other_changed_tables(self) -> list[str]:
        """The names of the other tables that have a changed version in the list. OK would not save those."""
        titles = []
        for listed in self._listed_tables:
            is_changed_version = listed.rules != listed.original
            if is_changed_version and listed.original != self._original:
                titles.append(listed.original.title)
        return titles

    @property
    def _edited_rules(self) -> Rules:
        """The rules in the editor, under the original's name."""
        return replace(self._editor.edited_rules, name=self._original.name)

    @property
    def _has_changes(self) -> bool:
        return self._edited_rules != self._original

    @property
    def _table_in_play(self) -> Rules:
        return self._context.game.rules

    @property
    def _original_is_saved(self) -> bool:
        return self._original in self.saved_tables.values()

    def _presets_and_saved_tables(self) -> list[Rules]:
        return [*PRESETS.values(), *self.saved_tables.values()]

    # The list

    def _load_table(self, original: Rules, changed_version: Rules | None = None) -> None:
        """Put a table in the editor: its changed version if one is given, or else the table as it is."""
        self._original = original
        self._editor.load(changed_version or original)
        if self._has_changes:
            self._changed_versions[original] = self._edited_rules
        self._refresh()
        self.table_loaded.emit()

    def _load_saved_table(self, name: str) -> None:
        self._load_table(self.saved_tables[name])

    def _on_table_selected(self, index: int) -> None:
        listed = self._listed_tables[index]
        self._load_table(listed.original, listed.rules)

    def _on_edited(self) -> None:
        """Remember the changed version, or forget it if the person has undone every change by hand."""
        if self._has_changes:
            self._changed_versions[self._original] = self._edited_rules
        else:
            self._changed_versions.pop(self._original, None)
        self._refresh()

    def _refresh(self) -> None:
        """Fill the list, select the line that is in the editor, and enable the commands that apply to it."""
        self._listed_tables = self._tables_to_list()
        self.table_list.clear()
        self.table_list.addItems([listed.text for listed in self._listed_tables])
        versions = [(listed.original, listed.rules) for listed in self._listed_tables]
        version_in_editor = (self._original, self._edited_rules)
        self.table_list.setCurrentIndex(versions.index(version_in_editor))

        is_playable = not self._editor.problems
        self._save_button.setEnabled(is_playable)
        self._export_action.setEnabled(is_playable)
        self._rename_action.setEnabled(self._original_is_saved)
        self._delete_action.setEnabled(self._original_is_saved)

    def _tables_to_list(self) -> list[_ListedTable]:
        """Return the presets, the saved tables and the table in play, each with any changed version."""
        titles = {table: table.title for table in self._presets_and_saved_tables()}
        if self._table_in_play not in titles:
            titles[self._table_in_play] = tr("{name} (not saved)", name=self._table_in_play.name)
        listed_tables = []
        for table, title in titles.items():
            listed_tables.append(_ListedTable(title, original=table, rules=table))
            changed_version = self._changed_versions.get(table)
            if changed_version is not None:
                changed_title = tr("{name} (changed)", name=table.title)
                listed_tables.append(_ListedTable(changed_title, original=table, rules=changed_version))
        return listed_tables

    # Saving and renaming

    def save_changes(self) -> None:
        """Store what OK stores: an unsaved table that is being left, and the changes to a saved table.

        This raises `StorageError` if the saved game cannot be written.
        """
        rules = self.rules
        # A table that is only being edited, or that has just been given a name, needs no copy.
        is_edited = self.edits_table_in_play and rules.name == self._table_in_play.name
        is_only_named = self.edits_table_in_play and rules == replace(self._table_in_play, name=rules.name)
        if not is_edited and not is_only_named:
            self._table_store.save_if_new(self._table_in_play)
        if self.changes_a_saved_table:
            self._table_store.save(rules)
        self._context.tables_changed.emit()

    def _check_typed_numbers(self) -> bool:
        """Return whether every number in the dialog can be read. If one cannot, go to it and say why."""
        problem = typing_problem(self.window(), focus_field=True)
        if problem:
            show_message(self, problem)
        return not problem

    def _ask_to_save_as(self) -> None:
        if not self._check_typed_numbers():
            return
        suggested_name = free_name(self.rules.title, self._table_store.taken_names())
        ask_for_name(self, tr("Save table"), suggested_name, self.save_as)

    def save_as(self, name: str) -> None:
        """Save what is in the editor as a new table. The table that it started from stays as it was.

        The errors of `_store_table` are left for the dialog that asked for the name to show.
        """
        self._store_table(replace(self._edited_rules, name=name))
        if self.edits_table_in_play and self._original not in self._presets_and_saved_tables():
            self._name_for_unsaved_table = name
        self._changed_versions.pop(self._original, None)
        self._load_saved_table(name)

    def _ask_to_rename(self) -> None:
        ask_for_name(self, tr("Rename table"), self._original.name, self.rename)

    def rename(self, name: str) -> None:
        """Rename the saved table that is in the editor. Any other changes to it still wait for OK.

        The errors of `_store_table` are left for the dialog that asked for the name to show.
        """
        if name == self._original.name:
            return
        self._store_table(replace(self._original, name=name), old_name=self._original.name)
        renamed_table = self.saved_tables[name]
        if self._original == self._table_in_play:
            self._context.presenter.attempt(lambda flow: flow.change_rules(renamed_table))
        elif self._original.name == self._name_for_unsaved_table:
            self._name_for_unsaved_table = name
        self._load_table(renamed_table, replace(self._edited_rules, name=name))

    def _store_table(self, rules: Rules, old_name: str = "") -> None:
        """Store a table under its name. `old_name` is given if the table is being renamed.

        This raises `ValueError` if the name is not allowed, and `StorageError` if the saved game cannot be
        written. Both have a message for the person.
        """
        name_problem = rules.problems().get("name")
        if name_problem:
            raise ValueError(name_problem)
        other_names = [name for name in self._table_store.taken_names() if name != old_name]
        if is_among(rules.name, other_names):
            raise ValueError(tr("Another table has that name. Choose a different one."))
        self._table_store.save(rules, old_name)
        self._reload_saved_tables()

    def _reload_saved_tables(self) -> None:
        """Read the saved tables again, and tell the other pages that they have changed."""
        self.saved_tables = self._table_store.load()
        self._context.tables_changed.emit()

    # Deleting

    def confirm_delete(self) -> None:
        """Ask whether to delete the table in the editor. If it is in play, the game moves to Classic."""
        question = tr(
            "Delete the table “{name}”? Your game will be backed up first.", name=self._original.name
        )
        if self._original == self._table_in_play:
            question += "\n\n"
            question += tr("You are playing at this table, so you will move to {table}.", table=Rules().title)
        ask_to_confirm(self, question, tr("Delete"), self._delete_table)

    def _delete_table(self) -> None:
        """Leave the table first, if it is in play, so that its shoe ends with it."""
        if self._original == self._table_in_play:
            has_moved = self._context.presenter.attempt(lambda flow: flow.move_to_table(Rules()))
            if not has_moved:
                return
        delete = partial(self._table_store.delete, self._original.name)
        try_saving(delete, report=partial(show_message, self), then=self._show_table_in_play)

    def _show_table_in_play(self) -> None:
        self._reload_saved_tables()
        self._load_table(self._table_in_play)

    # Table files

    def _choose_import_file(self) -> None:
        choose_file_to_open(self, tr("Import a table"), "TOML (*.toml *.txt)", self.import_file)

    def import_file(self, path: Path) -> None:
        """Put the table from a file in the editor. If the table is new, save it under a free name first."""

        def report(problem: str) -> None:
            show_message(self, f"{path.name}\n\n{problem}")

        try:
            rules = read_table(path)
        except ValueError as error:
            report(str(error))
            return
        if rules in self._presets_and_saved_tables():
            self._load_table(rules)
            return
        name = free_name(rules.name, self._table_store.taken_names())
        try_saving(
            partial(self._store_table, replace(rules, name=name)),
            report=report,
            then=partial(self._load_saved_table, name),
            refusals=(ValueError,),
        )

    def _choose_export_file(self) -> None:
        if self._check_typed_numbers():
            choose_file_to_save(self, tr("Export this table"), f"{self.rules.title}.toml", self.export_file)

    def export_file(self, path: Path) -> None:
        """Write the table in the editor to a table file, or raise `Unwritable`."""
        write_text(path, write_table(self.rules))
