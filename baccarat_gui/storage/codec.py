"""How rules and results are written in the database."""

import json
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

import msgspec

from baccarat_gui.core.bets import Bet, Line
from baccarat_gui.core.cards import format_cards, stored_cards
from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.core.facts import FACTS
from baccarat_gui.core.hands import Deal, Result, Written
from baccarat_gui.core.main_bets import MAIN_BETS, BankerRule
from baccarat_gui.core.outcome import SIDE_OF_LETTER, Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.storage import migration_2
from baccarat_gui.storage.documents import Stored, from_json, to_json
from baccarat_gui.storage.errors import MALFORMED

RESULT_COLUMNS = "player, banker, winner, player_pair, banker_pair, player_total, banker_total, banker_cards"
RESULT_PLACES = ", ".join("?" * len(RESULT_COLUMNS.split()))
ResultRow = tuple[str, str, str, int | None, int | None, int | None, int | None, int | None]

_FORM = 2


class _StoredBet(Stored, omit_defaults=True):
    id: str
    name: str
    spot: str
    lines: list[dict[str, str | list[bool | int | str]]]  # each has "pays", and the values of some facts
    pays: list[str] | None = None  # only for a side bet from the catalogue


class StoredRules(Stored):
    """A table's rules with every bet's pay lines, so that past hands never depend on a later catalogue."""

    form: int
    name: str
    decks: int
    cut_card: int
    banker: str
    commission: str
    commission_marked: bool
    tie_pays: int
    both_sides: bool
    side_needs_main: bool
    currency: str
    chips: tuple[int, ...]
    main_limits: tuple[int, int]
    side_limits: tuple[int, int]
    bet_limits: tuple[tuple[str, tuple[int, int]], ...]
    labels: tuple[tuple[str, str], ...]
    bets: list[_StoredBet]


class _Newer(ValueError):
    pass


def _store_bet(bet: Bet, pays: tuple[Fraction, ...] | None) -> _StoredBet:
    return _StoredBet(
        id=bet.id,
        name=bet.name,
        spot=bet.spot,
        lines=[
            {fact: list(values) for fact, values in line.when} | {"pays": str(line.pays)}
            for line in bet.lines
        ],
        pays=None if pays is None else [str(pay) for pay in pays],
    )


def store_rules(rules: Rules) -> StoredRules:
    catalogue_pays = dict(rules.side_bets)
    bets = replace(rules, labels=()).whole_bets.values()
    return StoredRules(
        form=_FORM,
        name=rules.name,
        decks=rules.decks,
        cut_card=rules.cut_card,
        banker=rules.banker,
        commission=str(rules.commission),
        commission_marked=rules.commission_marked,
        tie_pays=rules.tie_pays,
        both_sides=rules.both_sides,
        side_needs_main=rules.side_needs_main,
        currency=rules.currency,
        chips=rules.chips,
        main_limits=rules.main_limits,
        side_limits=rules.side_limits,
        bet_limits=rules.bet_limits,
        labels=rules.labels,
        bets=[_store_bet(bet, catalogue_pays.get(bet.id)) for bet in bets],
    )


def _read_bet(stored: _StoredBet) -> Bet:
    lines = []
    for line in stored.lines:
        facts = {fact: values for fact, values in line.items() if fact != "pays"}
        if facts.keys() - FACTS.keys():
            raise _Newer
        lines.append(_read_line(str(line["pays"]), msgspec.json.encode(facts)))
    return Bet(stored.id, stored.name, Side(stored.spot), tuple(lines))


@lru_cache(maxsize=256)
def _read_line(pays: str, facts_as_json: bytes) -> Line:
    """Cached, because hundreds of tables can share the same few lines."""
    return Line.of(pays, msgspec.json.decode(facts_as_json))


def read_rules(stored: StoredRules) -> Rules:
    """Whatever can be settled is read, even if it could not be chosen today."""
    if stored.banker not in list(BankerRule):
        raise _Newer
    main, side_bets, own = [], [], []
    for stored_bet in stored.bets:
        bet = _read_bet(stored_bet)
        entry = CATALOGUE.get(bet.id)
        pays = tuple(map(Fraction, stored_bet.pays or ()))
        if bet.id in MAIN_BETS:
            main.append(bet.lines)
        elif entry and len(pays) == len(entry.usual_pays) and entry.paying(pays).lines == bet.lines:
            side_bets.append((bet.id, pays))
        else:
            # A bet that the catalogue has changed or dropped lives on as the table's own.
            own.append(bet)
    rules = Rules(
        name=stored.name,
        decks=stored.decks,
        cut_card=stored.cut_card,
        banker=BankerRule(stored.banker),
        commission=Fraction(stored.commission),
        commission_marked=stored.commission_marked,
        tie_pays=stored.tie_pays,
        both_sides=stored.both_sides,
        side_needs_main=stored.side_needs_main,
        currency=stored.currency,
        chips=stored.chips,
        main_limits=stored.main_limits,
        side_limits=stored.side_limits,
        bet_limits=stored.bet_limits,
        labels=stored.labels,
        side_bets=tuple(side_bets),
        own_bets=tuple(own),
    )
    if main != [rules.bet(bet).lines for bet in MAIN_BETS]:
        raise _Newer
    return rules


def rules_to_json(rules: Rules) -> str:
    return to_json(store_rules(rules))


@lru_cache(maxsize=64)
def rules_from_json(text: str) -> Rules:
    return read_rules(from_json(text, StoredRules))


def is_from_a_newer_release(text: bytes) -> bool:
    """Whether stored rules are well formed, but name something that this release cannot settle."""
    try:
        fields = json.loads(text)
        if "form" not in fields:
            return migration_2.names_something_unknown(fields)
        if fields["form"] > _FORM or fields.keys() - StoredRules.__struct_fields__:
            return True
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
