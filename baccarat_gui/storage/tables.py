"""A person's own tables. A table is a named set of rules, bets and limits."""

from dataclasses import replace

from baccarat_gui.core.names import free_name, is_numbered_copy
from baccarat_gui.core.rules import PRESETS, Rules, preset_names
from baccarat_gui.i18n import translatable
from baccarat_gui.storage import backups, floor
from baccarat_gui.storage.codec import StoredRules, read_rules, store_rules
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.documents import DocumentKind, Documents

_TABLE = DocumentKind("table", translatable("Your table “{name}”"), StoredRules, store_rules, read_rules)


class OwnTables:
    """The tables that a person has saved. Every change is stored at once."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._documents = Documents(database, _TABLE)

    def load(self) -> dict[str, Rules]:
        """Return every table that can be read, by name, in alphabetical order."""
        tables = self._documents.all()
        return {name: tables[name] for name in sorted(tables, key=str.casefold)}

    def taken_names(self) -> list[str]:
        """Return the names that a new table cannot have."""
        return [*preset_names(), *self.load()]

    def as_listed(self, rules: Rules) -> Rules | None:
        """Return a table as the lobby lists it, or None if it is neither a preset nor saved.

        That is under its own name, unless `save_if_new` found that taken, and put a number after it.
        """
        if rules in PRESETS.values() or self._documents.get(rules.name) == rules:
            return rules
        for name in self._documents.names():
            if is_numbered_copy(name, rules.name) and self._documents.get(name) == replace(rules, name=name):
                return replace(rules, name=name)
        return None

    def listed_name(self, rules: Rules) -> str:
        """Return the name under which a table's shoe is kept."""
        return (self.as_listed(rules) or rules).name

    def save(self, rules: Rules, replacing: str = "") -> None:
        """Store a table under its name. `replacing` is its old name, if it has been renamed."""
        with self._database.transaction() as connection:
            if replacing and replacing != rules.name:
                self._documents.remove(replacing)
                floor.rename_table(connection, replacing, rules.name)
            self._documents.write(rules.name, rules)

    def delete(self, name: str) -> None:
        """Back up the game, and then delete the table and end its shoe."""
        backups.make_backup(self._database.path, "before-delete")
        with self._database.transaction() as connection:
            self._documents.remove(name)
            floor.remove_shoe(connection, name)

    def save_if_new(self, rules: Rules) -> None:
        """Save a table that is being left, unless it is listed, so that its rules and shoe are not lost."""
        if self.as_listed(rules) is None:
            self.save(replace(rules, name=free_name(rules.name, self.taken_names())))
