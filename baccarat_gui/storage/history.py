"""Reading what has been played."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

from baccarat_gui.core.hands import Result
from baccarat_gui.core.rules import Rules
from baccarat_gui.game.rounds import Wager
from baccarat_gui.storage.codec import RESULT_COLUMNS, result_from_row, rules_from_json
from baccarat_gui.storage.database import Database


@dataclass(frozen=True, slots=True)
class StoredSeat:
    id: int
    name: str
    balance: int
    has_left: bool


@dataclass(frozen=True, slots=True)
class StoredRound:
    shoe: int
    hand: int
    played_at: int
    result: Result
    rules: Rules | None
    wagers: tuple[Wager, ...]


def stored_seats(database: Database) -> list[StoredSeat]:
    rows = database.rows("SELECT id, name, balance, has_left FROM seats ORDER BY id")
    return [StoredSeat(id_, name, balance, bool(left)) for id_, name, balance, left in rows]


def stored_rounds(
    database: Database, where: str = "1", values: tuple[object, ...] = (), *, by_shoe: bool = False
) -> Iterator[StoredRound]:
    """Oldest first, or shoe by shoe. `where` is our own SQL, never a person's text."""
    rows = database.stream(
        f"""SELECT rounds.id, shoe, hand, played_at, json, {RESULT_COLUMNS}, seat, bet, stake, net
        FROM rounds LEFT JOIN rules ON rules.id = rounds.rules LEFT JOIN wagers ON round = rounds.id
        WHERE {where} ORDER BY {"shoe, hand" if by_shoe else "rounds.id"}""",
        values,
    )
    for _, group in groupby(rows, itemgetter(0)):
        own = list(group)
        _, shoe, hand, played_at, rules = own[0][:5]
        wagers = tuple(Wager(*row[10:]) for row in own if row[10] is not None)
        result = result_from_row(own[0][5:10])
        yield StoredRound(shoe, hand, played_at, result, rules_from_json(rules) if rules else None, wagers)
