"""Choosing among the presets and a person's own tables, and looking after the latter."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QMenu, QWidget

from baccarat_gui.core.rules import PRESETS, Rules, free_table_name, name_is_taken
from baccarat_gui.i18n import tr
from baccarat_gui.records.table_file import read_table, write_table
from baccarat_gui.records.writing import write_text
from baccarat_gui.ui.settings.rules_pages import RulesEditor
from baccarat_gui.ui.widgets.files import choose_file, save_file
from baccarat_gui.ui.widgets.kit import button, label, menu_button, row
from baccarat_gui.ui.widgets.messages import ask, ask_name, tell

_PRESETS = {rules.name: rules for rules in PRESETS.values()}


class TableChooser(QWidget):
    """An own table is edited in place. An edited preset is an unsaved table until it is given a name."""

    def __init__(self, editor: RulesEditor, current: Rules, own: dict[str, Rules]) -> None:
        super().__init__()
        self._editor = editor
        self.own = dict(own)
        self._own_name = current.name if own.get(current.name) == current else None
        self._unsaved_name = tr("Custom Table") if current.name in _PRESETS else current.name
        self.tables = QComboBox(
            maxVisibleItems=20,
            sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon,
        )
        self.tables.activated.connect(self._chosen)
        self._save = button(
            tr("Save as…"), lambda: ask_name(self, tr("Save table"), self._free_name(), self.save_as)
        )
        self.more = QMenu(self)
        self._rename = self.more.addAction(
            tr("Rename…"), lambda: ask_name(self, tr("Rename table"), self.rules.name, self.rename)
        )
        self._delete = self.more.addAction(tr("Delete…"), self.confirm_delete)
        self.more.addSeparator()
        self.more.addAction(
            tr("Import…"),
            lambda: choose_file(self, tr("Import a table"), "TOML (*.toml *.txt)", self.import_file),
        )
        self._export = self.more.addAction(
            tr("Export…"),
            lambda: save_file(self, tr("Export this table"), f"{self.rules.title}.toml", self.export_file),
        )
        self.tables.setAccessibleName(tr("Table"))
        layout = row(label(tr("Table"), "note"), self.tables, self._save, menu_button(tr("More…"), self.more))
        layout.setStretch(1, 1)
        self.setLayout(layout)
        editor.edited.connect(self._edited)
        editor.load(current)
        self._list()

    @property
    def rules(self) -> Rules:
        rules, _ = self._editor.read()
        if self._own_name is not None:
            return replace(rules, name=self._own_name)
        same = (preset for preset in _PRESETS.values() if replace(rules, name=preset.name) == preset)
        return next(same, replace(rules, name=self._unsaved_name))

    def _edited(self) -> None:
        if self._own_name is not None and not self._editor.read()[1]:
            self.own[self._own_name] = self.rules
        self._list()

    def _list(self) -> None:
        rules, possible = self.rules, not self._editor.read()[1]
        self._listed = [*_PRESETS.values(), *(self.own[name] for name in sorted(self.own, key=str.casefold))]
        self.tables.clear()
        self.tables.addItems([each.title for each in self._listed])
        if self._own_name is None and rules.name not in _PRESETS:
            self.tables.addItem(tr("{name} (not saved)", name=rules.name))
            self.tables.setCurrentIndex(len(self._listed))
        else:
            self.tables.setCurrentIndex([each.name for each in self._listed].index(rules.name))
        self._save.setEnabled(possible)
        self._export.setEnabled(possible)
        self._rename.setEnabled(possible and self._own_name is not None)
        self._delete.setEnabled(self._own_name is not None)

    def _chosen(self, index: int) -> None:
        if index < len(self._listed):
            self._select(self._listed[index])

    def _select(self, rules: Rules) -> None:
        self._own_name = rules.name if rules.name in self.own else None
        self._unsaved_name = tr("Custom Table")
        self._editor.load(rules)
        self._editor.edited.emit()

    def _free_name(self, wanted: str = "") -> str:
        return free_table_name(wanted or self.rules.title, self.own)

    def _keep(self, rules: Rules) -> None:
        if problem := rules.problems().get("name"):
            raise ValueError(problem)
        if name_is_taken(rules.name, self.own):
            raise ValueError(tr("Another table has that name"))
        self.own[rules.name] = rules
        self._select(rules)

    def save_as(self, name: str) -> None:
        self._keep(replace(self.rules, name=name))

    def rename(self, name: str) -> None:
        if (old := self.rules.name) != name:
            self.save_as(name)
            del self.own[old]
            self._list()

    def confirm_delete(self) -> None:
        ask(self, tr("Delete the table “{name}”?", name=self.rules.name), tr("Delete"), self.delete)

    def delete(self) -> None:
        del self.own[self.rules.name]
        self._select(Rules())

    def import_file(self, path: Path) -> None:
        try:
            rules = read_table(path)
        except ValueError as error:
            return tell(self, f"{path.name}\n\n{error}")
        if rules in self._listed:
            return self._select(rules)
        return self._keep(replace(rules, name=self._free_name(rules.name)))

    def export_file(self, path: Path) -> None:
        write_text(path, write_table(self.rules))
