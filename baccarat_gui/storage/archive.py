"""Every question that a page may ask of the history, and every change that it may make to it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from baccarat_gui.analysis import luck, streaks
from baccarat_gui.core.money import DOLLARS
from baccarat_gui.game.scorecard import Card
from baccarat_gui.importer.reading import RecordedShoe
from baccarat_gui.progress import Progress
from baccarat_gui.storage import clearing, highlights, recorded, review, scorecards
from baccarat_gui.storage.connections import READ, WRITE
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.export import export_bets, export_rounds
from baccarat_gui.storage.history import (
    Filter,
    StoredRound,
    StoredSeat,
    stored_rounds,
    stored_seats,
    table_names,
)
from baccarat_gui.storage.matching import Match, match_with_history
from baccarat_gui.storage.review import ListedShoe

T = TypeVar("T")
Job = Callable[[Progress], T]
_ROUNDS_BETWEEN_REPORTS = 256


class Archive:
    """For one thread. `reading` and `writing` make jobs for another."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def reading(self, work: Callable[["Archive", Progress], T]) -> Job[T]:
        """A job that sees the history as it stood when the job began."""

        def job(progress: Progress) -> T:
            with Database(self._database.path, READ) as database, database.transaction(writing=False):
                return work(Archive(database), progress)

        return job

    def writing(self, work: Callable[["Archive", Progress], T]) -> Job[T]:
        """A job that changes the history. No round may be dealt while it runs."""

        def job(progress: Progress) -> T:
            with Database(self._database.path, WRITE) as database:
                return work(Archive(database), progress)

        self._database.rescue_if_deleted()
        return job

    def seats(self) -> list[StoredSeat]:
        return stored_seats(self._database)

    def shoes(self, chosen: Filter, after: ListedShoe | None = None, count: int = 100) -> list[ListedShoe]:
        """One page, newest first."""
        return review.list_shoes(self._database, chosen, after, count)

    def table_names(self, shoe: int) -> list[str]:
        return table_names(self._database, shoe)

    def count(self, chosen: Filter) -> int:
        return review.count_rounds(self._database, chosen)

    def newest_round(self, chosen: Filter) -> int:
        """A number that rises whenever one of the chosen rounds is added or corrected."""
        return review.newest_round(self._database, chosen)

    def rounds(self, chosen: Filter) -> list[StoredRound]:
        return list(stored_rounds(self._database, chosen))

    def rounds_by_shoe(self, chosen: Filter, progress: Progress) -> Iterator[StoredRound]:
        """For any number of rounds."""
        return self._watched(stored_rounds(self._database, chosen, by_shoe=True), chosen, progress)

    def luck(self, chosen: Filter, progress: Progress) -> luck.Review:
        """In the filter's currency, or else in dollars: two are never added."""
        chosen = replace(chosen, currency=chosen.currency or DOLLARS)
        rounds = self._watched(review.staked_rounds(self._database, chosen), chosen, progress)
        return luck.review(rounds)

    def letters(self, chosen: Filter) -> Iterator[str]:
        return review.letters_of_shoes(self._database, chosen)

    def statistics(self, chosen: Filter, progress: Progress) -> streaks.Statistics:
        """The winners and streaks of every shoe that has a chosen hand, whatever its currency."""

        def shoes() -> Iterator[str]:
            for letters in self.letters(replace(chosen, currency=None)):
                progress(0)  # so that it can be cancelled
                yield letters

        return streaks.statistics(shoes())

    def standing(self, seat: int, progress: Progress, shoe: int | None = None) -> highlights.Standing:
        """A seat's records, and the highlights of the shoe in play or one that has just ended."""
        return highlights.standing(self._database, seat, progress, shoe)

    def keep_standing(self, found: highlights.Standing) -> None:
        highlights.keep(self._database, found)

    def export(self, path: Path, chosen: Filter, progress: Progress, *, bets: bool = False) -> None:
        """A row for each round, or for each bet."""
        seats = [seat for seat in self.seats() if chosen.seat in (None, seat.id)]
        export = export_bets if bets else export_rounds
        export(path, seats, self.rounds_by_shoe(chosen, progress), review.shoe_labels(self._database))

    def match_with_history(self, shoes: Sequence[RecordedShoe], file_name: str) -> list[Match]:
        return match_with_history(self._database, shoes, file_name)

    def save_import(
        self, shoes: Sequence[RecordedShoe], source: str, progress: Progress, matches: Sequence[Match] = ()
    ) -> int:
        return recorded.save_import(self._database, shoes, source, progress, matches)

    def scorecard(self, shoe_id: int | None) -> Card:
        return scorecards.load_scorecard(self._database, shoe_id)

    def save_scorecard(self, shoe_id: int | None, card: Card) -> int | None:
        return scorecards.save_scorecard(self._database, shoe_id, card)

    def rename_shoe(self, shoe_id: int, title: str) -> None:
        recorded.rename_shoe(self._database, shoe_id, title)

    def delete_recorded_shoe(self, shoe_id: int) -> None:
        clearing.delete_recorded_shoe(self._database, shoe_id)

    def clear(self) -> None:
        clearing.clear_history(self._database)

    def _watched(self, rounds: Iterator[T], chosen: Filter, progress: Progress) -> Iterator[T]:
        total = self.count(chosen)
        for count, each in enumerate(rounds):
            if count % _ROUNDS_BETWEEN_REPORTS == 0:
                progress(count / total)
            yield each
