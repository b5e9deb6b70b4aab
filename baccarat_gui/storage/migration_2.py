"""Rules as format 1 stored them, by id and pays alone, and what those ids then meant.

This repeats part of the catalogue on purpose: the catalogue may change, and old history must not.
"""

import json
import sqlite3
from fractions import Fraction
from typing import Any

When = dict[str, list[Any]]
_FIELDS = {
    *("name", "decks", "cut_card", "banker", "commission", "tie_pays"),
    *("main_limits", "side_limits", "both_sides", "side_needs_main", "side_bets"),
}


def _wins(side: str, total: int, *cards: int) -> list[When]:
    return [{"winner": [side], f"{side}_total": [total], f"{side}_cards": [each]} for each in cards]


def _bonus(side: str) -> list[When]:
    return [{"winner": [side], "margin": [margin]} for margin in range(9, 3, -1)]


# Each bet's name, its spot, and a line for each of its pays.
_SIDE_BETS: dict[str, tuple[str, str, list[When]]] = {
    "player_pair": ("Player Pair", "player", [{"player_pair": [True]}]),
    "banker_pair": ("Banker Pair", "banker", [{"banker_pair": [True]}]),
    "either_pair": ("Either Pair", "tie", [{"pairs": [1, 2]}]),
    "suited_pair": ("Suited Pair", "tie", [{"suited_pairs": [1]}, {"suited_pairs": [2]}]),
    "banker_six": ("Banker Six", "banker", _wins("banker", 6, 2, 3)),
    "banker_two_card_6": ("Banker 2-Card 6", "banker", _wins("banker", 6, 2)),
    "banker_three_card_6": ("Banker 3-Card 6", "banker", _wins("banker", 6, 3)),
    "banker_three_card_7": ("Banker 3-Card 7", "banker", _wins("banker", 7, 3)),
    "player_three_card_8": ("Player 3-Card 8", "player", _wins("player", 8, 3)),
    "player_seven": ("Player Seven", "player", _wins("player", 7, 2, 3)),
    "small": ("Small", "tie", [{"cards": [4]}]),
    "big": ("Big", "tie", [{"cards": [5, 6]}]),
    "player_bonus": ("Player Bonus", "player", _bonus("player")),
    "banker_bonus": ("Banker Bonus", "banker", _bonus("banker")),
}
_BANKER_EXCEPTIONS: dict[str, list[dict[str, Any]]] = {
    "commission": [],
    "six-pays-half": [{"winner": ["banker"], "banker_total": [6], "pays": "1/2"}],
    "three-card-7-pushes": [{**_wins("banker", 7, 3)[0], "pays": "0"}],
}


def names_something_unknown(fields: dict[str, Any]) -> bool:
    unknown_bet = any(bet not in _SIDE_BETS for bet, _ in fields["side_bets"])
    return unknown_bet or fields.keys() > _FIELDS or fields["banker"] not in _BANKER_EXCEPTIONS


def _side_bet(bet: str, pays: list[Any]) -> dict[str, Any]:
    name, spot, whens = _SIDE_BETS[bet]
    lines: list[dict[str, Any]] = [{**when, "pays": str(pay)} for when, pay in zip(whens, pays, strict=True)]
    if bet.endswith("_bonus"):
        lines[:0] = (
            {"winner": [winner], f"{spot}_start": [8, 9], "pays": pay}
            for winner, pay in ((spot, "1"), ("tie", "0"))
        )
    return {"id": bet, "name": name, "spot": spot, "lines": lines, "pays": list(map(str, pays))}


def rules_in_form_2(text: str) -> str:
    old = json.loads(text)
    taken = Fraction(old["commission"]) / 100 if old["banker"] == "commission" else 0
    push = {"winner": ["tie"], "pays": "0"}
    main = {
        "player": [{"winner": ["player"], "pays": "1"}, push],
        "banker": [*_BANKER_EXCEPTIONS[old["banker"]], {"winner": ["banker"], "pays": str(1 - taken)}, push],
        "tie": [{"winner": ["tie"], "pays": str(old["tie_pays"])}],
    }
    bets = [{"id": bet, "name": bet.title(), "spot": bet, "lines": lines} for bet, lines in main.items()]
    bets += (_side_bet(*each) for each in old.pop("side_bets"))
    added = {"labels": [], "bet_limits": [], "currency": "$", "chips": [], "commission_marked": False}
    return json.dumps(
        {**old, **added, "commission": str(old["commission"]), "form": 2, "bets": bets}, sort_keys=True
    )


def give_rules_their_whole_bets(db: sqlite3.Connection) -> None:
    for id_, text in db.execute("SELECT id, json FROM rules").fetchall():
        # Two texts may come out alike. A space keeps each unique, and means nothing to JSON.
        new = rules_in_form_2(text)
        while db.execute("SELECT 1 FROM rules WHERE json = ?", (new,)).fetchone():
            new += " "
        db.execute("UPDATE rules SET json = ? WHERE id = ?", (new, id_))
    for name, text in db.execute("SELECT name, json FROM documents WHERE kind = 'table'").fetchall():
        db.execute(
            "UPDATE documents SET json = ? WHERE kind = 'table' AND name = ?", (rules_in_form_2(text), name)
        )
