"""How a long job, such as a simulation, reports its progress and is cancelled."""

from collections.abc import Callable

# A job calls this from time to time with the share that is done, from 0 to 1. It may raise Cancelled.
Progress = Callable[[float], None]


class Cancelled(Exception):
    """Raised by a `Progress` function to stop the job that called it."""


def ignore_progress(share: float) -> None:
    """Ignore a report. This is the `Progress` for a job that nobody is watching."""


def progress_of_part(progress: Progress, part: int, parts: int) -> Progress:
    """Return the `Progress` for one of a job's equal parts, which are counted from 0."""
    return lambda share: progress((part + share) / parts)
