"""Preferences, one document each. A document is named after its field of `Preferences`."""

from dataclasses import asdict
from typing import Any

from baccarat_gui.game.preferences import Preferences
from baccarat_gui.i18n import translatable
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.documents import Documents, Kind

_KINDS = {
    name: Kind[Any]("preference", translatable("One of your settings"), type(default))
    for name, default in asdict(Preferences()).items()
}


def load_preferences(database: Database) -> Preferences:
    """A preference that is missing or cannot be read takes its default."""
    stored = {name: Documents(database, kind).get(name) for name, kind in _KINDS.items()}
    values: dict[str, Any] = {name: value for name, value in stored.items() if value is not None}
    return Preferences(**values)


def save_preferences(database: Database, preferences: Preferences) -> None:
    with database.transaction():
        for name, value in asdict(preferences).items():
            Documents(database, _KINDS[name]).write(name, value)
