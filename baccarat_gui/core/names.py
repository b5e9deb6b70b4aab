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
    stem = wanted[: MAX_NAME_LENGTH - _ROOM_FOR_A_NUMBER].rstrip()
    numbered = (f"{stem} {number}" for number in count(2))
    return next(name for name in numbered if not is_among(name, taken))
