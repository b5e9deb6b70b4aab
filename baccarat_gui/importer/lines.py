"""What one line of plain text holds: a label, results, and anything else."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from baccarat_gui.core.outcome import SIDE_OF_LETTER, Side
from baccarat_gui.files.result_words import NAME_OF_THE_GAME, RESULT, SEPARATORS, winner_in, winners_in
from baccarat_gui.importer.answers import Codes, Mark, Meaning
from baccarat_gui.importer.column_names import names_a_bet, names_the_winner, role_of
from baccarat_gui.importer.dates import without_dates
from baccarat_gui.importer.limits import check_hands
from baccarat_gui.importer.words import DRAW_LETTER, END_LETTER, END_WORDS, VERDICTS, is_end_mark

_BETWEEN = rf"{SEPARATORS}#$+=%&"
_PLAIN_LETTERS = re.compile(r"[BPT\s,;]+")
_TOKEN = re.compile(rf"(?:{RESULT}|{END_WORDS})(?![^{_BETWEEN}\d])|\d+|[^{_BETWEEN}\d]+", re.IGNORECASE)
_PIECE_OF_A_RUN = re.compile(r"end|.", re.IGNORECASE)
_NEXT_LABEL = re.compile(
    r"(?<=[\s,;])(?=(?:shoe|hand)\s?#?\d{1,6}\s?:|第\d{1,6}靴|\d{1,4}\.[^\W\d])", re.IGNORECASE
)
_COMMENT = re.compile(r"^(?:#(?!\d)|//).*|\s(?:#(?!\s?\d)|//).*")
_BRACKETS = re.compile(r"\(([^()]{1,80})\)")
# The number or letter in "Shoe 2" or "Table B" is part of a name.
_NAME = re.compile(
    r"\b(?:shoe|boot|table|casino|day|visit|session|trip)\s*#?\s*"
    r"(?:\d{0,9}(?<![a-z])[a-z](?![a-z]|[ -][a-z]\b)|\d{1,9})|第\s?\w{1,9}?\s?靴"
    r"|^[a-z]\s?:(?=\s?[^\W\d][^:]*$)",
    re.IGNORECASE,
)
_IDENTIFIER = re.compile(r"\b(?=[0-9a-f-]{0,64}\d)(?=[0-9a-f-]{0,64}[acef])[0-9a-f-]{8,64}\b", re.IGNORECASE)
_SCORE = re.compile(r"\b(?:[bp]|banker|player)\W{0,2}\d\b", re.IGNORECASE)
_QUALIFIER = re.compile(r"(?<=[^\W\d])[ _]?(?:natural|super|lucky|dragon|panda)[ _]?\d?(?!\w)", re.IGNORECASE)
_COUNT_OF_A_SIDE = re.compile(r"\b(?:[bpt]|banker|player|ties?)\s?[=:]\s?\d+", re.IGNORECASE)
_TOTALS_OF_A_HAND = re.compile(r"\W*(?:\d(?:(?:\W{1,3}| (?:to|over|vs?) )\d)?)?\W*")
_REMARK_AFTER_A_RESULT = re.compile(r"\s*(?:[,;:\t]|[-–—]\s)\s*[^\W\d]")
_NUMBER_OR_NOTHING = re.compile(r"(?:\d+[\s,;:.)]+)?[\"'-]?")
_LABEL_OF_A_KEY = re.compile(r"(?:key|legend)\W*", re.IGNORECASE)
_LABEL_OF_A_DETAIL = re.compile(r"(?:table|name|dealer|side|favou?rite)\W*", re.IGNORECASE)
_RESULT_LETTERS = "bpt庄莊闲閒閑和"
_LONGEST_LABEL = 120
_LONG_LINE = 10_000  # If this much of a line has no results, the rest is not searched.
_MOST_UNKNOWN_CODES = 3
_MOST_SPARE_WORDS = 200  # A line with this many more words than results is not read any further.


class TextLine(NamedTuple):
    """A line with no `items` is only words."""

    label: str = ""
    items: tuple[Side | Mark, ...] = ()  # results and end marks, in order
    figures: tuple[int, ...] = ()  # the number beside each result, if each has one
    left_out: tuple[str, ...] = ()  # what stands among the results and is none
    unsure: tuple[str, ...] = ()  # words that may need a meaning
    is_unclear: bool = False  # The line has a result in it, but may be a remark, a total or a bet.

    @property
    def hands(self) -> int:
        return len(self.items) - self.items.count(Mark.END_OF_SHOE)


class _Kind(Enum):
    KNOWN = auto()
    NUMBER = auto()
    WORD = auto()


class _Token(NamedTuple):
    kind: _Kind
    text: str  # in lower case
    start: int
    end: int
    meanings: tuple[Meaning, ...] = ()

    @property
    def has_result(self) -> bool:
        return any(isinstance(meaning, Side) for meaning in self.meanings)


def parts_of(text: str) -> list[str]:
    """Split a line that holds several labelled shoes or numbered hands."""
    if not 6 < len(text) < 100_000:
        return [text]
    first, *later = _NEXT_LABEL.split(text)
    if later and not read_line(first, {}).items:
        # Before the first numbered hand, a date or a shoe's name is part of its label.
        return [first + later[0], *later[1:]]
    return [first, *later]


def _blanked(found: re.Match[str]) -> str:
    return " " * len(found[0])


def _without_remarks(text: str) -> str:
    """Put spaces over everything that is known not to be a result, so that the rest keeps its place."""
    text = _IDENTIFIER.sub(_blanked, _COMMENT.sub(_blanked, text))
    text = _BRACKETS.sub(lambda found: found[0] if winners_in(found[1]) else _blanked(found), text)
    text = _NAME.sub(_blanked, without_dates(text[:_LONGEST_LABEL]) + text[_LONGEST_LABEL:])
    if len(_COUNT_OF_A_SIDE.findall(text)) > 1:
        text = _COUNT_OF_A_SIDE.sub(_blanked, text)
    return _QUALIFIER.sub(_blanked, text)


def _is_run_together(word: str, codes: Codes) -> bool:
    """Return whether a word is one-letter or one-digit results with no spaces, perhaps with a slip in it."""
    if word.isdecimal():
        has_digit_codes = any(code.isdecimal() for code in codes)
        return len(word) >= (2 if has_digit_codes else 6) and set(word) <= {*codes, *"0123"}
    known = sum(letter in _RESULT_LETTERS or letter in codes for letter in word[:2000])
    return 4 * known >= 3 * len(word[:2000].removesuffix("end"))


def _tokens_of_word(word: str, start: int, codes: Codes) -> Iterator[_Token]:
    end = start + len(word)
    has_coded_letters = len(word) > 1 and any(letter in codes for letter in set(word))
    if word in codes:
        yield _Token(_Kind.KNOWN, word, start, end, (codes[word],))
    elif winner := winner_in(word):
        yield _Token(_Kind.KNOWN, word, start, end, (winner,))
    elif is_end_mark(word):
        yield _Token(_Kind.KNOWN, word, start, end, (Mark.END_OF_SHOE,))
    elif (winners := winners_in(word)) and not (has_coded_letters and len(winners) == len(word)):
        yield _Token(_Kind.KNOWN, word, start, end, tuple(winners))
    elif len(word) > 1 and _is_run_together(word, codes):
        for piece in _PIECE_OF_A_RUN.finditer(word):
            yield from _tokens_of_word(piece[0], start + piece.start(), codes)
    else:
        yield _Token(_Kind.NUMBER if word.isdecimal() else _Kind.WORD, word, start, end)


def _tokens(text: str, codes: Codes) -> list[_Token]:
    tokens: list[_Token] = []
    results = others = 0
    for found in _TOKEN.finditer(text):
        for token in _tokens_of_word(found[0].lower(), found.start(), codes):
            tokens.append(token)
            results += len(token.meanings)
            others += not token.meanings
            check_hands(results)
            if others > 3 * results + _MOST_SPARE_WORDS:
                return tokens
    return tokens


def _looks_like_codes(tokens: list[_Token]) -> bool:
    """Return whether the unknown words are a few that keep coming back, as results do."""
    unknown = [token.text for token in tokens if token.kind is not _Kind.KNOWN]
    return len(set(unknown)) <= _MOST_UNKNOWN_CODES and len(set(unknown)) < len(unknown)


def _doubtful_letters(tokens: list[_Token], codes: Codes) -> list[str]:
    """Return each D and E that was given its usual meaning."""
    written_as_letters = (token.text for token in tokens if len(token.text) == len(token.meanings))
    doubtful = {DRAW_LETTER, END_LETTER} - codes.keys()
    return [letter for text in written_as_letters for letter in text if letter in doubtful]


def _items(tokens: list[_Token]) -> tuple[Meaning, ...]:
    return tuple(meaning for token in tokens for meaning in token.meanings if meaning is not Mark.NO_HAND)


def _figures(tokens: list[_Token], first: int, codes: Codes) -> tuple[int, ...]:
    """Return the number before or after each result, as in "1 B 2 P" or "B8 P6", if each has one."""
    if any(code.isdecimal() for code in codes):
        return ()
    places = [place for place, token in enumerate(tokens) if token.has_result]
    if any(len(tokens[place].meanings) > 1 for place in places):
        return ()
    for offset in (-1, 1) if first else (1,):
        beside = [tokens[place + offset] for place in places if place + offset < len(tokens)]
        if len(beside) == len(places) and all(token.kind is _Kind.NUMBER for token in beside):
            return tuple(int(token.text[:9]) for token in beside)
    return ()


def _split_off_remark(tokens: list[_Token]) -> tuple[list[_Token], list[_Token]]:
    """In "BPPB won 50 on Banker", everything after the last run of results is a remark."""
    end = 0
    place = 0
    for is_known, group in groupby(tokens, lambda token: token.kind is _Kind.KNOWN):
        members = list(group)
        follows_at_most_a_slip = place - end <= 1
        place += len(members)
        if is_known and (follows_at_most_a_slip or len(_items(members)) > 1):
            end = place
    return tokens[:end], tokens[end:]


def _read_one_result(line: TextLine, before: str, after: str) -> TextLine:
    """`before` and `after` are the text around the result, with its remarks blanked out."""
    if _LABEL_OF_A_DETAIL.fullmatch(line.label):
        return TextLine()
    label_is_plain = not re.search(r"[^\W\d] *$", before) or names_the_winner(before)
    words_after = set(re.findall(r"\w+", after.lower()))
    is_only_a_remark = _REMARK_AFTER_A_RESULT.match(after) and not (
        words_after & VERDICTS or names_a_bet(after)
    )
    rest_is_plain = (
        is_only_a_remark or is_end_mark(after) or (_TOTALS_OF_A_HAND.fullmatch(after) and "%" not in after)
    )
    return line._replace(is_unclear=not (label_is_plain and rest_is_plain))


def _read_several_results(
    line: TextLine, text: str, tokens: list[_Token], first: int, codes: Codes
) -> TextLine:
    body = tokens[first:]
    if line.figures:
        body = [token for token in body if token.kind is not _Kind.NUMBER]
    is_coded = _looks_like_codes(body)
    body, remark = (body, []) if is_coded else _split_off_remark(body)
    # A single letter before the results, with no colon, is more likely a slip or a code than a label.
    if first == 1 and len(line.label) == 1 and line.label.isalpha() and ":" not in text[: body[0].start]:
        body.insert(0, tokens[0])
        line = line._replace(label="")

    strays = [token for token in body if token.kind is not _Kind.KNOWN]
    line = line._replace(items=_items(body))
    has_each_side_once = len(set(line.items)) == len(line.items)
    is_a_summary = line.figures and tokens[-1].kind is _Kind.NUMBER
    if has_each_side_once and (is_a_summary or len(strays) + len(remark) >= line.hands - 1) and not is_coded:
        return TextLine()  # such as "Banker 33, Player 30" or "Banker and Player"
    if not is_coded and (len(strays) > line.hands or (line.hands <= len(Side) and len(strays) > 1)):
        return TextLine()

    left_out = [text[token.start : token.end] for token in strays]
    unsure = [token.text for token in strays] + _doubtful_letters(body, codes)
    if remark:
        left_out.append(text[remark[0].start :].strip())
    has_a_word_for_each_result = all(len(token.meanings) <= 1 for token in body)
    if len(remark) == 1 and has_a_word_for_each_result and (remark[0].kind is _Kind.WORD or codes):
        unsure.append(remark[0].text)
    return line._replace(left_out=tuple(left_out), unsure=tuple(unsure))


def _read_no_result(text: str, tokens: list[_Token], codes: Codes) -> TextLine:
    unknown = [token for token in tokens if token.kind is not _Kind.KNOWN]
    if tokens and not unknown:
        return TextLine(
            items=_items(tokens) or (Mark.NO_HAND,), unsure=tuple(_doubtful_letters(tokens, codes))
        )
    # One word, alone or after a hand's number, stands just where a result would.
    if (
        unknown
        and _NUMBER_OR_NOTHING.fullmatch(text[: unknown[-1].start])
        and not text[unknown[-1].end :].strip(" ,;")
    ):
        return TextLine(unsure=(unknown[-1].text,))
    return TextLine(unsure=tuple(token.text for token in unknown) if _looks_like_codes(unknown) else ())


def _read(text: str, codes: Codes) -> TextLine:
    if not codes and _PLAIN_LETTERS.fullmatch(capitals := text.upper()):
        check_hands(sum(map(capitals.count, SIDE_OF_LETTER)))
        return TextLine(items=tuple([SIDE_OF_LETTER[each] for each in capitals if each in SIDE_OF_LETTER]))
    if is_end_mark(text) and len(text) > 1 and text.lower() not in codes:
        return TextLine(items=(Mark.END_OF_SHOE,))

    if len(text) > _LONG_LINE and not (start := _read(text[:_LONG_LINE], codes)).items:
        return start

    plain = _without_remarks(text)
    tokens = _tokens(plain, codes)
    if len(_items(tokens)) == 3 and len(_SCORE.findall(plain)) == 2:  # "Player 8, Banker 5, Player wins"
        plain = _SCORE.sub(_blanked, plain)
        tokens = _tokens(plain, codes)
    first = next((place for place, token in enumerate(tokens) if token.has_result), None)
    if first is None:
        return _read_no_result(text, tokens, codes)

    label = text[: tokens[first].start].strip(' :,;.)(|-–\t"[')
    line = TextLine(label, _items(tokens[first:]), _figures(tokens, first, codes))
    if names_a_bet(label) or _LABEL_OF_A_KEY.fullmatch(label) or len(label) > _LONGEST_LABEL:
        return TextLine()
    if line.hands == 2 and NAME_OF_THE_GAME.search(text):
        return TextLine()
    if line.hands > 1 or (
        _looks_like_codes(tokens[first:]) and not _TOTALS_OF_A_HAND.fullmatch(plain[tokens[first].end :])
    ):
        return _read_several_results(line, text, tokens, first, codes)
    line = line._replace(unsure=tuple(_doubtful_letters(tokens[first:], codes)))
    return _read_one_result(line, plain[: tokens[first].start], plain[tokens[first].end :])


@lru_cache(maxsize=1024)
def _read_short(text: str) -> TextLine:
    return _read(text, {})


def read_line(text: str, codes: Codes) -> TextLine:
    return _read_short(text) if len(text) < 12 and not codes else _read(text, codes)


def count_results(cell: str) -> int:
    """Return how many results a cell plainly holds. "P1" is the name of a column, and holds none."""
    if len(cell) < 80 and role_of(cell) and not winner_in(cell):
        return 0
    line = read_line(cell[:2000], {})
    return 0 if line.is_unclear else line.hands
