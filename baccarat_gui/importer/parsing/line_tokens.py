"""Splitting a line into tokens: its results, end marks, numbers and other words.

"12: BPP oops end" has four tokens. "12" is a number, ":" only separates, "bpp" means three results, "oops" is
unknown, and "end" is an end mark.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from baccarat_gui.core.outcome import Side
from baccarat_gui.files.result_words import RESULT, SEPARATORS, winner_in, winners_in
from baccarat_gui.importer.answers import Codes, Meaning, RecordMark
from baccarat_gui.importer.limits import MAX_SEARCHED_LENGTH, check_hands
from baccarat_gui.importer.words import END_WORDS, is_end_mark

_BETWEEN = rf"{SEPARATORS}#$+=%&"
_TOKEN = re.compile(rf"(?:{RESULT}|{END_WORDS})(?![^{_BETWEEN}\d])|\d+|[^{_BETWEEN}\d]+", re.IGNORECASE)
_PIECE_OF_A_RUN = re.compile(r"end|.", re.IGNORECASE)
_RESULT_LETTERS = "bpt庄莊闲閒閑和"
_SHORTEST_RUN_OF_CODES = 6
_SHARE_OF_RESULTS_IN_A_RUN = 0.75
# A line is not read any further once it has this many other words for each result, and the spare ones too.
_MOST_WORDS_PER_RESULT = 3
_MOST_SPARE_WORDS = 200


class LineToken(NamedTuple):
    """One word or number in a line. `start` and `end` are its indexes in the line."""

    text: str  # in lower case
    start: int
    end: int
    meanings: tuple[Meaning, ...] = ()  # several for "BPPB", and none if it is not known

    @property
    def has_result(self) -> bool:
        return any(isinstance(meaning, Side) for meaning in self.meanings)

    @property
    def is_number(self) -> bool:
        return not self.meanings and self.text.isdecimal()


def _is_run_together(word: str, codes: Codes) -> bool:
    """Return whether a word is one-character results with no spaces, perhaps with a slip among them."""
    if word.isdecimal():
        has_digit_codes = any(code.isdecimal() for code in codes)
        return (has_digit_codes or len(word) >= _SHORTEST_RUN_OF_CODES) and set(word) <= {*codes, *"0123"}
    if len(word) >= _SHORTEST_RUN_OF_CODES and not re.search(r"[\w!-~]", word):  # such as coloured dots
        return True
    start = word[:MAX_SEARCHED_LENGTH].removesuffix("end")
    known = sum(letter in _RESULT_LETTERS or letter in codes for letter in start)
    return known >= _SHARE_OF_RESULTS_IN_A_RUN * len(start)


def _tokens_of_word(word: str, start: int, codes: Codes) -> Iterator[LineToken]:
    """Yield one token for a word, or one for each character if it is results that are run together.

    The person's codes come before the usual meanings, both for the whole word and for its letters.
    """
    end = start + len(word)
    has_coded_letters = any(letter in codes for letter in set(word))
    if word in codes:
        yield LineToken(word, start, end, (codes[word],))
    elif winner := winner_in(word):
        yield LineToken(word, start, end, (winner,))
    elif is_end_mark(word):
        yield LineToken(word, start, end, (RecordMark.END_OF_SHOE,))
    elif (winners := winners_in(word)) and not (has_coded_letters and len(winners) == len(word)):
        yield LineToken(word, start, end, tuple(winners))
    elif len(word) > 1 and _is_run_together(word, codes):
        for piece in _PIECE_OF_A_RUN.finditer(word):
            yield from _tokens_of_word(piece[0], start + piece.start(), codes)
    else:
        yield LineToken(word, start, end)


def tokens_of(text: str, codes: Codes) -> list[LineToken]:
    """Return a line's tokens. A line that is nearly all other words is given up part of the way through."""
    tokens: list[LineToken] = []
    results = 0
    others = 0
    for found in _TOKEN.finditer(text):
        for token in _tokens_of_word(found[0].lower(), found.start(), codes):
            tokens.append(token)
            if token.meanings:
                results += len(token.meanings)
                check_hands(results)
            else:
                others += 1
            if others > _MOST_WORDS_PER_RESULT * results + _MOST_SPARE_WORDS:
                return tokens
    return tokens


def meanings_of(tokens: list[LineToken]) -> tuple[Meaning, ...]:
    """Return the results and end marks, in order."""
    return tuple(
        meaning for token in tokens for meaning in token.meanings if meaning is not RecordMark.NO_HAND
    )
