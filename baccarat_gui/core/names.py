"""Keeping apart the names that people give to their own tables and betting systems."""

import unicodedata
from collections.abc import Collection, Iterable
from itertools import count

from baccarat_gui.core.validation import MAX_NAME_LENGTH

_ROOM_FOR_A_NUMBER = 5  # characters


def _comparable(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def is_among(name: str, names: Iterable[str]) -> bool:
    """Return whether a name is in use, ignoring capitals and the width of its letters.

    >>> is_among("wynn", ["Aria", "Wynn"])
    True
    """
    return _comparable(name) in map(_comparable, names)


def free_name(wanted: str, taken: Collection[str]) -> str:
    """Return the name that is wanted, with a number after it if it is taken.

    >>> free_name("wynn", ["Wynn", "Wynn 2"])
    'wynn 3'
    """
    if not is_among(wanted, taken):
        return wanted
    numbered = (f"{_stem(wanted)} {number}" for number in count(2))
    return next(name for name in numbered if not is_among(name, taken))


def is_numbered_copy(name: str, wanted: str) -> bool:
    """Return whether `free_name` could have made this name by numbering the one that was wanted.

    >>> is_numbered_copy("Wynn 3", "Wynn")
    True
    """
    stem, _, number = name.rpartition(" ")
    return stem == _stem(wanted) and number.isdecimal()


def _stem(name: str) -> str:
    """Return as much of a name as leaves room for a number after it."""
    return name[: MAX_NAME_LENGTH - _ROOM_FOR_A_NUMBER].rstrip()
