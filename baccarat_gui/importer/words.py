"""The words that stand among a record's results, and the question about those that are not known.

The words for Banker, Player and Tie themselves are in `files/result_words.py`.
"""

import re
from difflib import get_close_matches
from functools import lru_cache

from baccarat_gui.core.outcome import Side
from baccarat_gui.files.result_words import winner_in, winners_in
from baccarat_gui.i18n import tr
from baccarat_gui.importer.answers import Codes, MaybeNoRecord, Meaning, RecordMark, RecordQuestion, quoted
from baccarat_gui.importer.column_names import names_the_winner
from baccarat_gui.importer.limits import LONG_BLOCK, MAX_EXCERPT_LENGTH, MAX_NAME_LENGTH, MAX_SEARCHED_LENGTH
from baccarat_gui.importer.reading import Reading

# What a cell holds when it has nothing to say.
EMPTY_CELLS = {"", "-", "--", "—", "–", "-1", "x", "na", "n/a", "nan", "none", "null"}
SHOE_HEADING = re.compile(
    r"[\W_]{0,9}(?:(?:new|next|first|second|third|\d{1,9}(?:st|nd|rd|th))\s)?(?:shoe|boot)(?![a-z])"
    r"|[\W_]{0,9}(?:第\s?\w{1,9}?\s?|新)?靴",
    re.IGNORECASE,
)
END_WORDS = (
    r"(?:the )?end(?: of (?:the )?shoe(?: \d+)?)?|shoe (?:ends?|over|done|finished)|(?:re)?shuffled?"
    r"|eos|fin|fim|[结結]束|洗牌|[换換]靴|終了|끝|конец"
)
# Each of these two letters has a usual meaning, but in some records it means something else.
DRAW_LETTER = "d"
END_LETTER = "e"
# Words that tell how a bet went, and so suggest that the side beside them is the bet.
BET_VERDICTS = {"w", "l", "win", "won", "lose", "loss", "lost", "赢", "贏", "输", "輸"}

# What a cell holds when a flag, such as "Player pair", is set.
YES_WORDS = {"1", "true", "yes", "y", "x", "t", "✓", "是", "有"}

_NOT_A_SHOES_NAME = re.compile(
    r"log|history|results|record|\b(?:is|was|has|looks|seems|feels)\b|\b1\W+2\W+3\b", re.IGNORECASE
)
_END_MARK = re.compile(rf"[\W_]*(?:{END_WORDS}|{END_LETTER})[\W_]*", re.IGNORECASE)
_NO_HAND = re.compile(
    r"void(?:ed)?|deleted|cancel+ed|misdeal|missed|skip(?:ped)?|unknown|totals?|作[废廢]|取消"
)
_NOTE_BEGINS = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=\D)(?=\d)|[\s_(+,:/-]")
_NOT_A_NOTE = re.compile(
    r"^\W*(?:pair|[对對]子?|bonus)\W*$|\b(?:los[est]+|bet|or|void|cancel\w*)\b|[?输輸]", re.IGNORECASE
)
_LONGEST_WORD = 24  # characters
_MOST_CODES = 4  # one for each result, and one more
_MOST_WORDS_ASKED = 8
_MOST_WORDS_CONSIDERED = 1000
_LIKENESS_OF_A_MISSPELLING = 0.66  # where 1 is the same word
_SHARE_THAT_CODES_MAKE_UP = 0.8  # of all the unknown words, in a record that is written in codes


def names_a_shoe(text: str) -> bool:
    """Return whether a heading is like "Shoe 2". "Shoe log", "shoe is cold" and "shoe,1,2,3" are not."""
    return bool(SHOE_HEADING.match(text)) and not _NOT_A_SHOES_NAME.search(text[:MAX_EXCERPT_LENGTH])


def is_run_of_results(text: str) -> bool:
    """Return whether the text is several results and nothing else."""
    return len(winners_in(text[:MAX_SEARCHED_LENGTH])) > 1


def noted_winner(cell: str) -> Side | None:
    """Return the winner in a cell, where a note may follow it: "Banker Dragon 7".

    "Banker pair" is a bet and "Banker lost" is a verdict, so neither names a winner.
    """
    return _noted_winner(cell) if len(cell) <= 2 * _LONGEST_WORD else None


@lru_cache(maxsize=4096)
def _noted_winner(cell: str) -> Side | None:
    """Try each point where a note could begin, until the text before that point is a winner."""
    if winner := winner_in(cell):
        return winner
    for start_of_note in _NOTE_BEGINS.finditer(cell[:_LONGEST_WORD]):
        if winner := winner_in(cell[: start_of_note.start()]):
            note = cell[start_of_note.start() :].replace("_", " ")
            words = re.findall(r"[^\W\d]+", note)
            has_more_results = is_run_of_results(cell) or (
                any(map(winner_in, words)) and "pair" not in note.lower()
            )
            return None if has_more_results or _NOT_A_NOTE.search(note) else winner
    return None


def is_end_mark(text: str) -> bool:
    """Return whether a text says that a shoe is over, as "END", "-- shuffle --" and "E" do."""
    return len(text) < MAX_NAME_LENGTH and bool(_END_MARK.fullmatch(text))


def is_void(word: str) -> bool:
    """Return whether a word, in lower case, says that there was no hand."""
    return bool(_NO_HAND.fullmatch(word))


def meaning_of(cell: str, codes: Codes) -> Meaning | None:
    """Return what a whole cell means, by the person's codes first and then by the known words."""
    if codes and cell.lower() in codes:
        return codes[cell.lower()]
    return noted_winner(cell) or (RecordMark.END_OF_SHOE if is_end_mark(cell) else None)


def read_codes(text: str) -> dict[str, Meaning]:
    """Return the meanings in a text such as "0=P,1=B,2=T,x=end,void=", or raise ValueError.

    A code that stands for no hand has nothing after its equals sign.
    """
    codes: dict[str, Meaning] = {}
    for pair in re.split("[,;]", text):
        word, equals, written = (part.strip().lower() for part in pair.partition("="))
        marks = {"": RecordMark.NO_HAND, "end": RecordMark.END_OF_SHOE}
        meaning = marks.get(written) or winner_in(written)
        if not (word and equals and meaning):
            raise ValueError(tr("{text} is not a code and its result, such as 0=P", text=quoted(pair)))
        codes[word] = meaning
    return codes


def _is_misspelt_result(word: str) -> bool:
    if winner_in(re.sub(r"[\W\d]", "", word)) or re.search("banker|player", word):  # "B?", "<b>Player</b>"
        return True
    return bool(get_close_matches(word, ("banker", "player", "tie"), n=1, cutoff=_LIKENESS_OF_A_MISSPELLING))


def _is_plainly_no_result(word: str) -> bool:
    """Return whether an unknown word can be left out without asking the person."""
    is_punctuation = word.isascii() and not re.search(r"\w", word)
    is_a_header = names_the_winner(word)  # as at the top of each shoe
    return is_punctuation or is_a_header or is_void(word) or word in EMPTY_CELLS - {"x", "-1"}


def _words_in_doubt(letters: str, reading: Reading) -> list[str]:
    """Return the unknown words that may be results, commonest first. `letters` are the known results."""
    ties = letters.count(Side.TIE.letter)
    lacks_a_side = len(letters) >= LONG_BLOCK and len(set(letters)) < len(Side)
    in_doubt = []
    for word, uses in reading.unsure_words.most_common(_MOST_WORDS_CONSIDERED):
        if word == DRAW_LETTER:
            is_in_doubt = ties > uses  # Ties are written another way too, so D may be something else.
        elif word == END_LETTER:
            is_in_doubt = not ties  # E may be this record's tie: empate, or égalité.
        elif _is_plainly_no_result(word):
            is_in_doubt = False
        else:
            is_in_doubt = uses > 1 or lacks_a_side or _is_misspelt_result(word)
        if is_in_doubt:
            in_doubt.append(word)
    return in_doubt


def _question_text(words: list[str]) -> str:
    if all(word.lstrip("-").isdecimal() for word in words):
        return tr(
            "Programs differ on which result each of these numbers stands for: {words}", words=quoted(*words)
        )
    return tr("It is not clear what these words among the results mean: {words}", words=quoted(*words))


def ask_about_words_among(letters: str, reading: Reading) -> None:
    """Raise a question if an unknown word might be a result.

    `letters` are the known results, as B, P and T.
    """
    if words := sorted(_words_in_doubt(letters, reading)[:_MOST_WORDS_ASKED]):
        raise RecordQuestion(_question_text(words), words=words)


def ask_about_unknown_words(reading: Reading) -> None:
    """Ask about the words of a sheet that has been read, whether or not it gave any shoes."""
    if reading.shoes:
        ask_about_words_among("".join(shoe.letters for shoe in reading.shoes), reading)
        return
    # With no known result at all, this is a record only if a few words make up nearly all of it.
    common = dict(reading.unsure_words.most_common(_MOST_CODES))
    is_coded = sum(common.values()) >= _SHARE_THAT_CODES_MAKE_UP * reading.unsure_words.total() > 0
    if is_coded and len(common) > 1 and max(common.values()) > 1:
        raise MaybeNoRecord(_question_text(sorted(common)), words=sorted(common))
