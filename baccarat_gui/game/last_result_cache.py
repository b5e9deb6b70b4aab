"""A cache of a function's latest result, for arguments that are too large to hash in every frame."""

from collections.abc import Callable
from operator import is_
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Returned = TypeVar("Returned")


def cache_last_result(function: Callable[[*Arguments], Returned]) -> Callable[[*Arguments], Returned]:
    """Wrap a function, so that a call with the same arguments as the last one returns the same result.

    Arguments are compared by identity, which is quick. They must therefore be immutable.
    """
    last_call: tuple[tuple[object, ...], Returned] | None = None

    def cached_function(*arguments: *Arguments) -> Returned:
        nonlocal last_call
        call = last_call  # read once, because another thread may replace it
        if call is not None:
            last_arguments, last_result = call
            if len(arguments) == len(last_arguments) and all(map(is_, arguments, last_arguments)):
                return last_result
        result = function(*arguments)
        last_call = (arguments, result)
        return result

    return cached_function
