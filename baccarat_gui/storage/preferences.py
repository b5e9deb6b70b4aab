"""Preferences, one document each. A document is named after its field of `Preferences`."""

from dataclasses import asdict
from typing import Any

from baccarat_gui.game.preferences import Preferences
from baccarat_gui.i18n import translatable
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.documents import DocumentKind, Documents

# Each preference is stored as the same type as its default.
_KIND_OF_PREFERENCE = {
    name: DocumentKind[Any]("preference", translatable("One of your settings"), type(default))
    for name, default in asdict(Preferences()).items()
}


def load_preferences(database: Database) -> Preferences:
    """Return the stored preferences. One that is missing or cannot be read takes its default."""
    values = {}
    for name, kind in _KIND_OF_PREFERENCE.items():
        value = Documents(database, kind).get(name)
        if value is not None:
            values[name] = value
    return Preferences(**values)


def save_preferences(database: Database, preferences: Preferences) -> None:
    """Store every preference, in one transaction."""
    with database.transaction():
        for name, value in asdict(preferences).items():
            Documents(database, _KIND_OF_PREFERENCE[name]).write(name, value)
