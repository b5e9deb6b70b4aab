"""baccarat-cli history"""

import argparse
import sys
from collections.abc import Iterable
from functools import partial

from baccarat_gui.cli.arguments import Parser
from baccarat_gui.core.cards import format_cards
from baccarat_gui.core.money import DOLLARS, format_money
from baccarat_gui.core.wording import result_call
from baccarat_gui.storage.export import write_json
from baccarat_gui.storage.folder import GAME_FILE, data_folder
from baccarat_gui.storage.history import (
    Filter,
    StoredRound,
    StoredSeat,
    stored_company,
    stored_rounds,
    stored_seats,
)
from baccarat_gui.storage.opening import open_in_todays_format


def add_arguments(parser: Parser) -> None:
    parser.add_data_dir()


def run(options: argparse.Namespace) -> None:
    show = partial(write_json, sys.stdout) if options.json else _print_text
    folder = data_folder(options.data_dir)
    if options.data_dir and not folder.is_dir():
        raise ValueError(f"there is no folder {folder}")
    if not (folder / GAME_FILE).exists():
        return show([], [])
    with open_in_todays_format(folder / GAME_FILE) as database, database.transaction(writing=False):
        if not database.version:
            return show([], [])
        database.on_unreadable = lambda item: print(f"baccarat-cli: {item}", file=sys.stderr)
        return show(
            stored_seats(database, face_down_too=True),
            stored_rounds(database, Filter(face_down_too=True)),
            stored_company(database),
        )


def _print_text(
    seats: list[StoredSeat], rounds: Iterable[StoredRound], company: Iterable[tuple[str, int, str]] = ()
) -> None:
    names = {seat.id: seat.name for seat in seats}
    for stored in rounds:
        dealt = stored.result.deal
        cards = f"P {format_cards(dealt.player):8}  B {format_cards(dealt.banker):8}  " if dealt else ""
        print(f"Shoe {stored.shoe} hand {stored.hand:<3} {cards}{result_call(stored.result.outcome)}")
        for wager in stored.wagers:
            net = format_money(wager.net, stored.currency, signed=True)
            print(
                f"    {names[wager.seat]}: {format_money(wager.stake, stored.currency)} on {wager.bet}, {net}"
            )
    for seat in seats:
        balances = ((DOLLARS, seat.balance), *seat.other_balances)
        held = ", ".join(format_money(cents, currency, always_cents=True) for currency, cents in balances)
        print(f"{seat.name}: {held}{' (left)' * seat.has_left}")
    for name, cents, currency in company:
        print(f"{name} (computer player): {format_money(cents, currency, always_cents=True)}")
    if not seats:
        print("No game has been played yet.")
