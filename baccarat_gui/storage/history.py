"""Stored seats and rounds, and how a query chooses among them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from baccarat_gui.core.hands import Result
from baccarat_gui.core.money import DOLLARS
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.betting import Wager
from baccarat_gui.game.scorecard import OwnBet
from baccarat_gui.game.seats import figure_name
from baccarat_gui.storage.codec import RESULT_COLUMNS, result_from_row, rules_from_json
from baccarat_gui.storage.computer_players import load_company
from baccarat_gui.storage.database import Database

NEVER = 2**62
SHOWN = "rounds.id IS NOT (SELECT unshown_round FROM game)"


@dataclass(frozen=True, slots=True)
class StoredSeat:
    """A person who plays, or once played, in this saved game."""

    id: int
    name: str
    balance: int  # in dollars
    has_left: bool
    other_balances: tuple[tuple[str, int], ...] = ()


@dataclass(frozen=True, slots=True)
class StoredRound:
    """One hand in the history. It has no rules if it was imported or entered on a scorecard."""

    shoe: int
    hand: int
    played_at: int
    result: Result
    rules: Rules | None
    wagers: tuple[Wager, ...]
    own_bets: tuple[OwnBet, ...] = ()  # on a scorecard

    @property
    def currency(self) -> str:
        return self.rules.currency if self.rules else DOLLARS


@dataclass(frozen=True)
class Filter:
    """Which rounds are meant. One that is still face down is left out unless it is asked for."""

    seat: int | None = None
    since: int = 0
    until: int = NEVER
    shoe: int | None = None
    shoes: tuple[int, ...] = ()  # any of these
    hands: range | None = None
    dealt_here: bool | None = None  # as opposed to imported or kept on a scorecard
    currency: str | None = None
    face_down_too: bool = False


EVERYTHING_SHOWN = Filter()


def rounds_sql(chosen: Filter) -> str:
    """A condition on `rounds`. It holds only our own integers, and text in hexadecimal."""
    terms = ["1" if chosen.face_down_too else SHOWN]
    if (chosen.since, chosen.until) != (0, NEVER):
        terms.append(f"played_at BETWEEN {chosen.since:d} AND {chosen.until:d}")
    if chosen.seat is not None:
        terms.append(
            f"EXISTS (SELECT 1 FROM wagers w WHERE w.round = rounds.id AND w.seat = {chosen.seat:d})"
        )
    if chosen.shoe is not None:
        terms.append(f"shoe = {chosen.shoe:d}")
    if chosen.shoes:
        terms.append(f"shoe IN ({', '.join(f'{each:d}' for each in chosen.shoes)})")
    if chosen.hands is not None:
        terms.append(f"hand >= {chosen.hands.start:d} AND hand < {chosen.hands.stop:d}")
    if chosen.dealt_here is not None:
        terms.append(f"shoe IN (SELECT id FROM shoes WHERE (kind = 'played') = {chosen.dealt_here:d})")
    if chosen.currency is not None:
        currency = f"CAST(X'{chosen.currency.encode().hex()}' AS TEXT)"
        terms.append(f"rounds.rules IN (SELECT id FROM rules WHERE currency = {currency})")
    return " AND ".join(terms)


def stored_seats(database: Database, *, face_down_too: bool = False) -> list[StoredSeat]:
    """With balances as they were before a round that is still face down, unless that is asked for."""
    held: defaultdict[int, dict[str, int]] = defaultdict(dict)
    rows = database.rows(
        """SELECT seat, currency, cents - ? * (
            SELECT coalesce(sum(net), 0) FROM game CROSS JOIN wagers ON round = unshown_round
            JOIN rounds ON rounds.id = round JOIN rules ON rules.id = rounds.rules
            WHERE wagers.seat = balances.seat AND rules.currency = balances.currency
        ) FROM balances ORDER BY currency""",
        (not face_down_too,),
    )
    for seat, currency, cents in rows:
        held[seat][currency] = cents
    return [
        StoredSeat(id_, name, held[id_].pop(DOLLARS), bool(left), tuple(held[id_].items()))
        for id_, name, left in database.rows("SELECT id, name, has_left FROM seats ORDER BY id")
    ]


def stored_company(database: Database) -> list[tuple[str, int, str]]:
    """Each computer player now seated, after every stored round: its name, balance and currency."""
    game = database.rows(
        """SELECT json, (SELECT count(*) FROM seats WHERE NOT has_left)
        FROM game JOIN rules ON rules.id = game.rules"""
    )
    if not game:
        return []
    company = load_company(database).fitted(rules_from_json(game[0][0]), game[0][1])
    return [
        (figure_name(each.figure), each.visit(company.currency).balance, company.currency)
        for each in company.players
    ]


def table_names(database: Database, shoe: int) -> list[str]:
    """The tables at which a shoe was dealt, in order. There are none if it was recorded elsewhere."""
    rows = database.rows(
        f"""SELECT json FROM rules JOIN (
            SELECT rules AS used, min(hand) AS first_hand
            FROM rounds WHERE shoe = ? AND {SHOWN} GROUP BY rules
        ) ON rules.id = used ORDER BY first_hand""",
        (shoe,),
    )
    return list(dict.fromkeys(rules_from_json(text).title for (text,) in rows))


def stored_rounds(
    database: Database, chosen: Filter = EVERYTHING_SHOWN, *, by_shoe: bool = False
) -> Iterator[StoredRound]:
    """Oldest first, or shoe by shoe."""
    own_bets = defaultdict(list)
    for round_id, *figures, rules in database.rows(
        f"""SELECT round, bet, stake, net, json FROM own_bets CROSS JOIN rounds ON rounds.id = round
        JOIN rules ON rules.id = own_bets.rules WHERE {rounds_sql(chosen)}"""
    ):
        own_bets[round_id].append(OwnBet._make((*figures, rules_from_json(rules))))
    rows = database.stream(
        f"""SELECT rounds.id, shoe, hand, played_at, json, seat, bet, stake, net, {RESULT_COLUMNS}
        FROM rounds LEFT JOIN rules ON rules.id = rounds.rules LEFT JOIN wagers ON round = rounds.id
        WHERE {rounds_sql(chosen)} ORDER BY {"shoe, hand" if by_shoe else "rounds.id"}"""
    )
    for round_id, group in groupby(rows, itemgetter(0)):
        own = list(group)
        _, shoe, hand, played_at, rules = own[0][:5]
        wagers = tuple(Wager(*row[5:9]) for row in own if row[5] is not None)
        result, rules = result_from_row(own[0][9:]), rules_from_json(rules) if rules else None
        yield StoredRound(shoe, hand, played_at, result, rules, wagers, tuple(own_bets.get(round_id, ())))
