"""The words that people use for results, cards and columns."""

import re
from functools import lru_cache

from baccarat_gui.core.cards import ANY_TEN, Card
from baccarat_gui.core.hands import Result
from baccarat_gui.core.outcome import Side
from baccarat_gui.records.reading import check_hands

BARE = {side: Result.recorded(side) for side in Side}
_WON = r"(?:[ _-]?(?:wins?|won|winner)(?![a-z])|[赢贏胜勝])?"
# English, Chinese, Spanish and Portuguese, Korean, Japanese, Thai, Vietnamese and Russian.
_BANKER = (
    "banker|banquei?ro|banc[oa]|bank|[庄莊]家?|뱅커|뱅|バンカー"
    "|แบง(?:ค์|ก์)?เกอร์|เจ้ามือ|(?:nhà )?cái|банкир|банк|b"
)
_PLAYER = (
    "player|j[uo]gador|punto(?!.banco)|[闲閒閑]家?|플레이어|플|プレ[イー]ヤー|เพลเยอร์|ผู้เล่น"
    "|(?:tay |nhà )?con(?![a-z])|người chơi|игрок|p"
)
_TIE = "tied?|draw|empate|和局?|타이|무승부|タイ|引き?分け?|เสมอ|hòa|hoà|ничья|t|d"
LETTERS = "bpt庄莊闲閒閑和"  # the results that are one character
_TOKEN = re.compile(
    rf"(?:({_BANKER})|({_PLAYER})|({_TIE})){_WON}|[\s,;:•*、。.|/>→\"'“”‘’\[\]()\-–—_·]++|(.)", re.IGNORECASE
)
_WHOLE_WORD = re.compile(r"\b\w{1,24}\b")
_SIDES = (Side.BANKER, Side.PLAYER, Side.TIE)
_LONGEST_WORD = 24
SHOE_HEADING = re.compile(
    r"[\W_]{0,9}(?:(?:new|next|first|second|third|\d{1,9}(?:st|nd|rd|th))\s)?(?:shoe|boot)(?![a-z])"
    r"|[\W_]{0,9}(?:第\s?\w{1,9}\s?|新)?靴",
    re.IGNORECASE,
)


def results_in(text: str) -> tuple[list[Result], str]:
    """The results that `text` begins with, and the first word or character that is none."""
    found: list[Result] = []
    for token in _TOKEN.finditer(text):
        if token.lastindex == 4:
            word = _WHOLE_WORD.match(text, token.start())
            return found, word[0] if word else token[4]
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


_NOTE_BEGINS = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=\D)(?=\d)|[\s_(+,:/-]")
_NO_NOTE = re.compile(
    r"^\W*(?:pair|[对對]子?|bonus)\W*$|\b(?:los[est]+|bet|or|void|cancel\w*)\b|[?输輸]", re.IGNORECASE
)


@lru_cache(maxsize=4096)
def noted_winner(cell: str) -> Side | None:
    """As `winner_in`, but a note may follow: "Banker Dragon 7". "Banker pair" is a bet, not a winner."""
    if (winner := winner_in(cell)) or len(cell) > 2 * _LONGEST_WORD:
        return winner
    ends = [
        each.start()
        for each in _NOTE_BEGINS.finditer(cell[:_LONGEST_WORD])
        if winner_in(cell[: each.start()])
    ]
    note = cell[ends[0] :].replace("_", " ") if ends else ""
    return winner_in(cell[: ends[0]]) if note and not (_NO_NOTE.search(note) or is_run(cell)) else None


_SUIT = r"spades?|hearts?|diamonds?|clubs?|[shdc♠♥♦♣♤♡♢♧]\ufe0f?"
_RANK = r"ace|king|queen|jack|1[0-3]|[0-9atjqk]"
_CARD = re.compile(rf"({_RANK})(?:\.0+(?!\d))?(?:(?: of )?({_SUIT}))?")
_SUIT_FIRST = re.compile(rf"({_SUIT})({_RANK})")
_RANK_NAMES = {"1": "A", "10": "T", "11": "J", "12": "Q", "13": "K"}
_SUIT_SIGNS = dict(zip("♠♥♦♣♤♡♢♧", "SHDC" * 2, strict=True))
NOTHING = {"", "-", "--", "—", "–", "-1", "x", "na", "n/a", "nan", "none", "null"}


@lru_cache(maxsize=4096)
def cards_in(cell: str, tens_are_points: bool = False) -> tuple[Card, ...] | None:
    """None if the cell holds something other than cards."""
    text = cell.lower()
    if text in NOTHING:
        return ()
    if len(words := text.split()) > 1 and all(map(_CARD.fullmatch, words)):
        return tuple(card for word in words for card in cards_in(word, tens_are_points) or ())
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
    "name": "shoe (?:name|title)",
    "started": "shoe (?:date|time|start(?:ed)?)",
    "shoe": rf"(?:shoe|boot|zapato|sapato|슈|シュー|шуз|(?:第[几幾]|牌)?靴){_NUMBERED}",
    "table": rf"(?:table|visit|session|trip|casino|room|mesa|[桌台枱檯]){_NUMBERED}",
    "hand": r"(?:hand|round|coup|game|mano|mão|ronda|rodada|"
    rf"회차|回|ตา|ván|раздача|局){_NUMBERED}|no|nr|n",
    "date": "date(?: ?time)?|day|when|timestamp|(?:played|created|dealt) at|"
    "fecha|data|날짜|日[期付]|ngày|дата",
    "time": "time|hora|[时時][间間]|시간|время",
    "kind": "type|kind|event",
    "banker count": "banker card count",
    **{
        f"{side} total": rf"{hand} ?(?:total|score|points?|value|sum|[点點][数數]?)"
        for side, hand in _HAND_OF.items()
    },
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
    r"\b(?:winner|winning|results?|outcome|wins?|won|actual|resultado|ganador|vencedor|ganhador)\b"
    r"|결과|승자|^ผล|kết quả|результат|победитель"
    r"|[结結][果局]|[赢贏胜勝]|[开開][奖獎牌]"
)
_CHOICE_WORDS = re.compile(
    r"\b(?:bets?|backed|wager|picks?|guess|predict\w*|expected"
    r"|prev\w*|last|next|my)\b"
    r"|[下投押]注|[预預][测測]|上一"
)


# The columns that a person may name for themselves.
CHOSEN_ROLES = ("shoe", "hand", "date", "player cards", "banker cards", "player total", "banker total")


@lru_cache(maxsize=4096)
def role_of(header: str) -> str | None:
    words = words_of(header)
    return next((role for role, pattern in _ROLES.items() if re.fullmatch(pattern, words)), None)


@lru_cache(maxsize=4096)
def names_a_choice(header: str) -> bool:
    """Whether a column is about what somebody backed or expected, not about what happened."""
    return bool(_CHOICE_WORDS.search(words_of(header)))


@lru_cache(maxsize=4096)
def names_the_winner(header: str) -> bool:
    return (
        bool(_WINNER_WORDS.search(words_of(header))) and not names_a_choice(header) and not winner_in(header)
    )


def names_a_column(cell: str) -> bool:
    return len(cell) < 80 and not winner_in(cell) and bool(role_of(cell) or names_the_winner(cell))
