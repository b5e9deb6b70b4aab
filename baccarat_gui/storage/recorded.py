"""Storing shoes that were recorded elsewhere."""

import sqlite3
import time
from bisect import bisect_left
from collections.abc import Sequence

from baccarat_gui.progress import Progress
from baccarat_gui.records.judging import TELLING_HANDS
from baccarat_gui.records.reading import LONGEST_TITLE, RecordedShoe
from baccarat_gui.records.vocabulary import SHOE_HEADING
from baccarat_gui.storage.codec import RESULT_COLUMNS, RESULT_PLACES, result_to_row
from baccarat_gui.storage.database import Database

_BATCH = 5000
_TELLING_START = 30  # a shoe that was exported while in play is the beginning of its stored self


def already_stored(database: Database, shoes: Sequence[RecordedShoe]) -> set[int]:
    """The places of those whose hands are in the history, or come earlier among themselves.

    Short shoes agree by chance, so one counts only by its first cards, or if all the rest are stored too.
    """
    stored = sorted(
        database.rows(
            """SELECT results, player || '/' || banker FROM shoes
            JOIN rounds ON shoe = shoes.id AND hand = 1 WHERE results != ''"""
        )
    )
    sure, likely, earlier = set(), set(), set()
    for index, shoe in enumerate(shoes):
        own = letters, cards = shoe.letters, "/".join(result_to_row(shoe.results[0])[:2])
        end = letters + ("Z" if len(letters) >= _TELLING_START or cards != "/" else " ")
        matches = {each for _, each in stored[bisect_left(stored, (letters,)) : bisect_left(stored, (end,))]}
        if cards in matches or (matches and "/" in (cards, *matches) and len(letters) >= TELLING_HANDS):
            likely.add(index)
        if (index in likely or own in earlier) and (len(letters) >= TELLING_HANDS or cards != "/"):
            sure.add(index)
        earlier.add(own)
    return likely if len(likely) == len(shoes) else sure


def add_shoe(db: sqlite3.Connection, kind: str, shoe: RecordedShoe) -> int:
    added = db.execute(
        "INSERT INTO shoes (kind, title, started_at, results) VALUES (?, ?, ?, ?)",
        (kind, shoe.title, shoe.started_at, shoe.letters),
    ).lastrowid
    assert added is not None
    return added


def add_rounds(db: sqlite3.Connection, shoe_id: int, shoe: RecordedShoe, places: range) -> None:
    db.executemany(
        f"INSERT INTO rounds (shoe, hand, played_at, {RESULT_COLUMNS}) VALUES (?, ?, ?, {RESULT_PLACES})",
        [
            (
                shoe_id,
                at + 1,
                (shoe.times and shoe.times[at]) or shoe.started_at,
                *result_to_row(shoe.results[at]),
            )
            for at in places
        ],
    )


def save_import(database: Database, shoes: Sequence[RecordedShoe], source: str, progress: Progress) -> int:
    """All of them or, on any failure or cancel, none. Gives the id of the last."""
    total, done, shoe_id, now = sum(len(shoe.results) for shoe in shoes), 0, 0, int(time.time())
    with database.transaction() as db:
        for number, shoe in enumerate(shoes, 1):
            name = shoe.title or (str(number) if len(shoes) > 1 else "")
            if not shoe.title or SHOE_HEADING.match(name):
                name = " · ".join(filter(None, (source, name)))
            shoe_id = add_shoe(
                db, "imported", named := RecordedShoe(name, shoe.results, shoe.started_at or now, shoe.times)
            )
            for start in range(0, len(shoe.results), _BATCH):
                progress(done / total)
                add_rounds(db, shoe_id, named, batch := range(len(shoe.results))[start : start + _BATCH])
                done += len(batch)
    return shoe_id


def rename_shoe(database: Database, shoe_id: int, title: str) -> None:
    with database.transaction() as db:
        db.execute("UPDATE shoes SET title = ? WHERE id = ?", (title[:LONGEST_TITLE], shoe_id))
