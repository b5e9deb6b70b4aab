"""Running systems side by side over many trips, in batches spread over the cores."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_
from typing import NamedTuple

import numpy as np

from baccarat_gui.analysis.bettors import (
    BANKROLL,
    CUTS,
    DRAWDOWN,
    LARGEST,
    LONGEST_LOSING,
    WAGERED,
    Bettors,
    BetTotals,
    Flags,
)
from baccarat_gui.analysis.classes import Ints
from baccarat_gui.analysis.dealer import PACKED_ROUND_BYTES, Dealer, RecordedShoes, Shoes
from baccarat_gui.core.money import DOLLAR
from baccarat_gui.core.outcome import Facts
from baccarat_gui.i18n import tr
from baccarat_gui.progress import Progress, part_of, unwatched
from baccarat_gui.systems.staking import Labouchere
from baccarat_gui.systems.system import System
from baccarat_gui.systems.trip import Terms, TripRound, play_trip

MAX_TRIPS = 1_000_000
MAX_ROUNDS = 10_000
MAX_ROUNDS_IN_ALL = 2_000_000_000
MAX_SEED = 2**31 - 1
# Only so many trips are followed in detail, with their bankrolls at so many points.
DETAILED_TRIPS, _CHECKPOINTS = 20_000, 60
_BATCH_TRIPS, _BATCH_ROUNDS = 25_000, 20_000_000
_MOST_WORKERS = 3  # a batch can fill 100 MB
_ROUNDS_BETWEEN_SWEEPS = 16
# Recorded shoes are compared with at least and at most so many shuffled sets, of about so many shoes in all.
_FEWEST_SETS, _MOST_SETS, _SHOES_IN_SETS = 20, 1000, 100_000


@dataclass(frozen=True)
class Run:
    """Its batches and their seeds depend on these fields alone, so any number of cores gives one answer."""

    systems: tuple[System, ...]
    terms: Terms
    rounds: int
    trips: int
    seed: int = 0
    recorded: Sequence[bytes] = ()  # packed shoes, one to a trip, in place of shuffled ones
    lengths: Sequence[int] = ()  # each trip's own number of rounds
    detailed_trips: int = DETAILED_TRIPS

    @classmethod
    def over(cls, shoes: Sequence[bytes], systems: tuple[System, ...], terms: Terms, seed: int = 0) -> "Run":
        lengths = [len(shoe) // PACKED_ROUND_BYTES for shoe in shoes]
        return cls(systems, terms, max(lengths), len(shoes), seed, shoes, lengths)

    def shuffled(self, times: int, seed: int) -> "Run":
        """So many times as many trips of the same lengths, on shuffled shoes, with no details kept."""
        lengths = list(self.lengths) * times
        return replace(
            self, trips=self.trips * times, seed=seed, recorded=(), lengths=lengths, detailed_trips=0
        )

    def check(self) -> None:
        for system in self.systems:
            self.terms.check(system)
        if not 1 <= self.rounds <= MAX_ROUNDS:
            raise ValueError(tr("A trip must have between 1 and {most} hands", most=f"{MAX_ROUNDS:,}"))
        if not 1 <= self.trips <= MAX_TRIPS:
            raise ValueError(tr("The number of trips must be between 1 and {most}", most=f"{MAX_TRIPS:,}"))
        if self.trips * self.rounds > MAX_ROUNDS_IN_ALL and not self.lengths:
            raise ValueError(
                tr(
                    "A run can have at most {most} hands in all. Use fewer trips or shorter trips",
                    most=f"{MAX_ROUNDS_IN_ALL:,}",
                )
            )

    @property
    def batches(self) -> list[range]:
        # Each Labouchere keeps a number for every round of a batch.
        lists = max(1, sum(isinstance(system.staking, Labouchere) for system in self.systems))
        size = min(_BATCH_TRIPS, _BATCH_ROUNDS // self.rounds // lists)
        return [range(start, min(start + size, self.trips)) for start in range(0, self.trips, size)]

    @property
    def checkpoints(self) -> list[int]:
        return sorted({self.rounds * point // _CHECKPOINTS for point in range(_CHECKPOINTS + 1)})

    @property
    def needs(self) -> Facts:
        return reduce(or_, (system.needs(self.terms.rules) for system in self.systems))

    def shoes(self, batch: range, watched: int | None = None) -> Shoes:
        rules, needs = self.terms.rules, self.needs
        counted = any(system.counts_cards for system in self.systems)
        return Shoes(rules, len(batch), (abs(self.seed), self.seed < 0, batch.start), needs, counted, watched)


class _Played(NamedTuple):
    """One system's batch."""

    figures: Ints
    totals: BetTotals
    bankrolls: list[Ints]  # at the checkpoints


class Trips:
    """How each trip of one system went. Money is in cents."""

    def __init__(self, system: System, run: Run) -> None:
        self.system = system
        self.net = np.zeros(run.trips, np.int64)
        # These serve only statistics, so half the width will do.
        self.wagered = np.zeros(run.trips, np.float32)
        detailed = min(run.trips, run.detailed_trips)
        self.drawdown, self.largest, self.cuts, self.losing_run = np.zeros((4, detailed), np.float32)
        self.bankrolls = np.zeros((len(run.checkpoints), detailed), np.float32)
        self.totals, self.wagered_cents, self.net_cents = BetTotals(), 0, 0
        self.most_to_lose = run.terms.bankroll - run.terms.kept_back(system)
        self._start, self._minimum = run.terms.bankroll, run.terms.minimum(system)

    @property
    def ruined(self) -> Flags:
        return self.net < self._minimum - self._start

    @property
    def edge(self) -> float:
        """The exact house edge of the bets that it placed, off a fresh shoe."""
        return float(self.totals.expected_loss) * DOLLAR / max(self.wagered_cents, 1)

    @property
    def worst(self) -> int:
        """Of the trips that lost most, the one that wagered least on the way."""
        losers = np.flatnonzero(self.net == self.net.min())
        return int(losers[self.wagered[losers].argmin()])

    def add(self, batch: range, played: _Played) -> None:
        here, figures = slice(batch.start, batch.stop), played.figures
        self.net[here], self.wagered[here] = figures[BANKROLL] - self._start, figures[WAGERED] * DOLLAR
        if count := len(self.cuts[here]):
            self.drawdown[here] = figures[DRAWDOWN, :count]
            self.largest[here] = figures[LARGEST, :count] * DOLLAR
            self.cuts[here], self.losing_run[here] = figures[CUTS, :count], figures[LONGEST_LOSING, :count]
            self.bankrolls[:, here] = [each[:count] for each in played.bankrolls]
        self.totals += played.totals
        self.wagered_cents += int(figures[WAGERED].sum()) * DOLLAR
        self.net_cents += sum(self.net[here].tolist())


def _play_batch(run: Run, batch: range, dealer: Dealer, tick: Progress) -> Iterator[_Played]:
    detailed = batch.start < run.detailed_trips
    bettors = [
        Bettors(system, run.terms, len(batch), run.rounds, detailed=detailed) for system in run.systems
    ]
    figures = [each.figures.copy() for each in bettors]
    bankrolls = [[each[BANKROLL].copy()] for each in figures]
    checkpoints = set(run.checkpoints) if detailed else set()
    live, lengths = np.arange(len(batch)), np.array(run.lengths[batch.start : batch.stop])
    for played in range(1, run.rounds + 1):
        if len(live):
            dealt, dealt_to = dealer.deal(), lengths[live] >= played if run.lengths else None
            for each in bettors:
                each.play(dealt, dealt_to)
        if played in checkpoints:
            for each, all_trips, seen in zip(bettors, figures, bankrolls, strict=True):
                all_trips[BANKROLL, live] = each.figures[BANKROLL]
                seen.append(all_trips[BANKROLL].copy())
        if played % _ROUNDS_BETWEEN_SWEEPS == 0:
            tick(_ROUNDS_BETWEEN_SWEEPS / run.rounds)
            playing = np.logical_or.reduce([each.playing() for each in bettors])
            if run.lengths:
                playing &= lengths[live] > played
            # Trips that every system has left need no more cards.
            if np.count_nonzero(playing) < 0.92 * len(live):
                going_on, over = np.flatnonzero(playing), np.flatnonzero(~playing)
                for each, all_trips in zip(bettors, figures, strict=True):
                    all_trips[:, live[over]] = each.figures[:, over]
                    each.keep(going_on)
                dealer.keep(going_on)
                live = live[going_on]
    tick(run.rounds % _ROUNDS_BETWEEN_SWEEPS / run.rounds)
    for each, all_trips, seen in zip(bettors, figures, bankrolls, strict=True):
        all_trips[:, live] = each.figures
        yield _Played(all_trips, each.finish(int(all_trips[WAGERED].sum())), seen)


def usual_workers() -> int:
    """Half of the processors: the others are mostly their twins, and the table must be able to play on."""
    return min(max((os.cpu_count() or 1) // 2, 1), _MOST_WORKERS)


def simulate(run: Run, progress: Progress = unwatched, workers: int | None = None) -> list[Trips]:
    run.check()
    found, batches, done = [Trips(system, run) for system in run.systems], run.batches, 0.0

    def tick(share: float) -> None:
        nonlocal done
        done += share / len(batches)
        progress(done)

    def work(batch: range) -> list[_Played]:
        tick(0)
        dealer = RecordedShoes(run.recorded[batch.start : batch.stop]) if run.recorded else run.shoes(batch)
        return list(_play_batch(run, batch, dealer, tick))

    with ThreadPoolExecutor(workers or usual_workers()) as pool:
        for batch, played in zip(batches, pool.map(work, batches), strict=True):
            for trips, own in zip(found, played, strict=True):
                trips.add(batch, own)
    return found


def shuffled_as_good(run: Run, found: Sequence[Trips], progress: Progress = unwatched) -> list[float]:
    """For each system: how often as many shuffled shoes, of the same lengths, do as well as the recorded."""
    sets = min(max(_SHOES_IN_SETS // run.trips, _FEWEST_SETS), _MOST_SETS)
    at_once = min(max(_SHOES_IN_SETS // run.trips, 1), sets)
    turns, as_good = -(-sets // at_once), np.zeros(len(found))
    for turn in range(turns):
        others = simulate(run.shuffled(at_once, run.seed * turns + turn), part_of(progress, turn, turns))
        as_good += [
            np.count_nonzero(other.net.reshape(at_once, -1).sum(axis=1) >= own.net_cents)
            for own, other in zip(found, others, strict=True)
        ]
    shares: list[float] = (as_good / (turns * at_once)).tolist()
    return shares


def one_trip(run: Run, system: System, trip: int, progress: Progress = unwatched) -> list[TripRound]:
    """A trip of a shuffled run, dealt again and played through the core."""
    batch = next(batch for batch in run.batches if trip in batch)
    dealer = run.shoes(batch, trip - batch.start)
    list(_play_batch(replace(run, detailed_trips=0), batch, dealer, lambda _: progress(0)))
    return list(play_trip(system, run.terms, dealer.watched_shoes(), run.rounds))
