"""baccarat-cli simulate"""

import argparse
import json
import secrets
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from baccarat_gui.cli.answers import ANSWERS, add_answers, chosen_record, flag_of
from baccarat_gui.cli.arguments import Parser, chosen_table, counted, typed_results
from baccarat_gui.core.money import DOLLAR, format_percent
from baccarat_gui.core.outcome import Facts
from baccarat_gui.core.rules import Rules
from baccarat_gui.files.system_file import read_system
from baccarat_gui.files.typed_values import read_cents
from baccarat_gui.storage.folder import typed_path
from baccarat_gui.systems.library import LIBRARY
from baccarat_gui.systems.picks import Fixed
from baccarat_gui.systems.system import MAX_BANKROLL, System
from baccarat_gui.systems.trip import Terms, TripShoe, play_trip

if TYPE_CHECKING:
    from baccarat_gui.analysis.estimates import Estimate
    from baccarat_gui.analysis.simulation import Run

_USUAL_ROUNDS, _USUAL_TRIPS = 160, 10_000
_TOO_FEW = "too few shoes to tell"


class _Report(NamedTuple):
    rounds_bet: int
    wagered: int
    net: int
    ruin: "Estimate"
    loss: "Estimate"
    notes: list[str]
    more: dict[str, object]  # for the JSON


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "--system",
        required=True,
        metavar="S",
        help=f"a system file, or a built-in system: {', '.join(LIBRARY)}",
    )
    parser.add_argument(
        "--bet", type=str.lower, help="place this bet instead, for a system that always places the same bet"
    )
    parser.add_argument(
        "--unit",
        metavar="AMOUNT",
        help="the bet size of one unit (default: 10, or the nearest amount within the table's limits)",
    )
    parser.add_argument(
        "--bankroll",
        metavar="AMOUNT",
        help="the money at the start of each trip (default: 1000, or 100 minimum bets if that is more)",
    )
    parser.add_table("classic")
    parser.add_argument(
        "--rounds", type=int, help=f"the number of hands in each trip (default: {_USUAL_ROUNDS})"
    )
    parser.add_argument("--trips", type=int, help=f"the number of trips (default: {_USUAL_TRIPS})")
    parser.add_argument(
        "--seed", type=int, metavar="N", help="use the same number to get the same shuffles again"
    )
    parser.add_argument("--results", metavar="TTB", help="play these results instead of shuffled shoes")
    parser.add_argument("--record", metavar="FILE", help="play recorded shoes instead, each as one trip")
    add_answers(parser)


def _chosen_system(name: str, bet: str | None, rules: Rules) -> System:
    path = typed_path(name)
    if name.lower() in LIBRARY:
        system = LIBRARY[name.lower()]
    elif not name or not path.exists():
        raise ValueError(f"{name[:200]!r} is neither a file nor a system ({', '.join(LIBRARY)})")
    else:
        try:
            system = read_system(path, rules.currency)
        except ValueError as error:
            raise ValueError(f"{path.name}: {error}") from None
    if bet is not None:
        if not isinstance(system.pick, Fixed):
            raise ValueError("--bet cannot be combined with a system that picks its own bets")
        system = replace(system, pick=Fixed(bet))
    if missing := [bet for bet in system.bets if bet not in rules.bets]:
        raise ValueError(f"this table has no bet {missing[0]!r}: choose from {', '.join(rules.bets)}")
    return system


def _terms(options: argparse.Namespace, system: System, rules: Rules) -> Terms:
    least, most = zip(*map(rules.limits, system.bets), strict=True)
    usual = min(max(10 * DOLLAR, *least), *most)
    unit = usual if options.unit is None else read_cents(options.unit, rules.currency)
    if options.bankroll is None:
        return Terms(rules, unit, min(100 * max(usual, 10 * DOLLAR), MAX_BANKROLL))
    return Terms(rules, unit, read_cents(options.bankroll, rules.currency))


def run(options: argparse.Namespace) -> None:
    rules = chosen_table(options.table)
    system = _chosen_system(options.system, options.bet, rules)
    terms = _terms(options, system, rules)
    terms.check(system)
    for answer in ANSWERS:
        if getattr(options, answer) is not None and options.record is None:
            raise ValueError(f"{flag_of(answer)} can only be used with --record")
    play = _given if options.results is not None else _recorded if options.record is not None else _shuffled
    report = play(options, system, terms)
    ruin, loss = report.ruin, report.loss
    if options.json:
        low, high = (loss.low, loss.high) if loss.has_interval else (None, None)
        found = {
            "rounds_bet": report.rounds_bet,
            "wagered_cents": report.wagered,
            "net_cents": report.net,
            "ruin": ruin.value,
            "loss_per_dollar": {"estimate": loss.value, "low": low, "high": high},
        }
        print(json.dumps(found | report.more))
        return

    def sure(estimate: "Estimate", decimals: int) -> str:
        ends = (format_percent(end, decimals) for end in estimate[1:])
        return f"  95% confidence: {' to '.join(ends) if estimate.has_interval else _TOO_FEW}"

    print(
        f"Hands with a bet: {report.rounds_bet:,}",
        f"Total bet: {rules.money(report.wagered)}",
        f"Net result: {rules.money(report.net, signed=True)}",
        f"Trips that ended broke: {format_percent(ruin.value)}",
        sure(ruin, 2),
        f"Loss as a share of the total bet: {format_percent(loss.value, 3)}",
        sure(loss, 3),
        *report.notes,
        sep="\n",
    )


def _given(options: argparse.Namespace, system: System, terms: Terms) -> _Report:
    from baccarat_gui.analysis.estimates import Estimate

    if (options.rounds, options.trips, options.seed, options.record) != (None,) * 4:
        raise ValueError("--results cannot be combined with --rounds, --trips, --seed or --record")
    if system.needs(terms.rules) != Facts.WINNER:
        raise ValueError("at this table the system depends on the cards, which --results does not give")
    results = typed_results(options.results)
    if not results:
        raise ValueError("--results holds no results: give at least one B, P or T")
    played = list(play_trip(system, terms, [TripShoe(results)], len(results)))
    net, stakes = sum(each.net for each in played), [each.stake for each in played if each.stake]
    ruined, loss = terms.bankroll + net < terms.minimum(system), -net / max(sum(stakes), 1)
    return _Report(len(stakes), sum(stakes), net, Estimate(float(ruined)), Estimate(loss), [], {})


def _recorded(options: argparse.Namespace, system: System, terms: Terms) -> _Report:
    from baccarat_gui.analysis.dealer import packed
    from baccarat_gui.analysis.simulation import MAX_ROUNDS, Run

    if (options.rounds, options.trips) != (None, None):
        raise ValueError("--record cannot be combined with --rounds or --trips")
    reading = chosen_record(options.record, options)
    shoes = [shoe.results for shoe in reading.shoes]
    trips = [shoe[first : first + MAX_ROUNDS] for shoe in shoes for first in range(0, len(shoe), MAX_ROUNDS)]
    usable = [packed(trip) for trip in trips if system.can_play(trip, terms.rules)]
    if not usable:
        raise ValueError(
            "this system needs every card of a shoe, and no shoe in the record can be used: each "
            "one lacks some cards, or has too many for one shoe"
        )
    report = _simulated(Run.over(usable, (system,), terms, options.seed or 0))
    notes = [f"Played {counted(len(usable), 'shoe')}, with one shoe for each trip."]
    if left_out := len(trips) - len(usable):
        notes.append(f"Left out {counted(left_out, 'shoe')} that the system cannot be played on.")
    return report._replace(
        notes=[*report.notes, *notes, *(f"Warning: {each}" for each in reading.warnings)],
        more=report.more | {"shoes": len(usable), "left_out": left_out, "warnings": reading.warnings},
    )


def _shuffled(options: argparse.Namespace, system: System, terms: Terms) -> _Report:
    from baccarat_gui.analysis.simulation import MAX_SEED, Run

    seed = secrets.randbelow(MAX_SEED) if options.seed is None else options.seed
    rounds = _USUAL_ROUNDS if options.rounds is None else options.rounds
    trips = _USUAL_TRIPS if options.trips is None else options.trips
    report = _simulated(Run((system,), terms, rounds, trips, seed))
    return report._replace(notes=[*report.notes, f"Seed: {seed}"])


def _simulated(run: "Run") -> _Report:
    from baccarat_gui.analysis.estimates import share
    from baccarat_gui.analysis.simulation import shuffled_as_good, simulate
    from baccarat_gui.analysis.summary import loss_per_dollar

    (trips,) = simulate(replace(run, detailed_trips=0))
    edge = "House edge at the start of a shoe" if trips.system.counts_cards else "Exact house edge"
    notes = [f"{edge}: {format_percent(trips.edge, 3)}"] * bool(trips.wagered_cents)
    more: dict[str, object] = {}
    if run.recorded:
        (as_good,) = shuffled_as_good(run, [trips])
        notes.append(f"Shuffled shoes do at least as well {format_percent(as_good, 1)} of the time.")
        more["shuffled_as_good"] = as_good
    ruin, loss = share(trips.ruined), loss_per_dollar(trips)
    return _Report(trips.totals.bets, trips.wagered_cents, trips.net_cents, ruin, loss, notes, more)
