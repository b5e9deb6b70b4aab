"""A table's rules as a TOML file, read as forgivingly as is safe."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from baccarat_gui.core.bets import Bet, Line
from baccarat_gui.core.catalogue import CATALOGUE
from baccarat_gui.core.facts import FACTS, Value
from baccarat_gui.core.main_bets import MAIN_BETS, BankerRule
from baccarat_gui.core.money import DOLLAR, DOLLARS, format_number
from baccarat_gui.core.outcome import Side
from baccarat_gui.core.rules import Rules
from baccarat_gui.core.validation import MAX_NAME_LENGTH, table_problems
from baccarat_gui.files.decoding import Unreadable, decode, read_bytes
from baccarat_gui.files.settings_text import (
    KeyPath,
    Settings,
    as_text,
    as_toml,
    known,
    one_line,
    one_of,
    read_settings,
    slug,
)
from baccarat_gui.files.typed_values import (
    read_number,
    read_pay,
    read_pays,
    read_switch,
    read_whole_amount,
    split_list,
    whole,
)
from baccarat_gui.i18n import tr

MAX_TABLE_FILE_BYTES = 512 * 2**10  # twelve bets of thirty lines that ask everything take about 300 KB
_SECTIONS = ("side_bets", "own_bets", "labels", "limits")


def write_table(rules: Rules) -> str:
    """What a table does not use is left out, so that a plain one opens in the first release too."""

    def key(bet: str) -> str:
        return bet if bet.isascii() else as_toml(bet)

    def listed(items: Iterable[str]) -> str:
        return f"[{', '.join(items)}]" if len(items := list(items)) > 1 else items[0]

    def amounts(cents: Iterable[int]) -> str:
        return as_toml([each // DOLLAR for each in cents])

    def pay_line(line: Line) -> str:
        facts = "".join(f"{fact} = {listed(map(as_toml, values))}, " for fact, values in line.when)
        return f"  {{ {facts}pays = {format_number(line.pays)} }},"

    lines = [
        *(f"{name} = {as_toml(getattr(rules, name))}" for name in ("name", "decks", "cut_card", "banker")),
        f"commission = {format_number(rules.commission)}",
        f"tie_pays = {rules.tie_pays}",
        *(f"{name} = {amounts(getattr(rules, name))}" for name in ("main_limits", "side_limits")),
        *(f"{name} = {as_toml(getattr(rules, name))}" for name in ("both_sides", "side_needs_main")),
        *[f"currency = {as_toml(rules.currency)}"] * (rules.currency != DOLLARS),
        *[f"chips = {amounts(rules.chips)}"] * bool(rules.chips),
        *["commission_marked = true"] * rules.commission_marked,
        "\n[side_bets]",
        *(f"{bet} = {listed(map(format_number, pays))}" for bet, pays in rules.side_bets),
    ]
    for bet in rules.own_bets:
        lines += [f"\n[own_bets.{key(bet.id)}]", f"name = {as_toml(bet.name)}", f"spot = {as_toml(bet.spot)}"]
        lines += ["lines = [", *map(pay_line, bet.lines), "]"]
    if rules.labels:
        lines += ["\n[labels]", *(f"{key(bet)} = {as_toml(label)}" for bet, label in rules.labels)]
    if rules.bet_limits:
        lines += ["\n[limits]", *(f"{key(bet)} = {amounts(limits)}" for bet, limits in rules.bet_limits)]
    return "\n".join(lines) + "\n"


def read_table(path: Path) -> Rules:
    rules = parse_table(decode(read_bytes(path, MAX_TABLE_FILE_BYTES)))
    # The sign should not call a table Classic when it is not.
    renamed = replace(rules, name=path.stem[:MAX_NAME_LENGTH])
    return renamed if rules.name == Rules().name and rules != Rules() and not renamed.problems() else rules


def parse_table(text: str) -> Rules:
    settings = read_settings(text, "decks = 8")
    if not settings.tree:
        raise Unreadable(tr("There are no table settings in this file"))
    rules = _TableReader(settings).rules()
    for problem in table_problems(rules):
        raise settings.error(*problem)
    return rules


class _TableReader:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._currency = one_line(str(settings.tree.get("currency", DOLLARS)))
        self._fields: dict[str, Callable[[str], object]] = {
            "name": one_line,
            "decks": lambda text: whole(read_number(text, "decks?"), text),
            "cut_card": lambda text: whole(read_number(text, "cards?"), text),
            "banker": lambda text: BankerRule(one_of(slug(text, "-"), list(BankerRule))),
            "commission": lambda text: read_number(text, "%|percent"),
            "tie_pays": lambda text: whole(read_pay(text), text),
            "main_limits": self._limits,
            "side_limits": self._limits,
            "both_sides": read_switch,
            "side_needs_main": read_switch,
            "currency": one_line,
            "chips": self._chips,
            "commission_marked": read_switch,
        }

    def rules(self) -> Rules:
        fields: dict[str, Any] = {}
        for key, value in self._settings.tree.items():
            with self._settings.at(key):
                if key in CATALOGUE:
                    raise ValueError(tr("Move this under [{section}]", section="side_bets"))
                known(key, [*self._fields, *_SECTIONS])
                if key in self._fields:
                    fields[key] = self._fields[key](as_text(value))
                elif isinstance(value, dict) or value == []:
                    entries = tuple(self._entry(key, bet, each) for bet, each in dict(value).items())
                    fields["bet_limits" if key == "limits" else key] = entries
                else:
                    raise ValueError(
                        tr("List these under [{section}], with one bet on each line", section=key)
                    )
        return Rules(**fields)

    def _entry(self, section: str, bet: str, value: object) -> object:
        with self._settings.at(section, bet):
            if section == "own_bets":
                return self._own_bet(bet, value)
            own = self._settings.tree.get("own_bets")
            is_a_bet = bet in MAIN_BETS or (isinstance(own, dict) and bet in own)
            if bet in self._fields and (section == "side_bets" or not is_a_bet):
                raise ValueError(tr("Move this above [{section}]", section=section))
            if section == "side_bets":
                return bet, read_pays(as_text(value), len(CATALOGUE[known(bet, CATALOGUE)].usual_pays))
            return bet, (self._limits if section == "limits" else one_line)(as_text(value))

    def _own_bet(self, bet: str, given: object) -> Bet:
        if not isinstance(given, dict) or "lines" not in given:
            raise ValueError(
                tr(
                    "Write your own bet as a section, [own_bets.{bet}], with its name, spot and lines",
                    bet=bet[:40],
                )
            )
        path = ("own_bets", bet)
        for key in given:
            with self._settings.at(*path, key):
                known(key, ("name", "spot", "lines"))
        with self._settings.at(*path, "spot"):
            spot = Side(one_of(slug(as_text(given.get("spot", "tie"))), list(Side)))
        with self._settings.at(*path, "lines"):
            rows = given["lines"]
            if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
                raise ValueError(
                    tr(
                        "This should be a payout rule, such as {example}",
                        example='[{ winner = "tie", pays = 8 }]',
                    )
                )
        lines = tuple(self._line((*path, "lines", index), row) for index, row in enumerate(rows))
        return Bet(bet, one_line(as_text(given.get("name", bet.replace("_", " ").title()))), spot, lines)

    def _line(self, path: KeyPath, given: dict[str, object]) -> Line:
        facts, pays = {}, None
        for written, value in given.items():
            with self._settings.at(*path, written):
                if (key := known(written, [*FACTS, "pays"])) == "pays":
                    pays = Fraction(0) if slug(as_text(value)) == "push" else read_pay(as_text(value))
                else:
                    facts[key] = _values(key, as_text(value))
        if pays is None:
            raise self._settings.error(path, tr("Each rule needs a payout, such as pays = 40"))
        return Line.of(pays, facts)

    def _limits(self, text: str) -> tuple[int, ...]:
        items = split_list(re.sub(r"(?<=[\dkm])\s*(-|–|to)\s*(?=\D{0,5}\d)", ";", text.lower()))
        if len(items) != 2:
            raise ValueError(tr("Enter a minimum and a maximum, such as [5, 5000]"))
        return tuple(read_whole_amount(item, self._currency) for item in items)

    def _chips(self, text: str) -> tuple[int, ...]:
        if re.search(r"\d,\d", text) and not re.search(r", |;", text):
            raise ValueError(tr("Put a space after each comma between chips, as in [100, 500, 1000]"))
        if re.search(r"\d\s+\d", text):
            raise ValueError(tr("Put a comma between chips, as in [100, 500, 1000]"))
        chips = [read_whole_amount(item, self._currency) for item in split_list(text)]
        return tuple(reversed(chips) if chips == sorted(chips, reverse=True) else chips)


def _values(fact: str, text: str) -> list[Value]:
    """Numbers may be given as a run, such as 4-9."""
    possible = {str(value).lower(): value for value in FACTS[fact].values}
    given = [each.strip(" \"'") for each in re.split(r"[,;]| or ", text.lower().strip("[] ")) if each.strip()]
    found = []
    for item in given or [""]:
        if "true" in possible:
            item = str(read_switch(item)).lower()
        run = re.fullmatch(r"(\d\d?)\s*(?:-|–|to)\s*(\d\d?)", item)
        items = [str(each) for each in range(int(run[1]), int(run[2]) + 1)] if run else []
        found += [possible[one_of(each, possible)] for each in items or [item]]
    return found
