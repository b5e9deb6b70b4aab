"""What a learner's answers say: what to ask next, and how they are getting on."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from statistics import median
from typing import NamedTuple

_REMEMBERED = 5  # answers to a case that count towards its weight
_UNSEEN_WEIGHT, _MISS_WEIGHT, _SLOW_WEIGHT = 2.0, 24.0, 4.0
TREND_BLOCK = 10


class Answer(NamedTuple):
    topic: str
    correct: bool
    milliseconds: int


class Standing(NamedTuple):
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
    """Never zero, so that every case still comes up."""
    grouped, usual = by_topic(answers), standing(answers[-200:]).seconds if answers else 0

    def weight(topic: str) -> float:
        if topic not in grouped:
            return _UNSEEN_WEIGHT
        own = standing(grouped[topic][-_REMEMBERED:])
        slowness = min(2, max(0, own.seconds / max(usual, 0.001) - 1))
        return 1 + _MISS_WEIGHT * (1 - own.accuracy) + _SLOW_WEIGHT * slowness

    return [weight(topic) for topic in topics]


def next_topic(topics: Sequence[str], answers: Sequence[Answer], rng: Random) -> str:
    """Not the one just asked, whose answer is still on the screen."""
    others = [topic for topic in topics if not answers or topic != answers[-1].topic] or topics
    return rng.choices(others, weights(others, answers))[0]


def trend(answers: Sequence[Answer]) -> list[tuple[int, Standing]]:
    """The standing over each block of answers, by how many had been given at its end."""
    block = max(TREND_BLOCK, len(answers) // 40)
    ends = range(len(answers), block - 1, -block) or ([len(answers)] if answers else [])
    return [(end, standing(answers[max(0, end - block) : end])) for end in reversed(ends)]
