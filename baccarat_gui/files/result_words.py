"""The words that people write for Banker, Player and Tie."""

import re
from functools import lru_cache

from baccarat_gui.core.outcome import Side

# English, Chinese, Spanish, Portuguese, French, Korean, Japanese, Thai, Vietnamese and Russian.
_BANKER = (
    "banker|banquei?ro|banquier|banque|banc[oa]|banko|bank|[庄莊]家?|뱅커|뱅|バンカー"
    "|แบง(?:ค์|ก์)?เกอร์|เจ้ามือ|(?:nhà )?cái|банкир|банк|b"
)
_PLAYER = (
    "player|j[uo]gador|joueur|punto|[闲閒閑]家?|플레이어|플|プレ[イー]ヤー|เพลเยอร์|ผู้เล่น"
    "|(?:tay |nhà )?con(?![a-z])|người chơi|игрок|p"
)
_TIE = "tied?|draw|empate|[eé]galit[eé]|和局?|타이|무승부|タイ|引き?分け?|เสมอ|hòa|hoà|ничья|t|d"
# A word for "wins" may follow, as in "Banker wins".
_WON = r"(?:[ _-]?(?:winner|wins?|won)(?![a-z])|[赢贏胜勝])?"

# A regular expression for one result. The number of the group that matches is its place in SIDES, from 1.
RESULT = rf"(?:({_BANKER})|({_PLAYER})|({_TIE})){_WON}"
SIDES = (Side.BANKER, Side.PLAYER, Side.TIE)
# What may stand between results, as the inside of a character class.
SEPARATORS = r"""\s,;:•*、。.|/>→"'“”‘’\[\]()\-–—_·!"""
# Punto and banco mean Player and Banker, but together they are only the name of the game.
NAME_OF_THE_GAME = re.compile(r"punto[ -]banco", re.IGNORECASE)

_RESULT_OR_OTHER = re.compile(rf"{RESULT}|[{SEPARATORS}]++|(.)", re.IGNORECASE)
_OTHER_GROUP = 4  # the group that matches a character which is neither a result nor a separator
_LONGEST_RESULT = 24  # in characters; longer texts are not worth reading or caching


def winners_in(text: str) -> list[Side]:
    """Return the results that make up the whole text, or nothing if it holds anything else."""
    if NAME_OF_THE_GAME.fullmatch(text):
        return []
    winners = []
    for found in _RESULT_OR_OTHER.finditer(text):
        if found.lastindex == _OTHER_GROUP:
            return []
        if found.lastindex:
            winners.append(SIDES[found.lastindex - 1])
    return winners


def winner_in(text: str) -> Side | None:
    """Return the one result that a text holds, if that is all it holds."""
    return _only_winner(text) if len(text) <= _LONGEST_RESULT else None


@lru_cache(maxsize=4096)
def _only_winner(text: str) -> Side | None:
    winners = winners_in(text)
    return winners[0] if len(winners) == 1 else None
