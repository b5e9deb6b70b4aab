"""Reading the stored game back, as its players last saw it.

Stored data that is impossible raises one of Python's own errors, which `SavedGame.load` reports as damage.
"""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from baccarat_gui.core.cards import DECK, Card
from baccarat_gui.core.hands import Result
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.settlement import commission_marked
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.game.betting import Wager
from baccarat_gui.game.ledger import GamePosition
from baccarat_gui.game.rounds import Round
from baccarat_gui.game.seats import Seat, seat_in_currency
from baccarat_gui.game.sources import ShoeSource
from baccarat_gui.storage import played_shoes
from baccarat_gui.storage.codec import RESULT_COLUMNS, result_from_row, rules_from_json
from baccarat_gui.storage.computer_players import load_computer_players, load_computer_round
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.errors import GameTooNew


class _LastBets(NamedTuple):
    """The last shown hand on which one player bet."""

    round_id: int
    stakes: dict[str, int]  # in cents, by bet


def load_position(database: Database) -> GamePosition | None:
    """Return the stored position, or None if no game has begun."""
    connection = database.connection
    game = connection.execute("SELECT rules, shoe, unshown_round FROM game").fetchone()
    if game is None:
        return None
    rules_id, shoe_id, unshown_id = game
    rules = _load_rules(connection, rules_id)
    if rules.problems():
        # These rules were stored, so a later release must allow what this one does not.
        raise GameTooNew(database.path)
    results = _load_results(connection, shoe_id)
    shoe = _load_shoe(connection, shoe_id, rules, results)
    (shoe_number,) = connection.execute("SELECT number FROM shoes WHERE id = ?", (shoe_id,)).fetchone()
    seats = _load_seats(connection, rules)
    next_shoe = played_shoes.load_next_shoe(connection, rules) if shoe.finished else None

    pending_round = None
    if unshown_id is not None:
        # The last hand is stored but has not been shown, so it is taken back out of everything else.
        pending_round = _load_unshown_round(database, unshown_id, results.pop(), shoe)
        assert pending_round.result.deal is not None
        shoe = shoe.before(pending_round.result.deal)
        seats = [replace(seat, balance=seat.balance - pending_round.net(seat.id)) for seat in seats]

    if rules.commission_marked and not shoe.finished:
        seats = [replace(seat, commission_owed=_commission_owed(connection, seat.id)) for seat in seats]

    last_bets = _load_last_bets(connection, seats, unshown_id, rules.currency)
    last_round_with_bets = max((bets.round_id for bets in last_bets.values()), default=None)
    bet_last = [seat_id for seat_id, bets in last_bets.items() if bets.round_id == last_round_with_bets]
    return GamePosition(
        rules=rules,
        source=ShoeSource(shoe),
        seats=seats,
        shoe_number=shoe_number,
        results=results,
        last_stakes={seat_id: bets.stakes for seat_id, bets in last_bets.items()},
        pending_round=pending_round,
        last_bettors=frozenset(bet_last),
        next_shoe=next_shoe,
        computer_players=pending_round.computer_round.before
        if pending_round and pending_round.computer_round
        else load_computer_players(database),
    )


def _load_results(connection: sqlite3.Connection, shoe_id: int) -> list[Result]:
    rows = connection.execute(f"SELECT {RESULT_COLUMNS} FROM rounds WHERE shoe = ? ORDER BY hand", (shoe_id,))
    return [result_from_row(row) for row in rows]


def _load_shoe(connection: sqlite3.Connection, shoe_id: int, rules: Rules, results: Sequence[Result]) -> Shoe:
    """Return the shoe, after checking that it has whole decks and that its hands came from it in order."""
    shoe = played_shoes.load_shoe(connection, shoe_id)
    cards_of_hands: list[Card] = []
    for result in results:
        if result.deal:
            cards_of_hands += result.deal.cards
    # The first card that is seen is in no hand. It is turned over to say how many cards to burn.
    seen_in_hands = list(shoe.seen[1:])
    if Counter(shoe.cards) != Counter(DECK * rules.decks) or seen_in_hands != cards_of_hands:
        raise ValueError("the shoe and its rounds disagree")
    return shoe


def _load_seats(connection: sqlite3.Connection, rules: Rules) -> list[Seat]:
    """Return the players who have not left, each with a balance in the table's currency."""
    seats = []
    rows = connection.execute("SELECT id, name, colour, portrait, sitting_out FROM seats WHERE NOT has_left")
    for seat_id, name, colour, portrait, sitting_out in rows:
        balances = dict(connection.execute("SELECT currency, cents FROM balances WHERE seat = ?", (seat_id,)))
        if not balances:
            raise ValueError("a player has no balance")
        seat = Seat(seat_id, name, colour, balance=0, sitting_out=bool(sitting_out), portrait=portrait)
        seats.append(seat_in_currency(rules.currency, balances, seat))
    if all(seat.sitting_out for seat in seats):
        raise ValueError("nobody is seated")
    return seats


def _load_unshown_round(database: Database, round_id: int, result: Result, shoe_after: Shoe) -> Round:
    return Round(
        result=result,
        wagers=_load_wagers(database.connection, round_id),
        rules=_load_rules_of_round(database.connection, round_id),
        source_after=ShoeSource(shoe_after),
        computer_round=load_computer_round(database, round_id),
    )


def _commission_owed(connection: sqlite3.Connection, seat_id: int) -> int:
    """Return the cents of commission that the dealer has marked against a player and not yet collected.

    It is owed on the shown hands of the shoe in play that came after the player last settled up.
    """
    rows = connection.execute(
        """SELECT rounds.rules, bet, stake, net FROM game
        CROSS JOIN rounds ON rounds.shoe = game.shoe AND rounds.id IS NOT unshown_round
        CROSS JOIN wagers ON round = rounds.id AND seat = ?
        JOIN seats ON seats.id = seat WHERE round > settled_to""",
        (seat_id,),
    )
    owed = 0
    for rules_id, bet, stake, net in rows:
        owed += commission_marked(bet, stake, net, _load_rules(connection, rules_id))
    return owed


def _load_last_bets(
    connection: sqlite3.Connection, seats: Sequence[Seat], unshown_id: int | None, currency: str
) -> dict[int, _LastBets]:
    """Return each player's last bets, by the player's id, unless they were in another currency."""
    last_bets = {}
    for seat in seats:
        row = connection.execute(
            "SELECT round FROM wagers WHERE seat = ? AND round IS NOT ? ORDER BY round DESC LIMIT 1",
            (seat.id, unshown_id),
        ).fetchone()
        if row is None:
            continue
        (round_id,) = row
        if _load_rules_of_round(connection, round_id).currency == currency:
            wagers = _load_wagers(connection, round_id)
            stakes = {wager.bet: wager.stake for wager in wagers if wager.seat == seat.id}
            last_bets[seat.id] = _LastBets(round_id, stakes)
    return last_bets


def _load_rules(connection: sqlite3.Connection, rules_id: int) -> Rules:
    (text,) = connection.execute("SELECT json FROM rules WHERE id = ?", (rules_id,)).fetchone()
    return rules_from_json(text)


def _load_rules_of_round(connection: sqlite3.Connection, round_id: int) -> Rules:
    (rules_id,) = connection.execute("SELECT rules FROM rounds WHERE id = ?", (round_id,)).fetchone()
    return _load_rules(connection, rules_id)


def _load_wagers(connection: sqlite3.Connection, round_id: int) -> tuple[Wager, ...]:
    rows = connection.execute("SELECT seat, bet, stake, net FROM wagers WHERE round = ?", (round_id,))
    return tuple(Wager(*row) for row in rows)
