"""A learner's answers to the drills."""

import time

from baccarat_gui.storage.database import Database
from baccarat_gui.training.coaching import Answer


def load_answers(database: Database, drill: str) -> list[Answer]:
    rows = database.rows(
        "SELECT topic, correct, milliseconds FROM answers WHERE drill = ? ORDER BY id", (drill,)
    )
    return [Answer(topic, bool(correct), milliseconds) for topic, correct, milliseconds in rows]


def save_answer(database: Database, drill: str, answer: Answer) -> None:
    with database.transaction() as db:
        db.execute(
            "INSERT INTO answers (drill, topic, correct, milliseconds, answered_at) VALUES (?, ?, ?, ?, ?)",
            (drill, *answer, int(time.time())),
        )
