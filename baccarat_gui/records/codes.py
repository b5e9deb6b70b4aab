"""Words and digits that a person must give a meaning to."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from baccarat_gui.core.outcome import Side
from baccarat_gui.i18n import tr, translatable
from baccarat_gui.records.reading import Question, Reading, quoted
from baccarat_gui.records.sheets import NEW_SHOE, Line, Row, Sheet
from baccarat_gui.records.vocabulary import SHOE_HEADING, is_run, winner_in

_MOST_CODES, _LEAST_USES = 4, 8
# A label such as "Shoe 2:" is passed over whole, so that its number is no code.
_WORD = re.compile(rf"(?:{SHOE_HEADING.pattern})\W{{0,2}}\d*|(\d+|[^\s\d,;:|/\-\"'\[\]().]+)", re.IGNORECASE)
_RUN_TOGETHER = re.compile(r"[bptd]+|\d{4,}")
_NUMBERS = translatable("The results are numbers, {words}, and programs differ on which is which")
_WORDS = translatable("The results are words that are not known here: {words}")


def read_codes(text: str) -> dict[str, Side | None]:
    """From "0=P,1=B,2=T". A code for no hand is followed by nothing."""
    codes = {}
    for word, equals, meaning in (pair.partition("=") for pair in re.split("[,;]", text)):
        if not (word.strip() and equals) or (meaning.strip() and not winner_in(meaning.strip())):
            raise ValueError(
                tr("{text} is not a code and its result, such as 0=P", text=quoted(word + equals + meaning))
            )
        codes[word.strip().lower()] = winner_in(meaning.strip())
    return codes


def words_in(sheet: Sheet) -> Counter[str]:
    lines = (line[:2000].lower() for number, line in sheet.lines() if number != NEW_SHOE)
    words = (word for line in lines for word in _WORD.findall(line) if word)
    return Counter(each for word in words for each in (word if _RUN_TOGETHER.fullmatch(word) else (word,)))


def unknown(words: Iterable[str]) -> list[str]:
    return sorted(word for word in words if word and not winner_in(word) and not is_run(word))


def ask_about(words: Counter[str], least: int = _LEAST_USES, *, begun: bool = False) -> None:
    """If nearly all are a few words that are not results. Once answers have `begun`, one is enough."""
    common = {word: count for word, count in words.most_common(_MOST_CODES) if count > 1 or word.isdecimal()}
    codes = unknown(common)
    enough = bool(codes) if begun else len(codes) > 1 and sum(words[each] for each in codes) >= least
    if enough and sum(common.values()) >= 0.8 * words.total():
        are_numbers = all(word.lstrip("-").isdecimal() for word in codes)
        raise Question(tr(_NUMBERS if are_numbers else _WORDS, words=quoted(*codes)), "codes", codes)


def note_unknown_words(head: Sheet, reading: Reading) -> None:
    words = words_in(head)
    if reading.warnings:
        reading.unknown = unknown(word for word, count in words.items() if count > 1 and len(word) < 9)
    if words["d"] > 1 and words["t"] and "d" not in reading.how.codes:
        reading.unknown.append("d")
        reading.doubt(tr("D was read as a draw, which is a tie, but the record has T as well"))


def decoded(sheet: Sheet, codes: Mapping[str, Side | None]) -> Sheet:
    """With each code written as its letter."""
    letters = {word: side.letter if side else "" for word, side in codes.items()}

    def meant(found: re.Match[str]) -> str:
        word = found[0].lower()
        if set(word) <= {*letters, *"bptd"}:  # run together
            return "".join(letters.get(each, each) for each in word)
        return letters.get(word, found[0])

    def rows() -> Iterator[Row]:
        for number, cells in sheet.rows():
            yield number, [letters.get(each.lower(), each) for each in cells] if number != NEW_SHOE else cells

    def lines() -> Iterator[Line]:
        for number, line in sheet.lines():
            yield number, _WORD.sub(meant, line) if number != NEW_SHOE else line

    return replace(sheet, rows=rows, text=lines) if codes else sheet
