"""The words that people use for results, cards and columns."""

import re
from functools import lru_cache

from baccarat_gui.core.cards import ANY_TEN, Card
from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import Side
from baccarat_gui.records.reading import check_hands

BARE = {side: Result.recorded(side) for side in Side}
_WON = r"(?:[ _-]?(?:wins?|won|winner)(?![a-z])|[赢贏胜勝])?"
_BANKER, _PLAYER, _TIE = (
    "banker|banco|bank|[庄莊]家?|b",
    "player|punto(?!.banco)|[闲閒閑]家?|p",
    "tied?|draw|和局?|t",
)
_TOKEN = re.compile(
    rf"(?:({_BANKER})|({_PLAYER})|({_TIE})){_WON}|[\s,;:•*、。.|/>→\"'“”‘’\[\]()\-–—_·]++|(.)", re.IGNORECASE
)
_SIDES = (Side.BANKER, Side.PLAYER, Side.TIE)
_LONGEST_WORD = 24
SHOE_HEADING = re.compile(
    r"[\W_]{0,9}(?:(?:new|next|first|second|third|\d{1,9}(?:st|nd|rd|th))\s)?(?:shoe|boot)(?![a-z])"
    r"|[\W_]{0,9}(?:第\s?\w{1,9}\s?|新)?靴",
    re.IGNORECASE,
)


def results_in(text: str) -> tuple[list[Result], str]:
    """The results that `text` begins with, and the first character that is none."""
    found: list[Result] = []
    for token in _TOKEN.finditer(text):
        if token.lastindex == 4:
            return found, token[4]
        if token.lastindex:
            found.append(BARE[_SIDES[token.lastindex - 1]])
            check_hands(len(found))
    return found, ""


def is_run(text: str) -> bool:
    """Whether the text is several results and nothing else."""
    results, stray = results_in(text)
    return len(results) > 1 and not stray


def winner_in(cell: str) -> Side | None:
    """The one result that a cell holds, if that is all it holds."""
    return _winner_in(cell) if len(cell) <= _LONGEST_WORD else None


@lru_cache(maxsize=4096)
def _winner_in(cell: str) -> Side | None:
    results, stray = results_in(cell.rstrip("!"))
    return results[0].winner if len(results) == 1 and not stray else None


_SUIT = r"spades?|hearts?|diamonds?|clubs?|[shdc♠♥♦♣♤♡♢♧]\ufe0f?"
_RANK = r"ace|king|queen|jack|1[0-3]|[0-9atjqk]"
_CARD = re.compile(rf"({_RANK})(?:\.0+(?!\d))?(?:(?: of )?({_SUIT}))?")
_SUIT_FIRST = re.compile(rf"({_SUIT})({_RANK})")
_RANK_NAMES = {"1": "A", "10": "T", "11": "J", "12": "Q", "13": "K"}
_SUIT_SIGNS = dict(zip("♠♥♦♣♤♡♢♧", "SHDC" * 2, strict=True))
NOTHING = {"", "-", "--", "—", "–", "-1", "x", "na", "n/a", "nan", "none", "null"}


@lru_cache(maxsize=200_000)
def cards_in(cell: str, tens_are_points: bool = False) -> tuple[Card, ...] | None:
    """None if the cell holds something other than cards."""
    text = cell.lower()
    if text in NOTHING:
        return ()
    suit_first = _SUIT_FIRST.match(text)
    pattern = _SUIT_FIRST if suit_first else _CARD
    if len(text) > 80 or pattern.sub("", text).strip(" ,;、+|/-–[]()'\"\n\t"):
        return None
    cards = []
    for parts in pattern.findall(text):
        rank, suit = reversed(parts) if suit_first else parts
        rank = ANY_TEN if rank == "10" and tens_are_points else _RANK_NAMES.get(rank, rank[0].upper())
        cards.append(Card(rank, _SUIT_SIGNS.get(suit[:1], suit[:1].upper())))
    return tuple(cards)


def words_of(header: str) -> str:
    """playerCard1 and Player_card 1 both become "player card 1"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=\D)(?=\d)", " ", header[:80])
    return " ".join(re.findall(r"[^\W_]+", spaced.lower()))


_HAND_OF = {
    Side.PLAYER: "(?:player(?: ?s)?|p|[闲閒閑]家?)",
    Side.BANKER: "(?:banker(?: ?s)?|bank|b|[庄莊]家?)",
}
_NUMBERED = r"(?: ?(?:id|no|nr|num|number|name|code|index|号|號|数|數))?"
_ORDINALS = ("1(?:st)?|first|一", "2(?:nd)?|second|二", "3(?:rd)?|third|三")
_ROLES = {
    "shoe": rf"(?:shoe|boot|(?:第[几幾]|牌)?靴){_NUMBERED}",
    "hand": rf"(?:hand|round|coup|game|局){_NUMBERED}|no|nr|n",
    "kind": "type|kind|event",
    **{f"{side} pair": rf"(?:is )?{hand} ?(?:pair|[对對]子?)" for side, hand in _HAND_OF.items()},
    **{
        f"{side} cards": rf"{hand} ?(?:cards?|hand|ranks|[的手]?牌)|cards? {hand}"
        for side, hand in _HAND_OF.items()
    },
    **{f"{side}": hand for side, hand in _HAND_OF.items()},
    **{
        f"{side} {place}": rf"{hand} ?(?:card|c|牌|第)? ?(?:{ordinal}) ?"
        r"(?:card|rank|value|points?|[张張]?牌?)?"
        for side, hand in _HAND_OF.items()
        for place, ordinal in enumerate(_ORDINALS)
    },
}
_WINNER_WORDS = re.compile(
    r"\b(?:winner|winning|results?|outcome|wins?|won|actual)\b"
    r"|[结結][果局]|[赢贏胜勝]|[开開][奖獎牌]"
)
_CHOICE_WORDS = re.compile(
    r"\b(?:bets?|backed|wager|picks?|guess|predict\w*|expected"
    r"|prev\w*|last|next|my)\b"
    r"|[下投押]注|[预預][测測]|上一"
)


def role_of(header: str) -> str | None:
    words = words_of(header)
    return next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, words)), None)


def names_a_choice(header: str) -> bool:
    """Whether a column is about what somebody backed or expected, not about what happened."""
    return bool(_CHOICE_WORDS.search(words_of(header)))


def names_the_winner(header: str) -> bool:
    return (
        bool(_WINNER_WORDS.search(words_of(header))) and not names_a_choice(header) and not winner_in(header)
    )
