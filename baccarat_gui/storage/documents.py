"""Small named things that a person keeps: preferences, tables, betting systems."""

from collections.abc import Iterable, Mapping

from baccarat_gui.storage.database import Database


class Documents:
    """The documents of one kind, as JSON text by name."""

    def __init__(self, database: Database, kind: str) -> None:
        self._database = database
        self._kind = kind

    def load(self) -> dict[str, str]:
        return dict(self._database.rows("SELECT name, json FROM documents WHERE kind = ?", (self._kind,)))

    def one(self, name: str) -> str:
        """Raises `LookupError` if there is none."""
        rows = self._database.rows(
            "SELECT json FROM documents WHERE kind = ? AND name = ?", (self._kind, name)
        )
        return str(rows[0][0])

    def last_name(self) -> str | None:
        rows = self._database.rows("SELECT max(name) FROM documents WHERE kind = ?", (self._kind,))
        name: str | None = rows[0][0]
        return name

    def save(self, documents: Mapping[str, str], removed: Iterable[str] = ()) -> None:
        with self._database.transaction() as db:
            for name in removed:
                db.execute("DELETE FROM documents WHERE kind = ? AND name = ?", (self._kind, name))
            for name, text in documents.items():
                db.execute("INSERT OR REPLACE INTO documents VALUES (?, ?, ?)", (self._kind, name, text))
