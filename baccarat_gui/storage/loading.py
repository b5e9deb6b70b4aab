"""Reading the stored game back as its bettors last saw it. A fault in it raises a built-in error."""

import sqlite3
from collections import Counter
from dataclasses import replace

from baccarat_gui.core.cards import DECK, stored_cards
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.settlement import commission_marked
from baccarat_gui.core.shoe import Shoe
from baccarat_gui.game.betting import Wager
from baccarat_gui.game.ledger import Position
from baccarat_gui.game.rounds import Round
from baccarat_gui.game.seats import Seat, held_in
from baccarat_gui.game.sources import FromShoe
from baccarat_gui.storage.codec import RESULT_COLUMNS, result_from_row, rules_from_json
from baccarat_gui.storage.computer_players import load_company, load_company_round
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.errors import TooNew


def load_position(database: Database) -> Position | None:
    db = database.connection
    game = db.execute("SELECT rules, shoe, unshown_round FROM game").fetchone()
    if game is None:
        return None
    rules_id, shoe_id, unshown_id = game
    rules = _rules(db, rules_id)
    if rules.problems():
        raise TooNew(database.path)
    rows = db.execute(f"SELECT {RESULT_COLUMNS} FROM rounds WHERE shoe = ? ORDER BY hand", (shoe_id,))
    results = [result_from_row(row) for row in rows]
    number, cards, cut_card, position, finished, arranged = db.execute(
        "SELECT number, cards, cut_card, position, finished, arranged FROM shoes WHERE id = ?", (shoe_id,)
    ).fetchone()
    shoe = Shoe(stored_cards(cards), cut_card, position, len(results), bool(finished), bool(arranged))
    dealt = tuple(card for result in results if result.deal for card in result.deal.cards)
    if Counter(shoe.cards) != Counter(DECK * rules.decks) or shoe.seen[1:] != dealt:
        raise ValueError("the shoe and its rounds disagree")
    seats, unshown = _seats(db, rules), None
    if unshown_id is not None:
        unshown = Round(
            results.pop(),
            _wagers(db, unshown_id),
            _rules_of_round(db, unshown_id),
            FromShoe(shoe),
            load_company_round(database, unshown_id),
        )
        assert unshown.result.deal is not None
        shoe = shoe.before(unshown.result.deal)
        seats = [replace(seat, balance=seat.balance - unshown.net(seat.id)) for seat in seats]
    if rules.commission_marked and not shoe.finished:
        seats = [replace(seat, owed=_owed(db, seat.id)) for seat in seats]
    latest = {seat.id: found for seat in seats if (found := _latest_bets(db, seat.id, unshown_id, rules))}
    last_round = max((round_id for round_id, _ in latest.values()), default=None)
    return Position(
        rules,
        FromShoe(shoe),
        seats,
        number,
        results,
        {seat: {wager.bet: wager.stake for wager in own} for seat, (_, own) in latest.items()},
        unshown,
        frozenset(seat for seat, (round_id, _) in latest.items() if round_id == last_round),
        unshown.company.before if unshown and unshown.company else load_company(database),
    )


def _seats(db: sqlite3.Connection, rules: Rules) -> list[Seat]:
    seats = []
    for id_, name, colour, out in db.execute(
        "SELECT id, name, colour, sitting_out FROM seats WHERE NOT has_left"
    ):
        balances = dict(db.execute("SELECT currency, cents FROM balances WHERE seat = ?", (id_,)))
        seats.append(held_in(rules.currency, balances, Seat(id_, name, colour, 0, bool(out))))
    if all(seat.sitting_out for seat in seats):
        raise ValueError("nobody is seated")
    return seats


def _owed(db: sqlite3.Connection, seat: int) -> int:
    rows = db.execute(
        """SELECT rounds.rules, bet, stake, net FROM game
        CROSS JOIN rounds ON rounds.shoe = game.shoe AND rounds.id IS NOT unshown_round
        CROSS JOIN wagers ON round = rounds.id AND seat = ?
        JOIN seats ON seats.id = seat WHERE round > settled_to""",
        (seat,),
    )
    return sum(commission_marked(bet, stake, net, _rules(db, rules)) for rules, bet, stake, net in rows)


def _latest_bets(
    db: sqlite3.Connection, seat: int, unshown: int | None, rules: Rules
) -> tuple[int, list[Wager]] | None:
    """A seat's last shown round and its bets, unless that was in another currency."""
    latest = db.execute(
        "SELECT round FROM wagers WHERE seat = ? AND round IS NOT ? ORDER BY round DESC LIMIT 1",
        (seat, unshown),
    ).fetchone()
    if not latest or _rules_of_round(db, latest[0]).currency != rules.currency:
        return None
    return latest[0], [wager for wager in _wagers(db, latest[0]) if wager.seat == seat]


def _rules(db: sqlite3.Connection, rules_id: int) -> Rules:
    return rules_from_json(db.execute("SELECT json FROM rules WHERE id = ?", (rules_id,)).fetchone()[0])


def _rules_of_round(db: sqlite3.Connection, round_id: int) -> Rules:
    return _rules(db, db.execute("SELECT rules FROM rounds WHERE id = ?", (round_id,)).fetchone()[0])


def _wagers(db: sqlite3.Connection, round_id: int) -> tuple[Wager, ...]:
    rows = db.execute("SELECT seat, bet, stake, net FROM wagers WHERE round = ?", (round_id,))
    return tuple(Wager(*row) for row in rows)
