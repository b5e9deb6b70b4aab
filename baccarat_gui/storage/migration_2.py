"""The part of the migration to format 2 that writes out every bet in the stored rules.

Format 1 stored only the id and the payouts of each side bet. Later formats store each bet's pay lines: the
conditions under which it wins, and what it then pays. This module records what each id meant in format 1.
It repeats part of the catalogue on purpose, because the catalogue may change and old history must not.
"""

import json
import sqlite3
from fractions import Fraction
from typing import Any, NamedTuple

from baccarat_gui.storage.errors import MALFORMED

_Json = dict[str, Any]

_FORMAT_1_FIELDS = {
    "name",
    "decks",
    "cut_card",
    "banker",
    "commission",
    "tie_pays",
    "main_limits",
    "side_limits",
    "both_sides",
    "side_needs_main",
    "side_bets",
}


class _SideBet(NamedTuple):
    name: str
    spot: str  # the main bet beside which it lies on the felt
    conditions: list[_Json]  # one set of conditions for each of its payouts, in the same order


def _wins_with(side: str, *, total: int, cards: int) -> _Json:
    return {"winner": [side], f"{side}_total": [total], f"{side}_cards": [cards]}


def _wins_by_nine_down_to_four(side: str) -> list[_Json]:
    return [{"winner": [side], "margin": [margin]} for margin in (9, 8, 7, 6, 5, 4)]


_BANKER_TWO_CARD_6 = _wins_with("banker", total=6, cards=2)
_BANKER_THREE_CARD_6 = _wins_with("banker", total=6, cards=3)
_BANKER_THREE_CARD_7 = _wins_with("banker", total=7, cards=3)
_PLAYER_TWO_CARD_7 = _wins_with("player", total=7, cards=2)
_PLAYER_THREE_CARD_7 = _wins_with("player", total=7, cards=3)
_PLAYER_THREE_CARD_8 = _wins_with("player", total=8, cards=3)

_SIDE_BETS = {
    "player_pair": _SideBet("Player Pair", "player", [{"player_pair": [True]}]),
    "banker_pair": _SideBet("Banker Pair", "banker", [{"banker_pair": [True]}]),
    "either_pair": _SideBet("Either Pair", "tie", [{"pairs": [1, 2]}]),
    "suited_pair": _SideBet("Suited Pair", "tie", [{"suited_pairs": [1]}, {"suited_pairs": [2]}]),
    "banker_six": _SideBet("Banker Six", "banker", [_BANKER_TWO_CARD_6, _BANKER_THREE_CARD_6]),
    "banker_two_card_6": _SideBet("Banker 2-Card 6", "banker", [_BANKER_TWO_CARD_6]),
    "banker_three_card_6": _SideBet("Banker 3-Card 6", "banker", [_BANKER_THREE_CARD_6]),
    "banker_three_card_7": _SideBet("Banker 3-Card 7", "banker", [_BANKER_THREE_CARD_7]),
    "player_three_card_8": _SideBet("Player 3-Card 8", "player", [_PLAYER_THREE_CARD_8]),
    "player_seven": _SideBet("Player Seven", "player", [_PLAYER_TWO_CARD_7, _PLAYER_THREE_CARD_7]),
    "small": _SideBet("Small", "tie", [{"cards": [4]}]),
    "big": _SideBet("Big", "tie", [{"cards": [5, 6]}]),
    "player_bonus": _SideBet("Player Bonus", "player", _wins_by_nine_down_to_four("player")),
    "banker_bonus": _SideBet("Banker Bonus", "banker", _wins_by_nine_down_to_four("banker")),
}

# For each Banker rule, the pay lines that come before an ordinary Banker win.
_BANKER_EXCEPTIONS: dict[str, list[_Json]] = {
    "commission": [],
    "six-pays-half": [{"winner": ["banker"], "banker_total": [6], "pays": "1/2"}],
    "three-card-7-pushes": [{**_BANKER_THREE_CARD_7, "pays": "0"}],
}


def names_something_unknown(old_rules: _Json) -> bool:
    """Return whether rules in format 1's shape have a bet, field or Banker rule that format 1 never had."""
    has_unknown_bet = any(bet_id not in _SIDE_BETS for bet_id, _payouts in old_rules["side_bets"])
    has_unknown_field = old_rules.keys() > _FORMAT_1_FIELDS
    return has_unknown_bet or has_unknown_field or old_rules["banker"] not in _BANKER_EXCEPTIONS


def _main_bets(old_rules: _Json) -> list[_Json]:
    """Return Player, Banker and Tie as format 2 stores them."""
    banker_payout = Fraction(1)
    if old_rules["banker"] == "commission":
        banker_payout -= Fraction(old_rules["commission"]) / 100
    tie_pushes = {"winner": ["tie"], "pays": "0"}
    banker_wins = {"winner": ["banker"], "pays": str(banker_payout)}
    lines_by_bet = {
        "player": [{"winner": ["player"], "pays": "1"}, tie_pushes],
        "banker": [*_BANKER_EXCEPTIONS[old_rules["banker"]], banker_wins, tie_pushes],
        "tie": [{"winner": ["tie"], "pays": str(old_rules["tie_pays"])}],
    }
    return [
        {"id": bet_id, "name": bet_id.title(), "spot": bet_id, "lines": lines}
        for bet_id, lines in lines_by_bet.items()
    ]


def _side_bet(bet_id: str, payouts: list[Any]) -> _Json:
    """Return a side bet as format 2 stores it."""
    bet = _SIDE_BETS[bet_id]
    lines: list[_Json] = []
    if bet_id.endswith("_bonus"):
        # With a natural (8 or 9 on two cards), a win pays even money and a tie returns the bet.
        natural = {f"{bet.spot}_start": [8, 9]}
        lines.append({"winner": [bet.spot], **natural, "pays": "1"})
        lines.append({"winner": ["tie"], **natural, "pays": "0"})
    for conditions, payout in zip(bet.conditions, payouts, strict=True):
        lines.append({**conditions, "pays": str(payout)})
    payout_texts = [str(payout) for payout in payouts]
    return {"id": bet_id, "name": bet.name, "spot": bet.spot, "lines": lines, "pays": payout_texts}


def rules_in_form_2(old_text: str | bytes) -> str:
    """Convert the JSON of format 1's rules. All of format 1's money was in dollars."""
    rules = json.loads(old_text)
    bets = _main_bets(rules)
    for bet_id, payouts in rules.pop("side_bets"):
        bets.append(_side_bet(bet_id, payouts))
    rules.update(
        form=2,
        bets=bets,
        commission=str(rules["commission"]),
        commission_marked=False,
        currency="$",
        chips=[],
        bet_limits=[],
        labels=[],
    )
    return json.dumps(rules, sort_keys=True)


def convert_rules_of_hands(connection: sqlite3.Connection) -> None:
    """Convert the rules that hands were dealt under."""
    for rules_id, old_text in connection.execute("SELECT id, json FROM rules").fetchall():
        new_text = rules_in_form_2(old_text)
        # Two texts may come out alike. A space keeps each one unique, and means nothing to JSON.
        while connection.execute("SELECT 1 FROM rules WHERE json = ?", (new_text,)).fetchone():
            new_text += " "
        connection.execute("UPDATE rules SET json = ? WHERE id = ?", (new_text, rules_id))


def convert_own_tables(connection: sqlite3.Connection) -> None:
    """Convert the person's own tables. A damaged one is left as it is, for the game to report."""
    tables = connection.execute(
        "SELECT CAST(name AS BLOB), CAST(json AS BLOB) FROM documents WHERE kind = 'table'"
    ).fetchall()
    for name, old_text in tables:
        try:
            new_text = rules_in_form_2(old_text)
        except MALFORMED:
            continue
        connection.execute(
            "UPDATE documents SET json = ? WHERE kind = 'table' AND name = CAST(? AS TEXT)", (new_text, name)
        )
