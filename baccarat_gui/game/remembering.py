"""A cache of one answer, for what every frame asks of values that are too large to hash."""

from collections.abc import Callable
from operator import is_
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def remembering_last(work: Callable[P, T]) -> Callable[P, T]:
    """`work` is done again unless it is given the very same objects, in the same places."""
    last: list[tuple[tuple[object, ...], T]] = []

    def remembered(*values: P.args, **named: P.kwargs) -> T:
        if named or not last or len(values) != len(last[0][0]) or not all(map(is_, values, last[0][0])):
            last[:] = [(values, work(*values, **named))]
        return last[0][1]

    return remembered
