"""Everything kept in one data folder, open for play."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from baccarat_gui.core.cards import Card
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.computer_players import USUAL_COMPANIONS, Company
from baccarat_gui.game.game import Game
from baccarat_gui.game.ledger import Position
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.game.seats import FIRST_SEAT_NAME
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.game.sources import FromShoe, Source
from baccarat_gui.i18n import tr
from baccarat_gui.storage import backups
from baccarat_gui.storage.documents import Documents, Kind, keep_copy
from baccarat_gui.storage.errors import StorageError, UnreadableDocument
from baccarat_gui.storage.folder import GAME_FILE
from baccarat_gui.storage.opening import open_to_play
from baccarat_gui.storage.preferences import load_preferences, save_preferences
from baccarat_gui.storage.saved_game import SavedGame
from baccarat_gui.storage.tables import OwnTables

if TYPE_CHECKING:
    from baccarat_gui.storage.archive import Archive

T = TypeVar("T")
_SECONDS_BETWEEN_BACKUPS = 300


def _shuffled_by(shuffler: Shuffler, position: Position) -> Position:
    def renewable(source: Source) -> Source:
        assert source.shoe is not None
        return FromShoe(source.shoe, shuffler)

    unshown = position.unshown and replace(position.unshown, after=renewable(position.unshown.after))
    return replace(position, source=renewable(position.source), unshown=unshown)


class Store:
    """The caller holds the folder's lock."""

    def __init__(self, folder: Path) -> None:
        self.database = open_to_play(folder / GAME_FILE)
        # Told, from any thread, of trouble that no caller is there to catch.
        self.on_trouble: Callable[[StorageError], object] = lambda _: None
        self.database.on_rescue = self._report_rescue
        self.database.on_unreadable = self._report_unreadable
        # Those found since the start, by kind and name, until the person has seen the report.
        self.unreadable: dict[tuple[str, str], UnreadableDocument] = {}
        self.folder = folder
        self._saved = SavedGame(self.database)
        self.tables = OwnTables(self.database)
        self._backup: threading.Thread | None = None
        self._next_backup = 0.0
        self._closed = False
        try:
            self._opened_at_version = self._data_version()
            self._position = self._saved.load()
            self.preferences = load_preferences(self.database)
        except StorageError:
            self.database.close()
            raise

    def open_game(
        self,
        shuffler: Shuffler,
        table: Rules | None = None,
        first: Sequence[Card] = (),
        company: int | None = None,
    ) -> Game:
        """The stored game, or a new one. A new one begins at `table`, with the `first` cards on top."""
        if self._position is None:
            rules = table or Rules()
            shoe = shuffler.shoe(rules, 1, first)
            self._saved.begin(
                rules,
                shoe,
                FIRST_SEAT_NAME,
                self.preferences.starting_bankroll,
                Company(USUAL_COMPANIONS).fitted(rules, 1),
            )
            self._position = self._saved.load()
            assert self._position is not None
            table, first = None, ()
        game = Game(_shuffled_by(shuffler, self._position), self._saved)
        if table and table != game.rules:
            self.tables.keep(game.rules)
        if first or (table and table.decks != game.rules.decks):
            # Refuse impossible cards before anything changes; then close the old shoe's last round.
            shuffler.shoe(table or game.rules, 0, first)
            game.finish_round()
            game.new_shoe(table, first)
        elif table:
            if not table.keeps_money_as(game.rules):
                game.finish_round()
            game.change_rules(table)
        if company is not None and game.company != game.company.of(company):
            game.finish_round()
            game.invite(company)
        self.database.checkpoint()
        return game

    def save_preferences(self, preferences: Preferences) -> None:
        """They take effect even if they cannot be saved."""
        if preferences != self.preferences:
            self.preferences = preferences
            save_preferences(self.database, preferences)

    @cached_property
    def archive(self) -> "Archive":
        # Loaded on first use, because it brings NumPy.
        from baccarat_gui.storage.archive import Archive

        return Archive(self.database)

    @property
    def path(self) -> Path:
        return self.database.path

    @property
    def shoe_in_play(self) -> int:
        return int(self.database.rows("SELECT shoe FROM game")[0][0])

    def documents(self, kind: Kind[T]) -> Documents[T]:
        return Documents(self.database, kind)

    def acknowledge_unreadable(self) -> None:
        """Keep a copy of each document that was reported as unreadable, so that it is not reported again."""
        if self.unreadable:
            with self.database.transaction():
                for item in self.unreadable.values():
                    keep_copy(self.database, item.kind, item.name, item.text)
            self.unreadable.clear()

    def back_up(self, kind: str) -> None:
        backups.make_backup(self.database.path, kind)

    def restore(self, backup: Path) -> None:
        """Back up this game, put a backup in its place, and close. A new `Store` then opens that game.

        If it raises `StorageError`, the game is as it was and the store is still open.
        """
        self._wait_for_backup()
        self.database.rescue_if_deleted()
        backups.restore(self.database.path, backup, self.database.connection)
        self.database.checkpoint()
        self.database.close()
        self._closed = True

    def _wait_for_backup(self) -> None:
        if self._backup:
            self._backup.join()

    def back_up_if_due(self) -> None:
        """Copy the game in the background, at most once in five minutes."""
        if time.monotonic() >= self._next_backup and self._file_is_there():
            self.postpone_backup()
            self._backup = threading.Thread(target=self._back_up, daemon=True)
            self._backup.start()

    def postpone_backup(self) -> None:
        self._next_backup = time.monotonic() + _SECONDS_BETWEEN_BACKUPS

    def _file_is_there(self) -> bool:
        try:
            self.database.rescue_if_deleted()
        except StorageError as error:
            self._report(error)
            return False
        return True

    def _back_up(self) -> None:
        try:
            self.back_up("routine")
        except StorageError as error:
            self._report(error)

    def _report_rescue(self) -> None:
        text = tr(
            "The saved game was deleted or replaced while you were playing. Nothing was lost, and "
            "it has been saved again to {path}",
            path=self.database.path,
        )
        self._report(StorageError(text))

    def _report_unreadable(self, item: UnreadableDocument) -> None:
        if (item.kind, item.name) not in self.unreadable:
            self.unreadable[item.kind, item.name] = item
            logging.getLogger(__name__).warning("Cannot read %s %r: %s", item.kind, item.name, item.reason)
            self.on_trouble(item)

    def _report(self, trouble: StorageError) -> None:
        logging.getLogger(__name__).warning("%s", trouble)
        self.on_trouble(trouble)

    def _data_version(self) -> object:
        with suppress(StorageError):
            return self.database.rows("PRAGMA data_version")
        return None

    def close(self) -> None:
        """Leave the file whole by itself, and backed up if anything has changed."""
        if self._closed:
            return
        self._closed = True
        self._wait_for_backup()
        # Imports write through connections of their own, which only the data version shows.
        changed = self.database.connection.total_changes or self._data_version() != self._opened_at_version
        if self._file_is_there() and not backups.suspect_marker(self.database.path).exists():
            self.database.checkpoint()
            if changed:
                self._back_up()
        self.database.close()
