"""How long work reports on itself, and is stopped."""

from collections.abc import Callable

# Called with the share done, from 0 to 1. It may raise Cancelled.
Progress = Callable[[float], None]


class Cancelled(Exception):
    pass


def unwatched(share: float) -> None:
    pass


def part_of(progress: Progress, part: int, parts: int) -> Progress:
    """The progress of one of several equal parts, counted from 0."""
    return lambda share: progress((part + share) / parts)
