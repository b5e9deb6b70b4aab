"""What a learner's answers say: what to ask next, and how they are getting on."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from itertools import accumulate
from random import Random
from statistics import median
from typing import NamedTuple

_REMEMBERED = 5  # answers to a case that count towards its weight
_UNSEEN_WEIGHT = 2.0
_MISS_WEIGHT = 24.0
_SLOW_WEIGHT = 4.0
_RECENT = 10  # answers to a case that its standing is judged by
DAYS_SHOWN = 30
# A drill is mastered once any `MASTERY_OF` answers in a row include `MASTERY_RIGHT` right ones.
MASTERY_OF = 20
MASTERY_RIGHT = 18


class Answer(NamedTuple):
    """One saved answer to a question."""

    topic: str
    correct: bool
    milliseconds: int
    given_at: int = 0  # seconds since 1970


class Standing(NamedTuple):
    """How accurate and how quick some answers were."""

    answers: int
    accuracy: float
    seconds: float  # the median


def standing(answers: Sequence[Answer]) -> Standing:
    right = sum(answer.correct for answer in answers)
    return Standing(
        len(answers), right / len(answers), median(answer.milliseconds for answer in answers) / 1000
    )


def by_topic(answers: Sequence[Answer]) -> dict[str, list[Answer]]:
    grouped = defaultdict(list)
    for answer in answers:
        grouped[answer.topic].append(answer)
    return grouped


def weights(topics: Sequence[str], answers: Sequence[Answer]) -> list[float]:
    """How often to ask each topic. No weight is zero, so that every topic still comes up."""
    grouped, usual = by_topic(answers), standing(answers[-200:]).seconds if answers else 0

    def weight(topic: str) -> float:
        if topic not in grouped:
            return _UNSEEN_WEIGHT
        own = standing(grouped[topic][-_REMEMBERED:])
        slowness = min(2, max(0, own.seconds / max(usual, 0.001) - 1))
        return 1 + _MISS_WEIGHT * (1 - own.accuracy) + _SLOW_WEIGHT * slowness

    return [weight(topic) for topic in topics]


def next_topic(topics: Mapping[str, float], answers: Sequence[Answer], rng: Random) -> str:
    """Choose what to ask. It avoids the topic just asked, whose answer is still on the screen."""
    others = [topic for topic in topics if not answers or topic != answers[-1].topic] or list(topics)
    # A case that is asked often anyway must not crowd out all the rest after one miss.
    leaning = (topics[topic] - 1 + own for topic, own in zip(others, weights(others, answers), strict=True))
    return rng.choices(others, list(leaning))[0]


def is_mastered(answers: Sequence[Answer]) -> bool:
    right = [0, *accumulate(answer.correct for answer in answers)]
    return any(end - start >= MASTERY_RIGHT for start, end in zip(right, right[MASTERY_OF:], strict=False))


def recent_standings(answers: Sequence[Answer]) -> dict[str, Standing]:
    return {topic: standing(own[-_RECENT:]) for topic, own in by_topic(answers).items()}


def weak_cases(answers: Sequence[Answer]) -> list[tuple[str, Standing]]:
    """The topics missed lately, or answered at half the usual speed. The worst comes first."""
    slow = 2 * standing(answers[-200:]).seconds if answers else 0
    weak = (
        each for each in recent_standings(answers).items() if each[1].accuracy < 1 or each[1].seconds > slow
    )
    return sorted(weak, key=lambda each: (each[1].accuracy, -each[1].seconds))


def by_day(answers: Sequence[Answer], today: date) -> dict[date, Standing | None]:
    """The month that ends today, oldest first, by the local clock."""
    days: dict[date, list[Answer]] = {today - timedelta(back): [] for back in reversed(range(DAYS_SHOWN))}
    for answer in answers:
        days.get(date.fromtimestamp(answer.given_at), []).append(answer)
    return {day: standing(own) if own else None for day, own in days.items()}
