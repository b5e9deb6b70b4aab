"""What a learner keeps: answers, best scores, auditions, the steps done, and the practice trip."""

from collections import Counter
from contextlib import suppress
from typing import Any

from baccarat_gui.core.cards import stored_cards
from baccarat_gui.game.betting import Refused
from baccarat_gui.i18n import translatable
from baccarat_gui.storage.codec import rules_from_json, rules_to_json
from baccarat_gui.storage.documents import Kind, Stored
from baccarat_gui.storage.errors import StorageError
from baccarat_gui.storage.store import Store
from baccarat_gui.training.coaching import Answer
from baccarat_gui.training.dealing import Audition
from baccarat_gui.training.exercise import Mistake, Report
from baccarat_gui.training.practice_trip import Evening, Night, Plan

_LATEST = "latest"


class _StoredMistake(Stored):
    duty: str
    hand: int
    prompt: str
    given: str
    right: str
    why: str
    player: str
    banker: str


class _StoredAudition(Stored):
    given_at: int
    finished: bool
    tries: dict[str, int]
    mistakes: list[_StoredMistake]
    hands: int
    seconds: float


class _StoredPlan(Stored):
    rules: str  # as JSON
    bankroll: int
    hours: int
    loss_limit: int
    stake: int


class _StoredNight(Stored):
    plan: _StoredPlan
    seed: int
    bets: list[dict[str, int]]
    told: list[str]
    left: bool


def _store_mistake(mistake: Mistake) -> _StoredMistake:
    return _StoredMistake(
        duty=mistake.duty,
        hand=mistake.hand,
        prompt=mistake.prompt,
        given=mistake.given,
        right=mistake.right,
        why=mistake.why,
        player=mistake.player,
        banker=mistake.banker,
    )


def _read_mistake(stored: _StoredMistake) -> Mistake:
    stored_cards(f"{stored.player} {stored.banker}")  # raises an error unless they are cards
    return Mistake(
        duty=stored.duty,
        hand=stored.hand,
        prompt=stored.prompt,
        given=stored.given,
        right=stored.right,
        why=stored.why,
        player=stored.player,
        banker=stored.banker,
    )


def _store_audition(audition: Audition) -> _StoredAudition:
    report = audition.report
    return _StoredAudition(
        given_at=audition.given_at,
        finished=audition.finished,
        tries=dict(report.tries),
        mistakes=[_store_mistake(mistake) for mistake in report.mistakes],
        hands=report.hands,
        seconds=report.seconds,
    )


def _read_audition(stored: _StoredAudition) -> Audition:
    report = Report(
        tries=Counter(stored.tries),
        mistakes=[_read_mistake(mistake) for mistake in stored.mistakes],
        hands=stored.hands,
        seconds=stored.seconds,
    )
    return Audition(given_at=stored.given_at, report=report, finished=stored.finished)


def _store_night(night: Night) -> _StoredNight:
    plan = _StoredPlan(
        rules=rules_to_json(night.plan.rules),
        bankroll=night.plan.bankroll,
        hours=night.plan.hours,
        loss_limit=night.plan.loss_limit,
        stake=night.plan.stake,
    )
    bets = [dict(stakes) for stakes in night.bets]
    return _StoredNight(plan=plan, seed=night.seed, bets=bets, told=list(night.told), left=night.left)


def _read_night(stored: _StoredNight) -> Night:
    plan = Plan(
        rules=rules_from_json(stored.plan.rules),
        bankroll=stored.plan.bankroll,
        hours=stored.plan.hours,
        loss_limit=stored.plan.loss_limit,
        stake=stored.plan.stake,
    )
    return Night(
        plan=plan, seed=stored.seed, bets=tuple(stored.bets), told=tuple(stored.told), left=stored.left
    )


_LESSON_DONE = Kind[bool]("lesson done", translatable("The record of a finished lesson"), bool)
_BEST_SCORE = Kind[int]("best score", translatable("Your best score in a drill"), int)
_AUDITION = Kind(
    "audition", translatable("One of your auditions"), _StoredAudition, _store_audition, _read_audition
)


class Learning:
    """A person's progress in the lessons."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._database = store.database
        self._done = store.documents(_LESSON_DONE)
        self._best = store.documents(_BEST_SCORE)
        self._auditions = store.documents(_AUDITION)
        # A night is written as a `Night`, and read back as the `Evening` that plays it.
        self._night = store.documents(
            Kind[Any](
                "night", translatable("Your last practice trip"), _StoredNight, _store_night, self._replay
            )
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
        return set(self._done.all())

    def mark_done(self, lesson: str) -> None:
        self._done.save(lesson, True)

    def tick_off(self, lesson: str) -> None:
        """As `mark_done`, where a tick on the Learn page is not worth a complaint."""
        with suppress(StorageError):
            self.mark_done(lesson)

    def best(self, test: str) -> int:
        return self._best.get(test) or 0

    def save_score(self, test: str, right: int) -> None:
        if right > self.best(test):
            self._best.save(test, right)

    def auditions(self) -> list[Audition]:
        """Newest first."""
        return list(reversed(self._auditions.all().values()))

    def save_audition(self, audition: Audition) -> None:
        self._auditions.save(f"{self._auditions.last_number() + 1:08}", audition)

    def reset(self) -> None:
        """Forget everything but the practice trip."""
        self._store.back_up("before-reset")
        with self._database.transaction() as db:
            db.execute("DELETE FROM answers")
            db.execute("DELETE FROM documents WHERE kind IN ('lesson done', 'best score', 'audition')")

    @property
    def has_evening(self) -> bool:
        """Whether a practice trip is stored, even one that cannot be read."""
        return _LATEST in self._night.names()

    def evening(self) -> Evening | None:
        """The latest practice trip, ready to continue."""
        return self._night.get(_LATEST)

    def begin_evening(self, plan: Plan, seed: int) -> Evening:
        evening = Evening(Night(plan, seed), self._save_night)
        self._save_night(evening.night)
        return evening

    def _replay(self, stored: _StoredNight) -> Evening:
        """Every hand goes through the table's rules again, so a night that breaks them cannot be read."""
        try:
            return Evening(_read_night(stored), self._save_night)
        except Refused as refusal:
            raise ValueError(str(refusal)) from refusal

    def _save_night(self, night: Night) -> None:
        self._night.save(_LATEST, night)
