"""How rules and results are written in the database."""

import json
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Any

from baccarat_gui.core.bets import Bet, Line
from baccarat_gui.core.cards import format_cards, stored_cards
from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.core.facts import FACTS
from baccarat_gui.core.hands import Deal, Result, Written
from baccarat_gui.core.main_bets import MAIN_BETS, BankerRule
from baccarat_gui.core.outcome import SIDE_OF_LETTER, Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.storage import format_1
from baccarat_gui.storage.errors import MALFORMED

RESULT_COLUMNS = "player, banker, winner, player_pair, banker_pair, player_total, banker_total, banker_cards"
RESULT_PLACES = ", ".join("?" * len(RESULT_COLUMNS.split()))
ResultRow = tuple[str, str, str, int | None, int | None, int | None, int | None, int | None]

_FORM = 2
_PLAIN_FIELDS = (
    "name",
    "decks",
    "cut_card",
    "tie_pays",
    "both_sides",
    "side_needs_main",
    "currency",
    "commission_marked",
)
_CONVERTED_FIELDS = ("banker", "commission", "main_limits", "side_limits", "chips", "labels", "bet_limits")


class _Newer(ValueError):
    pass


def _bet_fields(bet: Bet) -> dict[str, Any]:
    lines = [{**dict(line.when), "pays": str(line.pays)} for line in bet.lines]
    return {"id": bet.id, "name": bet.name, "spot": bet.spot, "lines": lines}


def rules_to_json(rules: Rules) -> str:
    """With every bet's pay lines, so that what was played never depends on a later catalogue."""
    listed = {bet: {"pays": list(map(str, pays))} for bet, pays in rules.side_bets}
    bets = [
        _bet_fields(bet) | listed.get(bet.id, {}) for bet in replace(rules, labels=()).whole_bets.values()
    ]
    fields = {name: getattr(rules, name) for name in _PLAIN_FIELDS + _CONVERTED_FIELDS}
    return json.dumps(
        fields | {"commission": str(rules.commission), "form": _FORM, "bets": bets}, sort_keys=True
    )


def _bet_from(fields: dict[str, Any]) -> Bet:
    if any(line.keys() - {"pays", *FACTS} for line in fields["lines"]):
        raise _Newer
    whens = ({fact: values for fact, values in line.items() if fact != "pays"} for line in fields["lines"])
    lines = tuple(Line.of(line["pays"], when) for line, when in zip(fields["lines"], whens, strict=True))
    return Bet(fields["id"], fields["name"], Side(fields["spot"]), lines)


@lru_cache(maxsize=64)
def rules_from_json(text: str) -> Rules:
    """Whatever can be settled is read, even if it could not be chosen today."""
    fields = json.loads(text)
    if (
        fields["form"] > _FORM
        or fields.keys() - {*_PLAIN_FIELDS, *_CONVERTED_FIELDS, "form", "bets"}
        or fields["banker"] not in list(BankerRule)
    ):
        raise _Newer
    main, side_bets, own = [], [], []
    for stored in fields["bets"]:
        bet, entry, pays = (
            _bet_from(stored),
            CATALOGUE.get(stored["id"]),
            tuple(map(Fraction, stored.get("pays", ()))),
        )
        if bet.id in MAIN_BETS:
            main.append(bet.lines)
        elif entry and len(pays) == len(entry.usual_pays) and entry.paying(pays).lines == bet.lines:
            side_bets.append((bet.id, pays))
        else:
            # A bet that the catalogue has changed or dropped lives on as the table's own.
            own.append(bet)
    rules = Rules(
        **{name: fields[name] for name in _PLAIN_FIELDS},
        banker=BankerRule(fields["banker"]),
        commission=Fraction(fields["commission"]),
        main_limits=tuple(fields["main_limits"]),
        side_limits=tuple(fields["side_limits"]),
        chips=tuple(fields["chips"]),
        side_bets=tuple(side_bets),
        own_bets=tuple(own),
        labels=tuple(map(tuple, fields["labels"])),
        bet_limits=tuple((bet, tuple(limits)) for bet, limits in fields["bet_limits"]),
    )
    if main != [rules.bet(bet).lines for bet in MAIN_BETS]:
        raise _Newer
    return rules


def is_from_a_newer_release(text: bytes) -> bool:
    """Whether stored rules are well formed, but name something that this release cannot settle."""
    try:
        if "form" not in (fields := json.loads(text)):
            return format_1.names_something_unknown(fields)
        rules_from_json(text.decode())
    except MALFORMED as error:
        return isinstance(error, _Newer)
    return False


def result_to_row(result: Result) -> ResultRow:
    dealt = result.deal
    player, banker = (format_cards(dealt.player), format_cards(dealt.banker)) if dealt else ("", "")
    player_pair, banker_pair = result.pairs or (None, None)
    return player, banker, result.winner.letter, player_pair, banker_pair, *result.written


def result_from_row(row: ResultRow) -> Result:
    player, banker, winner, player_pair, banker_pair = row[:5]
    dealt = Deal(stored_cards(player), stored_cards(banker)) if player else None
    pairs = None if player_pair is None else (bool(player_pair), bool(banker_pair))
    return Result.recorded(SIDE_OF_LETTER[winner], dealt, pairs, Written(*row[5:]))
