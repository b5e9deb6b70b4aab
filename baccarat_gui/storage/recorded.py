"""Storing shoes that were recorded elsewhere."""

import sqlite3
import time
from collections.abc import Sequence
from dataclasses import replace

from baccarat_gui.importer.limits import LONGEST_TITLE
from baccarat_gui.importer.reading import RecordedShoe
from baccarat_gui.progress import Progress
from baccarat_gui.storage.codec import RESULT_COLUMNS, RESULT_PLACES, result_to_row
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.matching import Match, stored_title

_BATCH = 5000


def add_shoe(db: sqlite3.Connection, kind: str, shoe: RecordedShoe) -> int:
    added = db.execute(
        "INSERT INTO shoes (kind, title, started_at, results) VALUES (?, ?, ?, ?)",
        (kind, shoe.title, shoe.started_at, shoe.letters),
    ).lastrowid
    assert added is not None
    return added


def add_rounds(
    db: sqlite3.Connection, shoe_id: int, shoe: RecordedShoe, places: range, hands_before: int = 0
) -> None:
    """Store the shoe's hands in these places. They are numbered on from `hands_before`."""
    rows = []
    for place in places:
        played_at = (shoe.times and shoe.times[place]) or shoe.started_at
        rows.append((shoe_id, hands_before + place + 1, played_at, *result_to_row(shoe.results[place])))
    db.executemany(
        f"INSERT INTO rounds (shoe, hand, played_at, {RESULT_COLUMNS}) VALUES (?, ?, ?, {RESULT_PLACES})",
        rows,
    )


def _lengthen_shoe(db: sqlite3.Connection, shoe_id: int, more: RecordedShoe) -> int:
    """Add the results to a stored shoe's list, and return how many it had before."""
    (hands_before,) = db.execute("SELECT length(results) FROM shoes WHERE id = ?", (shoe_id,)).fetchone()
    db.execute("UPDATE shoes SET results = results || ? WHERE id = ?", (more.letters, shoe_id))
    return int(hands_before)


def save_import(
    database: Database,
    shoes: Sequence[RecordedShoe],
    source: str,
    progress: Progress,
    matches: Sequence[Match] = (),
) -> int:
    """Store the hands that the matches call new, or with no matches, every hand. Return the last shoe's id.

    After any failure, or a cancel, nothing has been stored.
    """
    matches = matches or [Match()] * len(shoes)
    total = sum(match.new_hands(shoe) for shoe, match in zip(shoes, matches, strict=True))
    done = 0
    shoe_id = 0
    now = int(time.time())
    with database.transaction() as db:
        for place, (shoe, match) in enumerate(zip(shoes, matches, strict=True)):
            if not match.new_hands(shoe):
                continue
            new = replace(
                shoe,
                title=stored_title(shoe, place, len(shoes), source),
                results=shoe.results[match.stored_hands :],
                started_at=shoe.started_at or now,
                times=shoe.times[match.stored_hands :],
            )
            shoe_id = match.continues or add_shoe(db, "imported", new)
            hands_before = _lengthen_shoe(db, shoe_id, new) if match.continues else 0
            for start in range(0, len(new.results), _BATCH):
                progress(done / total)
                batch = range(len(new.results))[start : start + _BATCH]
                add_rounds(db, shoe_id, new, batch, hands_before)
                done += len(batch)
    return shoe_id


def rename_shoe(database: Database, shoe_id: int, title: str) -> None:
    with database.transaction() as db:
        db.execute("UPDATE shoes SET title = ? WHERE id = ?", (title[:LONGEST_TITLE], shoe_id))
