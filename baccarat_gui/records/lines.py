"""What one line of plain text holds."""

import re
from functools import lru_cache
from typing import NamedTuple

from baccarat_gui.core.hands import Result
from baccarat_gui.records.vocabulary import LETTERS, SHOE_HEADING, is_run, results_in, winner_in

_COMMENT = re.compile(r"\s(?:#(?!\s?\d)|//).*")
_NOTE = re.compile(
    r"\([^()]{1,80}\)|(?<=[^\W\d])\s+\d\s?[-:]\s?\d$"
    r"|(?i:(?<=[^\W\d])[ _]?(?:natural|super|lucky|dragon|panda)[ _]?\d?(?!\w))"
)
_NAMED_BY_A_LETTER = re.compile(r"(?:shoe|table)\s+[a-z](?=\s*[-–:])", re.IGNORECASE)
_LABEL_END = re.compile(r"[\s,;:.)|\-–靴]+")
_NOT_PLAY = re.compile(r"(?:key|legend|bets?|table|name|dealer|side|favou?rite)\W*", re.IGNORECASE)
_NEXT_LABEL = re.compile(
    r"(?<=[\s,;])(?=(?:shoe|hand)\s?#?\d{1,6}\s?:|第\d{1,6}靴|\d{1,4}\.[^\W\d])", re.IGNORECASE
)
_LONGEST_LABEL = 120
# After this many results, any words before them are a label.
_PLAINLY_A_SHOE = 4


class LineReading(NamedTuple):
    label: str = ""
    results: list[Result] = []  # noqa: RUF012 - never changed
    stray: str = ""  # what spoils a line that was meant to be results


def parts_of(text: str) -> list[str]:
    """A line may hold several labelled shoes or numbered hands."""
    return _NEXT_LABEL.split(text) if 6 < len(text) < 100_000 else [text]


def _result_words(text: str) -> list[bool]:
    words = re.findall(r"[^\W_]+", _NAMED_BY_A_LETTER.sub("", text[:400]))
    return [bool(winner_in(word) or is_run(word)) for word in words]


def read_line(text: str) -> LineReading:
    return _read_short(text) if len(text) < 12 else _read(text)


def _read(text: str) -> LineReading:
    results, stray = results_in(text)
    if not stray:
        return LineReading("", results)
    text = _NOTE.sub("", _COMMENT.sub("", text)).strip()
    results, stray = results_in(text)
    if not stray:
        return LineReading("", results)
    if text.lower().startswith("punto banco"):
        return LineReading()
    named = _NAMED_BY_A_LETTER.search(text[:_LONGEST_LABEL])
    for end in _LABEL_END.finditer(text[:_LONGEST_LABEL], named.end() if named else 0):
        label = text[: end.end()]
        if any(_result_words(label)):
            break
        labelled, stray_after = results_in(text[end.end() :])
        if labelled and not stray_after:
            marked = re.search(r"(?:\d[\s,;.)|\-–]+|:\s*|靴\W*)$", label)
            if len(labelled) >= _PLAINLY_A_SHOE or (marked and not _NOT_PLAY.fullmatch(label)):
                return LineReading(label.strip(' :,;.)|-–\t"'), labelled)
            return LineReading()
    return LineReading(stray=stray if _meant_as_results(text) else "")


_read_short = lru_cache(maxsize=256)(_read)


def _meant_as_results(text: str) -> bool:
    words, letters = _result_words(text), re.sub(r"[\W\d_]", "", text[:400].lower())
    mistyped = sum(map(letters.count, LETTERS)) > 0.6 * len(letters) > 2
    return (
        mistyped
        or sum(words) >= 0.5 * len(words) > 0
        or bool(SHOE_HEADING.match(text) and any(map(is_run, text[:400].split())))
    )
