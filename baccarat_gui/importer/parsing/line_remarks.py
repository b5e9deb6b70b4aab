"""The parts of a line that look like results but are not: names, keys, scores, counts and comments.

They are covered with spaces, so that the rest of the line keeps its place.
"""

import re

from baccarat_gui.files.result_words import winner_in, winners_in
from baccarat_gui.importer.dates import without_dates

LONGEST_LABEL = 120  # characters before a line's first result

_COMMENT = re.compile(r"^(?:#(?!\d)|//).*|\s(?:#\s(?!\d)|//).*")
# A program's hexadecimal identifier, such as "3fb9-d2b0", whose b and d are not results.
_IDENTIFIER = re.compile(r"\b(?=[0-9a-f-]{0,64}\d)(?=[0-9a-f-]{0,64}[acef])[0-9a-f-]{8,64}\b", re.IGNORECASE)
_BRACKETS = re.compile(r"\(([^()]{1,80})\)")
_RUN_OF_LETTERS = re.compile(r"[bpt]{3}", re.IGNORECASE)
# "Shoe 2", "Table B", "Shoe #B2", "第3靴" and, at the start of a line, "B:".
_NAME = re.compile(
    r"\b(?:shoe|boot|table|casino|day|visit|session|trip)\s{0,9}#?\s{0,9}"
    r"(?:[a-z]?\d{1,9}(?:[a-z]\b(?![ ,-]?[a-z]\b))?|(?<![a-z])[a-z](?![a-z]|[ -][a-z]\b))"
    r"|第\s?\w{1,9}?\s?靴|^[a-z]\s?:(?=\s?[^\W\d][^:]*$)",
    re.IGNORECASE,
)
_KEY = re.compile(r"\b([bpt])(?:\s?=\s?|\s?:\s?| - )([^\W\d]+)", re.IGNORECASE)  # "B = Banker"
_COUNT = re.compile(r"\b([bpt]|banker|player|tie)s?\s?[=:]\s?\d+", re.IGNORECASE)  # "B=33"
_SCORE = re.compile(r"\b(?:[bp]|banker|player)\W{0,2}\d\b", re.IGNORECASE)  # "Player 8"
# What is added to a result, as in "Banker natural 8" and "Tie, Player pair".
_QUALIFIER = re.compile(
    r"(?<=[^\W\d])[ _]?(?:nat(?:ural)?|super|lucky|dragon|panda)[ _]?\d?(?!\w)"
    r"|(?<=\w)[\s,+]{1,3}(?:(?:banker|player) pair|[庄莊闲閒閑][对對]子?)",
    re.IGNORECASE,
)


def _covered(found: re.Match[str]) -> str:
    """Return as many spaces as the match has characters."""
    return " " * len(found[0])


def _covered_unless_results(brackets: re.Match[str]) -> str:
    holds_results = winners_in(brackets[1]) or _RUN_OF_LETTERS.search(brackets[1])
    return brackets[0] if holds_results else _covered(brackets)


def _covered_if_a_key(found: re.Match[str]) -> str:
    letter, word = found.groups()
    explains_the_letter = word.lower() != letter.lower() and winner_in(word) is winner_in(letter)
    return _covered(found) if explains_the_letter else found[0]


def _without_counts(text: str) -> str:
    """Cover counts such as "B=33 P=30". Counts name each side once, so "B:8 P:6 B:7" are hands and stay."""
    sides = [winner_in(side) for side in _COUNT.findall(text)]
    return _COUNT.sub(_covered, text) if len(set(sides)) == len(sides) > 1 else text


def without_remarks(text: str) -> str:
    """Return a line with spaces in place of everything that could be mistaken for a result."""
    text = _COMMENT.sub(_covered, text)
    text = _IDENTIFIER.sub(_covered, text)
    text = _BRACKETS.sub(_covered_unless_results, text)
    text = _KEY.sub(_covered_if_a_key, text)
    text = without_dates(text[:LONGEST_LABEL]) + text[LONGEST_LABEL:]
    text = _NAME.sub(_covered, text)
    text = _QUALIFIER.sub(_covered, text)
    return _without_counts(text)


def without_scores(text: str) -> str:
    """Cover the two totals in "Player 8, Banker 5, Player wins", which seems to be three results."""
    return _SCORE.sub(_covered, text) if len(_SCORE.findall(text)) == 2 else text
