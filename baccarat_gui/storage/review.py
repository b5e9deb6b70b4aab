"""The history as the review window asks for it. A round that is still face down is never in it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from baccarat_gui.analysis.luck import Cash, StakedRound
from baccarat_gui.core.outcome import HANDS, Side
from baccarat_gui.progress import Progress
from baccarat_gui.storage.codec import rules_from_json
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.history import StoredRound, StoredSeat, stored_rounds, stored_seats

_SHOWN = "rounds.id IS NOT (SELECT unshown_round FROM game)"
_NEVER = 2**62


@dataclass(frozen=True)
class Filter:
    seat: int | None = None
    since: int = 0
    until: int = _NEVER

    @property
    def sql(self) -> str:
        """A condition on `rounds`. It holds only our own integers."""
        terms = [_SHOWN]
        if (self.since, self.until) != (0, _NEVER):
            terms.append(f"played_at BETWEEN {self.since:d} AND {self.until:d}")
        if self.seat is not None:
            terms.append(
                f"EXISTS (SELECT 1 FROM wagers w WHERE w.round = rounds.id AND w.seat = {self.seat:d})"
            )
        return " AND ".join(terms)

    @property
    def seat_sql(self) -> str:
        return "1" if self.seat is None else f"seat = {self.seat:d}"


class ListedShoe(NamedTuple):
    id: int
    kind: str
    title: str
    started_at: int
    letters: str
    net: int | None


def _shoe_sql(chosen: Filter) -> str:
    return f"results != '' AND EXISTS (SELECT 1 FROM rounds WHERE shoe = shoes.id AND {chosen.sql})"


def list_shoes(
    database: Database, chosen: Filter, before: int = _NEVER, count: int = 100
) -> list[ListedShoe]:
    """One page, newest first."""
    rows = database.rows(
        f"""SELECT id, kind, title, started_at, results, CASE kind WHEN 'played' THEN (
            SELECT sum(net) FROM rounds CROSS JOIN wagers ON round = rounds.id
            WHERE shoe = shoes.id AND {chosen.sql} AND {chosen.seat_sql}) END
        FROM shoes WHERE id < ? AND {_shoe_sql(chosen)} ORDER BY id DESC LIMIT ?""",
        (before, count),
    )
    return [ListedShoe(*row) for row in rows]


def rounds_of(database: Database, shoe: int, chosen: Filter, hands: range) -> list[StoredRound]:
    where = f"shoe = ? AND hand >= ? AND hand < ? AND {chosen.sql}"
    return list(stored_rounds(database, where, (shoe, hands.start, hands.stop)))


def watched_rounds(
    database: Database, chosen: Filter, progress: Progress, where: str = "1"
) -> Iterator[StoredRound]:
    total = count_rounds(database, chosen)
    for count, stored in enumerate(stored_rounds(database, f"{chosen.sql} AND {where}", by_shoe=True)):
        progress(count / total)
        yield stored


def shown_seats(database: Database) -> list[StoredSeat]:
    """With balances as they were before any round that is still face down."""
    unshown = dict(
        database.rows("SELECT seat, sum(net) FROM wagers JOIN game ON round = unshown_round GROUP BY seat")
    )
    return [replace(seat, balance=seat.balance - unshown.get(seat.id, 0)) for seat in stored_seats(database)]


def count_rounds(database: Database, chosen: Filter) -> int:
    return int(database.rows(f"SELECT count(*) FROM rounds WHERE {chosen.sql}")[0][0])


def staked_rounds(database: Database, chosen: Filter) -> Iterator[StakedRound]:
    rules = {id_: rules_from_json(text) for id_, text in database.rows("SELECT id, json FROM rules")}
    rows = database.stream(
        f"""SELECT round, rules, bet, stake, net FROM wagers CROSS JOIN rounds ON rounds.id = round
        WHERE +{chosen.seat_sql} AND {chosen.sql} ORDER BY round"""
    )
    for (round_id, rules_id), wagers in groupby(rows, itemgetter(0, 1)):
        yield StakedRound(round_id, rules[rules_id], tuple(row[2:] for row in wagers))


def money_in(database: Database, chosen: Filter) -> tuple[int, list[Cash]]:
    """The bankroll as the period began, and what was paid in during it."""
    rows = database.rows(
        f"SELECT after_round, kind, cents, paid_at FROM cash WHERE {chosen.seat_sql} ORDER BY id"
    )
    opening = sum(cents for _, _, cents, paid_at in rows if paid_at < chosen.since)
    if chosen.since:
        opening += database.rows(
            f"""SELECT coalesce(sum(net), 0) FROM wagers JOIN rounds ON rounds.id = round
            WHERE {chosen.seat_sql} AND played_at < ? AND {_SHOWN}""",
            (chosen.since,),
        )[0][0]
    return opening, [Cash(*row[:3]) for row in rows if chosen.since <= row[3] <= chosen.until]


def longest_streaks(database: Database, chosen: Filter) -> dict[Side, int]:
    """In the shoes dealt here that the filter lists. As on the big road, a tie ends no streak."""
    longest = dict.fromkeys(HANDS, 0)
    for (letters,) in database.stream(
        f"SELECT results FROM shoes WHERE kind = 'played' AND {_shoe_sql(chosen)}"
    ):
        for side in HANDS:
            runs = re.findall(f"{side.letter}+", letters.replace(Side.TIE.letter, ""))
            longest[side] = max([longest[side], *map(len, runs)])
    return longest
