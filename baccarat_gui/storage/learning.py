"""What a learner keeps: answers, best scores, auditions, the steps done, and the night out."""

import json
from collections import Counter
from contextlib import suppress

from baccarat_gui.core.cards import stored_cards
from baccarat_gui.game.betting import Refused
from baccarat_gui.storage.codec import rules_from_json, rules_to_json
from baccarat_gui.storage.errors import MALFORMED, StorageError
from baccarat_gui.storage.store import Store
from baccarat_gui.training.coaching import Answer
from baccarat_gui.training.dealing import Audition
from baccarat_gui.training.exercise import Mistake, Report
from baccarat_gui.training.night import Evening, Night, Plan

_UNREADABLE = (*MALFORMED, Refused)
_NIGHT = "latest"


def _audition(text: str) -> Audition:
    form = json.loads(text)
    mistakes = [Mistake(**each) for each in form["mistakes"]]
    for each in mistakes:
        stored_cards(f"{each.player} {each.banker}")
    report = Report(Counter(form["tries"]), mistakes, int(form["hands"]), float(form["seconds"]))
    return Audition(int(form["given_at"]), report, form["finished"])


class Learning:
    """A document that cannot be read is passed over, and left as it is."""

    def __init__(self, store: Store) -> None:
        self._store, self._database = store, store.database
        self._done, self._best, self._auditions, self._night = map(
            store.documents, ("lesson done", "best score", "audition", "night")
        )

    def answers(self, record: str) -> list[Answer]:
        rows = self._database.rows(
            "SELECT topic, correct, milliseconds, answered_at FROM answers WHERE drill = ? ORDER BY id",
            (record,),
        )
        return [Answer(topic, bool(correct), *times) for topic, correct, *times in rows]

    def save_answer(self, record: str, answer: Answer) -> None:
        with self._database.transaction() as db:
            db.execute(
                """INSERT INTO answers (drill, topic, correct, milliseconds, answered_at)
                VALUES (?, ?, ?, ?, ?)""",
                (record, *answer),
            )

    def done(self) -> set[str]:
        return set(self._done.load())

    def mark_done(self, lesson: str) -> None:
        self._done.save({lesson: "true"})

    def tick_off(self, lesson: str) -> None:
        """As `mark_done`, where a tick on the Learn page is not worth a complaint."""
        with suppress(StorageError):
            self.mark_done(lesson)

    def best(self, test: str) -> int:
        with suppress(*_UNREADABLE):
            return int(self._best.one(test))
        return 0

    def save_score(self, test: str, right: int) -> None:
        if right > self.best(test):
            self._best.save({test: str(right)})

    def auditions(self) -> list[Audition]:
        """Newest first."""
        found = []
        for _, text in sorted(self._auditions.load().items(), reverse=True):
            with suppress(*_UNREADABLE):
                found.append(_audition(text))
        return found

    def save_audition(self, audition: Audition) -> None:
        report, number = audition.report, int(self._auditions.last_name() or 0) + 1
        form = vars(report) | {"given_at": audition.given_at, "finished": audition.finished}
        form["mistakes"] = [each._asdict() for each in report.mistakes]
        self._auditions.save({f"{number:08}": json.dumps(form)})

    def reset(self) -> None:
        """Forget everything but the night out."""
        self._store.back_up("before-reset")
        with self._database.transaction() as db:
            db.execute("DELETE FROM answers")
            db.execute("DELETE FROM documents WHERE kind IN ('lesson done', 'best score', 'audition')")

    def evening(self) -> Evening | None:
        """The latest night out, ready to go on."""
        with suppress(*_UNREADABLE):
            form = json.loads(self._night.one(_NIGHT))
            plan = Plan(**form["plan"] | {"rules": rules_from_json(form["plan"]["rules"])})
            night = Night(plan, form["seed"], tuple(form["bets"]), tuple(form["told"]), form["left"])
            return Evening(night, self._save_night)
        return None

    def begin_evening(self, plan: Plan, seed: int) -> Evening:
        evening = Evening(Night(plan, seed), self._save_night)
        self._save_night(evening.night)
        return evening

    def _save_night(self, night: Night) -> None:
        plan = night.plan._asdict() | {"rules": rules_to_json(night.plan.rules)}
        self._night.save({_NIGHT: json.dumps(vars(night) | {"plan": plan})})
