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


def read_labels(labelled: list[tuple[HandRow, str]], reading: Reading) -> None:
    """Give each hand the time, the number and the table that its label names."""
    texts = []
    for hand, label in labelled:
        if not label.isdecimal():
            hand.when = reading.dates.read(label)
            label = _SHOE_AND_NUMBER.sub("", without_dates(label))
        texts.append(label)

    matches = [_LAST_NUMBER.search(text) for text in texts[:1000]]
    numbers = [int(found["number"]) for found in matches if found]
    is_named_as_hand = any(found and found["word"] for found in matches)
    if is_named_as_hand or role_of_numbers(numbers) == "hand":
        for position, (hand, _) in enumerate(labelled):
            if found := _LAST_NUMBER.search(texts[position]):
                hand.number = int(found["number"])
                texts[position] = texts[position][: found.start()]

    names = [" ".join(re.findall(r"\w+", text)) for text in texts]
    written = [name for name in names if name]
    changes = sum(before != after for before, after in pairwise(written))
    is_only_numbers = all(name.isdecimal() for name in written)
    if is_only_numbers and role_of_numbers([int(name[:18]) for name in written]) != "shoe":
        return
    if written and (_NAMES_A_PLACE.search(written[0]) or LONG_BLOCK * changes <= len(written)):
        for (hand, _), name in zip(labelled, names, strict=True):
            hand.labels = (name,) if name else ()
