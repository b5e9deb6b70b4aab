"""What the label before a single result says: "Table 3, hand 12, 21:05: Banker"."""

import re
from itertools import pairwise

from baccarat_gui.importer.dates import without_dates
from baccarat_gui.importer.limits import LONG_BLOCK
from baccarat_gui.importer.reading import Reading
from baccarat_gui.importer.shoes.hand_rows import HandRow
from baccarat_gui.importer.shoes.numbering import role_of_numbers

_SHOE_AND_NUMBER = re.compile(r"(?:shoe|boot)\s*#?\s*\w+|第\s?\w{1,9}?\s?靴", re.IGNORECASE)
_LAST_NUMBER = re.compile(r"(?P<word>\b(?:hand|round|coup|game|no)\b\W*|#|第)?(?P<number>\d{1,18})\D*$", re.I)
_NAMES_A_PLACE = re.compile(r"\b(?:table|casino|visit|session|trip)\b|[桌台枱檯]", re.IGNORECASE)
_LABELS_TO_JUDGE_NUMBERS = 1000
_MOST_DIGITS = 18


def _take_times(labelled: list[tuple[HandRow, str]], reading: Reading) -> list[str]:
    """Give each hand the time in its label. Return the labels without their times and shoes' names."""
    texts = []
    for hand, label in labelled:
        if not label.isdecimal():
            hand.when = reading.dates.read(label)
            label = _SHOE_AND_NUMBER.sub("", without_dates(label))
        texts.append(label)
    return texts


def _take_hand_numbers(hands: list[HandRow], texts: list[str]) -> None:
    """If the last numbers in the texts count the hands, move each from its text to its hand."""
    matches = [_LAST_NUMBER.search(text) for text in texts[:_LABELS_TO_JUDGE_NUMBERS]]
    numbers = [int(found["number"]) for found in matches if found]
    is_named_as_hand = any(found and found["word"] for found in matches)
    if not is_named_as_hand and role_of_numbers(numbers) != "hand":
        return
    for index, hand in enumerate(hands):
        if found := _LAST_NUMBER.search(texts[index]):
            hand.number = int(found["number"])
            texts[index] = texts[index][: found.start()]


def _take_places(hands: list[HandRow], texts: list[str]) -> None:
    """Label each hand with the rest of its text, if the texts name a place or seldom change."""
    names = [" ".join(re.findall(r"\w+", text)) for text in texts]
    written = [name for name in names if name]
    if not written:
        return
    is_only_numbers = all(name.isdecimal() for name in written)
    if is_only_numbers and role_of_numbers([int(name[:_MOST_DIGITS]) for name in written]) != "shoe":
        return
    changes = sum(before != after for before, after in pairwise(written))
    if _NAMES_A_PLACE.search(written[0]) or LONG_BLOCK * changes <= len(written):
        for hand, name in zip(hands, names, strict=True):
            hand.labels = (name,) if name else ()


def read_labels(labelled: list[tuple[HandRow, str]], reading: Reading) -> None:
    """Give each hand the time, the number and the table that its label names."""
    hands = [hand for hand, _ in labelled]
    texts = _take_times(labelled, reading)
    _take_hand_numbers(hands, texts)
    _take_places(hands, texts)
