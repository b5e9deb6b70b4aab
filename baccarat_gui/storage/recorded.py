"""Storing shoes that were dealt somewhere else: imported ones, and those entered on a scorecard."""

import sqlite3
import time
from collections.abc import Sequence
from dataclasses import replace

from baccarat_gui.importer.limits import MAX_TITLE_LENGTH
from baccarat_gui.importer.reading import RecordedShoe
from baccarat_gui.progress import Progress
from baccarat_gui.storage.codec import RESULT_COLUMNS, RESULT_PLACEHOLDERS, result_to_row
from baccarat_gui.storage.database import Database
from baccarat_gui.storage.matching import ShoeMatch, stored_title

_HANDS_BETWEEN_PROGRESS_REPORTS = 5000


def add_shoe(connection: sqlite3.Connection, kind: str, shoe: RecordedShoe) -> int:
    """Store a shoe without its hands, and return its id. `kind` is "imported" or "scorecard"."""
    shoe_id = connection.execute(
        "INSERT INTO shoes (kind, title, started_at, results) VALUES (?, ?, ?, ?)",
        (kind, shoe.title, shoe.started_at, shoe.letters),
    ).lastrowid
    assert shoe_id is not None
    return shoe_id


def add_rounds(
    connection: sqlite3.Connection, shoe_id: int, shoe: RecordedShoe, indexes: range, hands_before: int = 0
) -> None:
    """Store the hands at these indexes of `shoe.results`, under the stored shoe with this id.

    They are numbered on from `hands_before`. A hand with no time of its own gets the shoe's.
    """
    rows = []
    for index in indexes:
        hand_number = hands_before + index + 1
        time_of_hand = shoe.times[index] if shoe.times else None
        played_at = time_of_hand or shoe.started_at
        rows.append((shoe_id, hand_number, played_at, *result_to_row(shoe.results[index])))
    connection.executemany(
        f"""INSERT INTO rounds (shoe, hand, played_at, {RESULT_COLUMNS})
        VALUES (?, ?, ?, {RESULT_PLACEHOLDERS})""",
        rows,
    )


def _lengthen_shoe(connection: sqlite3.Connection, shoe_id: int, new_part: RecordedShoe) -> int:
    """Add results to a stored shoe's list, and return how many it had before."""
    (hands_before,) = connection.execute(
        "SELECT length(results) FROM shoes WHERE id = ?", (shoe_id,)
    ).fetchone()
    connection.execute("UPDATE shoes SET results = results || ? WHERE id = ?", (new_part.letters, shoe_id))
    return int(hands_before)


def save_import(
    database: Database,
    shoes: Sequence[RecordedShoe],
    source: str,
    progress: Progress,
    matches: Sequence[ShoeMatch] = (),
) -> int:
    """Store the hands that the matches call new, or with no matches, every hand.

    `source` is the name of the file that they came from. Return the id of the last shoe that was stored or
    lengthened, or 0 if nothing was new. After any failure, or a cancel, nothing has been stored.
    """
    matches = matches or [ShoeMatch() for _ in shoes]
    total_hands = sum(match.new_hands(shoe) for shoe, match in zip(shoes, matches, strict=True))
    hands_done = 0
    shoe_id = 0
    imported_at = int(time.time())
    with database.transaction() as connection:
        for place, (shoe, match) in enumerate(zip(shoes, matches, strict=True)):
            if not match.new_hands(shoe):
                continue
            new_part = replace(
                shoe,
                title=stored_title(shoe, place, len(shoes), source),
                results=shoe.results[match.stored_hands :],
                started_at=shoe.started_at or imported_at,
                times=shoe.times[match.stored_hands :],
            )
            if match.continues:
                shoe_id = match.continues
                hands_before = _lengthen_shoe(connection, shoe_id, new_part)
            else:
                shoe_id = add_shoe(connection, "imported", new_part)
                hands_before = 0
            for batch in _batches_of_indexes(len(new_part.results)):
                progress(hands_done / total_hands)
                add_rounds(connection, shoe_id, new_part, batch, hands_before)
                hands_done += len(batch)
    return shoe_id


def _batches_of_indexes(count: int) -> list[range]:
    size = _HANDS_BETWEEN_PROGRESS_REPORTS
    return [range(start, min(start + size, count)) for start in range(0, count, size)]


def rename_shoe(database: Database, shoe_id: int, title: str) -> None:
    """Store a shoe's new title, cut short if it is too long."""
    with database.transaction() as connection:
        connection.execute("UPDATE shoes SET title = ? WHERE id = ?", (title[:MAX_TITLE_LENGTH], shoe_id))
