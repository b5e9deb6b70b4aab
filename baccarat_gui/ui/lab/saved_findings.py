"""The lab's last results, as a document in the saved game."""

from dataclasses import replace

import msgspec

from baccarat_gui.analysis.estimates import Estimate
from baccarat_gui.analysis.summary import Summary
from baccarat_gui.files.system_file import parse_system, write_system
from baccarat_gui.storage.codec import rules_from_json, rules_to_json
from baccarat_gui.storage.documents import Kind, Stored
from baccarat_gui.storage.store import Store
from baccarat_gui.ui.lab.findings import Findings, Settings
from baccarat_gui.ui.lab.stored_shoes import TripLocation

_NAME = "findings"
_StoredEstimate = tuple[float, float, float]  # the value, and the two ends of its interval


class _StoredSettings(Stored, array_like=True):
    rules: str  # as JSON
    unit: int
    bankroll: int
    cards: str
    rounds: int
    trips: int
    seed: int
    newest_round: int = 0


class _StoredSummary(msgspec.Struct):
    """Other fields are ignored: earlier releases also stored a histogram, which nothing draws."""

    net: _StoredEstimate
    expected: _StoredEstimate
    loss_per_dollar: _StoredEstimate
    ahead: _StoredEstimate
    ruin: _StoredEstimate
    ever_cut: _StoredEstimate
    drawdown: _StoredEstimate
    largest_stake: _StoredEstimate
    losing_run: _StoredEstimate
    behind: float
    usual_win: float
    usual_loss: float
    largest_seen: float
    longest_losing_run: int
    bets: float
    strike_rate: float
    wagered: float
    edge: float
    worst_trip: int
    worst_net: int
    final: list[float]
    bands: list[list[float]]
    as_good: float | None
    expected_wagered: float | None = None
    average_bankroll: tuple[float, ...] = ()


class _StoredFindings(Stored):
    settings: _StoredSettings
    systems: list[tuple[str, bool, str]]  # the name, whether it comes with the game, and its file
    summaries: list[_StoredSummary]
    places: list[tuple[int, int, int, int]]  # the shoe, its first and last hand, and how many hands
    left_out: int
    lacking: list[str]


def _store_summary(summary: Summary) -> _StoredSummary:
    return _StoredSummary(
        net=summary.net,
        expected=summary.expected,
        loss_per_dollar=summary.loss_per_dollar,
        ahead=summary.ahead,
        ruin=summary.ruin,
        ever_cut=summary.ever_cut,
        drawdown=summary.drawdown,
        largest_stake=summary.largest_stake,
        losing_run=summary.losing_run,
        behind=summary.behind,
        usual_win=summary.usual_win,
        usual_loss=summary.usual_loss,
        largest_seen=summary.largest_seen,
        longest_losing_run=summary.longest_losing_run,
        bets=summary.bets,
        strike_rate=summary.strike_rate,
        wagered=summary.wagered,
        expected_wagered=summary.expected_wagered,
        edge=summary.edge,
        worst_trip=summary.worst_trip,
        worst_net=summary.worst_net,
        final=list(summary.final),
        bands=[list(band) for band in summary.bands],
        average_bankroll=tuple(summary.average_bankroll),
        as_good=summary.as_good,
    )


def _read_summary(stored: _StoredSummary) -> Summary:
    return Summary(
        net=Estimate(*stored.net),
        expected=Estimate(*stored.expected),
        loss_per_dollar=Estimate(*stored.loss_per_dollar),
        ahead=Estimate(*stored.ahead),
        ruin=Estimate(*stored.ruin),
        ever_cut=Estimate(*stored.ever_cut),
        drawdown=Estimate(*stored.drawdown),
        largest_stake=Estimate(*stored.largest_stake),
        losing_run=Estimate(*stored.losing_run),
        behind=stored.behind,
        usual_win=stored.usual_win,
        usual_loss=stored.usual_loss,
        largest_seen=stored.largest_seen,
        longest_losing_run=stored.longest_losing_run,
        bets=stored.bets,
        strike_rate=stored.strike_rate,
        wagered=stored.wagered,
        expected_wagered=stored.expected_wagered or stored.wagered,
        edge=stored.edge,
        worst_trip=stored.worst_trip,
        worst_net=stored.worst_net,
        final=stored.final,
        bands=stored.bands,
        average_bankroll=list(stored.average_bankroll),
        as_good=stored.as_good,
    )


def _store_settings(settings: Settings) -> _StoredSettings:
    return _StoredSettings(
        rules=rules_to_json(settings.rules),
        unit=settings.unit,
        bankroll=settings.bankroll,
        cards=settings.cards,
        rounds=settings.rounds,
        trips=settings.trips,
        seed=settings.seed,
        newest_round=settings.newest_round,
    )


def _read_settings(stored: _StoredSettings) -> Settings:
    return Settings(
        rules=rules_from_json(stored.rules),
        unit=stored.unit,
        bankroll=stored.bankroll,
        cards=stored.cards,
        rounds=stored.rounds,
        trips=stored.trips,
        seed=stored.seed,
        newest_round=stored.newest_round,
    )


def _store_findings(findings: Findings) -> _StoredFindings:
    return _StoredFindings(
        settings=_store_settings(findings.settings),
        systems=[(system.name, system.shipped, write_system(system)) for system in findings.systems],
        summaries=[_store_summary(summary) for summary in findings.summaries],
        places=[(place.shoe, place.first, place.last, place.rounds) for place in findings.places],
        left_out=findings.left_out,
        lacking=list(findings.lacking),
    )


def _read_findings(stored: _StoredFindings) -> Findings:
    if len(stored.systems) != len(stored.summaries):
        raise ValueError("each system must have one summary")
    systems = tuple(
        replace(parse_system(file, checked=False), name=name, shipped=shipped)
        for name, shipped, file in stored.systems
    )
    return Findings(
        settings=_read_settings(stored.settings),
        systems=systems,
        summaries=[_read_summary(summary) for summary in stored.summaries],
        places=[
            TripLocation(shoe=shoe, first=first, last=last, rounds=rounds)
            for shoe, first, last, rounds in stored.places
        ],
        left_out=stored.left_out,
        lacking=stored.lacking,
    )


_FINDINGS = Kind("lab", "", _StoredFindings, _store_findings, _read_findings)


def save_findings(store: Store, findings: Findings) -> None:
    store.documents(_FINDINGS).save(_NAME, findings)


def load_findings(store: Store) -> Findings | None:
    """None if there are none, or if they cannot be read. They can always be run again."""
    return store.documents(_FINDINGS).get(_NAME)
