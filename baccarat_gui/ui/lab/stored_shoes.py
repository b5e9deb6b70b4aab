"""Stored shoes as trips."""

from dataclasses import dataclass, field
from itertools import groupby, islice
from typing import NamedTuple

from baccarat_gui.analysis.dealer import packed
from baccarat_gui.analysis.simulation import MAX_ROUNDS, Run
from baccarat_gui.core.hands import Result
from baccarat_gui.i18n import tr
from baccarat_gui.progress import Progress
from baccarat_gui.storage.archive import Archive
from baccarat_gui.storage.history import Filter
from baccarat_gui.systems.system import System


class TripLocation(NamedTuple):
    """Where a trip's rounds are stored."""

    shoe: int
    first: int
    last: int
    rounds: int


@dataclass
class StoredTrips:
    shoes: list[bytes] = field(default_factory=list)
    places: list[TripLocation] = field(default_factory=list)
    left_out: int = 0
    systems: tuple[System, ...] = ()  # those that can play them
    lacking: list[str] = field(default_factory=list)  # the titles of those that some shoe did not suit


def results_at(place: TripLocation, newest_round: int, archive: Archive, _: Progress) -> list[Result]:
    """A trip's results, if they are still those that were stored when `newest_round` was the newest."""
    chosen = Filter(shoe=place.shoe, hands=range(place.first, place.last + 1))
    rounds = archive.rounds(chosen)
    if len(rounds) != place.rounds or archive.newest_round(chosen) > newest_round:
        raise ValueError(
            tr("That shoe may have changed since the last run. Press Run to update the results.")
        )
    return [stored.result for stored in rounds]


def load_trips(chosen: Filter, run: Run, archive: Archive, progress: Progress) -> StoredTrips:
    """A system that no shoe suits is left out. The others play the shoes that suit them all."""
    trips: list[tuple[bytes, TripLocation, set[System]]] = []
    rounds = archive.rounds_by_shoe(chosen, progress)
    for shoe, own in groupby(rounds, lambda stored: stored.shoe):
        while trip := list(islice(own, MAX_ROUNDS)):
            results = [stored.result for stored in trip]
            suited = {system for system in run.systems if system.can_play(results, run.terms.rules)}
            trips.append(
                (packed(results), TripLocation(shoe, trip[0].hand, trip[-1].hand, len(trip)), suited)
            )
    if not trips:
        raise ValueError(tr("There are no shoes to play. Choose other shoes."))
    found = StoredTrips(
        systems=tuple(system for system in run.systems if any(system in suited for *_, suited in trips)),
        lacking=[system.title for system in run.systems if any(system not in suited for *_, suited in trips)],
    )
    for cards, place, suited in trips:
        if suited and suited.issuperset(found.systems):
            found.shoes.append(cards)
            found.places.append(place)
        else:
            found.left_out += 1
    if not found.shoes:
        raise ValueError(
            tr("These shoes do not record the cards that decide these bets. Choose other shoes.")
        )
    return found
