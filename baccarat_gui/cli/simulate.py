"""`baccarat-cli simulate` tests a betting system over many trips to a casino.

This module reads the options and prints the report. `simulate_sources.py` plays the trips.
"""

import argparse
import json
from dataclasses import replace
from typing import TYPE_CHECKING

from baccarat_gui.cli.answers import ANSWER_OPTIONS, add_answer_options, flag_of
from baccarat_gui.cli.arguments import MAX_QUOTED_NAME, CommandLineParser, chosen_table
from baccarat_gui.cli.simulate_sources import (
    DEFAULT_ROUNDS,
    DEFAULT_TRIPS,
    SimulationReport,
    play_recorded_shoes,
    play_shuffled_shoes,
    play_typed_results,
)
from baccarat_gui.core.money import DOLLAR, format_percent
from baccarat_gui.core.rules import Rules
from baccarat_gui.files.system_file import read_system
from baccarat_gui.files.typed_values import read_cents
from baccarat_gui.storage.folder import typed_path
from baccarat_gui.systems.library import LIBRARY
from baccarat_gui.systems.picks import FixedPick
from baccarat_gui.systems.system import MAX_BANKROLL, System
from baccarat_gui.systems.trip import TripSetup

if TYPE_CHECKING:
    from baccarat_gui.analysis.estimates import Estimate

# A system sizes its bets in units. The default unit is this many cents, if the table's limits allow it.
_DEFAULT_UNIT = 10 * DOLLAR
_DEFAULT_BANKROLL_IN_UNITS = 100


def add_arguments(parser: CommandLineParser) -> None:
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
    parser.add_table(default="classic")
    parser.add_argument(
        "--rounds", type=int, help=f"the number of hands in each trip (default: {DEFAULT_ROUNDS})"
    )
    parser.add_argument("--trips", type=int, help=f"the number of trips (default: {DEFAULT_TRIPS})")
    parser.add_argument(
        "--seed", type=int, metavar="N", help="use the same number to get the same shuffles again"
    )
    parser.add_argument("--results", metavar="TTB", help="play these results instead of shuffled shoes")
    parser.add_argument("--record", metavar="FILE", help="play recorded shoes instead, each as one trip")
    add_answer_options(parser)


def run(options: argparse.Namespace) -> None:
    """Play the system on typed results, on a record or on shuffled shoes, and print how it did."""
    rules = chosen_table(options.table)
    system = _chosen_system(options.system, options.bet, rules)
    setup = _chosen_setup(options, system, rules)
    setup.check(system)
    if options.record is None:
        for option in ANSWER_OPTIONS:
            if getattr(options, option) is not None:
                raise ValueError(f"{flag_of(option)} can only be used with --record")

    if options.results is not None:
        report = play_typed_results(options, system, setup)
    elif options.record is not None:
        report = play_recorded_shoes(options, system, setup)
    else:
        report = play_shuffled_shoes(options, system, setup)

    if options.json:
        _print_json(report)
    else:
        _print_text(report, rules)


def _chosen_system(name: str, replacement_bet: str | None, rules: Rules) -> System:
    """Return the system that --system and --bet ask for. The table must offer every bet that it places."""
    system = _load_system(name, rules.currency)
    if replacement_bet is not None:
        if not isinstance(system.pick, FixedPick):
            raise ValueError("--bet cannot be combined with a system that picks its own bets")
        system = replace(system, pick=FixedPick(replacement_bet))
    for bet in system.bets:
        if bet not in rules.bets:
            raise ValueError(f"this table has no bet {bet!r}: choose from {', '.join(rules.bets)}")
    return system


def _load_system(name: str, currency: str) -> System:
    """Return the built-in system of this name, or else the system in the file of this name."""
    path = typed_path(name)
    if name.lower() in LIBRARY:
        return LIBRARY[name.lower()]
    if not name or not path.exists():
        raise ValueError(f"{name[:MAX_QUOTED_NAME]!r} is neither a file nor a system ({', '.join(LIBRARY)})")
    try:
        return read_system(path, currency)
    except ValueError as error:
        raise ValueError(f"{path.name}: {error}") from None


def _chosen_setup(options: argparse.Namespace, system: System, rules: Rules) -> TripSetup:
    """Return the table, the unit and the starting bankroll of each trip."""
    limits = [rules.limits(bet) for bet in system.bets]
    highest_minimum = max(minimum for minimum, _ in limits)
    lowest_maximum = min(maximum for _, maximum in limits)
    default_unit = min(max(_DEFAULT_UNIT, highest_minimum), lowest_maximum)
    unit = default_unit if options.unit is None else read_cents(options.unit, rules.currency)
    if options.bankroll is None:
        bankroll = min(_DEFAULT_BANKROLL_IN_UNITS * max(default_unit, _DEFAULT_UNIT), MAX_BANKROLL)
    else:
        bankroll = read_cents(options.bankroll, rules.currency)
    return TripSetup(rules, unit, bankroll)


def _print_json(report: SimulationReport) -> None:
    loss = report.loss
    loss_per_dollar: dict[str, float | None] = {"estimate": loss.value, "low": None, "high": None}
    if loss.has_interval:
        loss_per_dollar["low"] = loss.low
        loss_per_dollar["high"] = loss.high
    document = {
        "rounds_bet": report.rounds_bet,
        "wagered_cents": report.wagered_cents,
        "net_cents": report.net_cents,
        "ruin": report.ruin.value,
        "loss_per_dollar": loss_per_dollar,
        **report.extra_json,
    }
    print(json.dumps(document))


def _print_text(report: SimulationReport, rules: Rules) -> None:
    print(f"Hands with a bet: {report.rounds_bet:,}")
    print(f"Total bet: {rules.money(report.wagered_cents)}")
    print(f"Net result: {rules.money(report.net_cents, signed=True)}")
    print(f"Trips that ended broke: {format_percent(report.ruin.value)}")
    print(f"  95% confidence: {_interval_words(report.ruin, decimals=2)}")
    print(f"Loss as a share of the total bet: {format_percent(report.loss.value, 3)}")
    print(f"  95% confidence: {_interval_words(report.loss, decimals=3)}")
    for note in report.notes:
        print(note)


def _interval_words(estimate: "Estimate", decimals: int) -> str:
    if not estimate.has_interval:
        return "too few shoes to tell"
    return f"{format_percent(estimate.low, decimals)} to {format_percent(estimate.high, decimals)}"
