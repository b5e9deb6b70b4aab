"""What one line of plain text holds: a label, results, and anything else.

Here are some lines, and what they come to:

    Shoe 3: B P ? P T       the label "Shoe 3", four results, and a "?" that is left out
    12. Banker              the label "12" and one result
    Banker 33, Player 30    only words, because it is a summary
    lost 50 on Banker       one result, but the line is unclear
"""

import re
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from baccarat_gui.core.outcome import SIDE_OF_LETTER, Side
from baccarat_gui.files.result_words import NAME_OF_THE_GAME, winner_in, winners_in
from baccarat_gui.importer.answers import Codes, Meaning, RecordMark
from baccarat_gui.importer.column_names import names_a_bet, names_a_plan, names_the_winner, role_of
from baccarat_gui.importer.limits import (
    LONG_BLOCK,
    MAX_FIGURE_DIGITS,
    MAX_NAME_LENGTH,
    MAX_SEARCHED_LENGTH,
    check_hands,
)
from baccarat_gui.importer.parsing.line_remarks import LONGEST_LABEL, without_remarks, without_scores
from baccarat_gui.importer.parsing.line_tokens import LineToken, meanings_of, tokens_of
from baccarat_gui.importer.words import BET_VERDICTS, DRAW_LETTER, END_LETTER, is_end_mark, names_a_shoe

_PLAIN_LETTERS = re.compile(r"[BPT\s,;]+")
_NUMBERED_RESULT = re.compile(r"(?P<label>(?:[Hh]and )?(?P<number>\d{1,9}))[.:)]? (?P<result>\w+)")
_NEXT_LABEL = re.compile(
    r"(?<=[\s,;])(?=(?:shoe|hand)\s?#?\d{1,6}\s?:|第\d{1,6}靴|\d{1,4}\.[^\W\d])", re.IGNORECASE
)
_TOTALS_OF_A_HAND = re.compile(r"[^\w%]*+(?:\d(?:(?:\W{1,3}| (?:to|over|vs?) )\d)?[^\w%]*+)?")  # "8-5"
_REMARK_AFTER_A_RESULT = re.compile(r"\s*+(?:[,;\t]|[-–—]\s)\s*+[^\W\d]")
_VERB_AFTER_A_RESULT = re.compile(
    r"\s++(?:is|was|has|had|keeps?|seems|looks|streaks?|runs?)\b", re.IGNORECASE
)
_NUMBER_OR_NOTHING = re.compile(r"(?:\d+[\s,;:.)]+)?[\"'-]?")
_LABEL_OF_A_DETAIL = re.compile(r"(?:table|name|dealer|side|favou?rite)\W*", re.IGNORECASE)
_LONG_LINE = 10_000  # If this much of a line has no results, the rest is not searched.
_SHORT_LINE = 12  # Shorter lines, such as "Banker", come again and again, so their contents are cached.
_LENGTHS_WORTH_SPLITTING = range(7, 100_000)  # of a line that may hold several labels
_MOST_UNKNOWN_CODES = 3


class LineContent(NamedTuple):
    """What a line holds. A line with no `items` is only words."""

    label: str = ""  # the text before the first result
    items: tuple[Meaning, ...] = ()  # results and end marks, in order
    figures: tuple[int, ...] = ()  # the number beside each result, if each has one
    left_out: tuple[str, ...] = ()  # texts that the person is warned were not read
    unsure: tuple[str, ...] = ()  # words that may need a meaning
    is_unclear: bool = False  # The line has a result in it, but may be a remark, a total or a bet.

    @property
    def hands(self) -> int:
        """The number of results in the line."""
        return len(self.items) - self.items.count(RecordMark.END_OF_SHOE)


def split_at_labels(text: str) -> list[str]:
    """Split a line that holds several labelled shoes or numbered hands, such as "Shoe 1: BPB Shoe 2: PPT"."""
    if len(text) not in _LENGTHS_WORTH_SPLITTING:
        return [text]
    first, *later = _NEXT_LABEL.split(text)
    if later and not read_line(first, {}).items:
        # Before the first numbered hand, a date or a shoe's name is part of its label.
        return [first + later[0], *later[1:]]
    return [first, *later]


def _with_slashes_as_end_marks(text: str) -> str:
    """Return the line with "end" in place of its slashes and bars, if they separate shoes.

    They do if the runs of results between them are long, and are not groups of one length.
    """
    pieces = re.split(r"[/|]", text.strip("/| "))
    if not 1 < len(pieces) <= len(text) / LONG_BLOCK:
        return text
    lengths = [len(winners_in(piece)) for piece in pieces]
    are_groups = len(lengths) > 2 and len(set(lengths[:-1])) == 1
    return " end ".join(pieces) if min(lengths) >= LONG_BLOCK and not are_groups else text


def _looks_like_codes(tokens: list[LineToken]) -> bool:
    """Return whether the unknown words are a few that keep coming back, as results do."""
    unknown = [token.text for token in tokens if not token.meanings]
    return len(set(unknown)) <= _MOST_UNKNOWN_CODES and len(set(unknown)) < len(unknown)


def _doubtful_letters(tokens: list[LineToken], codes: Codes) -> tuple[str, ...]:
    """Return each D and E that was given its usual meaning."""
    written_as_letters = (token.text for token in tokens if len(token.text) == len(token.meanings))
    doubtful = {DRAW_LETTER, END_LETTER} - codes.keys()
    return tuple(letter for text in written_as_letters for letter in text if letter in doubtful)


def _figures(tokens: list[LineToken], codes: Codes) -> tuple[int, ...]:
    """Return the number before or after each result, as in "1 B 2 P" or "B8 P6", if each has one."""
    positions = [position for position, token in enumerate(tokens) if token.has_result]
    digits_are_results = any(code.isdecimal() for code in codes)
    if digits_are_results or any(len(tokens[position].meanings) > 1 for position in positions):
        return ()
    for offset in (-1, 1):  # before each result, and then after it
        beside = [tokens[position + offset] for position in positions if 0 <= position + offset < len(tokens)]
        if len(beside) == len(positions) and all(token.is_number for token in beside):
            return tuple(int(token.text[:MAX_FIGURE_DIGITS]) for token in beside)
    return ()


def _split_off_remark(tokens: list[LineToken]) -> tuple[list[LineToken], list[LineToken]]:
    """Return the tokens that are results, and those of the remark after them.

    In "BPPB won 50 on Banker", the remark begins at "won". One unknown word among the results is only a slip.
    """
    has_a_word_for_each_result = all(len(token.meanings) <= 1 for token in tokens)
    end_of_results = 0
    position = 0
    for is_known, group in groupby(tokens, lambda token: bool(token.meanings)):
        members = list(group)
        words_before = position - end_of_results
        follows_a_slip = words_before == 1 and (has_a_word_for_each_result or len(members[0].text) == 1)
        position += len(members)
        if is_known and (words_before == 0 or follows_a_slip or len(meanings_of(members)) > 1):
            end_of_results = position
    return tokens[:end_of_results], tokens[end_of_results:]


def _only_words(text: str, results: int) -> LineContent:
    """Return the content of a line that holds no hands.

    The person is warned of the line if it has more results than a key to the three sides would.
    """
    return LineContent(left_out=(text,) if results > len(Side) else ())


def _read_one_result(line: LineContent, before: str, after: str) -> LineContent:
    """Decide whether a line with one result is a hand, only words, or unclear.

    `before` and `after` are the text around the result, with its remarks covered.
    """
    if _LABEL_OF_A_DETAIL.fullmatch(line.label) or (_VERB_AFTER_A_RESULT.match(after) and not line.label):
        return LineContent()
    ends_in_a_word = before.removesuffix("-").rstrip(" _\n")[-1:].isalpha()  # as in "small_banker"
    label_is_plain = not ends_in_a_word or names_the_winner(before)
    tells_of_a_bet = names_a_bet(after) or not BET_VERDICTS.isdisjoint(re.findall(r"\w+", after.lower()))
    has_a_remark = _REMARK_AFTER_A_RESULT.match(after) and not tells_of_a_bet
    rest_is_plain = has_a_remark or is_end_mark(after) or _TOTALS_OF_A_HAND.fullmatch(after)
    return line._replace(is_unclear=not (label_is_plain and rest_is_plain))


def _is_a_sentence(line: LineContent, strays: int, remark: int) -> bool:
    """Return whether a line has too many other words for its results, as "Banker and Player" does.

    `strays` counts the unknown words among the results, and `remark` counts the words after them.
    """
    has_each_side_once = len(set(line.items)) == len(line.items)
    if has_each_side_once and strays + remark >= line.hands - 1:
        return True
    return strays > line.hands or (line.hands <= len(Side) and strays > 1)


def _is_a_summary(line: LineContent, tokens: list[LineToken]) -> bool:
    """Return whether each side comes once, with a figure after it: "Banker 33, Player 30"."""
    return len(set(line.items)) == len(line.items) and bool(line.figures) and tokens[-1].is_number


def _read_several_results(
    line: LineContent, text: str, tokens: list[LineToken], first_result: int, codes: Codes
) -> LineContent:
    """Separate a line's results from its slips and its remark.

    `first_result` is the index of the first result.
    """
    body = tokens[first_result:]
    if line.figures:
        body = [token for token in body if not token.is_number]
    is_coded = _looks_like_codes(body)
    remark: list[LineToken] = []
    if not is_coded:
        body, remark = _split_off_remark(body)
    # A single letter before the results, with no colon, is more likely a slip or a code than a label.
    label_is_one_letter = first_result == 1 and len(line.label) == 1 and line.label.isalpha()
    if label_is_one_letter and ":" not in text[: body[0].start]:
        body.insert(0, tokens[0])
        line = line._replace(label="")

    strays = [token for token in body if not token.meanings]
    line = line._replace(items=meanings_of(body))
    if not is_coded and (_is_a_summary(line, tokens) or _is_a_sentence(line, len(strays), len(remark))):
        return _only_words(text, line.hands)

    left_out = [text[token.start : token.end] for token in strays]
    unsure = [*(token.text for token in strays), *_doubtful_letters(body, codes)]
    if remark:
        left_out.append(text[remark[0].start :].strip())
    has_a_word_for_each_result = all(len(token.meanings) <= 1 for token in body)
    if len(remark) == 1 and has_a_word_for_each_result and (codes or not remark[0].is_number):
        unsure.append(remark[0].text)
    return line._replace(left_out=tuple(left_out), unsure=tuple(unsure))


def _read_no_result(text: str, tokens: list[LineToken], codes: Codes) -> LineContent:
    """Return the end marks of a line that has no known result, or the words in it that may be results."""
    unknown = [token for token in tokens if not token.meanings]
    if not unknown:
        marks = meanings_of(tokens)
        if tokens and not marks:
            marks = (RecordMark.NO_HAND,)
        return LineContent(items=marks, unsure=_doubtful_letters(tokens, codes))
    # One word, alone or after a hand's number, stands just where a result would.
    last = unknown[-1]
    if _NUMBER_OR_NOTHING.fullmatch(text[: last.start]) and not text[last.end :].strip(" ,;"):
        return LineContent(unsure=(last.text,))
    if _looks_like_codes(unknown):
        return LineContent(unsure=tuple(token.text for token in unknown))
    return LineContent()


def _labels_something_else(label: str) -> bool:
    """Return whether a label says that the sides after it are bets, a pattern or a key."""
    return len(label) > LONGEST_LABEL or (names_a_plan(label) and not names_a_shoe(label))


def _read_a_common_form(text: str) -> LineContent | None:
    """Read the forms that large files have, which is far quicker than splitting them into tokens."""
    capitals = text.upper()
    if _PLAIN_LETTERS.fullmatch(capitals):
        check_hands(sum(map(capitals.count, SIDE_OF_LETTER)))
        return LineContent(
            items=tuple([SIDE_OF_LETTER[letter] for letter in capitals if letter in SIDE_OF_LETTER])
        )
    if DRAW_LETTER.upper() in capitals.removeprefix("HAND"):  # It may be a doubtful D.
        return None
    if found := _NUMBERED_RESULT.fullmatch(text):
        winner = winner_in(found["result"])
        if winner:
            return LineContent(found["label"], items=(winner,), figures=(int(found["number"]),))
    if ":" in text:
        return None
    winners = winners_in(text)
    if len(winners) >= LONG_BLOCK:
        return LineContent(items=tuple(winners))
    return None


def _read_any_line(text: str, codes: Codes) -> LineContent:
    """Read a line by the quick ways if one applies, and otherwise token by token."""
    text = _with_slashes_as_end_marks(text)
    common = None if codes else _read_a_common_form(text)
    if common:
        return common
    if is_end_mark(text) and len(text) > 1 and text.lower() not in codes:
        return LineContent(items=(RecordMark.END_OF_SHOE,))
    if len(text) > _LONG_LINE:
        beginning = _read_any_line(text[:_LONG_LINE], codes)
        if not beginning.items:
            return beginning

    plain = without_remarks(text)
    tokens = tokens_of(plain, codes)
    if len(meanings_of(tokens)) == 3:  # Two of the three may only give the totals.
        text = without_scores(text)
        plain = without_scores(plain)
        tokens = tokens_of(plain, codes)
    first_result = next((position for position, token in enumerate(tokens) if token.has_result), None)
    if first_result is None:
        return _read_no_result(text, tokens, codes)

    body = tokens[first_result:]
    label = text[: body[0].start].strip(' :,;.)(|-–\t"[')
    line = LineContent(label, items=meanings_of(body), figures=_figures(tokens, codes))
    if _labels_something_else(label) or (line.hands == 2 and NAME_OF_THE_GAME.search(text)):
        return _only_words(text, line.hands)
    before = plain[: body[0].start]
    after = plain[body[0].end :]
    if line.hands > 1 or (_looks_like_codes(body) and not _TOTALS_OF_A_HAND.fullmatch(after)):
        return _read_several_results(line, text, tokens, first_result, codes)
    line = line._replace(unsure=_doubtful_letters(body, codes))
    return _read_one_result(line, before, after)


@lru_cache(maxsize=1024)
def _read_short_line(text: str) -> LineContent:
    return _read_any_line(text, {})


def read_line(text: str, codes: Codes) -> LineContent:
    """Return what a line holds. `codes` are the meanings that the person has given to the record's words."""
    if len(text) < _SHORT_LINE and not codes:
        return _read_short_line(text)
    return _read_any_line(text, codes)


def count_results(cell: str) -> int:
    """Return how many results a cell plainly holds. "P1" and "Player:" are names, and hold none."""
    if cell.endswith(":") or (len(cell) < MAX_NAME_LENGTH and role_of(cell) and not winner_in(cell)):
        return 0
    line = read_line(cell[:MAX_SEARCHED_LENGTH], {})
    return 0 if line.is_unclear else line.hands
