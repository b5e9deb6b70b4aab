"""What a learner's answers show: which topic to ask next, and how the learner is getting on.

Every sequence of answers here is oldest first.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from itertools import accumulate
from random import Random
from statistics import median
from typing import NamedTuple

DAYS_SHOWN = 30
# A drill is mastered once a run of this many answers has this many right ones.
MASTERY_RUN_LENGTH = 20
MASTERY_RIGHT_ANSWERS = 18

# How many of the latest answers count towards each figure.
_ANSWERS_FOR_TOPIC_WEIGHT = 5
_ANSWERS_FOR_TOPIC_PERFORMANCE = 10
_ANSWERS_FOR_USUAL_SPEED = 200

# How often a topic is asked, against one that is always answered correctly and quickly.
_KNOWN_TOPIC_WEIGHT = 1
_UNSEEN_TOPIC_WEIGHT = 2.0
_WEIGHT_ADDED_FOR_MISSES = 24.0  # if every answer was wrong
_WEIGHT_ADDED_FOR_SLOWNESS = 4.0  # if the answers took twice the usual time
_MAX_SLOWNESS = 2  # three times the usual time
_WEAK_IF_TIMES_SLOWER = 2


class SavedAnswer(NamedTuple):
    """One stored answer to a question."""

    topic: str
    correct: bool
    milliseconds: int  # how long the learner took
    given_at: int = 0  # seconds since 1970


class Performance(NamedTuple):
    """How accurate and how quick some answers were."""

    answer_count: int
    accuracy: float  # the share that were right, from 0 to 1
    median_seconds: float  # the median time taken


def performance_of(answers: Sequence[SavedAnswer]) -> Performance:
    """Sum up some answers. There must be at least one."""
    right_count = sum(1 for answer in answers if answer.correct)
    median_milliseconds = median(answer.milliseconds for answer in answers)
    return Performance(
        len(answers), accuracy=right_count / len(answers), median_seconds=median_milliseconds / 1000
    )


def _group_by_topic(answers: Sequence[SavedAnswer]) -> dict[str, list[SavedAnswer]]:
    groups = defaultdict(list)
    for answer in answers:
        groups[answer.topic].append(answer)
    return groups


def _usual_seconds(answers: Sequence[SavedAnswer]) -> float:
    """Return how long the learner has lately taken over an answer, or 0 if there are no answers."""
    if not answers:
        return 0
    return performance_of(answers[-_ANSWERS_FOR_USUAL_SPEED:]).median_seconds


def _need_for_practice(topic_answers: Sequence[SavedAnswer], usual_seconds: float) -> float:
    """Return a weight that grows with misses and slowness. It is never 0, so every topic comes up."""
    if not topic_answers:
        return _UNSEEN_TOPIC_WEIGHT
    recent = performance_of(topic_answers[-_ANSWERS_FOR_TOPIC_WEIGHT:])
    miss_rate = 1 - recent.accuracy
    times_usual = recent.median_seconds / max(usual_seconds, 0.001)
    slowness = min(_MAX_SLOWNESS, max(0, times_usual - 1))
    return _KNOWN_TOPIC_WEIGHT + _WEIGHT_ADDED_FOR_MISSES * miss_rate + _WEIGHT_ADDED_FOR_SLOWNESS * slowness


def next_topic(topics: Mapping[str, float], answers: Sequence[SavedAnswer], rng: Random) -> str:
    """Choose what to ask. `topics` gives each topic's own weight, and the answers add to the weak ones.

    The topic that was just asked is avoided, because its answer is still on the screen.
    """
    candidates = list(topics)
    if answers and len(candidates) > 1:
        candidates = [topic for topic in candidates if topic != answers[-1].topic]

    answers_by_topic = _group_by_topic(answers)
    usual_seconds = _usual_seconds(answers)
    weights = []
    for topic in candidates:
        need = _need_for_practice(answers_by_topic.get(topic, []), usual_seconds)
        # Multiplying the two would let a common topic crowd out all the others after one miss.
        weights.append(topics[topic] - _KNOWN_TOPIC_WEIGHT + need)
    return rng.choices(candidates, weights)[0]


def is_mastered(answers: Sequence[SavedAnswer]) -> bool:
    """Return whether the answers have ever reached the mark of mastery. Later misses do not undo it."""
    # `right_before[n]` is how many of the first n answers were right.
    right_before = list(accumulate((1 if answer.correct else 0 for answer in answers), initial=0))
    for end in range(MASTERY_RUN_LENGTH, len(answers) + 1):
        if right_before[end] - right_before[end - MASTERY_RUN_LENGTH] >= MASTERY_RIGHT_ANSWERS:
            return True
    return False


def recent_performance_by_topic(answers: Sequence[SavedAnswer]) -> dict[str, Performance]:
    """Sum up the latest few answers on each topic that has any."""
    return {
        topic: performance_of(topic_answers[-_ANSWERS_FOR_TOPIC_PERFORMANCE:])
        for topic, topic_answers in _group_by_topic(answers).items()
    }


def weak_topics(answers: Sequence[SavedAnswer]) -> list[tuple[str, Performance]]:
    """Return the topics that were missed lately, or took over twice the usual time. The worst comes first."""
    slow_seconds = _WEAK_IF_TIMES_SLOWER * _usual_seconds(answers)
    recent = recent_performance_by_topic(answers)
    weak = [
        topic for topic in recent if recent[topic].accuracy < 1 or recent[topic].median_seconds > slow_seconds
    ]
    weak.sort(key=lambda topic: (recent[topic].accuracy, -recent[topic].median_seconds))
    return [(topic, recent[topic]) for topic in weak]


def performance_by_day(answers: Sequence[SavedAnswer], today: date) -> dict[date, Performance | None]:
    """Sum up each of the last `DAYS_SHOWN` days by the local clock, oldest first. A day off has None."""
    days = [today - timedelta(days=days_ago) for days_ago in reversed(range(DAYS_SHOWN))]
    answers_by_day = defaultdict(list)
    for answer in answers:
        answers_by_day[date.fromtimestamp(answer.given_at)].append(answer)
    return {day: performance_of(answers_by_day[day]) if day in answers_by_day else None for day in days}
