"""What the lab was asked, and what it found."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from baccarat_gui.analysis.simulation import Run, one_trip
from baccarat_gui.analysis.summary import Summary, study
from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.core.rules import Rules, usual_side_bets
from baccarat_gui.progress import Progress, part_of
from baccarat_gui.storage.archive import Archive
from baccarat_gui.storage.history import Filter
from baccarat_gui.systems.system import System
from baccarat_gui.systems.trip import Terms, TripRound, TripShoe, play_trip
from baccarat_gui.ui.lab.stored_shoes import TripLocation, load_trips, results_at

SHUFFLED, PLAYED, RECORDED = "", "played", "recorded"


def history_filter_for(cards: str) -> Filter:
    """A choice of shoes is written as their ids."""
    if cards in (PLAYED, RECORDED):
        return Filter(dealt_here=cards == PLAYED)
    return Filter(shoes=tuple(map(int, cards.split())))


def rules_offering(rules: Rules, bets: Iterable[str]) -> Rules:
    """The table, with any of these that it lacks added at the catalogue's usual pay."""
    lacking = dict.fromkeys(bet for bet in bets if bet not in rules.bets and bet in CATALOGUE)
    return replace(rules, side_bets=rules.side_bets + usual_side_bets(*lacking)) if lacking else rules


class Settings(NamedTuple):
    rules: Rules
    unit: int
    bankroll: int
    cards: str
    rounds: int  # a trip's; with stored shoes, all that there are
    trips: int
    seed: int
    newest_round: int = 0  # with stored shoes, the highest id of a round. Correcting a hand raises it

    def terms(self, systems: Iterable[System]) -> Terms:
        bets = (bet for system in systems for bet in system.bets)
        return Terms(rules_offering(self.rules, bets), self.unit, self.bankroll)

    def refusal(self, system: System) -> str:
        """Why it cannot be played on these terms, if it cannot."""
        try:
            self.terms([system]).check(system)
        except ValueError as error:
            return str(error)
        return ""

    def run(self, systems: tuple[System, ...]) -> Run:
        """With stored shoes, which give the size once they are loaded, it is one round of one trip."""
        size = (1, 1) if self.cards else (self.rounds, self.trips)
        return Run(systems, self.terms(systems), *size, self.seed)


@dataclass(frozen=True)
class Findings:
    settings: Settings
    systems: tuple[System, ...]
    summaries: Sequence[Summary]
    places: Sequence[TripLocation] = ()  # of the stored shoes that were played
    left_out: int = 0
    lacking: Sequence[str] = ()  # the titles of the systems that some stored shoe did not suit

    @property
    def run(self) -> Run:
        run = self.settings.run(self.systems)
        return (
            replace(run, rounds=max(each.rounds for each in self.places), trips=len(self.places))
            if self.places
            else run
        )

    def place_of(self, system: System) -> int | None:
        """A system plays the same under any name."""
        renamed = (replace(each, name=system.name, shipped=system.shipped) for each in self.systems)
        return next((place for place, each in enumerate(renamed) if each == system), None)

    def of(self, system: System) -> Summary | None:
        return None if (place := self.place_of(system)) is None else self.summaries[place]

    def trip(self, archive: Archive, system: System, trip: int, progress: Progress) -> list[TripRound]:
        if not self.places:
            return one_trip(self.run, system, trip, progress)
        results = archive.reading(partial(results_at, self.places[trip], self.settings.newest_round))(
            progress
        )
        return list(play_trip(system, self.run.terms, [TripShoe(results)], len(results)))


def find(settings: Settings, systems: tuple[System, ...], archive: Archive, progress: Progress) -> Findings:
    run = settings.run(systems)
    if not settings.cards:
        return Findings(settings, systems, study(run, progress))
    loading = archive.reading(partial(load_trips, history_filter_for(settings.cards), run))
    stored = loading(part_of(progress, 0, 2))
    run = Run.over(stored.shoes, stored.systems, run.terms, run.seed)
    summaries = study(run, part_of(progress, 1, 2))
    return Findings(settings, stored.systems, summaries, stored.places, stored.left_out, stored.lacking)
