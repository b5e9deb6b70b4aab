"""The parts of a system as people type them, in a file or in the builder."""

import re
import unicodedata
from fractions import Fraction

from baccarat_gui.core.outcome import Side
from baccarat_gui.files.result_words import winner_in
from baccarat_gui.files.typed_values import read_number, whole
from baccarat_gui.i18n import tr

_SIGNS = str.maketrans({"−": "-", "–": "-", "、": ";", "→": ">"})
_LETTERS = str.maketrans("闲閒閑庄莊和", "PPPBBT")
_NO_BET = ("NONE", "WAIT", "SKIP", "-")


def _tidy(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_SIGNS).strip()


def read_numbers(text: str) -> tuple[Fraction, ...]:
    """As in "1 2 4 8", "1,2,4,8", "1-3-2-6" or "[0, -1, +2]"."""
    bare = _tidy(text).strip("[](){} .")
    if re.search(r"\d[\s;]+\d|, ", bare):
        # Something else parts the numbers, so these commas are those of 1,000.
        bare = re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", bare)
    items = [each for each in re.split(r"[\s,;]+|(?<=\d)-(?=\d)", bare) if each]
    if any(re.match(r"0\d", each) for each in items):
        raise ValueError(tr("Put a space between the numbers, as in 1 2 4 8"))
    return tuple(map(read_number, items))


def read_whole_numbers(text: str) -> tuple[int, ...]:
    return tuple(whole(each, f"{float(each):g}") for each in read_numbers(text))


def read_letters(text: str) -> str:
    return re.sub(r"[\s,;_\"'\[\]-]", "", _tidy(text)).upper().translate(_LETTERS)


def _answer(text: str) -> Side | None:
    if (word := text.strip().strip("\"'")).upper() in _NO_BET:
        return None
    if side := winner_in(word):
        return side
    raise ValueError(tr("“{text}” is not player, banker, tie or none", text=word[:20]))


def read_patterns(text: str) -> tuple[tuple[str, Side | None], ...]:
    """As in "PP = banker, BPP = P"."""
    answers = []
    for item in filter(str.strip, re.split(r"[,;\n]", _tidy(text).strip("{}"))):
        parts = re.split(r"-?>|=>?|:", item) if re.search("[>=:]", item) else item.split()
        if len(parts) != 2:
            raise ValueError(
                tr(
                    "Write each pattern and the bet that follows it, as in {example}",
                    example="PP = B, BPP = P",
                )
            )
        answers.append((read_letters(parts[0]), _answer(parts[1])))
    return tuple(answers)
