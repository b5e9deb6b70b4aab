"""Everything kept in one data folder, open for play."""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from baccarat_gui.core.cards import Card
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.computer_players import DEFAULT_COMPUTER_PLAYERS, ComputerPlayers
from baccarat_gui.game.floor import ShoeInProgress
from baccarat_gui.game.game import Game
from baccarat_gui.game.ledger import GamePosition
from baccarat_gui.game.preferences import Preferences
from baccarat_gui.game.seats import FIRST_SEAT_NAME
from baccarat_gui.game.shuffler import Shuffler
from baccarat_gui.game.sources import RoundSource, ShoeSource
from baccarat_gui.i18n import tr
from baccarat_gui.storage import backups
from baccarat_gui.storage.documents import DocumentKind, Documents, keep_unreadable_copy
from baccarat_gui.storage.errors import StorageError, UnreadableDocument
from baccarat_gui.storage.floor import Floor
from baccarat_gui.storage.folder import GAME_FILE
from baccarat_gui.storage.opening import open_to_play
from baccarat_gui.storage.preferences import load_preferences, save_preferences
from baccarat_gui.storage.saved_game import SavedGame
from baccarat_gui.storage.tables import OwnTables

if TYPE_CHECKING:
    from baccarat_gui.storage.archive import Archive

T = TypeVar("T")
_SECONDS_BETWEEN_BACKUPS = 300


def _with_shuffler(position: GamePosition, shuffler: Shuffler) -> GamePosition:
    """Give a loaded position the shuffler from which its later shoes will come."""

    def source_with_shuffler(source: RoundSource) -> RoundSource:
        assert source.shoe is not None
        return ShoeSource(source.shoe, shuffler)

    pending_round = position.pending_round
    if pending_round is not None:
        pending_round = replace(pending_round, source_after=source_with_shuffler(pending_round.source_after))
    return replace(position, source=source_with_shuffler(position.source), pending_round=pending_round)


class Store:
    """An open saved game. It gives the game in play, the history, the preferences and the other documents.

    It also makes the routine backups. The caller must hold the folder's lock, and must close the store.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.database = open_to_play(folder / GAME_FILE)
        self.database.on_rescue = self._report_rescue
        self.database.on_unreadable = self._report_unreadable
        self.tables = OwnTables(self.database)
        # This is called, from any thread, with trouble that no caller is there to catch.
        self.on_trouble: Callable[[StorageError], object] = lambda _: None
        # The unreadable documents whose reports the person has not dismissed yet, by kind and name.
        self.unreadable: dict[tuple[str, str], UnreadableDocument] = {}
        self._ledger = SavedGame(self.database)
        self._backup_thread: threading.Thread | None = None
        self._next_backup_at = 0.0  # in seconds, by `time.monotonic`
        self._is_closed = False
        try:
            self._data_version_at_opening = self._data_version()
            self._position = self._ledger.load()
            self.preferences = load_preferences(self.database)
        except StorageError:
            self.database.close()
            raise

    def open_game(
        self,
        shuffler: Shuffler,
        table: Rules | None = None,
        first_cards: Sequence[Card] = (),
        computer_player_count: int | None = None,
    ) -> Game:
        """Return the stored game, or begin a new one.

        The other arguments are what the command line asked for, if anything: the table to play at, the
        cards to put on top of a new shoe, and the number of computer players.
        """
        if self._position is None:
            self._position = self._begin_game(shuffler, table or Rules(), first_cards)
            game = Game(_with_shuffler(self._position, shuffler), self._ledger)
        else:
            game = Game(_with_shuffler(self._position, shuffler), self._ledger)
            if table or first_cards:
                self._change_table_or_shoe(game, shuffler, table or game.rules, first_cards)
        if (
            computer_player_count is not None
            and game.computer_players != game.computer_players.with_wanted_count(computer_player_count)
        ):
            game.finish_round()
            game.set_computer_player_count(computer_player_count)
        self.database.checkpoint()
        return game

    def _begin_game(self, shuffler: Shuffler, rules: Rules, first_cards: Sequence[Card]) -> GamePosition:
        shoe = shuffler.make_shoe(rules, 1, first_cards)
        people_seated = 1
        computer_players = ComputerPlayers(DEFAULT_COMPUTER_PLAYERS).fitted_to(rules, people_seated)
        self._ledger.begin(rules, shoe, FIRST_SEAT_NAME, self.preferences.starting_bankroll, computer_players)
        position = self._ledger.load()
        assert position is not None
        return position

    def _change_table_or_shoe(
        self, game: Game, shuffler: Shuffler, rules: Rules, first_cards: Sequence[Card]
    ) -> None:
        """Move a stored game to the table that was asked for, and start a new shoe if that is needed."""
        if first_cards:
            # This trial shoe raises an error for impossible cards, before the game changes.
            shuffler.make_shoe(rules, 0, first_cards)
        # A table file that has been edited is still the same table, as long as it has the same name.
        names_of_table = (rules.name, self.tables.listed_name(rules))
        is_another_table = game.rules.name not in names_of_table
        if rules != game.rules:
            self.tables.save_if_new(game.rules)
        if is_another_table:
            game.finish_round()
            game.move_to_table(rules, first_cards)
        elif first_cards or rules.decks != game.rules.decks:
            game.finish_round()
            game.new_shoe(rules, first_cards)
        elif rules != game.rules:
            if not rules.handles_money_like(game.rules):
                game.finish_round()
            game.change_rules(rules)

    def look_at_table(self, rules: Rules, shuffler: Shuffler) -> ShoeInProgress | None:
        """Return the shoe at a table other than the one in play.

        If it needs a new shoe that cannot be stored, report that and return None.
        """
        try:
            return Floor(self.database).look_at(rules, shuffler)
        except StorageError as error:
            self._report(error)
            return None

    def save_preferences(self, preferences: Preferences) -> None:
        """Change the preferences. They take effect even if saving them raises an error."""
        if preferences != self.preferences:
            self.preferences = preferences
            save_preferences(self.database, preferences)

    @cached_property
    def archive(self) -> "Archive":
        """The history of shoes and hands."""
        # It is imported on first use, because it brings NumPy.
        from baccarat_gui.storage.archive import Archive

        return Archive(self.database)

    @property
    def path(self) -> Path:
        """The saved game's file."""
        return self.database.path

    @property
    def shoe_in_play(self) -> int:
        """The id, in the history, of the shoe on the table."""
        return int(self.database.value("SELECT shoe FROM game"))

    @property
    def hands_dealt(self) -> int:
        """The time on the floor's clock: how many hands have been dealt with the person at the table."""
        return int(self.database.value("SELECT clock FROM game"))

    def documents(self, kind: DocumentKind[T]) -> Documents[T]:
        return Documents(self.database, kind)

    def acknowledge_unreadable(self) -> None:
        """Keep a copy of each document that was reported as unreadable, so that it is not reported again."""
        if not self.unreadable:
            return
        with self.database.transaction():
            for document in self.unreadable.values():
                keep_unreadable_copy(self.database, document.kind, document.name, document.text)
        self.unreadable.clear()

    def back_up(self, kind: str) -> None:
        """Make a backup, and wait for it. `kind` says why, such as "before-delete"."""
        backups.make_backup(self.path, kind)

    def back_up_if_due(self) -> None:
        """Start a routine backup in the background, at most once in five minutes."""
        if time.monotonic() >= self._next_backup_at and self._ensure_file_exists():
            self.postpone_backup()
            self._backup_thread = threading.Thread(target=self._make_routine_backup, daemon=True)
            self._backup_thread.start()

    def postpone_backup(self) -> None:
        """Start the wait for the next routine backup again."""
        self._next_backup_at = time.monotonic() + _SECONDS_BETWEEN_BACKUPS

    def restore(self, backup: Path) -> None:
        """Back up this game, put a backup in its place, and close. A new `Store` then opens that game.

        If this raises `StorageError`, the game is as it was and the store is still open.
        """
        self._wait_for_backup()
        self.database.rescue_if_deleted()
        backups.restore(self.path, backup, self.database.connection)
        self.database.checkpoint()
        self.database.close()
        self._is_closed = True

    def close(self) -> None:
        """Leave the file complete without its log, and back it up if anything has changed."""
        if self._is_closed:
            return
        self._is_closed = True
        self._wait_for_backup()
        has_changed = self._has_changed()
        if self._ensure_file_exists() and not backups.suspect_marker(self.path).exists():
            self.database.checkpoint()
            if has_changed:
                self._make_routine_backup()
        self.database.close()

    def _has_changed(self) -> bool:
        if self.database.connection.total_changes:
            return True
        # Imports write through connections of their own, which only the data version shows.
        return self._data_version() != self._data_version_at_opening

    def _data_version(self) -> int | None:
        """Return a number that changes when another connection writes, or None if it cannot be read."""
        try:
            return int(self.database.value("PRAGMA data_version"))
        except StorageError:
            return None

    def _wait_for_backup(self) -> None:
        if self._backup_thread:
            self._backup_thread.join()

    def _ensure_file_exists(self) -> bool:
        """Write the game back if its file has been deleted. If that fails, report it and return False."""
        try:
            self.database.rescue_if_deleted()
        except StorageError as error:
            self._report(error)
            return False
        return True

    def _make_routine_backup(self) -> None:
        try:
            self.back_up("routine")
        except StorageError as error:
            self._report(error)

    def _report_rescue(self) -> None:
        text = tr(
            "The saved game was deleted or replaced while you were playing. Nothing was lost, and "
            "it has been saved again to {path}",
            path=self.path,
        )
        self._report(StorageError(text))

    def _report_unreadable(self, document: UnreadableDocument) -> None:
        if (document.kind, document.name) in self.unreadable:
            return
        self.unreadable[document.kind, document.name] = document
        logging.getLogger(__name__).warning(
            "Cannot read %s %r: %s", document.kind, document.name, document.reason
        )
        self.on_trouble(document)

    def _report(self, trouble: StorageError) -> None:
        logging.getLogger(__name__).warning("%s", trouble)
        self.on_trouble(trouble)
