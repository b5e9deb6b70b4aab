"""A person's own tables."""

from dataclasses import replace

from baccarat_gui.core.names import free_name
from baccarat_gui.core.rules import PRESETS, Rules, preset_names
from baccarat_gui.i18n import translatable
from baccarat_gui.storage import backups
from baccarat_gui.storage.codec import StoredRules, read_rules, store_rules
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.documents import Documents, Kind

_TABLE = Kind("table", translatable("Your table “{name}”"), StoredRules, store_rules, read_rules)


class OwnTables:
    """The tables that a person has saved. Every change is stored at once."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._documents = Documents(database, _TABLE)

    def load(self) -> dict[str, Rules]:
        """By name, in alphabetical order."""
        tables = self._documents.all()
        return {name: tables[name] for name in sorted(tables, key=str.casefold)}

    def taken_names(self) -> list[str]:
        """The names that a new table cannot have."""
        return [*preset_names(), *self.load()]

    def save(self, rules: Rules, replacing: str = "") -> None:
        """Store a table under its name. `replacing` is its old name, if it has been renamed."""
        self._documents.save(rules.name, rules, replacing=replacing)

    def delete(self, name: str) -> None:
        backups.make_backup(self._database.path, "before-delete")
        self._documents.delete(name)

    def keep(self, rules: Rules) -> None:
        """Save a table that is being left, so that its rules are not lost.

        Nothing is saved if it is a preset, or if a saved table has the same rules under any name.
        """
        saved = self.load()
        if rules in PRESETS.values() or any(replace(rules, name=name) == saved[name] for name in saved):
            return
        self.save(replace(rules, name=free_name(rules.name, self.taken_names())))
