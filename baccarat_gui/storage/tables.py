"""A person's own tables. A table is a named set of rules, bets and limits."""

from dataclasses import replace

from baccarat_gui.core.names import free_name
from baccarat_gui.core.rules import PRESETS, Rules, preset_names
from baccarat_gui.i18n import translatable
from baccarat_gui.storage import backups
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

    def save(self, rules: Rules, replacing: str = "") -> None:
        """Store a table under its name. `replacing` is its old name, if it has been renamed."""
        self._documents.save(rules.name, rules, replacing=replacing)

    def delete(self, name: str) -> None:
        """Back up the game, and then delete the table."""
        backups.make_backup(self._database.path, "before-delete")
        self._documents.delete(name)

    def save_if_new(self, rules: Rules) -> None:
        """Save a table that is being left, so that its rules are not lost.

        Nothing is saved if it is a preset, or if a saved table has the same rules under any name.
        """
        saved_tables = self.load()
        is_saved = any(replace(rules, name=name) == saved for name, saved in saved_tables.items())
        if is_saved or rules in PRESETS.values():
            return
        name = free_name(rules.name, self.taken_names())
        self.save(replace(rules, name=name))
