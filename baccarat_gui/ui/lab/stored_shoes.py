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


class Place(NamedTuple):
    """Where a trip's rounds are stored."""

    shoe: int
    first: int
    last: int
    rounds: int


@dataclass
class StoredTrips:
    shoes: list[bytes] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    left_out: int = 0


def results_at(place: Place, archive: Archive, _: Progress) -> list[Result]:
    rounds = archive.rounds(Filter(shoe=place.shoe, hands=range(place.first, place.last + 1)))
    if len(rounds) != place.rounds:
        raise ValueError(tr("That shoe has been changed or deleted since the run"))
    return [stored.result for stored in rounds]


def load_trips(dealt_here: bool, run: Run, archive: Archive, progress: Progress) -> StoredTrips:
    """A shoe is left out if its record cannot settle every system's bets."""
    needed, found = run.needs, StoredTrips()
    rounds = archive.rounds_by_shoe(Filter(dealt_here=dealt_here), progress)
    for shoe, own in groupby(rounds, lambda stored: stored.shoe):
        while trip := list(islice(own, MAX_ROUNDS)):
            if all(needed in stored.result.outcome.known for stored in trip):
                found.shoes.append(packed([stored.result for stored in trip]))
                found.places.append(Place(shoe, trip[0].hand, trip[-1].hand, len(trip)))
            else:
                found.left_out += 1
    if not found.shoes:
        lacking = tr("The stored shoes lack the cards needed to settle these bets")
        raise ValueError(lacking if found.left_out else tr("There are no such shoes yet"))
    return found
