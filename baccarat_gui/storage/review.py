"""Listings and totals over the history."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from baccarat_gui.analysis.luck import StakedRound
from baccarat_gui.storage.codec import rules_from_json
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.history import NEVER, Filter, rounds_sql


def _seat_sql(chosen: Filter) -> str:
    return "1" if chosen.seat is None else f"seat = {chosen.seat:d}"


class ListedShoe(NamedTuple):
    id: int
    kind: str
    title: str
    started_at: int
    letters: str
    nets: tuple[tuple[str, int], ...]  # in each currency that was bet


def _shoe_sql(chosen: Filter) -> str:
    return f"results != '' AND EXISTS (SELECT 1 FROM rounds WHERE shoe = shoes.id AND {rounds_sql(chosen)})"


def list_shoes(
    database: Database, chosen: Filter, after: ListedShoe | None = None, count: int = 100
) -> list[ListedShoe]:
    """One page, newest first."""
    rows = database.rows(
        f"""SELECT id, kind, title, started_at, results FROM shoes
        WHERE (started_at, id) < (?, ?) AND {_shoe_sql(chosen)} ORDER BY started_at DESC, id DESC LIMIT ?""",
        (*((after.started_at, after.id) if after else (NEVER, NEVER)), count),
    )
    nets = {
        "played": f"""SELECT currency, sum(net) FROM rounds CROSS JOIN wagers ON round = rounds.id
            JOIN rules ON rules.id = rounds.rules
            WHERE shoe = ? AND {rounds_sql(chosen)} AND {_seat_sql(chosen)} GROUP BY currency""",
        "scorecard": f"""SELECT currency, sum(net) FROM rounds CROSS JOIN own_bets ON round = rounds.id
            JOIN rules ON rules.id = own_bets.rules
            WHERE shoe = ? AND {rounds_sql(chosen)} GROUP BY currency""",
    }
    return [
        ListedShoe._make((*row, tuple(database.rows(nets[row[1]], row[:1])) if row[1] in nets else ()))
        for row in rows
    ]


def shoe_labels(database: Database) -> dict[int, tuple[str, str, int]]:
    """Each shoe's name, kind and date."""
    return {row[0]: row[1:] for row in database.rows("SELECT id, title, kind, started_at FROM shoes")}


def letters_of_shoes(database: Database, chosen: Filter) -> Iterator[str]:
    """Whole, if the filter lists any of their rounds."""
    return (letters for (letters,) in database.stream(f"SELECT results FROM shoes WHERE {_shoe_sql(chosen)}"))


def count_rounds(database: Database, chosen: Filter) -> int:
    return int(database.rows(f"SELECT count(*) FROM rounds WHERE {rounds_sql(chosen)}")[0][0])


def newest_round(database: Database, chosen: Filter) -> int:
    """The highest id among the chosen rounds, or 0.

    An id is never used twice, and a scorecard is stored afresh at each change. So this rises whenever
    a round is added or corrected.
    """
    return int(database.rows(f"SELECT coalesce(max(id), 0) FROM rounds WHERE {rounds_sql(chosen)}")[0][0])


def staked_rounds(database: Database, chosen: Filter) -> Iterator[StakedRound]:
    rules = {id_: rules_from_json(text) for id_, text in database.rows("SELECT id, json FROM rules")}
    rows = database.stream(
        f"""SELECT round, rules, bet, stake, net FROM wagers CROSS JOIN rounds ON rounds.id = round
        WHERE +{_seat_sql(chosen)} AND {rounds_sql(chosen)} ORDER BY round"""
    )
    for (_, rules_id), wagers in groupby(rows, itemgetter(0, 1)):
        yield StakedRound(rules[rules_id], tuple(row[2:] for row in wagers))
