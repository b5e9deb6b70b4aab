"""A cache of one answer, for what every frame asks of values that are too large to hash."""

from collections.abc import Callable
from operator import is_
from typing import TypeVar, TypeVarTuple

Ts = TypeVarTuple("Ts")
T = TypeVar("T")


def remembering_last(work: Callable[[*Ts], T]) -> Callable[[*Ts], T]:
    """`work` is done again unless it is given the very same objects, in the same places."""
    last: tuple[tuple[object, ...], T] | None = None

    def remembered(*values: *Ts) -> T:
        nonlocal last
        known = last  # read once, because another thread may replace it
        if not known or len(values) != len(known[0]) or not all(map(is_, values, known[0])):
            last = known = values, work(*values)
        return known[1]

    return remembered
